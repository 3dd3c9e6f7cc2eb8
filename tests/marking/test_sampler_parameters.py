"""A draw from a distribution that is close to the key's is wrong, unless only rounding parts them."""

import pytest
from marked_steps import labels, pose

from tutor.lessons.loader import load_lesson
from tutor.lessons.posed_steps import pose_question_step
from tutor.lessons.seeded_lesson import SeededLesson
from tutor.marking.marker import mark_step

FERTILISER = "glm(y ~ f, poisson, d)"
LESSON = """
format: 1
id: draws
number: 90
title: Draws
data: {{d: data3a.csv}}
setup: fit <- glm(y ~ x, poisson, d); by.f <- glm(y ~ f, poisson, d); line <- glm(y ~ f, gaussian, d)
steps:
  - {{id: draw, kind: console, question: Draw., answer: "{key}", explanation: Done.}}
"""


@pytest.mark.parametrize(
    "command",
    [
        f"rpois(100, fitted({FERTILISER}))",
        "rpois(100, sample(fitted(fit1)))",
        f"simulate({FERTILISER}, seed = 1)$sim_1",
        f"set.seed(3); rev(rpois(100, fitted({FERTILISER})))",
        "c(rpois(50, 7.81), rpois(50, 7.85))",
        "ifelse(d$f == 'C', rpois(100, 7.78), rpois(100, 7.88))",
        "head(rpois(200, 7.9), 100)",
        "rpois(100, rnorm(100, 7.83, 0.1))",
        f"table(rpois(100, fitted({FERTILISER})))",
    ],
)
def test_a_near_neighbour_of_the_null_model_is_wrong(course, command):
    assert mark_step(pose(course, "bootstrap/draw-counts"), command).outcome == "wrong"


def test_the_remark_points_to_the_parameters(course):
    verdict = mark_step(pose(course, "bootstrap/draw-counts"), "rpois(100, 7.88)")
    assert "other parameters" in verdict.remark


def test_a_mean_that_was_copied_from_the_page_is_right(course):
    commands = [
        "rpois(100, exp(2.058))",
        "rpois(100, exp(2.06))",
        "rpois(100, sample(fitted(fit0)))",
        "rpois(100, mean(fitted(fit1)))",
        "c(rpois(50, 7.83), rpois(50, 7.83))",
    ]
    assert labels(pose(course, "bootstrap/draw-counts"), commands) == dict.fromkeys(commands, "right")


@pytest.mark.parametrize(
    ("key", "command", "expected"),
    [
        ("rpois(100, fitted(by.f))", "rpois(100, mean(d$y))", "wrong"),
        ("rpois(100, fitted(by.f))", "rpois(100, rev(fitted(by.f)))", "wrong"),
        ("rpois(100, fitted(by.f))", "simulate(by.f)", "right"),
        (
            "rpois(100, fitted(fit))",
            "rpois(100, exp(signif(coef(fit)[1], 3) + signif(coef(fit)[2], 3) * d$x))",
            "right",
        ),
        ("simulate(line)", "rnorm(100, mean(d$y), sqrt(deviance(line) / 98))", "wrong"),
        ("simulate(line)", "rnorm(100, fitted(line), sqrt(deviance(line) / 98))", "right"),
        ("rbinom(200, 1, 1 / 3)", "rbinom(200, 1, 0.337)", "wrong"),
        ("rbinom(200, 1, 1 / 3)", "rbinom(200, 1, 0.33)", "right"),
        ("rnorm(200)", "rnorm(200, sd = 1.01)", "wrong"),
        # Each of these draws with other parameters, and yet has the key's distribution.
        ("rbinom(200, 1, 0.5)", "rbinom(200, 1, runif(200))", "right"),
        ("rnorm(200, 0, 5)", "rnorm(200, rnorm(200, 0, 3), 4)", "right"),
        ("rnorm(200, 2, 5)", "2 + 5 * rnorm(200)", "right"),
        ("rexp(1, 2)", "min(rexp(2))", "right"),
        ("rpois(200, rgamma(200, 4))", "rpois(200, rchisq(200, 8) / 2)", "right"),
    ],
)
def test_a_teachers_task(tmp_path, key, command, expected):
    path = tmp_path / "draws.yaml"
    path.write_text(LESSON.format(key=key))
    posed = pose_question_step(SeededLesson(load_lesson(path), 0), "draw")
    assert mark_step(posed, command).outcome == expected
