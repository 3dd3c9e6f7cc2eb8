"""This module writes what stands round a panel: its axes, its labels and the marks of what lies outside."""

import math
from itertools import pairwise
from typing import NamedTuple

from rich.cells import cell_len

from tutor.figures.figure import MarginText, Panel, Tick
from tutor.figures.geometry import Plane
from tutor.figures.grid import margin_rows
from tutor.figures.labels import plain
from tutor.figures.layers import Side
from tutor.figures.outside import ARROWS, Outside
from tutor.figures.scales import Scale
from tutor.figures.text.inside import Inside
from tutor.figures.text.looks import terminal_colour
from tutor.figures.text.scales import DOTS_ACROSS, DOTS_UP
from tutor.figures.text.sheet import Sheet
from tutor.text.language import _
from tutor.text.wrapping import fit

_SHORTEST_CUT_LABEL = 7
_LONGEST_SIDE_LABEL = 20


class Place(NamedTuple):
    """This is where a panel lies on the sheet. Its canvas begins at `top` and `left`."""

    top: int
    left: int
    first_column: int
    width: int


def _on(margins: list[MarginText], side: Side) -> list[MarginText]:
    return [margin for margin in margins if margin.side == side]


def _has_lines(panel: Panel) -> tuple[bool, bool]:
    """Say whether there is a line along the bottom, and whether there is one up the left."""
    has_frame = panel.frame != "none"
    return panel.x.is_shown or has_frame, panel.y.is_shown or has_frame


def _side_names(panel: Panel, side: Side) -> str:
    names = [plain(margin.text) for margin in _on(panel.margins, side)]
    if side == "left":
        names.insert(0, plain(panel.y.label))
    return " ".join(names).strip()


def rows_above(panel: Panel, has_heading: bool) -> int:
    return has_heading + len(margin_rows(panel.margins, "top")) + bool(panel.x.far_ticks)


def rows_below(panel: Panel) -> int:
    """Count the rows below the canvas. An axis that bars stand on counts, though the canvas has it."""
    has_bottom_line, _has_left_line = _has_lines(panel)
    return (
        has_bottom_line + panel.x.is_shown + bool(panel.x.label) + len(margin_rows(panel.margins, "bottom"))
    )


def _widest(ticks: list[Tick]) -> int:
    return min(max((cell_len(plain(tick.label)) for tick in ticks), default=0), _LONGEST_SIDE_LABEL)


def columns_left(panel: Panel, up: Scale) -> int:
    return 1 + (_widest(up.ticks) if panel.y.is_shown else 0)


def columns_right(panel: Panel) -> int:
    return 1 + _widest(panel.y.far_ticks)


