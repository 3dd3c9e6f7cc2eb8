"""This module finds the dots that make up a stamp, a line or a filled shape.

Dot (i, j) covers the positions from i to i + 1 across, and from j to j + 1 up.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tutor.figures.geometry import Segments, thinned
from tutor.figures.text.looks import Picture
from tutor.stats.arrays import Array

_MOST_LINE_DOTS = 60_000
_MOST_CROSSINGS = 2_000_000


class Dots(NamedTuple):
    columns: Array
    rows: Array


@lru_cache(64)
def _grid_of(picture: Picture) -> Array:
    """Give a picture by column, and then by row from the bottom."""
    return np.asarray(np.array([list(row) for row in reversed(picture)]).T == "#")


def anchors(x: Array, y: Array, stamp: Picture, size: tuple[int, int]) -> Dots:
    """Give the dot at the bottom left of each stamp, so that its middle is as near its point as can be."""
    width, height = _grid_of(stamp).shape
    # A point on the far edge belongs to the last dot.
    x = np.minimum(x, size[0] - 1e-6)
    y = np.minimum(y, size[1] - 1e-6)
    # The nudge keeps points that lie on a boundary from falling to either side by rounding.
    columns = np.floor(x - (width - 1) / 2 + 1e-9)
    rows = np.floor(y - (height - 1) / 2 + 1e-9)
    return Dots(columns.astype(int), rows.astype(int))


def stamped(corners: Dots, stamp: Picture) -> Dots:
    right, up = np.nonzero(_grid_of(stamp))
    return Dots((corners.columns[:, None] + right).ravel(), (corners.rows[:, None] + up).ravel())


def _count_off(counts: Array) -> tuple[Array, Array]:
    """For items that have these numbers of parts, give each part's item and its place in that item."""
    items = np.repeat(np.arange(len(counts)), counts)
    return items, np.arange(len(items)) - np.repeat(np.cumsum(counts) - counts, counts)


def _is_loose_end(segments: Segments) -> Array:
    """Say for each segment's start, and for the last one's end, whether the line is broken there."""
    is_broken = (np.abs(segments.start[1:] - segments.end[:-1]) > 1e-6).any(axis=1)
    return np.concatenate([[True], is_broken, [True]])


def _is_sharp_turn(segments: Segments) -> Array:
    """Say for the same corners whether the line turns back there, or at a right angle."""
    change = np.round(segments.end - segments.start, 9)
    turns_back = (change[1:] * change[:-1] < 0).any(axis=1)
    is_square = np.abs((change[1:] * change[:-1]).sum(axis=1)) < 1e-9
    return np.concatenate([[False], turns_back | is_square, [False]])


def along(segments: Segments, dash: str, size: tuple[int, int]) -> Dots:
    """Give one dot for each column or row whose middle a line crosses, less the gaps of its dash."""
    segments = thinned(segments, _MOST_LINE_DOTS)
    if not len(segments.start):
        return Dots(np.zeros(0, int), np.zeros(0, int))
    start, end = segments
    change = end - start
    indices = np.arange(len(start))
    longer_way = (np.abs(change[:, 1]) > np.abs(change[:, 0])).astype(int)
    first = start[indices, longer_way]
    travel = change[indices, longer_way]
    direction = np.where(travel < 0, -1, 1)
    # Mirrored where the line runs backwards, a segment has the middles from its start up to its end.
    first_middle = np.ceil(direction * first - 0.5 - 1e-9)
    counts = np.ceil(direction * (first + travel) - 0.5 - 1e-9) - first_middle
    segment, place = _count_off(np.maximum(counts, 0).astype(int))
    middles = direction[segment] * (first_middle[segment] + place + 0.5)
    shares = (middles - first[segment]) / travel[segment]
    positions = start[segment] + change[segment] * shares[:, None]

    has_own_dot = _is_loose_end(segments)
    if len(dash) == 1:
        has_own_dot |= _is_sharp_turn(segments)
    else:
        piece = np.cumsum(has_own_dot[:-1])[segment]
        _piece, place_in_piece = _count_off(np.bincount(piece))
        is_drawn = np.array(list(dash)) == "#"
        positions = positions[is_drawn[place_in_piece % len(dash)]]
    positions = np.vstack([positions, start[has_own_dot[:-1]], end[has_own_dot[1:]]])
    columns, rows = np.clip(positions + 1e-9, 0, np.array(size) - 1).astype(int).T
    return Dots(columns, rows)


def enclosed(edges: Segments, size: tuple[int, int]) -> Array:
    """Say for each dot whether the edges wind round its middle."""
    width, height = size
    start, end = edges
    first = np.clip(np.ceil(np.minimum(start[:, 0], end[:, 0]) - 0.5), 0, width).astype(int)
    last = np.clip(np.ceil(np.maximum(start[:, 0], end[:, 0]) - 0.5), 0, width).astype(int)
    counts = last - first
    winding = np.zeros((width, height + 1))
    if counts.sum() > _MOST_CROSSINGS:  # Such a tangle has no inside to speak of, and its outline fills it.
        return np.zeros(size, bool)
    edge, place = _count_off(counts)
    columns = first[edge] + place
    change = (end - start)[edge]
    crossings = start[edge, 1] + change[:, 1] * ((columns + 0.5 - start[edge, 0]) / change[:, 0])
    rows = np.clip(np.ceil(crossings - 0.5), 0, height).astype(int)
    np.add.at(winding, (columns, rows), np.sign(change[:, 0]))
    return np.asarray(np.cumsum(winding, axis=1)[:, :height] != 0)


@lru_cache(32)
def tiled(pattern: Picture, size: tuple[int, int]) -> Array:
    tile = _grid_of(pattern)
    columns = np.arange(size[0]) % tile.shape[0]
    rows = np.arange(size[1]) % tile.shape[1]
    return np.asarray(tile[np.ix_(columns, rows)])
