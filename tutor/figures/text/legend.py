"""This module writes the legend that stands below a figure."""

from rich.text import Text

from tutor.figures.figure import Figure, Pen, Shape
from tutor.figures.text.pens import BAR_COLOUR, SYMBOLS, distinct_pens, known_pen
from tutor.text.cleaning import one_line
from tutor.text.wrapping import wrap

_LINE_SAMPLES = {1: "⠒⠒⠒⠒", 2: "⠒⠒⠂⠒", 3: "⠂⠐⠀⠂", 4: "⠒⠂⠀⠒"}
_SAMPLES = {"bars": "██", "boxes": "░░", "vertical": "│"}
_MOST_LINES = 3


def _sample(shape: Shape, pen: Pen) -> tuple[str, str]:
    """Give the text that stands for a layer in the legend, and its colour."""
    if shape == "points":
        return SYMBOLS[pen.symbol], pen.colour
    if shape == "vertical" and pen.dash != 1:
        return "┊", pen.colour
    if shape == "bars":
        return _SAMPLES[shape], pen.colour or BAR_COLOUR
    return _SAMPLES.get(shape, _LINE_SAMPLES[pen.dash]), pen.colour


def legend_lines(figure: Figure, width: int) -> list[Text]:
    """Give the entries of all the panels, each once, with as many to a line as fit."""
    entries: dict[str, Text] = {}
    for panel in figure.panels:
        pens = distinct_pens(panel)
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
    return lines[:_MOST_LINES]
