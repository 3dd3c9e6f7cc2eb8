"""A fitted GLM as an R object."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from tutor.r.errors import RError
from tutor.r.models.frame import OFFSET, WEIGHTS, ModelFrame, model_frame, predictor_nodes, response_of
from tutor.r.models.matrix import Levels, ModelMatrix, find_levels, model_matrix
from tutor.r.models.terms import Terms, expand
from tutor.r.printing import named_row
from tutor.r.runtime.context import Context
from tutor.r.runtime.registry import BUILTINS, Builtin, choose
from tutor.r.runtime.scope import Formula, Scope, snapshot
from tutor.r.syntax.deparse import deparse, deparse_call
from tutor.r.syntax.tree import Call, Node, names_in
from tutor.r.values.coercion import as_text, refuse_stray_cells
from tutor.r.values.formatting import format_number, format_numbers, signif
from tutor.r.values.objects import (
    DataFrame,
    Names,
    RObject,
    Value,
    Vector,
    integers,
    logical,
    number,
    numbers,
    record,
    strings,
    with_na,
)
from tutor.stats.families import BINOMIAL, DISTRIBUTIONS, Family, family
from tutor.stats.fit import Fit, NoValidFitError
from tutor.stats.irls import TOLERANCE
from tutor.stats.links import Array
from tutor.text.language import _

FAMILIES = (*DISTRIBUTIONS, "quasipoisson", "quasibinomial")
MOST_ITERATIONS = 1000


@dataclass(eq=False, kw_only=True)
class FamilyFunction(Builtin):
    """A function that is part of a family, such as binomial()$linkinv."""

    family: Family


@dataclass(eq=False)
class FamilyValue(RObject):
    family: Family

    @property
    def classes(self) -> list[str]:
        return ["family"]

    def part_names(self) -> Names:
        return ["family", "link", "linkfun", "linkinv", "variance"]

    def part(self, name: str) -> Value:
        link = self.family.link
        if name in ("family", "link"):
            return strings([self.family.name if name == "family" else link.name])
        function = {
            "linkfun": link.link,
            "linkinv": link.inverse,
            "variance": self.family.distribution.variance,
        }[name]

        def applied(x: Vector) -> Value:
            return x.holding(function(x.data))

        return FamilyFunction(name, "", "", applied, invisible=False, family=self.family)

    def show(self) -> str:
        return f"\nFamily: {self.family.name} \nLink function: {self.family.link.name} \n"


def as_family(value: Value) -> Family:
    if isinstance(value, FamilyValue):
        return value.family
    name = value.name if isinstance(value, Builtin) else as_text(value) if isinstance(value, Vector) else ""
    return family(choose(name if name in BUILTINS else "?", FAMILIES, "family"))


@dataclass(eq=False)
class Code(RObject):
    node: Node

    @property
    def classes(self) -> list[str]:
        return ["call"]

    def show(self) -> str:
        return deparse(self.node)


@dataclass(frozen=True)
class Iterations:
    """Where the iterations start, and when they stop."""

    start: Array | None = None
    limit: int | None = None
    tolerance: float = TOLERANCE


@dataclass(eq=False)
class Model(RObject):
    fit: Fit
    call: Call
    formula: Formula
    terms: Terms
    frame: ModelFrame
    matrix: ModelMatrix
    levels: Levels
    data: Value
    offset_node: Node | None
    surroundings: Scope
    """What the predictors use from outside the data, as it was at the time of the fit."""
    iterations: Iterations
    pieces: dict[Node, Value] = field(default_factory=dict)
    """What the pieces of its terms come to in the fit's rows, as far as prediction has asked."""

    @property
    def classes(self) -> list[str]:
        return ["glm", "lm"]

    @property
    def response_name(self) -> str:
        return next(iter(self.frame.variables))

    @property
    def written_out(self) -> str:
        """The formula, with the columns that a dot stands for."""
        return deparse(self.terms.formula() if "." in names_in(self.formula.node) else self.formula.node)

    @cached_property
    def null_deviance(self) -> float:
        return self.fit.null_deviance(self.terms.intercept)

    @property
    def null_df(self) -> int:
        return self.fit.observations - self.terms.intercept

    @property
    def unconverged(self) -> bool:
        """For some reason other than separation."""
        return not self.fit.converged and not self.fit.unbounded.any()

    @property
    def untestable(self) -> Array:
        """For each coefficient, whether separation or non-convergence rules out the usual inference."""
        return self.fit.unbounded | self.unconverged

    @property
    def trouble(self) -> str:
        """Why some inference is withheld, if it is."""
        if self.fit.unbounded.any():
            names = ", ".join(
                name for name, lost in zip(self.matrix.names, self.fit.unbounded, strict=True) if lost
            )
            return _(
                "Because of separation, there is no finite estimate of: {names}. The model fits some "
                "rows perfectly, so these numbers only show where the iterations stopped, and they get "
                "no standard errors or P-values. Drop or merge the terms, or collect more data.",
                names=names,
            )
        if not self.fit.converged:
            return _("The fit did not converge, so it gets no standard errors or P-values.")
        return ""

    def by_row(self, values: Array) -> Vector:
        return Vector(values, names=self.frame.row_labels)

    def by_column(self, values: Array) -> Vector:
        return Vector(with_na(values), names=self.matrix.names)

    def part_names(self) -> Names:
        return list(_PARTS)

    def part(self, name: str) -> Value:
        return _PARTS[name](self)

    @property
    def missingness(self) -> list[str]:
        count = self.frame.incomplete
        return [f"  ({count} observation{'s' * (count > 1)} deleted due to missingness)"] if count else []

    def show(self) -> str:
        def short(value: float) -> str:
            return "NA" if np.isnan(value) else format_number(signif(value, 4))

        estimates = named_row(self.matrix.names, format_numbers(with_na(self.fit.coefficients), 4), gap=2)
        return "\n".join(
            [
                f"\nCall:  {deparse_call(self.call, 7)}\n",
                *(["Coefficients:", *estimates] if estimates else ["No coefficients\n"]),
                f"\nDegrees of Freedom: {self.null_df} Total (i.e. Null);  {self.fit.residual_df} Residual",
                *self.missingness,
                f"Null Deviance:\t    {short(self.null_deviance)} ",
                f"Residual Deviance: {short(self.fit.deviance)} \tAIC: {short(self.fit.aic)}",
            ]
        )


