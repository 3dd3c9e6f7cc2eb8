"""glmer() and its accessors."""

import re

from tutor.r.builtins.models.glm import named_call
from tutor.r.errors import RError, unsupported
from tutor.r.models.glm import Iterations, as_family, fit_model, terms_of
from tutor.r.models.glmer import MixedModel
from tutor.r.models.reports import Report
from tutor.r.models.terms import expand
from tutor.r.printing import grid
from tutor.r.runtime.registry import Site, builtin
from tutor.r.runtime.scope import Formula
from tutor.r.syntax.deparse import deparse
from tutor.r.syntax.tree import Call, Node, call
from tutor.r.values.coercion import as_factor
from tutor.r.values.formatting import format_number
from tutor.r.values.objects import DataFrame, Value, Vector, matrix, number, record
from tutor.stats.mixed import fit_mixed
from tutor.text.language import _

_EXAMPLE = (
    "data(germination)\nfit <- glmer(cbind(germ, n - germ) ~ extract + (1 | plate), family "
    "= binomial, data = germination)\n"
)


@builtin(
    "glmer",
    "Fits a binomial or Poisson GLM with one random intercept, (1 | group).",
    _EXAMPLE + "summary(fit)",
)
def glmer(
    site: Site,
    formula: Formula,
    data: Value = None,
    family: Value = None,
    nAGQ: int = 1,
    subset: Node | None = None,
    weights: Node | None = None,
    offset: Node | None = None,
) -> Value:
    terms = terms_of(formula, data)
    bars = [node for node in terms.variables.values() if isinstance(node, Call) and node.name == "|"]
    if (
        len(bars) != 1
        or deparse(bars[0].operands[0]) != "1"
        or not re.fullmatch(r"[\w.]+(\(.*\))?|`.*`", deparse(bars[0].operands[1]))
    ):
        raise unsupported(_("A mixed model without exactly one term of the form (1 | group)"))
    if (
        family is None
        or (chosen := as_family(family)).estimates_dispersion
        or not chosen.link.zero_at_infinity
    ):
        raise RError(_("glmer() needs family = binomial or family = poisson."))
    if not 1 <= nAGQ <= 50:
        raise RError(_("nAGQ must lie between 1 and 50."))
    *response, right = terms.formula().operands
    fixed = Formula(expand(call("~", *response, call("-", right, bars[0]))).formula(), formula.scope)
    group = bars[0].operands[1]
    plain = fit_model(
        site.context, named_call(site), fixed, chosen, data, site.nodes | {"group": group}, Iterations()
    )
    if plain.trouble:
        raise RError(plain.trouble)
    groups = as_factor(plain.frame.variables["(group)"])
    groups = as_factor(Vector(groups.data[plain.fit.used], "factor", None, groups.levels))
    if len(groups.levels) < 2:
        raise RError(
            _(
                "{name} has only one level in these rows, so it has no effect to estimate.",
                name=deparse(group),
            )
        )
    mixed = fit_mixed(plain.fit, groups.data.astype(int) - 1, nAGQ, site.context.tick)
    if not mixed.converged:
        site.context.warn(_("The fit did not converge, so it gets no standard errors or P-values."))
    elif not mixed.sd:
        site.context.warn(
            _("The groups differ no more than chance allows: their standard deviation is estimated as 0.")
        )
    return MixedModel(mixed, plain, formula, deparse(group), groups, nAGQ)


@builtin("fixef", "The fixed effects of a mixed model.", _EXAMPLE + "fixef(fit)")
def fixef(object_: MixedModel) -> Value:
    return Vector(object_.mixed.coefficients, names=object_.names)


@builtin("ranef", "The most likely intercept of each group.", _EXAMPLE + "head(ranef(fit)$plate)")
def ranef(object_: MixedModel) -> Value:
    return record(
        {
            object_.group_name: DataFrame(
                {"(Intercept)": Vector(object_.mixed.intercepts)}, object_.groups.levels
            )
        }
    )


@builtin(
    "VarCorr",
    "The variance of the random intercept, under its group's name.",
    _EXAMPLE + "sqrt(VarCorr(fit)$plate[1])",
)
def variance(x: MixedModel) -> Value:
    table = grid(
        [f" {x.group_name}"],
        ["Name", "Std.Dev."],
        [["(Intercept)"], [format_number(x.mixed.sd, 5)]],
        "left",
        " Groups",
    )
    return Report(
        [matrix(number(x.mixed.sd**2).grid, ["(Intercept)"], ["(Intercept)"])],
        [x.group_name],
        "\n".join(table),
    )
