"""An editor colours R, pairs its brackets and completes its names."""

from dataclasses import dataclass
from os.path import commonprefix
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Offset
from textual.message import Message
from textual.widgets import TextArea
from textual.widgets.text_area import Selection, TextAreaTheme

from tutor.r.syntax.parser import LONGEST_SOURCE
from tutor.text.cleaning import inert
from tutor.text.code import Location, bracket_styles, colour
from tutor.text.language import later
from tutor.tui.widgets.lines import Lines

_LONGEST_COLOURED = 20_000
_LONGEST_COLOURED_LINE = 2000
_PLAIN = Style(color="default", bgcolor="default")
_THEME = TextAreaTheme(
    "tutor",
    base_style=_PLAIN,
    gutter_style=Style(color="blue"),
    cursor_style=Style(reverse=True),
    cursor_line_style=Style(bgcolor="default"),
    cursor_line_gutter_style=Style(color="blue"),
    bracket_matching_style=Style(bgcolor="default"),
    selection_style=Style(reverse=True),
)
"""Any style that a theme leaves out is worked out from the stylesheet again at every key."""


class CodeEditor(TextArea):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("tab", "complete", later("Complete"), key_display="Tab")]
    longest = LONGEST_SOURCE

    @dataclass
    class CompletionWanted(Message):
        editor: "CodeEditor"
        before_cursor: str

    @dataclass
    class TooLong(Message):
        limit: int

    def __init__(self, has_line_numbers: bool = False) -> None:
        super().__init__(compact=True, highlight_cursor_line=False, show_line_numbers=has_line_numbers)
        self.register_theme(_THEME)
        self.theme = _THEME.name
        self.cursor_blink = False  # Blinking costs an idle SSH learner 2 KB a second.
        self.match_cursor_bracket = False  # Textual's own would count the brackets in strings.
        self.disable_messages(TextArea.Changed, TextArea.SelectionChanged)  # Each would bubble at every key.
        self.takes_r = True
        self._brackets: dict[Location, str] = {}
        self._brackets_for: object = None

    @property
    def rich_style(self) -> Style:
        """Textual would work this out from the stylesheet at every key."""
        return _PLAIN

    def update_suggestion(self) -> None:
        """Textual calls this after every edit."""
        self._brackets_for = None

    def _bracket_styles(self) -> dict[Location, str]:
        state = (self.cursor_location, self.has_focus)
        if state != self._brackets_for:
            self._brackets_for = state
            cursor = self.cursor_location if self.has_focus else (-1, 0)
            is_short = len(self.text) <= _LONGEST_COLOURED
            self._brackets = bracket_styles(self.document.lines, cursor) if is_short else {}
        return self._brackets

    def get_line(self, line_index: int) -> Text:
        line = super().get_line(line_index)
        if self.takes_r and 0 < len(line) <= _LONGEST_COLOURED_LINE and not line.plain.startswith(":"):
            colour(line)
            for (row, column), style in self._bracket_styles().items():
                if row == line_index:
                    line.stylize(style, column, column + 1)
        return line

    def type_text(self, text: str) -> None:
        """Put text in place of the selection at once, so that no later key can overtake it."""
        if len(self.text) - len(self.selected_text) + len(text) > self.longest:
            self.post_message(self.TooLong(self.longest))
        else:
            self.replace(text, *self.selection, maintain_selection_offset=False)

    def paste(self, text: str) -> None:
        self.type_text(inert(text.replace("\r\n", "\n").replace("\r", "\n")))

    def put(self, text: str) -> None:
        """Replace all the text."""
        if text != self.text:
            self.replace(text, (0, 0), self.document.end, maintain_selection_offset=False)
        elif self.selection != Selection.cursor(self.document.end):
            self.move_cursor(self.document.end)

    def scroll_cursor_visible(self, center: bool = False, animate: bool = False) -> Offset:
        """While Textual undoes a long paste, it would scroll to a line that is no longer there."""
        if self.cursor_location[0] >= self.document.line_count:
            return Offset()
        return super().scroll_cursor_visible(center, animate)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        """No moves of the mouse are reported, so a drag selects when it ends."""
        if self.app.mouse_captured is self:
            self.selection = Selection(self.selection.start, self.get_target_document_location(event))
            if len(self.selected_text) > 1:
                self.post_message(Lines.Copied(self.selected_text))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """An action that is refused leaves its key to the screen."""
        if action == "cut":
            return not self.selection.is_empty
        return action not in ("select_line", "select_all")

    @property
    def before_cursor(self) -> str:
        row, column = self.cursor_location
        return self.document.lines[row][:column]

    def action_paste(self) -> None:
        self.paste(self.app.clipboard)

    def action_complete(self) -> None:
        self.post_message(self.CompletionWanted(self, self.before_cursor))

    def complete(self, word: str, names: list[str]) -> None:
        """Add the letters that follow the word in all of these names."""
        if ending := commonprefix(names)[len(word) :]:  # noqa: RUF071 (These are names, not paths.)
            self.type_text(ending)
