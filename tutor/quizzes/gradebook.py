"""Marks as CSV, for a spreadsheet."""

import csv
import io
import re
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from tutor.errors import TutorError
from tutor.lessons.catalogue import Course
from tutor.progress.summary import MISSES_BEFORE_SOLUTION
from tutor.quizzes.papers import QUESTIONS
from tutor.quizzes.regrading import Answer, regrade
from tutor.records.files import Record, read_record
from tutor.records.log import Event
from tutor.text.cleaning import inert, narrow
from tutor.text.language import _

ANSWER_COLUMNS = (
    "learner",
    "item",
    "seed",
    "raw_answer",
    "key",
    "mark",
    "wrong_answer_id",
    "time",
    "content_version",
    "verdict",
    "sitting",
    "flag",
)


@dataclass
class Sheet:
    """One learner's work."""

    name: str
    answers: list[Answer]
    read_steps: set[str]
    named_sittings: dict[str, str]
    """The column for each quiz that was set by seed, and each exam."""
    flags: list[str] = field(default_factory=list)


def as_text(text: str) -> str:
    """Put an apostrophe before what a spreadsheet would run as a formula. All else stays as it is."""
    text = inert(text)
    is_formula = narrow(text).strip().startswith(("=", "+", "-", "@"))
    is_negative_number = re.fullmatch(r"-[0-9]+(\.[0-9]+)?([eE][-+]?[0-9]+)?%?", text)
    return "'" + text if is_formula and not is_negative_number else text


def sitting_names(events: Iterable[Event]) -> dict[str, str]:
    def name(event: Event) -> str:
        seed, lessons, count = (event.body[key] for key in ("seed", "lessons", "count"))
        length = f"; {count} questions" * (count != QUESTIONS)
        return event.topic if event.body["mode"] == "exam" else f"quiz-{seed} ({' '.join(lessons)}{length})"

    return {
        event.topic: name(event)
        for event in events
        if event.kind == "quiz" and event.body["mode"] in ("set", "exam")
    }


def sheets_from_files(course: Course, paths: list[Path], complain: Callable[[str], None]) -> Iterator[Sheet]:
    """Files of one learner are merged. A file that fails is named, and the rest still count."""
    records: list[Record] = []
    flags: dict[int, list[str]] = {}
    owners: dict[str, int] = {}
    for path in paths:
        try:
            record = read_record(path)
        except TutorError as error:
            complain(str(error))
            continue
        marks = [record.identity, *(event.id for event in record.events)]
        related = sorted({owners[mark] for mark in marks if mark in owners})
        at = next((each for each in related if records[each].name == record.name), len(records))
        if at < len(records):
            known = {event.id for event in records[at].events}
            if not (fresh := [event for event in record.events if event.id not in known]):
                complain(
                    _(
                        "{path} is a duplicate: it adds nothing to the record of {name}.",
                        path=path,
                        name=record.name,
                    )
                )
            records[at].events = sorted(records[at].events + fresh, key=lambda event: event.rank)
        else:
            records.append(record)
            for other in related:
                complain(
                    _(
                        "{path} ({name}) duplicates work in the record of {other}. Both rows are flagged.",
                        path=path,
                        name=record.name,
                        other=records[other].name,
                    )
                )
                flags.setdefault(at, []).append(f"shares work with {records[other].name}")
                flags.setdefault(other, []).append(f"shares work with {record.name}")
        for mark in marks:
            owners.setdefault(mark, at)
    names = Counter(record.name for record in records)
    for at, record in enumerate(records):
        answers = regrade(course, record.events)
        # An answer that cannot be recomputed earns no mark, but it does show that the step was worked.
        read = {each.topic for each in record.events if each.kind == "done"} | {
            each.item for each in answers if each.mark is None
        }
        kinds = Counter(event.kind for event in record.events)
        flags[at] = flags.get(at, []) + ["a quiz was begun and not handed in"] * (
            kinds["quiz"] > kinds["hand-in"]
        )
        for reason, count in Counter(answer.unmarked_because for answer in answers).items():
            if reason:
                flags[at].append(f"{count} unmarked: {reason}")
                complain(
                    _(
                        "{name}: answers left without a mark: {count}, because {reason}.",
                        name=record.name,
                        count=count,
                        reason=reason,
                    )
                )
        twin = ["another record has the same name"] * (names[record.name] > 1)
        yield Sheet(
            record.name,
            answers,
            read,
            sitting_names(record.events),
            flags[at] + twin,
        )


