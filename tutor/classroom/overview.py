"""The class at a glance. These read only the digests, so a long history costs them nothing."""

import time
from collections import Counter
from dataclasses import dataclass

from tutor.classroom.state import CLASS, read_state
from tutor.lessons.catalogue import Course, Outline
from tutor.records.database import Database
from tutor.text.language import _

STUCK_MISSES = 2
STUCK_MINUTES = 5


_SILENCE = 30  # Seconds. A server that was killed leaves its rows behind.


@dataclass
class Standing:
    name: str
    place: str
    """A step, `quiz`, or nothing."""
    minutes: int
    misses: int
    stuck: bool

    @property
    def delay(self) -> str:
        return _("{misses} missed, {minutes} min", misses=self.misses, minutes=self.minutes)


def is_serving(database: Database) -> bool:
    return bool(
        database.rows(
            "SELECT 1 FROM connections WHERE learner = ? AND seen > ?", CLASS, time.time() - _SILENCE
        )
    )


def connected(database: Database) -> list[Standing]:
    """Those who are stuck come first. Waiting where the teacher put you is not being stuck."""
    rows = database.rows(
        "SELECT learner, iif(in_quiz, 'quiz', coalesce(place, '')), max(coalesce(standing.since, 0), "
        "connections.since),"
        " coalesce(misses, 0) FROM connections LEFT JOIN standing USING (learner) WHERE seen > ? AND "
        "learner != ?",
        time.time() - _SILENCE,
        CLASS,
    )
    state, found = read_state(database), []
    in_lessons, held = not (state.exam or state.poll or state.pool), bool(state.lead and state.lead.hold)
    for name, place, since, misses in rows:
        minutes = max(int(time.time() - since) // 60, 0)
        stuck = (
            in_lessons
            and "/" in place
            and (misses >= STUCK_MISSES or (minutes >= STUCK_MINUTES and not held))
        )
        found.append(Standing(name, place, minutes, misses, stuck))
    return sorted(found, key=lambda each: (not each.stuck, each.name))


def place_name(course: Course, topic: str) -> str:
    name, _slash, step = topic.partition("/")
    lesson = course.lessons.get(name)
    if lesson is None or step not in lesson.steps:
        return {"": _("Home"), "quiz": _("Quiz")}.get(topic, topic)
    return f"{lesson.number}.{list(lesson.steps).index(step) + 1} {lesson.step_title(step)}"


def first_tries(database: Database, lesson: Outline) -> dict[str, Counter[tuple[str, str]]]:
    """For each step that has been tried, how many first tries had each verdict and mistake."""
    found: dict[str, Counter[tuple[str, str]]] = {}
    query = "SELECT * FROM first_tries WHERE topic BETWEEN ? AND ?"
    for topic, verdict, mistake, count in database.rows(query, f"{lesson.id}/", f"{lesson.id}/~"):
        found.setdefault(topic.partition("/")[2], Counter())[verdict, mistake] = count
    return found


def share_right(outcomes: Counter[tuple[str, str]]) -> str:
    """With the commonest mistakes."""
    mistakes = [f"  {mistake} ×{count}" for (_verdict, mistake), count in outcomes.most_common() if mistake]
    return _(
        "{share:4.0%} of {count}", share=outcomes["right", ""] / outcomes.total(), count=outcomes.total()
    ) + "".join(mistakes[:3])
