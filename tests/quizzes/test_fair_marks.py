"""Nobody gains or loses a mark by a reset, another quiz, other data or their own variables."""

import shutil

import pytest
from handed_in_records import answer_rows, exported, learner_row
from learners import at, enter, one_question, quiz, resumed, shown, sit
from support import cli

from tutor.activities.learner import Learner
from tutor.lessons.catalogue import Course
from tutor.records.events import Attempt

LESSON_ON_THE_PLANTS = """
format: 1
id: first
number: 90
title: The first plants
data: {d: plants}
steps:
  - {id: size, kind: number, title: Size, question: Sum them., answer: "sum(d$x[1:9])", decimals: 2,
     explanation: So.}
"""


@pytest.fixture
def handed_in(learner, tmp_path):
    """Give a function that exports the learner's record as it then stands."""
    return lambda: exported(learner, tmp_path)


def marks_and_flags(course, path):
    return [(row["mark"], row["flag"]) for row in answer_rows(course, path)]


@pytest.mark.parametrize(("misses", "credit"), [(2, "1"), (3, "0")])
def test_an_answer_after_a_reset_counts_only_if_its_solution_has_not_shown(
    learner, course, handed_in, misses, credit
):
    navigator = at(learner, "chi-squared/p-value")
    for _miss in range(misses):
        navigator.enter("0.5")
    assert "✓ Right" in enter(navigator, ":reset", "y", "0.034")
    assert learner_row(course, handed_in())["right_in_the_end"] == credit


@pytest.mark.parametrize(("lessons", "count"), [(["bootstrap"], 1), (["bootstrap", "testing"], 8)])
def test_keys_seen_in_another_quiz_with_the_same_seed_earn_nothing(
    learner, course, handed_in, lessons, count
):
    peek = quiz(learner, lessons, seed=42, count=count)
    parts_seen = [part for part in peek.current.paper.parts if part.topic.lesson == "bootstrap"]
    sit(peek, lambda question: "")
    sit(quiz(learner, ["bootstrap"], seed=42))
    row = learner_row(course, handed_in())
    assert int(row["quiz-42 (bootstrap)"]) == int(row["quiz-42 (bootstrap) out of"]) - len(parts_seen)
    assert "earlier quiz" in row["flag"]


def test_work_on_original_data_is_marked_by_a_teacher_without_them(
    learner, course, originals, handed_in, home
):
    enter(at(learner, "chi-squared/p-value"), "0.966", "0.034")
    enter(at(learner, "regression/fit"), "glm(y ~ x, poisson, d)")
    enter(at(learner, "bootstrap/grow"), "a", "1500", "", "", "mean(g >= 4.5139)")
    shutil.rmtree(home / "originals")
    row = learner_row(course, handed_in())
    assert row["questions_tried"] == "3"
    assert row["right_first_try"] == "2"
    assert row["right_in_the_end"] == "3"


def test_an_answer_that_only_the_original_can_confirm_is_reported(
    learner, originals, handed_in, home, tmp_path
):
    (tmp_path / "first.yaml").write_text(LESSON_ON_THE_PLANTS)
    with_lesson = Learner(Course([tmp_path]), learner.log)
    enter(at(with_lesson, "first/size"), "sum(d$x[1:9])")
    key = learner.log.latest(Attempt, "first/size").key
    enter(at(with_lesson, "first/size"), ":reset", "y", f"{key:.2f}")
    record = handed_in()
    shutil.rmtree(home / "originals")

    done = cli("grades", "--lessons", tmp_path, record)
    assert "glm-tutor data add" in done.stderr
    assert "unmarked" in done.stdout
    questions_tried = done.stdout.splitlines()[1].split(",")[3]
    assert questions_tried == "1"


def test_a_quiz_answer_may_use_the_consoles_variables(learner, course, handed_in):
    navigator = one_question(learner, "bootstrap/own-bootstrap")
    enter(navigator, ":console", "b0 <- coef(fit0)", ":close", "exp(b0)")
    assert "Hand in" in shown(navigator)
    enter(navigator, "1", ":console", "b0 <- 99", ":close", ":steps")
    assert "scored 1 of 1" in enter(navigator, "h")
    assert marks_and_flags(course, handed_in()) == [("1", "")]


def test_an_answer_that_used_a_console_variable_is_marked_by_its_value(learner, course, handed_in):
    enter(at(learner, "chi-squared/p-value"), ":console", "left <- pchisq(4.5139, 1)", ":close", "1 - left")
    assert marks_and_flags(course, handed_in()) == [("1", "")]


def test_an_expression_on_a_variable_that_the_learner_changed_keeps_its_mark(learner, course, handed_in):
    navigator = at(learner, "chi-squared/p-value")
    assert "✓ Right" in enter(navigator, ":console", "pi <- 1 - pchisq(4.5139, 1)", ":close", "pi * 1")
    assert marks_and_flags(course, handed_in()) == [("1", "")]


@pytest.mark.parametrize(
    ("before", "answer"),
    [
        ("mine <- d", "glm(y ~ x, poisson, mine)"),
        ("m <- glm(y ~ x, poisson, d)", "m"),
        ("mine <- d; m <- glm(y ~ 1, poisson, mine)", "update(m, . ~ x)"),
        ("form <- y ~ x; fit <- function() glm(form, poisson, d)", "fit()"),
        ("d$size <- d$x", "glm(y ~ size, poisson, d)"),
        ("m <- d", "m <- glm(y ~ x, poisson, m)"),
    ],
)
def test_a_command_that_used_the_learners_variables_keeps_its_mark(
    learner, course, handed_in, before, answer
):
    enter(at(learner, "regression/fit"), ":console", f'{before}; diary <- "private"')
    assert "✓ Right" in enter(resumed(learner), answer)
    assert marks_and_flags(course, handed_in()) == [("1", "")]
    assert "private" not in handed_in().read_text(encoding="utf-8")


def test_a_wrong_command_is_marked_without_handing_in_its_variables(learner, course, handed_in):
    navigator = at(learner, "regression/fit")
    enter(navigator, ":console", 'mine <- transform(d, note = "private")', ":close")
    enter(navigator, "glm(y ~ 1, poisson, mine)")
    assert marks_and_flags(course, handed_in()) == [("0", "")]
    assert "private" not in handed_in().read_text(encoding="utf-8")
