"""This module draws the area inside a panel's axes. It is the only one that calls plotext."""

import math
import threading

import numpy as np
import plotext
from rich.cells import cell_len
from rich.color import ANSI_COLOR_NAMES
from rich.text import Text

from tutor.figures.figure import Layer, Panel, Pen, Shape, Tail
from tutor.figures.text.marks import (
    Marks,
    marks_of,
    over_bars,
    uncovered,
)
from tutor.figures.text.pens import TAIL_COLOUR, distinct_pens
from tutor.figures.text.scales import Scale
from tutor.text.cleaning import one_line
from tutor.text.language import _
from tutor.text.wrapping import fit

_PLOTEXT_LOCK = threading.Lock()  # plotext's figure is global.
_DEPTHS: dict[Shape, int] = {"bars": 0, "horizontal": 1, "vertical": 1}
"""Curves and points, at depth 2, go over rules, which go over bars."""
_BELOW, _LEFT, _ABOVE, _RIGHT = range(1, 5)
"""These are the values of R's pos, which says on which side of its point a label stands."""


def _colour_number(name: str) -> int | None:
    """Give a colour's number among the terminal's sixteen, since plotext's names are not Rich's."""
    return ANSI_COLOR_NAMES.get(name)


def _cell_centre(position: float, last_cell: int) -> float:
    """Give the middle of the cell that is nearest to the position, among those from 0 to `last_cell`."""
    return math.floor(min(max(position, 0), last_cell)) + 0.5


def _write(text: str, x: float, y: float, side: int, colour: str, across: Scale, up: Scale) -> None:
    """Write a label beside a position, moving it as far as it must to stay inside the canvas."""
    if not (0 <= x <= across.cells and 0 <= y <= up.cells):
        return
    text = fit(one_line(text), across.cells).rstrip()
    length = cell_len(text)
    if not length:
        return
    if side == _LEFT:
        x -= length
    elif side == _RIGHT:
        x += 1
    else:
        x += (1 - length) / 2
    if side == _BELOW:
        y -= 1
    elif side == _ABOVE:
        y += 1
    column = _cell_centre(x, last_cell=across.cells - length)
    row = _cell_centre(y, last_cell=up.cells - 1)
    label = plotext.colorize(text, plotext.pixel(_colour_number(colour)))
    plotext.figure.draw(plotext.figure.text(column, row, label, alignment="left"))


def _write_tail(tail: Tail, across: Scale, up: Scale) -> None:
    """Write the tail's count along the top: over the tail if it fits there, and else on the other side."""
    position = np.clip(across.place([tail.at])[0], 0, across.cells)
    count = _("{count} of {total}", count=f"{tail.count:,}", total=f"{tail.total:,}")
    if tail.lower:
        words = f"← {count} ≤ {tail.at:.3g} "
        side = _LEFT if position > cell_len(words) else _RIGHT
    else:
        words = f" ≥ {tail.at:.3g}: {count} →"
        side = _RIGHT if across.cells - position > cell_len(words) else _LEFT
    _write(words, position, up.cells - 0.5, side, TAIL_COLOUR, across, up)


def _stacked_marks(panel: Panel, across: Scale, up: Scale) -> list[Marks]:
    """Give the marks of all the layers, the lowest first."""
    pens = distinct_pens(panel)
    layers = list(panel.layers)
    if panel.tail:
        layers.append(Layer("vertical", [panel.tail.at], [], Pen(TAIL_COLOUR)))
    bars: list[Marks] = []
    stack: list[Marks] = []
    for layer in sorted(layers, key=lambda layer: _DEPTHS.get(layer.shape, 2)):
        pen = pens.get((layer.shape, layer.pen), layer.pen)
        layer_marks = marks_of(layer, pen, across, up, panel.tail)
        if layer.shape == "bars":
            bars += layer_marks
        elif layer_marks and bars and layer.shape in ("line", "points"):
            layer_marks = over_bars(layer_marks[0], bars)
        stack += layer_marks
    return stack


def _draw_layers(panel: Panel, across: Scale, up: Scale) -> None:
    for marks in uncovered(_stacked_marks(panel, across, up), across, up):
        pixel = plotext.pixel(_colour_number(marks.colour), style="inverted" if marks.inverted else None)
        marker = plotext.marker(marks.symbol, pixel)
        plotext.figure.draw(plotext.figure.signal(marks.x.tolist(), marks.y.tolist(), marker=marker))
    for layer in panel.layers:
        if layer.shape == "text":
            for text, x, y in zip(layer.texts, across.place(layer.x), up.place(layer.y), strict=False):
                _write(text, x, y, layer.side, layer.pen.colour, across, up)
    if panel.tail:
        _write_tail(panel.tail, across, up)


def canvas_lines(panel: Panel, across: Scale, up: Scale) -> list[Text]:
    """Draw the area inside the axes. plotext's own axes are off, and its coordinates are cells."""
    with _PLOTEXT_LOCK:
        canvas = plotext.figure
        plotext.terminal.limit(False, False)
        canvas.clear()
        canvas.theme("colorless")
        canvas.plot_size(across.cells, up.cells)
        canvas.axes(False)
        for axis, cells in (("x", across.cells), ("y", up.cells)):
            canvas.ruler(axis).lim(0, cells)
            canvas.ruler(axis).alignment(lim="edge")
            canvas.ruler(axis).frequency(0)
        _draw_layers(panel, across, up)
        drawn = Text.from_ansi(canvas.build().string())
    return list(drawn.split("\n", allow_blank=True))[: up.cells]
