"""A painter draws strokes, shapes, symbols and words through any of matplotlib's renderers.

It does without matplotlib's Axes, which take several times as long as all the rest.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, Bbox, IdentityTransform, TransformedPath

from tutor.figures.colours import is_visible
from tutor.figures.geometry import segments_between
from tutor.figures.labels import Label
from tutor.figures.layers import BLACK, CLEAR, FIRST_LETTER, PLAIN, Pen
from tutor.figures.picture.lettering import CAPITAL_HEIGHT, LINE_HEIGHT, font, set_lines
from tutor.figures.picture.symbols import symbol_numbered
from tutor.figures.picture.theme import Theme, adapted
from tutor.stats.arrays import Array

_DASHES = {2: (4, 4), 3: (1.4, 2.4), 4: (1, 3, 4, 3), 5: (7, 3), 6: (2, 2, 6, 2)}
_SYMBOL_RADIUS = 0.225
_FILLED_SYMBOLS = range(21, 26)
_MOST_LETTERS = 2000
_CORNERS_AT_ONCE = 5000
"""Agg gives up on a path that covers too many pixels, so a long line goes in pieces."""
_FAINTEST_HATCHING = 0.1
_MOST_HATCH_LINES = 1000
_FARTHEST = 1e6
_LARGEST_TEXT = 2000
_UNCHANGED = IdentityTransform()


class Style(NamedTuple):
    """Lengths are in the renderer's own units, which on a screen are pixels."""

    em: float
    """This is the size of ordinary text."""
    line: float
    """This is the width of a line with lwd = 1."""
    theme: Theme | None = None
    """Only a screen has a theme."""
    places_legends: bool = False


def point_length(renderer: RendererBase) -> float:
    return float(np.asarray(renderer.points_to_pixels(1)))


def _kept_on_page(place: float, length: float, share_before: float, page_length: float) -> float:
    """Move a label whose anchor is on the page just far enough that all of it is."""
    if not 0 <= place <= page_length:
        return place
    return max(min(place, page_length - 1 - (1 - share_before) * length), 1 + share_before * length)


