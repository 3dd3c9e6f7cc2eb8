"""The server's own marks. It made them itself, so they are read as stored."""

from collections.abc import Iterator

from tutor.classroom.state import read_state
from tutor.errors import TutorError
from tutor.lessons.catalogue import Course
from tutor.quizzes.gradebook import Sheet, sitting_names
from tutor.quizzes.papers import marked_answers, saved_answers
from tutor.quizzes.regrading import as_stored
from tutor.records.database import Database
from tutor.records.log import Log
from tutor.text.language import _


def class_sheets(course: Course, database: Database) -> Iterator[Sheet]:
    names = [
        name for (name,) in database.rows("SELECT name FROM learners WHERE name NOT LIKE '(%' ORDER BY name")
    ]
    if not names:
        raise TutorError(
            _("No class has used {path}. To mark handed-in records, name their files.", path=database.path)
        )
    state = read_state(database)
    uncollected = [*state.withheld, state.exam.id] if state.exam else state.withheld
    for name in names:
        log = Log(database, name)
        attempts = [
            event for kind in ("attempt", "quiz-attempt", "exam-attempt") for event in log.events(kind)
        ]
        for exam_id in uncollected:
            start = log.latest("quiz", exam_id)
            if start and not log.latest("hand-in", exam_id):
                # Marked as it stands, and left open: the teacher may yet give more time.
                attempts += marked_answers(course, start, saved_answers(log.events("draft", f"{exam_id}/")))
        answers = [as_stored(event) for event in sorted(attempts, key=lambda event: event.rank)]
        yield Sheet(
            name, answers, {event.topic for event in log.events("done")}, sitting_names(log.events("quiz"))
        )
