"""The Textual app has a header, the page, the entry line and a footer."""

import asyncio
import codecs
import importlib
import os
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import assert_never

from rich.text import Text
from textual import events
from textual.app import App, ComposeResult

from tutor.activities.navigator import Navigator
from tutor.activities.views import ConsoleView, Screen
from tutor.errors import report_fault
from tutor.text.cleaning import one_line
from tutor.text.language import _
from tutor.text.wrapping import wrap
from tutor.tui.console_pane import ConsolePane
from tutor.tui.entry_line import EntryLine
from tutor.tui.footer import keys_footer, progress_footer
from tutor.tui.header import header
from tutor.tui.keyboard import Keyboard, Typed, wants_code
from tutor.tui.keys import help_text
from tutor.tui.lines import Lines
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
from tutor.typesetting.parts import with_help

_LEAST_WIDTH = 60
_LEAST_HEIGHT = 18
_LEAST_CONSOLE_HEIGHT = 13
_SECONDS_BEFORE_PROGRESS = 0.15
_SECONDS_BEFORE_SAVING = 0.5
_MOST_TYPED_AHEAD = 20_000
_MOST_ADJUSTMENTS_WAITING = 3
_STOPPING_KEYS = ("ctrl+c", "escape", "ctrl+q")


def _load_engine() -> None:
    """Import the engine while the learner reads the home screen, so that the first lesson opens at once."""
    importlib.import_module("tutor.typesetting.pages")
    importlib.import_module("tutor.activities.lesson")


