"""Both renderers lay panels out in a grid whose canvases are all the same size, so that scales compare."""

from typing import TypeVar

from tutor.figures.figure import Axis, Figure, MarginText, Panel
from tutor.figures.layers import Area, Bars, Side

Length = TypeVar("Length", int, float)


def largest_in_each(needs: list[Length], lines: list[int], count: int) -> list[Length]:
    """Give the largest need in each of `count` rows or columns. `lines` says which each panel is in."""
    largest: list[Length] = [0] * count
    for need, line in zip(needs, lines, strict=True):
        largest[line] = max(largest[line], need)
    return largest


def starts_of(first: Length, before: list[Length], size: Length, after: list[Length]) -> list[Length]:
    """Give where the canvas of each row or column begins, given the room before and after each."""
    starts = []
    for room_before, room_after in zip(before, after, strict=True):
        starts.append(first + room_before)
        first += room_before + size + room_after
    return starts


def margin_rows(margins: list[MarginText], side: Side) -> list[list[MarginText]]:
    """Group the texts of one side into rows. Those that stand at different places share one."""
    rows: list[list[MarginText]] = []
    for margin in margins:
        if margin.side == side:
            if not rows or any((margin.at, margin.along) == (other.at, other.along) for other in rows[-1]):
                rows.append([])
            rows[-1].append(margin)
    return rows


def _starts_at_zero(axis: Axis) -> bool:
    return axis.limits[0] == 0 and axis.limits[1] > 0 and not axis.is_log


def _has_shapes_on_zero(panel: Panel) -> bool:
    for layer in panel.layers:
        if isinstance(layer, Bars) and not layer.is_horizontal:
            return True
        if isinstance(layer, Area) and 0 in layer.y:
            return True
    return False


def with_flush_axes(figure: Figure) -> Figure:
    """Have bars and areas stand on their axis. Other panels that start at zero share that baseline."""
    figure = figure.copy()
    from_zero = [panel for panel in figure.panels if _starts_at_zero(panel.y) and panel.x.is_shown]
    is_flush = any(map(_has_shapes_on_zero, from_zero))
    for panel in from_zero:
        panel.y.is_flush = is_flush
    for panel in figure.panels:
        has_horizontal_bars = any(isinstance(layer, Bars) and layer.is_horizontal for layer in panel.layers)
        panel.x.is_flush = has_horizontal_bars and _starts_at_zero(panel.x)
    return figure
