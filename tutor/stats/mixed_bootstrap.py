"""The parametric bootstrap of a random intercept makes many Laplace fits at once, by Fisher scoring.

The fits work on the variance, not its root, so that they can stop at the boundary where it is 0.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from tutor.stats.arrays import Array
from tutor.stats.fit import Fit
from tutor.stats.irls import Problem, irls

_CHUNK_CELLS = 200_000
_ITERATIONS = 200
_TOLERANCE = 1e-7
_STARTING_VARIANCE = 0.25


@dataclass
class _Point:
    """A point holds the Laplace approximation at one set of parameters for each response."""

    parameters: Array
    """These are the coordinates of the fixed effects, and then the variance."""
    scaled_modes: Array
    """Each group's mode is divided by the variance. The ratio stays finite as the variance vanishes."""
    deviance: Array
    step: Array
    """This is the change of parameters that Fisher scoring proposes from here."""

    def take(self, other: "_Point", rows: Array, chosen: Array) -> None:
        """Replace `rows` of this point with the `chosen` rows of the other."""
        self.parameters[rows] = other.parameters[chosen]
        self.scaled_modes[rows] = other.scaled_modes[chosen]
        self.deviance[rows] = other.deviance[chosen]
        self.step[rows] = other.step[chosen]


class _Laplace:
    """This approximation needs a canonical link, under which the weights are the variance function."""

    def __init__(self, group: Array) -> None:
        self.group = group
        self.order = np.argsort(group, kind="stable")
        self.starts = np.flatnonzero(np.diff(group[self.order], prepend=-1))

    def _by_group(self, values: Array) -> Array:
        if len(self.starts) == len(self.group):
            return values[..., self.order]
        return np.add.reduceat(values[..., self.order], self.starts, axis=-1)

    def _modes(self, problem: Problem, fixed: Array, variance: Array, start: Array) -> tuple[Array, Array]:
        """Find the scaled modes, and the means at them."""
        family = problem.family
        modes = start.copy()
        for _ in range(_ITERATIONS):
            mu = family.link.inverse(fixed + variance * modes[:, self.group])
            information = self._by_group(problem.weights * family.distribution.variance(mu))
            score = self._by_group(problem.weights * (problem.y - mu))
            step = (score - modes) / (1 + variance * information)
            change = np.abs(step * variance)
            modes += step / np.maximum(1, change)  # This moves η by one unit at most.
            if not (change > 1e-8).any():
                break
        return modes, mu

    def evaluate(self, problem: Problem, parameters: Array, start: Array) -> _Point:
        """Give the deviance and the next step at `parameters`, seeking the modes from `start`."""
        distribution = problem.family.distribution
        basis = problem.design.basis
        variance = parameters[:, -1:]
        modes, mu = self._modes(problem, problem.predictor(parameters[:, :-1]), variance, start)
        weight = problem.weights * distribution.variance(mu)
        weight_slope = weight * distribution.variance_slope(mu)
        information = self._by_group(weight)
        curvature = 1 + variance * information
        shrinkage = variance / curvature
        deviance = 2 * distribution.half_deviance(problem.y, mu) @ problem.weights
        deviance += (variance * modes**2 + np.log(curvature)).sum(axis=1)

        # The curvature moves with the modes, which adds the terms in `drift` to both scores.
        drift = shrinkage * self._by_group(weight_slope)
        bend = shrinkage[:, self.group] * (weight_slope - drift[:, self.group] * weight)
        score = (problem.weights * (problem.y - mu) - bend / 2) @ basis.T
        weighted = weight[:, None, :] * basis
        totals = self._by_group(weighted)
        fisher = weighted @ basis.T - (totals * shrinkage[:, None, :]) @ totals.transpose(0, 2, 1)
        fisher += 1e-10 * np.eye(len(basis))  # Separation leaves some directions with no information.
        fixed_step = np.linalg.solve(fisher, score[:, :, None])[:, :, 0]
        variance_score = (modes**2 - (information + drift * modes) / curvature).sum(axis=1)
        variance_step = variance_score / ((information / curvature) ** 2).sum(axis=1)
        step = np.c_[fixed_step, np.maximum(variance_step, -variance[:, 0])]
        return _Point(parameters, modes, deviance, step)

    def least_deviance(self, problem: Problem, coordinates: Array, tick: Callable[[], None]) -> Array:
        """Give the least deviance of each response, or NaN where the search does not settle."""
        count = len(coordinates)
        start = np.c_[coordinates, np.full(count, _STARTING_VARIANCE)]
        best = self.evaluate(problem, start, np.zeros((count, len(self.starts))))
        step_lengths = np.ones(count)
        moving = np.arange(count)
        for _ in range(_ITERATIONS):
            tick()
            parameters = best.parameters[moving] + step_lengths[moving, None] * best.step[moving]
            trial = self.evaluate(problem.select(moving), parameters, best.scaled_modes[moving])
            gain = best.deviance[moving] - trial.deviance
            better = gain > 0
            best.take(trial, moving[better], better)
            step_lengths[moving] = np.where(
                better, np.minimum(2 * step_lengths[moving], 1), step_lengths[moving] / 4
            )
            settled = np.abs(gain) < _TOLERANCE
            moving = moving[~settled]
            if not len(moving):
                break
        best.deviance[moving] = np.nan
        return best.deviance


def intercept_gains(fit: Fit, group: Array, y: Array, tick: Callable[[], None] = lambda: None) -> Array:
    """Give G for adding a random intercept to the model of `fit`, for each row of responses in `y`."""
    problem = replace(fit.problem, y=y)
    plain = irls(problem, fit.eta[fit.used][None])
    with np.errstate(all="ignore"):
        gain = plain.deviance - _Laplace(group).least_deviance(problem, plain.coordinates, tick)
    return np.where(gain < 10 * _TOLERANCE, 0, gain)


def null_gains(
    fit: Fit, group: Array, count: int, rng: np.random.Generator, tick: Callable[[], None]
) -> Iterator[Array]:
    """Give G in chunks, for `count` responses drawn from `fit`, in which the groups do not differ."""
    draw = fit.family.sampler(fit.mu[fit.used], fit.problem.weights, 1.0, count)
    chunk_size = max(1, _CHUNK_CELLS // (len(group) * (fit.rank + 1)))
    for done in range(0, count, chunk_size):
        yield intercept_gains(fit, group, draw(rng, min(chunk_size, count - done)), tick)
