"""This module draws a panel's lines and shapes on its canvas."""

from typing import assert_never

import numpy as np

from tutor.figures.colours import TAIL_COLOUR, is_visible
from tutor.figures.figure import Panel
from tutor.figures.geometry import Plane, Segments, box_parts, edges_of
from tutor.figures.layers import (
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
    Slope,
)
from tutor.figures.series import Series, fill_series, line_series
from tutor.figures.text import dots
from tutor.figures.text.canvas import Canvas
from tutor.figures.text.looks import DASHES, PATTERNS, terminal_colour
from tutor.stats.arrays import Array

_NARROWEST_WITH_GAP = 4
"""A bar of this many dots or more gives up its last, to be told from its neighbour."""
_DOTS_TO_AN_INCH = 16
_HEAD_DOTS = (1.5, 3)
_RUG_DOTS = 1.9
AXIS_DOTS = 2
"""Where bars stand on the axis, it takes this many of the lowest dots."""


def has_light_fills(panel: Panel) -> bool:
    """Say whether anything would be lost in a solid bar, so that bars must be drawn as outlines."""
    bar_series = set()
    for layer in panel.layers:
        if isinstance(layer, Bars):
            if layer.counts:
                bar_series.add(fill_series(layer.pen))
        elif not isinstance(layer, Labels):
            return True
    return len(bar_series) > 1


def has_hollow_bars(panel: Panel) -> bool:
    """Outlined bars need a pattern only to tell one series from another. Otherwise it would be clutter."""
    shapes = [layer for layer in panel.layers if isinstance(layer, Bars | Area)]
    has_one_series = len({fill_series(layer.pen) for layer in shapes}) == 1
    return has_light_fills(panel) and has_one_series and all(isinstance(layer, Bars) for layer in shapes)


def _bar_dots(bars: Array, size: tuple[int, int], is_light: bool, are_counts: bool) -> Array:
    """Give the first dot and the dot past the last of each bar, first across and then up."""
    left, right, base, top = np.clip(bars, -1e6, 1e6).T
    widths = right - left
    first = np.floor(left + 0.5)
    if np.allclose(widths, widths[0]):
        last = first + np.floor(widths[0] + 1e-6)
    else:
        last = np.floor(right + 0.5)
    if not is_light:
        last -= last - first >= _NARROWEST_WITH_GAP
    start = np.floor(base + 0.5)
    end = np.floor(top + 0.5)
    if are_counts:  # A single replicate must show.
        end = np.where(end == start, start + np.sign(top - base), end)
    across = np.clip([first, np.maximum(last, first + 1)], 0, size[0])
    up = np.clip([np.minimum(start, end), np.maximum(start, end)], 0, size[1])
    return np.vstack([across, up]).T.astype(int)


def _bar_grids(bars: Array, size: tuple[int, int], is_light: bool, are_counts: bool) -> tuple[Array, Array]:
    """Give the dots inside upright bars, and those of their outlines."""
    inside = np.zeros(size, bool)
    edges = np.zeros(size, bool)
    for (left, right, low, high), is_hanging in zip(
        _bar_dots(bars, size, is_light, are_counts).tolist(), (bars[:, 3] < bars[:, 2]).tolist(), strict=True
    ):
        if right > left and high > low:
            inside[left:right, low:high] = True
            edges[left:right, low if is_hanging else high - 1] = True
            if is_light and right - left >= _NARROWEST_WITH_GAP:
                edges[left, low:high] = True
    if is_light:  # Neighbours share a side, and narrow bars have only the steps between them.
        edges[1:] |= inside[1:] & ~inside[:-1]
        edges[:-1] |= inside[:-1] & ~inside[1:]
    return inside, edges


