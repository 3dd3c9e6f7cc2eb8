"""The bootstrap, its samplers, power and MCMC."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from support import PLANTS, Console

from tutor.stats.bootstrap import refits
from tutor.stats.families import BINOMIAL, POISSON, family
from tutor.stats.fit import Fit, Response
from tutor.stats.metropolis import metropolis
from tutor.stats.sampling import sampler


@settings(max_examples=25)
@given(
    st.integers(0, 10**6),
    st.sampled_from(
        [
            ("poisson", "log"),
            ("poisson", "sqrt"),
            *(("binomial", link) for link in BINOMIAL.links[:3]),
            ("Gamma", "log"),
        ]
    ),
)
def test_each_replicate_equals_two_single_fits(seed, kind):
    rng, chosen = np.random.default_rng(seed), family(*kind)
    n = int(rng.integers(8, 40))
    design, trials = np.c_[np.ones(n), rng.normal(size=(n, 2))], rng.integers(4, 20, n) * 1.0
    y, weights = (
        (rng.binomial(trials.astype(int), 0.4) / trials, trials)
        if kind[0] == "binomial"
        else (rng.poisson(9, n) + 1.0, np.ones(n))
    )
    large = Fit(design, Response(y, weights), chosen)
    (chunk,) = refits(large.with_columns([0, 1]), large, 12, rng)
    for drawn, drop in zip(chunk.problem.y, chunk.drop, strict=True):
        alone = Fit(design, Response(drawn, weights), chosen)
        assert drop == pytest.approx(alone.with_columns([0, 1]).deviance - alone.deviance, abs=1e-5)


@pytest.mark.parametrize("expected", [1, 10**6], ids=["direct", "table"])
@pytest.mark.parametrize(
    ("law", "mu", "size"),
    [(POISSON, 0.05, 1), (POISSON, 7.83, 1), (POISSON, 150, 1), (BINOMIAL, 0.03, 9), (BINOMIAL, 0.9, 60)],
)
def test_counts_follow_their_exact_distribution(law, mu, size, expected):
    means = np.array([mu / 2, mu, mu])
    counts = np.round(
        sampler(law, means, np.full(3, size * 1.0), 1.0, expected)(np.random.default_rng(7), 200_000) * size
    )
    for column, mean in zip(counts.T, means, strict=True):
        exact = stats.poisson(mean) if law is POISSON else stats.binom(size, mean)
        values = np.arange(column.max() + 1)
        assert (
            np.abs(np.cumsum(np.bincount(column.astype(int))) / len(column) - exact.cdf(values)).max()
            < 0.0045
        )
    assert abs(np.corrcoef(counts[:, 1], counts[:, 2])[0, 1]) < 0.01


def test_kubos_p_value_on_the_original_data(originals):
    console = Console(PLANTS + "G <- fit0$deviance - fit1$deviance")
    assert console.numbers("c(G, 1 - pchisq(G, 1))") == pytest.approx([4.5139, 0.0336], abs=5e-5)
    assert 0.031 < console.number("mean(lr_bootstrap(fit0, fit1, 100000) >= G)") < 0.036


def test_separated_replicates_are_kept_and_counted():
    console = Console(
        "x <- 1:8; y <- c(0, 1, 0, 0, 1, 0, 1, 1); a <- glm(y ~ 1, binomial); b <- glm(y ~ x, binomial)"
    )
    warning = console.run("g <- lr_bootstrap(a, b, 20000)")
    assert console.numbers("c(length(g), sum(is.na(g)))") == [20000, 0]
    # 16 of the 256 equally likely outcomes are divided by a threshold.
    assert int(warning.split()[1].replace(",", "")) == pytest.approx(20000 * 16 / 256, rel=0.1)


def test_failed_replicates_are_na_and_counted(monkeypatch):
    console = Console(PLANTS)
    monkeypatch.setattr("tutor.stats.irls.ITERATIONS", 2)
    monkeypatch.setattr("tutor.stats.irls._PATIENT_ITERATIONS", 1)
    warning = console.run("g <- lr_bootstrap(fit0, fit1, 200)")
    assert f"{console.number('sum(is.na(g))'):.0f} of 200 replicates could not be fitted" in warning


def test_the_models_must_be_nested_and_in_order():
    assert "smaller one" in Console(PLANTS).error("lr_bootstrap(fit1, fit0, 10)")


def test_power_and_overdispersion_match_the_syllabus():
    console = Console(PLANTS)
    assert console.number(
        "mean(lr_simulate(fit0, fit1, 8000, mean = fitted(fit1))$G > 3.841)"
    ) == pytest.approx(0.57, abs=0.025)
    assert console.number("mean(lr_simulate(fit0, fit1, 8000, dispersion = 3)$G > 3.841)") == pytest.approx(
        0.26, abs=0.025
    )


def test_set_seed_repeats_a_run():
    runs = [Console(PLANTS, seed=seed).numbers("set.seed(3); lr_bootstrap(fit0, fit1, 5)") for seed in (1, 2)]
    assert runs[0] == runs[1]


def test_metropolis_finds_the_exact_beta_posterior():
    chain = metropolis(
        lambda p: 9 * np.log(1 - p) if 0 < p < 1 else -np.inf, 0.5, 100_000, 0.2, np.random.default_rng(1)
    )
    assert stats.kstest(chain[500:], stats.beta(1, 10).cdf).statistic < 0.015
    assert chain[500:].mean() == pytest.approx(1 / 11, abs=0.003)


@pytest.mark.parametrize("link", BINOMIAL.links[:3])
def test_the_batch_counts_the_separations_that_single_fits_find(link):
    rng, chosen = np.random.default_rng(2), family("binomial", link)
    design, ones = (
        np.c_[np.ones(20), np.arange(20) % 2, np.arange(20) % 5 == 0, rng.normal(size=20)],
        np.ones(20),
    )
    large = Fit(design, Response((np.arange(20) % 3 == 0) * 1.0, ones), chosen)
    (chunk,) = refits(large.with_columns([0, 1, 2]), large, 200, rng)
    assert (
        20
        < chunk.separated
        == sum(Fit(design, Response(y, ones), chosen).unbounded.any() for y in chunk.problem.y)
    )
