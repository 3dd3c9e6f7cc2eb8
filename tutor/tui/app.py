"""The Textual app: a header, the page, the entry line and a footer."""

import asyncio
import codecs
import importlib
import os
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING

from rich.text import Text
from textual import events
from textual.app import App, ComposeResult

from tutor.activities.navigator import Frame, Guide
from tutor.errors import report_fault
from tutor.text.cleaning import one_line
from tutor.text.language import _
from tutor.text.wrapping import wrap
from tutor.tui import keys
from tutor.tui.header import header
from tutor.tui.keyboard import Keyboard
from tutor.tui.lines import Lines
from tutor.tui.page_pane import PagePane

if TYPE_CHECKING:
    from tutor.tui.console_pane import ConsolePane

SMALLEST = (60, 18)
_PATIENCE = 0.15  # Seconds of work before progress shows.


def _load_engine() -> None:
    """While the learner reads the home screen, so that the first lesson opens at once."""
    for name in ("typesetting.pages", "activities.lesson"):
        importlib.import_module(f"tutor.{name}")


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

    def __init__(self, guide: Guide) -> None:
        super().__init__(ansi_color=True)
        self.theme = "ansi-dark"  # The terminal's own colours, so that light backgrounds suit it too.
        self.animation_level = "none"
        guide.help_text = keys.help_text
        self.guide, self.frame = guide, guide.frame()
        self.page, self.keyboard = PagePane(), Keyboard(self)
        self.entry = self.keyboard.entry
        self.header, self.body, self.prompt, self.footer = map(Lines, ("header", "body", "prompt", "footer"))
        self.waiting = 0
        """Pieces of work asked for and not yet shown."""
        self._console: ConsolePane | None = None
        self.worker = ThreadPoolExecutor(1, "work")
        self._busy_since = 0.0

    def compose(self) -> ComposeResult:
        yield from (self.header, self.body, self.prompt, self.entry, self.footer)

    def on_mount(self) -> None:
        self._show(None, self.frame)
        self._clock = self.set_interval(_PATIENCE, self._paint_footer, pause=True)
        self._saver = self.set_interval(0.5, self._save, pause=True)
        if self.guide.tick_seconds:
            self.set_interval(self.guide.tick_seconds, self._tick)
        self.set_timer(0.1, lambda: self.worker.submit(_load_engine))

    def on_unmount(self) -> None:
        if self.waiting:
            self.guide.learner.monitor.cancel.set()

    def _fatal_error(self) -> None:
        """Textual's own report shows source and local variables, answer keys among them."""
        self.panic(Text(report_fault()))

    @property
    def console_pane(self) -> "ConsolePane":
        if self._console is None:
            from tutor.tui.console_pane import ConsolePane

            self._console = ConsolePane()
        return self._console

    @property
    def is_busy(self) -> bool:
        """For long enough that progress shows."""
        return bool(self.waiting) and time.monotonic() - self._busy_since > 0.9 * _PATIENCE

    def run_work(
        self,
        work: Callable[[], object],
        quiet: bool = False,
        then: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        """With `quiet`, the work gives whether there is anything new to show."""

        def job() -> Frame | None:
            return self.guide.frame() if work() or not quiet else None

        async def finished(frame: Frame | None) -> None:
            self.waiting -= 1
            if not self.waiting:
                self._clock.pause()
            if self.guide.finished:
                self.exit()
                return
            if frame:
                self._show(self.frame, frame)
            self._paint_footer()
            if then:
                await then()

        if not self.waiting:
            self._busy_since = time.monotonic()
            self._clock.reset()
        self.waiting += 1
        future = asyncio.get_running_loop().run_in_executor(self.worker, job)
        future.add_done_callback(lambda done: done.cancelled() or self.call_later(finished, done.result()))

    def _tick(self) -> None:
        if not self.waiting:
            self.run_work(self.guide.tick, quiet=True)

    def save_soon(self) -> None:
        self._saver.resume()

    def _save(self) -> None:
        self._saver.pause()
        self.keyboard.save_typing()

    def _show(self, before: Frame | None, frame: Frame) -> None:
        self.frame = frame
        self.keyboard.show(before, frame)
        self.page.set_typed("" if frame.desk else self.entry.value)
        self.page.show(frame.view, same_place=before is not None and before.place == frame.place)
        if frame.desk and (not self.waiting or not before or before.desk is not frame.desk):
            self.console_pane.show(frame.desk)
        self.entry.placeholder = "" if frame.desk else " " + one_line(frame.view.instruction)
        self.paint()

    def on_resize(self) -> None:
        self.call_after_refresh(self.paint)

    def _body_lines(self, width: int, height: int) -> list[Text]:
        if self.size.width < SMALLEST[0] or self.size.height < SMALLEST[1]:
            small = _(
                "This window is too small: {width}×{height}. Make it 80×24 or larger, or use --plain.",
                width=self.size.width,
                height=self.size.height,
            )
            return wrap(Text(small), width)
        if not self.frame.desk:
            return self.page.lines(width, height)
        if self.frame.view.expects == "r":
            return self.console_pane.lines(width, height)
        above = self.page.lines(width, height - max(13, height // 2) - 1, above_console=True)
        rule = Text(f"── {_('Console')} ".ljust(width, "─"), "blue")
        rule.truncate(width)
        return [*above, rule, *self.console_pane.lines(width, height - len(above) - 1)]

    def paint(self) -> None:
        frame, (width, height) = self.frame, self.size
        self.header.show([header(frame, width)])
        self.body.show(self._body_lines(max(width - 2, 1), max(height - 3, 1)))
        typing_r = frame.desk or frame.view.expects == "console"
        self.prompt.show(
            [Text(" +" if frame.desk and self.console_pane.pending else " >" if typing_r else " ›", "bold")]
        )
        self._paint_footer()

    def _paint_footer(self) -> None:
        elapsed, fraction = time.monotonic() - self._busy_since, self.guide.learner.monitor.fraction
        if not self.is_busy:
            self.footer.show([keys.footer(self.frame, self.size.width, self.page.overflows)])
            return
        bar = f"{elapsed:.0f} s" if fraction is None else f"{'█' * int(20 * fraction):·<20} {fraction:.0%}"
        self.footer.show([Text.assemble(" ", _("Working…"), f" {bar}  ", ("Ctrl-C ", "bold"), _("Stop"))])

    async def on_event(self, event: events.Event) -> None:
        """All input goes one way, so that it is handled in the order that it arrives."""
        if isinstance(event, events.Key | events.Paste):
            await self.keyboard.take(event)
        else:
            await super().on_event(event)


async def rehearse(guide: Guide) -> None:
    """Run once with no terminal, to fill Textual's caches before a server forks."""
    async with (app := TutorApp(guide)).run_test() as pilot:
        await pilot.press("down", "x")
    app.worker.shutdown()


def _forgive_bad_bytes() -> None:
    """Textual's input thread dies on a byte that is not UTF-8, and it has no option for that."""
    if os.name == "posix":
        from textual.drivers import linux_driver

        def forgiving(encoding: str) -> Callable[[], codecs.IncrementalDecoder]:
            return partial(codecs.getincrementaldecoder(encoding), errors="replace")

        vars(linux_driver)["getincrementaldecoder"] = forgiving


def run(guide: Guide) -> int:
    _forgive_bad_bytes()
    app = TutorApp(guide)
    app.run(mouse=False)  # Mouse reports cost as much as typing, and would stop learners copying text.
    return app.return_code or 0