class Marker:
    """A marker draws the layers of one panel, but for its points and labels."""

    def __init__(self, panel: Panel, plane: Plane, canvas: Canvas, looks: dict[Series, str]) -> None:
        self._panel = panel
        self._plane = plane
        self._canvas = canvas
        self._looks = looks
        self._is_light = has_light_fills(panel)
        self._is_hollow = has_hollow_bars(panel)

    def _stroke(self, segments: Segments, colour: str, dash: str = "solid") -> None:
        self._canvas.mark(dots.along(segments, DASHES[dash], self._canvas.size), terminal_colour(colour))

    def _line(self, segments: Segments, pen: Pen) -> None:
        self._stroke(segments, pen.colour, self._looks[line_series(pen)])

    def _pattern(self, pen: Pen, is_light: bool) -> Array:
        heavy, light = PATTERNS[self._looks[fill_series(pen)]]
        return dots.tiled(light if is_light else heavy, self._canvas.size)

    def _in_tail(self) -> Array:
        """Say which dots lie on the tail's side of its line."""
        in_tail = np.zeros(self._canvas.size, bool)
        if tail := self._panel.tail:
            (position,) = self._plane.across.place([tail.at])
            is_left = np.arange(self._canvas.size[0]) + 0.5 < position
            in_tail[is_left == (tail.lower == (self._plane.across.per_dot > 0))] = True
        return in_tail

    def _bars(self, layer: Bars) -> None:
        bars = self._plane.bars(layer)
        if not len(bars):
            return
        width, height = self._canvas.size
        is_light = self._is_light or self._looks[fill_series(layer.pen)] == "empty"
        if layer.is_horizontal:
            inside, edges = (
                grid.T for grid in _bar_grids(bars, (height, width), is_light, bool(layer.counts))
            )
        else:
            inside, edges = _bar_grids(bars, (width, height), is_light, bool(layer.counts))
        pattern = inside & self._pattern(layer.pen, is_light)
        in_tail = self._in_tail()
        for part, colour in ((~in_tail, fill_series(layer.pen).colour), (in_tail, TAIL_COLOUR)):
            if is_light:
                self._canvas.outline(edges & part, terminal_colour(colour))
                if not self._is_hollow or part is in_tail:
                    self._canvas.shade(pattern & part, terminal_colour(colour))
            else:
                self._canvas.outline((edges | pattern) & part, terminal_colour(colour))

    def _polygons(self, edges: Segments, pen: Pen, has_outline: bool) -> None:
        size = self._canvas.size
        colour = terminal_colour(fill_series(pen).colour)
        inside = dots.enclosed(edges, size)
        self._canvas.shade(inside & self._pattern(pen, is_light=True), colour)
        outline = np.zeros(size, bool)
        # A band with no border still needs its edges, since a pattern alone would not show where it ends.
        dash = list(DASHES.values())[(pen.dash - 1) % len(DASHES)] if has_outline else "#."
        outline[dots.along(self._plane.clipped(edges), dash, size)] = True
        self._canvas.outline(outline, colour)

    def _boxes(self, layer: Boxes) -> None:
        for box in layer.boxes:
            parts = box_parts(box, self._plane, layer.is_horizontal)
            if not np.isnan(parts.corners).any():
                edges = edges_of(parts.corners, np.array([0]))
                self._stroke(self._plane.clipped(edges), fill_series(layer.pen).colour)
                if self._looks[fill_series(layer.pen)] != "full":
                    self._polygons(edges, layer.pen, has_outline=True)
            # The median juts out at both ends, so that it shows even where it equals a quartile.
            start, end = parts.median
            jut = 2 * np.sign(end - start)
            for segments in (Segments(start - jut, end + jut), parts.whiskers, parts.ends):
                self._stroke(self._plane.clipped(segments), layer.pen.colour)

    def _arrows(self, layer: Arrows) -> None:
        head_dots = float(np.clip(_DOTS_TO_AN_INCH * layer.inches, *_HEAD_DOTS)) if layer.inches else 0
        shafts, heads = self._plane.arrows(layer, head_dots)
        self._line(shafts, layer.pen)
        self._stroke(heads, layer.pen.colour)

    def _layer(self, layer: Layer) -> None:
        plane = self._plane
        match layer:
            case Points() | Labels():
                pass
            case Line():
                self._line(plane.line(layer.x, layer.y), layer.pen)
            case Slope():
                self._line(plane.slope(layer), layer.pen)
            case Rules():
                self._line(plane.rules(layer), layer.pen)
            case Arrows():
                self._arrows(layer)
            case Rug():
                inset = AXIS_DOTS if self._panel.y.is_flush else 0
                self._stroke(plane.rug(layer, _RUG_DOTS, inset), layer.pen.colour)
            case Area():
                edges = edges_of(*plane.polygons(layer.x, layer.y))
                self._polygons(edges, layer.pen, is_visible(layer.pen.colour))
            case Bars():
                self._bars(layer)
            case Boxes():
                self._boxes(layer)
            case _:
                assert_never(layer)

    def draw(self) -> None:
        for layer in self._panel.layers:
            self._layer(layer)
        if self._panel.tail:
            self._stroke(self._plane.rules(Rules([self._panel.tail.at])), TAIL_COLOUR)
