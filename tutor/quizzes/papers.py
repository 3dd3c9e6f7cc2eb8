"""A quiz as it was drawn: its questions, the answers saved to them, and handing it in."""

import json
import math
import time
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from itertools import zip_longest
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from tutor.errors import TutorError
from tutor.lessons.catalogue import Course, LessonError, UnknownLessonError
from tutor.lessons.evaluation import derived_seed
from tutor.lessons.loader import load_lesson
from tutor.monitor import Monitor
from tutor.quizzes.attempts import attempt_body
from tutor.quizzes.variants import Item, Variant, mark_as_posed
from tutor.r.session import Session
from tutor.records.log import Event, Log
from tutor.text.language import _

QUESTIONS = 8


@dataclass
class Paper:
    mode: Literal["quiz", "set", "review", "exam"]
    """`set` is a quiz whose seed the learner was given."""
    seed: int
    lessons: list[str]
    count: int
    items: list[Item]

    @property
    def parts(self) -> list[tuple[Item, str]]:
        return [(item, part) for item in self.items for part in item.parts]

    def body(self) -> dict[str, object]:
        # JSON has no NaN, with which a figure breaks its lines.
        return json.loads(json.dumps(asdict(self)), parse_constant=lambda _name: "nan")  # type: ignore[no-any-return]


PAPER = TypeAdapter(Paper)


def choose_templates(course: Course, lessons: Iterable[str], seed: int, count: int) -> list[str]:
    """Spread evenly over the lessons, and asked in the course's order."""
    wanted = set(lessons)
    outlines = [each for each in course.lessons.values() if each.id in wanted]

    def shuffled(names: Iterable[str]) -> list[str]:
        return sorted(names, key=lambda name: derived_seed(seed, name))

    by_lesson = {
        each.id: shuffled(f"{each.id}/{template}" for template in each.templates) for each in outlines
    }
    rounds = zip_longest(*(by_lesson[lesson] for lesson in shuffled(by_lesson)))
    chosen = [topic for topics in rounds for topic in topics if topic][:count]
    if not chosen:
        raise TutorError(_("These lessons have no quiz questions."))
    return [
        topic
        for each in outlines
        for template in each.templates
        if (topic := f"{each.id}/{template}") in chosen
    ]


def variant_of(course: Course, topic: str, seed: int, monitor: Monitor | None = None) -> Variant:
    lesson, _slash, template = topic.partition("/")
    return Variant(load_lesson(course.with_id(lesson).path), template, seed, monitor)


def draw_items(course: Course, topics: list[str], seed: int, monitor: Monitor | None = None) -> list[Item]:
    return [variant_of(course, topic, derived_seed(seed, topic), monitor).item for topic in topics]


def same_question(ours: Item, theirs: Item) -> bool:
    """The same data and keys, whatever the wording or language."""

    def keys(item: Item) -> list[tuple[str, str, list[str]]]:
        return [
            (name, part.model_answer, [each.id for each in part.options]) for name, part in item.parts.items()
        ]

    return ours.data_hash == theirs.data_hash and keys(ours) == keys(theirs)


def redrawn(course: Course, item: Item, monitor: Monitor | None = None) -> Variant | None:
    """The live variant, unless the template or the random numbers have changed since it was drawn."""
    try:
        variant = variant_of(course, item.topic, item.seed, monitor)
    except (LessonError, UnknownLessonError):
        return None
    return variant if same_question(variant.item, item) else None


class Draft(NamedTuple):
    """An answer that is saved, and may still change."""

    text: str = ""
    value: float | None = None
    """What an expression came to when it was saved. The console's variables may have changed since."""

    @property
    def to_be_marked(self) -> str:
        return self.text if self.value is None else repr(self.value)


def draft_of(event: Event) -> Draft:
    return Draft(event.body["answer"], event.body.get("value"))


def saved_answers(drafts: Iterable[Event]) -> dict[int, Draft]:
    """By position in the paper."""
    return {int(event.topic.rpartition("/")[2]): draft_of(event) for event in drafts}


def marked_answers(
    course: Course, start: Event, answers: dict[int, Draft], monitor: Monitor | None = None
) -> list[Event]:
    """The attempts that handing in would record."""
    paper = PAPER.validate_python(start.body)
    attempts: list[Event] = []
    for item in paper.items:
        drafts = {part: answers.get(len(attempts) + at, Draft()) for at, part in enumerate(item.parts)}
        given = {part: draft.to_be_marked for part, draft in drafts.items()}
        live = redrawn(course, item, monitor) if any(given.values()) else None
        for part, verdict in (live.mark(given) if live else mark_as_posed(item, given, Session)).items():
            body = attempt_body(
                item.page,
                item.parts[part],
                drafts[part].text,
                verdict,
                item.seed,
                item.data_hash,
                item.version,
            )
            kind = "exam-attempt" if paper.mode == "exam" else "quiz-attempt"
            attempts.append(
                Event("", kind, f"{item.topic}/{part}", time.time(), math.inf, body | {"quiz": start.topic})
            )
    return attempts


def hand_in(course: Course, log: Log, quiz_id: str, monitor: Monitor | None = None) -> None:
    """Mark and close the quiz, once, whichever copy of the tutor gets there first."""
    while (start := log.latest("quiz", quiz_id)) and not log.latest("hand-in", quiz_id):
        answers = saved_answers(log.events("draft", f"{quiz_id}/"))
        attempts = marked_answers(course, start, answers, monitor)
        with log.database.transaction():  # Marking is too slow to hold the lock for, so look again.
            if log.latest("hand-in", quiz_id) or answers != saved_answers(log.events("draft", f"{quiz_id}/")):
                continue
            for attempt in attempts:
                log.add(attempt.kind, attempt.topic, **attempt.body)
            score = sum(each.body["verdict"] == "right" for each in attempts)
            log.add("hand-in", quiz_id, mode=start.body["mode"], score=score, total=len(attempts))
