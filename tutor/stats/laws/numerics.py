"""The gamma and beta functions behind most laws, accurate for huge parameters and beyond underflow.

A probability `x` comes with its complement `y`, since the smaller of the two has the more digits.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from scipy import special

from tutor.stats.families import poisson_log_mass
from tutor.stats.links import Array

LARGE = 1e4
"""Beyond this size, differences of log-gamma functions lose too many digits."""
_FRACTION_TERMS = 60
"""Enough for a continued fraction to settle, four or more standard deviations from the mean."""


def lone_as_scalar(values: Array) -> Any:
    """Arithmetic on a scalar is many times as fast as on an array of one, and learners' loops make many."""
    return values[0] if len(values) == 1 else values


def everywhere(condition: Any) -> bool:
    return bool(condition if condition.size == 1 else condition.all())


def nowhere(condition: Any) -> bool:
    return not (condition if condition.size == 1 else condition.any())


def piecewise(chosen: Any, if_so: Callable[..., Any], if_not: Callable[..., Any], *arrays: Array) -> Array:
    """Like np.where, but each function sees only its own part of the arrays, which are of one length."""
    if nowhere(chosen):
        return np.asarray(if_not(*arrays))
    if everywhere(chosen):
        return np.asarray(if_so(*arrays))
    result = np.empty(len(chosen))
    result[chosen] = if_so(*(each[chosen] for each in arrays))
    result[~chosen] = if_not(*(each[~chosen] for each in arrays))
    return result


def log_complement(log_p: Array) -> Array:
    """log(1 - p), from log(p)."""
    return np.where(log_p > -np.log(2), np.log(-np.expm1(log_p)), np.log1p(-np.exp(log_p)))


def shares(odds: Array) -> tuple[Array, Array]:
    """The probability with these odds, and its complement."""
    rest = 1 / (1 + odds)
    return np.fmin(odds * rest, 1), rest  # fmin turns the NaN of infinite odds into 1.


def log_power(power: Array, x: Array, y: Array) -> Array:
    """log(x ^ power)."""
    small = x <= y
    if everywhere(small):
        return np.asarray(special.xlogy(power, x))
    from_complement = special.xlog1py(power, -y)
    return np.asarray(
        from_complement if nowhere(small) else np.where(small, special.xlogy(power, x), from_complement)
    )


def _saddle_point_poisson(count: Array, mean: Array) -> Array:
    """Stirling's series for the factorial, less half the deviance, which is a series too near the mean."""
    gap = (mean - count) / count
    series = np.polyval([(-1) ** power / power for power in range(10, 1, -1)], gap) * gap * gap
    ratio = mean / count
    log_ratio = np.where(ratio > 1e-300, np.log(ratio), np.log(mean) - np.log(count))
    half_deviance = count * np.where(np.abs(gap) < 0.01, series, gap - log_ratio)
    stirling = (1 / 12 - 1 / 360 / count / count) / count
    return np.asarray(-half_deviance - stirling - (np.log(2 * np.pi) + np.log(count)) / 2)


def log_poisson(count: Array, mean: Array) -> Array:
    """The count need not be whole."""
    return piecewise(count > LARGE, _saddle_point_poisson, poisson_log_mass, count, mean)


def _small_binomial(successes: Array, failures: Array, x: Array, y: Array) -> Array:
    ways = -np.log1p(successes + failures) - special.betaln(successes + 1, failures + 1)
    ways = np.where(successes * failures == 0, 0, ways)
    return np.asarray(ways + log_power(successes, x, y) + log_power(failures, y, x))


def _large_binomial(successes: Array, failures: Array, x: Array, y: Array) -> Array:
    """Two Poisson counts, given their total."""
    size = successes + failures
    masses = log_poisson(successes, size * x) + log_poisson(failures, size * y) - log_poisson(size, size)
    all_one_way = (successes == 0) | (failures == 0)
    return np.where(all_one_way, log_power(successes, x, y) + log_power(failures, y, x), masses)


