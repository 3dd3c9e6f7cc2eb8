"""A list of entries with a cursor. Given headings, it is a table that can be sorted by any column."""

from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.geometry import Offset
from textual.message import Message

from tutor.activities.menus import matching
from tutor.activities.views import Entry
from tutor.text.cleaning import one_line
from tutor.text.language import _, later
from tutor.text.wrapping import fit
from tutor.tui.widgets.lines import FittedLines, clickable
from tutor.typesetting.menus import ListSetter, TableSetter, sorted_entries

_WIDEST_LIST = 100
_WHEEL_ROWS = 3


def _with_arrow(line: Text, width: int, arrow: str) -> Text:
    """Put an arrow in the margin, to say that more is hidden that way."""
    line = line.copy()
    line.truncate(width, pad=True)
    return line.append(arrow, "bold")


class EntryList(FittedLines, can_focus=True):
    """Only the rows in sight are set, so a class of a thousand costs little more than one of ten."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "move(1)", later("Choose"), key_display="↑↓"),
        Binding("up", "move(-1)", show=False),
        Binding("enter", "choose", later("Open"), key_display="Enter"),
        Binding("right", "sort_by_next(1)", later("Sort"), key_display="←→"),
        Binding("left", "sort_by_next(-1)", show=False),
        Binding("pagedown,ctrl+n", "turn(1)", show=False),
        Binding("pageup,ctrl+p", "turn(-1)", show=False),
    ]

    class Chosen(Message):
        def __init__(self, entry: Entry | None) -> None:
            super().__init__()
            self.entry = entry

    class Highlighted(Message):
        pass

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id)
        self.entries: list[Entry] = []
        self.shows_cursor = True
        self._listed: list[Entry] = []
        self._headings: tuple[str, ...] = ()
        self._is_airy = False
        self._filter = ""
        self._cursor = 0
        self._top = 0
        self._sorted_column: int | None = None
        self._is_descending = False
        self._rows: list[int | str] = []
        """Each row has the position of a listed entry, or the heading of a group."""
        self._setters: dict[int, ListSetter | TableSetter] = {}

    @property
    def highlighted(self) -> Entry | None:
        return self._listed[self._cursor] if self._listed else None

    @property
    def rows_needed(self) -> int:
        return len(self._rows) + bool(self._headings)

    def start(self, entries: list[Entry], selected: str = "", headings: tuple[str, ...] = ()) -> None:
        """Show another list, from its beginning."""
        self.entries = entries
        self._headings = headings
        self._filter = ""
        self._sorted_column = None
        self._top = 0
        self._list(selected)

    def change(self, entries: list[Entry], headings: tuple[str, ...] = ()) -> None:
        """Show the same list as it is now. The cursor stays with its entry, whose number may have changed."""
        if (entries, headings) == (self.entries, self._headings):
            return
        chosen = self.highlighted
        self.entries = entries
        self._headings = headings
        self._list(chosen.key if chosen else "")
        namesakes = [row for row, entry in enumerate(self._listed) if chosen and entry.label == chosen.label]
        if len(namesakes) == 1:
            self._highlight(namesakes[0])

    def use_room(self, rows: int) -> None:
        """Part the groups with blank lines, if there are rows enough."""
        is_airy = len(self.entries) + 2 * len({entry.group for entry in self.entries}) <= rows
        if is_airy != self._is_airy:
            self._is_airy = is_airy
            self._list(self.highlighted.key if self.highlighted else "")

    def filter(self, typed: str, selected: str = "") -> None:
        if typed != self._filter:
            self._filter = typed
            self._list(selected)

    def _list(self, selected: str) -> None:
        listed = matching(self.entries, self._filter)
        if self._sorted_column is not None:
            listed = sorted_entries(listed, self._sorted_column, self._is_descending)
        self._listed = listed
        self._setters = {}
        self._rows = []
        group = ""
        for position, entry in enumerate(listed):
            if entry.group != group and not self._filter:
                group = entry.group
                self._rows += ["", group] if self._is_airy and self._rows else [group]
            self._rows.append(position)
        keys = [entry.key for entry in listed]
        self._highlight(keys.index(selected) if selected in keys else 0)

    def _highlight(self, position: int) -> None:
        self._cursor = min(max(position, 0), max(len(self._listed) - 1, 0))
        self.update()
        self.post_message(self.Highlighted())

    def _setter(self, width: int) -> ListSetter | TableSetter:
        if width not in self._setters and self._headings:
            self._setters[width] = TableSetter(self.entries, self._headings, width)
        elif width not in self._setters:
            self._setters[width] = ListSetter(self._listed, min(width, _WIDEST_LIST))
        return self._setters[width]

    def _heading_line(self, setter: TableSetter) -> Text:
        line = Text()
        for column, heading in enumerate(setter.headings(self._sorted_column, self._is_descending)):
            line.append("  ").append(heading, clickable(f"sort_by({column})", "bold underline"))
        return line

    def _keep_cursor_in_sight(self, height: int) -> None:
        row = self._rows.index(self._cursor)
        margin = 1 if height > 2 else 0  # This shows a group's heading, or that the list goes on.
        self._top = min(max(self._top, row + margin + 1 - height), row - margin)
        self._top = min(max(self._top, 0), max(len(self._rows) - height, 0))

    def fit(self, width: int, height: int) -> list[Text]:
        if not self._listed:
            return (
                [Text(_("Nothing in this list matches {typed}.", typed=self._filter[:40]))]
                if self._filter
                else []
            )
        width -= 1
        setter = self._setter(width)
        headings = [self._heading_line(setter)] if isinstance(setter, TableSetter) else []
        height = max(height - len(headings), 1)
        self._keep_cursor_in_sight(height)
        lines = []
        for row in self._rows[self._top : self._top + height]:
            if isinstance(row, str):
                lines.append(Text(fit(f" {one_line(row)}", width).rstrip(), "bold"))
            else:
                lines.append(setter.line(self._listed[row], row == self._cursor and self.shows_cursor))
        if self._top > 0:
            lines[0] = _with_arrow(lines[0], width, "▲")
        if self._top + height < len(self._rows):
            lines[-1] = _with_arrow(lines[-1], width, "▼")
        return headings + lines

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "turn":  # Otherwise these keys are left to the screen.
            return self.rows_needed > self.size.height
        return bool(self._headings) or not action.startswith("sort")

    def action_move(self, step: int) -> None:
        self._highlight((self._cursor + step) % max(len(self._listed), 1))

    def action_turn(self, pages: int) -> None:
        self._highlight(self._cursor + pages * max(self.size.height - 2, 1))

    def action_choose(self) -> None:
        self.post_message(self.Chosen(self.highlighted))

    def action_sort_by(self, column: int) -> None:
        """Sort by a column or, if the table is sorted by it already, turn the order round."""
        self._is_descending = column == self._sorted_column and not self._is_descending
        self._sorted_column = column
        self._list("")

    def action_sort_by_next(self, step: int) -> None:
        """Go through the columns, each rising and then falling."""
        order = 0 if self._sorted_column is None else 2 * self._sorted_column + self._is_descending
        if self._sorted_column is None and step > 0:
            order = 1
        column, falling = divmod((order + step) % (2 * len(self._headings) + 2), 2)
        self._sorted_column = column
        self._is_descending = bool(falling)
        self._list("")

    def clicked(self, where: Offset) -> None:
        row = where.y - bool(self._headings)
        if row >= 0 and self._top + row < len(self._rows):
            position = self._rows[self._top + row]
            if isinstance(position, int):
                self._highlight(position)
                self.action_choose()

    def _scroll(self, rows: int) -> None:
        self._top = max(self._top + rows, 0)
        self._highlight(self._cursor + rows)

    def on_mouse_scroll_down(self) -> None:
        self._scroll(_WHEEL_ROWS)

    def on_mouse_scroll_up(self) -> None:
        self._scroll(-_WHEEL_ROWS)
