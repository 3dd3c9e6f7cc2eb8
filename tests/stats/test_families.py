"""The parts of every listed distribution agree with one another. A new one is checked by being listed."""

import numpy as np
import pytest
from scipy import integrate

from tutor.stats.families import DISTRIBUTIONS, family
from tutor.stats.families.distribution import Distribution
from tutor.stats.families.pairing import Family

each_distribution = pytest.mark.parametrize("distribution", DISTRIBUTIONS, ids=lambda listed: listed.name)
NUDGE = 1e-6


def some_means(distribution):
    low, high = distribution.mean_range
    start = low if np.isfinite(low) else min(high - 1, 0)
    width = min(high - start, 1)
    return start + width * np.array([0.2, 0.45, 0.7])


def slope_of(function, x):
    return (function(x + NUDGE) - function(x - NUDGE)) / (2 * NUDGE)


@each_distribution
def test_the_deviance_follows_from_the_variance(distribution):
    means = some_means(distribution)
    y = means[-1]

    def score(mu):
        return (y - mu) / distribution.variance(np.array([mu]))[0]

    integrals = [integrate.quad(score, mu, y)[0] for mu in means]
    assert distribution.half_deviance(np.full(3, y), means) == pytest.approx(integrals, abs=1e-9)


@each_distribution
def test_each_link_has_its_inverse_and_slope(distribution):
    means = some_means(distribution)
    for link in distribution.links:
        eta = link.link(means)
        assert link.inverse(eta) == pytest.approx(means)
        assert link.slope(eta, means) == pytest.approx(slope_of(link.inverse, eta), rel=1e-5)


@each_distribution
def test_any_shortcut_for_a_canonical_link_is_exact(distribution):
    means = some_means(distribution)
    y = means[::-1]
    for link in distribution.links:
        eta = link.link(means)
        slope = link.slope(eta, means)
        variance = distribution.variance(means)
        weight, score = Family(distribution, link).weight_and_score(y, eta, means)
        assert weight == pytest.approx(slope**2 / variance)
        assert score == pytest.approx((y - means) * slope / variance)


@each_distribution
def test_draws_have_the_mean_and_the_variance(distribution):
    means = some_means(distribution)
    dispersion = 0.3 if distribution.has_dispersion else 1.0
    weights = np.array([1.0, 2.0, 5.0]) if distribution.has_dispersion else np.ones(3)
    draws = distribution.sampler(means, weights, dispersion, 200_000)(np.random.default_rng(1), 200_000)
    assert draws.mean(axis=0) == pytest.approx(means, rel=0.03)
    assert draws.var(axis=0) == pytest.approx(dispersion * distribution.variance(means) / weights, rel=0.03)


@pytest.mark.parametrize("name", ["poisson", "binomial"])
def test_the_slope_of_the_variance_is_its_derivative(name):
    distribution = family(name).distribution
    means = some_means(distribution)
    assert slope_of(distribution.variance, means) == pytest.approx(distribution.variance_slope(means))


@pytest.mark.parametrize("missing", sorted(Distribution.__abstractmethods__))
def test_a_class_that_lacks_a_member_fails_at_once(missing):
    complete = type(family("Gamma").distribution)
    members = {name: getattr(complete, name) for name in Distribution.__abstractmethods__ - {missing}}
    incomplete = type("Incomplete", (Distribution,), members)
    with pytest.raises(TypeError, match=missing):
        incomplete()


@pytest.mark.parametrize(("name", "link"), [("quasiGamma", None), ("tweedie", None), ("poisson", "logit")])
def test_an_unknown_family_or_link_is_not_guessed_at(name, link):
    with pytest.raises(KeyError):
        family(name, link)