def log_binomial(successes: Array, failures: Array, x: Array, y: Array) -> Array:
    """The counts need not be whole."""
    large = successes + failures > LARGE
    return piecewise(large, _large_binomial, _small_binomial, successes, failures, x, y)


def log_beta_kernel(a: Array, b: Array, x: Array, y: Array) -> Array:
    """log(x^a y^b / B(a, b))."""
    return np.asarray(log_binomial(a, b, x, y) + np.log(a) + np.log(b) - np.log(a + b))


def _continued_fraction(term: Callable[[int], tuple[Any, Any]]) -> Any:
    """n₁ / (d₁ + n₂ / (d₂ + …)), where `term` gives the numerator and denominator at each depth."""
    value = 0.0
    for depth in range(_FRACTION_TERMS, 0, -1):
        numerator, denominator = term(depth)
        value = numerator / (denominator + value)
    return value


def far_gamma_log_tail(shape: Array, x: Array, lower: bool) -> Array:
    """The log of a tail that lies far from the mean, by the continued fraction for that side."""

    def lower_term(depth: int) -> tuple[Any, Any]:
        return depth * (x / scale) / scale, (shape - x + depth) / scale

    def upper_term(depth: int) -> tuple[Any, Any]:
        return depth * ((shape - depth) / scale) / scale, (x - shape + 2 * depth + 1) / scale

    scale = np.maximum(np.abs(x - shape), 1)  # Dividing each term by this keeps it from overflowing.
    leading = shape - x if lower else x - shape + 1
    divisor = leading + scale * _continued_fraction(lower_term if lower else upper_term)
    return np.asarray(log_poisson(shape, x) + np.log(shape) - np.log(divisor))


def gamma_tail(shape: Array, x: Array, lower: bool) -> Array:
    def by_fraction(shape: Array, x: Array) -> Array:
        from_below = partial(far_gamma_log_tail, lower=True)
        from_above = partial(far_gamma_log_tail, lower=False)
        smaller = piecewise(x < shape, from_below, from_above, shape, x)
        return np.where((x < shape) == lower, np.exp(smaller), -np.expm1(smaller))

    direct = special.gammainc if lower else special.gammaincc
    large = shape > LARGE
    if nowhere(large):
        return np.asarray(direct(shape, x))
    # scipy cuts its series short where the shape is large and x is over 4.5 standard deviations out.
    far = large & (np.abs(x - shape) > 4 * np.sqrt(shape)) & np.isfinite(x)
    return piecewise(far, by_fraction, direct, shape, x)


def beta_tail(a: Array, b: Array, x: Array, y: Array, lower: bool) -> Array:
    if not lower:
        return beta_tail(b, a, y, x, lower=True)
    return piecewise(
        y < 1e-3,
        lambda a, b, x, y: special.betaincc(b, a, y),
        lambda a, b, x, y: special.betainc(a, b, x),
        a,
        b,
        x,
        y,
    )


def far_beta_log_tail(a: Array, b: Array, x: Array, y: Array, lower: bool) -> Array:
    """The log of a tail that lies far from the mean, by a continued fraction."""
    if not lower:
        return far_beta_log_tail(b, a, y, x, lower=True)
    distance = a * y - b * x + 1  # Written with y, this does not cancel when x is near 1.
    scale = np.maximum(np.abs(distance), 1)

    def term(depth: int) -> tuple[Any, Any]:
        middle = a + 2 * depth - 1
        inner = depth * ((b - depth) * x) / middle
        outer = (a + (depth - 1)) * ((a + b + (depth - 1)) * x / middle)
        rest = (a + depth) / (middle + 2) * (distance + depth * (1 + y))
        return (inner / scale) * (outer / scale), (depth + inner + rest) / scale

    divisor = a / (a + 1) * distance + scale * _continued_fraction(term)
    return np.asarray(log_beta_kernel(a, b, x, y) - np.log(divisor))
