"""The Textual app has a header, the page, the entry line and a footer."""

import asyncio
import importlib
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
from textual.driver import Driver

from tutor.activities.navigator import Navigator
from tutor.activities.views import ConsoleView, ExperimentView, Screen
from tutor.errors import report_fault
from tutor.text.cleaning import one_line
from tutor.text.language import _
from tutor.text.wrapping import wrap
from tutor.tui.console_pane import ConsolePane
from tutor.tui.driver import TerminalReported, driver_class
from tutor.tui.entry_line import EntryLine
from tutor.tui.figures import Figures
from tutor.tui.footer import keys_footer, progress_footer, suggestions_footer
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
_SECONDS_BEFORE_PREVIEW = 0.2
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

    def __init__(self, navigator: Navigator, driver: type[Driver] | None = None) -> None:
        super().__init__(driver, ansi_color=True)
        self.theme = "ansi-dark"  # These are the terminal's own colours, so light backgrounds suit it too.
        self.animation_level = "none"
        self.navigator = navigator
        self.shown = navigator.screen()
        self.header = Lines("header")
        self.body = Lines("body")
        self.prompt = Lines("prompt")
        self.entry = EntryLine()
        self.footer = Lines("footer")
        self.figures = Figures(self._write)
        self.page = PagePane(self.figures)
        self.console_pane = ConsolePane(self.figures)
        self.keyboard = Keyboard(self.entry, self.page, self.console_pane, self.shown)
        self.worker = ThreadPoolExecutor(1, "work")
        self.waiting = 0
        """This counts the pieces of work that have been asked for and not yet shown."""
        self._waiting_since = 0.0
        self._is_engine_loaded = False
        self._is_turning_page = False
        """While this is true, what is typed is meant for the next page, and is held back."""
        self._typed_ahead: deque[Typed] = deque()

    def compose(self) -> ComposeResult:
        yield from (self.header, self.body, self.prompt, self.entry, self.footer)

    def on_mount(self) -> None:
        self._show(self.shown, is_first=True)
        self._progress_timer = self.set_interval(_SECONDS_BEFORE_PROGRESS, self._paint_footer, pause=True)
        self._draft_timer = self.set_interval(_SECONDS_BEFORE_SAVING, self._save_draft, pause=True)
        self._preview_timer = self.set_interval(_SECONDS_BEFORE_PREVIEW, self._preview, pause=True)
        if self.navigator.tick_seconds:
            self.set_interval(self.navigator.tick_seconds, self._tick)
        self.set_timer(0.1, self._load_engine)

    def _load_engine(self) -> None:
        loading = asyncio.get_running_loop().run_in_executor(self.worker, _load_engine)
        loading.add_done_callback(lambda _future: self.call_later(self._note_engine_loaded))

    def _note_engine_loaded(self) -> None:
        self._is_engine_loaded = True
        self._load_pictures()

    def _load_pictures(self) -> None:
        """matplotlib comes after the first paint and the engine, and only if pictures are to be shown."""
        if self._is_engine_loaded:
            self.figures.load_if_needed(lambda: self.post_message(events.Callback(self._paint)))

    def _write(self, codes: str) -> None:
        if self._driver:
            self._driver.write(codes)
            self._driver.flush()

    def on_terminal_reported(self, message: TerminalReported) -> None:
        could_be_pictures = self.figures.can_be_pictures
        self.figures.take_report(message.report, *self.size)
        if self.figures.can_be_pictures and not could_be_pictures:
            by_default = not (message.report.is_multiplexer or self.no_color)
            self._start(partial(self.navigator.offer_pictures, by_default))
        elif could_be_pictures:
            self._paint()

    def post_display_hook(self) -> None:
        """Send the pictures just after the text that has their holes."""
        if not self.figures.show_pictures(self.body.lines, left=1, top=1):
            self.call_later(self._paint)

    def on_unmount(self) -> None:
        if self.waiting:
            self.navigator.learner.monitor.cancel.set()

    def on_resize(self) -> None:
        if self.figures.can_be_pictures:
            self.body.show([])  # The holes are about to move, and their pictures may already be gone.
            self.figures.note_resize()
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
        # A whole class that pauses between keys would cost a shared server too much.
        if self.entry.takes_r and self.entry.value and self.navigator.learner.is_on_own_computer:
            self._preview_timer.reset()

    def _preview(self) -> None:
        """Once typing pauses, show what the line comes to."""
        if self.waiting:
            return
        self._preview_timer.pause()
        line = self.entry.value
        if self.entry.takes_r and line and not self.entry.earlier_lines:
            working = asyncio.get_running_loop().run_in_executor(self.worker, self.navigator.preview, line)
            working.add_done_callback(lambda done: self.entry.show_preview(line, done.result()))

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
                    self.keyboard.complete(*self.worker.submit(navigator.completions, before_cursor).result())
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
            self.figures.forget_pictures()
            self.body.show([])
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
        self.entry.show_preview("", "")  # The variables may have changed.
        self.figures.are_pictures_wanted = screen.wants_pictures
        self._load_pictures()
        self.keyboard.show(screen, is_first)
        self.page.set_typed("" if screen.console else self.entry.value)
        self.page.show(screen.view, is_same_place)
        self.entry.placeholder = "" if screen.console else " " + one_line(screen.view.instruction)
        self._paint()
        if isinstance(screen.view, ExperimentView):
            self.call_after_refresh(self._look_ahead)

    def _look_ahead(self) -> None:
        if not self.waiting:
            self.worker.submit(self.navigator.look_ahead)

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
            return self.console_pane.lines(width, height, self.shown.view.notes)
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
        self.entry.earlier_lines = self.console_pane.pending if self.shown.console else ""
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
        elif self.keyboard.suggestions:
            line = suggestions_footer(self.keyboard.suggestions, self.size.width)
        else:
            line = keys_footer(self.shown, self.size.width, self.page.overflows)
        self.footer.show([line])


async def rehearse(navigator: Navigator) -> None:
    """Run once with no terminal, to fill Textual's caches before a server forks."""
    app = TutorApp(navigator)
    async with app.run_test() as pilot:
        await pilot.press("down", "x")
    app.worker.shutdown()


def run(navigator: Navigator) -> int:
    """Run the app until the learner quits, and give the exit status."""
    app = TutorApp(navigator, driver_class())
    app.run(mouse=False)  # Mouse reports cost as much as typing, and would stop learners copying text.
    return app.return_code or 0
