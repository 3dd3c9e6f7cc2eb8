"""These are the symbols, dashes and colours with which text can show a pen."""

from dataclasses import replace

from tutor.figures.figure import Panel, Pen, Shape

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
"""Each line type has a period and a length that is drawn in each period, both in Braille dots."""
TAIL_COLOUR = "red"
BAR_COLOUR = "blue"
"""Bars and boxes take this colour if their pen has none."""
_SPARE_SYMBOLS = (1, 4, 3, 16, 2, 0)


def known_pen(pen: Pen) -> Pen:
    """Give the pen with the plain symbol or dash in place of one that text cannot show."""
    symbol = pen.symbol if pen.symbol in SYMBOLS else 1
    dash = pen.dash if pen.dash in DASHES else 1
    return Pen(pen.colour, symbol, dash)


def _told_apart(wanted: list[int], spares: tuple[int, ...]) -> list[int]:
    """Replace each repeated value with a spare that no pen has or wants, for as long as the spares last."""
    unused = [spare for spare in spares if spare not in wanted]
    values: list[int] = []
    for value in wanted:
        if value in values and unused:
            values.append(unused.pop(0))
        else:
            values.append(value)
    return values


def _pens_of(panel: Panel, shape: Shape) -> list[Pen]:
    return list(dict.fromkeys(layer.pen for layer in panel.layers if layer.shape == shape))


def distinct_pens(panel: Panel) -> dict[tuple[Shape, Pen], Pen]:
    """Give the pen to draw with, for each pen of the panel's points and lines.

    Marks that differ only in colour get different symbols or dashes, so that colour is never the only cue.
    """
    substitutes: dict[tuple[Shape, Pen], Pen] = {}
    point_pens = _pens_of(panel, "points")
    symbols = _told_apart([pen.symbol for pen in point_pens], _SPARE_SYMBOLS)
    for pen, symbol in zip(point_pens, symbols, strict=True):
        substitutes["points", pen] = replace(pen, symbol=symbol)
    line_pens = _pens_of(panel, "line")
    dashes = _told_apart([pen.dash for pen in line_pens], tuple(DASHES))
    for pen, dash in zip(line_pens, dashes, strict=True):
        substitutes["line", pen] = replace(pen, dash=dash)
    return substitutes
