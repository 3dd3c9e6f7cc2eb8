"""Keys take one way in. By Textual's own two, a letter could overtake the Backspace before it."""

from collections import deque
from collections.abc import Callable

from textual import events
from textual.message import Message

from tutor.tui.requests import Requests
from tutor.tui.screens.base import TutorScreen

Typed = events.Key | events.Paste
_SECONDS_FOR_A_SPARE_ENTER = 0.6
_MOST_TYPED_AHEAD = 20_000
_STOPPING_KEYS = ("ctrl+c", "escape", "ctrl+q")


class KeyHandled(Message):
    """This bubbles up behind whatever messages a key has caused, and so arrives once they are handled."""


class KeyQueue:
    """A key waits until all that the one before it caused is done, and so meets the page it was meant for."""

    def __init__(self, requests: Requests, current_screen: Callable[[], TutorScreen]) -> None:
        self._requests = requests
        self._current_screen = current_screen
        self._waiting: deque[Typed] = deque()
        self._is_handling_key = False
        self._letter_chosen_at: float | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting) or self._is_handling_key

    def clear(self) -> None:
        self._waiting.clear()

    async def add(self, event: Typed) -> None:
        if isinstance(event, events.Key) and event.key in _STOPPING_KEYS and self._requests.is_slow:
            self._requests.stop_work()
            self.clear()
            if event.key != "ctrl+q":
                return
        if len(self._waiting) < _MOST_TYPED_AHEAD:
            self._waiting.append(event)
        await self.go_on()

    async def note_handled(self) -> None:
        self._is_handling_key = False
        await self.go_on()

    async def go_on(self) -> None:
        """Take as many keys as need not wait."""
        while self._waiting and not self._is_handling_key and not self._requests.is_holding_keys:
            event = self._waiting.popleft()
            screen = self._current_screen()
            screen.footer.show_notice("")
            if screen.focused is None:  # Textual drops the focus at a click that hits no widget.
                screen.take_focus()
            if isinstance(event, events.Paste):
                screen.paste(event.text)
            elif not self._is_spare_enter(event):
                await self._take_key(event, screen)

    def _is_spare_enter(self, event: events.Key) -> bool:
        """A menu's letter acts at once, so an Enter that follows it from habit must not turn another page."""
        chosen_at = self._letter_chosen_at
        self._letter_chosen_at = None
        if event.key != "enter" or chosen_at is None:
            return False
        return event.time - chosen_at < _SECONDS_FOR_A_SPARE_ENTER

    async def _take_key(self, event: events.Key, screen: TutorScreen) -> None:
        screen.note_key(event)
        if event.is_printable and event.character:
            screen.type_text(event.character)
            if self._requests.is_holding_keys:
                self._letter_chosen_at = event.time
        elif active := screen.active_bindings.get(event.key):
            self._is_handling_key = True
            sender = screen.focused or screen
            await screen.app.run_action(active.binding.action, active.node)
            sender.post_message(KeyHandled())
