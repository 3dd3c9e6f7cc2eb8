"""The console holds a fitted mixed model as this R object."""

from dataclasses import dataclass

import numpy as np

from tutor.r.models.glm import Model
from tutor.r.models.reports import Report, coefficient_lines, coefficient_table
from tutor.r.printing import grid, named_row
from tutor.r.runtime.scope import Formula
from tutor.r.syntax.tree import Call
from tutor.r.values.formatting import format_number, format_numbers
from tutor.r.values.objects import Names, RObject, Value, Vector
from tutor.stats.arrays import Array
from tutor.stats.fit import Fit
from tutor.stats.irls import with_offset
from tutor.stats.mixed import MixedFit


@dataclass(eq=False)
class MixedModel(RObject):
    mixed: MixedFit
    plain: Model
    """This is the same model without the random intercept."""
    formula: Formula
    group_name: str
    groups: Vector
    """This factor gives the group of each row that was used."""
    nodes: int
    """This is the number of quadrature nodes, which R calls nAGQ."""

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
        """Name the fixed effects. Aliased columns have none."""
        return [self.plain.matrix.names[column] for column in self.fit.design.kept]

    @property
    def group_of_row(self) -> Array:
        """Number each used row's group from 0."""
        return np.asarray(self.groups.data.astype(int) - 1)

    @property
    def parameters(self) -> int:
        """Count the fixed effects and the standard deviation."""
        return self.fit.rank + 1

    def part_names(self) -> Names:
        return ["fitted.values", "family"]

    def part(self, name: str) -> Value:
        if name == "family":
            return self.plain.part(name)
        fixed_part = self.fit.matrix[:, self.fit.design.kept] @ self.mixed.coefficients
        eta = with_offset(fixed_part, self.fit.response.offset)
        eta[self.fit.used] += self.mixed.intercepts[self.group_of_row]
        return self.plain.by_row(self.fit.family.link.inverse(eta))

    def _criteria_lines(self) -> list[str]:
        log_likelihood = self.mixed.log_likelihood
        rows = self.fit.observations
        aic = 2 * (self.parameters - log_likelihood)
        bic = np.log(rows) * self.parameters - 2 * log_likelihood
        texts = [f"{aic:.1f}", f"{bic:.1f}", f"{log_likelihood:.1f}", str(rows - self.parameters)]
        return named_row(["AIC", "BIC", "logLik", "df.resid"], texts)

    def _random_effect_lines(self) -> list[str]:
        sd = self.mixed.sd
        columns = [["(Intercept)"], [format_number(sd**2, 4)], [format_number(sd, 4)]]
        return grid([f" {self.group_name}"], ["Name", "Variance", "Std.Dev."], columns, "left", " Groups")

    def _heading(self) -> list[str]:
        if self.nodes == 1:
            method = "Laplace Approximation"
        else:
            method = f"Adaptive Gauss-Hermite Quadrature, nAGQ = {self.nodes}"
        return [
            "Generalized linear mixed model fit by maximum likelihood",
            f"  ({method})",
            f" Family: {self.fit.family.name}  ( {self.fit.family.link.name} )",
            f"Formula: {self.formula.show()}\n",
            *self._criteria_lines(),
            "\nRandom effects:",
            *self._random_effect_lines(),
            f"Number of obs: {self.fit.observations}, groups:  {self.group_name}, {len(self.groups.levels)}",
            "\nFixed effects:",
        ]

    def show(self) -> str:
        estimates = named_row(self.names, format_numbers(self.mixed.coefficients, 4), gap=2)
        return "\n".join(self._heading() + estimates)

    def summary(self) -> Report:
        if self.mixed.converged:
            errors = np.sqrt(self.mixed.covariance.diagonal())
        else:
            errors = np.full(len(self.names), np.nan)
        table = coefficient_table(self.mixed.coefficients, errors, self.names, None)
        text = "\n".join(self._heading() + coefficient_lines(table))
        return Report([table], ["coefficients"], text, self)