def _lesson_marks(answers: list[Answer]) -> dict[str, list[int]]:
    """For each question tried, the marks earned until its solution showed. A reset does not hide it again."""
    marks: dict[str, list[int]] = {}
    misses: Counter[tuple[str, float | str]] = Counter()
    solutions_seen = set()
    for answer in answers:
        if answer.sitting != "lesson" or not answer.was_judged or answer.item in solutions_seen:
            continue
        marks.setdefault(answer.item, []).append(answer.mark or 0)
        if answer.verdict == "wrong":
            misses[answer.item, answer.key] += 1
            if misses[answer.item, answer.key] == MISSES_BEFORE_SOLUTION:
                solutions_seen.add(answer.item)
    return marks


def _first_goes(sheet: Sheet) -> tuple[dict[str, list[int]], list[str]]:
    """Give the marks in each named column, and the columns in which some were earned in another quiz.

    Handing in shows the solutions, and two quizzes with one seed can share questions. So the first answer
    to a question is the one that counts, in whichever quiz it was given.
    """
    first_answers: dict[tuple[str, int], Answer] = {}
    first_sittings: dict[str, str] = {}
    marks: dict[str, list[int]] = {}
    seen_before = {}
    for answer in sheet.answers:
        first = first_answers.setdefault((answer.item, answer.seed), answer)
        column = sheet.named_sittings.get(answer.sitting)
        if column and first_sittings.setdefault(column, answer.sitting) == answer.sitting:
            marks.setdefault(column, []).append(first.mark or 0)
            if first is not answer:
                seen_before[column] = True
    return marks, list(seen_before)


def _summary(course: Course, sheet: Sheet) -> dict[str, object]:
    tries = _lesson_marks(sheet.answers)
    quiz_answers = [answer for answer in sheet.answers if answer.sitting != "lesson"]
    first_goes, seen_before = _first_goes(sheet)
    flags = sheet.flags + [
        f"{column} counts answers from an earlier quiz with its seed" for column in seen_before
    ]
    done = sheet.read_steps | {
        item for item, marks in tries.items() if any(marks) or len(marks) >= MISSES_BEFORE_SOLUTION
    }
    counts = [
        (sum(f"{each.id}/{step}" in done for step in each.steps), len(each.steps))
        for each in course.lessons.values()
    ]
    row: dict[str, object] = {
        "learner": as_text(sheet.name),
        "lessons_finished": sum(count == total for count, total in counts),
        "steps_done": sum(count for count, _total in counts),
        "questions_tried": len(tries),
        "right_first_try": sum(marks[0] for marks in tries.values()),
        "right_in_the_end": sum(map(any, tries.values())),
        "quizzes": len({answer.sitting for answer in quiz_answers}),
        "quiz_marks": sum(answer.mark or 0 for answer in quiz_answers),
        "quiz_out_of": len(quiz_answers),
        "flagged_answers": sum(bool(answer.flag) for answer in sheet.answers),
        "flag": as_text("; ".join(flags)),
    }
    for column, marks in first_goes.items():
        row[as_text(column)] = sum(marks)
        row[as_text(f"{column} out of")] = len(marks)
    return row


def _answer_rows(sheet: Sheet) -> Iterator[tuple[object, ...]]:
    name = as_text(sheet.name)
    for each in sheet.answers:
        key = as_text(each.key) if isinstance(each.key, str) else f"{each.key:.10g}"
        when = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(each.time))
        sitting = as_text(sheet.named_sittings.get(each.sitting, each.sitting))
        yield (
            name,
            as_text(each.item),
            each.seed,
            as_text(each.raw),
            key,
            each.mark,
            as_text(each.mistake),
            when,
            as_text(f"v{each.version}"),
            each.verdict if each.raw.strip() or each.mark is None else "blank",
            sitting,
            each.flag,
        )


def grades_csv(course: Course, sheets: Iterable[Sheet], by_answer: bool) -> str:
    """With the byte-order mark that makes Japanese Excel read UTF-8."""
    text = io.StringIO()
    text.write("\ufeff")
    if by_answer:
        writer = csv.writer(text)
        writer.writerow(ANSWER_COLUMNS)
        for sheet in sheets:
            writer.writerows(_answer_rows(sheet))
    else:
        rows = [_summary(course, sheet) for sheet in sheets]
        columns = dict.fromkeys(
            name for row in [_summary(course, Sheet("", [], set(), {})), *rows] for name in row
        )
        table = csv.DictWriter(text, list(columns))
        table.writeheader()
        table.writerows(rows)
    return text.getvalue()
