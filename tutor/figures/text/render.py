"""Turns figures into text with plotext."""

import math
import threading
from dataclasses import replace
from itertools import chain

import numpy as np
import plotext
from rich.cells import cell_len
from rich.color import ANSI_COLOR_NAMES
from rich.text import Text

from tutor.figures.figure import Figure, Layer, Panel, Pen, Shape, Tail
from tutor.figures.text.marks import (
    DASHES,
    SYMBOLS,
    TAIL_COLOUR,
    Marks,
    known_pen,
    marks,
    over_bars,
    uncovered,
)
from tutor.figures.text.scales import Scale, horizontal_scale, vertical_scale
from tutor.text.cleaning import one_line
from tutor.text.language import _
from tutor.text.wrapping import fit, wrap

_CANVAS = threading.Lock()  # plotext's figure is global.
_LINE_SAMPLES = {1: "⠒⠒⠒⠒", 2: "⠒⠒⠂⠒", 3: "⠂⠐⠀⠂", 4: "⠒⠂⠀⠒"}
_SAMPLES = {"bars": "██", "boxes": "░░", "vertical": "│"}
_NARROWEST_PANEL = 14
_DEPTHS: dict[Shape, int] = {"bars": 0, "horizontal": 1, "vertical": 1}
"""Curves and points, at depth 2, go over rules, which go over bars."""


def _colour(name: str) -> int | None:
    """By its number among the terminal's sixteen, since plotext's names are not Rich's."""
    return ANSI_COLOR_NAMES.get(name)


def _distinct_pens(panel: Panel) -> dict[tuple[str, Pen], Pen]:
    """Marks that differ only in colour get different symbols or dashes, so colour is never the only cue."""
    chosen: dict[tuple[str, Pen], Pen] = {}
    for shape, feature, choices in (
        ("points", "symbol", (1, 4, 3, 16, 2, 0)),
        ("line", "dash", tuple(DASHES)),
    ):
        pens = dict.fromkeys(each.pen for each in panel.layers if each.shape == shape)
        asked = {getattr(pen, feature) for pen in pens}
        used: set[int] = set()
        for pen in pens:
            value = getattr(pen, feature)
            if value in used:
                value = next((choice for choice in choices if choice not in used | asked), value)
            used.add(value)
            chosen[shape, pen] = replace(pen, **{feature: value})
    return chosen


def _sample(shape: Shape, pen: Pen) -> tuple[str, str]:
    """What stands for a layer in the legend, and its colour."""
    if shape == "points":
        return SYMBOLS[pen.symbol], pen.colour
    if shape == "vertical" and pen.dash != 1:
        return "┊", pen.colour
    if shape == "bars":
        return _SAMPLES[shape], pen.colour or "blue"
    return _SAMPLES.get(shape, _LINE_SAMPLES[pen.dash]), pen.colour


def _legend(figure: Figure, width: int) -> list[Text]:
    entries: dict[str, Text] = {}
    for panel in figure.panels:
        pens = _distinct_pens(panel)
        for entry in panel.legend:
            pen = known_pen(pens.get((entry.shape, entry.pen), entry.pen))
            entries[entry.text] = Text.assemble(_sample(entry.shape, pen), " ", one_line(entry.text))
    lines: list[Text] = []
    for text in entries.values():
        if lines and lines[-1].cell_len + 3 + text.cell_len <= width:
            lines[-1].append("   ").append_text(text)
        else:
            lines += wrap(text, width, " ")
    for line in lines:
        line.truncate(width)
    return lines[:3]


def _write(text: str, x: float, y: float, side: int, colour: str, across: Scale, up: Scale) -> None:
    """`side` is R's pos: 1 below the point, 2 to its left, 3 above it and 4 to its right."""
    if not (0 <= x <= across.cells and 0 <= y <= up.cells):
        return
    text = fit(one_line(text), across.cells).rstrip()
    length = cell_len(text)
    if not length:
        return
    start = x + {2: -length, 4: 1}.get(side, (1 - length) / 2)
    height = y + {1: -1, 3: 1}.get(side, 0)
    column = min(max(start, 0), across.cells - length) // 1 + 0.5
    row = min(max(height, 0), up.cells - 1) // 1 + 0.5
    label = plotext.colorize(text, plotext.pixel(_colour(colour)))
    plotext.figure.draw(plotext.figure.text(column, row, label, alignment="left"))


def _write_tail(tail: Tail, across: Scale, up: Scale) -> None:
    at = np.clip(across.place([tail.at])[0], 0, across.cells)
    count = _("{count} of {total}", count=f"{tail.count:,}", total=f"{tail.total:,}")
    words = f"← {count} ≤ {tail.at:.3g} " if tail.lower else f" ≥ {tail.at:.3g}: {count} →"
    room = at if tail.lower else across.cells - at
    side = 2 if tail.lower == (room > cell_len(words)) else 4
    _write(words, at, up.cells - 0.5, side, TAIL_COLOUR, across, up)


