"""These errors arise in finding, reading or running a lesson."""

from tutor.errors import TutorError


class LessonError(TutorError):
    """A lesson file has a fault. The message may quote paths and keys, so remote learners never see it."""


class UnknownLessonError(TutorError):
    """A name fits no lesson, or more than one."""
