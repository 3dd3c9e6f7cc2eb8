"""The tables of anova() and drop1() are computed here. A test is "Chisq", "LRT", "F" or "none"."""

import numpy as np

from tutor.r.models.comparing import likelihood_of, reason_among_mixed, reason_to_withhold
from tutor.r.models.glm import Model
from tutor.r.models.glmer import MixedModel
from tutor.r.models.reports import DevianceTable
from tutor.r.runtime.context import Context
from tutor.r.values.formatting import format_number
from tutor.r.values.objects import Vector, with_na
from tutor.stats.arrays import Array
from tutor.stats.families import POISSON
from tutor.stats.fit import Fit
from tutor.stats.inference import f_test, likelihood_ratio_p
from tutor.text.language import _

_Columns = dict[str, Array]
_Reasons = dict[int, str]
"""Each row has the reason why its P-value is left blank, or an empty text."""


def _table(
    columns: _Columns, labels: list[str] | None, heading: list[str], reasons: _Reasons
) -> DevianceTable:
    withheld = {row: reason for row, reason in reasons.items() if reason}
    note = ""
    vectors = {}
    for name, values in columns.items():
        values = values.astype(float)
        if name.startswith("Pr("):
            values[list(withheld)] = np.nan
            note = " ".join(dict.fromkeys(withheld.values()))
        vectors[name] = Vector(with_na(values))
    return DevianceTable(vectors, labels, heading, note)


def _after_blank(values: Array) -> Array:
    """Put NaN before the values, since a table's first row is compared with nothing."""
    return np.concatenate([[np.nan], values])


def _warn_if_f_is_unsuited(context: Context, fit: Fit) -> None:
    if fit.family.estimates_dispersion:
        return
    example = fit.family.distribution if fit.family.distribution.has_quasi_form else POISSON
    context.warn(
        _(
            "The F test suits families that estimate their dispersion, such as quasi{family}.",
            family=example.name,
        )
    )


def largest_fit(fits: list[Fit]) -> Fit:
    return min(fits, key=lambda fit: fit.residual_df)


def _steps(context: Context, fits: list[Fit], test: str, largest: Fit, dispersion: float) -> _Columns:
    """Give the columns that compare each fit with the one before."""
    df = np.array([fit.residual_df for fit in fits], float)
    deviance = np.array([fit.deviance for fit in fits])
    lost_df = _after_blank(df[:-1] - df[1:])
    drop = _after_blank(deviance[:-1] - deviance[1:])
    columns = {"Resid. Df": df, "Resid. Dev": deviance, "Df": lost_df, "Deviance": drop}
    if test == "F":
        _warn_if_f_is_unsuited(context, largest)
        dispersion_df = largest.residual_df if largest.family.estimates_dispersion else np.inf
        columns["F"], columns["Pr(>F)"] = f_test(drop, lost_df, dispersion, dispersion_df)
    elif test != "none":
        columns["Pr(>Chi)"] = likelihood_ratio_p(drop, lost_df, dispersion)
    return columns


def _reasons_for_steps(fits: list[Fit]) -> _Reasons:
    reasons = {}
    for row in range(1, len(fits)):
        smaller, larger = sorted([fits[row - 1], fits[row]], key=lambda fit: fit.rank)
        reasons[row] = reason_to_withhold(smaller, larger)
    return reasons


def _with_terms(context: Context, model: Model, terms: range | list[int]) -> Fit:
    """Refit the model with some of its terms. The intercept is term 0."""
    context.tick()
    return model.fit.with_columns(model.matrix.columns_of(terms))


def term_by_term(context: Context, model: Model, test: str, dispersion: float) -> DevianceTable:
    """Test each term of one model against the terms before it."""
    fit = model.fit
    fits = [_with_terms(context, model, range(last + 1)) for last in range(len(model.terms.terms))]
    fits.append(fit)
    columns = _steps(context, fits, test, fit, dispersion)
    leading = {"Df": columns.pop("Df"), "Deviance": np.maximum(columns.pop("Deviance"), 0)}
    heading = [
        f"Analysis of Deviance Table\n\nModel: {fit.family.name}, link: {fit.family.link.name}\n",
        f"Response: {model.response_name}\n\nTerms added sequentially (first to last)\n\n",
    ]
    return _table(leading | columns, ["NULL", *model.terms.labels], heading, _reasons_for_steps(fits))


