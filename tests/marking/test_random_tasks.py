"""A random command is marked by the distribution that it draws from."""

import numpy as np
import pytest
from learners import at
from marked_steps import label, labels, last_verdict, pose, prepare

from tutor.lessons.loader import load_lesson
from tutor.lessons.posed_steps import pose_question_step
from tutor.lessons.seeded_lesson import SeededLesson
from tutor.marking.commands.same_distribution import difference
from tutor.marking.marker import mark_step
from tutor.records.events import CommandRun

DRAW = "rpois(100, mean(d$y))"
DRAW_COUNTS = {
    "right": [
        DRAW,
        "rpois(100, 7.83)",
        "rpois(100, 7.8)",
        "rpois(nrow(d), fitted(fit0))",
        "simulate(fit0)",
        "simulate(fit0, seed = 1)$sim_1",
        f"set.seed(1); {DRAW}",
        f"rev({DRAW})",
        f"cat({DRAW})",
        f"d$y <- {DRAW}",
        "qpois(runif(100), mean(d$y))",
        "rpois(100, 3) + rpois(100, mean(d$y) - 3)",
    ],
    "imprecise": [
        "simulate(fit0, 2)",
        f"cbind(d, sim = {DRAW})",
        f"y <- {DRAW}; mean(y)",
        f"table({DRAW})",
        f"cbind({DRAW}, rpois(100, fitted(fit1)))",
    ],
    "wrong boot-alt": ["rpois(100, fitted(fit1))", "set.seed(2); simulate(fit1)"],
    "wrong resample-counts": ["sample(d$y, replace = TRUE)", "d$y[ceiling(runif(100, 0, 100))]"],
    "wrong shuffle-counts": ["sample(d$y)"],
    "wrong no-exp": ["rpois(100, 2.058)"],
    "wrong one-count": ["rpois(1, 7.83)", "rpois(99, 7.83)", "rpois(1e6, 7.83)"],
    "wrong": [
        "d$y",
        "rep(c(4, 6, 8, 10, 11), 20)",
        "qpois((1:100 - 0.5) / 100, 7.83)",
        "rpois(100, d$y)",
        "rpois(100, 7.5)",
        f"sort({DRAW})",
        "rep(rpois(50, 7.83), 2)",
        "rpois(100, rnorm(1, 7.83, 0.5))",
        "round(rnorm(100, 7.83, sqrt(7.83)))",
        "rbinom(100, 30, 0.261)",
    ],
}
TEACHERS_LESSON = """
format: 1
id: coins
number: 90
title: Coins
steps:
  - id: toss
    kind: console
    question: Toss a coin 20 times.
    answer: sample(c("H", "T"), 20, replace = TRUE)
    test: length(value) == 20 && sum(value == "H") %in% 8:12
    wrong:
      - {id: once, value: 'sample(c("H", "T"), 1)', test: length(value) == 1, feedback: That is one toss.}
    explanation: Done.
  - id: heads
    kind: console
    question: Draw the number of heads in 20 tosses.
    answer: rbinom(1, 20, 0.5)
    test: value %in% 0:20
    explanation: Done.
"""


@pytest.mark.parametrize("expected", DRAW_COUNTS)
def test_counts_from_the_null_model(course, expected):
    posed = pose(course, "bootstrap/draw-counts")
    commands = DRAW_COUNTS[expected]
    assert labels(posed, commands) == dict.fromkeys(commands, expected)


@pytest.mark.parametrize(
    ("step_id", "command", "expected"),
    [
        ("toss", 'ifelse(runif(20) < 0.5, "H", "T")', "right"),
        ("toss", 'ifelse(runif(20) < 0.6, "H", "T")', "wrong"),
        ("toss", 'sample(rep(c("H", "T"), 10))', "wrong"),
        ("toss", '"H"', "wrong once"),
        ("heads", "sum(runif(20) < 0.5)", "right"),
        ("heads", "sample(0:20, 1)", "wrong"),
        ("heads", "10", "wrong"),
    ],
)
def test_a_teachers_random_task(tmp_path, step_id, command, expected):
    path = tmp_path / "coins.yaml"
    path.write_text(TEACHERS_LESSON)
    posed = pose_question_step(SeededLesson(load_lesson(path), 0), step_id)
    assert label(mark_step(posed, command)) == expected


def test_equal_distributions_are_never_told_apart():
    rng = np.random.default_rng(1)
    for _ in range(40):
        means = rng.uniform(0.01, 20, rng.integers(1, 40))
        draws = rng.poisson(means * rng.gamma(5, 0.2, (256, 1))).astype(float)
        assert difference(list(draws[:128]), list(draws[128:])) is None


@pytest.fixture
def navigator(learner):
    return at(learner, "bootstrap/draw-counts")


@pytest.mark.parametrize("name", ["mine", "d$mine"])
def test_a_stored_draw_costs_no_attempt(navigator, name):
    prepare(navigator, f"{name} <- {DRAW}")
    assert "Type the command" in last_verdict(navigator, name).remark
    assert navigator.current.work.tries.misses == 0


def test_rerunning_leaves_the_variables_and_the_log_alone(navigator, learner):
    prepare(
        navigator, "calls <- 0; m <- mean(d$y); draw <- function() {calls <<- calls + 1; rev(rpois(100, m))}"
    )
    logged = learner.log.count(CommandRun, "bootstrap")
    assert last_verdict(navigator, "y <- draw(); m <- m + 1; y").outcome == "right"
    session = navigator.current.console().session
    assert session.value("c(calls, m - mean(d$y))").data.tolist() == pytest.approx([1, 1])
    assert learner.log.count(CommandRun, "bootstrap") == logged + 3
    assert "set.seed" not in session.scope.variables


def test_rerunning_reaches_no_file(navigator, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.csv").write_text("m\n7.83\n")
    verdict = last_verdict(navigator, 'rpois(100, read.csv("mine.csv")$m)')
    assert "with no files" in verdict.remark
    assert navigator.current.work.tries.misses == 0
