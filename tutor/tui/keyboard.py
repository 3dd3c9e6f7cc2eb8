"""The keyboard turns keys and pastes into edits of the entry line and the panes, and into requests."""

import re
from os.path import commonprefix
from typing import NamedTuple

from textual import events

from tutor.activities.actions import Action
from tutor.activities.navigator import is_for_navigator
from tutor.activities.views import Place, QuestionView, Screen
from tutor.text.cleaning import inert, narrow
from tutor.tui.console_pane import ConsolePane
from tutor.tui.entry_line import LONGEST_LINE, EntryLine
from tutor.tui.history import History
from tutor.tui.keys import action_for, usual_key
from tutor.tui.page_pane import PagePane
from tutor.tui.requests import (
    Act,
    AdjustExperiment,
    CompleteName,
    EnterLine,
    Repaint,
    Request,
    RunCode,
    SaveDraft,
    ScrollConsole,
)
from tutor.typesetting.parts import parts_of

Typed = events.Key | events.Paste
_MOVES = {"up": -1, "down": 1, "shift+tab": -1, "tab": 1}
_SLIDER_KEYS = {"left": Action.LESS, "right": Action.MORE}
_ONE_NUMBER = re.compile(r"[-+]?[\d.,]+([eE][-+]?\d+)?")
_DRAW_KEYS = ("1", "2", "3", "4")


class _SetAside(NamedTuple):
    """A half-typed answer waits while the console, help or the glossary is open."""

    place: Place
    text: str


def wants_code(screen: Screen) -> bool:
    """Say whether the line that is typed on this screen is R."""
    if screen.console:
        return True
    return isinstance(screen.view, QuestionView) and screen.view.takes_code


def _failed_line(screen: Screen) -> str:
    """Give the command or answer that last failed, if it fits the entry line. Otherwise give nothing."""
    if screen.console:
        return "" if "\n" in screen.console.failed else screen.console.failed
    if screen.takes_r and isinstance(screen.view, QuestionView):
        return screen.view.unread
    return ""


def _is_same_prompt(screen: Screen, other: Screen) -> bool:
    """Say whether a line that was begun on one screen is still meant for the other."""
    return screen.place == other.place and bool(screen.console) == bool(other.console)


