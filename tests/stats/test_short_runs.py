"""A server fits a short bootstrap in small pieces, which must change none of its values."""

import pytest
from support import Console


@pytest.mark.parametrize("family", ["poisson", "gaussian"])
def test_small_pieces_give_the_same_run(family, monkeypatch):
    setup = f'd <- read.csv("data3a.csv"); fit1 <- glm(y ~ x, {family}, d); fit0 <- update(fit1, . ~ 1)'
    whole = Console(setup, 1).numbers("lr_bootstrap(fit0, fit1, 700)")
    monkeypatch.setattr("tutor.stats.bootstrap.SHORT_RUN_CELLS", 150_000)
    assert Console(setup, 1).numbers("lr_bootstrap(fit0, fit1, 700)") == pytest.approx(whole, abs=1e-9)
