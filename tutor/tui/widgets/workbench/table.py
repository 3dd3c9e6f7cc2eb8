"""This widget scrolls through a data frame of any size, with its headings and row names held still."""

from typing import ClassVar

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType

from tutor.activities.activity import Table
from tutor.text.cleaning import one_line
from tutor.text.language import _, later
from tutor.text.wrapping import pad, wrap
from tutor.tui.widgets.lines import FittedLines, clickable

_WHEEL_ROWS = 3
_ROWS_AROUND = 2
"""The headings take one row, and the count of rows takes another."""


class TableView(FittedLines, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "move(1, 0)", later("Scroll"), key_display="↑↓←→"),
        Binding("up", "move(-1, 0)", show=False),
        Binding("right", "move(0, 1)", show=False),
        Binding("left", "move(0, -1)", show=False),
        Binding("pageup,ctrl+p", "turn(-1)", show=False),
        Binding("pagedown,ctrl+n", "turn(1)", later("Page"), key_display="^P ^N"),
        Binding("home,ctrl+a", "jump(-1)", show=False),
        Binding("end,ctrl+e", "jump(1)", later("Top, end"), key_display="^A ^E"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.table: Table | None = None
        self._top = 0
        self._left = 0
        self._hides_columns = False

    def show_table(self, table: Table | None) -> None:
        if not (table and self.table and table.name == self.table.name):
            self._top = 0
            self._left = 0
        self.table = table
        self.update()

    def _status(self, table: Table, rows: range, last_column: int) -> Text:
        status = Text().append(one_line(table.name), "bold").append("  ")
        status.append(
            _(
                "rows {first:,}–{last:,} of {count:,}",
                first=min(rows.start + 1, rows.stop),
                last=rows.stop,
                count=table.height,
            )
        )
        if self._left or self._hides_columns:
            columns = _(
                "columns {first}–{last} of {count}",
                first=self._left + 1,
                last=last_column,
                count=len(table.headings),
            )
            status.append("  ").append(" ◂ ", clickable("move(0, -1)", "bold")).append(columns)
            status.append(" ▸ ", clickable("move(0, 1)", "bold"))
        return status

    def fit(self, width: int, height: int) -> list[Text]:
        table = self.table
        if table is None:
            return wrap(Text(_("A data frame shows here. Choose one among the variables."), "italic"), width)
        row_count = max(height - _ROWS_AROUND, 1)
        self._top = max(min(self._top, table.height - row_count), 0)
        self._left = max(min(self._left, len(table.headings) - 1), 0)
        rows = range(self._top, min(self._top + row_count, table.height))

        labels = ["", *map(table.label, rows)]
        label_width = max(*map(cell_len, labels), len(str(table.height)))
        lines = [Text().append(pad(label, label_width, "right"), "cyan") for label in labels]
        last_column = self._left
        for column in range(self._left, len(table.headings)):
            texts = [table.headings[column], *(table.cell(row, column) for row in rows)]
            column_width = max(map(cell_len, texts))
            if column > self._left and lines[0].cell_len + 2 + column_width > width:
                break
            for line, text in zip(lines, texts, strict=True):
                line.append("  " + pad(text, column_width, "right" if table.is_numeric(column) else "left"))
            last_column = column + 1
        self._hides_columns = last_column < len(table.headings)
        lines[0].stylize("bold underline", label_width + 2)
        return [*lines, self._status(table, rows, last_column)]

    def action_move(self, rows: int, columns: int) -> None:
        self._top += rows
        if columns < 0 or self._hides_columns:
            self._left += columns
        self.update()

    def action_turn(self, pages: int) -> None:
        self.action_move(pages * max(self.size.height - _ROWS_AROUND, 1), 0)

    def action_jump(self, direction: int) -> None:
        self.action_move(direction * (self.table.height if self.table else 0), 0)

    def _roll(self, event: events.MouseEvent, direction: int) -> None:
        if event.shift or event.ctrl:
            self.action_move(0, direction)
        else:
            self.action_move(direction * _WHEEL_ROWS, 0)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._roll(event, 1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._roll(event, -1)
