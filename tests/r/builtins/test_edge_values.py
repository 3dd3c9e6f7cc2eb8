"""These tests compare distributions, mathematics and text at their edges with the values that R 4.5 gave.

recorded/edge_departures.json holds the calls in which we differ on purpose, with our values. In them R gives
a number for impossible parameters, gives NaN where there is a limit, or loses digits that 60-digit
arithmetic shows ours to keep.
"""

import json
import math
import random

import numpy as np
import pytest
from edge_values import CALLS, PRINTED, RECORD, grids
from support import Console

from tutor.r.runtime.registry import BUILTINS

RECORDED = json.loads(RECORD.read_text())
DEPARTURES = json.loads(RECORD.with_name("edge_departures.json").read_text())
GRIDS = grids()
FUNCTIONS = sorted({vectorised.partition("(")[0] for vectorised, _calls in GRIDS})


def agrees(call, ours, theirs):
    expected = float(DEPARTURES.get(call, theirs).replace("NA", "nan"))
    if math.isnan(expected):
        return math.isnan(ours)
    if call.startswith(("round", "signif")):
        # R's powers of ten beyond 10^22 are not exact, so its last bit differs there.
        tolerance = 0 if 1e-8 < abs(expected) < 1e22 else 2e-15
        return math.isclose(ours, expected, rel_tol=tolerance)
    is_log = "log = " in call or call.startswith("l")
    return math.isclose(ours, expected, rel_tol=1e-8, abs_tol=1e-11 if is_log else 1e-300)


@pytest.mark.parametrize("function", FUNCTIONS)
def test_values_are_those_of_r(function):
    console = Console()
    rng = random.Random(1)
    results = []
    for vectorised, calls in GRIDS:
        if not vectorised.startswith(f"{function}("):
            continue
        recorded = RECORDED[calls[0]].split()
        grid_results = list(zip(calls, console.numbers(vectorised), recorded, strict=True))
        results += grid_results
        # A single value takes a shorter path than a vector.
        for call, _ours, theirs in rng.sample(grid_results, 4):
            results.append((call, console.number(call), theirs))
    wrong = [result for result in results if not agrees(*result)]
    assert wrong == []


def test_every_distribution_has_a_grid():
    laws = [name[1:] for name in BUILTINS if name.startswith("q") and f"d{name[1:]}" in BUILTINS]
    assert {f"q{law}" for law in laws} == {name for name in FUNCTIONS if name.startswith("q")}


def test_awkward_calls_print_what_r_prints():
    console = Console(CALLS.read_text(encoding="utf-8"))
    printed = "".join(text for stream, text in console.outputs if stream == "out")
    assert printed == PRINTED.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("code", "draw"),
    [
        ("rnorm(4, 1:2, c(0, 3))", lambda rng: rng.normal([1, 2, 1, 2], [0, 3, 0, 3])),
        ("rlogis(4, 1, 2)", lambda rng: rng.logistic(1, 2, 4)),
        ("runif(4, c(0.1, 2), 2)", lambda rng: rng.uniform([0.1, 2, 0.1, 2], 2)),
        ("rexp(4, 0.3)", lambda rng: rng.gamma(1, 1 / 0.3, 4)),
        ("rchisq(4, 3)", lambda rng: rng.gamma(1.5, 2, 4)),
        ("rgamma(4, 0.3, 0.7)", lambda rng: rng.gamma(0.3, 1 / 0.7, 4)),
        ("rt(4, 3)", lambda rng: rng.standard_t(3, 4)),
        ("rf(4, 2, 5)", lambda rng: rng.f(2, 5, 4)),
        ("rbeta(4, 0.2, 3)", lambda rng: rng.beta(0.2, 3, 4)),
        ("rpois(4, c(0, 30))", lambda rng: rng.poisson([0, 30, 0, 30])),
        ("rbinom(4, c(0, 90), 0.3)", lambda rng: rng.binomial([0, 90, 0, 90], 0.3)),
        ("rnbinom(4, size = 2, mu = c(0, 6))", lambda rng: rng.negative_binomial(2, [1, 0.25, 1, 0.25])),
        ("sample(4, prob = 1:4)", lambda rng: rng.choice(4, 4, False, [0.1, 0.2, 0.3, 0.4]) + 1),
    ],
)
def test_seeded_draws_stay_those_that_stored_quizzes_were_made_with(code, draw):
    rng = np.random.default_rng(5)
    assert Console(seed=5).numbers(f"c({code}, runif(1))") == [*draw(rng), rng.random()]


@pytest.mark.parametrize(
    ("code", "mean", "sd"),
    [
        ("rt(N, Inf)", 0, 1),
        ("sample(1e6, N, prob = rep(c(3, 1), 5e5)) %% 2", 0.75, 0.1875**0.5),
        ("rf(N, 4, Inf)", 1, 0.5**0.5),
        ("rf(N, Inf, 20)", 10 / 9, 10 / 9 / 8**0.5),
        ("rbeta(N, 0, 0)", 0.5, 0.5),
        ("rnbinom(N, Inf, mu = 4)", 4, 2),
        ("rnbinom(N, 1e18, mu = 4)", 4, 2),
        ("rnbinom(N, 3, 0.25)", 9, 6),
        ("rpois(N, 1e20) - 1e20", 0, 1e10),
        ("rbinom(N, 1e20, 4e-20)", 4, 2),
        ("rbinom(N, 1e20, 0.5) - 5e19", 0, 5e9),
    ],
)
def test_draws_at_the_limits_have_the_right_moments(code, mean, sd):
    drawn = np.array(Console("N <- 20000").numbers(code))
    assert drawn.mean() == pytest.approx(mean, abs=0.03 * sd)
    assert drawn.std() == pytest.approx(sd, rel=0.04)


@pytest.mark.parametrize(
    ("code", "word"),
    [
        ("rpois(2, c(1, NA))", "outside its range"),
        ("rpois(1, Inf)", "outside its range"),
        ("rnorm(2, numeric(0))", "outside its range"),
        ("rnorm(1, 0, Inf)", "outside its range"),
        ("runif(1, 0, Inf)", "outside its range"),
        ("dgamma(1, 2, rate = 2, scale = 2)", "not both"),
        ("dnbinom(1, 2, prob = 0.5, mu = 2)", "not both"),
        ("sample(3, prob = 1:2)", "for each value"),
        ("sample(3, prob = c(1, 0, 0))", "Too few"),
        ("sample(numeric(0), 1, TRUE)", "no values"),
        ("pmax()", "needs"),
        ("format(1, nsmall = 21)", "nsmall"),
        ("optimize(sin, c(0, Inf))", "interval"),
        ("uniroot(sqrt, c(-1, 1))", "NA"),
        ("uniroot(sin, c(-1, 1), tol = 0)", "tol"),
    ],
)
def test_impossible_arguments_are_refused(code, word):
    assert word in Console().error(code)
