"""A screen is a plain value, with no live object in it."""

from dataclasses import replace

from learners import at, quiz, right_line
from plain_values import live_objects, screens_met, view_kinds

from tutor.activities.lesson import LessonActivity
from tutor.activities.navigator import Navigator
from tutor.activities.views import (
    ConsoleView,
    ExperimentView,
    HelpView,
    MenuView,
    Note,
    PromptView,
    QuestionView,
    ReadingView,
)


def test_the_screens_of_a_lesson_hold_no_live_object(learner):
    navigator = at(learner, "bootstrap")
    screens = screens_met(navigator, ":console", "plot(1:3)", "nope", ":close", ":steps", ":close")
    for _turn in range(100):
        if isinstance(navigator.current, LessonActivity):
            screens.append(navigator.enter(right_line(navigator)))
    assert not isinstance(navigator.current, LessonActivity)
    assert view_kinds(screens) == {ReadingView, QuestionView, ExperimentView, MenuView}
    assert live_objects(screens) == []


def test_the_screens_of_a_quiz_hold_no_live_object(learner):
    screens = screens_met(quiz(learner), "1.234", ":console", "ls()", ":close", ":steps", "h", "y", "1")
    assert screens[-1].heading == "Results"
    assert live_objects(screens) == []


def test_the_screens_around_home_hold_no_live_object(learner):
    lines = (":help", "", ":glossary", "1", ":close", ":close", "q", "s", ":close", ":close", "o", "1 + 1")
    screens = screens_met(Navigator(learner), *lines)
    assert view_kinds(screens) == {MenuView, HelpView, ReadingView, PromptView, ConsoleView}
    assert live_objects(screens) == []


def test_a_live_object_deep_in_a_screen_would_be_noticed(learner):
    screen = Navigator(learner).screen()
    view = replace(screen.view, notes=[Note("plain", learner)])
    assert live_objects(replace(screen, view=view)) == [learner]
