"""Going over the results of an exam that has ended, and releasing them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from tutor.activities.activity import Activity, Next
from tutor.activities.learner import Learner
from tutor.activities.menus import Confirmation, Menu, MenuItem, TextPage
from tutor.activities.quiz.menus import local_date, mistake_bullet
from tutor.activities.views import Entry
from tutor.classroom import exams
from tutor.classroom.overview import commonest_mistakes, result_columns, result_entry
from tutor.classroom.state import ended_exams, read_state
from tutor.errors import TutorError
from tutor.lessons.catalogue import Course
from tutor.lessons.pages import Page
from tutor.lessons.papers import Item, PaperPart
from tutor.lessons.topics import Topic
from tutor.records.class_events import Exam
from tutor.records.digests import Outcomes
from tutor.records.events import ExamAttempt, HandedIn
from tutor.records.log import Log
from tutor.records.papers import stored_paper
from tutor.records.whole_class import names_with
from tutor.text.language import _
from tutor.text.prose import escape

_MOST_MISTAKES = 3


def _exam_title(course: Course, exam: Exam) -> str:
    words = [local_date(exam.start)]
    for lesson in exam.lessons:
        words.append(course.lessons[lesson].title if lesson in course.lessons else lesson)
    return " · ".join(words)


class _ExamList(Menu):
    def __init__(
        self, teacher: Learner, title: str, listed: list[Exam], then: Callable[[Exam], Next], board: Activity
    ) -> None:
        super().__init__(board)
        self._title = title
        withheld = read_state(teacher.log.database).withheld
        self._items = []
        for number, exam in enumerate(listed, 1):
            detail = _("not released") if exam.id in withheld else _("released")
            entry = Entry(str(number), _exam_title(teacher.course, exam), detail)
            self._items.append(MenuItem(entry, partial(then, exam)))

    def title(self) -> str:
        return self._title

    def items(self) -> list[MenuItem]:
        return self._items

    def unless_single(self) -> Next:
        """Skip the list where there is no choice to make."""
        return self.submit("") if len(self._items) == 1 else self


def viewing_results(teacher: Learner, board: Activity) -> Next:
    ended = ended_exams(teacher.log.database)
    return _ExamList(
        teacher, _("Exam results"), ended, partial(_Report, teacher, board), board
    ).unless_single()


def _ask_to_release(teacher: Learner, board: Activity, exam: Exam) -> Next:
    def release() -> Next:
        exams.release_results(teacher.log.database, teacher.course, exam.id, teacher.monitor)
        return board

    title = escape(_exam_title(teacher.course, exam))
    question = _("Show every learner their marks and the solutions?")
    return Confirmation(f"**{title}**\n\n{question}", _("Yes, release them"), release, board)


def releasing_results(teacher: Learner, board: Activity) -> Next:
    database = teacher.log.database
    withheld = read_state(database).withheld
    unreleased = [exam for exam in ended_exams(database) if exam.id in withheld]
    asking = partial(_ask_to_release, teacher, board)
    return _ExamList(teacher, _("Release exam results"), unreleased, asking, board).unless_single()


def _example(course: Course, stored: Item) -> Item:
    """Draw a variant to show, as everyone had other numbers. If the template has gone, use a learner's."""
    from tutor.quizzes.drawing import variant_of

    try:
        fresh = variant_of(course, stored.topic, 0).item
    except TutorError:
        return stored
    return fresh if fresh.parts.keys() == stored.parts.keys() else stored


@dataclass
class _PartResults:
    example: PaperPart
    outcomes: Outcomes = field(default_factory=Counter)
    feedback: dict[str, str] = field(default_factory=dict)
    """This has the feedback that was given on each mistake."""


class _Report(Menu):
    """This shows the scores, and how each question went. It has no names, so it can be projected."""

    def __init__(self, teacher: Learner, board: Activity, exam: Exam) -> None:
        super().__init__(board)
        self._course = teacher.course
        self._scores: Counter[int] = Counter()
        self._parts: dict[Topic, _PartResults] = {}
        database = teacher.log.database
        exams.collect_papers(database, teacher.course, teacher.monitor)
        for name in names_with(database, HandedIn, exam.id):
            self._add_paper(Log(database, name), exam.id)

    def _add_paper(self, log: Log, exam_id: str) -> None:
        attempts = [attempt for attempt in log.events(ExamAttempt) if attempt.quiz == exam_id]
        score = sum(attempt.verdict == "right" for attempt in attempts)
        self._scores[score] += 1
        if any(attempt.topic not in self._parts for attempt in attempts):
            for part in stored_paper(log, exam_id).parts:
                example = PaperPart(_example(self._course, part.item), part.id)
                self._parts.setdefault(part.topic, _PartResults(example))
        for attempt in attempts:
            results = self._parts[attempt.topic]
            results.outcomes[attempt.verdict, attempt.mistake] += 1
            results.feedback[attempt.mistake] = attempt.feedback

    def title(self) -> str:
        return _("Exam results")

    def columns(self) -> tuple[str, ...]:
        return _("Question"), *result_columns()

    def page(self) -> Page:
        spread = ", ".join(f"{score} ×{count}" for score, count in sorted(self._scores.items()))
        return Page(_("Scores out of {total}: {spread}", total=len(self._parts), spread=spread or "—"))

    def items(self) -> list[MenuItem]:
        items = []
        for number, (topic, results) in enumerate(self._parts.items(), 1):
            title = results.example.item.title
            entry = result_entry(str(number), title, results.outcomes, self._course, topic.lesson)
            items.append(MenuItem(entry, partial(_WorkedPart, results, self._course, self)))
        return items


class _WorkedPart(TextPage):
    def __init__(self, results: _PartResults, course: Course, parent: Activity) -> None:
        super().__init__(parent)
        self._course = course
        self._results = results

    def title(self) -> str:
        return self._results.example.item.title

    def page(self) -> Page:
        results = self._results
        page = results.example.item.page
        question = results.example.question
        bullets = []
        for mistake, count in commonest_mistakes(results.outcomes)[:_MOST_MISTAKES]:
            name = self._course.mistake_name(results.example.topic.lesson, mistake)
            bullets.append(mistake_bullet(name, count, results.feedback[mistake]))
        solution = f"**{_('The answer:')}** {question.explanation}"
        return Page("\n\n".join([page.text, question.text, solution, "\n".join(bullets)]), page.output)
