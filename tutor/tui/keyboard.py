"""Turns keys and pastes into edits of the entry line, and into requests to the guide."""

from collections import deque
from functools import partial
from typing import TYPE_CHECKING

from textual import events

from tutor.activities.navigator import Frame
from tutor.text.cleaning import inert
from tutor.tui import keys
from tutor.tui.entry_line import LONGEST_LINE, EntryLine

if TYPE_CHECKING:
    from tutor.tui.app import TutorApp

Typed = events.Key | events.Paste
_EXPERIMENT_KEYS = {"left": "less", "right": "more", "r": "again", **dict.fromkeys("1234", "draw")}
_MOVES = {"up": -1, "down": 1, "shift+tab": -1, "tab": 1}
_MOST_HELD = 20_000


class Keyboard:
    def __init__(self, app: "TutorApp") -> None:
        self.app, self.guide, self.entry = app, app.guide, EntryLine()
        self._held: deque[Typed] = deque()
        self._turning = 0
        """Requests under way that may change the page. What is typed meanwhile is meant for the new one."""
        self._set_aside: tuple[object, str] = (None, "")
        self._unsaved = False

    async def take(self, event: Typed) -> None:
        stopping = isinstance(event, events.Key) and event.key in ("ctrl+c", "escape", "ctrl+q")
        if stopping and self.app.is_busy:
            self.guide.learner.monitor.cancel.set()
            self._held.clear()
            if isinstance(event, events.Key) and event.key != "ctrl+q":
                return
        if len(self._held) < _MOST_HELD:
            self._held.append(event)
        await self._release()

    async def _release(self) -> None:
        while self._held and not self._turning:
            event, before, place = self._held.popleft(), self.entry.value, self.app.frame.place
            if isinstance(event, events.Paste):
                self._paste(inert(event.text.replace("\r\n", "\n").replace("\r", "\n")))
            elif not self.command(event.key):
                await self.entry.edit(event)
            if self.entry.value != before and not self._turning and not self.app.frame.desk:
                if self.app.frame.view.keeps_draft and place == self.app.frame.place:
                    self._unsaved = True
                    self.app.save_soon()
                if self.app.page.set_typed(self.entry.value):
                    self.app.paint()

    def _request(self, work: "partial[None]") -> None:
        async def turned() -> None:
            self._turning -= 1
            await self._release()

        self._turning += 1
        self.app.run_work(work, then=turned)

    def save_typing(self) -> None:
        if self._unsaved and not self.app.frame.desk:
            self._unsaved = False
            self.app.run_work(partial(self.guide.typing, self.entry.value, self.app.frame.place), quiet=True)

    def show(self, before: Frame | None, frame: Frame) -> None:
        """A half-typed answer waits while the console, help or the glossary is open."""
        now, then = ((each.place, bool(each.desk)) if each else None for each in (frame, before))
        if now != then:
            typed = self.entry.value
            self.entry.put(self._set_aside[1] if self._set_aside[0] == now else "")
            if before and typed and not before.desk:
                self._set_aside = then, typed
            elif self._set_aside[0] == now:
                self._set_aside = None, ""
            self._unsaved = False
            if before and before.desk:
                self.app.console_pane.pending = ""
        if (
            frame.view.draft
            and not frame.desk
            and (now != then or (frame.view.notes and not self.entry.value))
        ):
            self.entry.put(frame.view.draft)
            self.entry.select_all()  # So that typing replaces the saved answer, and does not add to it.
        if frame.unsaved and not frame.desk:
            self.entry.put(frame.unsaved)

    def _paste(self, text: str) -> None:
        if self.app.frame.desk and ("\n" in text or len(text) + len(self.entry.value) > LONGEST_LINE):
            # The last line stays open to editing, unless it is too long or holds a table's tabs.
            earlier, newline, last = (self.entry.value + text).rpartition("\n")
            editable = len(last) <= LONGEST_LINE and "\t" not in last
            self.app.console_pane.pending += earlier + newline + last * (not editable)
            self.entry.put(last * editable)
            self.app.paint()
        elif self.app.frame.view.expects == "console":
            from tutor.r.syntax.parser import on_one_line

            self.entry.add(on_one_line(text))
        else:
            self.entry.add(text.strip("\n").replace("\n", " ").replace("\t", " "))

    def _enter(self) -> None:
        frame, line = self.app.frame, self.entry.value
        if not line:
            self.save_typing()
        self._unsaved = False
        self.entry.put("")
        if frame.desk:
            code = self.app.console_pane.complete_command(line)
            if code and code.lstrip().startswith((":", "q()", "quit()")):
                self._request(partial(self.guide.enter, code))
            elif code and code.strip():  # The next command can be typed while this one runs.
                self.app.run_work(partial(self.guide.enter, code))
            self.app.paint()
            return
        chosen = None if line.startswith(":") else self.app.page.chosen
        self.app.page.typed = ""
        self._request(partial(self.guide.enter, chosen.key if chosen else line))

    def _console_command(self, key: str) -> bool:
        desk, pane = self.app.frame.desk, self.app.console_pane
        assert desk is not None
        if key in ("up", "down"):
            self.entry.put(pane.recall(desk, _MOVES[key]))
        elif key in ("pageup", "pagedown"):
            pane.back = max(pane.back + (1 if key == "pageup" else -1) * (self.app.size.height // 2 - 2), 0)
        elif key == "tab":
            if not self.app.waiting:
                self.entry.add(pane.completion(desk, self.entry.value[: self.entry.cursor_position]))
        elif key == "ctrl+c":
            pane.pending = ""
            self.entry.put("")
        else:
            return False
        return True

    def _page_command(self, key: str) -> bool:
        view = self.app.frame.view
        if key == "ctrl+c":
            self.entry.put("")
        elif key in _MOVES:
            if letter := self.app.page.move(_MOVES[key]):
                self.entry.put(letter)
        elif (
            key in _EXPERIMENT_KEYS
            and not self.entry.value
            and (view.sliders if key in ("left", "right") else view.draw_sizes)
        ):
            if self.app.waiting < 3:  # A held key must not run on after it is let go.
                which = key if key.isdigit() else str(self.app.page.slider + 1)
                self.app.run_work(partial(self.guide.act, _EXPERIMENT_KEYS[key], which))
        else:
            return False
        return True

    def command(self, key: str) -> bool:
        """False leaves the key to the entry line."""
        if key == "enter":
            self._enter()
        elif (self._console_command if self.app.frame.desk else self._page_command)(key):
            self.app.paint()
        elif action := keys.action_for(key, self.app.frame):
            self.save_typing()
            self._request(partial(self.guide.act, action))
        else:
            return False
        return True
