"""This module turns each layer into symbols at positions measured in cells, all inside the canvas.

plotext aborts the process on NaN or on a line far outside the axes, so it is only ever given these.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np

from tutor.figures.figure import Layer, Pen, Tail
from tutor.figures.text.pens import BAR_COLOUR, DASHES, SYMBOLS, TAIL_COLOUR, known_pen
from tutor.figures.text.scales import FAR, Scale
from tutor.stats.arrays import Array

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_CROWDED = 400
"""More points than this are drawn as dots, since their symbols would hide each other."""
_DOTS_PER_CELL = np.array([2, 4])
"""A Braille character has two dots across and four up."""
_MOST_EXACT_SEGMENTS = 30
_MANY_SEGMENTS = 1000
_LONGEST_KEPT = 100
_MOST_DOTS = 60_000
"""A line longer than this goes over the same dots again and again, so a share of it looks the same."""


@dataclass
class Marks:
    """These are the positions, in cells, at which one symbol is drawn in one colour."""

    symbol: str
    colour: str
    x: Array
    y: Array
    inverted: bool = False


def _inside(marks: Marks, across: Scale, up: Scale) -> Marks:
    """Keep the marks that lie inside the canvas, each moved to the middle of its Braille dot."""
    keep = (marks.x >= 0) & (marks.x <= across.cells) & (marks.y >= 0) & (marks.y <= up.cells)
    # One mark for each Braille dot is enough, however many points there are.
    columns = np.minimum(marks.x[keep] * 2, 2 * across.cells - 1).astype(int)
    rows = np.minimum(marks.y[keep] * 4, 4 * up.cells - 1).astype(int)
    taken = np.zeros((2 * across.cells, 4 * up.cells), bool)
    taken[columns, rows] = True
    columns, rows = np.nonzero(taken)
    return Marks(marks.symbol, marks.colour, (columns + 0.5) / 2, (rows + 0.5) / 4)


def _clipped(start: Array, end: Array, corner: Array, tiny: float | Fraction) -> tuple[Array, Array]:
    """Give the start of each segment and the step to its end, cut off where it leaves the canvas.

    `corner` is the top right of the canvas. `tiny` stands in for a change of zero, to divide by.
    """
    change = end - start
    divisor = np.where(change == 0, np.array(tiny), change)
    # A crossing is the share of a segment's length at which it meets one edge of the canvas.
    crossings = np.stack([-start, corner - start]) / divisor
    enter = np.maximum(crossings.min(axis=0).max(axis=1), 0)
    leave = np.minimum(crossings.max(axis=0).min(axis=1), 1)
    seen = enter <= leave
    first = (start + change * enter[:, None])[seen]
    step = (change * (leave - enter)[:, None])[seen]
    return first.astype(float), step.astype(float)


def _visible_segments(x: Array, y: Array, across: Scale, up: Scale) -> tuple[Array, Array]:
    """Give the clipped segments of the line through the values. NaN or an infinity breaks it."""
    corner = np.array([across.cells, up.cells])
    points = np.c_[across.place(x), up.place(y)]
    start = points[:-1]
    end = points[1:]
    near = ((np.minimum(start, end) <= corner) & (np.maximum(start, end) >= 0)).all(axis=1)
    # An end that was held at the bound would bend its segment, so those are worked out in fractions.
    held_at_bound = (np.maximum(np.abs(start), np.abs(end)) >= FAR).any(axis=1)
    bent = np.flatnonzero(near & held_at_bound)[:_MOST_EXACT_SEGMENTS]
    near[bent] = False
    first, step = _clipped(start[near], end[near], corner, 1e-12)
    if not len(bent):
        return first, step
    exact_start = np.c_[across.place_exactly(x[bent]), up.place_exactly(y[bent])]
    exact_end = np.c_[across.place_exactly(x[bent + 1]), up.place_exactly(y[bent + 1])]
    exact_first, exact_step = _clipped(exact_start, exact_end, corner.astype(object), Fraction(1, 10**12))
    return np.vstack([first, exact_first]), np.vstack([step, exact_step])


def _fewer_segments(start: Array, change: Array) -> tuple[Array, Array]:
    """Keep one of the segments that join the same two dots, and no more than can be walked quickly."""
    first_dots = np.floor(start * _DOTS_PER_CELL).astype(np.int64)
    last_dots = np.floor((start + change) * _DOTS_PER_CELL).astype(np.int64)
    # The four coordinates are packed into one number, 15 bits each, because numbers sort faster than rows.
    place_values = 2 ** np.array([45, 30, 15, 0], np.int64)
    keys = np.c_[first_dots, last_dots] @ place_values
    _keys, first_of_each = np.unique(keys, return_index=True)
    kept = np.sort(first_of_each)
    lengths = np.abs(last_dots - first_dots)[kept].max(axis=1)
    spikes = kept[np.argsort(lengths)[-_LONGEST_KEPT:]]
    stride = 1 + lengths.sum() // _MOST_DOTS
    kept = np.union1d(kept[::stride], spikes)
    return start[kept], change[kept]


def _line(x: Array, y: Array, pen: Pen, across: Scale, up: Scale) -> Marks:
    start, change = _visible_segments(x, y, across, up)
    return _walked(start, change, pen)


def _walked(start: Array, change: Array, pen: Pen) -> Marks:
    """Give the dots along segments that lie inside the canvas, leaving the gaps of the pen's dash."""
    if len(start) > _MANY_SEGMENTS:
        start, change = _fewer_segments(start, change)
    lengths = np.abs(change * _DOTS_PER_CELL).max(axis=1, initial=0) + 1e-9
    reached = np.cumsum(lengths)
    total_length = reached[-1] if len(reached) else 0
    distance = np.arange(0, total_length, 1.0)
    period, drawn = DASHES[pen.dash]
    distance = distance[distance % period < drawn]
    segment = np.searchsorted(reached, distance)
    share = 1 - (reached[segment] - distance) / lengths[segment]
    dots = start[segment] + change[segment] * share[:, None]
    if period == drawn:  # Even the shortest piece of a solid line shows.
        dots = np.vstack([dots, start, start + change])
    return Marks("braille", pen.colour, dots[:, 0], dots[:, 1])


