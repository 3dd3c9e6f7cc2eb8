"""This module paints legends: inside a panel where R would put them, or in rows below the figure."""

import math
from typing import NamedTuple

import numpy as np

from tutor.figures.figure import Legend, LegendEntry, Panel
from tutor.figures.layers import Pen
from tutor.figures.picture.lettering import width_of
from tutor.figures.picture.marks import Plot
from tutor.figures.picture.painter import Painter, Style
from tutor.figures.scales import span_of

ROW_HEIGHT = 1.25
_SIZE_BELOW = 0.9
_GAP = 1.7
_PADDING = 0.5
_MOST_ROWS_BELOW = 6


def _sample_width(entry: LegendEntry) -> float:
    if entry.has_line:
        return 2.6
    return 1.4 if entry.has_point or entry.has_fill else 0


def _paint_entry(
    painter: Painter, entry: LegendEntry, left: float, y: float, size: float, indent: float
) -> None:
    """`indent` is the room for the sample, in ems of this size."""
    em = painter.em * size
    end = left + (indent - 0.5) * em
    if entry.has_fill:
        painter.rectangle((left + end) / 2 - 0.45 * em, y - 0.35 * em, 0.9 * em, 0.7 * em, entry.pen)
    if entry.has_line:
        painter.stroke(np.array([[left, y], [end, y]]), entry.pen)
    if entry.has_point:
        painter.symbols(np.array([[(left + end) / 2, y]]), entry.pen._replace(size=entry.pen.size * size))
    painter.write(entry.text, left + indent * em, y, size, anchor=(0, 0.5))


def is_inside(legend: Legend, panel: Panel, style: Style) -> bool:
    """A legend that the code puts in a margin goes below the figure, where room is made for it."""
    if isinstance(legend.place, str):
        return style.places_legends and min(legend.inset) >= 0
    for axis, value in zip((panel.x, panel.y), legend.place, strict=True):
        span = span_of(axis)
        low, high = span.padded()
        if not low <= span.reading(value) <= high:
            return False
    return style.places_legends


def paint_inside(painter: Painter, plot: Plot, legend: Legend) -> None:
    entries = legend.entries
    size = 0.9 * legend.size
    em = painter.em * size
    rows = max(math.ceil(len(entries) / legend.columns), 1)
    indent = max(map(_sample_width, entries), default=0)
    column_width = (indent + max((width_of(entry.text) for entry in entries), default=0) + _PADDING) * em
    title_rows = 1 if legend.title else 0
    width = max(column_width * legend.columns, (width_of(legend.title) + _PADDING) * em) + _PADDING * em
    height = (ROW_HEIGHT * (rows + title_rows) + _PADDING) * em
    if isinstance(legend.place, str):
        across = 0.5 + ("right" in legend.place) / 2 - ("left" in legend.place) / 2
        up = 0.5 + ("top" in legend.place) / 2 - ("bottom" in legend.place) / 2
        left = plot.left + across * (plot.width - width) + (1 - 2 * across) * legend.inset[0] * plot.width
        top = (
            plot.bottom + height + up * (plot.height - height) + (1 - 2 * up) * legend.inset[1] * plot.height
        )
    else:
        left = plot.left + np.nan_to_num(plot.plane.across.place([legend.place[0]])[0])
        top = plot.bottom + np.nan_to_num(plot.plane.up.place([legend.place[1]])[0])
    if legend.has_box:  # Unlike R's, the box is not quite opaque, so a point under it still shows.
        painter.rectangle(left, top - height, width, height, Pen(fill="#FFFFFFCC"))
    first_row = top - (_PADDING + ROW_HEIGHT) / 2 * em
    painter.write(legend.title, left + width / 2, first_row, size)
    for index, entry in enumerate(entries):
        column, row = divmod(index, rows)
        y = first_row - ROW_HEIGHT * (row + title_rows) * em
        _paint_entry(painter, entry, left + _PADDING * em + column * column_width, y, size, indent)


class Row(NamedTuple):
    entries: list[LegendEntry]
    width: float


def _entry_width(entry: LegendEntry) -> float:
    return (_sample_width(entry) + width_of(entry.text) + _GAP) * _SIZE_BELOW


def rows_below(legends: list[Legend], room: float) -> list[Row]:
    """Arrange the entries of all the legends, each once, in rows of at most `room` ems."""
    entries = []
    for legend in legends:
        if legend.title:
            entries.append(LegendEntry(legend.title, Pen()))
        entries += legend.entries
    rows: list[Row] = []
    for entry in dict.fromkeys(entries):
        if rows and rows[-1].width + _entry_width(entry) <= room + _GAP:
            rows[-1] = Row([*rows[-1].entries, entry], rows[-1].width + _entry_width(entry))
        else:
            rows.append(Row([entry], _entry_width(entry)))
    if len(rows) > _MOST_ROWS_BELOW:
        rows[_MOST_ROWS_BELOW - 1 :] = [Row([LegendEntry("…", Pen())], 1)]
    return rows


def paint_below(painter: Painter, rows: list[Row], width: float) -> None:
    for number, row in enumerate(rows):
        left = max((width - (row.width - _GAP) * painter.em) / 2, 0)
        y = ROW_HEIGHT * (len(rows) - number - 0.5) * painter.em
        for entry in row.entries:
            _paint_entry(painter, entry, left, y, _SIZE_BELOW, _sample_width(entry))
            left += _entry_width(entry) * painter.em
