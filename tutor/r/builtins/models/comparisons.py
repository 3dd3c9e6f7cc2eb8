"""Tests between models, and confidence intervals."""

import numpy as np
from scipy import special

from tutor.r.builtins.models.glm import EXAMPLE, likelihood_of
from tutor.r.errors import RError
from tutor.r.models.glm import Model, check_comparable
from tutor.r.models.glmer import MixedModel
from tutor.r.models.reports import DevianceTable
from tutor.r.models.terms import expand, updated
from tutor.r.runtime.registry import Site, Values, builtin, choose
from tutor.r.runtime.scope import Formula
from tutor.r.syntax.deparse import deparse
from tutor.r.values.coercion import as_flag, as_labels
from tutor.r.values.formatting import format_number
from tutor.r.values.indexing import existing_positions
from tutor.r.values.objects import Value, Vector, matrix, strings, with_na
from tutor.stats.families import GAUSSIAN
from tutor.stats.fit import Fit
from tutor.stats.inference import f_test, is_nested, likelihood_ratio_p, profile_interval
from tutor.stats.links import Array
from tutor.text.language import _, later

_TESTS = ("Chisq", "LRT", "F", "none")
_NOT_NESTED = later("A P-value is blank where the models are not nested. Compare those by AIC.")
_NOT_CONVERGED = later("The fit did not converge, so it gets no standard errors or P-values.")


def _table(
    columns: dict[str, Array], labels: list[str] | None, heading: list[str], withheld: dict[int, str]
) -> DevianceTable:
    """`withheld` gives, by row, the reason why its P-value is left blank, or an empty text."""
    withheld = {row: reason for row, reason in withheld.items() if reason}
    tests = [values for name, values in columns.items() if name.startswith("Pr(")]
    for values in tests:
        values[list(withheld)] = np.nan
    note = " ".join(dict.fromkeys(withheld.values())) if tests else ""
    return DevianceTable(
        {name: Vector(with_na(values * 1.0)) for name, values in columns.items()}, labels, heading, note
    )


def _is_within(smaller: Fit, larger: Fit) -> bool:
    return smaller.family == larger.family and is_nested(smaller, larger)


def _reason_to_withhold(smaller: Fit, larger: Fit) -> str:
    if larger.unbounded.sum() > smaller.unbounded.sum():
        return _(
            "A P-value is blank where the term causes separation, since χ² is then no guide. "
            "lr_bootstrap() still works."
        )
    if not all(fit.converged or fit.unbounded.any() for fit in (smaller, larger)):
        return _(_NOT_CONVERGED)
    if smaller.rank != larger.rank and not _is_within(smaller, larger):
        return _(_NOT_NESTED)
    return ""


def _warn_of_f(site: Site, fit: Fit) -> None:
    if not fit.family.estimates_dispersion:
        site.context.warn(
            _(
                "The F test suits families that estimate their dispersion, such as quasi{family}.",
                family=fit.family.name,
            )
        )


def _largest(fits: list[Fit]) -> Fit:
    return min(fits, key=lambda fit: fit.residual_df)


def _anova_test(asked: Vector | None, largest: Fit, dispersion: float | None) -> str:
    """Unasked, it is F where the dispersion is estimated, and χ² where it is known."""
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


def _steps(
    site: Site, fits: list[Fit], test: str, largest: Fit, dispersion: float
) -> tuple[dict[str, Array], dict[int, str]]:
    """The columns that compare each fit with the one before, and the reasons to withhold P-values."""
    df = np.array([fit.residual_df for fit in fits], float)
    deviance = np.array([fit.deviance for fit in fits])
    lost_df = np.r_[np.nan, df[:-1] - df[1:]]
    drop = np.r_[np.nan, deviance[:-1] - deviance[1:]]
    columns = {"Resid. Df": df, "Resid. Dev": deviance, "Df": lost_df, "Deviance": drop}
    if test == "F":
        _warn_of_f(site, largest)
        scale_df = largest.residual_df if largest.family.estimates_dispersion else np.inf
        columns["F"], columns["Pr(>F)"] = f_test(drop, lost_df, dispersion, scale_df)
    elif test != "none":
        columns["Pr(>Chi)"] = likelihood_ratio_p(drop, lost_df, dispersion)
    reasons = {}
    for row in range(1, len(fits)):
        smaller, larger = sorted(fits[row - 1 : row + 1], key=lambda fit: fit.rank)
        reasons[row] = _reason_to_withhold(smaller, larger)
    return columns, reasons


def _with_terms(site: Site, model: Model, terms: range | list[int]) -> Fit:
    site.context.tick()
    return model.fit.with_columns(model.matrix.columns_of(terms))


def _sequential(site: Site, model: Model, test: str, dispersion: float) -> DevianceTable:
    fit = model.fit
    fits = [_with_terms(site, model, range(included + 1)) for included in range(len(model.terms.terms))]
    columns, withheld = _steps(site, [*fits, fit], test, fit, dispersion)
    leading = {"Df": columns.pop("Df"), "Deviance": np.maximum(columns.pop("Deviance"), 0)}
    heading = [
        f"Analysis of Deviance Table\n\nModel: {fit.family.name}, link: {fit.family.link.name}\n",
        f"Response: {model.response_name}\n\nTerms added sequentially (first to last)\n\n",
    ]
    return _table(leading | columns, ["NULL", *model.terms.labels], heading, withheld)


def _same_groups(first: MixedModel, second: MixedModel) -> bool:
    """Whether they divide the rows alike, whatever the groups are called."""
    pairs = set(zip(first.groups.data, second.groups.data, strict=True))
    return len(pairs) == len(first.groups.levels) == len(second.groups.levels)


