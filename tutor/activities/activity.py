"""An activity is one thing that a person is doing: a lesson, a quiz, a menu or a poll."""

import itertools
from abc import ABC, abstractmethod
from typing import Protocol, TypeAlias

from tutor.activities.actions import Action, Offers
from tutor.activities.destinations import Destination
from tutor.activities.views import ConsoleContents, Place, Trail, View

Next: TypeAlias = "Activity | Destination | None"
"""This is what to show after a line or an action. None stays with the present activity."""
_serials = itertools.count()


class Table(Protocol):
    """A data frame may be too large to be a view, so its cells are asked for as they come into sight."""

    name: str
    height: int
    headings: list[str]

    def label(self, row: int) -> str: ...

    def is_numeric(self, column: int) -> bool: ...

    def cell(self, row: int, column: int) -> str: ...


class Console(Protocol):
    """This is all that the navigator needs of a console, so that it need not import the engine."""

    def enter(self, code: str) -> None: ...

    def run_script(self, code: str) -> None: ...

    def keep_script(self, text: str) -> None: ...

    def table(self, name: str) -> Table | None: ...

    def contents(self) -> ConsoleContents: ...

    def completions(self, line: str) -> tuple[str, list[str]]: ...

    def preview(self, typed: str, is_number_answer: bool) -> str: ...


class Activity(ABC):
    def __init__(self, parent: "Activity | None" = None) -> None:
        self.parent = parent
        """Closing the activity leads to its parent or, if it has none, home."""
        self.serial = next(_serials)

    @property
    def heading(self) -> str:
        return "glm-tutor"

    @property
    def status(self) -> str:
        return ""

    @property
    def place(self) -> Place:
        return self.serial, 0

    def trail(self) -> Trail | None:
        return None

    @property
    def is_all_console(self) -> bool:
        return False

    @property
    def takes_any_text(self) -> bool:
        """Say whether even a word such as "help" is meant as an answer here."""
        return False

    @property
    def has_simulated_data(self) -> bool:
        return False

    @abstractmethod
    def view(self) -> View: ...

    def submit(self, raw: str) -> Next:
        """Take a line that was entered."""
        return None

    def actions(self) -> Offers:
        return {}

    def act(self, action: Action, argument: str) -> Next:
        """Carry out one of the actions that this activity offers."""
        return None

    def typing(self, text: str) -> None:  # noqa: B027
        """Take note of text that has been typed but not entered."""

    def look_ahead(self) -> None:  # noqa: B027
        """Use an idle moment to work out what will probably be asked for next. Nothing may change."""

    def console(self) -> Console:
        """Give the console. An activity that offers `Action.CONSOLE` must have one."""
        raise NotImplementedError

    def console_used(self) -> None:  # noqa: B027
        """Take note that a command has run, and so that the learner's variables may have changed."""

    def change_language(self) -> None:
        if self.parent:
            self.parent.change_language()
