"""Once a solution has been seen, the same question on other numbers shows whether it was understood."""

import secrets
from functools import partial

from tutor.activities.activity import Activity, Console, Next
from tutor.activities.console.workspace import Workspace, all_at_once
from tutor.activities.practice.question import PracticeQuestion, Practising
from tutor.activities.steps.visit import LessonVisit
from tutor.lessons.posed_steps import PosedQuestion, pose_question_step
from tutor.marking.marker import AnsweringConsole, mark_step, run_unseen
from tutor.marking.verdicts import Verdict
from tutor.quizzes.fresh import fresh_lesson
from tutor.records.attempts import Asked, answer_event
from tutor.records.events import FreshAttempt
from tutor.text.language import _


class FreshNumbers(Practising):
    def __init__(self, visit: LessonVisit, original: PosedQuestion, parent: Activity) -> None:
        super().__init__(parent)
        self._lesson_activity = parent
        self._log = visit.log
        self._topic = visit.lesson.topic(original.step)
        self._lesson = fresh_lesson(original, secrets.randbelow(10**9))
        variables = self._lesson.learners_session(original.step).scope.variables
        # Its console is its own, so that the lesson's variables stay as they were.
        topic = f"fresh-{self._lesson.fresh_seed}/{self._topic}"
        self._workspace = Workspace(visit.learner, topic, all_at_once(variables), files=False)
        self.work = self.pose()

    def pose(self) -> PracticeQuestion:
        posed = pose_question_step(self._lesson, self._topic.name)
        console = AnsweringConsole(lambda: self._workspace.session, run_unseen)
        return PracticeQuestion(
            _("Fresh numbers"), posed.page, posed.question, partial(mark_step, posed, console=console)
        )

    @property
    def heading(self) -> str:
        return self._lesson_activity.heading

    @property
    def has_simulated_data(self) -> bool:
        return True

    @property
    def status(self) -> str:
        return _("simulated data")

    def console(self) -> Console:
        return self._workspace

    def record(self, typed: str, verdict: Verdict) -> None:
        lesson = self._lesson
        work = self.work
        asked = Asked(
            self._topic, work.page, work.question, lesson.fresh_seed, lesson.data_hash, lesson.file.version
        )
        self._log.add(answer_event(FreshAttempt, asked, typed, verdict))

    def onward(self) -> Next:
        return self._lesson_activity
