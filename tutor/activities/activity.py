"""What a front end drives: one activity at a time, which takes typed lines and named actions."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from tutor.activities.views import Entry, View
from tutor.errors import TutorError
from tutor.lessons.catalogue import Course, LessonError, UnknownLessonError
from tutor.lessons.questions import Page
from tutor.monitor import Monitor
from tutor.records.database import DatabaseError
from tutor.records.log import LOCAL, TEACHER, Log
from tutor.text.cleaning import one_line
from tutor.text.language import _
from tutor.typesetting.menus import matching

if TYPE_CHECKING:
    from tutor.activities.console.workspace import Desk

REMOTE_SECONDS = 20


@dataclass
class Learner:
    course: Course
    log: Log
    monitor: Monitor = field(default_factory=Monitor)

    @property
    def is_local(self) -> bool:
        return self.log.learner == LOCAL

    @cached_property
    def identity(self) -> str:
        return self.log.identity

    def explain(self, error: TutorError) -> str:
        """A remote learner sees no path of the server's, and no lesson's code, which may be a key."""
        if self.is_local or self.log.learner == TEACHER:
            return str(error)
        if isinstance(error, DatabaseError):
            return _("That could not be saved. Try again, and tell your teacher if it goes on.")
        if isinstance(error, LessonError):
            return _("Please tell your teacher.")
        if isinstance(error, UnknownLessonError):  # Its further lines are the problems of lesson files.
            return str(error).splitlines()[0]
        return str(error)


class Activity:
    """`submit` and `act` return the activity to show next, or None to stay."""

    parent: "Activity | None" = None
    """Where closing leads. With none, it leads home."""

    @property
    def heading(self) -> str:
        return "glm-tutor"

    @property
    def status(self) -> str:
        return ""

    @property
    def place(self) -> object:
        """Differs whenever the page is a different one, rather than the same one changed."""
        return id(self)

    def view(self) -> View:
        raise NotImplementedError

    def submit(self, raw: str) -> "Activity | None":
        return self.parent

    def actions(self) -> dict[str, str]:
        """The name and label of each that works now."""
        return {}

    def act(self, name: str, argument: str) -> "Activity | None":
        return None

    def typing(self, text: str) -> None:
        """Told of text that has been typed but not entered."""

    def desk(self) -> "Desk":
        """The console, for activities that list it among their actions."""
        raise NotImplementedError

    def console_used(self) -> None:
        """Told that a command has run, and so that the learner's variables may have changed."""

    def change_language(self) -> None:
        if self.parent:
            self.parent.change_language()


Choice = tuple[Entry, Callable[[], "Activity | None"]]


class Menu(Activity):
    """Its title, page and choices are made afresh each time that it is shown."""

    def __init__(
        self,
        title: Callable[[], str],
        choices: Callable[[], list[Choice]],
        parent: Activity | None = None,
        page: Callable[[], Page] = Page,
        selected: str = "",
    ) -> None:
        self._title, self._choices, self.parent, self._page, self.selected = (
            title,
            choices,
            parent,
            page,
            selected,
        )

    def view(self) -> View:
        entries = [entry for entry, _open in self._choices()]
        expects = _("Choose one, by its number or name.") if entries else _("Press Enter to go back.")
        return View(
            self._title(),
            self._page(),
            "menu" if entries else "continue",
            instruction=expects,
            entries=entries,
            selected=self.selected,
        )

    def submit(self, raw: str) -> Activity | None:
        choices, wanted = self._choices(), one_line(raw)
        if not choices:
            return self.parent
        wanted = wanted or self.selected or choices[0][0].key
        found = matching([entry for entry, _open in choices], wanted)
        if not found:
            raise TutorError(_("Nothing in this list matches {typed}.", typed=wanted[:40]))
        self.selected = found[0].key
        return dict(choices)[found[0]]()


class Prompt(Activity):
    """Asks for one line of text."""

    def __init__(
        self, title: str, text: str, then: Callable[[str], Activity | None], parent: Activity | None
    ) -> None:
        self._view = View(title, Page(text), "text", instruction=_("Type it, and press Enter."))
        self._then, self.parent = then, parent

    def view(self) -> View:
        return self._view

    def submit(self, raw: str) -> Activity | None:
        return self._then(raw)


def confirmation(question: str, yes: str, then: Callable[[], Activity | None], parent: Activity) -> Menu:
    """Enter alone declines."""
    choices: list[Choice] = [(Entry("n", _("No, go back")), lambda: parent), (Entry("y", yes), then)]
    return Menu(lambda: "", lambda: choices, parent, lambda: Page(question))
