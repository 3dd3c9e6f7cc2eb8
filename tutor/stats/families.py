"""Response distributions. A binomial response is a proportion, with its trials as the weight."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy import special

from tutor.stats.links import LINKS, Array, Link

_TINY = 1e-300  # Makes 0·log 0 come out as 0 without a branch.


def poisson_log_mass(count: Array, mean: Array) -> Array:
    return np.asarray(special.xlogy(count, mean) - mean - special.gammaln(count + 1))


def log_choose(size: Array, count: Array) -> Array:
    return np.asarray(-np.log1p(size) - special.betaln(size - count + 1, count + 1))


def binomial_log_mass(count: Array, size: Array, p: Array) -> Array:
    return np.asarray(log_choose(size, count) + special.xlogy(count, p) + special.xlog1py(size - count, -p))


def gamma_log_density(y: Array, shape: Array | float, scale: Array | float) -> Array:
    return np.asarray(
        special.xlogy(shape - 1, y / scale) - y / scale - special.gammaln(shape) - np.log(scale)
    )


def _poisson_half_deviance(y: Array, mu: Array) -> Array:
    terms: Array = y / mu
    terms += _TINY
    np.log(terms, out=terms)
    terms *= y
    terms += mu
    terms -= y
    return terms


def _binomial_half_deviance(y: Array, mu: Array) -> Array:
    rest = 1 - y
    return np.asarray(y * np.log(y / mu + _TINY) + rest * np.log(rest / (1 - mu) + _TINY))


def _poisson_log_likelihood(y: Array, mu: Array, weights: Array, trials: Array, deviance: float) -> float:
    if np.abs(y - np.round(y)).max() > 1e-7:
        return -np.inf
    return float(weights @ poisson_log_mass(y, mu))


def _binomial_log_likelihood(y: Array, mu: Array, weights: Array, trials: Array, deviance: float) -> float:
    size = trials if (trials > 1).any() else weights
    return float((weights / size) @ binomial_log_mass(np.round(size * y), np.round(size), mu))


def _gaussian_log_likelihood(y: Array, mu: Array, weights: Array, trials: Array, deviance: float) -> float:
    return float(np.log(weights).sum() - len(y) * (np.log(2 * np.pi * deviance / len(y)) + 1)) / 2


def _gamma_log_likelihood(y: Array, mu: Array, weights: Array, trials: Array, deviance: float) -> float:
    dispersion = np.float64(deviance) / weights.sum()  # R's convention; standard errors use Pearson's.
    return float(weights @ gamma_log_density(y, 1 / dispersion, mu * dispersion))


@dataclass(frozen=True)
class Distribution:
    name: str
    links: tuple[str, ...]
    """The first is the default, and canonical."""
    variance: Callable[[Array], Array]
    half_deviance: Callable[[Array, Array], Array]
    log_likelihood: Callable[[Array, Array, Array, Array, float], float]
    start: Callable[[Array, Array], Array]
    limits: tuple[float, float]
    has_scale: bool = False


POISSON = Distribution(
    "poisson",
    ("log", "identity", "sqrt"),
    variance=lambda mu: mu,
    half_deviance=_poisson_half_deviance,
    log_likelihood=_poisson_log_likelihood,
    start=lambda y, trials: y + 0.1,
    limits=(0, np.inf),
)
BINOMIAL = Distribution(
    "binomial",
    ("logit", "probit", "cloglog", "log"),
    variance=lambda mu: mu * (1 - mu),
    half_deviance=_binomial_half_deviance,
    log_likelihood=_binomial_log_likelihood,
    start=lambda y, trials: (trials * y + 0.5) / (trials + 1),
    limits=(0, 1),
)
GAUSSIAN = Distribution(
    "gaussian",
    ("identity", "log", "inverse"),
    variance=np.ones_like,
    half_deviance=lambda y, mu: (y - mu) ** 2 / 2,
    log_likelihood=_gaussian_log_likelihood,
    start=lambda y, trials: y,
    limits=(-np.inf, np.inf),
    has_scale=True,
)
GAMMA = Distribution(
    "Gamma",
    ("inverse", "log", "identity"),
    variance=np.square,
    half_deviance=lambda y, mu: (y - mu) / mu - np.log(y / mu),
    log_likelihood=_gamma_log_likelihood,
    start=lambda y, trials: y,
    limits=(0, np.inf),
    has_scale=True,
)
DISTRIBUTIONS = {each.name: each for each in (POISSON, BINOMIAL, GAUSSIAN, GAMMA)}


@dataclass(frozen=True)
class Family:
    distribution: Distribution
    link: Link
    quasi: bool = False

    @property
    def name(self) -> str:
        return "quasi" * self.quasi + self.distribution.name

    @property
    def estimates_dispersion(self) -> bool:
        return self.quasi or self.distribution.has_scale

    def can_start_from(self, y: Array) -> bool:
        """Whether the link can be taken of the responses, which is how a fit usually starts."""
        if self.distribution is not GAUSSIAN:
            return True
        with np.errstate(all="ignore"):
            return bool(np.isfinite(self.link.link(y)).all())

    def weight_and_score(self, y: Array, eta: Array, mu: Array) -> tuple[Array, Array]:
        """Each row's Fisher information about η and its score, before prior weights."""
        slope = self.link.slope(eta, mu)
        if self.link.name == self.distribution.links[0] and self.distribution is not GAMMA:
            return slope, y - mu
        ratio = slope / self.distribution.variance(mu)
        return slope * ratio, (y - mu) * ratio


def family(name: str, link: str | None = None) -> Family:
    """The family that R calls `name`, such as `quasibinomial`."""
    distribution = DISTRIBUTIONS[name.removeprefix("quasi")]
    return Family(distribution, LINKS[link or distribution.links[0]], name.startswith("quasi"))
