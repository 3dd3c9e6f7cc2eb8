"""The navigator runs on one other thread, in the order asked for, so that typing never waits for it."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from textual.app import App
from textual.message import Message

from tutor.activities.actions import Action
from tutor.activities.activity import Table
from tutor.activities.navigator import Navigator, is_for_navigator
from tutor.activities.views import Place, Screen

Result = TypeVar("Result")
SECONDS_BEFORE_PROGRESS = 0.15
_MOST_ADJUSTMENTS_WAITING = 3


class Requests:
    """Screens make their requests here. The app hears of each as it starts and as it finishes."""

    class Started(Message):
        pass

    class Finished(Message):
        def __init__(self, result: Any, then: Callable[[Any], object] | None, holds_keys: bool) -> None:
            super().__init__()
            self.result = result
            self.then = then
            self.holds_keys = holds_keys

    def __init__(self, app: App[None], navigator: Navigator, place: Place) -> None:
        self.navigator = navigator
        self.place = place
        """This is the place of the page that is on show."""
        self.thread = ThreadPoolExecutor(1, "work")
        self.waiting = 0
        """This counts the requests that have been made and not yet shown."""
        self.commands_waiting = 0
        self.is_holding_keys = False
        """While this is true, what is typed is meant for whatever comes next, and is held back."""
        self._app = app
        self._waiting_since = 0.0

    @property
    def seconds_waited(self) -> float:
        return time.monotonic() - self._waiting_since if self.waiting else 0.0

    @property
    def is_slow(self) -> bool:
        """Say whether the wait has been long enough to show its progress."""
        return self.seconds_waited > 0.9 * SECONDS_BEFORE_PROGRESS  # The timer may fire a little early.

    def _start(
        self,
        work: Callable[[], Result],
        then: Callable[[Result], object] | None = None,
        holds_keys: bool = False,
    ) -> None:
        """Queue some work. If it gives a screen, the app shows that."""
        if holds_keys and self.is_holding_keys:  # This is a click on a page that is already being left.
            return
        self.is_holding_keys = self.is_holding_keys or holds_keys
        self._count_in()
        self._app.post_message(self.Started())
        running = asyncio.get_running_loop().run_in_executor(self.thread, work)

        async def report() -> None:
            self._app.post_message(self.Finished(await running, then, holds_keys))

        self._app.run_worker(report(), description="a request")

    def _in_passing(self, work: Callable[[], Result], then: Callable[[Result], object] | None = None) -> None:
        """Queue work that nobody waits for. A class makes so much of it that it must do without a worker."""

        def report(done: asyncio.Future[Result]) -> None:
            if done.cancelled():
                return
            result = done.result()
            if result or self.waiting > 1 or self.navigator.finished:
                self._app.post_message(self.Finished(result, then, holds_keys=False))
            else:
                self.count_out()

        self._count_in()
        asyncio.get_running_loop().run_in_executor(self.thread, work).add_done_callback(report)

    def _count_in(self) -> None:
        if not self.waiting:
            self._waiting_since = time.monotonic()
        self.waiting += 1

    def count_out(self) -> None:
        self.waiting -= 1
        if not self.waiting:  # A stop that came too late must not fall on the next request.
            self.navigator.learner.monitor.cancel.clear()

    def _here(self, request: Callable[..., Screen], *arguments: object) -> Callable[[], Screen]:
        """Tie a request to the page that is on show, since the class may lead elsewhere before its turn."""
        return partial(self.navigator.at, self.place, partial(request, *arguments))

    def answer(self, line: str) -> None:
        self._start(self._here(self.navigator.answer, line), holds_keys=True)

    def act(self, action: Action, argument: str = "") -> None:
        if action is Action.QUIT:
            self._start(partial(self.navigator.act, action), holds_keys=True)
        else:
            self._start(self._here(self.navigator.act, action, argument), holds_keys=True)

    def adjust(self, action: Action, argument: str = "") -> None:
        """Move a slider, or draw. A key that is held down must not run on once it is let go."""
        if self.waiting < _MOST_ADJUSTMENTS_WAITING and not self.is_holding_keys:
            self._start(self._here(self.navigator.act, action, argument))

    def command(self, code: str) -> None:
        """The next command can be typed while this one runs."""
        work = self._here(self.navigator.command, code)
        if is_for_navigator(code):
            self._start(work, holds_keys=True)
        else:
            self._run_code(work)

    def run_script(self, code: str) -> None:
        self._run_code(self._here(self.navigator.run_script, code))

    def _run_code(self, work: Callable[[], Screen]) -> None:
        def count_down(_screen: Screen) -> None:
            self.commands_waiting -= 1

        self.commands_waiting += 1
        self._start(work, count_down)

    def keep_script(self, text: str, serial: int, if_it_fails: Callable[[], None]) -> None:
        def then(complaint: Screen | None) -> None:
            if complaint:
                if_it_fails()

        self._start(partial(self.navigator.keep_script, text, serial), then)

    def export_script(self, text: str) -> None:
        self._start(partial(self.navigator.export_script, text))

    def save_draft(self, text: str, place: Place) -> None:
        self._start(partial(self.navigator.typing, text, place))

    def table(self, name: str, then: Callable[[Table | None], None]) -> None:
        self._start(partial(self.navigator.table, name), then, holds_keys=not self.waiting)

    def complete(self, before_cursor: str, then: Callable[[tuple[str, list[str]]], None]) -> None:
        """Behind a long command, the keys that follow would be held back for too long."""
        if self.seconds_waited < 1:
            self._start(partial(self.navigator.completions, before_cursor), then, holds_keys=True)

    def preview(self, line: str, is_answer: bool, then: Callable[[str], None]) -> None:
        self._in_passing(partial(self.navigator.preview, line, is_answer), then)

    def offer_pictures(self, by_default: bool) -> None:
        self._start(partial(self.navigator.offer_pictures, by_default))

    def tick(self) -> None:
        if not self.waiting:
            self._in_passing(self.navigator.tick)

    def look_ahead(self) -> None:
        if not self.waiting:
            self.thread.submit(self.navigator.look_ahead)

    def stop_work(self) -> None:
        if self.waiting:
            self.navigator.learner.monitor.cancel.set()
