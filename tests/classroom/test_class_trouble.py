"""The teacher sets a lesson that the server did not have when the class began."""

import shutil
from pathlib import Path

import pytest
from learners import enter
from live_class import seen

from tutor.activities.learner import Learner
from tutor.classroom.learner.navigator import ClassNavigator
from tutor.classroom.teacher.navigator import TeacherNavigator
from tutor.lessons.catalogue import Course
from tutor.records.log import TEACHER, Log

APHIDS = Path(__file__).parents[1] / "released" / "lessons"
# Each case has the lines that the teacher types, and words that the learner should then see.
TASKS = [
    (("e", "17", "2", "15", "y"), "Growth with age"),
    (("e", "5 17", "8", "15", "y"), "min left"),
    (("s", "17", "2", "p"), "By what factor"),
    (("s", "17", "2", "b"), "One more day"),
]


@pytest.fixture
def served(tmp_path):
    """Give the server's folder of lessons, which is empty at first."""
    folder = tmp_path / "served"
    folder.mkdir()
    return folder


@pytest.fixture
def aiko(database, served):
    return ClassNavigator(Learner(Course([served]), Log(database, "aiko")))


def teaching_from(folder, database):
    """Put the lesson in a teacher's folder, and give a function that types on that teacher's screen."""
    shutil.copytree(APHIDS, folder, dirs_exist_ok=True)
    teacher = Learner(Course([folder]), Log(database, TEACHER))
    return lambda *lines: enter(TeacherNavigator(teacher), *lines)


@pytest.mark.parametrize(("lines", "words"), TASKS)
def test_a_lesson_added_during_the_class_reaches_those_who_are_connected(
    aiko, served, database, lines, words
):
    teach = teaching_from(served, database)
    teach(*lines)
    assert words in seen(aiko)


@pytest.mark.parametrize(("lines", "words"), TASKS)
def test_the_teacher_is_told_of_a_lesson_that_the_server_lacks(
    aiko, served, tmp_path, database, lines, words
):
    teach = teaching_from(tmp_path / "elsewhere", database)
    teach(*lines)
    assert words not in seen(aiko)
    assert "cannot open this: 1. aiko There is no lesson aphids" in teach()
    assert "cannot open this: 1." in teach("p")
    assert "aiko" not in teach("p")
    shutil.copytree(APHIDS, served, dirs_exist_ok=True)
    assert words in seen(aiko)
    assert "cannot open" not in teach()


def test_lessons_stay_closed_while_a_paper_is_missing(aiko, tmp_path, database):
    teach = teaching_from(tmp_path / "elsewhere", database)
    teach("e", "17", "2", "15", "y")
    seen(aiko)
    assert "cannot be opened yet" in enter(aiko, ":close", "6")
