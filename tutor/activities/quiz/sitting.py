"""Sitting a quiz: no hints and no verdicts until it is handed in."""

import secrets
from functools import partial

from tutor.activities.activity import Activity, Choice, Learner, Menu, confirmation
from tutor.activities.console.workspace import Desk, once
from tutor.activities.home import unfinished_quizzes
from tutor.activities.question_views import question_view
from tutor.activities.quiz.results import Results
from tutor.activities.views import Entry, Note, View
from tutor.errors import TutorError
from tutor.marking.reading import (
    LONGEST_ANSWER,
    UnreadableError,
    has_too_few_digits,
    instruction,
    read_letters,
    read_number,
)
from tutor.quizzes.papers import (
    PAPER,
    QUESTIONS,
    Draft,
    Paper,
    choose_templates,
    draft_of,
    draw_items,
    hand_in,
    redrawn,
    saved_answers,
)
from tutor.quizzes.variants import Item, Variant
from tutor.r.session import Session
from tutor.text.cleaning import narrow, one_line
from tutor.text.language import _


class Quiz(Activity):
    def __init__(self, learner: Learner, quiz_id: str) -> None:
        self.learner, self.id = learner, quiz_id
        start = learner.log.latest("quiz", quiz_id)
        assert start is not None
        self.paper = PAPER.validate_python(start.body)
        drafts = learner.log.events("draft", f"{quiz_id}/")
        self.answers = saved_answers(drafts)
        self.index = int(drafts[-1].topic.rpartition("/")[2]) if drafts else 0
        self._variants: dict[str, Variant | None] = {}
        self._desks: dict[str, Desk] = {}
        self._unsaved: Draft | None = None
        self._doubted: tuple[int, str] | None = None

    @property
    def heading(self) -> str:
        return {"review": _("Review"), "exam": _("Exam")}.get(self.paper.mode, _("Quiz"))

    @property
    def status(self) -> str:
        return f"{_('simulated data')} · {self.index + 1}/{len(self.paper.parts)}"

    @property
    def place(self) -> object:
        return id(self), self.index

    def _variant(self, item: Item) -> Variant | None:
        if item.topic not in self._variants:
            self._variants[item.topic] = redrawn(self.learner.course, item, self.learner.monitor)
        return self._variants[item.topic]

    def _worded(self, item: Item) -> Item:
        """In the current language, unless the template has changed: then as it was first shown."""
        return variant.item if (variant := self._variant(item)) else item

    def _scope(self, item: Item) -> Session:
        return variant.visible() if (variant := self._variant(item)) else Session(datasets=())

    def _text(self, index: int) -> str:
        return self.answers.get(index, Draft()).text

    def _value(self, text: str) -> float | None:
        """Give what the text comes to with the console's variables, if it is an expression that works."""
        item, part = self.paper.parts[self.index]
        posed = item.parts[part]
        if posed.kind != "number":
            return None
        try:
            typed = read_number(text, posed.precision, lambda: self.desk().session)
        except UnreadableError:
            return None
        return typed.value if typed.digits is None else None

    def _doubt(self, index: int) -> str:
        """What is amiss with a saved answer, judged from its text alone."""
        item, part = self.paper.parts[index]
        posed, raw = item.parts[part], self._text(index)
        if self.answers.get(index, Draft()).value is not None:
            return ""
        try:
            if raw and posed.kind != "number":
                read_letters(raw, posed)
            elif raw and has_too_few_digits(
                read_number(raw, posed.precision, lambda: self._desk_for(item).session), posed.precision
            ):
                return f"{_('That has fewer digits than are asked for.')} {instruction(posed)}"
        except UnreadableError as error:
            return str(error)
        return ""

    def view(self) -> View:
        stored, part = self.paper.parts[self.index]
        item = self._worded(stored)
        view = question_view(item.title, item.page, item.parts[part])
        view.draft, view.keeps_draft = self._text(self.index), True
        if self._doubted == (self.index, view.draft):
            view.notes.append(
                Note(
                    "caution",
                    "?",
                    plain=f"{self._doubt(self.index)} {_('Change it, or press Enter again to keep it.')}",
                )
            )
        return view

    def _check_open(self) -> None:
        if self.learner.log.latest("hand-in", self.id):
            raise TutorError(_("This has been handed in, so answers can no longer change."))

    def _save(self, index: int, draft: Draft) -> None:
        value = {} if draft.value is None else {"value": draft.value}
        with self.learner.log.database.transaction():
            self._check_open()
            self.learner.log.add("draft", f"{self.id}/{index}", answer=draft.text, **value)
        self.answers[index] = draft

    def _save_typed(self) -> None:
        """If saving fails, the answer is kept, and the page cannot be left until it has been saved."""
        if self._unsaved is not None:
            self._save(self.index, self._unsaved)
            self._unsaved = None

    def typing(self, text: str) -> None:
        answer = one_line(text)[: LONGEST_ANSWER + 1]
        if narrow(answer).startswith((":", "?")):
            return
        draft = Draft(answer, self._value(answer))
        self._unsaved = None if draft == self.answers.get(self.index, Draft()) else draft
        self._save_typed()

    def go(self, index: int) -> Activity:
        self._save_typed()
        if index >= len(self.paper.parts):
            return self._overview()
        # Saving the answer that is there marks the place. Another copy may have changed it.
        saved = self.learner.log.latest("draft", f"{self.id}/{index}")
        self._save(index, draft_of(saved) if saved else Draft())
        self.index = index
        return self

    def submit(self, raw: str) -> Activity | None:
        if raw.strip():
            self.typing(raw)
        current = self.index, self._text(self.index)
        if self._doubted != current and self._doubt(self.index):
            self._doubted = current
            return None
        return self.go(self.index + 1)

    def desk(self) -> Desk:
        return self._desk_for(self.paper.parts[self.index][0])

    def console_used(self) -> None:
        """An answer may be typed before the variable that it names is made."""
        draft = self.answers.get(self.index)
        if draft and draft.value is None:
            self.typing(draft.text)

    def _desk_for(self, item: Item) -> Desk:
        if item.topic not in self._desks:
            self._desks[item.topic] = Desk(
                self.learner, f"{self.id}/{item.topic}", once(self._scope(item).scope.variables), files=False
            )
        return self._desks[item.topic]

    def actions(self) -> dict[str, str]:
        back = {"back": _("Back")} if self.index else {}
        return {"console": _("Console"), **back, "skip": _("Next"), "steps": _("Overview, hand in")}

    def act(self, name: str, argument: str) -> Activity | None:
        if name == "steps":
            return self._overview().submit(argument) if argument else self._overview()
        return self.go(self.index + (1 if name == "skip" else -1))

    def _overview(self) -> Menu:
        self._save_typed()
        self.answers = saved_answers(
            self.learner.log.events("draft", f"{self.id}/")
        )  # Another copy may be open.

        def choices() -> list[Choice]:
            found: list[Choice] = [
                (Entry("h", _("Hand in"), about=_("After this, answers cannot change.")), self._confirm)
            ]
            for at, (item, _part) in enumerate(self.paper.parts):
                answer, doubt = self._text(at), self._doubt(at)
                detail = ("? " * bool(doubt) + answer) or _("(no answer)")
                found.append(
                    (Entry(str(at + 1), self._worded(item).title, detail, doubt), partial(self.go, at))
                )
            return found

        return Menu(lambda: self.heading, choices, self)

    def _confirm(self) -> Activity | None:
        blank = sum(not self._text(at) for at in range(len(self.paper.parts)))
        if not blank and self.paper.mode != "exam":
            return self.finish()
        question = (
            _("Questions with no answer: {count}. Hand in all the same?", count=blank)
            if blank
            else _("After this, answers cannot change.")
        )
        # Enter alone must be able to finish a quiz. An exam has one attempt, so there it declines.
        menu = confirmation(question, _("Yes, hand in"), self.finish, self)
        menu.selected = "n" if self.paper.mode == "exam" else "y"
        return menu

    def finish(self) -> Activity | None:
        hand_in(self.learner.course, self.learner.log, self.id, self.learner.monitor)
        return Results(self.learner, self.id)

    def change_language(self) -> None:
        self._variants.clear()


def resume_quiz(learner: Learner, quiz_id: str) -> Activity:
    return Results(learner, quiz_id) if learner.log.latest("hand-in", quiz_id) else Quiz(learner, quiz_id)


def begin(learner: Learner, paper: Paper) -> Quiz:
    quiz_id = f"quiz-{secrets.token_hex(6)}"
    learner.log.add("quiz", quiz_id, **paper.body())
    return Quiz(learner, quiz_id)


def start_quiz(
    learner: Learner, lessons: list[str], seed: int | None = None, count: int = QUESTIONS
) -> Activity:
    """Asking again for the quiz that is still open returns to it."""
    lessons = sorted(set(lessons))
    for quiz_id, _time in unfinished_quizzes(learner):
        earlier = Quiz(learner, quiz_id)
        if (earlier.paper.lessons, earlier.paper.count) == (lessons, count) and seed in (
            None,
            earlier.paper.seed,
        ):
            return earlier
    drawn = secrets.randbelow(10**9) if seed is None else seed
    items = draw_items(
        learner.course, choose_templates(learner.course, lessons, drawn, count), drawn, learner.monitor
    )
    return begin(learner, Paper("quiz" if seed is None else "set", drawn, lessons, count, items))
