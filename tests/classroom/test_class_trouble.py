"""A class with several exams, lessons that change, and a clock that has run out."""

import shutil
from pathlib import Path

import pytest
from support import enter, shown, sit
from test_classroom import join, later, seen, teach  # noqa: F401

from tutor.activities.activity import Learner
from tutor.activities.home import open_lesson
from tutor.activities.navigator import Guide
from tutor.classroom.learner.navigator import Follower
from tutor.classroom.teacher.board import TeacherGuide
from tutor.errors import TutorError
from tutor.lessons.catalogue import Course
from tutor.records.log import TEACHER, Log

APHIDS = Path(__file__).parents[1] / "released" / "lessons"


def test_each_exam_is_released_and_reviewed_by_itself(join, teach):  # noqa: F811
    aiko = join("aiko")
    for lesson in ("5", "7"):
        teach("e", lesson, "1", "15", "y")
        seen(aiko)
        sit(aiko)
        teach("e", "y")
    first, second = (event.topic for event in aiko.learner.log.events("hand-in"))
    titles = [aiko.learner.course.find(lesson).title for lesson in ("5", "7")]
    assert titles[1] in teach("m", "1")
    teach("m", "1", "y")
    assert [event.topic for event in aiko.learner.log.events("released")] == [second]
    assert enter(join("aiko"), ":close", "q").count("Results of") == 1
    assert "Scores out of" in teach("x", "2")
    assert teach("x", "1") != teach("x", "2")
    assert titles[0] in teach("m")
    teach("m", "y")
    assert [event.topic for event in aiko.learner.log.events("released")] == [second, first]


@pytest.fixture
def room(database, tmp_path):
    """A learner who is already connected, the folder of their server, and a teacher with a folder."""

    def arrange(teachers_folder):
        served = tmp_path / "served"
        served.mkdir()
        learner = Follower(Learner(Course([served]), Log(database, "aiko")))
        shutil.copytree(APHIDS, tmp_path / teachers_folder, dirs_exist_ok=True)
        teacher = Learner(Course([tmp_path / teachers_folder]), Log(database, TEACHER))
        return learner, served, lambda *lines: enter(TeacherGuide(teacher), *lines)

    return arrange


SETTINGS = [
    (("e", "17", "2", "15", "y"), "Growth with age"),
    (("e", "5 17", "8", "15", "y"), "min left"),
    (("s", "17", "2", "p"), "By what factor"),
    (("s", "17", "2", "b"), "One more day"),
]


@pytest.mark.parametrize(("lines", "words"), SETTINGS)
def test_a_lesson_added_during_the_class_reaches_those_who_are_connected(room, lines, words):
    learner, _served, lead = room("served")
    lead(*lines)
    assert words in seen(learner)


@pytest.mark.parametrize(("lines", "words"), SETTINGS)
def test_the_teacher_is_told_of_a_lesson_that_the_server_lacks(room, lines, words):
    learner, served, lead = room("elsewhere")
    lead(*lines)
    assert words not in seen(learner)
    assert "cannot open this: 1. aiko There is no lesson aphids" in lead()
    assert "cannot open this: 1." in lead("p")
    assert "aiko" not in lead("p")
    shutil.copytree(APHIDS, served, dirs_exist_ok=True)
    assert words in seen(learner)
    assert "cannot open" not in lead()


def test_lessons_stay_closed_while_a_paper_is_missing(room):
    learner, _served, lead = room("elsewhere")
    lead("e", "17", "2", "15", "y")
    seen(learner)
    assert "cannot be opened yet" in enter(learner, ":close", "6")


def test_an_answer_that_arrives_after_the_deadline_is_not_saved(join, teach, monkeypatch):  # noqa: F811
    teach("e", "6", "2", "15", "y")
    aiko = join("aiko")
    paper = aiko.current
    later(monkeypatch, 16)
    with pytest.raises(TutorError, match="Time is up"):
        paper.typing("1.234")
    assert aiko.learner.log.events("draft") == []


def test_a_remote_learner_never_sees_a_lessons_error(database, tmp_path):
    (tmp_path / "broken.yaml").write_text(
        """
format: 1
id: broken
number: 90
title: Broken
steps:
  - {id: ask, kind: number, title: Ask, question: What?, answer: 4711 + absent, exact: true, explanation: So.}
  - {id: play, kind: experiment, title: Play, question: Guess., task: Play., explanation: So.,
     controls: [{name: k, label: k, from: 1, to: 3}], figure: "plot(k, 4711 + absent)"}
"""
    )
    (tmp_path / "unreadable.yaml").write_text("answer: [4711")

    def screens(name):
        learner = Learner(Course([tmp_path]), Log(database, name))
        guide = Guide(learner, lambda: open_lesson(learner, learner.course.find("broken")))
        return [shown(guide), enter(guide, "", "a guess"), enter(Guide(learner), "q", "s", "91")]

    assert all(tmp_path.name in screen for screen in screens("(local)"))
    for screen in screens("aiko"):
        assert "4711" not in screen
        assert tmp_path.name not in screen
