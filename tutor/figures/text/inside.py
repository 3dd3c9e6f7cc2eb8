"""This module fills the area inside a panel's axes: first with dots, and then with words in the gaps."""

import math
from typing import NamedTuple

import numpy as np
from rich.cells import cell_len

from tutor.figures.colours import TAIL_COLOUR
from tutor.figures.figure import Panel
from tutor.figures.geometry import Plane
from tutor.figures.labels import plain
from tutor.figures.layers import Labels
from tutor.figures.series import Series
from tutor.figures.tails import tail_caption
from tutor.figures.text.canvas import Canvas, braille
from tutor.figures.text.looks import terminal_colour
from tutor.figures.text.marks import AXIS_DOTS, Marker
from tutor.figures.text.points import Piles, draw_points
from tutor.figures.text.scales import DOTS_ACROSS, DOTS_UP
from tutor.figures.text.sheet import Sheet
from tutor.text.wrapping import fit

_LABEL_SHIFTS = (
    (0, 0),
    (1, 0),
    (-1, 0),
    (0, 1),
    (0, -1),
    (2, 0),
    (-2, 0),
    (1, 1),
    (-1, 1),
    (1, -1),
    (-1, -1),
)
"""A label moves by the first of these that keeps it off the marks, in columns and rows."""


class Words(NamedTuple):
    column: int
    row: int
    """Rows count from the bottom, as on the canvas."""
    text: str
    style: str


class Inside:
    def __init__(self, panel: Panel, plane: Plane, looks: dict[Series, str]) -> None:
        self._plane = plane
        self.canvas = Canvas(int(plane.across.length), int(plane.up.length))
        if panel.y.is_flush:
            self._draw_axis()
        Marker(panel, plane, self.canvas, looks).draw()
        piles = draw_points(panel, plane, self.canvas, looks)
        self._is_taken = self.canvas.drawn_cells
        self.columns: int = self._is_taken.shape[0]
        self.rows: int = self._is_taken.shape[1]
        self.words: list[Words] = []
        self.largest_pile = piles.largest
        self.has_bold_piles = piles.are_too_many
        self.has_counts = False
        for layer in panel.layers:
            if isinstance(layer, Labels):
                self._add_labels(layer)
        self._add_tail(panel)
        self._add_tags(piles)

    def _draw_axis(self) -> None:
        self.canvas.frame[:, AXIS_DOTS - 1] = True
        across = self._plane.across
        for position in across.place([tick.at for tick in across.ticks]):
            if 0 <= position + 1e-6 < across.length:
                self.canvas.frame[int(position + 1e-6), 0] = True

    def _covered(self, column: int, row: int, length: int) -> float:
        """Count the cells that words would cover here. They may not leave the canvas."""
        if not (0 <= row < self.rows and 0 <= column <= self.columns - length):
            return math.inf
        return int(self._is_taken[column : column + length, row].sum())

    def _put(self, column: int, row: int, text: str, style: str) -> None:
        self.words.append(Words(column, row, text, style))
        self._is_taken[column : column + cell_len(text), row] = True

    def _put_near(self, column: float, row: float, text: str, style: str) -> None:
        length = cell_len(text)
        wanted_column = min(max(round(column), 0), self.columns - length)
        wanted_row = min(max(math.floor(row), 0), self.rows - 1)
        places = [(wanted_column + right, wanted_row + up) for right, up in _LABEL_SHIFTS]
        best_column, best_row = min(places, key=lambda place: self._covered(place[0], place[1], length))
        self._put(best_column, best_row, text, style)

    def _add_labels(self, layer: Labels) -> None:
        x = self._plane.across.place(layer.x)
        y = self._plane.up.place(layer.y)
        for index in np.flatnonzero(self._plane.holds(x, y)).tolist():
            text = fit(plain(layer.texts[index]), self.columns).rstrip()
            length = cell_len(text)
            column = x[index] / DOTS_ACROSS
            row = y[index] / DOTS_UP
            if layer.side == "left":
                column -= length + 0.5
            elif layer.side == "right":
                column += 0.5
            else:
                column -= length * (0.5 if layer.side else layer.anchor[0])
            if layer.side in ("top", "bottom"):
                row += 1 if layer.side == "top" else -1
            if length:
                self._put_near(column, row, text, terminal_colour(layer.pen.colour))

    def _add_tail(self, panel: Panel) -> None:
        """Write the tail's count beside its line, as high up as it covers nothing."""
        if panel.tail is None:
            return
        position = np.nan_to_num(self._plane.across.place([panel.tail.at])[0])
        line = int(np.clip(position / DOTS_ACROSS, 0, self.columns - 1))
        choices = []
        for is_short in (False, True):
            text = fit(tail_caption(panel.tail, is_short), self.columns).rstrip()
            length = cell_len(text)
            starts = [line + 2, line - 1 - length]
            if panel.tail.lower:
                starts.reverse()
            for column in [*starts, self.columns - length]:
                choices += [(column, row, text) for row in range(self.rows - 1, self.rows // 2 - 1, -1)]
        column, row, text = min(
            choices, key=lambda choice: self._covered(choice[0], choice[1], cell_len(choice[2]))
        )
        self._put(column, row, text, terminal_colour(TAIL_COLOUR))

    def _add_tags(self, piles: Piles) -> None:
        """Write each tag in a free cell beside its point. A pile with no such cell is made bold instead."""
        for tag in sorted(piles.tags, key=lambda tag: -tag.points):
            length = cell_len(tag.text)
            beside = [(1, 0), (-length, 0), (0, 1), (0, -1)]
            places = [(tag.column + right, tag.row + up) for right, up in beside]
            free = [place for place in places if self._covered(place[0], place[1], length) == 0]
            if free:
                self._put(*free[0], tag.text, tag.style)
                self.has_counts = self.has_counts or tag.points > 1
            elif tag.points > 1:
                self.canvas.weights[tag.column, tag.row] = 1
                self.has_bold_piles = True

    def copy_to(self, sheet: Sheet, top: int, left: int) -> None:
        rows = zip(braille(self.canvas.dots), self.canvas.styles(), strict=True)
        for offset, (characters, styles) in enumerate(rows):
            sheet.paste(top + offset, left, characters, styles)
        for words in self.words:
            sheet.write(top + self.rows - 1 - words.row, left + words.column, words.text, words.style)
