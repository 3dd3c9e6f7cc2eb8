"""The navigator changes the language in place, and turns every failure into a sentence."""

from learners import at, enter, quiz, resumed, shown

from tutor.activities.console.workspace import Workspace
from tutor.activities.destinations import ToConsole
from tutor.activities.learner import Learner
from tutor.activities.navigator import Navigator
from tutor.lessons.catalogue import Course
from tutor.records.log import LOCAL, Log

BROKEN_LESSON = """
format: 1
id: broken
number: 90
title: Broken
steps:
  - {id: ask, kind: number, title: Ask, question: What?, answer: 4711 + absent, exact: true, explanation: So.}
  - {id: play, kind: experiment, title: Play, question: Guess., task: Play., explanation: So.,
     controls: [{name: k, label: k, from: 1, to: 3}], figure: "plot(k, 4711 + absent)"}
"""


def test_the_language_changes_in_place(learner):
    navigator = at(learner, "chi-squared/p-value")
    english = enter(navigator, "0.966")
    japanese = enter(navigator, ":language")
    assert "有効数字" in japanese
    assert "0.966" in japanese
    assert "area" not in japanese
    assert enter(navigator, ":language") == english


def test_a_fault_in_the_tutor_is_a_sentence(learner, home, monkeypatch):
    navigator = Navigator(learner, ToConsole())
    monkeypatch.setattr(Workspace, "run", lambda self, code: 1 / 0)
    assert "Something went wrong" in enter(navigator, "1")
    assert "ZeroDivisionError" in (home / "errors.log").read_text()


def test_a_quiz_answer_that_could_not_be_saved_is_saved_before_moving_on(learner, rival):
    navigator = quiz(learner)
    rival.execute("BEGIN IMMEDIATE")
    navigator.typing("1.234", navigator.screen().place)
    rival.execute("ROLLBACK")
    enter(navigator, ":skip", ":back")
    assert resumed(learner).screen().view.draft == "1.234"


def test_a_remote_learner_is_not_shown_where_the_database_is(course, database, rival):
    navigator = at(Learner(course, Log(database, "aiko")), "chi-squared/p-value")
    rival.execute("BEGIN IMMEDIATE")
    text = enter(navigator, "0.034")
    assert "could not be saved" in text
    assert "progress.sqlite" not in text


def test_a_remote_learner_never_sees_a_lessons_error(database, tmp_path):
    (tmp_path / "broken.yaml").write_text(BROKEN_LESSON)
    (tmp_path / "unreadable.yaml").write_text("answer: [4711")

    def error_screens(name):
        learner = Learner(Course([tmp_path]), Log(database, name))
        navigator = at(learner, "broken")
        return [shown(navigator), enter(navigator, "", "a guess"), enter(Navigator(learner), "q", "s", "91")]

    for text in error_screens(LOCAL):
        assert tmp_path.name in text
    for text in error_screens("aiko"):
        assert "4711" not in text
        assert tmp_path.name not in text
