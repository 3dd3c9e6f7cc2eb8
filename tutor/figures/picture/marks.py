"""This module paints what lies inside a panel's axes."""

from typing import NamedTuple, assert_never

import numpy as np

from tutor.figures.colours import TAIL_COLOUR, channels
from tutor.figures.figure import Panel, Tail
from tutor.figures.geometry import Plane, Segments, box_parts, thinned
from tutor.figures.layers import (
    CLEAR,
    Area,
    Arrows,
    Bars,
    Boxes,
    Labels,
    Layer,
    Line,
    Pen,
    Points,
    Rug,
    Rules,
    Side,
    Slope,
)
from tutor.figures.picture.lettering import width_of
from tutor.figures.picture.painter import Painter
from tutor.figures.tails import tail_caption
from tutor.stats.arrays import Array

_MANY_POINTS = 5000
_MOST_LINE_PIXELS = 1_000_000
_MOST_SHAPES_APART = 1000
_TAIL_FILL = "#FF4040"
OUTWARDS: dict[Side, tuple[int, int]] = {"bottom": (0, -1), "left": (-1, 0), "top": (0, 1), "right": (1, 0)}
ANCHORS: dict[Side, tuple[float, float]] = {
    "bottom": (0.5, 1),
    "left": (1, 0.5),
    "top": (0.5, 0),
    "right": (0, 0.5),
}
"""These hold a label that stands on each side of a point."""


class Plot(NamedTuple):
    """A plot is a panel with its place on the page."""

    panel: Panel
    plane: Plane
    left: float
    bottom: float

    @property
    def width(self) -> float:
        return self.plane.across.length

    @property
    def height(self) -> float:
        return self.plane.up.length

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def top(self) -> float:
        return self.bottom + self.height

    @property
    def origin(self) -> Array:
        return np.array([self.left, self.bottom])

    def along_edge(self, side: Side, places: Array) -> Array:
        """Give the points on the page that lie at these positions along one side."""
        outwards = np.array(OUTWARDS[side])
        start = self.origin + np.maximum(outwards, 0) * self.plane.corner
        return np.asarray(start + np.abs(outwards[::-1]) * places[:, None])


