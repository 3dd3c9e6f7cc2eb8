"""The Metropolis sampler draws from the density that it is given."""

import numpy as np
import pytest
from scipy import stats

from tutor.stats.metropolis import metropolis


def test_metropolis_finds_the_exact_beta_posterior():
    def log_density(p):
        return 9 * np.log(1 - p) if 0 < p < 1 else -np.inf

    chain = metropolis(log_density, 0.5, 100_000, 0.2, np.random.default_rng(1))
    settled = chain[500:]
    assert stats.kstest(settled, stats.beta(1, 10).cdf).statistic < 0.015
    assert settled.mean() == pytest.approx(1 / 11, abs=0.003)