def _block(symbol: str, colour: str, columns: Array, low: float, high: float, up: Scale) -> Marks:
    """Fill the cells of these columns from one height to another."""
    rows = np.arange(up.cells)
    rows = rows[(rows + 1 > low) & (rows <= high)]
    return Marks(symbol, colour, np.repeat(columns, len(rows)), np.tile(rows + 0.5, len(columns)))


def _distinct(positions: Array, cells: int, dots_per_cell: int) -> Array:
    """Give one position for each Braille dot of the canvas that any of the positions falls on."""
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


def _column_heights(layer: Layer, across: Scale) -> Array:
    """Give the height of the longest bar in each column of cells, or zero where there is no bar."""
    left = across.place(layer.x[::2])
    right = across.place(layer.x[1::2])
    centres = np.arange(across.cells)[:, None] + 0.5
    spans_centre = (left <= centres) & (centres < right)
    # A bar may be too narrow to span any centre, so it also counts in the cell that holds its middle.
    holds_middle = np.floor((left + right) / 2) + 0.5 == centres
    heights = np.where(spans_centre | holds_middle, np.nan_to_num(layer.y), 0)
    longest = np.abs(heights).argmax(axis=1)
    return np.asarray(heights[np.arange(across.cells), longest])


def _filled_eighths(column_heights: Array, up: Scale) -> Array:
    """Give how many eighths of each cell the bars fill, by column and then by row."""
    heights = column_heights[:, None]
    base = up.place([0.0])[0]
    top = up.place(heights)
    rows = np.arange(up.cells)
    eighths = np.clip(np.round((np.maximum(top, base) - rows) * 8), 0, 8)
    eighths[:, rows + 1 <= base] = 0
    # The partial blocks all rest on the bottom of their cell, so a hanging bar fills whole cells.
    eighths[(heights < 0) & (rows + 0.5 >= top) & (rows <= base)] = 8
    eighths[(heights > 0) & (rows == np.floor(base)) & (eighths == 0)] = 1  # A single replicate must show.
    eighths[column_heights == 0] = 0
    return np.asarray(eighths)


