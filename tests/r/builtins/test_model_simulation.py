"""The console's bootstrap gives known P-values and powers, and reports replicates that had trouble."""

import pytest
from support import PLANTS, Console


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
    separated = int(warning.split()[1].replace(",", ""))
    assert separated == pytest.approx(20000 * 16 / 256, rel=0.1)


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
    power = console.number("mean(lr_simulate(fit0, fit1, 8000, mean = fitted(fit1))$G > 3.841)")
    assert power == pytest.approx(0.57, abs=0.025)
    false_alarms = console.number("mean(lr_simulate(fit0, fit1, 8000, dispersion = 3)$G > 3.841)")
    assert false_alarms == pytest.approx(0.26, abs=0.025)


def test_set_seed_repeats_a_run():
    runs = [Console(PLANTS, seed=seed).numbers("set.seed(3); lr_bootstrap(fit0, fit1, 5)") for seed in (1, 2)]
    assert runs[0] == runs[1]