def _stacked_marks(panel: Panel, across: Scale, up: Scale) -> list[Marks]:
    """The marks of all layers, the lowest first."""
    pens = _distinct_pens(panel)
    layers = list(panel.layers)
    if panel.tail:
        layers.append(Layer("vertical", [panel.tail.at], [], Pen(TAIL_COLOUR)))
    bars: list[Marks] = []
    stack: list[Marks] = []
    for layer in sorted(layers, key=lambda each: _DEPTHS.get(each.shape, 2)):
        found = marks(layer, pens.get((layer.shape, layer.pen), layer.pen), across, up, panel.tail)
        if layer.shape == "bars":
            bars += found
        elif found and bars and layer.shape in ("line", "points"):
            found = over_bars(found[0], bars)
        stack += found
    return stack


def _draw_layers(panel: Panel, across: Scale, up: Scale) -> None:
    for each in uncovered(_stacked_marks(panel, across, up), across, up):
        pixel = plotext.pixel(_colour(each.colour), style="inverted" if each.inverted else None)
        marker = plotext.marker(each.symbol, pixel)
        plotext.figure.draw(plotext.figure.signal(each.x.tolist(), each.y.tolist(), marker=marker))
    for layer in panel.layers:
        if layer.shape == "text":
            for text, x, y in zip(layer.texts, across.place(layer.x), up.place(layer.y), strict=False):
                _write(text, x, y, layer.side, layer.pen.colour, across, up)
    if panel.tail:
        _write_tail(panel.tail, across, up)


def _canvas_lines(panel: Panel, across: Scale, up: Scale) -> list[Text]:
    """The area inside the axes. plotext's own axes are off, and its coordinates are cells."""
    with _CANVAS:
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


def _axis_lines(across: Scale, ticks: list[tuple[float, str]], margin: int, corner: str) -> list[Text]:
    rule = ["─"] * across.cells
    labels = ""
    room = across.cells // max(len(ticks), 1)
    for position, (_value, label) in zip(
        across.place([value for value, _label in ticks]), ticks, strict=True
    ):
        if not 0 <= position <= across.cells + 1e-6:
            continue
        column = min(int(position + 1e-6), across.cells - 1)
        label = fit(one_line(label), max(room - 1, 7)).rstrip()
        start = min(
            margin + 1 + column - (cell_len(label) - 1) // 2, margin + 1 + across.cells - cell_len(label)
        )
        if start > cell_len(labels) or not labels:
            rule[column] = "┬"
            labels += " " * (start - cell_len(labels)) + label
    return [Text(corner.rjust(margin) + "└" + "".join(rule)), Text(labels)]


def _heading(panel: Panel, width: int) -> Text:
    heading = Text(one_line(panel.y_label), "italic")
    if not panel.title:
        return heading
    least_gap = 2 if heading else 0
    gap = max(least_gap, (width - cell_len(panel.title)) // 2 - heading.cell_len)
    return Text.assemble(heading, " " * gap, (one_line(panel.title), "bold"))


def _whole_heights(panel: Panel) -> bool:
    heights = chain.from_iterable(layer.y for layer in panel.layers)
    return all(float(height).is_integer() for height in heights)


def _tick_rows(up: Scale, from_zero: bool) -> dict[int, str]:
    """The label of each row that has a tick. Where bars stand on the axis, zero is row -1."""
    shift = 0.5 if from_zero else 0
    return {math.floor(up.place([value])[0] - shift): label for value, label in up.ticks}


def _panel(panel: Panel, width: int, height: int) -> list[Text]:
    heading = _heading(panel, width)
    above = [heading] if heading else []
    below = [Text(fit(one_line(panel.x_label), width, "centre"), "italic")] if panel.x_label else []
    axis_rows = 2 if panel.axes else 0
    rows = max(height - len(above) - len(below) - axis_rows, 3)
    bars = any(layer.shape == "bars" for layer in panel.layers)
    from_zero = bars and panel.y_range[0] == 0 and panel.y_range[1] >= 0
    up = vertical_scale(*panel.y_range, rows, from_zero, whole=bars and _whole_heights(panel))
    y_ticks = _tick_rows(up, from_zero)
    margin = 0
    if panel.axes:
        margin = min(max(map(len, y_ticks.values()), default=0), width // 2)
    across = horizontal_scale(*panel.x_range, max(width - margin - 1, 4), flush=bars or bool(panel.x_names))
    drawn = _canvas_lines(panel, across, up)
    if not panel.axes:
        return above + drawn + below
    for index, line in enumerate(drawn):
        label = y_ticks.get(rows - 1 - index, "")
        drawn[index] = Text.assemble(fit(label, margin, "right"), "┤" if label else "│", line)
    corner = fit(y_ticks.get(-1, ""), margin, "right")
    return above + drawn + _axis_lines(across, panel.x_names or across.ticks, margin, corner) + below


def render(figure: Figure, width: int, height: int) -> list[Text]:
    """About `height` lines of at most `width` cells."""
    width = max(width, 0)
    legend = _legend(figure, width)
    columns = max(1, min(figure.columns, len(figure.panels), (width + 1) // (_NARROWEST_PANEL + 1)))
    room = (width + 1) // columns - 1
    bands = [figure.panels[start : start + columns] for start in range(0, len(figure.panels), columns)]
    lines = []
    for band in bands:
        drawn = [_panel(panel, room, max((height - len(legend)) // len(bands), 8)) for panel in band]
        for row in range(max(map(len, drawn))):
            parts = [each[row] if row < len(each) else Text() for each in drawn]
            for part in parts:
                part.truncate(room, pad=True)
            lines.append(Text(" ").join(parts))
    return lines + legend
