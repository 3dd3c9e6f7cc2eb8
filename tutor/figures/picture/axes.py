"""This module measures and paints what stands round a panel. Lengths are in ems, until they are painted."""

import numpy as np

from tutor.figures.figure import Axis, MarginText, Panel, Tick
from tutor.figures.geometry import segments_between
from tutor.figures.grid import margin_rows
from tutor.figures.labels import Label, styled
from tutor.figures.layers import Pen, Side
from tutor.figures.outside import outside_of
from tutor.figures.picture.lettering import height_of, width_of
from tutor.figures.picture.marks import OUTWARDS, Plot
from tutor.figures.picture.painter import Painter
from tutor.figures.picture.ticks import axis_pen, paint_ticks, ticks_depth
from tutor.figures.scales import Scale, span_of

_SMALLEST_TEXT = 0.6


def scale_of(panel: Panel, axis: Axis, length: float, em: float) -> Scale:
    span = span_of(axis)
    low, high = span.padded()
    if axis.is_flush:
        low = 0
    ticks = axis.ticks
    if ticks is None:
        ems = length / em / panel.sizes.ticks
        ticks = span.round_ticks(min(max(ems / (4 if axis is panel.x else 2), 2.5), 6))
    scale = span.scale(low, (high - low) / length, length, [])
    places = scale.place([tick.at for tick in ticks])
    shown = [tick for tick, place in zip(ticks, places, strict=True) if -1e-6 <= place <= length + 1e-6]
    return span.scale(low, (high - low) / length, length, shown)


def _row_height(row: list[MarginText]) -> float:
    return max(height_of(margin.text) * min(margin.pen.size, 4) for margin in row) + 0.1


def margin_depth(margins: list[MarginText], side: Side) -> float:
    return sum(map(_row_height, margin_rows(margins, side)))


class Surround:
    """A surround knows how much room each side of a panel needs, and paints it."""

    def __init__(self, panel: Panel, y_label_is_above: bool) -> None:
        """In a low panel, the label of y is written above the axis, where it has room."""
        self._panel = panel
        self._y_label_is_above = y_label_is_above and bool(panel.y.label)

    def _ticks_depth(self, side: Side, y_ticks: list[Tick]) -> float:
        x = self._panel.x
        y = self._panel.y
        size = self._panel.sizes.ticks
        if side == "bottom":
            return ticks_depth(x.ticks or [Tick(0, "0")], size, x.is_turned) if x.is_shown else 0
        if side == "left":
            return ticks_depth(y_ticks, size, is_lengthwise=True) if y.is_shown else 0
        ticks = x.far_ticks if side == "top" else y.far_ticks
        return ticks_depth(ticks, size, is_lengthwise=side == "right") if ticks else 0

    def _name_depth(self, side: Side) -> float:
        panel = self._panel
        if side == "bottom":
            return height_of(panel.x.label) * panel.sizes.labels
        if side == "left" and panel.y.label and not self._y_label_is_above:
            return height_of(panel.y.label) * panel.sizes.labels + 0.45
        if side == "top":
            above = height_of(panel.y.label) * panel.sizes.labels + 0.2 if self._y_label_is_above else 0
            return above + (height_of(panel.title) * panel.sizes.title + 0.2 if panel.title else 0)
        return 0

    def depth(self, side: Side, y_ticks: list[Tick]) -> float:
        return (
            self._ticks_depth(side, y_ticks)
            + self._name_depth(side)
            + margin_depth(self._panel.margins, side)
        )

    def _lines(self, painter: Painter, plot: Plot) -> None:
        panel = self._panel
        # A box adds nothing on a screen but bytes, unless it sets off a panel that has no axes of its own.
        is_boxed = panel.frame == "box" and not (
            painter.is_on_screen and panel.x.is_shown and panel.y.is_shown
        )
        sides = [
            (panel.frame != "none" or panel.x.is_shown, (plot.left, plot.bottom, plot.right, plot.bottom)),
            (panel.frame != "none" or panel.y.is_shown, (plot.left, plot.bottom, plot.left, plot.top)),
            (is_boxed or panel.x.far_ticks, (plot.left, plot.top, plot.right, plot.top)),
            (is_boxed or panel.y.far_ticks, (plot.right, plot.bottom, plot.right, plot.top)),
        ]
        ends = np.array([line for is_drawn, line in sides if is_drawn]).reshape(-1, 4)
        painter.stroke(segments_between(*ends.T).path(), axis_pen(painter))

    def _names(self, painter: Painter, plot: Plot, y_ticks: list[Tick]) -> None:
        panel = self._panel
        em = painter.em
        middle = plot.left + plot.width / 2
        size = panel.sizes.labels
        below = plot.bottom - em * (self._ticks_depth("bottom", y_ticks) + 0.2)
        painter.write(
            panel.x.label, middle, below, _fitting(panel.x.label, size, plot.width / em + 2), anchor=(0.5, 1)
        )
        beside = plot.left - em * self._ticks_depth("left", y_ticks)
        above = plot.top + em * (
            self._ticks_depth("top", y_ticks) + margin_depth(panel.margins, "top") + 0.55
        )
        if self._y_label_is_above:
            room = (plot.right - beside) / em
            painter.write(panel.y.label, beside, above, _fitting(panel.y.label, size, room), anchor=(0, 0))
            above += em * (height_of(panel.y.label) * size + 0.2)
        else:
            size = _fitting(panel.y.label, size, plot.height / em + 1)
            painter.write(
                panel.y.label,
                beside - 0.7 * em,
                plot.bottom + plot.height / 2,
                size,
                anchor=(0.5, 0),
                angle=90,
            )
        title = styled(panel.title, is_bold=isinstance(panel.title, str))
        painter.write(
            title, middle, above, _fitting(title, panel.sizes.title, plot.width / em + 1), anchor=(0.5, 0)
        )

    def paint(self, painter: Painter, plot: Plot) -> None:
        panel = self._panel
        y_ticks = plot.plane.up.ticks
        self._lines(painter, plot)
        paint_ticks(painter, plot, "bottom", plot.plane.across.ticks if panel.x.is_shown else [])
        paint_ticks(painter, plot, "left", y_ticks if panel.y.is_shown else [])
        paint_ticks(painter, plot, "top", panel.x.far_ticks)
        paint_ticks(painter, plot, "right", panel.y.far_ticks)
        self._names(painter, plot, y_ticks)
        for side in OUTWARDS:
            reach = self._ticks_depth(side, y_ticks) + (0 if side == "top" else self._name_depth(side))
            box = (plot.left, plot.bottom, plot.right, plot.top)
            paint_margins(painter, panel.margins, side, box, reach, plot.plane.across)
        if painter.is_on_screen:
            _paint_outside(painter, plot)


