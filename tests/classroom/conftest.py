import time

import pytest
from learners import enter

from tutor.activities.learner import Learner
from tutor.classroom.accounts import Accounts
from tutor.classroom.learner.navigator import ClassNavigator
from tutor.classroom.teacher.navigator import TeacherNavigator
from tutor.records.log import TEACHER, Log


@pytest.fixture
def join(course, database):
    """Give a function that connects a learner by name, and gives their navigator."""

    def connect(name):
        Accounts(database).enrol(name, None, "", None)
        now = time.time()
        database.rows("INSERT OR REPLACE INTO connections VALUES (?, ?, ?)", name, now, now + 1e4)
        return ClassNavigator(Learner(course, Log(database, name)), resume=True)

    return connect


@pytest.fixture
def teacher(course, database):
    return Learner(course, Log(database, TEACHER))


@pytest.fixture
def teach(teacher):
    """Give a function that types lines on a new teacher's screen, since that must need no memory."""
    return lambda *lines: enter(TeacherNavigator(teacher), *lines)
