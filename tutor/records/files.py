"""The file that a learner hands in, or carries to another machine."""

import base64
import json
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from tutor.errors import TutorError
from tutor.lessons.questions import LETTERS, Outcome
from tutor.quizzes.papers import PAPER, Paper
from tutor.records.log import Event, Log
from tutor.text.cleaning import one_line
from tutor.text.language import _

FORMAT, VERSION = "glm-tutor record", 1
_LARGEST = 50_000_000


class _Body(BaseModel):
    model_config = ConfigDict(extra="allow", strict=True, allow_inf_nan=False)


class _Answer(_Body):
    answer: str


class _Draft(_Answer):
    value: float | None = None


class _Attempt(_Answer):
    seed: int = Field(ge=0)
    question: str
    value: float | None
    key: float | str
    tolerance: float
    verdict: Outcome
    mistake: str
    feedback: str
    remark: str
    data: str
    version: str


class _QuizAttempt(_Attempt):
    quiz: str


def _whole_numbers(text: str) -> str:
    if len(base64.b64decode(text, validate=True)) % 8:
        raise ValueError("cut short")
    return text


class _Run(_Body):
    name: str
    fresh: bool
    data: str
    values: Annotated[str, AfterValidator(_whole_numbers)]


class _HandIn(_Body):
    mode: str
    score: int
    total: int


class _Language(_Body):
    code: Literal["en", "ja"]


# Console commands stay on their own machine: they may name private files or hold pasted data.
_BODIES: dict[str, type[_Body]] = {
    **dict.fromkeys(("position", "done", "finished", "hint", "reset", "quiz"), _Body),
    "prediction": _Answer,
    "draft": _Draft,
    "attempt": _Attempt,
    "practice": _Attempt,
    "quiz-attempt": _QuizAttempt,
    "run": _Run,
    "hand-in": _HandIn,
    "language": _Language,
}


class _Event(BaseModel):
    id: str = Field(pattern=r"^[0-9a-f]{32}$")
    kind: str
    topic: str = Field(pattern=r"^[a-z0-9/()-]{0,200}$")
    time: float = Field(gt=0, lt=1e10)
    rank: float | None = Field(None, gt=0, lt=1e10)
    """Left out where it is the time."""
    body: dict[str, Any]


class _File(BaseModel):
    name: str = Field(min_length=1, max_length=200)
    identity: str
    events: list[_Event]


@dataclass
class Record:
    name: str
    identity: str
    events: list[Event]


def _exported(event: Event) -> dict[str, Any]:
    fields = {"id": event.id, "kind": event.kind, "topic": event.topic, "time": event.time}
    if event.rank != event.time:
        fields["rank"] = event.rank
    return fields | {"body": event.body}


def _imported(event: _Event) -> Event:
    return Event(event.id, event.kind, event.topic, event.time, event.rank or event.time, event.body)


def export_record(log: Log, name: str) -> str:
    events = [event for event in log.events() if event.kind in _BODIES]
    listed = ",\n".join(json.dumps(_exported(event)) for event in events)
    head = json.dumps(
        {
            "format": FORMAT,
            "version": VERSION,
            "name": name,
            "identity": log.identity,
            "exported": time.time(),
        },
        ensure_ascii=False,
    )
    return f'{head[:-1]}, "events": [\n{listed}\n]}}\n'


def _is_sound(paper: Paper) -> bool:
    parts = [item.parts[part] for item, part in paper.parts]
    places = [
        count
        for each in parts
        for count in (each.precision.digits, each.precision.decimals)
        if count is not None
    ]
    numbers = [
        value
        for each in parts
        for value in (each.key, *(known.value for known in each.accepted + each.wrong))
    ]
    return (
        bool(parts)
        and len(paper.items) <= 100
        and all(each.kind != "console" and len(each.options) <= len(LETTERS) for each in parts)
        and all(0 <= count <= 10 for count in places)
        and all(not value or 1e-290 < abs(value) < 1e290 for value in numbers)
    )


def _check_quizzes(events: list[Event]) -> None:
    """Every draft, mark and hand-in must belong to a quiz in the file, or screens would find half of one."""
    papers = {event.topic: PAPER.validate_python(event.body) for event in events if event.kind == "quiz"}
    marked = {(event.body["quiz"], event.topic) for event in events if event.kind == "quiz-attempt"}
    for event in events:
        quiz, _slash, index = event.topic.partition("/")
        if event.kind == "quiz" and not _is_sound(papers[quiz]):
            raise ValueError(quiz)
        if event.kind == "draft" and not 0 <= int(index) < len(papers[quiz].parts):
            raise ValueError(event.topic)
        if event.kind == "hand-in" and any(
            (quiz, f"{item.topic}/{part}") not in marked for item, part in papers[quiz].parts
        ):
            raise ValueError(quiz)


def is_record(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return FORMAT.encode() in file.read(200)


def read_record(path: Path) -> Record:
    try:
        if path.stat().st_size > _LARGEST or not path.is_file():
            raise TutorError(_("{path} is not a file of at most 50 MB.", path=path))
        content = path.read_bytes()
    except OSError as error:
        raise TutorError(_("{name} cannot be read: {reason}.", name=path, reason=error.strerror)) from None
    damaged = TutorError(_("{path} is damaged: export it again.", path=path))
    foreign = TutorError(_("{path} is not a record from glm-tutor export record.", path=path))
    try:
        raw = json.loads(content, parse_constant=int)  # Which refuses NaN.
    except (ValueError, RecursionError):
        raise damaged if is_record(path) else foreign from None
    if not isinstance(raw, dict) or raw.get("format") != FORMAT:
        raise foreign
    if not isinstance(raw.get("version"), int) or raw["version"] < 1:
        raise damaged
    if raw["version"] > VERSION:
        raise TutorError(_("{path} was written by a newer glm-tutor. Upgrade to open it.", path=path))
    try:
        file = _File.model_validate(raw)
        for event in file.events:
            _BODIES[event.kind].model_validate(event.body)
        events = sorted(
            {each.id: _imported(each) for each in file.events}.values(), key=lambda each: each.rank
        )
        _check_quizzes(events)
    except (ValidationError, KeyError, ValueError):
        raise damaged from None
    return Record(one_line(file.name), file.identity, events)
