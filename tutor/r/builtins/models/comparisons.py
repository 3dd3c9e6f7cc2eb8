"""These functions test between models, and give confidence intervals."""

import numpy as np
from scipy import special

from tutor.r.builtins.models.glm import EXAMPLE
from tutor.r.errors import RError
from tutor.r.models.comparing import check_comparable
from tutor.r.models.deviance_tables import (
    between_mixed_models,
    between_models,
    largest_fit,
    single_deletions,
    term_by_term,
)
from tutor.r.models.glm import Model
from tutor.r.models.glmer import MixedModel
from tutor.r.models.reports import DevianceTable
from tutor.r.models.terms import expand, updated
from tutor.r.runtime.registry import Site, Values, builtin, choose
from tutor.r.runtime.scope import Formula
from tutor.r.syntax.deparse import deparse
from tutor.r.values.coercion import as_flag, as_labels
from tutor.r.values.indexing import existing_positions
from tutor.r.values.objects import Value, Vector, matrix, strings, with_na
from tutor.stats.arrays import Array
from tutor.stats.fit import Fit
from tutor.stats.inference import profile_interval
from tutor.text.language import _

_TESTS = ("Chisq", "LRT", "F", "none")


def _anova_test(asked: Vector | None, largest: Fit, dispersion: float | None) -> str:
    """Choose the test. Unasked, it is F where the dispersion is estimated, and χ² where it is known."""
    estimated = largest.family.estimates_dispersion
    if asked is None:
        test = "F" if estimated and dispersion is None else "Chisq"
    elif asked.kind == "logical" and not as_flag(asked):
        test = "none"
    else:
        test = choose(" ".join(as_labels(asked)), _TESTS, "test")
    if test == "F" and estimated and largest.residual_df == 0:
        return "none"
    return test


def _mixed_comparison(site: Site, models: list[Model | MixedModel]) -> DevianceTable:
    if len(models) == 1:
        raise RError(_("To test a term of a mixed model, give anova() the fits with and without it."))
    names = [deparse(node) for tag, node in site.call.arguments if tag is None and node is not None]
    return between_mixed_models(list(zip(names, models, strict=True)))


@builtin(
    "anova",
    "The analysis of deviance: between nested models, or term by term for one.",
    EXAMPLE + 'anova(update(fit, . ~ 1), fit, test = "Chisq")',
)
def anova(site: Site, dots: Values, dispersion: float | None = None, test: Vector | None = None) -> Value:
    models = [model for model in dots if isinstance(model, Model | MixedModel)]
    if len(models) < len(dots) or not models:
        raise RError(_('anova() takes fitted models, and then test = "Chisq" or test = "F".'))
    if dispersion is not None and not 0 < dispersion < np.inf:
        raise RError(_("{argument} must be a number above 0.", argument="dispersion"))
    plain = [model.plain if isinstance(model, MixedModel) else model for model in models]
    check_comparable(plain)
    largest = largest_fit([model.fit for model in plain])
    chosen_test = _anova_test(test, largest, dispersion)
    if any(isinstance(model, MixedModel) for model in models):
        if dispersion is not None or chosen_test == "F":
            raise RError(_("Mixed models are compared by χ² alone. Leave out test and dispersion."))
        return _mixed_comparison(site, models)
    if dispersion is None:
        dispersion = largest.dispersion
    if len(plain) == 1:
        return term_by_term(site.context, plain[0], chosen_test, dispersion)
    return between_models(site.context, plain, chosen_test, dispersion)


def _terms_to_drop(model: Model, scope: Formula | Vector | None) -> list[int]:
    """Give the positions of the terms that the scope names. With no scope, give those in no interaction."""
    terms = [set(term) for term in model.terms.terms]
    if scope is None:
        outermost = []
        for position, variables in enumerate(terms):
            if not any(variables < other for other in terms):
                outermost.append(position)
        return outermost
    if isinstance(scope, Vector):
        return list(existing_positions(strings(as_labels(scope)), len(terms), model.terms.labels))
    wanted = expand(updated(model.terms, scope.node))
    chosen = []
    for term, label in zip(wanted.terms, wanted.labels, strict=True):
        if set(term) not in terms:
            raise RError(_("Nothing here is called {name}.", name=label))
        chosen.append(terms.index(set(term)))
    return chosen


@builtin(
    "drop1",
    "Tests each term by refitting without it, keeping the others.",
    EXAMPLE + 'drop1(fit, test = "Chisq")',
)
def drop1(
    site: Site,
    object_: Model,
    scope: Formula | Vector | None = None,
    scale: float = 0,
    test: str = "none",
    k: float = 2,
) -> Value:
    if not 0 <= scale < np.inf:
        raise RError(_("{argument} must be a number above 0.", argument="scale"))
    test = choose(test, _TESTS, "test")
    return single_deletions(site.context, object_, _terms_to_drop(object_, scope), test, scale, penalty=k)


def _percentages(tails: Array) -> list[str]:
    """Label both limits with the decimals that the smaller needs for three digits, and with no exponent."""
    smaller = np.format_float_positional(100 * tails[0], precision=3, fractional=False)
    decimals = len(smaller.partition(".")[2].rstrip("0"))
    return [f"{100 * tail:.{decimals}f} %" for tail in tails]


def _intervals(site: Site, model: Model, parm: Vector | None, level: float, profile: bool) -> Vector:
    if not 0 < level < 1:
        raise RError(_("level must lie between 0 and 1: for 95%, write 0.95."))
    fit = model.fit
    names = model.matrix.names
    tails = np.array([1 - level, 1 + level]) / 2
    chosen = existing_positions(parm, len(names), names)
    limits = np.full((len(chosen), 2), np.nan)
    for row, column in enumerate(chosen):
        site.context.progress(row, len(chosen))
        error = fit.standard_errors[column]
        if model.untestable[column] or not np.isfinite(error):
            continue
        if profile:
            limits[row] = profile_interval(fit, column, level, site.context.tick)
        else:
            limits[row] = fit.coefficients[column] + special.ndtri(tails) * error
    has_estimate = np.isfinite(fit.standard_errors[chosen])
    if model.trouble:
        site.context.warn(model.trouble)
    elif np.isnan(limits[has_estimate]).any():
        site.context.warn(
            _("A limit is NA because the model could not be refitted that far from the estimate.")
        )
    headers = _percentages(tails)
    if profile and len(chosen) == 1:
        return Vector(with_na(limits[0]), names=headers)
    return matrix(with_na(limits), [names[column] for column in chosen], headers)


@builtin(
    "confint",
    "Profile-likelihood intervals, which agree with the likelihood-ratio test.",
    EXAMPLE + "confint(fit)",
)
def confint(site: Site, object_: Model, parm: Vector | None = None, level: float = 0.95) -> Value:
    return _intervals(site, object_, parm, level, profile=True)


@builtin(
    "confint.default",
    "Wald intervals: the estimate ± 1.96 standard errors.",
    EXAMPLE + "confint.default(fit)",
)
def confint_default(site: Site, object_: Model, parm: Vector | None = None, level: float = 0.95) -> Value:
    return _intervals(site, object_, parm, level, profile=False)
