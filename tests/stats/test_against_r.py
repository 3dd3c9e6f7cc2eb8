"""Our numbers against R's: as recorded, and afresh on other seeds where R is installed."""

import json
import re
import zlib

import numpy as np
import pytest
import random_models as models
from support import ROOT, Console, needs


def as_array(values):
    return np.array([np.nan if each is None else each for each in values])


def compare_glm(seed, result):
    """Whether R gave a fit to compare with."""
    checksum, report, limits = result
    assert checksum == zlib.crc32(models.model_code(seed).encode()), (
        "record again: python tests/random_models.py"
    )
    if not report:
        return False
    console = Console(models.model_code(seed))
    if console.session.value("fit").trouble:  # We withhold what R prints, so R's errors must show it too.
        assert np.nanmax(as_array(report)[(len(report) + 6) // 2 :]) > 30
        return False
    ours, theirs = np.array(console.numbers(models.REPORT)), as_array(report)
    count = (len(theirs) - 6) // 2
    errors = theirs[-count:]
    if not np.isfinite(theirs[4]):  # With no intercept the null model can be impossible: R has NaN or Inf.
        assert not np.isfinite(ours[4])
        ours[4] = theirs[4]
    np.testing.assert_allclose(ours, theirs, rtol=1e-6, atol=1e-12, err_msg=f"seed {seed}")
    if limits:
        gaps = (np.array(console.numbers("confint(fit)")) - as_array(limits)) / np.tile(errors, 2)
        assert np.all(np.abs(gaps[np.isfinite(as_array(limits))]) < 0.01), f"seed {seed}"
    return True


def compare_mixed(seed, result):
    checksum, report = result
    assert checksum == zlib.crc32(models.mixed_code(seed).encode())
    console = Console(models.mixed_code(seed))
    ours = console.numbers(models.MIXED_REPORT)
    assert ours[:3] == pytest.approx(report[:3], abs=1e-3)
    if "nAGQ = 1)" in models.mixed_code(seed):
        assert ours[5] == pytest.approx(report[5], abs=1e-3)
    else:  # Under Laplace, lme4's numerical Hessian is too noisy to be a reference for standard errors.
        assert ours[3:5] == pytest.approx(report[3:5], rel=1e-3)


def test_random_models_agree_with_recorded_results():
    recorded = json.loads((models.RECORDED / "glm.json").read_text())
    assert sum(compare_glm(seed, result) for seed, result in enumerate(recorded)) > 0.9 * models.COUNT


def test_mixed_models_agree_with_recorded_results():
    for seed, result in enumerate(json.loads((models.RECORDED / "glmer.json").read_text())):
        compare_mixed(seed, result)


@needs("Rscript")
def test_other_random_models_agree_with_live_r():
    seeds = range(5000, 5180)
    assert sum(map(compare_glm, seeds, models.glm_results(seeds))) > 0.9 * len(seeds)


def test_the_mixed_likelihood_is_whole_for_any_number_of_nodes():
    console = Console(models.mixed_code(0))
    brute_force = console.number("""
        many <- update(fit, nAGQ = 25)
        u <- seq(-8, 8, by = 0.01)
        s <- sqrt(VarCorr(many)$group[1])
        one <- function(g) log(sum(0.01 * dnorm(u) * sapply(u, function(v)
            prod(dpois(g$y, exp(fixef(many)[1] + fixef(many)[2] * g$x + s * v))))))
        sum(sapply(split(d, d$group), one))""")
    assert console.number("logLik(many)") == pytest.approx(brute_force, abs=1e-6)


def tidy(text):
    """A long call may break in other places, and the headings of a data frame's summary sit otherwise."""
    text = re.sub(r"glm\(formula.*?\n\n", lambda call: " ".join(call[0].split()) + "\n\n", text, flags=re.S)
    text = re.sub(
        r"^.*\n(?= +(Min\.   :|u:))", lambda heading: " ".join(heading[0].split()) + "\n", text, flags=re.M
    )
    return [line.rstrip() for line in text.splitlines()]


@pytest.mark.parametrize("name", ["arguments", "basics", "comparisons", "models"])
def test_printed_output_is_that_of_r(name, monkeypatch):
    """The models and comparisons were recorded from R 4.5, whose anova() tests unasked."""
    monkeypatch.chdir(ROOT)
    console = Console((ROOT / f"tests/scripts/{name}.R").read_text(encoding="utf-8"), files=True)
    printed = "".join(text for stream, text in console.outputs if stream == "out")
    assert tidy(printed) == tidy((models.RECORDED / f"{name}.txt").read_text(encoding="utf-8"))
