"""These functions fit a GLM, and read things off the fit."""

from collections.abc import Callable

import numpy as np

from tutor.r.errors import RError, for_mixed_models, unsupported
from tutor.r.models.comparing import likelihood_of
from tutor.r.models.families import FamilyValue, as_family
from tutor.r.models.fitting import fit_model
from tutor.r.models.glm import MOST_ITERATIONS, Iterations, Model
from tutor.r.models.glmer import MixedModel
from tutor.r.models.prediction import prediction_of
from tutor.r.models.terms import expand, updated
from tutor.r.runtime.evaluator import evaluate
from tutor.r.runtime.registry import NO_CODE, CodeDots, Site, Values, builtin, choose
from tutor.r.runtime.scope import Formula
from tutor.r.syntax.deparse import deparse
from tutor.r.syntax.parser import parse
from tutor.r.syntax.tree import Argument, Call, Constant, Name, Node
from tutor.r.values.coercion import as_float, as_text, named_elements
from tutor.r.values.indexing import field
from tutor.r.values.objects import (
    DataFrame,
    RList,
    Value,
    Vector,
    integers,
    matrix,
    number,
    numbers,
    record,
    with_na,
)
from tutor.stats import families
from tutor.stats.arrays import Array
from tutor.stats.irls import ITERATIONS, TOLERANCE
from tutor.text.language import _, later

EXAMPLE = 'd <- read.csv("data3a.csv")\nfit <- glm(y ~ x, family = poisson, data = d)\n'


def _link_name(site: Site, link: Node, known_links: list[str]) -> str:
    """Read a link given bare or as text. As in R, a link's own name outranks a variable of that name."""
    if isinstance(link, Name) and (link.name in known_links or link.name not in site.scope.visible_names()):
        return link.name
    return as_text(evaluate(site.context, link, site.scope))


def _register_family(default: families.Family) -> None:
    links = default.distribution.link_names
    example_link = links[1] if len(links) > 1 else links[0]

    @builtin(
        default.name,
        later("A family for glm(): the response's distribution, and the link."),
        f'{default.name}(link = "{example_link}")',
    )
    def family(site: Site, link: Node | None = None) -> Value:
        if link is None:
            return FamilyValue(default)
        name = choose(_link_name(site, link, links), links, "link")
        return FamilyValue(default.with_link(name))


def register_families() -> None:
    """Give the console a function for each family."""
    for family in families.known_families().values():
        _register_family(family)


register_families()


def named_call(site: Site) -> Call:
    """Give the call with every argument named, and the main three first, as R stores it."""
    leading = ("formula", "data", "family") if site.call.name == "glmer" else ("formula", "family", "data")
    names = [name for name in leading if name in site.nodes]
    names += [name for name in site.nodes if name not in leading]
    return Call(site.call.function, tuple(Argument(name, site.nodes[name]) for name in names))


@builtin("glm", "Fits a generalized linear model.", EXAMPLE + "summary(fit)")
def glm(
    site: Site,
    formula: Formula | Vector,
    family: Value = None,
    data: Value = None,
    weights: Node | None = None,
    subset: Node | None = None,
    start: Array | None = None,
    offset: Node | None = None,
    control: RList | None = None,
    na_action: Node | None = None,
    maxit: int | None = None,
) -> Value:
    if na_action is not None and deparse(na_action).strip('"') != "na.omit":
        raise unsupported(f"na.action = {deparse(na_action)}")
    formula = as_formula(site, formula)
    if isinstance(family, DataFrame):
        raise RError(_("The second argument of glm() is the family. Name the data: data = d."))
    chosen = families.family("gaussian") if family is None else as_family(family)
    iterations = _iterations(start, control, maxit)
    return fit_model(site.context, named_call(site), formula, chosen, data, site.nodes, iterations)


def _iterations(start: Array | None, control: RList | None, maxit: int | None) -> Iterations:
    settings: dict[str | None, float] = {}
    if control is not None:
        if maxit is not None:
            raise RError(_("R ignores maxit beside control. Write control = list(maxit = …)."))
        settings = {name: as_float(value) for name, value in named_elements(control)}
    elif maxit is not None:
        settings = {"maxit": maxit}
    unknown_settings = set(settings) - {"maxit", "epsilon"}
    if unknown_settings or not 1 <= settings.get("maxit", 1) <= MOST_ITERATIONS:
        raise RError(_("control takes epsilon, and maxit from 1 to 1000."))
    tolerance = settings.get("epsilon", TOLERANCE)
    if not 0 < tolerance < np.inf:
        raise RError(_("epsilon must be a number above 0."))
    limit = int(settings["maxit"]) if "maxit" in settings else None
    return Iterations(start, limit, tolerance)


