"""The printed tables of models: summaries and analyses of deviance."""

import math
from dataclasses import dataclass, field
from typing import ClassVar

import numpy as np
from rich.text import Text

from tutor.r.models.glm import Model
from tutor.r.printing import grid
from tutor.r.syntax.deparse import deparse_call
from tutor.r.values.formatting import format_number, format_numbers, format_p_values, zap_small
from tutor.r.values.objects import DataFrame, RList, Value, Vector, integers, matrix, number, with_na
from tutor.r.values.rounding import round_to
from tutor.stats.inference import wald_p
from tutor.stats.links import Array
from tutor.text.wrapping import wrap

_STARS = ((0.001, "***"), (0.01, "** "), (0.05, "*  "), (0.1, ".  "))
_STAR_KEY = "Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1"


def _with_stars(
    labels: list[str], headers: list[str], columns: list[list[str]], p_values: Array
) -> list[str]:
    if not (p_values < 0.1).any():
        return grid(labels, headers, columns)
    stars = [next((mark for limit, mark in _STARS if p <= limit), "") for p in p_values]
    width = max(len(each.strip()) for each in stars)
    return [
        *grid(labels, [*headers, ""], [*columns, [each[:width].ljust(width) for each in stars]]),
        "---",
        _STAR_KEY,
    ]


def note_lines(note: str) -> list[str]:
    return ["", *(line.plain for line in wrap(Text(note), 76))] if note else []


def coefficient_table(estimates: Array, errors: Array, names: list[str], df: int | None) -> Vector:
    letter = "z" if df is None else "t"
    statistics = estimates / errors
    columns = with_na(np.column_stack([estimates, errors, statistics, wald_p(statistics, df)]))
    return matrix(columns, names, ["Estimate", "Std. Error", f"{letter} value", f"Pr(>|{letter}|)"])


def coefficient_lines(table: Vector) -> list[str]:
    values, (names, headers) = table.grid, table.dimnames
    assert names is not None and headers is not None
    pair = values[:, :2].ravel("F")
    sizes = np.abs(pair[np.isfinite(pair) & (pair != 0)])
    decimals = max(1, 3 - math.floor(math.log10(sizes.min()))) if len(sizes) else 3
    texts = format_numbers(round_to(pair, decimals), 4)
    p_texts = [text or "NA" for text in format_p_values(values[:, 3], 3)]
    columns = [
        texts[: len(names)],
        texts[len(names) :],
        format_numbers(round_to(values[:, 2], 3), 4),
        p_texts,
    ]
    return _with_stars(names, headers, columns, values[:, 3])


@dataclass(eq=False)
class Report(RList):
    """A list that prints as prepared text."""

    text: str = ""
    subject: Value = None

    @property
    def classes(self) -> list[str]:
        return ["summary"]

    def show(self) -> str:
        return self.text


def summarise_model(model: Model, dispersion: float | None = None) -> Report:
    fit, kept = model.fit, model.fit.design.kept
    df = fit.residual_df if fit.family.estimates_dispersion and dispersion is None else None
    scale = fit.dispersion if dispersion is None else dispersion
    errors = np.where(model.untestable, np.nan, np.sqrt(fit.unscaled_covariance.diagonal() * scale))
    table = coefficient_table(fit.coefficients, errors, model.matrix.names, df)
    aliased = len(errors) - fit.rank
    deviances = format_numbers([model.null_deviance, fit.deviance], 5)
    dfs = [str(model.null_df), str(fit.residual_df)]
    lines = [
        f"\nCall:\n{deparse_call(model.call)}\n",
        "Coefficients:" + f" ({aliased} not defined because of singularities)" * bool(aliased),
        *(coefficient_lines(table) if len(errors) else []),
        *note_lines(model.trouble),
        f"\n(Dispersion parameter for {fit.family.name} family taken to be {format_number(scale)})\n",
        *(
            f"{label} deviance: {deviance.rjust(max(map(len, deviances)))}  on "
            f"{count.rjust(len(dfs[0]))}  degrees of freedom"
            for label, deviance, count in zip(("    Null", "Residual"), deviances, dfs, strict=True)
        ),
        *model.missingness,
        f"AIC: {'NA' if np.isnan(fit.aic) else format_number(fit.aic, 5)}",
        f"\nNumber of Fisher Scoring iterations: {fit.iterations}\n",
    ]
    names = [model.matrix.names[column] for column in kept]
    unscaled = fit.unscaled_covariance[np.ix_(kept, kept)]
    shared = ("call", "family", "deviance", "aic", "df.residual", "null.deviance", "df.null", "iter")
    parts: dict[str, Value] = {name: model.part(name) for name in shared} | {
        "deviance.resid": model.by_row(fit.residuals("deviance")),
        "coefficients": matrix(table.grid[kept], names, table.dimnames[1]),
        "dispersion": number(scale),
        "df": integers([fit.rank, fit.residual_df, len(errors)]),
        "cov.unscaled": matrix(unscaled, names, names),
        "cov.scaled": matrix(unscaled * scale, names, names),
    }
    return Report(list(parts.values()), list(parts), "\n".join(lines), model)


@dataclass(eq=False)
class DevianceTable(DataFrame):
    heading: list[str] = field(default_factory=list)
    note: str = ""
    CLASSES: ClassVar[list[str]] = ["anova", "data.frame"]

    def show(self) -> str:
        columns, p_values = [], np.array([])
        for name, column in self.columns.items():
            values = column.data
            if name.startswith("Pr("):
                columns.append(format_p_values(p_values := values, 4))
                continue
            values = round_to(values, 4) if name in ("F", "F value", "Chisq") else zap_small(values, 5)
            columns.append(["" if text == "NA" else text for text in format_numbers(values, 5)])
        table = _with_stars(self.row_labels, list(self.columns), columns, p_values)
        return "\n".join([*self.heading, *table, *note_lines(self.note)])
