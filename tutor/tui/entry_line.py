"""Everything is typed in one line."""

from textual import events
from textual.binding import Binding
from textual.widgets import Input

LONGEST_LINE = 5000
_EDITING_ACTIONS = {binding.key: binding.action for binding in Binding.make_bindings(Input.BINDINGS)}


class EntryLine(Input):
    def __init__(self) -> None:
        super().__init__(compact=True, select_on_focus=False)
        self.cursor_blink = False  # Blinking costs an idle SSH learner 2 KB a second.

    def put(self, text: str) -> None:
        """Replace the whole line."""
        if text != self.value:
            self.value = text
            self.cursor_position = len(text)

    def add(self, text: str) -> None:
        """Insert as much of the text as fits, in place of any selection."""
        room = max(LONGEST_LINE - len(self.value), 0)
        self.replace(text[:room], *self.selection)

    async def edit(self, event: events.Key) -> None:
        """Apply a key at once. Through Input's queue, an Enter in the same packet would overtake the text."""
        if event.is_printable and event.character:
            self.add(event.character)
        elif event.key in _EDITING_ACTIONS:
            await self.run_action(_EDITING_ACTIONS[event.key])
