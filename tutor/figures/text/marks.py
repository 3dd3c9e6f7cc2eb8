"""Each layer as symbols at positions measured in cells, all inside the canvas.

plotext aborts the process on NaN or on a line far outside the axes, so it is only ever given these.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np

from tutor.figures.figure import Layer, Pen, Tail
from tutor.figures.text.scales import FAR, Scale
from tutor.stats.links import Array

SYMBOLS = {
    0: "□",
    1: "o",
    2: "△",
    3: "+",
    4: "x",
    5: "◇",
    8: "*",
    15: "■",
    16: "●",
    17: "▲",
    18: "◆",
    19: "●",
    20: "•",
}
DASHES = {1: (1, 1), 2: (8, 5), 3: (3, 1), 4: (12, 3)}
"""The period of each line type and how much of it is drawn, in Braille dots."""
TAIL_COLOUR = "red"
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_CROWDED = 400
_DOTS_PER_CELL = np.array([2, 4])
_MOST_EXACT_SEGMENTS = 30
_MANY_SEGMENTS = 1000
_LONGEST_KEPT = 100
_MOST_DOTS = 60_000
"""A line longer than this goes over the same dots again and again, so a share of it looks the same."""


def known_pen(pen: Pen) -> Pen:
    """The pen with the plain symbol or dash in place of one that text cannot show."""
    return Pen(pen.colour, pen.symbol if pen.symbol in SYMBOLS else 1, pen.dash if pen.dash in DASHES else 1)


@dataclass
class Marks:
    symbol: str
    colour: str
    x: Array
    y: Array
    inverted: bool = False


def _inside(marks: Marks, across: Scale, up: Scale) -> Marks:
    keep = (marks.x >= 0) & (marks.x <= across.cells) & (marks.y >= 0) & (marks.y <= up.cells)
    # One mark for each Braille dot is enough, however many points there are.
    columns = np.minimum(marks.x[keep] * 2, 2 * across.cells - 1).astype(int)
    rows = np.minimum(marks.y[keep] * 4, 4 * up.cells - 1).astype(int)
    taken = np.zeros((2 * across.cells, 4 * up.cells), bool)
    taken[columns, rows] = True
    columns, rows = np.nonzero(taken)
    return Marks(marks.symbol, marks.colour, (columns + 0.5) / 2, (rows + 0.5) / 4)


def _clipped(start: Array, end: Array, corner: Array, tiny: float | Fraction) -> tuple[Array, Array]:
    """The start of each segment and the step to its end, cut off where it leaves the canvas."""
    change = end - start
    crossings = np.stack([-start, corner - start]) / np.where(change == 0, np.array(tiny), change)
    enter = np.maximum(crossings.min(axis=0).max(axis=1), 0)
    leave = np.minimum(crossings.max(axis=0).min(axis=1), 1)
    seen = enter <= leave
    first = (start + change * enter[:, None])[seen]
    step = (change * (leave - enter)[:, None])[seen]
    return first.astype(float), step.astype(float)


def _visible_segments(x: Array, y: Array, across: Scale, up: Scale) -> tuple[Array, Array]:
    """The same for the line through these values. One that is missing or infinite breaks the line."""
    corner = np.array([across.cells, up.cells])
    points = np.c_[across.place(x), up.place(y)]
    start = points[:-1]
    end = points[1:]
    near = ((np.minimum(start, end) <= corner) & (np.maximum(start, end) >= 0)).all(axis=1)
    # An end that was held at the bound would bend its segment, so those are worked out in fractions.
    bent = np.flatnonzero(near & (np.maximum(np.abs(start), np.abs(end)) >= FAR).any(axis=1))
    bent = bent[:_MOST_EXACT_SEGMENTS]
    near[bent] = False
    first, step = _clipped(start[near], end[near], corner, 1e-12)
    if not len(bent):
        return first, step
    exact_start = np.c_[across.place_exactly(x[bent]), up.place_exactly(y[bent])]
    exact_end = np.c_[across.place_exactly(x[bent + 1]), up.place_exactly(y[bent + 1])]
    exact_first, exact_step = _clipped(exact_start, exact_end, corner.astype(object), Fraction(1, 10**12))
    return np.vstack([first, exact_first]), np.vstack([step, exact_step])


def _fewer_segments(start: Array, change: Array) -> tuple[Array, Array]:
    """One of the segments that join the same two dots, and no more than can be walked along quickly."""
    first_dots = np.floor(start * _DOTS_PER_CELL).astype(np.int64)
    last_dots = np.floor((start + change) * _DOTS_PER_CELL).astype(np.int64)
    keys = np.c_[first_dots, last_dots] @ 2 ** np.array([45, 30, 15, 0], np.int64)
    kept = np.sort(np.unique(keys, return_index=True)[1])
    lengths = np.abs(last_dots - first_dots)[kept].max(axis=1)
    spikes = kept[np.argsort(lengths)[-_LONGEST_KEPT:]]
    kept = np.union1d(kept[:: 1 + lengths.sum() // _MOST_DOTS], spikes)
    return start[kept], change[kept]


def _line(x: Array, y: Array, pen: Pen, across: Scale, up: Scale) -> Marks:
    return _walked(*_visible_segments(x, y, across, up), pen)


def _walked(start: Array, change: Array, pen: Pen) -> Marks:
    """The dots along segments that lie inside the canvas."""
    if len(start) > _MANY_SEGMENTS:
        start, change = _fewer_segments(start, change)
    lengths = np.abs(change * _DOTS_PER_CELL).max(axis=1, initial=0) + 1e-9
    reached = np.cumsum(lengths)
    distance = np.arange(0, reached[-1] if len(reached) else 0, 1.0)
    period, drawn = DASHES[pen.dash]
    distance = distance[distance % period < drawn]
    segment = np.searchsorted(reached, distance)
    share = 1 - (reached[segment] - distance) / lengths[segment]
    dots = start[segment] + change[segment] * share[:, None]
    if period == drawn:  # Even the shortest piece of a solid line shows.
        dots = np.vstack([dots, start, start + change])
    return Marks("braille", pen.colour, dots[:, 0], dots[:, 1])


def _block(symbol: str, colour: str, columns: Array, low: float, high: float, up: Scale) -> Marks:
    """The cells of these columns from one height to another."""
    rows = np.arange(up.cells)
    rows = rows[(rows + 1 > low) & (rows <= high)]
    return Marks(symbol, colour, np.repeat(columns, len(rows)), np.tile(rows + 0.5, len(columns)))


def _distinct(positions: Array, cells: int, dots_per_cell: int) -> Array:
    """One position for each Braille dot of the canvas that any of them falls on."""
    inside = positions[(positions >= 0) & (positions <= cells)]
    return np.asarray(np.unique(np.floor(inside * dots_per_cell)) / dots_per_cell)


def _horizontal_rules(y: Array, pen: Pen, across: Scale, up: Scale) -> Marks:
    heights = _distinct(y, up.cells, 4)
    columns = _walked(np.zeros((1, 2)), np.array([[across.cells, 0.0]]), pen).x
    return Marks("braille", pen.colour, np.tile(columns, len(heights)), np.repeat(heights, len(columns)))


def _straight_line(layer: Layer, pen: Pen, across: Scale, up: Scale) -> Marks:
    intercept, slope = layer.y
    x = across.ends
    if slope:  # A steep line may overflow at the sides, so it is cut where it crosses the top and bottom.
        crossings = np.sort(up.ends / slope - intercept / slope)
        overflows = ~np.isfinite(intercept + slope * x)
        x = np.where(overflows, np.clip(crossings, *x), x)
    return _line(x, intercept + slope * x, pen, across, up)


def _bars(layer: Layer, across: Scale, up: Scale, tail: Tail | None) -> Iterator[Marks]:
    if not layer.y:
        return
    left = across.place(layer.x[::2])
    right = across.place(layer.x[1::2])
    centres = np.arange(across.cells)[:, None] + 0.5
    covers = ((left <= centres) & (centres < right)) | (np.floor((left + right) / 2) + 0.5 == centres)
    heights = np.where(covers, np.nan_to_num(layer.y), 0)
    values = heights[np.arange(across.cells), np.abs(heights).argmax(axis=1)][:, None]
    base = up.place([0.0])[0]
    top = up.place(values)
    rows = np.arange(up.cells)
    eighths = np.clip(np.round((np.maximum(top, base) - rows) * 8), 0, 8)
    eighths[:, rows + 1 <= base] = 0
    eighths[(values < 0) & (rows + 0.5 >= top) & (rows <= base)] = 8
    eighths[(values > 0) & (rows == base // 1) & (eighths == 0)] = 1  # A single replicate must show.
    eighths[values[:, 0] == 0] = 0
    beyond = np.zeros_like(centres, bool)
    if tail is not None:
        beyond = (centres < across.place([tail.at])) == tail.lower
    for colour, part in ((layer.pen.colour or "blue", ~beyond), (TAIL_COLOUR, beyond)):
        for level in np.unique(eighths[eighths > 0]):
            columns, filled = np.nonzero((eighths == level) & part)
            yield Marks(_EIGHTHS[int(level)], colour, columns + 0.5, filled + 0.5)


def _boxes(layer: Layer, across: Scale, up: Scale) -> Iterator[Marks]:
    cells_per_box = 1 / across.per_cell / across.unit
    reach = int(np.clip(np.floor(cells_per_box / 2 - 1), 0, 3))
    colour = layer.pen.colour or "blue"
    heights = up.place(np.nan_to_num(layer.y, nan=np.nan))  # An infinite quartile runs off the canvas.
    for x, five in zip(across.place(layer.x), heights.reshape(-1, 5), strict=True):
        lowest, lower, median, upper, highest = five
        columns = x + np.arange(-reach, reach + 1)
        yield _block("│", colour, np.array([x]), lowest, highest, up)
        yield _block("░", colour, columns, lower, upper, up)
        yield _block("━", "", columns, median, median, up)


def _unclipped(layer: Layer, pen: Pen, across: Scale, up: Scale, tail: Tail | None) -> Iterator[Marks]:
    x = across.place(layer.x)
    y = up.place(layer.y)
    if layer.shape == "points":
        yield Marks("braille" if len(x) > _CROWDED else SYMBOLS[pen.symbol], pen.colour, x, y)
    elif layer.shape == "line":
        yield _line(np.array(layer.x, float), np.array(layer.y, float), pen, across, up)
    elif layer.shape == "bars":
        yield from _bars(layer, across, up, tail)
    elif layer.shape == "boxes":
        yield from _boxes(layer, across, up)
    elif layer.shape == "vertical":
        symbol = "│" if pen.dash == 1 else "┊"
        yield _block(symbol, pen.colour, _distinct(x, across.cells, 2), 0, up.cells, up)
    elif layer.shape == "horizontal":
        yield _horizontal_rules(y, pen, across, up)
    elif layer.shape == "slope":
        yield _straight_line(layer, pen, across, up)


def marks(layer: Layer, pen: Pen, across: Scale, up: Scale, tail: Tail | None) -> list[Marks]:
    with np.errstate(all="ignore"):
        unclipped = _unclipped(layer.complete(), known_pen(pen), across, up, tail)
        clipped = [_inside(each, across, up) for each in unclipped]
    return [each for each in clipped if len(each.x)]


def uncovered(stack: list[Marks], across: Scale, up: Scale) -> list[Marks]:
    """Without the marks that later ones hide, so that their number is bounded by the size of the canvas.

    plotext keeps every point that it is given, and aborts the process when its memory runs out.
    """
    dots = np.zeros((2 * across.cells, 4 * up.cells), bool)
    cells = np.zeros((across.cells, up.cells), bool)
    shown = []
    for each in reversed(stack):
        if each.symbol == "braille":
            covered = dots
            places = ((each.x * 2).astype(int), (each.y * 4).astype(int))
        else:
            covered = cells
            places = (each.x.astype(int), each.y.astype(int))
        free = ~covered[places]
        covered[places] = True
        if free.any():
            shown.append(replace(each, x=each.x[free], y=each.y[free]))
    return shown[::-1]


def over_bars(line: Marks, bars: list[Marks]) -> list[Marks]:
    """A cell holds one symbol. So a curve is cut out of a full cell, and takes turns with a bar's low top."""
    cells = line.x // 1 + 1j * (line.y // 1)
    free = np.ones(len(cells), bool)
    parts = []
    for bar in bars:
        shared = np.isin(cells, bar.x // 1 + 1j * (bar.y // 1))
        if _EIGHTHS.index(bar.symbol) > 5:
            parts.append(Marks(line.symbol, bar.colour, line.x[shared], line.y[shared], inverted=True))
            free &= ~shared
        elif line.symbol == "braille":
            free &= ~(shared & (cells.real % 2 == 1))
    parts.append(Marks(line.symbol, line.colour, line.x[free], line.y[free]))
    return [each for each in parts if len(each.x)]
