"""The teacher's side of an exam: setting it, watching it, ending it, and going over the results."""

import math
import time
from collections import Counter
from collections.abc import Callable
from functools import partial

from tutor.activities.activity import Activity, Choice, Learner, Menu, Prompt, confirmation
from tutor.activities.views import Entry
from tutor.classroom import exams
from tutor.classroom.overview import share_right
from tutor.classroom.state import Exam, ended_exams, read_state
from tutor.errors import TutorError
from tutor.lessons.catalogue import Course
from tutor.lessons.questions import Page
from tutor.quizzes.papers import PAPER, QUESTIONS, variant_of
from tutor.quizzes.variants import Item
from tutor.records.database import Database
from tutor.records.log import Log
from tutor.text.cleaning import narrow
from tutor.text.language import _
from tutor.text.prose import escape


def typed_number(typed: str, low: float, high: float, default: float) -> float:
    try:
        value = float(narrow(typed).strip() or default)
    except ValueError:
        value = math.nan
    if not low <= value <= high:
        raise TutorError(_("Type a number from {low:g} to {high:g}.", low=low, high=high))
    return value


def paper_states(database: Database, exam: Exam) -> dict[str, float]:
    """For each who has begun, the seconds left: 0 once the paper is handed in, or its time is over."""
    handed_in = exams.names_with(database, "hand-in", exam.id)
    return {
        name: 0 if name in handed_in else max(exam.deadline(name) - time.time(), 0)
        for name in exams.names_with(database, "quiz", exam.id)
    }


def exam_summary(database: Database, exam: Exam) -> str:
    left, common = list(paper_states(database, exam).values()), exam.deadline("") - time.time()
    clock = exams.time_left(common) if common > 0 else _("time is up")
    summary = _(
        "Exam: {clock}. Still writing: {writing}. Finished: {done}.",
        clock=clock,
        writing=sum(map(bool, left)),
        done=left.count(0),
    )
    longest = max(left, default=0)
    return summary + (
        " " + _("With extra time: {clock}.", clock=exams.time_left(longest))
        if longest > max(common, 0) + 1
        else ""
    )


def setting_an_exam(teacher: Learner, board: Activity) -> Activity:
    course, database = teacher.course, teacher.log.database

    def ask_count(typed: str) -> Activity:
        course.refresh()
        lessons = course.find_all(typed)
        text = _(
            "How many questions, at most? Some have two or three parts, each worth a mark. Enter alone "
            "gives 8."
        )
        return Prompt(
            _("Exam"),
            text,
            lambda count: ask_minutes(lessons, int(typed_number(count, 1, 100, QUESTIONS))),
            board,
        )

    def ask_minutes(lessons: list[str], count: int) -> Activity:
        text = _("How many minutes? Enter alone gives 15.")
        return Prompt(
            _("Exam"), text, lambda typed: confirm(lessons, count, typed_number(typed, 0.05, 600, 15)), board
        )

    def confirm(lessons: list[str], count: int, minutes: float) -> Activity:
        def start() -> Activity:
            exams.start_exam(database, course, lessons, minutes, count)
            return board

        titles = " · ".join(course.lessons[each].title for each in lessons)
        question = _(
            "Start a {minutes:g}-minute exam on {lessons} now? The clock starts at once, for everyone.",
            minutes=minutes,
            lessons=titles,
        )
        extra = sum(map(bool, read_state(database).extra.values()))
        notes = _(
            "Learners with extra time: {count}. Anyone who has not yet joined must be admitted under "
            "Learners.",
            count=extra,
        )
        return confirmation(f"{question}\n\n{notes}", _("Yes, start it"), start, board)

    return Prompt(
        _("Exam"), _("Which lessons? Give their numbers, such as `5 6 7` or `1-4`."), ask_count, board
    )


def _exam_title(course: Course, exam: Exam) -> str:
    lessons = [course.lessons[each].title if each in course.lessons else each for each in exam.lessons]
    return " · ".join([time.strftime("%Y-%m-%d %H:%M", time.localtime(exam.start)), *lessons])


