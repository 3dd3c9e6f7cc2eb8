"""This module lays out a figure as lines of text. All its panels get a canvas of the same size."""

from dataclasses import dataclass, replace

import numpy as np
from rich.text import Text

from tutor.figures.figure import Figure, MarginText, Panel
from tutor.figures.geometry import Plane
from tutor.figures.grid import largest_in_each, starts_of, with_flush_axes
from tutor.figures.labels import plain
from tutor.figures.outside import outside_of
from tutor.figures.series import Series
from tutor.figures.text import frame
from tutor.figures.text.frame import Frame, Place
from tutor.figures.text.inside import Inside
from tutor.figures.text.legend import Key, arrange_legend, draw_legend
from tutor.figures.text.looks import choose_looks, match_legends
from tutor.figures.text.scales import DOTS_ACROSS, DOTS_UP, horizontal_scale, vertical_scale
from tutor.figures.text.sheet import Sheet

_NARROWEST_PANEL = 14
_NARROWEST_IN_MATRIX = 7
_FEWEST_ROWS = 3
_FEWEST_COLUMNS = 4


@dataclass
class Layout:
    """This says where each part of a figure goes."""

    height: int
    planes: list[Plane]
    places: list[Place]
    keys: list[Key]
    legend_row: int
    looks: dict[Series, str]


def _fitted_to(figure: Figure, width: int) -> Figure:
    """Give the figure with no more columns than it uses, and no more than fit."""
    narrowest = _NARROWEST_IN_MATRIX if figure.is_matrix else _NARROWEST_PANEL
    columns_that_fit = max(width // narrowest, 1)
    columns = 1 + max((figure.cell_of(index)[1] for index in range(len(figure.panels))), default=0)
    if columns <= columns_that_fit:
        return replace(figure, columns=columns)
    return replace(figure, columns=columns_that_fit, fills_columns=False)


def _outer_texts(figure: Figure) -> tuple[list[MarginText], list[MarginText]]:
    """Give the figure's own texts that go above it, and those that go below."""
    above = [margin for margin in figure.margins if margin.side != "bottom"]
    return above, [margin for margin in figure.margins if margin.side == "bottom"]


def lay_out(figure: Figure, width: int, height: int) -> Layout:
    panels = figure.panels
    row_of = [figure.cell_of(index)[0] for index in range(len(panels))]
    column_of = [figure.cell_of(index)[1] for index in range(len(panels))]
    keys = arrange_legend(figure, width)
    legend_rows = keys[-1].row + 1 if keys else 0

    above = largest_in_each(
        [frame.rows_above(panel, _has_heading(figure, panel)) for panel in panels], row_of, figure.rows
    )
    below = largest_in_each([frame.rows_below(panel) for panel in panels], row_of, figure.rows)
    overhead = sum(above) + sum(below) + len(figure.margins) + legend_rows
    rows = max((height - overhead) // figure.rows, _FEWEST_ROWS)
    tops = starts_of(len(_outer_texts(figure)[0]), above, rows, below)
    ups = [vertical_scale(panel, rows + panel.y.is_flush) for panel in panels]

    widest_margin = max(width // figure.columns // 2, 1)
    margins = [
        min(frame.columns_left(panel, up), widest_margin) for panel, up in zip(panels, ups, strict=True)
    ]
    left = largest_in_each(margins, column_of, figure.columns)
    right = largest_in_each([frame.columns_right(panel) for panel in panels], column_of, figure.columns)
    if not figure.is_matrix:
        right[:-1] = [room + 1 for room in right[:-1]]
    columns = max((width - sum(left) - sum(right)) // figure.columns, _FEWEST_COLUMNS)
    lefts = starts_of(0, left, columns, right)

    planes = [Plane(horizontal_scale(panel, columns), up) for panel, up in zip(panels, ups, strict=True)]
    places: list[Place] = []
    for row, column in zip(row_of, column_of, strict=True):
        room = left[column] + columns + frame.columns_right(panels[len(places)])
        places.append(Place(tops[row], lefts[column], lefts[column] - left[column], room))
    used_rows = overhead + rows * figure.rows
    looks = choose_looks(figure, columns * DOTS_ACROSS * rows * DOTS_UP)
    return Layout(max(used_rows, height), planes, places, keys, used_rows - legend_rows, looks)


def _has_heading(figure: Figure, panel: Panel) -> bool:
    """A panel with axes always has a heading, so that a remark can come and go without changing its scale."""
    has_words = bool(panel.title or panel.y.label or panel.margins)
    return has_words or (not figure.is_matrix and (panel.x.is_shown or panel.y.is_shown))


def _write_outer_texts(sheet: Sheet, figure: Figure, last_row: int) -> None:
    above, below = _outer_texts(figure)
    rows = [*range(len(above)), *range(last_row - len(below) + 1, last_row + 1)]
    for row, margin in zip(rows, above + below, strict=True):
        share = {"left": 0, "right": 1}.get(margin.side, margin.along)
        style = "bold" if margin.side == "top" else "italic"
        frame.write_aligned(sheet, row, 0, sheet.width, plain(margin.text), share, style)


def render(figure: Figure, width: int, height: int) -> list[Text]:
    """Draw the figure in lines of `width` cells. There are `height` of them, unless it needs more."""
    if not figure.panels:
        return []
    width = max(width, 0)
    figure = _fitted_to(with_flush_axes(figure), width)
    for panel in figure.panels:
        match_legends(panel)
    with np.errstate(all="ignore"):
        layout = lay_out(figure, width, height)
        sheet = Sheet(width, layout.height)
        for panel, plane, place in zip(figure.panels, layout.planes, layout.places, strict=True):
            inside = Inside(panel, plane, layout.looks)
            inside.copy_to(sheet, place.top, place.left)
            Frame(sheet, panel, plane, place, inside).draw(
                outside_of(panel, plane), _has_heading(figure, panel)
            )
        _write_outer_texts(sheet, figure, layout.legend_row - 1)
        draw_legend(sheet, layout.legend_row, layout.keys, layout.looks)
    return sheet.lines()
