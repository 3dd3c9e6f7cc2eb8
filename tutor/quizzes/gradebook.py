"""The gradebook: a table with a row for each learner, or for each answer, and its CSV."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING

from tutor.lessons.catalogue import Course
from tutor.lessons.topics import Topic
from tutor.marking.verdicts import is_judged
from tutor.progress.tries import Tries, Work
from tutor.quizzes.sheets import IN_A_LESSON, GradedAnswer, Sheet
from tutor.text.cleaning import inert, narrow

if TYPE_CHECKING:
    import pandas as pd

_ANSWER_COLUMNS = [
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
]
_NEGATIVE_NUMBER = re.compile(r"-[0-9]+(\.[0-9]+)?([eE][-+]?[0-9]+)?%?")


def as_text(text: str) -> str:
    """Put an apostrophe before what a spreadsheet would run as a formula. All else stays as it is."""
    text = inert(text)
    is_formula = narrow(text).strip().startswith(("=", "+", "-", "@"))
    return "'" + text if is_formula and not _NEGATIVE_NUMBER.fullmatch(text) else text


def _lesson_tries(answers: list[GradedAnswer]) -> dict[Topic, Tries]:
    """Count the tries at each question until its solution showed. A reset does not hide that again."""
    counted: dict[Topic, Tries] = defaultdict(Tries)
    at_one_key: dict[tuple[Topic, float | str], Tries] = defaultdict(Tries)
    solutions_seen = set()
    for answer in answers:
        if answer.sitting != IN_A_LESSON or not is_judged(answer.outcome) or answer.topic in solutions_seen:
            continue
        if answer.unmarked_because:
            counted[answer.topic].add("wrong")  # It is a try, but earns nothing.
            continue
        counted[answer.topic].add(answer.outcome)
        tries = at_one_key[answer.topic, answer.key]
        tries.add(answer.outcome)
        if tries.is_used_up:
            solutions_seen.add(answer.topic)
    return dict(counted)


def _first_goes(sheet: Sheet) -> tuple[dict[str, list[int]], list[str]]:
    """Give the marks in each named column, and the columns in which some were earned in another quiz.

    Handing in shows the solutions, and two quizzes with one seed can share questions. So the first answer
    to a question is the one that counts, in whichever quiz it was given.
    """
    first_answers: dict[tuple[Topic, int], GradedAnswer] = {}
    first_sittings: dict[str, str] = {}
    marks: dict[str, list[int]] = {}
    seen_before = []
    for answer in sheet.answers:
        first_answer = first_answers.setdefault((answer.topic, answer.seed), answer)
        column = sheet.columns.get(answer.sitting)
        if column is None:
            continue
        first_sitting = first_sittings.setdefault(column, answer.sitting)
        if answer.sitting != first_sitting:
            continue
        marks.setdefault(column, []).append(first_answer.mark or 0)
        if first_answer is not answer and column not in seen_before:
            seen_before.append(column)
    return marks, seen_before


def _learners_row(course: Course, sheet: Sheet) -> dict[str, int | str]:
    work = Work(sheet.steps_read, _lesson_tries(sheet.answers))
    steps_done = [work.steps_done(lesson) for lesson in course.lessons.values()]
    quiz_answers = [answer for answer in sheet.answers if answer.sitting != IN_A_LESSON]
    first_goes, seen_before = _first_goes(sheet)
    flags = sheet.flags + [
        f"{column} counts answers from an earlier quiz with its seed" for column in seen_before
    ]
    row: dict[str, int | str] = {
        "learner": as_text(sheet.name),
        "lessons_finished": sum(map(work.has_finished, course.lessons.values())),
        "steps_done": sum(steps_done),
        "questions_tried": len(work.tries),
        "right_first_try": sum(tries.first_was_right for tries in work.tries.values()),
        "right_in_the_end": sum(tries.is_solved for tries in work.tries.values()),
        "quizzes": len({answer.sitting for answer in quiz_answers}),
        "quiz_marks": sum(answer.mark or 0 for answer in quiz_answers),
        "quiz_out_of": len(quiz_answers),
        "flagged_answers": len([answer for answer in sheet.answers if answer.flag]),
        "flag": as_text("; ".join(flags)),
    }
    for column, marks in first_goes.items():
        row[as_text(column)] = sum(marks)
        row[as_text(f"{column} out of")] = len(marks)
    return row


def learners_table(course: Course, sheets: Iterable[Sheet]) -> "pd.DataFrame":
    """Make a row for each learner. A quiz that only some have sat leaves the others' cells empty."""
    import pandas as pd

    return pd.DataFrame([_learners_row(course, sheet) for sheet in sheets], dtype=object)


def _shown_verdict(answer: GradedAnswer) -> str:
    if answer.unmarked_because:
        return ""
    return answer.outcome if answer.raw.strip() else "blank"


def _answers_row(sheet: Sheet, answer: GradedAnswer) -> tuple[object, ...]:
    return (
        sheet.name,
        str(answer.topic),
        answer.seed,
        answer.raw,
        answer.key if isinstance(answer.key, str) else f"{answer.key:.10g}",
        answer.mark,
        answer.mistake,
        int(answer.time),
        f"v{answer.version}",
        _shown_verdict(answer),
        sheet.columns.get(answer.sitting, answer.sitting),
        answer.flag,
    )


def answers_table(sheets: Iterable[Sheet]) -> "pd.DataFrame":
    import pandas as pd

    rows = []
    for sheet in sheets:
        rows += [_answers_row(sheet, answer) for answer in sheet.answers]
    table = pd.DataFrame(rows, columns=_ANSWER_COLUMNS, dtype=object)
    table["time"] = table["time"].to_numpy("datetime64[s]").astype(str).astype(object) + "Z"
    for column in ("learner", "item", "raw_answer", "key", "wrong_answer_id", "content_version", "sitting"):
        guarded = {text: as_text(text) for text in table[column].unique()}
        table[column] = table[column].map(guarded)
    return table


def as_csv(table: "pd.DataFrame") -> str:
    """Write a table with the byte-order mark that makes Japanese Excel read UTF-8."""
    return "\ufeff" + table.to_csv(index=False, lineterminator="\r\n")