class TutorApp(App[None]):
    """All work runs on one other thread, in the order asked for, so typing never waits for it."""

    ENABLE_COMMAND_PALETTE = False  # Its screenshot would write on the server.
    ALLOW_SELECT = False
    CSS = """
    Screen { layout: grid; grid-size: 2 4; grid-columns: 3 1fr; grid-rows: 1 1fr 1 1; overflow: hidden; }
    #header, #body, #footer { column-span: 2; height: 100%; }
    #body { padding: 0 0 0 1; }
    #header { text-style: reverse; }
    EntryLine, EntryLine:focus { background: ansi_default; background-tint: transparent; padding: 0; }
    EntryLine > .input--cursor, EntryLine > .input--selection {
        background: ansi_default; color: ansi_default; text-style: reverse;
    }
    EntryLine > .input--placeholder { color: ansi_default; text-style: dim italic; }
    """

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(ansi_color=True)
        self.theme = "ansi-dark"  # These are the terminal's own colours, so light backgrounds suit it too.
        self.animation_level = "none"
        self.navigator = navigator
        self.shown = navigator.screen()
        self.header = Lines("header")
        self.body = Lines("body")
        self.prompt = Lines("prompt")
        self.entry = EntryLine()
        self.footer = Lines("footer")
        self.page = PagePane()
        self.console_pane = ConsolePane()
        self.keyboard = Keyboard(self.entry, self.page, self.console_pane, self.shown)
        self.worker = ThreadPoolExecutor(1, "work")
        self.waiting = 0
        """This counts the pieces of work that have been asked for and not yet shown."""
        self._waiting_since = 0.0
        self._is_turning_page = False
        """While this is true, what is typed is meant for the next page, and is held back."""
        self._typed_ahead: deque[Typed] = deque()

    def compose(self) -> ComposeResult:
        yield from (self.header, self.body, self.prompt, self.entry, self.footer)

    def on_mount(self) -> None:
        self._show(self.shown, is_first=True)
        self._progress_timer = self.set_interval(_SECONDS_BEFORE_PROGRESS, self._paint_footer, pause=True)
        self._draft_timer = self.set_interval(_SECONDS_BEFORE_SAVING, self._save_draft, pause=True)
        if self.navigator.tick_seconds:
            self.set_interval(self.navigator.tick_seconds, self._tick)
        self.set_timer(0.1, lambda: self.worker.submit(_load_engine))

    def on_unmount(self) -> None:
        if self.waiting:
            self.navigator.learner.monitor.cancel.set()

    def on_resize(self) -> None:
        self.call_after_refresh(self._paint)

    def _fatal_error(self) -> None:
        """Replace Textual's own report, which shows source and local variables, answer keys among them."""
        self.panic(Text(report_fault()))

    async def on_event(self, event: events.Event) -> None:
        """Send all input one way, so that it is handled in the order that it arrives."""
        if not isinstance(event, Typed):
            await super().on_event(event)
            return
        if isinstance(event, events.Key) and event.key in _STOPPING_KEYS and self._is_showing_progress:
            self.navigator.learner.monitor.cancel.set()
            self._typed_ahead.clear()
            if event.key != "ctrl+q":
                return
        if len(self._typed_ahead) < _MOST_TYPED_AHEAD:
            self._typed_ahead.append(event)
        await self._take_typed()

    async def _take_typed(self) -> None:
        while self._typed_ahead and not self._is_turning_page:
            for request in await self.keyboard.take(self._typed_ahead.popleft()):
                self._carry_out(request)
        if self.keyboard.has_unsaved_draft:
            self._draft_timer.resume()

    def _save_draft(self) -> None:
        self._draft_timer.pause()
        for request in self.keyboard.save_draft():
            self._carry_out(request)

    def _tick(self) -> None:
        if not self.waiting:
            self._start(self.navigator.tick)

    def _carry_out(self, request: Request) -> None:
        navigator = self.navigator
        match request:
            case EnterLine(line):
                self._start(partial(navigator.enter, line), turns_page=True)
            case Act(action):
                self._start(partial(navigator.act, action), turns_page=True)
            case RunCode(code):
                self._start(partial(navigator.enter, code))
            case SaveDraft(text, place):
                self._start(partial(navigator.typing, text, place))
            case AdjustExperiment(action, argument):
                if self.waiting < _MOST_ADJUSTMENTS_WAITING:  # A held key must not run on once it is let go.
                    self._start(partial(navigator.act, action, argument))
            case CompleteName(before_cursor):
                if not self.waiting:  # Otherwise the worker is using the navigator.
                    word, names = navigator.completions(before_cursor)
                    self.entry.add(self.console_pane.complete(word, names))
                    self._paint()
            case ScrollConsole(pages_back):
                self.console_pane.scroll_back(pages_back * (self.size.height // 2 - 2))
                self._paint()
            case Repaint():
                self._paint()
            case _:
                assert_never(request)

    def _start(self, work: Callable[[], Screen | None], turns_page: bool = False) -> None:
        """Queue work for the other thread. If it gives a screen, that is shown."""

        def when_done(future: asyncio.Future[Screen | None]) -> None:
            if not future.cancelled():
                self.call_later(self._finish, future.result(), turns_page)

        if turns_page:
            self._is_turning_page = True
        if not self.waiting:
            self._waiting_since = time.monotonic()
            self._progress_timer.reset()
        self.waiting += 1
        asyncio.get_running_loop().run_in_executor(self.worker, work).add_done_callback(when_done)

    async def _finish(self, screen: Screen | None, turns_page: bool) -> None:
        self.waiting -= 1
        if not self.waiting:
            self._progress_timer.pause()
        if self.navigator.finished:
            self.exit()
            return
        if screen:
            self._show(screen)
        self._paint_footer()
        if turns_page:
            self._is_turning_page = False
            await self._take_typed()

    def _show(self, screen: Screen, is_first: bool = False) -> None:
        is_same_place = screen.place == self.shown.place and not is_first
        screen = replace(screen, view=with_help(screen.view, help_text))
        if screen.console:
            is_new = self.shown.console is None or self.shown.console.serial != screen.console.serial
            if is_new or not self.waiting:  # Commands that were typed ahead are set all at once.
                self.console_pane.show(screen.console)
        self.shown = screen
        self.keyboard.show(screen, is_first)
        self.page.set_typed("" if screen.console else self.entry.value)
        self.page.show(screen.view, is_same_place)
        self.entry.placeholder = "" if screen.console else " " + one_line(screen.view.instruction)
        self._paint()

    def _body_lines(self, width: int, height: int) -> list[Text]:
        if self.size.width < _LEAST_WIDTH or self.size.height < _LEAST_HEIGHT:
            complaint = _(
                "This window is too small: {width}×{height}. Make it 80×24 or larger, or use --plain.",
                width=self.size.width,
                height=self.size.height,
            )
            return wrap(Text(complaint), width)
        if not self.shown.console:
            return self.page.lines(width, height)
        if isinstance(self.shown.view, ConsoleView):
            return self.console_pane.lines(width, height)
        console_height = max(_LEAST_CONSOLE_HEIGHT, height // 2)
        page = self.page.lines_above_console(width, height - console_height - 1)
        rule = Text(f"── {_('Console')} ".ljust(width, "─"), "blue")
        rule.truncate(width)
        return [*page, rule, *self.console_pane.lines(width, height - len(page) - 1)]

    def _prompt_sign(self) -> str:
        if self.shown.console and self.console_pane.pending:
            return " +"
        return " >" if wants_code(self.shown) else " ›"

    def _paint(self) -> None:
        width, height = self.size
        self.header.show([header(self.shown, width)])
        self.body.show(self._body_lines(max(width - 2, 1), max(height - 3, 1)))
        self.prompt.show([Text(self._prompt_sign(), "bold")])
        self._paint_footer()

    @property
    def _seconds_waited(self) -> float:
        return time.monotonic() - self._waiting_since if self.waiting else 0.0

    @property
    def _is_showing_progress(self) -> bool:
        return self._seconds_waited > 0.9 * _SECONDS_BEFORE_PROGRESS  # The timer may fire a little early.

    def _paint_footer(self) -> None:
        if self._is_showing_progress:
            line = progress_footer(self._seconds_waited, self.navigator.learner.monitor.fraction)
        else:
            line = keys_footer(self.shown, self.size.width, self.page.overflows)
        self.footer.show([line])


async def rehearse(navigator: Navigator) -> None:
    """Run once with no terminal, to fill Textual's caches before a server forks."""
    app = TutorApp(navigator)
    async with app.run_test() as pilot:
        await pilot.press("down", "x")
    app.worker.shutdown()


def _forgive_bad_bytes() -> None:
    """Keep Textual's input thread from dying on a byte that is not UTF-8. It has no option for that."""
    if os.name == "posix":
        from textual.drivers import linux_driver

        def forgiving(encoding: str) -> Callable[[], codecs.IncrementalDecoder]:
            return partial(codecs.getincrementaldecoder(encoding), errors="replace")

        vars(linux_driver)["getincrementaldecoder"] = forgiving


def run(navigator: Navigator) -> int:
    """Run the app until the learner quits, and give the exit status."""
    _forgive_bad_bytes()
    app = TutorApp(navigator)
    app.run(mouse=False)  # Mouse reports cost as much as typing, and would stop learners copying text.
    return app.return_code or 0
