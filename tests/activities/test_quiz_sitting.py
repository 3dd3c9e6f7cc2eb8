"""A learner sits a quiz, hands it in, and goes over its results."""

import re

from learners import console_output, enter, one_question, quiz, resumed, shown, sit
from lesson_files import EXAMPLE, TEMPLATE, write_lesson
from support import cli

from tutor.activities.learner import Learner
from tutor.lessons.catalogue import Course
from tutor.lessons.topics import Topic
from tutor.records.log import Log
from tutor.records.variables import VariableTables


def test_every_template_can_be_sat_for_full_marks(learner):
    navigator = quiz(learner, learner.course.lessons, count=100)
    paper = navigator.current.paper
    assert len(paper.items) >= 60
    assert f"scored {len(paper.parts)} of {len(paper.parts)}" in sit(navigator)


def test_pressing_enter_throughout_scores_zero():
    printed = cli("quiz", "6", "--seed", 1, typed="\n" * 12).stdout
    assert re.search(r"You scored 0 of \d", printed)


def test_nothing_is_revealed_until_handing_in(learner):
    navigator = one_question(learner, "bootstrap/own-bootstrap")
    question = navigator.current.paper.items[0].parts["mean"]
    assert "no hint" in enter(navigator, "?")

    # An answer with too few digits reads the same whether it is near the key or far from it.
    near = enter(navigator, f"{question.key:.0f}")
    far = enter(navigator, "90")
    assert near == far
    assert "fewer digits" in near
    assert "expression" in enter(navigator, "lots")
    assert console_output(navigator, "ls()").split()[1:] == ['"d"', '"fit0"', '"fit1"']

    enter(navigator, ":close", str(question.wrong[0].value), "h")
    solution = enter(navigator, "1")
    assert "✗ Not right" in solution
    assert "log of the mean" in solution
    assert question.model_answer in solution
    enter(navigator, ":lesson")
    assert navigator.current.topic == Topic("bootstrap", "generating-mean")


def test_a_right_step_from_a_wrong_value_earns_its_mark(learner):
    navigator = one_question(learner, "bootstrap/tail-share")
    p_value = navigator.current.paper.items[0].parts["p"].key
    assert p_value < 0.05
    lower_tail = 1 - p_value  # This is a recognised mistake.
    assert "scored 1 of 2" in enter(navigator, str(lower_tail), "keep", "h")
    assert "follows correctly" in enter(navigator, "2")


def test_answers_can_change_and_survive_closing(learner):
    navigator = quiz(learner)
    enter(navigator, "1.111", ":back", "2.222", "", ":steps 1")
    reopened = resumed(learner)
    assert reopened.screen().view == navigator.screen().view
    assert reopened.screen().view.draft == "2.222"
    sit(reopened)
    assert "handed in" in enter(navigator, "3.333")


def test_a_changed_template_is_shown_and_marked_as_it_was_drawn(tmp_path, database):
    def learner_of(lesson_text):
        path = write_lesson(tmp_path, lesson_text)
        return Learner(Course([path.parent]), Log(database))

    before = quiz(learner_of(EXAMPLE + TEMPLATE), ["aphids"])
    after = resumed(learner_of(EXAMPLE + TEMPLATE.replace("0.2, 0.9", "2, 3")))
    assert shown(after) == shown(before)
    assert "scored 1 of 1" in sit(after)


def test_an_open_quiz_is_found_again_after_another(learner):
    enter(quiz(learner, seed=42), "1.234")
    quiz(learner, ["poisson"])
    assert quiz(learner, seed=42).current.answer(0) == "1.234"


def test_a_quiz_answer_may_be_typed_before_its_variable_is_made(learner):
    navigator = one_question(learner, "bootstrap/own-bootstrap")
    enter(navigator, "exp(b0)", ":console", "b0 <- coef(fit0)")
    assert "scored 1 of 1" in enter(resumed(learner), ":steps", "h")


def test_handing_in_frees_the_room_that_a_quizs_console_took(learner):
    tables = VariableTables(learner.log, "any")
    navigator = quiz(learner)
    enter(navigator, ":console", "x <- rnorm(1000)", ":close")
    assert tables.learners_bytes() > 8000
    sit(navigator)
    assert tables.learners_bytes() == 0