def _one_to_a_pixel(centres: Array, pen: Pen, size: Array) -> Array:
    """Leave out the points that would change nothing, because enough others lie on the same spot."""
    spot = 1 if len(centres) < 20 * _MANY_POINTS else 2
    height = int(size[1]) // spot + 1
    spots = centres.astype(int) // spot
    counts = np.bincount(spots[:, 0] * height + spots[:, 1])
    taken = np.flatnonzero(counts)
    opacity = min(max(channels(pen.colour)[3], 0.01), 1)
    repeats = np.minimum(counts[taken], 1 if opacity == 1 else int(3 / opacity))
    return np.repeat(np.column_stack([taken // height, taken % height]) * spot + spot / 2, repeats, axis=0)


class Marker:
    def __init__(self, painter: Painter, plot: Plot) -> None:
        self._painter = painter
        self._plot = plot
        self._plane = plot.plane

    def _stroke(self, segments: Segments, pen: Pen) -> None:
        if self._painter.is_on_screen:
            segments = thinned(segments, _MOST_LINE_PIXELS)
        self._painter.stroke(segments.path() + self._plot.origin, pen)

    def _points(self, layer: Points) -> None:
        x = self._plane.across.place(layer.x)
        y = self._plane.up.place(layer.y)
        centres = np.column_stack([x, y])[self._plane.holds(x, y)]
        if self._painter.is_on_screen and len(centres) > _MANY_POINTS:
            centres = _one_to_a_pixel(centres, layer.pen, self._plane.corner)
        self._painter.symbols(centres + self._plot.origin, layer.pen)

    def _line(self, layer: Line) -> None:
        segments = self._plane.line(layer.x, layer.y, is_exact=not self._painter.is_on_screen)
        if layer.has_gaps and len(layer.x) <= _MANY_POINTS:
            start, end = segments
            lengths = np.hypot(*(end - start).T)[:, None]
            gap = 0.5 * self._painter.em
            inwards = (end - start) / lengths * gap
            is_long = lengths[:, 0] > 2 * gap
            segments = Segments((start + inwards)[is_long], (end - inwards)[is_long])
        self._stroke(segments, layer.pen)

    def _area(self, layer: Area) -> None:
        corners, firsts = self._plane.polygons(layer.x, layer.y)
        corners = corners + self._plot.origin
        if len(firsts) > _MOST_SHAPES_APART:
            self._painter.shapes(corners, firsts, layer.pen)
            return
        for polygon in np.split(corners, firsts[1:]):
            self._painter.shapes(polygon, np.array([0]), layer.pen)

    def _rectangles(self, bars: Array, is_horizontal: bool, pen: Pen) -> None:
        left, right, base, top = bars[(bars[:, 2] != bars[:, 3]) & (bars[:, 0] < bars[:, 1])].T
        corners = np.column_stack([left, base, right, base, right, top, left, top]).reshape(-1, 2)
        if is_horizontal:
            corners = corners[:, ::-1]
        self._painter.shapes(corners + self._plot.origin, np.arange(0, len(corners), 4), pen)

    def _bars(self, layer: Bars) -> None:
        bars = self._plane.bars(layer)
        pen = layer.pen
        if self._painter.is_on_screen:
            pen = pen._replace(width=0.7 * pen.width)
        self._rectangles(bars, layer.is_horizontal, pen)
        tail = self._plot.panel.tail
        if tail and not layer.is_horizontal:
            (position,) = self._plane.across.place([tail.at])
            is_leftwards = tail.lower == (self._plane.across.per_dot > 0)
            bars[:, :2] = (np.minimum if is_leftwards else np.maximum)(bars[:, :2], position)
            self._rectangles(bars, False, pen._replace(colour=TAIL_COLOUR, fill=_TAIL_FILL))

    def _boxes(self, layer: Boxes) -> None:
        pen = layer.pen
        for box in layer.boxes:
            parts = box_parts(box, self._plane, layer.is_horizontal)
            if not np.isnan(parts.corners).any():
                self._painter.shapes(parts.corners + self._plot.origin, np.array([0]), pen)
            self._stroke(self._plane.clipped(parts.median), pen._replace(width=2.5 * pen.width, dash=1))
            self._stroke(self._plane.clipped(parts.whiskers), pen._replace(dash=2))
            self._stroke(self._plane.clipped(parts.ends), pen._replace(dash=1))

    def _labels(self, layer: Labels) -> None:
        painter = self._painter
        x = self._plane.across.place(layer.x)
        y = self._plane.up.place(layer.y)
        direction = OUTWARDS[layer.side] if layer.side else (0, 0)
        anchor = ANCHORS[layer.side] if layer.side else layer.anchor
        for index in np.flatnonzero(self._plane.holds(x, y)).tolist():
            text = layer.texts[index]
            # A label is made smaller, and moved, as far as it must be to stay within the panel's width.
            size = min(layer.pen.size, self._plot.width / painter.em / max(width_of(text), 1))
            across = x[index] + 0.5 * painter.em * direction[0]
            if layer.angle == 0:
                width = width_of(text) * painter.em * size
                across = min(max(across, anchor[0] * width), self._plot.width - (1 - anchor[0]) * width)
            up = self._plot.bottom + y[index] + 0.4 * painter.em * direction[1]
            painter.write(text, self._plot.left + across, up, size, layer.pen.colour, anchor, layer.angle)

    def _tail(self, tail: Tail) -> None:
        """Draw the tail's line, and write its count on the side that has more room."""
        plot = self._plot
        em = self._painter.em
        self._stroke(self._plane.rules(Rules([tail.at])), Pen(TAIL_COLOUR))
        position = float(np.clip(np.nan_to_num(self._plane.across.place([tail.at])[0]), 0, plot.width))
        rooms = {1: plot.width - position, -1: position}
        own_side = -1 if tail.lower else 1
        for is_short, side in ((False, own_side), (False, -own_side), (True, own_side), (True, -own_side)):
            caption = tail_caption(tail, is_short)
            if (0.9 * width_of(caption) + 0.4) * em <= rooms[side]:
                break
        width = 0.9 * width_of(caption) * em
        left = plot.left + position + (0.4 * em if side > 0 else -0.4 * em - width)
        # The words may lie over a bar of their own colour.
        self._painter.rectangle(left - 2, plot.top - 1.25 * em, width + 4, 1.2 * em, Pen(CLEAR, "#FFFFFFE0"))
        self._painter.write(caption, left, plot.top - 0.3 * em, 0.9, TAIL_COLOUR, anchor=(0, 1))

    def _clipped_layer(self, layer: Line | Area | Bars | Boxes | Rules | Slope | Arrows | Rug) -> None:
        plane = self._plane
        match layer:
            case Line():
                self._line(layer)
            case Area():
                self._area(layer)
            case Bars():
                self._bars(layer)
            case Boxes():
                self._boxes(layer)
            case Rules():
                self._stroke(plane.rules(layer), layer.pen)
            case Slope():
                self._stroke(plane.slope(layer), layer.pen)
            case Arrows():
                shafts, heads = plane.arrows(layer, layer.inches * self._painter.inch)
                self._stroke(shafts, layer.pen)
                self._stroke(heads, layer.pen._replace(dash=1))
            case Rug():
                self._stroke(plane.rug(layer, 0.35 * self._painter.em), layer.pen)
            case _:
                assert_never(layer)

    def _layer(self, layer: Layer) -> None:
        """Symbols and labels whose points are inside are drawn whole. All else ends at the axes."""
        plot = self._plot
        if isinstance(layer, Points):
            self._points(layer)
        elif isinstance(layer, Labels):
            self._labels(layer)
        else:
            with self._painter.within(plot.left - 1, plot.bottom - 1, plot.width + 2, plot.height + 2):
                self._clipped_layer(layer)

    def paint(self) -> None:
        for layer in self._plot.panel.layers:
            self._layer(layer)
        if self._plot.panel.tail:
            self._tail(self._plot.panel.tail)