class Painter:
    def __init__(self, renderer: RendererBase, style: Style, page_size: tuple[float, float]) -> None:
        self._page_size = page_size
        self.style = style
        self.em = style.em
        self._renderer = renderer
        self._point = point_length(renderer)
        self._clip: Bbox | None = None

    @property
    def is_on_screen(self) -> bool:
        return self.style.theme is not None

    @property
    def inch(self) -> float:
        """Give the length that is to the text as an inch is to text of 12 points."""
        return 6 * self.em

    @contextmanager
    def within(self, left: float, bottom: float, width: float, height: float) -> Iterator[None]:
        self._clip = Bbox.from_bounds(left, bottom, width, height)
        try:
            yield
        finally:
            self._clip = None

    @contextmanager
    def _using(self, colour: str, width: float = 0, dash: int = 1) -> Iterator[GraphicsContextBase]:
        context = self._renderer.new_gc()
        context.set_foreground(adapted(colour, self.style.theme))
        points = width * self.style.line / self._point if is_visible(colour) and dash else 0
        context.set_linewidth(points)
        context.set_joinstyle("round")
        context.set_capstyle("butt")
        if dash in _DASHES and points:
            unit = max(points, self.style.line / self._point)
            context.set_dashes(0, [length * unit for length in _DASHES[dash]])
        context.set_clip_rectangle(self._clip)
        yield context
        context.restore()

    def _face(self, colour: str) -> tuple[float, float, float, float] | None:
        return adapted(colour, self.style.theme, True) if is_visible(colour) else None

    def stroke(self, corners: Array, pen: Pen = PLAIN) -> None:
        """Draw a line through the corners, which a row of NaN breaks."""
        for first in range(0, len(corners) - 1, _CORNERS_AT_ONCE):
            with self._using(pen.colour, pen.width, pen.dash) as context:
                self._renderer.draw_path(
                    context, Path(corners[first : first + _CORNERS_AT_ONCE + 1]), _UNCHANGED
                )

    def _hatch(self, outline: Path, pen: Pen) -> None:
        """Rule the whole page with slanting lines, of which only what lies inside the outline shows."""
        if pen.hatching < _FAINTEST_HATCHING:
            return
        reach = math.hypot(*self._page_size)
        offsets = np.arange(-reach, reach, max(self.inch / pen.hatching, reach / _MOST_HATCH_LINES))
        lines = segments_between(-reach, offsets, reach, offsets).path()
        with self._using(pen.fill, pen.width) as context:
            context.set_clip_path(TransformedPath(outline, _UNCHANGED))
            self._renderer.draw_path(context, Path(lines), Affine2D().rotate_deg(pen.slant))

    def shapes(self, corners: Array, firsts: Array, pen: Pen) -> None:
        """Fill and outline polygons as one shape. `firsts` has the position of each one's first corner."""
        if not len(corners):
            return
        ends = np.r_[firsts[1:], len(corners)]
        vertices = np.insert(np.clip(corners, -_FARTHEST, _FARTHEST), ends, 0, axis=0)
        codes = np.full(len(corners), Path.LINETO)
        codes[firsts] = Path.MOVETO
        path = Path(vertices, np.insert(codes, ends, Path.CLOSEPOLY))
        if pen.hatching:
            self._hatch(path, pen)
            pen = pen._replace(fill=CLEAR)
        with self._using(pen.colour, pen.width, pen.dash) as context:
            try:
                self._renderer.draw_path(context, path, _UNCHANGED, self._face(pen.fill))
                return
            except OverflowError:
                pass  # Such a tangle has no inside to speak of, and its outline fills it.
        self.stroke(corners, pen._replace(colour=pen.colour if is_visible(pen.colour) else pen.fill))

    def rectangle(self, left: float, bottom: float, width: float, height: float, pen: Pen) -> None:
        corners = np.array([[0, 0], [width, 0], [width, height], [0, height]]) + np.array([left, bottom])
        self.shapes(corners, np.array([0]), pen)

    def symbols(self, centres: Array, pen: Pen) -> None:
        if pen.symbol >= FIRST_LETTER and chr(pen.symbol) != "." and len(centres) <= _MOST_LETTERS:
            for x, y in centres.tolist():
                self.write(chr(pen.symbol), x, y, pen.size, pen.colour)
            return
        if not len(centres):
            return
        symbol = symbol_numbered(pen.symbol)
        face = self._face(pen.fill if pen.symbol in _FILLED_SYMBOLS else CLEAR)
        width = pen.width * (0.8 if self.is_on_screen else 1)
        if symbol.is_solid:
            face = adapted(pen.colour, self.style.theme)
            # An outline would show as a darker rim round a translucent symbol.
            width = width if face[3] == 1 else 0
        size = Affine2D().scale(_SYMBOL_RADIUS * self.em * pen.size)
        with self._using(pen.colour, width) as context:
            self._renderer.draw_markers(context, symbol.path, size, Path(centres), _UNCHANGED, face)

    def write(
        self,
        label: Label,
        x: float,
        y: float,
        size: float = 1,
        colour: str = BLACK,
        anchor: tuple[float, float] = (0.5, 0.5),
        angle: float = 0,
    ) -> None:
        """Write a label so that (x, y) lies at the anchor's shares of its width and its height."""
        em = min(self.em * size, _LARGEST_TEXT)
        if not label or em < 1 or not (abs(x) < _FARTHEST and abs(y) < _FARTHEST):
            return
        lines = set_lines(label)
        first_baseline = LINE_HEIGHT * (len(lines) - 1)
        height = first_baseline + CAPITAL_HEIGHT
        cosine = math.cos(math.radians(angle))
        sine = math.sin(math.radians(angle))
        width = em * max(line.width for line in lines)
        if angle == 0:
            x = _kept_on_page(x, width, anchor[0], self._page_size[0])
        elif angle == 90:
            y = _kept_on_page(y, width, anchor[0], self._page_size[1])
        for number, line in enumerate(lines):
            for piece in line.pieces:
                along = em * (piece.start - anchor[0] * line.width)
                up = em * (first_baseline - LINE_HEIGHT * number + piece.rise - anchor[1] * height)
                left = x + along * cosine - up * sine
                baseline = y + along * sine + up * cosine
                if self._renderer.flipy():
                    baseline = self._renderer.get_canvas_width_height()[1] - baseline
                if self.is_on_screen:  # Small letters are sharpest on whole pixels.
                    left, baseline = round(left), round(baseline)
                run = piece.run
                letters = font(max(round(em * piece.size / self._point, 1), 1), run.is_italic, run.is_bold)
                with self._using(colour) as context:
                    self._renderer.draw_text(context, left, baseline, run.text, letters, angle)
