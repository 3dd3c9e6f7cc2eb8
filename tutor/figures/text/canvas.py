"""The canvas is one grid of dots, on which every layer draws. This is the only module that calls plotext."""

import threading

import numpy as np
import plotext

from tutor.figures.text.dots import Dots
from tutor.figures.text.scales import DOTS_ACROSS, DOTS_UP
from tutor.stats.arrays import Array

_PLOTEXT_LOCK = threading.Lock()  # plotext's figure is global.
_COLOURS = ("", "dim", "red", "yellow", "green", "cyan", "blue", "magenta")
_COLOUR_OF_BITS = {1 << position: colour for position, colour in enumerate(_COLOURS)}
_GREYS = 0b11
"""These are the bits of the first two colours."""
_WEIGHTS = {-1: "dim", 0: "", 1: "bold"}


def _per_cell(dots: Array) -> Array:
    """Count the dots in each cell."""
    width, height = dots.shape
    cells = dots.reshape(width // DOTS_ACROSS, DOTS_ACROSS, height // DOTS_UP, DOTS_UP)
    return np.asarray(cells.sum(axis=(1, 3)))


def _per_dot(cells: Array) -> Array:
    return np.repeat(np.repeat(cells, DOTS_ACROSS, axis=0), DOTS_UP, axis=1)


def _plot(x: Array, y: Array, marker: str) -> None:
    if len(x):
        signal = plotext.figure.signal(x.tolist(), y.tolist(), marker=marker)
        # plotext would look up the colour of every dot, which takes two thirds of its time. These have none.
        signal._get_unique_pixels = list
        plotext.figure.draw(signal)


def braille(dots: Array) -> list[str]:
    """Give the rows of characters, from the top down.

    plotext aborts the process on NaN or on too many points, so it gets each dot once, and nothing else.
    """
    is_full = _per_cell(dots) == DOTS_ACROSS * DOTS_UP
    width, height = is_full.shape
    with _PLOTEXT_LOCK:
        figure = plotext.figure
        plotext.terminal.limit(False, False)
        figure.clear()
        figure.theme("colorless")
        figure.plot_size(width, height)
        figure.axes(False)
        for axis, cells in (("x", width), ("y", height)):
            figure.ruler(axis).lim(0, cells)
            figure.ruler(axis).alignment(lim="edge")
            figure.ruler(axis).frequency(0)
        columns, rows = np.nonzero(dots & ~_per_dot(is_full))
        _plot((columns + 0.5) / DOTS_ACROSS, (rows + 0.5) / DOTS_UP, "braille")
        columns, rows = np.nonzero(is_full)
        _plot(columns + 0.5, rows + 0.5, "⣿")
        text: str = figure.build().string(colorless=True)
    return text.split("\n")[:height]


class Canvas:
    """Dots are only ever added, so no layer erases another. Arrays go by column, then by row from the bottom.

    A cell has one colour. Black and grey give way to any other. Where two others share a cell, it has
    neither, so that no series is ever seen in the colour of another.
    """

    def __init__(self, width: int, height: int) -> None:
        self.size = (width, height)
        self.marks = np.zeros(self.size, bool)
        """These are the dots of points and lines."""
        self.frame = np.zeros(self.size, bool)
        """These dots of an axis take the colour of whatever shares their cell."""
        self._edges = np.zeros(self.size, bool)
        self._shading = np.zeros(self.size, bool)
        cells = (width // DOTS_ACROSS, height // DOTS_UP)
        self.weights = np.zeros(cells, int)
        """A cell of weight 1 is bold, and one of -1 is dim."""
        self._colours = np.zeros(cells, int)
        self._shading_colours = np.zeros(cells, int)

    def mark(self, dots: Dots, colour: str) -> None:
        columns, rows = dots
        is_inside = (columns >= 0) & (columns < self.size[0]) & (rows >= 0) & (rows < self.size[1])
        columns = columns[is_inside]
        rows = rows[is_inside]
        self.marks[columns, rows] = True
        self._colours[columns // DOTS_ACROSS, rows // DOTS_UP] |= 1 << _COLOURS.index(colour)

    def outline(self, dots: Array, colour: str) -> None:
        """Add the edges of a shape, or the whole of a solid one. These keep the shading beside them."""
        self._edges |= dots
        self._colours[_per_cell(dots) > 0] |= 1 << _COLOURS.index(colour)

    def shade(self, dots: Array, colour: str) -> None:
        """Add a pattern that stays out of the cells of points and lines, where it would blur them."""
        self._shading |= dots
        self._shading_colours[_per_cell(dots) > 0] |= 1 << _COLOURS.index(colour)

    @property
    def marked_cells(self) -> Array:
        return _per_cell(self.marks) > 0

    @property
    def drawn_cells(self) -> Array:
        """Say which cells hold more than shading."""
        return _per_cell(self.marks | self._edges | self.frame) > 0

    @property
    def dots(self) -> Array:
        shading = self._shading & ~_per_dot(self.marked_cells)
        return np.asarray(self.marks | self._edges | self.frame | shading)

    def styles(self) -> list[list[str]]:
        """Give the style of each cell, by row from the top."""
        bits = np.where(self._colours > 0, self._colours, self._shading_colours)
        bits = np.where(bits > _GREYS, bits & ~_GREYS, bits)
        codes, positions = np.unique(3 * bits + self.weights + 1, return_inverse=True)
        names = []
        for code in codes.tolist():
            colour_bits, weight = divmod(code, 3)
            names.append(f"{_WEIGHTS[weight - 1]} {_COLOUR_OF_BITS.get(colour_bits, '')}".strip())
        styles: list[list[str]] = np.array(names, object)[positions.reshape(bits.shape)].T[::-1].tolist()
        return styles
