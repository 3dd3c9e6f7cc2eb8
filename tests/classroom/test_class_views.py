"""The screens of a class are plain values, with no live object in them."""

from learners import enter
from live_class import STEP
from plain_values import live_objects, screens_met, view_kinds

from tutor.activities.views import (
    BoardView,
    ExperimentView,
    MenuView,
    QuestionView,
    VotesView,
    WhereaboutsView,
)
from tutor.classroom.teacher.navigator import TeacherNavigator


def test_the_screens_of_a_poll_hold_no_live_object(join, teach, teacher):
    teach(*STEP, "p")
    aiko = join("aiko")
    screens = screens_met(aiko, "0.034", ":console", "1 + 1", ":close")
    screens += screens_met(TeacherNavigator(teacher), "p", "", "", "", "")
    screens.append(aiko.tick())
    assert view_kinds(screens) == {BoardView, QuestionView, VotesView}
    assert live_objects(screens) == []


def test_the_screens_of_a_pool_hold_no_live_object(join, teach):
    teach("b")
    screens = screens_met(join("aiko"), "")
    assert view_kinds(screens) == {ExperimentView}
    assert live_objects(screens) == []


def test_the_teachers_screens_hold_no_live_object(join, teach, teacher):
    teach(*STEP, "b")
    enter(join("ben"), "0.966", "0.97")
    lines = ("p", ":close", "l", "ben", ":close", ":close", *STEP)
    screens = screens_met(TeacherNavigator(teacher), *lines)
    assert [learner.name for learner in screens[0].view.stuck] == ["ben"]
    assert view_kinds(screens) == {BoardView, WhereaboutsView, MenuView}
    assert live_objects(screens) == []
