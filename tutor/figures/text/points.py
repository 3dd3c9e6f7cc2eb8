"""This module stamps a panel's points on its canvas, and finds where they coincide."""

from typing import NamedTuple

import numpy as np

from tutor.figures.figure import Panel
from tutor.figures.geometry import Plane
from tutor.figures.layers import Points
from tutor.figures.series import Series, point_series
from tutor.figures.text import dots
from tutor.figures.text.canvas import Canvas
from tutor.figures.text.looks import STAMPS, is_letter, terminal_colour
from tutor.figures.text.scales import DOTS_ACROSS, DOTS_UP
from tutor.stats.arrays import Array

_RAISED_DIGITS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_MOST_COUNTED_PILES = 40
_MOST_LETTERS = 200
_BORDER = 2
"""A stamp can begin this many dots outside the canvas."""


class Tag(NamedTuple):
    """A tag is written beside the point in this cell: how many coincide there, or the point's own letter."""

    column: int
    row: int
    text: str
    style: str
    points: int


class Piles(NamedTuple):
    tags: list[Tag]
    largest: int
    are_too_many: bool
    """Piles that are too many to tag are shown by the weight of their cells."""


def _layers_by_series(panel: Panel) -> dict[Series, list[Points]]:
    """Points that are drawn again, to bring them to the front, do not coincide with themselves."""
    grouped: dict[Series, list[Points]] = {}
    for layer in panel.layers:
        if isinstance(layer, Points):
            layers = grouped.setdefault(point_series(layer.pen), [])
            if len(layer.x) == 1 or layer not in layers:
                layers.append(layer)
    return grouped


def _distinct(corners: dots.Dots, size: tuple[int, int]) -> tuple[dots.Dots, Array]:
    """Give each dot once, and how often it came."""
    height = size[1] + _BORDER
    counts = np.bincount((corners.columns + _BORDER) * height + corners.rows + _BORDER)
    places = np.flatnonzero(counts)
    return dots.Dots(places // height - _BORDER, places % height - _BORDER), counts[places]


def _weigh_by_density(canvas: Canvas, cells: dots.Dots, counts: Array) -> None:
    """Make the fuller half of the cells with piles bold, and the cells with none dim."""
    largest = np.zeros(canvas.weights.shape, int)
    np.maximum.at(largest, cells, counts)
    canvas.weights[largest == 1] = -1
    canvas.weights[largest >= np.median(largest[largest > 1])] = 1


def draw_points(panel: Panel, plane: Plane, canvas: Canvas, looks: dict[Series, str]) -> Piles:
    tags = []
    largest = 0
    are_too_many = False
    for series, layers in _layers_by_series(panel).items():
        x = np.concatenate([plane.across.place(layer.x) for layer in layers])
        y = np.concatenate([plane.up.place(layer.y) for layer in layers])
        is_inside = plane.holds(x, y)
        stamp = STAMPS[looks[series]]
        colour = terminal_colour(series.colour)
        corners, counts = _distinct(dots.anchors(x[is_inside], y[is_inside], stamp, canvas.size), canvas.size)
        canvas.mark(dots.stamped(corners, stamp), colour)

        middle = len(stamp) // 2
        columns = np.clip(corners.columns + middle, 0, canvas.size[0] - 1) // DOTS_ACROSS
        rows = np.clip(corners.rows + middle, 0, canvas.size[1] - 1) // DOTS_UP
        largest = max(largest, int(counts.max(initial=0)))
        has_letters = is_letter(series) and len(counts) <= _MOST_LETTERS
        if (counts > 1).sum() > _MOST_COUNTED_PILES:
            _weigh_by_density(canvas, dots.Dots(columns, rows), counts)
            are_too_many = True
            continue
        for index in np.flatnonzero(counts > (0 if has_letters else 1)).tolist():
            count = int(counts[index])
            text = chr(series.form) if has_letters else ""
            if count > 1:
                text += str(count).translate(_RAISED_DIGITS)
            tags.append(Tag(int(columns[index]), int(rows[index]), text, colour, count))
    return Piles(tags, largest, are_too_many)
