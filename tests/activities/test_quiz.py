"""Quizzes, their results, and review."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from support import cli, enter, shown, sit
from test_authoring import EXAMPLE, TEMPLATE, write  # noqa: F401

from tutor.activities.activity import Learner
from tutor.activities.home import continuation
from tutor.activities.navigator import Guide
from tutor.activities.quiz.sitting import begin, start_quiz
from tutor.lessons.catalogue import Course
from tutor.progress.summary import Progress
from tutor.quizzes.papers import Paper, choose_templates, draw_items
from tutor.records.log import Log


def quiz(learner, lessons=("bootstrap",), seed=1, count=8):
    return Guide(learner, lambda: start_quiz(learner, list(lessons), seed, count))


def one_question(learner, topic):
    return Guide(
        learner, lambda: begin(learner, Paper("review", 1, [], 1, draw_items(learner.course, [topic], 1)))
    )


def test_a_seed_fixes_the_quiz_and_spreads_it_over_the_lessons(course):
    topics = choose_templates(course, course.lessons, 5, 16)
    assert [topic.split("/")[0] for topic in topics] == list(course.lessons)
    first, again, other = (draw_items(course, topics, seed) for seed in (5, 5, 6))
    assert (
        repr(first) == repr(again)
        and sum(a.data_hash != b.data_hash for a, b in zip(first, other, strict=True)) >= 15
    )


def test_every_template_can_be_sat_for_full_marks(learner):
    guide = quiz(learner, learner.course.lessons, count=100)
    total = len(guide.current.paper.parts)
    assert len(guide.current.paper.items) >= 60 and f"scored {total} of {total}" in sit(guide)


def test_pressing_enter_throughout_scores_zero():
    assert re.search(r"You scored 0 of \d", cli("quiz", "6", "--seed", 1, typed="\n" * 12).stdout)


def test_nothing_is_revealed_until_handing_in(learner):
    guide = one_question(learner, "bootstrap/own-bootstrap")
    posed = guide.current.paper.items[0].parts["mean"]
    assert "no hint" in enter(guide, "?")
    # A too-short answer reads the same whether it is near the key or far from it.
    near, far = (enter(guide, typed) for typed in (f"{posed.key:.0f}", "90"))
    assert near == far and "fewer digits" in near and "expression" in enter(guide, "lots")
    enter(guide, ":console", "ls()")
    assert guide.frame().desk.transcript[-1][1].split()[1:] == ['"d"', '"fit0"', '"fit1"']
    enter(guide, ":close", str(posed.wrong[0].value), "h")
    worked = enter(guide, "1")
    assert "✗ Not right" in worked and "log of the mean" in worked and posed.model_answer in worked
    enter(guide, ":lesson")
    assert guide.current.state.step.id == "generating-mean"


def test_a_right_step_from_a_wrong_value_earns_its_mark(learner):
    guide = one_question(learner, "bootstrap/tail-share")
    parts = guide.current.paper.items[0].parts
    p, choice = str(1 - parts["p"].key), "keep"  # The lower tail, which is a recognised mistake.
    assert parts["p"].key < 0.05
    assert "scored 1 of 2" in enter(guide, p, choice, "h") and "follows correctly" in enter(guide, "2")


def test_answers_can_change_and_survive_closing(learner):
    guide = quiz(learner)
    enter(guide, "1.111", ":back", "2.222", "", ":steps 1")
    reopened = Guide(learner, continuation(learner)[1])
    assert reopened.frame().view == guide.frame().view and reopened.frame().view.draft == "2.222"
    sit(reopened)
    assert "handed in" in enter(guide, "3.333")


def test_a_changed_template_is_shown_and_marked_as_it_was_drawn(write, database):  # noqa: F811
    def taught(text):
        return Learner(Course([write(text).parent]), Log(database))

    before = quiz(taught(EXAMPLE + TEMPLATE), ["aphids"])
    learner = taught(EXAMPLE + TEMPLATE.replace("0.2, 0.9", "2, 3"))
    after = Guide(learner, continuation(learner)[1])
    assert shown(after) == shown(before) and "scored 1 of 1" in sit(after)


def test_a_miss_is_due_at_once_and_a_success_only_later(learner):
    def wrongly(posed):
        return str(posed.wrong[0].value)

    for _time in range(2):
        sit(one_question(learner, "bootstrap/own-bootstrap"), wrongly)
    sit(one_question(learner, "bootstrap/read-quantile"))
    progress, lesson = Progress(learner), learner.course.find("bootstrap")
    assert (
        progress.due() == ["bootstrap/own-bootstrap"]
        and len(progress.due(datetime.now(UTC) + timedelta(60))) == 2
    )
    assert progress.mastery(lesson) == pytest.approx(1 / len(lesson.templates))
    assert progress.mastery(lesson, datetime.now(UTC) + timedelta(60)) < 0.9 * progress.mastery(lesson)
    guide = Guide(learner)
    assert "1 due · recurring: no-exp ×2" in shown(guide) and "log of the mean" in enter(guide, "r")
    enter(guide, "s")
    assert guide.current.paper.items[0].template == "own-bootstrap" and guide.current.paper.seed != 1


def test_the_paper_quiz_is_the_quiz_of_the_same_seed(learner):
    questions, key = cli("export", "quiz", "--seed", 4, "5-7").stdout.split("# Answers")
    for item, part in quiz(learner, ["testing", "bootstrap", "chi-squared"], 4).current.paper.parts:
        assert item.page.text in questions and f"** {item.parts[part].model_answer} — " in key


def test_an_open_quiz_is_found_again_after_another(learner):
    enter(quiz(learner, seed=42), "1.234")
    quiz(learner, ["poisson"])
    assert quiz(learner, seed=42).current.answers[0].text == "1.234"
