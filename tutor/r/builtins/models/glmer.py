"""These functions fit a mixed model, and read things off the fit."""

import re

from tutor.r.builtins.models.glm import named_call
from tutor.r.errors import RError, unsupported
from tutor.r.models.families import as_family
from tutor.r.models.fitting import fit_model, terms_of
from tutor.r.models.frame import GROUP
from tutor.r.models.glm import NOT_CONVERGED, Iterations, Model
from tutor.r.models.glmer import MixedModel
from tutor.r.models.matrix import check_several_levels
from tutor.r.models.reports import Report
from tutor.r.models.terms import Terms, expand
from tutor.r.printing import grid
from tutor.r.runtime.registry import Site, builtin
from tutor.r.runtime.scope import Formula
from tutor.r.syntax.deparse import deparse
from tutor.r.syntax.tree import Call, Node, call
from tutor.r.values.coercion import as_factor
from tutor.r.values.formatting import format_number
from tutor.r.values.objects import DataFrame, Value, Vector, matrix, number, record
from tutor.stats.families import Family
from tutor.stats.mixed import fit_mixed
from tutor.text.language import _

MIXED_EXAMPLE = (
    "data(germination)\n"
    "fit <- glmer(cbind(germ, n - germ) ~ extract + (1 | plate), family = binomial, data = germination)\n"
)
_ONE_VARIABLE = re.compile(r"[\w.]+(\(.*\))?|`.*`")
"""This matches a name, a call such as factor(plate), or a name in backticks."""


def _random_intercept(terms: Terms) -> Call:
    """Give the formula's one term of the form 1 | group."""
    if len(terms.random_effects) == 1:
        (term,) = terms.random_effects
        if deparse(term.operands[0]) == "1" and _ONE_VARIABLE.fullmatch(deparse(term.operands[1])):
            return term
    raise unsupported(_("A mixed model without exactly one term of the form (1 | group)"))


def _mixed_family(value: Value) -> Family:
    family = None if value is None else as_family(value)
    if family is None or not family.can_be_mixed:
        raise RError(_("glmer() needs family = binomial or family = poisson."))
    return family


def _formula_without(terms: Terms, removed: Call) -> Call:
    *response, right = terms.formula().operands
    return expand(call("~", *response, call("-", right, removed))).formula()


def _groups_in_use(plain: Model) -> Vector:
    """Give the group of each row that informs the fit, as a factor with no empty levels."""
    groups = as_factor(plain.frame.variables[GROUP])
    return as_factor(Vector(groups.data[plain.fit.used], "factor", None, groups.levels))


@builtin(
    "glmer",
    "Fits a binomial or Poisson GLM with one random intercept, (1 | group).",
    MIXED_EXAMPLE + "summary(fit)",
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
    random_intercept = _random_intercept(terms)
    chosen = _mixed_family(family)
    if not 1 <= nAGQ <= 50:
        raise RError(_("nAGQ must lie between 1 and 50."))
    fixed = Formula(_formula_without(terms, random_intercept), formula.scope)
    group = random_intercept.operands[1]
    nodes = site.nodes | {"group": group}
    plain = fit_model(site.context, named_call(site), fixed, chosen, data, nodes, Iterations())
    if plain.trouble:
        raise RError(plain.trouble)
    groups = _groups_in_use(plain)
    check_several_levels(deparse(group), groups.levels)
    mixed = fit_mixed(plain.fit, groups.data.astype(int) - 1, nAGQ, site.context.tick)
    if not mixed.converged:
        site.context.warn(_(NOT_CONVERGED))
    elif mixed.sd == 0:
        site.context.warn(
            _("The groups differ no more than chance allows: their standard deviation is estimated as 0.")
        )
    return MixedModel(mixed, plain, formula, deparse(group), groups, nAGQ)


@builtin("fixef", "The fixed effects of a mixed model.", MIXED_EXAMPLE + "fixef(fit)")
def fixef(object_: MixedModel) -> Value:
    return Vector(object_.mixed.coefficients, names=object_.names)


@builtin("ranef", "The most likely intercept of each group.", MIXED_EXAMPLE + "head(ranef(fit)$plate)")
def ranef(object_: MixedModel) -> Value:
    intercepts = DataFrame({"(Intercept)": Vector(object_.mixed.intercepts)}, object_.groups.levels)
    return record({object_.group_name: intercepts})


@builtin(
    "VarCorr",
    "The variance of the random intercept, under its group's name.",
    MIXED_EXAMPLE + "sqrt(VarCorr(fit)$plate[1])",
)
def random_variance(x: MixedModel) -> Value:
    columns = [["(Intercept)"], [format_number(x.mixed.sd, 5)]]
    lines = grid([f" {x.group_name}"], ["Name", "Std.Dev."], columns, "left", " Groups")
    variance = matrix(number(x.mixed.sd**2).grid, ["(Intercept)"], ["(Intercept)"])
    return Report([variance], [x.group_name], "\n".join(lines))
