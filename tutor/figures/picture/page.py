"""This module lays out a figure on a page or a screen, and paints it. All its panels get the same size."""

import threading
import warnings

import numpy as np
from matplotlib.backend_bases import RendererBase

from tutor.figures.figure import Figure, Panel, Tick
from tutor.figures.geometry import Plane
from tutor.figures.grid import largest_in_each, starts_of, with_flush_axes
from tutor.figures.layers import SIDES, Side
from tutor.figures.picture import legends
from tutor.figures.picture.axes import Surround, margin_depth, paint_margins, scale_of
from tutor.figures.picture.lettering import width_of
from tutor.figures.picture.marks import Marker, Plot
from tutor.figures.picture.painter import Painter, Style

MATPLOTLIB_LOCK = threading.RLock()
"""Its fonts and settings are shared, and a file may be written while the screen is painted."""
_LEAST_DEPTHS: dict[Side, float] = {"bottom": 0.3, "left": 0.3, "top": 0.6, "right": 1.0}
_LEAST_DEPTH_IN_MATRIX = 0.45
_PAGE_MARGIN = 0.6
_LONGEST_NUMBER = 3
_LEAST_EMS = 1.5


def _grid_size(figure: Figure, style: Style) -> tuple[int, int]:
    """A screen has no room to keep for rows that are empty."""
    rows = figure.rows if style.theme else max(figure.planned_rows, figure.rows)
    columns = max(figure.cell_of(index)[1] for index in range(len(figure.panels))) + 1
    return rows, max(columns, figure.columns)


def _scaled_style(style: Style, rows: int, columns: int) -> Style:
    """As in R, text and symbols are smaller where there are many panels. A screen has few pixels to spare."""
    if max(rows, columns) >= 3:
        return style._replace(em=style.em * (0.85 if style.theme else 0.7))
    if rows == columns == 2 and not style.theme:
        return style._replace(em=style.em * 0.83)
    return style


def _arrange(
    figure: Figure, painter: Painter, box: tuple[float, float, float, float]
) -> list[tuple[Plot, Surround]]:
    """Place the panels within a box's left, bottom, right and top."""
    left, bottom, right, top = box
    em = painter.em
    panels = figure.panels
    rows, columns = _grid_size(figure, painter.style)
    row_of = [figure.cell_of(index)[0] for index in range(len(panels))]
    column_of = [figure.cell_of(index)[1] for index in range(len(panels))]
    cell_ems = (top - bottom) / rows / em
    is_low = painter.is_on_screen and any(0.85 * width_of(panel.y.label) > cell_ems - 3 for panel in panels)
    surrounds = [Surround(panel, is_low) for panel in panels]

    def depths(side: Side, lines: list[int], count: int, y_ticks: list[list[Tick]]) -> list[float]:
        least = _LEAST_DEPTH_IN_MATRIX if figure.is_matrix else _LEAST_DEPTHS[side]
        needs = [surround.depth(side, ticks) for surround, ticks in zip(surrounds, y_ticks, strict=True)]
        return [em * (depth + least) for depth in largest_in_each(needs, lines, count)]

    no_ticks: list[list[Tick]] = [[] for _panel in panels]
    above = depths("top", row_of, rows, no_ticks)
    below = depths("bottom", row_of, rows, no_ticks)
    height = max((top - bottom - sum(above) - sum(below)) / rows, _LEAST_EMS * em)
    ups = [scale_of(panel, panel.y, height, em) for panel in panels]
    before = depths("left", column_of, columns, [up.ticks for up in ups])
    after = depths("right", column_of, columns, no_ticks)
    width = max((right - left - sum(before) - sum(after)) / columns, _LEAST_EMS * em)
    lefts = starts_of(left, before, width, after)
    drops = starts_of(0.0, above, height, below)
    plots = []
    for panel, up, row, column in zip(panels, ups, row_of, column_of, strict=True):
        plane = Plane(scale_of(panel, panel.x, width, em), up)
        plots.append(Plot(panel, plane, lefts[column], top - drops[row] - height))
    return list(zip(plots, surrounds, strict=True))


def _turn_crowded_names(panel: Panel, ems: float) -> None:
    """Stand the names along the bottom on end, where R would leave some of them out."""
    names = [tick.label for tick in panel.x.ticks or []]
    longest = max(map(width_of, names), default=0)
    if longest > _LONGEST_NUMBER and 0.7 * panel.sizes.ticks * (longest + 0.5) * len(names) > ems - 6:
        panel.x.is_turned = True


def _paint(figure: Figure, renderer: RendererBase, width: float, height: float, style: Style) -> None:
    outer_painter = Painter(renderer, style, (width, height))
    painter = Painter(renderer, _scaled_style(style, *_grid_size(figure, style)), (width, height))
    legends_below = []
    for panel in figure.panels:
        legends_below += [legend for legend in panel.legends if not legends.is_inside(legend, panel, style)]
        if not style.theme:
            _turn_crowded_names(panel, width / figure.columns / painter.em)
    legend_rows = legends.rows_below(legends_below, width / style.em)
    blank = 0 if style.theme else _PAGE_MARGIN
    outer = {side: style.em * (blank + margin_depth(figure.margins, side)) for side in SIDES}
    bottom = outer["bottom"] + style.em * legends.ROW_HEIGHT * len(legend_rows)
    box = (outer["left"], bottom, width - outer["right"], height - outer["top"])
    for plot, surround in _arrange(figure, painter, box):
        Marker(painter, plot).paint()
        surround.paint(painter, plot)
        for legend in plot.panel.legends:
            if legends.is_inside(legend, plot.panel, style):
                legends.paint_inside(painter, plot, legend)
    for side in SIDES:
        paint_margins(outer_painter, figure.margins, side, box, 0)
    legends.paint_below(outer_painter, legend_rows, width)


def paint(figure: Figure, renderer: RendererBase, width: float, height: float, style: Style) -> None:
    if not figure.panels:
        return
    with MATPLOTLIB_LOCK, np.errstate(all="ignore"), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        _paint(with_flush_axes(figure), renderer, width, height, style)
