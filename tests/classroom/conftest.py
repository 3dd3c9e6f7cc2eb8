import pytest
from learners import enter

from tutor.classroom.teacher.navigator import TeacherNavigator


@pytest.fixture
def teach(teacher):
    """Give a function that types lines on a new teacher's screen, since that must need no memory."""
    return lambda *lines: enter(TeacherNavigator(teacher), *lines)