def between_models(context: Context, models: list[Model], test: str, dispersion: float) -> DevianceTable:
    """Test each model against the one before it."""
    fits = [model.fit for model in models]
    columns = _steps(context, fits, test, largest_fit(fits), dispersion)
    heading = ["Analysis of Deviance Table\n"]
    for position, model in enumerate(models, 1):
        heading.append(f"Model {position}: {model.written_out}")
    return _table(columns, None, heading, _reasons_for_steps(fits))


def between_mixed_models(named_models: list[tuple[str, Model | MixedModel]]) -> DevianceTable:
    """Order the models by their numbers of parameters, and test each against the one before it."""
    ordered = sorted(named_models, key=lambda pair: likelihood_of(pair[1]).parameters)
    names = [name for name, _model in ordered]
    models = [model for _name, model in ordered]
    log_likelihood, parameters, rows = np.array([likelihood_of(model) for model in models]).T
    statistic = _after_blank(np.maximum(2 * np.diff(log_likelihood), 0))
    df = _after_blank(np.diff(parameters))
    columns = {
        "npar": parameters,
        "AIC": 2 * (parameters - log_likelihood),
        "BIC": np.log(rows) * parameters - 2 * log_likelihood,
        "logLik": log_likelihood,
        "deviance": -2 * log_likelihood,
        "Chisq": statistic,
        "Df": df,
        "Pr(>Chisq)": likelihood_ratio_p(statistic, df),
    }
    heading = ["Models:"]
    for name, model in ordered:
        heading.append(f"{name}: {model.formula.show()}")
    reasons = {row: reason_among_mixed(models[row - 1], models[row]) for row in range(1, len(models))}
    return _table(columns, names, heading, reasons)


def single_deletions(
    context: Context, model: Model, dropped: list[int], test: str, scale: float, penalty: float
) -> DevianceTable:
    """Test each of the `dropped` terms, which count from 0, by refitting without it.

    A `scale` above 0 is a known dispersion. `penalty` is what the AIC charges for each parameter.
    """
    full = model.fit
    fits = [full]
    for position in dropped:
        terms = list(range(len(model.terms.terms) + 1))
        terms.remove(position + 1)
        fits.append(_with_terms(context, model, terms))
    deviance = np.array([fit.deviance for fit in fits])
    lost_df = full.rank - np.array([fit.rank for fit in fits], float)
    if scale > 0:
        dispersion = scale
        statistic = (deviance - full.deviance) / dispersion
    else:
        dispersion = full.dispersion
        statistic = full.family.distribution.likelihood_ratio(
            deviance, full.deviance, full.observations, dispersion
        )

    df = _after_blank(lost_df[1:])
    columns = {"Df": df, "Deviance": deviance}
    if not full.family.quasi:
        columns["AIC"] = full.aic + (penalty - 2) * full.rank + statistic - penalty * lost_df
    if test == "F":
        _warn_if_f_is_unsuited(context, full)
        mean_deviance = full.deviance / np.float64(full.residual_df)  # numpy allows a division by 0.
        columns["F value"], columns["Pr(>F)"] = f_test(
            deviance - full.deviance, df, mean_deviance, full.residual_df
        )
    elif test != "none":
        shown_statistic = _after_blank(np.maximum(statistic[1:], 0))
        header = "LRT" if dispersion == 1 else "scaled dev."
        columns[header] = shown_statistic
        columns["Pr(>Chi)"] = likelihood_ratio_p(shown_statistic, df)

    reasons = {row: reason_to_withhold(fits[row], full) for row in range(1, len(fits))}
    heading = [f"Single term deletions\n\nModel:\n{model.written_out}"]
    if scale > 0:
        heading.append(f"\nscale:  {format_number(scale)} \n")
    labels = [model.terms.labels[position] for position in dropped]
    return _table(columns, ["<none>", *labels], heading, reasons)
