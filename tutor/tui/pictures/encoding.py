"""This module turns a figure into what a terminal is sent. Importing it loads matplotlib."""

from tutor.figures.figure import Axis, Figure, Panel
from tutor.figures.picture.protocols import kitty, sixel
from tutor.figures.picture.screen import draw_picture, with_few_colours
from tutor.figures.picture.theme import Theme
from tutor.tui.pictures.report import Report

_MOST_BYTES = 30_000
_COLOURS = {"kitty": (48, 12), "sixel": (16, 8)}
"""A picture has the first number of colours, or the second if that makes it too long."""


def picture_code(
    figure: Figure,
    size: tuple[int, int],
    rows: tuple[int, int],
    number: int,
    report: Report,
    cell: tuple[int, int],
) -> str:
    """Draw a figure in `size` cells, and write its rows from the first of `rows` up to the second."""
    theme = Theme.of_terminal(report.background, report.foreground)
    width = size[0] * cell[0]
    whole = draw_picture(figure, width, size[1] * cell[1], cell[1], theme)
    picture = whole.crop((0, rows[0] * cell[1], width, rows[1] * cell[1]))
    code = ""
    for colours in _COLOURS["kitty" if report.has_kitty else "sixel"]:
        if report.has_kitty:
            code = kitty(with_few_colours(picture, theme, colours), number, size[0], rows[1] - rows[0])
        else:
            code = sixel(with_few_colours(picture, theme, min(colours, report.sixel_colours)))
        if len(code) <= _MOST_BYTES:
            break
    return code


def warm_up() -> None:
    """Load the fonts, so that the first picture is as quick as the rest."""
    figure = Figure([Panel(Axis((0, 1), "x"), Axis((0, 1), "y"), "title")])
    picture_code(figure, (20, 8), (0, 8), 1, Report(), (10, 20))
