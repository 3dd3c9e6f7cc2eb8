"""Marking a handed-in record again, from its seeds and raw answers alone."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from tutor.errors import TutorError
from tutor.lessons.catalogue import Course
from tutor.lessons.evaluation import derived_seed
from tutor.lessons.loader import LessonFile, load_lesson
from tutor.lessons.questions import Posed, Verdict
from tutor.lessons.seeded_lesson import Stage
from tutor.marking.marker import mark_number
from tutor.marking.posed_step import Rehearsal
from tutor.marking.reading import TypedNumber, UnreadableError, read_number
from tutor.quizzes.attempts import stored_key, stored_runs
from tutor.quizzes.papers import (
    PAPER,
    Draft,
    Paper,
    choose_templates,
    same_question,
    saved_answers,
    variant_of,
)
from tutor.quizzes.variants import Item, Variant, mark_as_posed
from tutor.r.session import Session
from tutor.r.tables.datasets import find_dataset, fingerprint
from tutor.records.log import Event


@dataclass(slots=True)
class Answer:
    """A row of the marks. `mark` is None where it could not be recomputed."""

    sitting: str
    """`lesson`, or the quiz's id."""
    item: str
    seed: int
    raw: str
    key: float | str
    mark: int | None
    verdict: str
    mistake: str
    time: float
    rank: float
    version: str
    was_judged: bool
    """Whether it was found right or wrong, if only by the file's own key."""
    flag: str = ""
    unmarked_because: str = ""


def as_stored(event: Event) -> Answer:
    body = event.body
    right = int(body["verdict"] == "right")
    return Answer(
        body.get("quiz", "lesson"),
        event.topic,
        body["seed"],
        body["answer"],
        body["key"],
        right,
        body["verdict"],
        body["mistake"],
        event.time,
        event.rank,
        body["version"],
        body["verdict"] in ("right", "wrong"),
    )


def _same_key(ours: float | str, theirs: float | str) -> bool:
    return ours == theirs or (
        not isinstance(ours, str) and not isinstance(theirs, str) and math.isclose(ours, theirs, rel_tol=1e-6)
    )


def _not_recomputed(answer: Answer, reason: str) -> Answer:
    answer.mark, answer.flag = None, f"not recomputed: {reason}; by the file's own key it is {answer.verdict}"
    answer.verdict = answer.mistake = answer.key = ""
    answer.unmarked_because = reason
    return answer


@lru_cache(32)
def _stage(file: LessonFile, seed: int, data_hash: str) -> Stage | None:
    """Give a stage on the data that the learner had, or on the stand-ins for originals that are not here."""
    stage = Stage(file, seed)
    if stage.data_hash == data_hash:
        return stage
    choices = []
    for name, frame in stage.frames.items():
        dataset = find_dataset(file.source.data[name])
        if dataset and dataset.fingerprint:
            stand_in = dataset.load(shipped=True)
            # Where the original is absent, `frame` is the stand-in.
            choices.append([(fingerprint(stand_in), stand_in), (dataset.fingerprint, frame)])
        else:
            choices.append([(fingerprint(frame), frame)])
    for chosen in itertools.product(*choices):
        fingerprints = [each[0] for each in chosen]
        frames = [each[1] for each in chosen]
        if f"{derived_seed(*fingerprints):012x}" == data_hash:
            return Stage(file, seed, frames=dict(zip(stage.frames, frames, strict=True)))
    return None


def _is_expression(raw: str, posed: Posed) -> bool:
    try:
        return read_number(raw, posed.precision, Session).digits is None
    except UnreadableError:  # It may name variables that only the learner had.
        return True


def _marked_again(rehearsal: Rehearsal, event: Event) -> Verdict:
    assert rehearsal.posed
    body = event.body
    verdict = rehearsal.mark(body["answer"], body.get("variables"))
    if verdict.outcome == body["verdict"]:
        return verdict
    posed = rehearsal.posed
    if posed.kind == "number" and body["value"] is not None and _is_expression(body["answer"], posed):
        # What the expression came to is as much the learner's answer as its text is.
        return mark_number(posed, TypedNumber(body["value"]))
    return verdict


