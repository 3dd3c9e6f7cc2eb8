"""One fitted model, and what follows from it. Each quantity is computed when first asked for."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tutor.stats.design import Design
from tutor.stats.families import Family
from tutor.stats.irls import TOLERANCE, Problem, irls
from tutor.stats.links import Array
from tutor.stats.separation import escaping_rows, undetermined


class NoValidFitError(ArithmeticError):
    """No coefficients were found that give every row a possible mean."""


@dataclass(frozen=True)
class Response:
    """`trials` are the totals of a two-column binomial response, which `weights` already include."""

    y: Array
    weights: Array
    offset: Array | None = None
    trials: Array | None = None


class Fit:
    def __init__(
        self,
        matrix: Array,
        response: Response,
        family: Family,
        *,
        start: Array | None = None,
        limit: int | None = None,
        tolerance: float = TOLERANCE,
    ) -> None:
        self.matrix, self.response, self.family = matrix, response, family
        # Rows of zero weight carry no information, so the fit never sees them.
        self.used: Array | slice = slice(None) if response.weights.all() else response.weights > 0
        y, weights = response.y[self.used], response.weights[self.used]
        offset = None if response.offset is None else response.offset[None, self.used]
        self.design = Design(matrix[self.used])
        self.problem = Problem(self.design, family, y[None], weights, offset)
        self._trials = weights if response.trials is None else response.trials[self.used]
        with np.errstate(all="ignore"):
            if start is not None:
                self._start = (self.design.matrix @ start)[None] + (0 if offset is None else offset)
            elif family.can_start_from(y):
                self._start = family.link.link(family.distribution.start(y, self._trials))[None]
            else:  # A part of a model that was given its start, as anova() fits.
                self._start = family.link.link(np.where(y > 0, y, np.abs(y).mean()))[None]
        self._batch = irls(self.problem, self._start, limit, tolerance)
        self.deviance = max(float(self._batch.deviance[0]), 0.0)
        if not np.isfinite(self.deviance):
            raise NoValidFitError
        self.iterations = int(self._batch.iterations[0])
        self.converged = bool(self._batch.converged[0])
        self.rank, self.observations = self.design.rank, len(y)
        self.residual_df = self.observations - self.rank

    def with_columns(self, columns: list[int]) -> "Fit":
        """The same rows and response, on some of the columns."""
        return Fit(self.matrix[:, columns], self.response, self.family)

    def _spread(self, kept_values: Array) -> Array:
        values = np.full(self.matrix.shape[1], np.nan)
        values[self.design.kept] = kept_values
        return values

    @cached_property
    def coefficients(self) -> Array:
        """NaN for aliased columns."""
        return self._spread(self.design.from_basis @ self._batch.coordinates[0])

    @cached_property
    def escaping(self) -> Array | None:
        """Under separation, which of the used rows have means that run to a limit."""
        return escaping_rows(self.problem, self._batch)

    def unbounded_at(self, matrix: Array) -> Array:
        """For each row, whether separation leaves its linear predictor without a finite estimate."""
        if self.escaping is None:
            return np.zeros(len(matrix), bool)
        return undetermined(self.design, self.escaping, matrix[:, self.design.kept])

    @cached_property
    def unbounded(self) -> Array:
        """The same, for each column's coefficient."""
        return self.unbounded_at(np.eye(self.matrix.shape[1]))

    def predictor(self, matrix: Array, offset: Array | None) -> Array:
        kept = self.design.kept
        return np.asarray(matrix[:, kept] @ self.coefficients[kept] + (0 if offset is None else offset))

    @cached_property
    def eta(self) -> Array:
        eta = self.predictor(self.matrix, self.response.offset)
        eta[self.used] = self.problem.predictor(self._batch.coordinates)[
            0
        ]  # More exact when X is ill-scaled.
        return eta

    @cached_property
    def mu(self) -> Array:
        return self.family.link.inverse(self.eta)

    @cached_property
    def working_weights(self) -> Array:
        """Those that the last iteration used, on which R bases its standard errors."""
        batch, weights = self._batch, np.zeros(len(self.matrix))
        eta = (
            self._start
            if self.iterations == 1
            else self.problem.predictor(batch.coordinates - batch.last_step)
        )
        unit, _ = self.family.weight_and_score(self.problem.y, eta, self.family.link.inverse(eta))
        weights[self.used] = unit[0] * self.problem.weights
        return weights

    def residuals(self, kind: str) -> Array:
        y, weights, distribution = self.response.y, self.response.weights, self.family.distribution
        raw: Array = y - self.mu
        if kind == "response":
            return raw
        if kind == "working":
            return np.asarray(raw / self.family.link.slope(self.eta, self.mu))
        if kind == "pearson":
            return np.asarray(raw * np.sqrt(weights / distribution.variance(self.mu)))
        if not self.residual_df:
            return np.zeros_like(raw)
        terms = np.where(weights > 0, 2 * weights * distribution.half_deviance(y, self.mu), 0)
        return np.asarray(np.sign(raw) * np.sqrt(np.maximum(terms, 0)))

    @cached_property
    def dispersion(self) -> float:
        if not self.family.estimates_dispersion:
            return 1.0
        if not self.residual_df:
            return np.nan
        return float(
            (self.working_weights * self.residuals("working") ** 2)[self.used].sum() / self.residual_df
        )

    @cached_property
    def covariance_root(self) -> Array:
        """Of the kept coefficients, at a dispersion of 1."""
        return self.design.covariance_root(self.working_weights[self.used])

    @cached_property
    def unscaled_covariance(self) -> Array:
        covariance = np.full((self.matrix.shape[1],) * 2, np.nan)
        covariance[np.ix_(self.design.kept, self.design.kept)] = self.covariance_root @ self.covariance_root.T
        return covariance

    @property
    def standard_errors(self) -> Array:
        return np.asarray(np.sqrt(self.unscaled_covariance.diagonal() * self.dispersion))

    def unscaled_variance_at(self, matrix: Array) -> Array:
        """Of the linear predictor at each row of `matrix`."""
        return np.asarray(np.square(matrix[:, self.design.kept] @ self.covariance_root).sum(axis=1))

    @property
    def parameters(self) -> int:
        return self.rank + self.family.distribution.has_scale

    @cached_property
    def log_likelihood(self) -> float:
        if self.family.quasi:
            return np.nan
        with np.errstate(all="ignore"):
            return self.family.distribution.log_likelihood(
                self.problem.y[0], self.mu[self.used], self.problem.weights, self._trials, self.deviance
            )

    @property
    def aic(self) -> float:
        return -2 * self.log_likelihood + 2 * self.parameters

    def null_deviance(self, intercept: bool) -> float:
        y, weights = self.problem.y[0], self.problem.weights
        if intercept and self.response.offset is not None:
            return self.with_columns([0]).deviance
        with np.errstate(all="ignore"):
            if intercept:
                mu = np.full_like(y, y @ weights / weights.sum())
            else:
                mu = self.family.link.inverse(self.problem.predictor(np.zeros((1, self.rank)))[0])
            return 2 * float(np.where(y == mu, 0, self.family.distribution.half_deviance(y, mu)) @ weights)