def _columns_in_tail(tail: Tail | None, across: Scale) -> Array:
    if tail is None:
        return np.zeros(across.cells, bool)
    centres = np.arange(across.cells) + 0.5
    to_the_left = centres < across.place([tail.at])
    return to_the_left if tail.lower else ~to_the_left


def _bars(layer: Layer, across: Scale, up: Scale, tail: Tail | None) -> Iterator[Marks]:
    if not layer.y:
        return
    eighths = _filled_eighths(_column_heights(layer, across), up)
    in_tail = _columns_in_tail(tail, across)[:, None]
    for colour, part in ((layer.pen.colour or BAR_COLOUR, ~in_tail), (TAIL_COLOUR, in_tail)):
        for level in np.unique(eighths[eighths > 0]):
            columns, rows = np.nonzero((eighths == level) & part)
            yield Marks(_EIGHTHS[int(level)], colour, columns + 0.5, rows + 0.5)


def _boxes(layer: Layer, across: Scale, up: Scale) -> Iterator[Marks]:
    cells_per_box = 1 / across.per_cell / across.unit
    reach = int(np.clip(np.floor(cells_per_box / 2 - 1), 0, 3))
    colour = layer.pen.colour or BAR_COLOUR
    heights = up.place(np.nan_to_num(layer.y, nan=np.nan))  # An infinite quartile runs off the canvas.
    for x, five_numbers in zip(across.place(layer.x), heights.reshape(-1, 5), strict=True):
        lowest, lower, median, upper, highest = five_numbers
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


def marks_of(layer: Layer, pen: Pen, across: Scale, up: Scale, tail: Tail | None) -> list[Marks]:
    """Give the marks that show a layer. Text has none, because it is written over the marks afterwards."""
    with np.errstate(all="ignore"):
        unclipped = _unclipped(layer.complete(), known_pen(pen), across, up, tail)
        clipped = [_inside(marks, across, up) for marks in unclipped]
    return [marks for marks in clipped if len(marks.x)]


def uncovered(stack: list[Marks], across: Scale, up: Scale) -> list[Marks]:
    """Drop the marks that later ones hide, so that their number is bounded by the size of the canvas.

    plotext keeps every point that it is given, and aborts the process when its memory runs out.
    """
    dots = np.zeros((2 * across.cells, 4 * up.cells), bool)
    cells = np.zeros((across.cells, up.cells), bool)
    shown = []
    for marks in reversed(stack):
        if marks.symbol == "braille":
            covered = dots
            places = ((marks.x * 2).astype(int), (marks.y * 4).astype(int))
        else:
            covered = cells
            places = (marks.x.astype(int), marks.y.astype(int))
        free = ~covered[places]
        covered[places] = True
        if free.any():
            shown.append(replace(marks, x=marks.x[free], y=marks.y[free]))
    return shown[::-1]


def _cells_of(marks: Marks) -> Array:
    """Give each mark's cell as one complex number, column + row × i, so that np.isin can match cells."""
    return np.asarray(np.floor(marks.x) + 1j * np.floor(marks.y))


def over_bars(line: Marks, bars: list[Marks]) -> list[Marks]:
    """Lay a line over bars, although a cell holds only one symbol.

    The line is cut out of a cell that is nearly full, and takes turns with the low top of a bar.
    """
    cells = _cells_of(line)
    in_odd_column = np.floor(line.x) % 2 == 1
    free = np.ones(len(cells), bool)
    parts = []
    for bar in bars:
        shared = np.isin(cells, _cells_of(bar))
        if _EIGHTHS.index(bar.symbol) > 5:
            parts.append(Marks(line.symbol, bar.colour, line.x[shared], line.y[shared], inverted=True))
            free &= ~shared
        elif line.symbol == "braille":
            free &= ~(shared & in_odd_column)
    parts.append(Marks(line.symbol, line.colour, line.x[free], line.y[free]))
    return [part for part in parts if len(part.x)]
