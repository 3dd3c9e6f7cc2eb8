"""Marks that nobody gains or loses by a reset, another quiz, other data or their own variables."""

import shutil

import pytest
from support import cli, enter, shown, sit
from test_grades import graded
from test_quiz import one_question, quiz
from test_walk import at, resumed

from tutor.activities.activity import Learner
from tutor.activities.home import open_lesson
from tutor.activities.navigator import Guide
from tutor.lessons.catalogue import Course
from tutor.r.tables.datasets import install_original
from tutor.records.files import export_record
from tutor.records.log import Log


@pytest.fixture
def handed_in(learner, tmp_path):
    """Exports the learner's record as it stands, and gives its path."""

    def export():
        path = tmp_path / "record.json"
        path.write_text(export_record(learner.log, "02710001"), encoding="utf-8")
        return path

    return export


def summary(course, path):
    (row,), _complaints = graded(course, path, by_answer=False)
    return row


def marks(course, path):
    return [(row["mark"], row["flag"]) for row in graded(course, path)[0]]


@pytest.mark.parametrize(("misses", "credit"), [(2, "1"), (3, "0")])
def test_an_answer_after_a_reset_counts_only_if_its_solution_has_not_shown(
    learner, course, handed_in, misses, credit
):
    guide = at(learner, "chi-squared/p-value")
    assert "✓ Right" in enter(guide, *["0.5"] * misses, ":reset", "y", "0.034")
    assert summary(course, handed_in())["right_in_the_end"] == credit


@pytest.mark.parametrize(("lessons", "count"), [(["bootstrap"], 1), (["bootstrap", "testing"], 8)])
def test_keys_seen_in_another_quiz_with_the_same_seed_earn_nothing(
    learner, course, handed_in, lessons, count
):
    peek = quiz(learner, lessons, 42, count)
    seen = [item.topic for item, _part in peek.current.paper.parts if item.lesson == "bootstrap"]
    sit(peek, lambda posed: "")
    sit(quiz(learner, ["bootstrap"], 42))
    row = summary(course, handed_in())
    assert int(row["quiz-42 (bootstrap)"]) == int(row["quiz-42 (bootstrap) out of"]) - len(seen)
    assert "earlier quiz" in row["flag"]


def test_a_student_number_stays_as_it_is(course, handed_in):
    assert summary(course, handed_in())["learner"] == "02710001"


def test_wildcards_are_expanded_where_the_shell_does_not(handed_in, tmp_path):
    handed_in()
    assert "02710001" in cli("grades", tmp_path / "*.json").stdout


def test_work_on_original_data_is_marked_by_a_teacher_without_them(
    learner, course, originals, handed_in, home
):
    enter(at(learner, "chi-squared/p-value"), "0.966", "0.034")
    enter(at(learner, "regression/fit"), "glm(y ~ x, poisson, d)")
    enter(at(learner, "bootstrap/grow"), "a", "1500", "", "", "mean(g >= 4.5139)")
    shutil.rmtree(home / "originals")
    row = summary(course, handed_in())
    assert (row["questions_tried"], row["right_first_try"], row["right_in_the_end"]) == ("3", "2", "3")


def test_an_answer_that_only_the_original_can_confirm_is_reported(learner, originals, home, tmp_path):
    (tmp_path / "first.yaml").write_text(
        """
format: 1
id: first
number: 90
title: The first plants
data: {d: plants}
steps:
  - {id: size, kind: number, title: Size, question: Sum them., answer: "sum(d$x[1:9])", decimals: 2,
     explanation: So.}
"""
    )
    own = Learner(Course([tmp_path]), learner.log)
    enter(at(own, "first/size"), "sum(d$x[1:9])")
    enter(
        at(own, "first/size"), ":reset", "y", f"{learner.log.latest('attempt', 'first/size').body['key']:.2f}"
    )
    (tmp_path / "record.json").write_text(export_record(learner.log, "Student"))
    shutil.rmtree(home / "originals")
    done = cli("grades", "--lessons", tmp_path, tmp_path / "record.json")
    assert "glm-tutor data add" in done.stderr
    assert "unmarked" in done.stdout
    assert done.stdout.splitlines()[1].split(",")[3] == "1"


def test_the_header_says_simulated_for_as_long_as_the_lesson_uses_the_stand_in(learner, originals, home):
    original = (home / "originals/plants.txt").read_bytes()
    shutil.rmtree(home / "originals")
    guide = at(learner, "chi-squared/p-value")
    install_original(original)
    assert "simulated data" in shown(guide)


def test_a_quiz_answer_may_use_the_consoles_variables(learner, course, handed_in):
    guide = one_question(learner, "bootstrap/own-bootstrap")
    enter(guide, ":console", "b0 <- coef(fit0)", ":close", "exp(b0)")
    assert "Hand in" in shown(guide)
    enter(guide, "1", ":console", "b0 <- 99", ":close", ":steps")
    assert "scored 1 of 1" in enter(guide, "h")
    assert marks(course, handed_in()) == [("1", "")]


def test_a_quiz_answer_may_be_typed_before_its_variable_is_made(learner):
    guide = one_question(learner, "bootstrap/own-bootstrap")
    enter(guide, "exp(b0)", ":console", "b0 <- coef(fit0)")
    assert "scored 1 of 1" in enter(resumed(learner), ":steps", "h")


def test_an_expression_on_a_variable_that_the_learner_changed_keeps_its_mark(learner, course, handed_in):
    guide = at(learner, "chi-squared/p-value")
    assert "✓ Right" in enter(guide, ":console", "pi <- 1 - pchisq(4.5139, 1)", ":close", "pi * 1")
    assert marks(course, handed_in()) == [("1", "")]


def test_attempts_at_an_old_key_do_not_count_against_a_new_one(database, tmp_path):
    def question(key):
        (tmp_path / "sums.yaml").write_text(
            "format: 1\nid: sums\nnumber: 90\ntitle: Sums\nsteps:\n"
            f"  - {{id: add, kind: number, title: Add, question: Add., answer: {key}, exact: true,"
            " explanation: So.}\n"
        )
        learner = Learner(Course([tmp_path]), Log(database))
        return Guide(learner, lambda: open_lesson(learner, learner.course.find("sums"), "add"))

    assert "The answer" in enter(question(7), "1", "2", "3")
    assert "The answer" not in enter(question(12), "1")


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
    assert marks(course, handed_in()) == [("1", "")]
    assert "private" not in handed_in().read_text(encoding="utf-8")


def test_a_wrong_command_is_marked_without_handing_in_its_variables(learner, course, handed_in):
    guide = at(learner, "regression/fit")
    enter(guide, ":console", 'mine <- transform(d, note = "private")', ":close", "glm(y ~ 1, poisson, mine)")
    assert marks(course, handed_in()) == [("0", "")]
    assert "private" not in handed_in().read_text(encoding="utf-8")