@builtin("glm.control", "Settings of the iterations, for glm(control = ).", "glm.control(maxit = 50)")
def glm_control(epsilon: float = TOLERANCE, maxit: int = ITERATIONS) -> Value:
    return record({"epsilon": number(epsilon), "maxit": number(maxit)})


@builtin(
    "update",
    "Refits a model with changes. A dot stands for what was there.",
    EXAMPLE + "update(fit, . ~ . + f)",
)
def update(
    site: Site, object_: Model | MixedModel, formula__: Formula | None = None, dots: CodeDots = NO_CODE
) -> Value:
    arguments = dict(object_.call.arguments)
    if formula__ is not None:
        old = object_.formula
        old_terms = object_.terms if isinstance(object_, Model) else expand(old.node)
        node = updated(old_terms, formula__.node)
        arguments["formula"] = Constant(Formula(node, old.scope), deparse(node))
    if any(tag is None for tag, _node in dots):
        raise RError(_("Name each change, as in update(fit, family = quasipoisson)."))
    for tag, change in dots:
        if isinstance(change, Constant) and change.value is None:
            arguments.pop(tag, None)
        else:
            arguments[tag] = change
    call = Call(object_.call.function, tuple(Argument(tag, node) for tag, node in arguments.items()))
    return evaluate(site.context, call, site.scope)


@builtin("formula", "The formula of a model, or one made from text.", 'formula("y ~ x")')
def formula_of(site: Site, x: Model | Formula | Vector) -> Formula:
    return as_formula(site, x)


@builtin("as.formula", "The formula of a model, or one made from text.", 'as.formula("y ~ x")')
def as_formula(site: Site, object_: Model | Formula | Vector) -> Formula:
    if isinstance(object_, Formula):
        return object_
    if isinstance(object_, Model):
        if object_.full_formula is object_.formula.node:
            return object_.formula
        return Formula(object_.full_formula, object_.formula.scope)
    statements = parse(as_text(object_))
    node = statements[0].node if len(statements) == 1 else None
    if not isinstance(node, Call) or node.name != "~":
        raise RError(_("The formula needs a response on the left of ~, as in y ~ x."))
    return Formula(node, site.scope)


def _register_part(names: str, part: str, summary: str, example: str) -> None:
    """Register a function that gives one part of a fit, as coef() gives fit$coefficients."""

    @builtin(names, summary, EXAMPLE + example)
    def extract(site: Site, object_: Model | MixedModel | RList) -> Value:
        if isinstance(object_, MixedModel) and part not in (object_.part_names() or ()):
            raise for_mixed_models(site.call.name)
        return field(object_, part, partial=False)


_register_part("coef coefficients", "coefficients", later("The estimated coefficients."), "head(coef(fit))")
_register_part(
    "fitted fitted.values", "fitted.values", later("The fitted mean of each row."), "head(fitted(fit))"
)
_register_part(
    "deviance",
    "deviance",
    later("The residual deviance: 2 × (ℓ of the saturated model − ℓ of this one)."),
    "head(deviance(fit))",
)
_register_part(
    "df.residual", "df.residual", later("Rows with information, minus parameters."), "head(df.residual(fit))"
)
_register_part("family", "family", later("The family and link of a model."), "family(fit)")


@builtin("nobs", "How many rows informed the fit.", EXAMPLE + "nobs(fit)")
def nobs(object_: Model | MixedModel) -> Value:
    return integers(object_.fit.observations)


@builtin(
    "residuals resid",
    "Residuals of the type deviance, pearson, working or response.",
    EXAMPLE + 'head(residuals(fit, type = "pearson"))',
)
def residuals(object_: Model, type_: str = "deviance") -> Value:
    kind = choose(type_, ("deviance", "pearson", "working", "response"), "type")
    return object_.by_row(object_.fit.residuals(kind))


@builtin(
    "weights",
    "A model's prior weights, or the working weights of its last iteration.",
    EXAMPLE + 'head(weights(fit, type = "working"))',
)
def weights(object_: Model, type_: str = "prior") -> Value:
    kind = choose(type_, ("prior", "working"), "type")
    return object_.part("prior.weights" if kind == "prior" else "weights")


