"""Leads one person from activity to activity. Both front ends drive it, and nothing else."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from tutor.activities.activity import Activity, Learner, Menu
from tutor.activities.home import Home, glossary_menu
from tutor.activities.views import Note, View
from tutor.errors import TutorError, report_fault
from tutor.lessons.questions import Page
from tutor.records.database import DatabaseError, NotSavedError
from tutor.records.log import Log
from tutor.text.cleaning import narrow
from tutor.text.language import _, language, set_language

if TYPE_CHECKING:
    from tutor.activities.console.workspace import Desk

Opening = Callable[[], Activity | None]


@dataclass(frozen=True)
class Frame:
    """Everything to show at one moment."""

    heading: str
    status: str
    place: object
    view: View
    actions: dict[str, str]
    desk: "Desk | None"
    """The console, while it is open."""
    unsaved: str = ""
    """A line that was entered but could not be saved, to be offered again."""


class Guide:
    tick_seconds: float | None = None
    """How often `tick` should be called, if at all."""

    def __init__(self, learner: Learner, opening: Opening | None = None) -> None:
        self.learner, self.finished, self.console_open = learner, False, False
        self.help_text: Callable[[], str] = str
        self._alert, self._expects = "", ""
        self._unsaved = ""
        self.has_unsaved_work = False
        """Whether anything has failed to be saved."""
        self.current: Activity = (opening() if opening else None) or self.home()

    def home(self) -> Activity:
        return Home(self.learner)

    @property
    def may_leave(self) -> bool:
        return not isinstance(self.current, Home)

    def actions(self) -> dict[str, str]:
        found = {"help": _("Help")} | self.current.actions()
        if self.console_open or self.current.parent:
            found["close"] = _("Close")
        elif self.may_leave:
            found["close"] = _("Home")
        return found | {
            "glossary": _("Glossary"),
            "language": "日本語" if language() == "en" else "English",
            "quit": _("Quit"),
        }

    def frame(self) -> Frame:
        current, view, desk = self.current, View("", Page()), None

        def look() -> None:
            nonlocal view, desk
            view = current.view()
            desk = current.desk() if self.console_open or view.expects == "r" else None

        self._safely(look)
        self.console_open &= desk is not None
        self._expects = view.expects
        alert, self._alert = self._alert, ""
        notes = [*view.notes, Note("caution", "!", plain=alert)] if alert else view.notes
        unsaved, self._unsaved = self._unsaved, ""
        view = replace(view, notes=notes)
        return Frame(current.heading, current.status, current.place, view, self.actions(), desk, unsaved)

    def _safely(self, work: Opening) -> None:
        """Whatever fails, the learner gets a sentence and stays where they were."""
        try:
            self.show(work())
        except TutorError as error:
            self._alert = self.learner.explain(error)
            self.has_unsaved_work |= isinstance(error, DatabaseError)
        except KeyboardInterrupt:
            self._alert = _("Interrupted.")
        except Exception:
            self._alert = report_fault()
        finally:
            self.learner.monitor.cancel.clear()
            self.learner.monitor.fraction = None

    def show(self, activity: Activity | None) -> None:
        if activity is not None and activity is not self.current:
            self.current, self.console_open = activity, False

    def _interrupted_by_class(self) -> bool:
        return False

    def _do(self, work: Opening) -> None:
        self._safely(lambda: None if self._interrupted_by_class() else work())

    def tick(self) -> bool:
        """Whether the frame may have changed by itself."""
        return False

    def enter(self, line: str) -> None:
        """An answer, or code while the console is open. `:name` is an action, and `?` asks for a hint."""
        word = narrow(line).strip()
        coding = self.console_open or self._expects == "r"
        if coding and word in ("q()", "quit()"):
            self.act("close")
        elif word == "?" and not coding:
            self.act("hint")
        elif word.startswith(":"):
            name, _space, argument = word[1:].partition(" ")
            self.act(name.lower(), argument.strip())
        elif coding:
            self._do(lambda: self._run(line))
        else:
            self._do(lambda: self._submit(line))

    def _run(self, code: str) -> None:
        self.current.desk().enter(code)
        self.current.console_used()

    def _submit(self, line: str) -> Activity | None:
        try:
            return self.current.submit(line) or self._end_of_page()
        except DatabaseError:
            self._unsaved = line
            raise

    def _end_of_page(self) -> Activity | None:
        return self.home() if type(self.current) is Menu and self._expects == "continue" else None

    def typing(self, text: str, place: object) -> None:
        self._do(lambda: self.current.typing(text) if place == self.current.place else None)

    def act(self, name: str, argument: str = "") -> None:
        if name == "quit":
            self.finished = True
        else:
            self._do(lambda: self._act("close" if name == "home" else name, argument))

    def _act(self, name: str, argument: str) -> Activity | None:
        available, current = self.actions(), self.current
        if name not in available:
            listed = " ".join(f":{each}" for each in available)
            raise TutorError(
                _("There is no hint to give here.")
                if name == "hint"
                else _("Here you can type: {commands}", commands=listed)
            )
        if name == "console" or (name == "close" and self.console_open):
            self.console_open = not self.console_open
        elif name == "close":
            return current.parent or self.home()
        elif name == "help":
            return Menu(lambda: _("Help"), list, current, lambda: Page(self.help_text()))
        elif name == "glossary":
            menu = glossary_menu(current)
            if argument and (term := menu.submit(argument)):
                term.parent = current
                return term
            return menu
        elif name == "language":
            self.remember_language("ja" if language() == "en" else "en")
            current.change_language()
        else:
            return current.act(name, argument)
        return None

    def remember_language(self, code: str) -> None:
        self.learner.log.add("language", code=code)
        set_language(code)


def choose_language(log: Log, asked: str | None) -> None:
    """The one asked for, which is then remembered; else the last one chosen; else the locale's stays."""
    saved = log.latest("language")
    code = saved.body["code"] if saved else None
    if asked and asked != code:
        with contextlib.suppress(NotSavedError):  # A full disk must not stop an export.
            log.add("language", code=asked)
    set_language(asked or code or language())
