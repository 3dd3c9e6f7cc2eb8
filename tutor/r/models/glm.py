"""The console holds a fitted GLM as this R object."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress

import numpy as np

from tutor.r.models.families import FamilyValue
from tutor.r.models.frame import ModelFrame
from tutor.r.models.matrix import Levels, ModelMatrix
from tutor.r.models.terms import Terms
from tutor.r.printing import named_row
from tutor.r.runtime.scope import Formula, Scope
from tutor.r.syntax.deparse import deparse, deparse_call
from tutor.r.syntax.tree import Call, Node, names_in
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
from tutor.stats.arrays import Array
from tutor.stats.fit import Fit
from tutor.stats.irls import TOLERANCE
from tutor.text.language import _, later

MOST_ITERATIONS = 1000
NOT_CONVERGED = later("The fit did not converge, so it gets no standard errors or P-values.")


@dataclass(eq=False)
class Code(RObject):
    """This is code held as a value, as fit$call is."""

    node: Node

    @property
    def classes(self) -> list[str]:
        return ["call"]

    def show(self) -> str:
        return deparse(self.node)


@dataclass(frozen=True)
class Iterations:
    """These settings say where the iterations start, and when they stop."""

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
    """This holds what the predictors use from outside the data, as it was at the time of the fit."""
    iterations: Iterations
    pieces: dict[Node, Value] = field(default_factory=dict)
    """Prediction remembers here what the pieces of the terms come to in the fit's rows."""

    @property
    def classes(self) -> list[str]:
        return ["glm", "lm"]

    @property
    def response_name(self) -> str:
        return self.frame.response_name

    @property
    def full_formula(self) -> Call:
        """Give the formula, with the columns that a dot stands for."""
        return self.terms.formula() if "." in names_in(self.formula.node) else self.formula.node

    @property
    def written_out(self) -> str:
        return deparse(self.full_formula)

    @cached_property
    def null_deviance(self) -> float:
        return self.fit.null_deviance(self.terms.intercept)

    @property
    def null_df(self) -> int:
        return self.fit.observations - 1 if self.terms.intercept else self.fit.observations

    @property
    def untestable(self) -> Array:
        """For each coefficient, tell whether separation or non-convergence rules out the usual inference."""
        return self.fit.unbounded | self.fit.unconverged

    @property
    def trouble(self) -> str:
        """Say why some inference is withheld. The text is empty if none is."""
        if self.fit.unbounded.any():
            names = ", ".join(compress(self.matrix.names, self.fit.unbounded))
            return _(
                "Because of separation, there is no finite estimate of: {names}. The model fits some "
                "rows perfectly, so these numbers only show where the iterations stopped, and they get "
                "no standard errors or P-values. Drop or merge the terms, or collect more data.",
                names=names,
            )
        if not self.fit.converged:
            return _(NOT_CONVERGED)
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
        """Give R's line about the rows left out for missing values, or no line if there are none."""
        count = self.frame.incomplete
        if not count:
            return []
        noun = "observation" if count == 1 else "observations"
        return [f"  ({count} {noun} deleted due to missingness)"]

    def show(self) -> str:
        lines = [f"\nCall:  {deparse_call(self.call, 7)}\n"]
        estimates = named_row(self.matrix.names, format_numbers(with_na(self.fit.coefficients), 4), gap=2)
        if estimates:
            lines += ["Coefficients:", *estimates]
        else:
            lines.append("No coefficients\n")
        lines += [
            f"\nDegrees of Freedom: {self.null_df} Total (i.e. Null);  {self.fit.residual_df} Residual",
            *self.missingness,
            f"Null Deviance:\t    {_four_digits(self.null_deviance)} ",
            f"Residual Deviance: {_four_digits(self.fit.deviance)} \tAIC: {_four_digits(self.fit.aic)}",
        ]
        return "\n".join(lines)


def _four_digits(value: float) -> str:
    return "NA" if np.isnan(value) else format_number(signif(value, 4))


def _frame_part(model: Model) -> Value:
    """Give the variables as a data frame, which cannot hold those that are matrices."""
    columns = {name: vector for name, vector in model.frame.variables.items() if not vector.dim}
    return DataFrame(columns, model.frame.row_labels)


def _offset_part(model: Model) -> Value:
    offset = model.fit.response.offset
    return None if offset is None else Vector(offset)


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
    "model": _frame_part,
    "call": lambda model: Code(model.call),
    "formula": lambda model: model.formula,
    "data": lambda model: model.data,
    "offset": _offset_part,
    "xlevels": lambda model: record({name: strings(levels) for name, levels in model.levels.items()}),
}
