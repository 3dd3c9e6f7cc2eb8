"""An exam: the same templates for all, a variant for each, and a clock that is the server's."""

import math
import secrets
import time

from tutor.activities.activity import Activity, Learner
from tutor.activities.quiz.sitting import Quiz
from tutor.activities.views import View
from tutor.classroom.state import ClassState, Exam, change_state, read_state
from tutor.errors import TutorError
from tutor.lessons.catalogue import Course
from tutor.lessons.evaluation import derived_seed
from tutor.lessons.questions import Page
from tutor.monitor import Monitor
from tutor.quizzes.papers import Paper, choose_templates, draw_items, hand_in
from tutor.records.database import Database
from tutor.records.log import Log, class_events
from tutor.text.language import _


def start_exam(database: Database, course: Course, lessons: list[str], minutes: float, count: int) -> None:
    secret = secrets.token_hex(16)
    topics = choose_templates(course, lessons, derived_seed(secret), count)
    draw_items(course, topics, 0)  # A broken template fails here, and not on every screen.

    def begin(state: ClassState) -> None:
        if state.exam:
            raise TutorError(_("An exam is already running."))
        name = f"exam-{time.strftime('%Y%m%d-%H%M')}-{secrets.token_hex(2)}"
        state.exam = Exam(
            name, sorted(set(lessons)), count, minutes, time.time(), secret, dict(state.extra), topics
        )
        state.lead = state.poll = state.pool = None

    change_state(database, begin)


def give_extra_time(database: Database, name: str, minutes: float) -> None:
    def give(state: ClassState) -> None:
        (state.exam or state).extra[name] = minutes

    change_state(database, give)


def names_with(database: Database, kind: str, exam_id: str) -> set[str]:
    """Those who have begun the exam (`quiz`), or handed it in."""
    return {name for (name,) in class_events(database, kind, exam_id)}


def collect_papers(database: Database, course: Course, monitor: Monitor | None = None) -> None:
    """Hand in every paper that is still open in an exam that has ended."""
    for exam_id in read_state(database).withheld:
        open_papers = names_with(database, "quiz", exam_id) - names_with(database, "hand-in", exam_id)
        for done, name in enumerate(open_papers):
            if monitor:
                monitor.fraction = done / len(open_papers)
            hand_in(course, Log(database, name), exam_id, monitor)


def end_exam(database: Database, course: Course, monitor: Monitor | None = None) -> None:
    def end(state: ClassState) -> None:
        if state.exam:
            state.withheld.append(state.exam.id)
            state.last_exam, state.exam = state.exam.id, None

    change_state(database, end)
    collect_papers(database, course, monitor)


def release_results(database: Database, course: Course, exam_id: str) -> None:
    collect_papers(database, course)

    def release(state: ClassState) -> None:
        if exam_id in state.withheld:
            state.withheld.remove(exam_id)
            for name in names_with(database, "hand-in", exam_id):
                Log(database, name).add("released", exam_id)

    change_state(database, release)


def time_left(seconds: float) -> str:
    """In minutes, so that an idle screen changes seldom."""
    if seconds > 60:
        return _("{minutes} min left", minutes=math.ceil(seconds / 60))
    return _("{seconds} s left", seconds=max(10 * math.ceil(seconds / 10), 0))


class ExamPaper(Quiz):
    def __init__(self, learner: Learner, exam: Exam) -> None:
        log, self.exam = learner.log, exam
        if not log.latest("quiz", exam.id):
            learner.course.refresh()
            topics = exam.topics or choose_templates(
                learner.course, exam.lessons, derived_seed(exam.secret), exam.count
            )
            seed = derived_seed(exam.secret, log.learner)
            paper = Paper("exam", seed, exam.lessons, exam.count, draw_items(learner.course, topics, seed))
            with log.database.transaction():
                if not log.latest("quiz", exam.id):
                    log.add("quiz", exam.id, **paper.body())
        super().__init__(learner, exam.id)

    @property
    def status(self) -> str:
        return f"{time_left(self.exam.deadline(self.learner.log.learner) - time.time())} · {super().status}"

    def _check_open(self) -> None:
        super()._check_open()
        exam = read_state(self.learner.log.database).exam
        if exam is None or exam.id != self.id or time.time() >= exam.deadline(self.learner.log.learner):
            raise TutorError(_("Time is up. The answers that you saved before then count."))

    def finish(self) -> Activity:
        hand_in(self.learner.course, self.learner.log, self.id)
        return ExamOver(self.learner, self.id)


class ExamOver(Activity):
    def __init__(self, learner: Learner, exam_id: str) -> None:
        self.learner, self.id = learner, exam_id

    @property
    def heading(self) -> str:
        return _("Exam")

    def view(self) -> View:
        sat = self.learner.log.latest("quiz", self.id)
        opening = (
            _("The exam is over for you, and your saved answers count.")
            if sat
            else _("The time for this exam has passed.")
        )
        later = _(
            "Lessons open again when your teacher ends the exam. The solutions will be under Quiz once "
            "they are released."
        )
        return View("", Page(f"{opening}\n\n{later}"), "text")


class PaperMissing(Activity):
    """Stands in for a paper that cannot be drawn, so that the lessons stay closed meanwhile."""

    @property
    def heading(self) -> str:
        return _("Exam")

    def view(self) -> View:
        text = _("Your paper cannot be opened yet, and your teacher has been told. It will appear here.")
        return View("", Page(text), "text")
