"""A fitted GLMM as an R object."""

from dataclasses import dataclass

import numpy as np

from tutor.r.models.glm import Model
from tutor.r.models.reports import Report, coefficient_lines, coefficient_table
from tutor.r.printing import grid, named_row
from tutor.r.runtime.scope import Formula
from tutor.r.syntax.tree import Call
from tutor.r.values.formatting import format_number, format_numbers
from tutor.r.values.objects import Names, RObject, Value, Vector
from tutor.stats.fit import Fit
from tutor.stats.mixed import MixedFit


@dataclass(eq=False)
class MixedModel(RObject):
    mixed: MixedFit
    plain: Model
    """The same model without the random intercept."""
    formula: Formula
    group_name: str
    groups: Vector
    nodes: int

    @property
    def classes(self) -> list[str]:
        return ["glmerMod"]

    @property
    def fit(self) -> Fit:
        return self.plain.fit

    @property
    def call(self) -> Call:
        return self.plain.call

    @property
    def names(self) -> list[str]:
        return [self.plain.matrix.names[column] for column in self.fit.design.kept]

    def part_names(self) -> Names:
        return ["fitted.values", "family"]

    def part(self, name: str) -> Value:
        if name == "family":
            return self.plain.part(name)
        eta = self.fit.matrix[:, self.fit.design.kept] @ self.mixed.coefficients
        eta += 0 if self.fit.response.offset is None else self.fit.response.offset
        eta[self.fit.used] += self.mixed.intercepts[self.groups.data.astype(int) - 1]
        return self.plain.by_row(self.fit.family.link.inverse(eta))

    def _heading(self) -> list[str]:
        method = (
            "Laplace Approximation"
            if self.nodes == 1
            else f"Adaptive Gauss-Hermite Quadrature, nAGQ = {self.nodes}"
        )
        likelihood, count, rows = self.mixed.log_likelihood, self.fit.rank + 1, self.fit.observations
        criteria = [2 * (count - likelihood), np.log(rows) * count - 2 * likelihood, likelihood]
        spread = [
            [text]
            for text in ("(Intercept)", format_number(self.mixed.sd**2, 4), format_number(self.mixed.sd, 4))
        ]
        return [
            f"Generalized linear mixed model fit by maximum likelihood\n  ({method})",
            f" Family: {self.fit.family.name}  ( {self.fit.family.link.name} )\nFormula: "
            f"{self.formula.show()}\n",
            *named_row(
                ["AIC", "BIC", "logLik", "df.resid"],
                [*(f"{each:.1f}" for each in criteria), str(rows - count)],
            ),
            "\nRandom effects:",
            *grid([f" {self.group_name}"], ["Name", "Variance", "Std.Dev."], spread, "left", " Groups"),
            f"Number of obs: {rows}, groups:  {self.group_name}, {len(self.groups.levels)}\n\nFixed effects:",
        ]

    def show(self) -> str:
        return "\n".join(
            self._heading() + named_row(self.names, format_numbers(self.mixed.coefficients, 4), gap=2)
        )

    def summary(self) -> Report:
        errors = (
            np.sqrt(self.mixed.covariance.diagonal())
            if self.mixed.converged
            else np.full(len(self.names), np.nan)
        )
        table = coefficient_table(self.mixed.coefficients, errors, self.names, None)
        return Report([table], ["coefficients"], "\n".join(self._heading() + coefficient_lines(table)), self)