@builtin("hatvalues", "The leverage of each row.", EXAMPLE + "head(hatvalues(fit))")
def hatvalues(model: Model) -> Vector:
    leverage = model.by_row(model.fit.working_weights * model.fit.unscaled_variance_at(model.matrix.values))
    prior_weights = model.fit.response.weights
    return leverage if prior_weights.all() else leverage.take(np.flatnonzero(prior_weights))


@builtin("rstandard", "Residuals divided by their standard errors.", EXAMPLE + "head(rstandard(fit))")
def rstandard(model: Model, type_: str = "deviance") -> Vector:
    fit = model.fit
    leverage = hatvalues(model)
    raw = fit.residuals(choose(type_, ("deviance", "pearson"), "type"))[fit.used]
    return leverage.with_data(raw / np.sqrt(fit.dispersion * (1 - leverage.data)))


@builtin(
    "cooks.distance",
    "How far the fit would move without each row.",
    EXAMPLE + "which.max(cooks.distance(fit))",
)
def cooks_distance(model: Model) -> Value:
    leverage = hatvalues(model)
    standardised = rstandard(model, "pearson").data
    return leverage.with_data(standardised**2 * leverage.data / (1 - leverage.data) / model.fit.rank)


@builtin("model.matrix", "The columns that the formula makes.", EXAMPLE + "head(model.matrix(fit))")
def model_matrix_(object_: Model) -> Value:
    return matrix(object_.matrix.values, object_.frame.row_labels, object_.matrix.names)


@builtin("vcov", "The covariance matrix of the estimates.", EXAMPLE + "sqrt(diag(vcov(fit)))")
def vcov(object_: Model | MixedModel) -> Value:
    if isinstance(object_, MixedModel):
        return matrix(object_.mixed.covariance, object_.names, object_.names)
    covariance = object_.fit.unscaled_covariance * object_.fit.dispersion
    covariance[object_.untestable, :] = np.nan
    covariance[:, object_.untestable] = np.nan
    return matrix(with_na(covariance), object_.matrix.names, object_.matrix.names)


@builtin("logLik", "The maximised log-likelihood ℓ.", EXAMPLE + "logLik(fit)")
def log_likelihood(object_: Value) -> Value:
    likelihood = likelihood_of(object_)
    return Vector(np.array([likelihood.value]), role="logLik", extra=likelihood.parameters)


def _register_criterion(name: str, penalty: Callable[[int], float], summary: str) -> None:
    """Register AIC or BIC. `penalty` takes the number of rows, and gives the charge for each parameter."""

    @builtin(name, summary, f"{EXAMPLE}{name}(fit)")
    def criterion(site: Site, dots: Values) -> Value:
        if not dots:
            raise RError(_("A fitted model is needed here, such as the result of glm()."))
        likelihoods = [likelihood_of(model) for model in dots]
        values = numbers([-2 * value + penalty(rows) * parameters for value, parameters, rows in likelihoods])
        if len(likelihoods) == 1:
            return values
        if len({likelihood.rows for likelihood in likelihoods}) > 1:
            site.context.warn(
                _("The models were fitted to different rows, so these values cannot be compared.")
            )
        df = numbers([likelihood.parameters for likelihood in likelihoods])
        labels = [deparse(node) for node in site.call.operands]
        return DataFrame({"df": df, name: values}, labels)


_register_criterion(
    "AIC", lambda rows: 2, later("−2ℓ + 2k, for one model or several. Lower predicts better.")
)
_register_criterion("BIC", np.log, later("−2ℓ + k log n, for one model or several."))


@builtin(
    "predict",
    'The linear predictor η or, with type = "response", the mean.',
    EXAMPLE + 'predict(fit, data.frame(x = 10), type = "response")',
)
def predict(
    site: Site,
    object_: Model,
    newdata: DataFrame | RList | None = None,
    type_: str = "link",
    se_fit: bool = False,
) -> Value:
    prediction = prediction_of(site.context, object_, newdata)
    as_mean = choose(type_, ("link", "response"), "type") == "response"
    values = Vector(prediction.values(as_mean), names=prediction.labels)
    if not se_fit:
        return values
    errors = values.with_data(with_na(prediction.standard_errors(as_mean)))
    return record({"fit": values, "se.fit": errors, "residual.scale": number(object_.fit.dispersion**0.5)})