_PARTS: dict[str, Callable[[Model], Value]] = {
    "coefficients": lambda model: model.by_column(model.fit.coefficients),
    "residuals": lambda model: model.by_row(model.fit.residuals("working")),
    "fitted.values": lambda model: model.by_row(model.fit.mu),
    "rank": lambda model: integers(model.fit.rank),
    "family": lambda model: FamilyValue(model.fit.family),
    "linear.predictors": lambda model: model.by_row(model.fit.eta),
    "deviance": lambda model: number(model.fit.deviance),
    "aic": lambda model: numbers(with_na(np.array(model.fit.aic))),
    "null.deviance": lambda model: number(model.null_deviance),
    "iter": lambda model: integers(model.fit.iterations),
    "weights": lambda model: model.by_row(model.fit.working_weights),
    "prior.weights": lambda model: model.by_row(model.fit.response.weights),
    "df.residual": lambda model: integers(model.fit.residual_df),
    "df.null": lambda model: integers(model.null_df),
    "y": lambda model: model.by_row(model.fit.response.y),
    "converged": lambda model: logical(model.fit.converged),
    "model": lambda model: DataFrame(
        {name: each for name, each in model.frame.variables.items() if not each.dim}, model.frame.row_labels
    ),
    "call": lambda model: Code(model.call),
    "formula": lambda model: model.formula,
    "data": lambda model: model.data,
    "offset": lambda model: None if model.fit.response.offset is None else Vector(model.fit.response.offset),
    "xlevels": lambda model: record({name: strings(levels) for name, levels in model.levels.items()}),
}


def terms_of(formula: Formula, data: Value) -> Terms:
    columns = None if data is None else data.part_names()
    return expand(formula.node, tuple(columns or ()))