def _reason_among_mixed(smaller: Model | MixedModel, larger: Model | MixedModel) -> str:
    """The larger model must hold the smaller one's random intercept as well as its fixed effects."""
    if likelihood_of(smaller)[1] == likelihood_of(larger)[1]:
        return ""  # With no degrees of freedom there is no P-value to withhold.
    if isinstance(smaller, MixedModel) and not (
        isinstance(larger, MixedModel) and _same_groups(smaller, larger)
    ):
        return _(_NOT_NESTED)
    if not _is_within(smaller.fit, larger.fit):
        return _(_NOT_NESTED)
    if any(isinstance(model, MixedModel) and not model.mixed.converged for model in (smaller, larger)):
        return _(_NOT_CONVERGED)
    return _reason_to_withhold(smaller.fit, larger.fit)


def _mixed_comparison(site: Site, models: list[Model | MixedModel]) -> DevianceTable:
    if len(models) == 1:
        raise RError(_("To test a term of a mixed model, give anova() the fits with and without it."))
    names = [deparse(node) for tag, node in site.call.arguments if node and tag is None]
    ordered = sorted(zip(names, models, strict=True), key=lambda pair: likelihood_of(pair[1])[1])
    likelihood, count, rows = np.array([likelihood_of(model) for _name, model in ordered]).T
    drop = np.r_[np.nan, np.maximum(2 * np.diff(likelihood), 0)]
    df = np.r_[np.nan, np.diff(count)]
    columns = {
        "npar": count,
        "AIC": 2 * (count - likelihood),
        "BIC": np.log(rows) * count - 2 * likelihood,
        "logLik": likelihood,
        "deviance": -2 * likelihood,
        "Chisq": drop,
        "Df": df,
        "Pr(>Chisq)": likelihood_ratio_p(drop, df),
    }
    heading = ["Models:", *(f"{name}: {model.formula.show()}" for name, model in ordered)]
    reasons = {
        row: _reason_among_mixed(ordered[row - 1][1], ordered[row][1]) for row in range(1, len(ordered))
    }
    return _table(columns, [name for name, _model in ordered], heading, reasons)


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
    fits = [model.fit for model in plain]
    largest = _largest(fits)
    chosen_test = _anova_test(test, largest, dispersion)
    if any(isinstance(model, MixedModel) for model in models):
        if dispersion is not None or chosen_test == "F":
            raise RError(_("Mixed models are compared by χ² alone. Leave out test and dispersion."))
        return _mixed_comparison(site, models)
    scale = dispersion or largest.dispersion
    if len(plain) == 1:
        return _sequential(site, plain[0], chosen_test, scale)
    columns, withheld = _steps(site, fits, chosen_test, largest, scale)
    heading = [
        "Analysis of Deviance Table\n",
        *(f"Model {at}: {model.written_out}" for at, model in enumerate(plain, 1)),
    ]
    return _table(columns, None, heading, withheld)


def _terms_to_drop(model: Model, scope: Formula | Vector | None) -> list[int]:
    terms = [set(term) for term in model.terms.terms]
    if scope is None:  # A term that an interaction contains stays.
        return [at for at, term in enumerate(terms) if not any(term < other for other in terms)]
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
    fit = object_.fit
    test = choose(test, _TESTS, "test")
    chosen = _terms_to_drop(object_, scope)
    fits = [fit]
    for at in chosen:
        kept = [term for term in range(len(object_.terms.terms) + 1) if term != at + 1]
        fits.append(_with_terms(site, object_, kept))
    deviance = np.array([each.deviance for each in fits])
    lost = fit.rank - np.array([each.rank for each in fits], float)
    dispersion = scale or fit.dispersion
    if fit.family.distribution is GAUSSIAN and not scale:
        rise = fit.observations * np.log(deviance / deviance[0])
    else:
        rise = (deviance - deviance[0]) / dispersion
    df = np.r_[np.nan, lost[1:]]
    columns = {"Df": df, "Deviance": deviance}
    if not fit.family.quasi:
        columns["AIC"] = fit.aic + (k - 2) * fit.rank + rise - k * lost
    if test == "F":
        _warn_of_f(site, fit)
        mean_deviance = deviance[0] / np.float64(fit.residual_df)
        columns["F value"], columns["Pr(>F)"] = f_test(
            deviance - deviance[0], df, mean_deviance, fit.residual_df
        )
    elif test != "none":
        drop = np.r_[np.nan, np.maximum(rise[1:], 0)]
        columns["LRT" if dispersion == 1 else "scaled dev."] = drop
        columns["Pr(>Chi)"] = likelihood_ratio_p(drop, df)
    withheld = {row: _reason_to_withhold(fits[row], fit) for row in range(1, len(fits))}
    heading = [f"Single term deletions\n\nModel:\n{object_.written_out}"]
    if scale:
        heading.append(f"\nscale:  {format_number(scale)} \n")
    return _table(columns, ["<none>", *(object_.terms.labels[at] for at in chosen)], heading, withheld)


def _percentages(tails: Array) -> list[str]:
    """Both get the decimals that the smaller needs for three digits, and never an exponent."""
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
    if model.trouble:
        site.context.warn(model.trouble)
    elif np.isnan(limits[np.isfinite(fit.standard_errors[chosen])]).any():
        site.context.warn(
            _("A limit is NA because the model could not be refitted that far from the estimate.")
        )
    headers = _percentages(tails)
    if profile and len(chosen) == 1:
        return Vector(with_na(limits[0]), names=headers)
    return matrix(with_na(limits), [names[at] for at in chosen], headers)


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
