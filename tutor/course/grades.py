"""Marks as CSV, for a spreadsheet."""

import csv
import io
import re
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from tutor.course.outline import Course
from tutor.course.progress import MISSES_BEFORE_SOLUTION
from tutor.course.quiz_paper import QUESTIONS
from tutor.course.record_files import Record, read_record
from tutor.course.regrading import Answer, regrade
from tutor.records.log import Event
from tutor.text.cleaning import inert, narrow
from tutor.text.language import TutorError, _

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
    """With an apostrophe before what a spreadsheet would take for a formula, a date or a padded number."""
    text = inert(text)
    folded = narrow(text).strip()
    plain_number = re.fullmatch(r"(0|[1-9]\d{0,10})(\.\d+)?", text)
    return "'" + text if not plain_number and re.match(r"[-=+@(.$\d]|(true|false)$", folded, re.I) else text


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
        twin = ["another record has the same name"] * (names[record.name] > 1)
        yield Sheet(
            record.name,
            answers,
            read,
            sitting_names(record.events),
            flags[at] + twin,
        )


def _summary(course: Course, sheet: Sheet) -> dict[str, object]:
    tries: dict[str, list[int]] = {}
    sittings: dict[str, list[int]] = {}
    for answer in sheet.answers:
        if answer.sitting != "lesson":
            sittings.setdefault(answer.sitting, []).append(answer.mark or 0)
        elif answer.verdict in ("right", "wrong"):
            tries.setdefault(answer.item, []).append(answer.mark or 0)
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
        "quizzes": len(sittings),
        "quiz_marks": sum(map(sum, sittings.values())),
        "quiz_out_of": sum(map(len, sittings.values())),
        "flagged_answers": sum(bool(answer.flag) for answer in sheet.answers),
        "flag": as_text("; ".join(sheet.flags)),
    }
    for sitting, marks in sittings.items():  # A second go follows the solutions, so the first one counts.
        if name := sheet.named_sittings.get(sitting):
            row.setdefault(as_text(name), sum(marks))
            row.setdefault(as_text(f"{name} out of"), len(marks))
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
