"""An exam has the same templates for all, a variant for each learner, and a clock that is the server's."""

import math
import secrets
import time

from tutor.classroom.state import changing_state, read_state
from tutor.errors import TutorError
from tutor.lessons.catalogue import Course
from tutor.lessons.papers import Paper
from tutor.lessons.seeds import derived_seed
from tutor.lessons.topics import Topic
from tutor.monitor import Monitor
from tutor.records.class_events import Exam
from tutor.records.database import Database
from tutor.records.events import ExamReleased, HandedIn, QuizStarted
from tutor.records.log import Log
from tutor.records.whole_class import names_with
from tutor.text.language import _


def start_exam(database: Database, course: Course, lessons: list[str], minutes: float, count: int) -> None:
    from tutor.quizzes.drawing import choose_templates, draw_items

    secret = secrets.token_hex(16)
    topics = choose_templates(course, lessons, derived_seed(secret), count)
    draw_items(course, topics, 0)  # A broken template fails here, and not on every screen.
    with changing_state(database) as state:
        if state.exam:
            raise TutorError(_("An exam is already running."))
        state.exam = Exam(
            id=f"exam-{time.strftime('%Y%m%d-%H%M')}-{secrets.token_hex(2)}",
            lessons=sorted(set(lessons)),
            count=count,
            minutes=minutes,
            start=time.time(),
            secret=secret,
            extra=dict(state.extra),
            topics=[str(topic) for topic in topics],
        )
        state.lead = None
        state.poll = None
        state.pool = None


def draw_paper(course: Course, exam: Exam, name: str) -> Paper:
    from tutor.quizzes.drawing import choose_templates, draw_items

    topics = [Topic.parse(topic) for topic in exam.topics]
    if not topics:  # The exam was begun by release 0.1.0.
        topics = choose_templates(course, exam.lessons, derived_seed(exam.secret), exam.count)
    seed = derived_seed(exam.secret, name)
    return Paper("exam", seed, exam.lessons, exam.count, draw_items(course, topics, seed))


def extra_minutes(database: Database, name: str) -> float:
    state = read_state(database)
    extra = state.exam.extra if state.exam else state.extra
    return extra.get(name, 0)


def give_extra_time(database: Database, name: str, minutes: float) -> None:
    """Give time in the exam that is running or, if none is, in every exam from now on."""
    with changing_state(database) as state:
        extra = state.exam.extra if state.exam else state.extra
        extra[name] = minutes


def collect_papers(database: Database, course: Course, monitor: Monitor) -> None:
    """Hand in every paper that is still open in an exam that has ended."""
    from tutor.quizzes.handing_in import hand_in

    for exam_id in read_state(database).withheld:
        handed_in = set(names_with(database, HandedIn, exam_id))
        writers = [name for name in names_with(database, QuizStarted, exam_id) if name not in handed_in]
        for done, name in enumerate(writers):
            monitor.fraction = done / len(writers)
            hand_in(course, Log(database, name), exam_id, monitor)


def end_exam(database: Database, course: Course, monitor: Monitor) -> None:
    with changing_state(database) as state:
        if state.exam:
            state.withheld.append(state.exam.id)
            state.last_exam = state.exam.id
            state.exam = None
    collect_papers(database, course, monitor)


def release_results(database: Database, course: Course, exam_id: str, monitor: Monitor) -> None:
    collect_papers(database, course, monitor)
    with changing_state(database) as state:
        if exam_id in state.withheld:
            state.withheld.remove(exam_id)
            for name in names_with(database, HandedIn, exam_id):
                Log(database, name).add(ExamReleased(exam_id))


def seconds_left(database: Database, exam: Exam) -> dict[str, float]:
    """Give the time left for each learner who has begun. It is 0 once a paper is handed in."""
    handed_in = set(names_with(database, HandedIn, exam.id))
    left = {}
    for name in names_with(database, QuizStarted, exam.id):
        left[name] = 0.0 if name in handed_in else max(exam.deadline(name) - time.time(), 0)
    return left


def time_left(seconds: float) -> str:
    """Write the time coarsely, so that an idle screen changes seldom."""
    if seconds > 60:
        return _("{minutes} min left", minutes=math.ceil(seconds / 60))
    return _("{seconds} s left", seconds=max(10 * math.ceil(seconds / 10), 0))


def exam_summary(database: Database, exam: Exam) -> str:
    left = list(seconds_left(database, exam).values())
    finished = left.count(0)
    common_time = max(exam.deadline() - time.time(), 0)
    summary = _(
        "Exam: {clock}. Still writing: {writing}. Finished: {done}.",
        clock=time_left(common_time) if common_time else _("time is up"),
        writing=len(left) - finished,
        done=finished,
    )
    longest = max(left, default=0)
    if longest > common_time + 1:
        summary += " " + _("With extra time: {clock}.", clock=time_left(longest))
    return summary
