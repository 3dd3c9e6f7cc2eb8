"""A quiz after it is handed in: the score, and each question worked through."""

from functools import partial

from tutor.activities.activity import Activity, Choice, Learner, Menu
from tutor.activities.home import open_lesson
from tutor.activities.question_views import question_view, solution_note
from tutor.activities.views import Entry, Note, View, verdict_note
from tutor.lessons.questions import Page
from tutor.quizzes.attempts import stored_verdict
from tutor.quizzes.papers import PAPER, redrawn
from tutor.quizzes.variants import Item
from tutor.text.language import _


class Results(Menu):
    def __init__(self, learner: Learner, quiz_id: str) -> None:
        super().__init__(lambda: _("Results"), self._entries, page=self._score)
        self.learner, log = learner, learner.log
        start = log.latest("quiz", quiz_id)
        assert start is not None
        self.paper = PAPER.validate_python(start.body)
        kind = "exam-attempt" if self.paper.mode == "exam" else "quiz-attempt"
        bodies = {event.topic: event.body for event in log.events(kind) if event.body["quiz"] == quiz_id}
        self.attempts = [bodies[f"{item.topic}/{part}"] for item, part in self.paper.parts]
        self.change_language()

    def change_language(self) -> None:
        self.variants = {item.topic: redrawn(self.learner.course, item) for item in self.paper.items}

    def worded(self, item: Item) -> Item:
        return variant.item if (variant := self.variants[item.topic]) else item

    def _score(self) -> Page:
        score = sum(body["verdict"] == "right" for body in self.attempts)
        return Page(
            _(
                "You scored **{score} of {total}**. Open a question to see it worked through.",
                score=score,
                total=len(self.attempts),
            )
        )

    def _entries(self) -> list[Choice]:
        found: list[Choice] = []
        for at, ((item, part), body) in enumerate(zip(self.paper.parts, self.attempts, strict=True)):
            label = f"{'✓' if body['verdict'] == 'right' else '✗'} {self.worded(item).title}"
            detail = _(
                "you: {answer} · key: {key}",
                answer=body["answer"][:16] or "—",
                key=item.parts[part].model_answer,
            )
            found.append(
                (
                    Entry(str(at + 1), label, " · ".join(filter(None, (detail, body["mistake"])))),
                    partial(Solution, self, at),
                )
            )
        return found


class Solution(Activity):
    parent: Results

    def __init__(self, results: Results, index: int) -> None:
        self.parent, self.index = results, index
        self.item, self.part = results.paper.parts[index]

    @property
    def heading(self) -> str:
        return _("Results")

    @property
    def status(self) -> str:
        return f"{_('simulated data')} · {self.index + 1}/{len(self.parent.attempts)}"

    def view(self) -> View:
        results, body = self.parent, self.parent.attempts[self.index]
        item, verdict = results.worded(self.item), stored_verdict(body)
        if variant := results.variants[item.topic]:  # The stored mark stands; only its wording is renewed.
            given = {
                part: each["answer"]
                for (owner, part), each in zip(results.paper.parts, results.attempts, strict=True)
                if owner is self.item
            }
            verdict = (
                again if (again := variant.mark(given)[self.part]).outcome == verdict.outcome else verdict
            )
        view = question_view(item.title, item.page, item.parts[self.part])
        view.expects, view.instruction = "continue", _("Press Enter to go on.")
        given_note = (
            verdict_note(verdict, body["answer"])
            if body["answer"]
            else Note("wrong", "✗ " + _("(no answer)"))
        )
        view.notes = [given_note, solution_note(item.parts[self.part], with_key=True)]
        return view

    def submit(self, raw: str) -> Activity:
        return (
            Solution(self.parent, self.index + 1)
            if self.index + 1 < len(self.parent.attempts)
            else self.parent
        )

    def actions(self) -> dict[str, str]:
        taught = (
            {"lesson": _("Where it is taught")}
            if self.item.lesson in self.parent.learner.course.lessons
            else {}
        )
        return taught | ({"back": _("Back")} if self.index else {}) | {"skip": _("Next")}

    def act(self, name: str, argument: str) -> Activity:
        if name == "lesson":
            learner = self.parent.learner
            lesson = open_lesson(learner, learner.course.lessons[self.item.lesson], self.item.teaches)
            lesson.parent = self
            return lesson
        return Solution(self.parent, self.index - 1) if name == "back" else self.submit("")
