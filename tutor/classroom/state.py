"""What the teacher has set going. Each change is one event that holds the whole state."""

import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, field

from pydantic import TypeAdapter

from tutor.records.database import Database
from tutor.records.log import Log

CLASS = "(class)"
_LASTS = 6 * 3600  # Seconds. A hold that the teacher forgot must not greet next week's homework.


@dataclass
class Lead:
    topic: str
    hold: bool
    time: float


@dataclass
class Poll:
    id: str
    topic: str
    seed: int
    round: int = 1
    revealed: bool = False
    answered: bool = False
    """Whether the solution is shown."""

    def ballot(self, round_: int) -> str:
        return f"{self.id}/{round_}"


@dataclass
class Exam:
    id: str
    lessons: list[str]
    count: int
    minutes: float
    start: float
    secret: str
    extra: dict[str, float] = field(default_factory=dict)
    """Minutes, by name."""
    topics: list[str] = field(default_factory=list)
    """The templates, chosen once so that everyone has the same. An exam of release 0.1.0 has none."""

    def deadline(self, name: str) -> float:
        return self.start + 60 * (self.minutes + self.extra.get(name, 0))


@dataclass
class ClassState:
    lead: Lead | None = None
    poll: Poll | None = None
    pool: str | None = None
    exam: Exam | None = None
    """The one that is running."""
    withheld: list[str] = field(default_factory=list)
    """Exams that have ended, whose solutions are not yet released."""
    last_exam: str | None = None
    extra: dict[str, float] = field(default_factory=dict)
    """Extra minutes, by name, for every exam."""


_STATE = TypeAdapter(ClassState)


def read_state(database: Database) -> ClassState:
    event = Log(database, CLASS).latest("class")
    state = _STATE.validate_python(event.body) if event else ClassState()
    if event and abs(time.time() - event.time) > _LASTS:
        state.lead = state.poll = state.pool = None
    return state


def ended_exams(database: Database) -> list[Exam]:
    """The latest first."""
    exams = {}
    for event in Log(database, CLASS).events("class"):
        if exam := _STATE.validate_python(event.body).exam:
            exams[exam.id] = exam
    if running := read_state(database).exam:
        exams.pop(running.id, None)
    return list(reversed(exams.values()))


def change_state(database: Database, change: Callable[[ClassState], object]) -> None:
    with database.transaction():
        state = read_state(database)
        change(state)
        Log(database, CLASS).add("class", **asdict(state))


def set_state(database: Database, **values: object) -> None:
    change_state(database, lambda state: vars(state).update(values))