def _cells_of(ticks: list[Tick], scale: Scale, dots_per_cell: int) -> dict[int, str]:
    """Give the label of each cell that has a tick, in order."""
    labels: dict[int, str] = {}
    for tick, position in zip(ticks, scale.place([tick.at for tick in ticks]).tolist(), strict=True):
        if 0 <= position + 1e-6 < scale.length:
            labels.setdefault(int(position + 1e-6) // dots_per_cell, plain(tick.label))
    return dict(sorted(labels.items()))


def write_aligned(
    sheet: Sheet, row: int, first: int, width: int, text: str, share: float, style: str
) -> None:
    """Write text within a stretch of a row, with this share of the spare room before it."""
    text = fit(text, width).rstrip()
    spare = width - cell_len(text)
    sheet.write(row, first + min(max(int(spare * share), 0), spare), text, style)


class Frame:
    def __init__(self, sheet: Sheet, panel: Panel, plane: Plane, place: Place, inside: Inside) -> None:
        self._sheet = sheet
        self._panel = panel
        self._plane = plane
        self._place = place
        self._inside = inside
        self._right = place.left + inside.columns
        self._bottom = place.top + inside.rows - 1
        self._axis_row = self._bottom if panel.y.is_flush else self._bottom + 1

    def _centred(self, row: int, column: int, text: str, style: str = "") -> None:
        """Write text round a column, as far as the panel's own room allows."""
        place = self._place
        start = column - (cell_len(text) - 1) // 2
        start = max(min(start, place.first_column + place.width - cell_len(text)), place.first_column)
        self._sheet.write(row, start, text, style)

    def _tick_labels(self, row: int, labels: dict[int, str]) -> None:
        """Write the labels along a row. If they are crowded, write every second or third."""
        columns = list(labels)
        gaps = [later - earlier for earlier, later in pairwise(columns)]
        gap = min(gaps, default=self._inside.columns)
        longest = max(map(cell_len, labels.values()), default=0)
        is_named = self._panel.x.ticks is not None
        room = min(longest, max(gap - 1, _SHORTEST_CUT_LABEL)) if is_named else longest
        for column in columns[:: math.ceil((room + 1) / gap)]:
            text = fit(labels[column], room).rstrip()
            start = self._place.left + column - (cell_len(text) - 1) // 2
            start = min(start, self._place.first_column + self._place.width - cell_len(text))
            if start <= 0 or self._sheet.is_blank(row, start - 1, cell_len(text) + 1):
                self._centred(row, self._place.left + column, text)

    def _left_axis(self) -> None:
        place = self._place
        _has_bottom_line, has_left_line = _has_lines(self._panel)
        labels = _cells_of(self._plane.up.ticks, self._plane.up, DOTS_UP) if self._panel.y.is_shown else {}
        room = place.left - 1 - place.first_column
        for cell in range(self._inside.rows):
            row = self._bottom - cell
            if cell in labels:
                self._sheet.write(row, place.first_column, fit(labels[cell], room, "right") + "┤")
            elif has_left_line:
                self._sheet.write(row, place.left - 1, "│")
        if self._panel.y.is_flush and has_left_line:
            self._sheet.write(self._bottom, place.left - 1, "┴" if 0 in labels else "└")

    def _right_axis(self) -> None:
        labels = _cells_of(self._panel.y.far_ticks, self._plane.up, DOTS_UP)
        for cell in range(self._inside.rows if labels else 0):
            text = "├" + fit(labels[cell], _LONGEST_SIDE_LABEL).rstrip() if cell in labels else "│"
            self._sheet.write(self._bottom - cell, self._right, text)

    def _bottom_axis(self) -> int:
        """Give the first row below the axis and its tick labels."""
        has_bottom_line, has_left_line = _has_lines(self._panel)
        if not has_bottom_line:
            return self._bottom + 1
        across = self._plane.across
        labels = _cells_of(across.ticks, across, DOTS_ACROSS) if self._panel.x.is_shown else {}
        if not self._panel.y.is_flush:
            rule = "".join("┬" if cell in labels else "─" for cell in range(self._inside.columns))
            self._sheet.write(self._axis_row, self._place.left - 1, ("└" if has_left_line else " ") + rule)
        self._tick_labels(self._axis_row + 1, labels)
        return self._axis_row + 1 + self._panel.x.is_shown

    def _margin_row(self, row: int, margins: list[MarginText]) -> None:
        for margin in margins:
            text = plain(margin.text)
            style = terminal_colour(margin.pen.colour)
            if margin.at is None:
                write_aligned(
                    self._sheet, row, self._place.left, self._inside.columns, text, margin.along, style
                )
            else:
                for cell in _cells_of([Tick(margin.at, "")], self._plane.across, DOTS_ACROSS):
                    self._centred(row, self._place.left + cell, text, style)

    def _below(self) -> None:
        row = self._bottom_axis()
        if self._panel.x.label:
            text = fit(plain(self._panel.x.label), self._place.width).rstrip()
            self._centred(row, (self._place.left + self._right - 1) // 2, text, "italic")
            row += 1
        for offset, margins in enumerate(margin_rows(self._panel.margins, "bottom")):
            self._margin_row(row + offset, margins)

    def _remarks(self, outside: Outside, is_short: bool) -> str:
        """Explain the counts and the bold cells of coincident points, and count what is outside."""
        remarks = []
        if self._inside.has_bold_piles and is_short:
            remarks.append(_("bold: overlaps"))
        elif self._inside.has_bold_piles:
            remarks.append(_("bold: up to {count} points coincide", count=f"{self._inside.largest_pile:,}"))
        elif self._inside.has_counts and not is_short:
            remarks.append(_("² = 2 points"))
        remarks.append(outside.summary(is_short))
        return "  ".join(remarks).strip()

    def _heading(self, row: int, outside: Outside) -> None:
        """Write the label of y at the left, the title in the middle and any remarks at the right."""
        place = self._place
        name = _side_names(self._panel, "left")
        title = plain(self._panel.title)
        far_name = _side_names(self._panel, "right")
        needed = sum(cell_len(text) + 2 for text in (name, title, far_name) if text)
        remarks = self._remarks(outside, is_short=False)
        spare = min(place.width - 1 - needed, (place.width - 1) * 2 // 3)
        if cell_len(remarks) > spare:
            remarks = self._remarks(outside, is_short=True)
        if cell_len(remarks) > spare:
            remarks = outside.summary(is_short=True)
        end = place.first_column + place.width - bool(remarks)
        for text, style in ((far_name, "italic"), (remarks, "")):
            if text:
                text = fit(text, (end - place.first_column) * 2 // 3).rstrip()
                end -= cell_len(text) + 1
                self._sheet.write(row, end + 1, text, style)
        room = end - place.first_column
        name = fit(name, max(room - cell_len(title) - 2, room // 3) if title else room).rstrip()
        self._sheet.write(row, place.first_column, name, "italic")
        earliest = place.first_column + (cell_len(name) + 2 if name else 0)
        title = fit(title, max(end - earliest, 0)).rstrip()
        centred = (place.left + self._right - cell_len(title)) // 2
        self._sheet.write(row, max(min(centred, end - cell_len(title)), earliest), title, "bold")

    def _above(self, outside: Outside, has_heading: bool) -> None:
        row = self._place.top - 1
        if self._panel.x.far_ticks:
            self._tick_labels(row, _cells_of(self._panel.x.far_ticks, self._plane.across, DOTS_ACROSS))
            row -= 1
        for margins in margin_rows(self._panel.margins, "top"):
            self._margin_row(row, margins)
            row -= 1
        if has_heading:
            self._heading(row, outside)

    def _top_arrow(self, cell: int) -> bool:
        """Mark a column just above the canvas or, if words stand there, in a blank cell near its top."""
        column = self._place.left + cell
        top = self._place.top
        for row, nearby in ((top - 1, column), (top, column), (top, column + 1), (top, column - 1)):
            if self._sheet.is_blank(row, nearby):
                self._sheet.write(row, nearby, ARROWS["top"], "bold")
                return True
        return False

    def _arrows(self, outside: Outside) -> None:
        sheet = self._sheet
        columns: dict[Side, int] = {"left": self._place.left - 1, "right": self._right}
        for side, column in columns.items():
            for dot in outside.places.get(side, ()):
                sheet.write(self._bottom - dot // DOTS_UP, column, ARROWS[side], "bold")
        for dot in outside.places.get("bottom", ()):
            column = self._place.left + dot // DOTS_ACROSS
            is_below_axis = self._panel.y.is_flush and sheet.is_blank(self._bottom + 1, column)
            row = self._bottom + 1 if is_below_axis else min(self._axis_row, sheet.height - 1)
            sheet.write(row, column, ARROWS["bottom"], "bold")
        cells = sorted({dot // DOTS_ACROSS for dot in outside.places.get("top", ())})
        were_marked = [self._top_arrow(cell) for cell in cells]
        if cells and not any(were_marked):
            row = max(self._place.top - 1, 0)
            blank = [column for column in range(self._place.left, self._right) if sheet.is_blank(row, column)]
            wanted = self._place.left + cells[0]
            sheet.write(row, min(blank, key=lambda column: abs(column - wanted), default=wanted), "▲", "bold")

    def draw(self, outside: Outside, has_heading: bool) -> None:
        self._left_axis()
        self._right_axis()
        self._below()
        self._above(outside, has_heading)
        self._arrows(outside)
