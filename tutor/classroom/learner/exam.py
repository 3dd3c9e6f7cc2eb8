"""An exam as a learner meets it: the paper, and the pages that stand in its place."""

import time

from tutor.activities.activity import Activity, Next
from tutor.activities.learner import Learner
from tutor.activities.quiz.sitting import QuizSitting
from tutor.activities.views import ReadingView, View
from tutor.classroom.exams import draw_paper, time_left
from tutor.classroom.state import read_state
from tutor.errors import TutorError
from tutor.lessons.pages import Page
from tutor.quizzes.handing_in import hand_in
from tutor.records.class_events import Exam
from tutor.records.events import QuizStarted
from tutor.records.papers import starting_event
from tutor.text.language import _


def _begin_once(learner: Learner, exam: Exam) -> None:
    log = learner.log
    if log.latest(QuizStarted, exam.id):
        return
    learner.course.refresh()
    paper = draw_paper(learner.course, exam, learner.name)
    with log.database.transaction():
        if not log.latest(
            QuizStarted, exam.id
        ):  # Another of the learner's connections may have been quicker.
            log.add(starting_event(exam.id, paper))


class ExamSitting(QuizSitting):
    def __init__(self, learner: Learner, exam: Exam) -> None:
        _begin_once(learner, exam)
        super().__init__(learner, exam.id)
        self.exam = exam

    @property
    def heading(self) -> str:
        return _("Exam")

    @property
    def status(self) -> str:
        seconds = self.exam.deadline(self.learner.name) - time.time()
        return f"{time_left(seconds)} · {super().status}"

    def check_open(self) -> None:
        super().check_open()
        exam = read_state(self.learner.log.database).exam
        if exam is None or exam.id != self.id or time.time() >= exam.deadline(self.learner.name):
            raise TutorError(_("Time is up. The answers that you saved before then count."))

    def finish(self) -> Next:
        hand_in(self.learner.course, self.learner.log, self.id)
        return ExamOver(self.learner, self.id)


class ExamOver(Activity):
    def __init__(self, learner: Learner, exam_id: str) -> None:
        super().__init__()
        self._learner = learner
        self.id = exam_id

    @property
    def heading(self) -> str:
        return _("Exam")

    def view(self) -> View:
        if self._learner.log.latest(QuizStarted, self.id):
            opening = _("The exam is over for you, and your saved answers count.")
        else:
            opening = _("The time for this exam has passed.")
        later = _(
            "Lessons open again when your teacher ends the exam. The solutions will be under Quiz once "
            "they are released."
        )
        return ReadingView(page=Page(f"{opening}\n\n{later}"))


class PaperMissing(Activity):
    """This stands in for a paper that cannot be drawn, so that the lessons stay closed meanwhile."""

    @property
    def heading(self) -> str:
        return _("Exam")

    def view(self) -> View:
        text = _("Your paper cannot be opened yet, and your teacher has been told. It will appear here.")
        return ReadingView(page=Page(text))
