"""Simulated responses have the spread that the model was fitted with."""

import numpy as np
import pytest

from tutor.stats.bootstrap import refits
from tutor.stats.families import family
from tutor.stats.fit import Fit, Response

ROWS = 200
DRAWS = {
    "gaussian": lambda rng: rng.normal(20, 5, ROWS),
    "Gamma": lambda rng: rng.gamma(10, 2, ROWS),
    "quasipoisson": lambda rng: rng.negative_binomial(5, 0.25, ROWS) * 1.0,
    "quasibinomial": lambda rng: rng.binomial(30, rng.beta(4, 4, ROWS)) / 30,
}


@pytest.mark.parametrize("name", DRAWS)
def test_the_bootstrap_uses_the_fitted_dispersion(name):
    rng = np.random.default_rng(1)
    weights = np.full(ROWS, 30.0 if name == "quasibinomial" else 1.0)
    matrix = np.column_stack([np.ones(ROWS), rng.random(ROWS)])
    larger = Fit(matrix, Response(DRAWS[name](rng), weights), family(name))
    smaller = larger.with_columns([0])
    assert not 0.5 < smaller.dispersion < 2
    drops = np.concatenate([chunk.drop for chunk in refits(smaller, larger, 2000, rng)])
    # The drop in deviance is about the dispersion times a chi-squared variable of mean 1.
    assert drops.mean() == pytest.approx(smaller.dispersion, rel=0.12)
