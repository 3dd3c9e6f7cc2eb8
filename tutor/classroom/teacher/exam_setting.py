"""The questions that a teacher answers to set an exam."""

import math

from tutor.activities.activity import Activity, Next
from tutor.activities.learner import Learner
from tutor.activities.menus import Confirmation, Prompt
from tutor.activities.quiz.menus import which_lessons
from tutor.classroom.exams import start_exam
from tutor.classroom.state import read_state
from tutor.errors import TutorError
from tutor.lessons.papers import USUAL_LENGTH
from tutor.text.cleaning import narrow
from tutor.text.language import _

_USUAL_MINUTES = 15.0


def typed_number(typed: str, low: float, high: float, default: float) -> float:
    try:
        value = float(narrow(typed).strip() or default)
    except ValueError:
        value = math.nan
    if not low <= value <= high:
        raise TutorError(_("Type a number from {low:g} to {high:g}.", low=low, high=high))
    return value


class ExamSetting:
    """Each method takes one answer, and gives the next question."""

    def __init__(self, teacher: Learner, board: Activity) -> None:
        self._course = teacher.course
        self._database = teacher.log.database
        self._board = board
        self._lessons: list[str] = []
        self._count = USUAL_LENGTH
        self._minutes = _USUAL_MINUTES

    def ask_for_lessons(self) -> Next:
        return Prompt(_("Exam"), which_lessons(), self._take_lessons, self._board)

    def _take_lessons(self, typed: str) -> Next:
        self._course.refresh()
        self._lessons = self._course.find_all(typed)
        question = _(
            "How many questions, at most? Some have two or three parts, each worth a mark. Enter alone "
            "gives 8."
        )
        return Prompt(_("Exam"), question, self._take_count, self._board)

    def _take_count(self, typed: str) -> Next:
        self._count = int(typed_number(typed, 1, 100, USUAL_LENGTH))
        return Prompt(
            _("Exam"), _("How many minutes? Enter alone gives 15."), self._take_minutes, self._board
        )

    def _take_minutes(self, typed: str) -> Next:
        self._minutes = typed_number(typed, 0.05, 600, _USUAL_MINUTES)
        question = _(
            "Start a {minutes:g}-minute exam on {lessons} now? The clock starts at once, for everyone.",
            minutes=self._minutes,
            lessons=" · ".join(self._course.lessons[lesson].title for lesson in self._lessons),
        )
        extra_times = [minutes for minutes in read_state(self._database).extra.values() if minutes]
        notes = _(
            "Learners with extra time: {count}. Anyone who has not yet joined must be admitted under "
            "Learners.",
            count=len(extra_times),
        )
        return Confirmation(f"{question}\n\n{notes}", _("Yes, start it"), self._start, self._board)

    def _start(self) -> Next:
        start_exam(self._database, self._course, self._lessons, self._minutes, self._count)
        return self._board
