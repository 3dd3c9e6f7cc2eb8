"""This module writes the legend, which stands below a figure so that it covers no data."""

from typing import NamedTuple

import numpy as np
from rich.cells import cell_len

from tutor.figures.figure import Figure, LegendEntry
from tutor.figures.geometry import segments_between
from tutor.figures.labels import plain
from tutor.figures.series import Series, series_in
from tutor.figures.text import dots
from tutor.figures.text.canvas import Canvas, braille
from tutor.figures.text.looks import DASHES, PATTERNS, STAMPS, is_letter, terminal_colour
from tutor.figures.text.marks import has_hollow_bars, has_light_fills
from tutor.figures.text.scales import DOTS_ACROSS, DOTS_UP
from tutor.figures.text.sheet import Sheet
from tutor.text.wrapping import fit

_MOST_ROWS = 6
_GAP = 3


class Key(NamedTuple):
    """A key is an entry with its place in the legend. A legend's title is a key with no sample."""

    entry: LegendEntry | None
    text: str
    is_light: bool = False
    is_hollow: bool = False
    row: int = 0
    column: int = 0

    @property
    def sample_cells(self) -> int:
        if self.entry is None:
            return 0
        return 5 if self.entry.has_line else 2 + self.entry.has_fill

    @property
    def text_column(self) -> int:
        return self.column + self.sample_cells + (self.entry is not None)


def _keys(figure: Figure) -> list[Key]:
    """List the entries of all the panels, each once."""
    keys = []
    for panel in figure.panels:
        for legend in panel.legends:
            if legend.title:
                keys.append(Key(None, plain(legend.title) + ":"))
            for entry in legend.entries:
                fill = (has_light_fills(panel), has_hollow_bars(panel)) if entry.has_fill else (False, False)
                keys.append(Key(entry, plain(entry.text), *fill))
    return list(dict.fromkeys(keys))


def arrange_legend(figure: Figure, width: int) -> list[Key]:
    """Place as many keys on each row as fit. If the rows run out, the last key is an ellipsis."""
    placed: list[Key] = []
    row = 0
    column = 0
    for key in _keys(figure):
        length = key.text_column + cell_len(key.text)
        if column and column + length > width:
            if row + 1 == _MOST_ROWS:
                return [*placed, Key(None, "…", row=row, column=min(column - _GAP + 1, width - 1))]
            row += 1
            column = 0
        placed.append(key._replace(row=row, column=column))
        column += length + (_GAP if key.entry else 1)
    return placed


def _draw_sample(canvas: Canvas, key: Key, series: Series, look: str) -> None:
    """Draw a sample with the same dots as the series has in the plot."""
    first = DOTS_ACROSS * key.column
    last = first + DOTS_ACROSS * key.sample_cells
    bottom = canvas.size[1] - DOTS_UP * (key.row + 1)
    colour = terminal_colour(series.colour)
    if series.kind == "line":
        line = segments_between(first, bottom + 2, last - 0.4, bottom + 2)
        canvas.mark(dots.along(line, DASHES[look], canvas.size), colour)
    elif series.kind == "points":
        middle = np.array([(first + last) / 2 - 0.1]), np.array([bottom + 2.0])
        canvas.mark(dots.stamped(dots.anchors(*middle, STAMPS[look], canvas.size), STAMPS[look]), colour)
    else:
        patch = np.zeros(canvas.size, bool)
        patch[first:last, bottom : bottom + DOTS_UP] = True
        if look == "empty" or key.is_hollow:
            patch[first + 1 : last - 1, bottom + 1 : bottom + DOTS_UP - 1] = False
        else:
            patch &= dots.tiled(PATTERNS[look][key.is_light], canvas.size)
        canvas.outline(patch, colour)


def draw_legend(sheet: Sheet, top: int, keys: list[Key], looks: dict[Series, str]) -> None:
    if not keys:
        return
    columns = max(key.text_column for key in keys) + 1
    canvas = Canvas(DOTS_ACROSS * columns, DOTS_UP * (keys[-1].row + 1))
    letters = []
    for key in keys:
        for series in series_in(key.entry) if key.entry else []:
            if series.kind == "points" and is_letter(series):
                letters.append((key, series))
            else:
                _draw_sample(canvas, key, series, looks[series])
    for row, (characters, styles) in enumerate(zip(braille(canvas.dots), canvas.styles(), strict=True)):
        sheet.paste(top + row, 0, characters, styles)
    for key, series in letters:
        column = key.column + key.sample_cells // 2
        sheet.write(top + key.row, column, chr(series.form), terminal_colour(series.colour))
    for key in keys:
        sheet.write(top + key.row, key.text_column, fit(key.text, sheet.width - key.text_column).rstrip())