def _lesson_answer(course: Course, event: Event, runs: list[Event]) -> Answer:
    answer, (lesson, _slash, step) = as_stored(event), event.topic.partition("/")
    outline = course.lessons.get(lesson)
    if outline is None or step not in outline.questions:
        return _not_recomputed(answer, "no such question here")
    file = load_lesson(outline.path)
    data_hash = event.body["data"]
    try:
        if (stage := _stage(file, answer.seed, data_hash)) is None:
            return _not_recomputed(answer, "it used other data")
        stage.runs = stored_runs(
            (each for each in runs if each.topic.partition("/")[0] == lesson and each.rank < event.rank),
            data_hash,
        )
        rehearsal = Rehearsal(stage, file.source.steps[list(outline.steps).index(step)])
        verdict = _marked_again(rehearsal, event)
    except TutorError:
        return _not_recomputed(answer, "the step fails here")
    assert rehearsal.posed
    if stage.data_hash != data_hash:
        # Nobody gains by claiming a miss, nor by claiming an answer that is right on the stand-ins too.
        if answer.verdict != "right" or verdict.outcome == "right":
            return answer
        return _not_recomputed(answer, "it used original data that are not here (run glm-tutor data add)")
    key = stored_key(rehearsal.posed)
    if not _same_key(key, answer.key) and answer.version != file.version:
        return _not_recomputed(answer, "the lesson has changed")
    if answer.verdict != "right" and verdict.outcome != "wrong" and _same_key(key, answer.key):
        # The learner was told of a miss and went on from there, whatever today's marker would have said.
        return answer
    if verdict.outcome == "unreadable" != answer.verdict:
        return _not_recomputed(answer, "it cannot be read without the learner's console variables")
    if verdict.outcome != answer.verdict or not _same_key(key, answer.key):
        answer.flag = "the file's own key or mark differs"
    answer.key = key
    answer.verdict = verdict.outcome
    answer.mistake = verdict.mistake
    answer.mark = int(verdict.outcome == "right")
    answer.was_judged = verdict.outcome in ("right", "wrong")
    return answer


def _follows_from_seed(course: Course, paper: Paper) -> bool:
    topics = [item.topic for item in paper.items]
    if len(set(topics)) < len(topics) or any(
        item.seed != derived_seed(paper.seed, item.topic) for item in paper.items
    ):
        return False
    try:
        return paper.mode == "review" or topics == choose_templates(
            course, paper.lessons, paper.seed, paper.count
        )
    except TutorError:
        return False


def _recomputed(course: Course, item: Item) -> Variant | None:
    """With the same template and data, our keys stand even where the file's differ."""
    try:
        variant = variant_of(course, item.topic, item.seed)
    except TutorError:
        return None
    unchanged = (variant.item.version, variant.item.data_hash) == (item.version, item.data_hash)
    return variant if unchanged or same_question(variant.item, item) else None


def _quiz_answers(course: Course, start: Event, end: Event, events: list[Event]) -> Iterator[Answer]:
    paper = PAPER.validate_python(start.body)
    stored = {
        event.topic: event
        for event in events
        if event.kind == "quiz-attempt" and event.body["quiz"] == start.topic
    }
    drafts = saved_answers(
        each
        for each in events
        if each.kind == "draft" and each.topic.startswith(f"{start.topic}/") and each.rank < end.rank
    )
    genuine, position = _follows_from_seed(course, paper), 0
    for item in paper.items:
        answers = {part: as_stored(stored[f"{item.topic}/{part}"]) for part in item.parts}
        given = {}
        for at, (part, answer) in enumerate(answers.items(), position):
            draft = drafts.get(at, Draft())
            given[part] = draft.to_be_marked if draft.text == answer.raw else answer.raw
        variant = _recomputed(course, item)
        for part, verdict in (
            variant.mark(given) if variant else mark_as_posed(item, given, Session)
        ).items():
            if part not in answers:
                continue
            answer = answers[part]
            claimed = answer.verdict, answer.key
            answer.verdict, answer.mistake, answer.mark, answer.seed = (
                verdict.outcome,
                verdict.mistake,
                int(verdict.outcome == "right"),
                item.seed,
            )
            if variant is None:
                _not_recomputed(answer, "the template or its random numbers have changed")
            else:
                answer.key = stored_key(variant.item.parts[part])
                flags = [
                    "the file's own key or mark differs"
                    * (claimed[0] != answer.verdict or not _same_key(claimed[1], answer.key)),
                    "the answer differs from the one saved before handing in"
                    * (answer.raw != drafts.get(position, Draft()).text),
                    "the quiz's questions do not follow from its seed" * (not genuine),
                ]
                answer.flag = "; ".join(filter(None, flags))
            position += 1
            yield answer


def regrade(course: Course, events: list[Event]) -> list[Answer]:
    runs = [event for event in events if event.kind in ("run", "reset")]
    answers = [_lesson_answer(course, event, runs) for event in events if event.kind == "attempt"]
    ends = {event.topic: event for event in reversed(events) if event.kind == "hand-in"}
    for start in {
        event.topic: event for event in events if event.kind == "quiz" and event.topic in ends
    }.values():
        answers += _quiz_answers(course, start, ends[start.topic], events)
    return sorted(answers, key=lambda answer: answer.rank)
