"""The server's own marks. It made them itself, so they are read as they are stored."""

from collections.abc import Iterator

from tutor.classroom.state import read_state
from tutor.errors import TutorError
from tutor.lessons.catalogue import Course
from tutor.quizzes.sheets import GradedAnswer, Sheet, column_names
from tutor.records.database import Database
from tutor.records.events import Attempt, ExamAttempt, HandedIn, MarkedAnswer, QuizAttempt, QuizStarted
from tutor.records.log import Log
from tutor.records.whole_class import all_accounts
from tutor.text.language import _


def _open_paper_marks(course: Course, log: Log, exam_id: str) -> list[QuizAttempt]:
    """Mark an open paper as it stands, and leave it open: the teacher may yet give more time."""
    start = log.latest(QuizStarted, exam_id)
    if start is None or log.latest(HandedIn, exam_id):
        return []
    from tutor.quizzes.handing_in import marked_answers, saved_drafts  # Only this needs the engine.

    return marked_answers(course, start, saved_drafts(log, exam_id))


def _sheet(course: Course, log: Log, unreleased_exams: list[str]) -> Sheet:
    events: list[MarkedAnswer] = [*log.events(Attempt), *log.events(QuizAttempt), *log.events(ExamAttempt)]
    for exam_id in unreleased_exams:
        events += _open_paper_marks(course, log, exam_id)
    events.sort(key=lambda event: event.rank)
    answers = [GradedAnswer.as_stored(event) for event in events]
    return Sheet(log.learner, answers, log.steps_read(), column_names(log.events(QuizStarted)))


def class_sheets(course: Course, database: Database) -> Iterator[Sheet]:
    names = list(all_accounts(database))
    if not names:
        raise TutorError(
            _("No class has used {path}. To mark handed-in records, name their files.", path=database.path)
        )
    state = read_state(database)
    unreleased_exams = list(state.withheld)
    if state.exam:
        unreleased_exams.append(state.exam.id)
    for name in names:
        yield _sheet(course, Log(database, name), unreleased_exams)
