"""Easier questions lead a learner who is stuck up to the one that stopped them. They are never marked."""

from collections.abc import Callable

from tutor.activities.activity import Activity, Console, Next
from tutor.activities.practice.question import PracticeQuestion, Practising
from tutor.activities.steps.visit import LessonVisit
from tutor.activities.views import Place
from tutor.lessons.posed_steps import pose_question_step, pose_smaller_steps
from tutor.marking.marker import mark_answer
from tutor.text.language import _


class SmallerSteps(Practising):
    def __init__(
        self, visit: LessonVisit, step_id: str, parent: Activity, report: Callable[[int], None]
    ) -> None:
        """`report` is told how many of the questions have been answered, each time that one is."""
        super().__init__(parent)
        self._lesson_activity = parent
        self._report = report
        self._visit = visit
        self._step_id = step_id
        self._position = 0
        self._count = 0
        self.work = self.pose()

    def pose(self) -> PracticeQuestion:
        posed = pose_question_step(self._visit.lesson, self._step_id)
        questions = pose_smaller_steps(posed)
        self._count = len(questions)
        question = questions[self._position]
        return PracticeQuestion(
            _("Smaller steps"),
            posed.page,
            question,
            lambda raw: mark_answer(question, raw, lambda: self._visit.workspace(posed.step).session),
        )

    @property
    def heading(self) -> str:
        return self._lesson_activity.heading

    @property
    def has_simulated_data(self) -> bool:
        return self._lesson_activity.has_simulated_data

    @property
    def status(self) -> str:
        count = f"{self._position + 1}/{self._count}"
        return f"{_('simulated data')} · {count}" if self.has_simulated_data else count

    @property
    def place(self) -> Place:
        return self.serial, self._position

    def console(self) -> Console:
        return self._lesson_activity.console()

    def onward(self) -> Next:
        if self.work.tries.is_done:
            self._report(self._position + 1)
        if self._position + 1 == self._count:
            return self._lesson_activity
        self._position += 1
        self.work = self.pose()
        return None