def _choosing_an_exam(
    teacher: Learner, title: str, listed: list[Exam], board: Activity, then: Callable[[Exam], Activity]
) -> Activity:
    if len(listed) == 1:
        return then(listed[0])
    withheld = read_state(teacher.log.database).withheld
    choices: list[Choice] = []
    for number, exam in enumerate(listed, 1):
        detail = _("not released") if exam.id in withheld else _("released")
        choices.append((Entry(str(number), _exam_title(teacher.course, exam), detail), partial(then, exam)))
    return Menu(lambda: title, lambda: choices, board)


def viewing_results(teacher: Learner, board: Activity) -> Activity:
    ended = ended_exams(teacher.log.database)
    return _choosing_an_exam(
        teacher, _("Exam results"), ended, board, lambda exam: exam_report(teacher, exam.id, board)
    )


def releasing_results(teacher: Learner, board: Activity) -> Activity:
    database = teacher.log.database

    def confirm(exam: Exam) -> Activity:
        def release() -> Activity:
            exams.release_results(database, teacher.course, exam.id)
            return board

        question = _("Show every learner their marks and the solutions?")
        title = escape(_exam_title(teacher.course, exam))
        return confirmation(f"**{title}**\n\n{question}", _("Yes, release them"), release, board)

    withheld = read_state(database).withheld
    unreleased = [exam for exam in ended_exams(database) if exam.id in withheld]
    return _choosing_an_exam(teacher, _("Release exam results"), unreleased, board, confirm)


def _example(course: Course, stored: Item) -> Item:
    """A variant of its own, since everyone had different numbers; a learner's, if the template has gone."""
    try:
        fresh = variant_of(course, stored.topic, 0).item
    except TutorError:
        return stored
    return fresh if fresh.parts.keys() == stored.parts.keys() else stored


def exam_report(teacher: Learner, exam_id: str, board: Activity) -> Activity:
    """The scores, and each question's share right and mistakes. With no names, it can be projected."""
    database = teacher.log.database
    exams.collect_papers(database, teacher.course, teacher.monitor)
    scores: Counter[int] = Counter()
    outcomes: dict[str, Counter[tuple[str, str]]] = {}
    feedback: dict[tuple[str, str], str] = {}
    items: dict[str, Item] = {}
    for name in exams.names_with(database, "hand-in", exam_id):
        attempts = [
            each for each in Log(database, name).events("exam-attempt") if each.body["quiz"] == exam_id
        ]
        scores[sum(each.body["verdict"] == "right" for each in attempts)] += 1
        for each in attempts:
            outcomes.setdefault(each.topic, Counter())[each.body["verdict"], each.body["mistake"]] += 1
            feedback[each.topic, each.body["mistake"]] = each.body["feedback"]
        if outcomes.keys() - items.keys() and (start := Log(database, name).latest("quiz", exam_id)):
            for stored, part in PAPER.validate_python(start.body).parts:
                items[f"{stored.topic}/{part}"] = _example(teacher.course, stored)

    def worked(topic: str) -> Activity:
        item, part = items[topic], topic.rpartition("/")[2]
        mistakes = [
            f"- **{mistake}** ×{count}: {' '.join(feedback[topic, mistake].split())}"
            for (_verdict, mistake), count in outcomes[topic].most_common()
            if mistake
        ]
        posed = item.parts[part]
        text = "\n\n".join(
            [
                item.page.text,
                posed.question,
                f"**{_('The answer:')}** {posed.explanation}",
                "\n".join(mistakes[:3]),
            ]
        )
        return Menu(lambda: item.title, list, menu, lambda: Page(text, item.page.output))

    def choices() -> list[Choice]:
        return [
            (Entry(str(at), items[topic].title, share_right(counts)), partial(worked, topic))
            for at, (topic, counts) in enumerate(outcomes.items(), 1)
        ]

    def page() -> Page:
        spread = ", ".join(f"{score} ×{count}" for score, count in sorted(scores.items()))
        return Page(_("Scores out of {total}: {spread}", total=len(outcomes), spread=spread or "—"))

    menu = Menu(lambda: _("Exam results"), choices, board, page)
    return menu