def fit_frame(
    context: Context, terms: Terms, frame: ModelFrame, chosen: Family, iterations: Iterations
) -> tuple[Fit, ModelMatrix, Levels]:
    """The fit to variables that are already evaluated, with the columns and levels that it used."""
    for name, variable in frame.whole.items():
        # A grouping variable is categories by its place in the formula.
        is_grouping_code = name == "(group)" and variable.stray and variable.stray.reason == "code"
        if not is_grouping_code:
            refuse_stray_cells(variable)
    levels = find_levels(terms, frame.variables)
    design = model_matrix(terms, frame.variables, levels, frame.height)
    start = iterations.start
    if start is not None and len(start) != len(design.names):
        raise RError(_("start needs one value for each of: {names}.", names=", ".join(design.names)))
    name = next(iter(frame.variables))
    response = response_of(context, frame, name, terms, chosen)
    if start is None and not chosen.can_start_from(response.y):
        raise RError(
            _(
                "The {link} link cannot be taken of every value of {name}, so the fit needs a first guess. "
                "Give start = , with one value for each of: {names}.",
                link=chosen.link.name,
                name=name,
                names=", ".join(design.names),
            )
        )
    try:
        fit = Fit(
            design.values,
            response,
            chosen,
            start=start,
            limit=iterations.limit,
            tolerance=iterations.tolerance,
        )
    except NoValidFitError:
        raise RError(
            _("No coefficients were found that give every row a possible mean. Try the default link.")
        ) from None
    return fit, design, levels


def fit_model(
    context: Context,
    call: Call,
    formula: Formula,
    chosen: Family,
    data: Value,
    nodes: dict[str, Node],
    iterations: Iterations,
) -> Model:
    """`nodes` may hold the code of weights, offset, subset and group, which sees the data's columns."""
    terms = terms_of(formula, data)
    if terms.response is None:
        raise RError(_("The formula needs a response on the left of ~, as in y ~ x."))
    if any(isinstance(node, Call) and node.name == "|" for node in terms.variables.values()):
        raise RError(_('A term with | is a random effect: fit it with glmer(). For "or", write I(a | b).'))
    predictors = predictor_nodes(terms, nodes.get("offset"))
    wanted = {deparse(terms.response): terms.response} | predictors
    for argument, label in (("weights", WEIGHTS), ("group", "(group)")):
        if argument in nodes:
            wanted[label] = nodes[argument]
    frame = model_frame(context, wanted, formula.scope, data, nodes.get("subset"))
    fit, design, levels = fit_frame(context, terms, frame, chosen, iterations)
    columns = None if data is None else data.part_names()
    surroundings = snapshot(predictors.values(), formula.scope, hidden=columns or ())
    offset_node = wanted[OFFSET] if OFFSET in frame.whole else None
    model = Model(
        fit, call, formula, terms, frame, design, levels, data, offset_node, surroundings, iterations
    )
    if model.trouble:
        context.warn(model.trouble)
    elif _on_boundary(fit):
        context.warn(
            _("A fitted mean lies at the edge of what this link allows, so standard errors are unreliable.")
        )
    return model


def _on_boundary(fit: Fit) -> bool:
    link, distribution = fit.family.link, fit.family.distribution
    if distribution is BINOMIAL:
        return not link.one_at_infinity and fit.mu[fit.used].max() > 1 - 1e-6
    return not distribution.has_scale and not link.zero_at_infinity and fit.mu[fit.used].min() < 1e-6


def check_comparable(models: list[Model]) -> None:
    """Deviances can be compared only on the same rows of the same response."""
    first = models[0]
    for other in models[1:]:
        same_source = other.data is first.data
        if other.frame.height != first.frame.height or (
            same_source and other.frame.row_labels != first.frame.row_labels
        ):
            raise RError(
                _(
                    "The models were fitted to different rows ({first} and {other}), perhaps because of "
                    "missing values. Refit both on na.omit(d).",
                    first=first.frame.height,
                    other=other.frame.height,
                )
            )
        ours, theirs = first.fit.response, other.fit.response
        if not (
            np.allclose(ours.y, theirs.y, rtol=1e-12, atol=0) and np.allclose(ours.weights, theirs.weights)
        ):
            raise RError(
                _("The models have different responses or weights, so their deviances cannot be compared.")
            )
        if other.fit.family.name != first.fit.family.name:
            raise RError(_("The models have different families, so their deviances cannot be compared."))