class Keyboard:
    def __init__(self, entry: EntryLine, page: PagePane, console: ConsolePane, screen: Screen) -> None:
        self.has_unsaved_draft = False
        self._entry = entry
        self._page = page
        self._console = console
        self._screen = screen
        self._set_aside: _SetAside | None = None
        self._answers = History()
        """This has the answers and commands that have been entered since the app started."""
        self._entered = ""
        """This has just been entered, and nothing has been typed since."""
        self.suggestions: list[str] = []

    def show(self, screen: Screen, is_first: bool = False) -> None:
        """Make the entry line ready for a screen."""
        has_moved = is_first or not _is_same_prompt(screen, self._screen)
        if has_moved:
            self._move_to(screen)
        self._screen = screen
        self._entry.takes_r = screen.takes_r
        if self._entered and self._entered == _failed_line(screen):
            self._entry.offer_to_mend(self._entered)
            self._entered = ""
        if screen.console:
            return
        draft = parts_of(screen.view).draft
        # Enter empties the line. If the quiz then doubts the answer, the learner needs it back.
        was_doubted = bool(screen.view.notes) and not self._entry.value
        if draft and (has_moved or was_doubted):
            self._entry.offer(draft)
        if screen.unsaved:
            self._entry.put(screen.unsaved)

    def complete(self, word: str, names: list[str]) -> None:
        """Add the letters that follow the word in all of these names. If there are several, list them."""
        self.suggestions = names if len(names) > 1 else []
        self._entry.add(commonprefix(names)[len(word) :])  # noqa: RUF071 (These are names, not paths.)

    def _move_to(self, screen: Screen) -> None:
        self._entered = ""
        self.suggestions = []
        self._answers.start_again()
        left_behind = self._entry.value
        if self._set_aside and self._set_aside.place == screen.place and not screen.console:
            self._entry.put(self._set_aside.text)
            self._set_aside = None
        else:
            self._entry.put("")
        if self._screen.console:
            self._console.pending = ""
        elif left_behind:
            self._set_aside = _SetAside(self._screen.place, left_behind)
        self.has_unsaved_draft = False

    def save_draft(self) -> list[Request]:
        """Ask for what is typed to be saved, if it is a draft that has changed."""
        if not self.has_unsaved_draft:
            return []
        self.has_unsaved_draft = False
        return [SaveDraft(self._entry.value, self._screen.place)]

    async def take(self, event: Typed) -> list[Request]:
        """Make the edits that a key or a paste calls for, and give the requests that it makes."""
        had_suggestions = bool(self.suggestions)
        self.suggestions = []
        self._entered = ""
        if isinstance(event, events.Key):
            self._entry.note_key(event)
        requests = await self._take(event)
        return [*requests, Repaint()] if had_suggestions else requests

    async def _take(self, event: Typed) -> list[Request]:
        if isinstance(event, events.Key) and event.key == "enter":
            return self._enter_in_console() if self._screen.console else self._enter_on_page()

        text_before = self._entry.value
        if isinstance(event, events.Paste):
            requests = self._paste(inert(event.text.replace("\r\n", "\n").replace("\r", "\n")))
        else:
            requests = self._command(usual_key(event.key))
            if not requests:
                await self._entry.edit(event)
        if self._entry.value != text_before and not self._screen.console:
            if parts_of(self._screen.view).draft is not None:
                self.has_unsaved_draft = True
            if self._page.set_typed(self._entry.value):
                requests.append(Repaint())
        return requests

    def _enter_in_console(self) -> list[Request]:
        code = self._console.add_line(self._entry.value)
        self._entry.put("")
        if is_for_navigator(code):
            return [EnterLine(code), Repaint()]
        if not code.strip():
            return [Repaint()]
        self._console.history.add(code)  # It can be recalled while it is still running.
        if "\n" not in code:
            self._answers.add(code)
        self._entered = code
        return [RunCode(code), Repaint()]

    def _enter_on_page(self) -> list[Request]:
        line = self._entry.value
        # Enter alone leaves a saved draft as it is, so one that was rubbed out must be saved first.
        saving = [] if line else self.save_draft()
        self.has_unsaved_draft = False
        self._entry.put("")
        chosen = self._page.chosen
        if chosen and not line.startswith(":"):
            line = chosen.key
        parts = parts_of(self._screen.view)
        if len(parts.sliders) > 1 and not parts.draw_sizes and _ONE_NUMBER.fullmatch(narrow(line).strip()):
            line = f"{self._page.active_slider + 1} {line}"
        self._page.forget_typed()
        self._answers.start_again()
        if self._screen.takes_r and line.strip() and not line.startswith((":", "?")):
            self._answers.add(line)
            self._entered = line
        return [*saving, EnterLine(line)]

    def _paste(self, text: str) -> list[Request]:
        is_too_long = len(self._entry.value) + len(text) > LONGEST_LINE
        if self._screen.console and ("\n" in text or is_too_long):
            self._paste_lines(self._entry.value + text)
            return [Repaint()]
        view = self._screen.view
        if isinstance(view, QuestionView) and view.takes_code:
            from tutor.r.syntax.parser import on_one_line  # The home screen does without the engine.

            self._entry.add(on_one_line(text))
        else:
            self._entry.add(text.strip("\n").replace("\n", " ").replace("\t", " "))
        return []

    def _paste_lines(self, code: str) -> None:
        """Leave the last line open to editing, unless it is too long or holds a table's tabs."""
        earlier_lines, newline, last_line = code.rpartition("\n")
        if len(last_line) <= LONGEST_LINE and "\t" not in last_line:
            self._console.pending += earlier_lines + newline
            self._entry.put(last_line)
        else:
            self._console.pending += code
            self._entry.put("")

    def _command(self, key: str) -> list[Request]:
        """Take a key as a command. A key that makes no request is left to the entry line."""
        if key == "tab" and self._screen.takes_r and (self._screen.console or self._entry.value):
            return [CompleteName(self._entry.value[: self._entry.cursor_position])]
        requests = self._console_command(key) if self._screen.console else self._page_command(key)
        if requests:
            return requests
        action = action_for(key, self._screen.actions)
        return [*self.save_draft(), Act(action)] if action else []

    def _console_command(self, key: str) -> list[Request]:
        match key:
            case "up" | "down":
                typed = self._console.pending + self._entry.value
                command = self._console.history.recall(_MOVES[key], typed)
                self._entry.put(self._console.reopen(command))
                return [Repaint()]
            case "ctrl+c":
                self._console.pending = ""
                self._entry.put("")
                return [Repaint()]
            case "pageup":
                return [ScrollConsole(pages_back=1)]
            case "pagedown":
                return [ScrollConsole(pages_back=-1)]
        return []

    def _recalls_an_answer(self, key: str) -> bool:
        """The arrows scroll a long page first, but a command that was wrong is wanted back at once."""
        if not self._screen.takes_r or self._answers.is_empty or key not in ("up", "down"):
            return False
        if key == "down":
            return self._answers.has_gone_back
        was_wrong = any(note.tone == "wrong" for note in self._screen.view.notes)
        wants_last_command = was_wrong and wants_code(self._screen) and not self._answers.has_gone_back
        return wants_last_command or self._page.is_at_top

    def _page_command(self, key: str) -> list[Request]:
        if key == "ctrl+c":
            self._entry.put("")
            return [Repaint()]
        if self._recalls_an_answer(key):
            self._entry.put(self._answers.recall(_MOVES[key], self._entry.value))
            return [Repaint()]
        if key in _MOVES:
            if letter := self._page.move(_MOVES[key]):
                self._entry.offer(letter)
            return [Repaint()]
        return [] if self._entry.value else self._experiment_command(key)

    def _experiment_command(self, key: str) -> list[Request]:
        parts = parts_of(self._screen.view)
        if parts.sliders and key in _SLIDER_KEYS:
            return [AdjustExperiment(_SLIDER_KEYS[key], str(self._page.active_slider + 1))]
        if parts.draw_sizes and key in _DRAW_KEYS:
            return [AdjustExperiment(Action.DRAW, key)]
        if parts.draw_sizes and key == "r":
            return [AdjustExperiment(Action.AGAIN, "")]
        return []
