"""A series is all the marks that a reader takes for one thing, and that one entry of a legend names."""

from typing import Literal, NamedTuple

from tutor.figures.colours import is_visible
from tutor.figures.figure import LegendEntry
from tutor.figures.layers import Area, Arrows, Bars, Boxes, Layer, Line, Pen, Points, Rules, Slope

_FILLED_SYMBOLS = range(21, 26)


class Series(NamedTuple):
    """Marks that differ only in size, width or opacity are of one series."""

    kind: Literal["points", "line", "fill"]
    colour: str
    form: int = 0
    """This is the symbol of points, or the dash of a line. For a shape, 1 says that it has no fill."""
    hatching: tuple[float, float] | None = None


def point_series(pen: Pen) -> Series:
    is_filled = pen.symbol in _FILLED_SYMBOLS and is_visible(pen.fill)
    colour = pen.fill if is_filled else pen.colour
    return Series("points", colour[:7], pen.symbol)


def line_series(pen: Pen) -> Series:
    return Series("line", pen.colour[:7], pen.dash)


def fill_series(pen: Pen) -> Series:
    """A shape with no fill is known by its border."""
    if is_visible(pen.fill):
        return Series("fill", pen.fill[:7], hatching=(pen.hatching, pen.slant) if pen.hatching else None)
    return Series("fill", pen.colour[:7], 1)


def series_of(layer: Layer) -> Series | None:
    match layer:
        case Points():
            return point_series(layer.pen)
        case Line() | Slope() | Rules() | Arrows():
            return line_series(layer.pen)
        case Area() | Bars() | Boxes():
            return fill_series(layer.pen)
    return None


def series_in(entry: LegendEntry) -> list[Series]:
    named = []
    if entry.has_point:
        named.append(point_series(entry.pen))
    if entry.has_line:
        named.append(line_series(entry.pen))
    if entry.has_fill:
        named.append(fill_series(entry.pen))
    return named
