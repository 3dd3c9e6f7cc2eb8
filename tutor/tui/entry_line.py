"""Everything is typed in one line."""

from rich.highlighter import Highlighter
from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.widgets import Input

LONGEST_LINE = 5000
_EDITING_ACTIONS = {binding.key: binding.action for binding in Binding.make_bindings(Input.BINDINGS)}
_MENDING_KEYS = ("left", "right", "backspace", "ctrl+left", "ctrl+w", "tab")
_MENDING_CHARACTERS = tuple(")]}\"', ）")


class _CodeHighlighter(Highlighter):
    def __init__(self, line: "EntryLine") -> None:
        self._line = line

    def highlight(self, text: Text) -> None:
        line = self._line
        if not line.takes_r or not text or text.plain.startswith(":"):
            return
        from tutor.text.code import colour, mark_brackets  # The home screen does without Pygments.

        colour(text)
        mark_brackets(text, line.cursor_position, line.earlier_lines)
        if line.previewed_value:
            text.append("  ").append(f"= {line.previewed_value}", "italic")


class EntryLine(Input):
    def __init__(self) -> None:
        super().__init__(compact=True, select_on_focus=False, highlighter=_CodeHighlighter(self))
        self.cursor_blink = False  # Blinking costs an idle SSH learner 2 KB a second.
        self.takes_r = False
        self.earlier_lines = ""
        """These are the earlier lines of an unfinished command, whose brackets this line may close."""
        self._preview = ("", "")
        self._is_to_be_mended = False

    @property
    def previewed_value(self) -> str:
        """Give what the line comes to, if that is known for the line as it now stands."""
        line, value = self._preview
        return value if line == self.value else ""

    def show_preview(self, line: str, value: str) -> None:
        value_before = self.previewed_value
        self._preview = (line, value)
        if self.previewed_value != value_before:
            self.refresh()

    def put(self, text: str) -> None:
        """Replace the whole line."""
        self._is_to_be_mended = False
        if text != self.value:
            self.value = text
            self.cursor_position = len(text)

    def offer(self, text: str) -> None:
        """Put a line that typing replaces, and does not add to."""
        self.put(text)
        self.select_all()

    def offer_to_mend(self, text: str) -> None:
        """Put back a line that failed. What is typed next completes it, if it was only unfinished.

        Otherwise a new line replaces it, but a key that can only be meant to mend it keeps it.
        """
        from tutor.r.syntax.parser import is_unfinished  # The home screen does without the engine.

        self.put(text)
        if not is_unfinished(text):
            self.select_all()
        self._is_to_be_mended = True

    def note_key(self, event: events.Key) -> None:
        is_mending = event.key in _MENDING_KEYS or event.character in _MENDING_CHARACTERS
        if self._is_to_be_mended and is_mending:
            self.cursor_position = len(self.value)
        elif self._is_to_be_mended and event.character in (":", "?"):  # These begin the tutor's own commands.
            self.select_all()
        self._is_to_be_mended = False

    def add(self, text: str) -> None:
        """Insert as much of the text as fits, in place of any selection."""
        self._is_to_be_mended = False
        room = max(LONGEST_LINE - len(self.value), 0)
        self.replace(text[:room], *self.selection)

    async def edit(self, event: events.Key) -> None:
        """Apply a key at once. Through Input's queue, an Enter in the same packet would overtake the text."""
        if event.is_printable and event.character:
            self.add(event.character)
        elif event.key in _EDITING_ACTIONS:
            await self.run_action(_EDITING_ACTIONS[event.key])