def _fitting(label: Label, size: float, room: float) -> float:
    """Give the size at which a label fits the room, unless that is too small to read."""
    return max(min(size, room / max(width_of(label), 1e-3)), min(size, _SMALLEST_TEXT))


def paint_margins(
    painter: Painter,
    margins: list[MarginText],
    side: Side,
    box: tuple[float, float, float, float],
    reach: float,
    across: Scale | None = None,
) -> None:
    """Write one side's texts in rows, from `reach` ems outside a box's left, bottom, right and top."""
    left, bottom, right, top = box
    for row in margin_rows(margins, side):
        distance = (reach + _row_height(row) / 2) * painter.em
        for margin in row:
            share = margin.along
            anchor = (share, 0.5)
            if margin.at is not None and across is not None:
                share = across.place([margin.at])[0] / across.length
                anchor = (0.5, 0.5)
            if side in ("bottom", "top"):
                x = left + share * (right - left)
                y = bottom - distance if side == "bottom" else top + distance
                angle = 0
            else:
                x = left - distance if side == "left" else right + distance
                y = bottom + share * (top - bottom)
                angle = 90
            painter.write(margin.text, x, y, min(margin.pen.size, 4), margin.pen.colour, anchor, angle)
        reach += _row_height(row)


def _paint_outside(painter: Painter, plot: Plot) -> None:
    """Point to where something leaves the panel, and count the values that do."""
    outside = outside_of(plot.panel, plot.plane)
    size = 0.28 * painter.em
    for side, places in outside.places.items():
        outwards = np.array(OUTWARDS[side])
        sideways = outwards[::-1]
        triangle = size * np.array([sideways, -sideways, 1.6 * outwards])
        one_in_each_stretch = {place // (2 * size): place for place in sorted(places)}
        feet = plot.along_edge(side, np.array(list(one_in_each_stretch.values())))
        corners = (feet[:, None, :] + triangle).reshape(-1, 2)
        painter.shapes(corners, np.arange(0, len(corners), 3), Pen(fill="#000000", width=0))
    is_short = width_of(outside.summary()) * painter.em > plot.width / 2
    row = 2.6 if plot.panel.tail else 0.9
    painter.write(outside.summary(is_short), plot.right, plot.top - row * painter.em, 0.85, anchor=(1, 0))
