"""Both renderers get their lines and outlines from here, as positions on the canvas."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from tutor.figures.layers import Arrows, Bars, Box, Rug, Rules, Slope
from tutor.figures.scales import FAR, Scale
from tutor.stats.arrays import Array

_MOST_EXACT_SEGMENTS = 30
_MANY_SEGMENTS = 4000
_LONGEST_KEPT = 100


class Segments(NamedTuple):
    """Each row of the two arrays has the x and y of one end of a straight piece."""

    start: Array
    end: Array

    def joined(self, other: "Segments") -> "Segments":
        return Segments(np.vstack([self.start, other.start]), np.vstack([self.end, other.end]))

    def path(self) -> Array:
        """Give the corners in order, with a row of NaN wherever a piece does not continue the last."""
        corners = np.stack([np.full_like(self.start, np.nan), self.start, self.end], axis=1)
        continues = np.zeros(len(self.start), bool)
        continues[1:] = (np.abs(self.start[1:] - self.end[:-1]) < 1e-6).all(axis=1)
        is_kept = np.ones(corners.shape[:2], bool)
        is_kept[continues, :2] = False
        return np.asarray(corners[is_kept])


def segments_between(x0: Array | float, y0: Array | float, x1: Array | float, y1: Array | float) -> Segments:
    ends = np.column_stack(np.broadcast_arrays(*np.atleast_1d(x0, y0, x1, y1))).astype(float)
    return Segments(ends[:, :2], ends[:, 2:])


def _cut(start: Array, end: Array, corner: Array, tiny: float | Fraction) -> Segments:
    """Cut off each segment where it leaves the canvas, whose top right is `corner`.

    `tiny` stands in for a change of zero, to divide by.
    """
    change = end - start
    divisor = np.where(change == 0, np.array(tiny), change)
    # A crossing is the share of a segment's length at which it meets one edge of the canvas.
    crossings = np.stack([-start, corner - start]) / divisor
    enter = np.maximum(crossings.min(axis=0).max(axis=1), 0)
    leave = np.minimum(crossings.max(axis=0).min(axis=1), 1)
    seen = enter <= leave
    first = (start + change * enter[:, None])[seen]
    last = (start + change * leave[:, None])[seen]
    return Segments(first.astype(float), last.astype(float))


def _comes_near(segments: Segments, corner: Array) -> Array:
    lowest = np.minimum(*segments)
    highest = np.maximum(*segments)
    return np.asarray(((lowest <= corner) & (highest >= 0)).all(axis=1))


def _envelope(x: Array, y: Array) -> Array:
    """Of a line that never turns back, choose the first, lowest, highest and last corner in each column."""
    columns = np.floor(x)
    firsts = np.flatnonzero(np.r_[True, columns[1:] != columns[:-1]])
    lengths = np.diff(np.r_[firsts, len(x)])
    is_kept = np.zeros(len(x), bool)
    is_kept[firsts] = True
    is_kept[firsts + lengths - 1] = True
    is_new = np.r_[True, y[1:] != y[:-1]]
    for extreme in (np.minimum, np.maximum):
        is_kept |= is_new & (y == np.repeat(extreme.reduceat(y, firsts), lengths))
    return np.flatnonzero(is_kept)


def thinned(segments: Segments, most_dots: int) -> Segments:
    """Keep one of the segments that join the same two dots, and no more than `most_dots` of line.

    A longer line goes over the same dots again and again, so that a share of it looks the same.
    """
    if len(segments.start) <= _MANY_SEGMENTS:
        return segments
    dots = np.hstack(segments).astype(np.int64)
    # The four coordinates are packed into one number, 15 bits each, because numbers sort faster than rows.
    keys = (dots[:, 0] << 45) + (dots[:, 1] << 30) + (dots[:, 2] << 15) + dots[:, 3]
    _keys, first_of_each = np.unique(keys, return_index=True)
    kept = np.sort(first_of_each)
    dots = dots[kept]
    lengths = np.maximum(np.abs(dots[:, 2] - dots[:, 0]), np.abs(dots[:, 3] - dots[:, 1]))
    spikes = kept[np.argsort(lengths)[-_LONGEST_KEPT:]]
    stride = 1 + lengths.sum() // most_dots
    kept = np.union1d(kept[::stride], spikes)
    return Segments(segments.start[kept], segments.end[kept])


class Plane(NamedTuple):
    """A plane is the area inside a panel's axes."""

    across: Scale
    up: Scale

    @property
    def corner(self) -> Array:
        return np.array([self.across.length, self.up.length])

    def holds(self, x: Array, y: Array) -> Array:
        return np.asarray((x >= 0) & (x <= self.across.length) & (y >= 0) & (y <= self.up.length))

    def turned(self, is_horizontal: bool) -> "Plane":
        """Give the plane in which horizontal bars or boxes are upright."""
        return Plane(self.up, self.across) if is_horizontal else self

    def clipped(self, segments: Segments) -> Segments:
        """Give the parts of the segments that lie inside, in order."""
        start, end = segments
        if self.holds(*start.T).all() and self.holds(*end.T).all():
            return segments
        is_near = _comes_near(segments, self.corner)
        return _cut(start[is_near], end[is_near], self.corner, 1e-12)

    def line(
        self, x: Array | Sequence[float], y: Array | Sequence[float], is_exact: bool = False
    ) -> Segments:
        """Give the visible pieces of the line through these values. NaN or an infinity breaks it.

        Unless `is_exact`, corners that would make no difference at this resolution may be left out.
        """
        x = np.asarray(x, float)
        y = np.asarray(y, float)
        across = self.across.place(x)
        up = self.up.place(y)
        if (
            not is_exact
            and len(x) > _MANY_SEGMENTS
            and (np.diff(across) >= 0).all()
            and not np.isnan(up).any()
        ):
            kept = _envelope(across, up)
            x, y, across, up = x[kept], y[kept], across[kept], up[kept]
        corners = np.column_stack([across, up])
        segments = Segments(corners[:-1], corners[1:])
        if not (np.abs(corners) >= FAR).any():
            return self.clipped(segments)
        # An end that was held at the bound would bend its segment, so those are worked out in fractions.
        is_held = (np.abs(np.hstack(segments)) >= FAR).any(axis=1)
        bent = np.flatnonzero(_comes_near(segments, self.corner) & is_held)[:_MOST_EXACT_SEGMENTS]
        usual = self.clipped(Segments(np.delete(segments.start, bent, 0), np.delete(segments.end, bent, 0)))
        if not len(bent):
            return usual
        start = np.c_[self.across.place_exactly(x[bent]), self.up.place_exactly(y[bent])]
        end = np.c_[self.across.place_exactly(x[bent + 1]), self.up.place_exactly(y[bent + 1])]
        corner = np.array([Fraction(length) for length in self.corner.tolist()], object)
        return usual.joined(_cut(start, end, corner, Fraction(1, 10**12)))

    def slope(self, layer: Slope) -> Segments:
        straight = Plane(self.across.straightened(), self.up.straightened())
        x = straight.across.ends
        if layer.slope:  # A steep line may overflow at the sides, so it is cut at the top and the bottom.
            crossings = np.sort(straight.up.ends / layer.slope - layer.intercept / layer.slope)
            overflows = ~np.isfinite(layer.intercept + layer.slope * x)
            x = np.where(overflows, np.clip(crossings, *x), x)
        return straight.line(x, layer.intercept + layer.slope * x)

    def rules(self, layer: Rules) -> Segments:
        if layer.is_horizontal:
            y = self.up.place(layer.at)
            return self.clipped(segments_between(0, y, self.across.length, y))
        x = self.across.place(layer.at)
        return self.clipped(segments_between(x, 0, x, self.up.length))

    def rug(self, layer: Rug, least_reach: float, inset: float = 0) -> Segments:
        """Give the marks of a rug. Along the bottom they begin `inset` above the edge."""
        is_on_x = layer.side in ("bottom", "top")
        along, away = self.turned(not is_on_x)
        at = np.unique(np.round(along.place(layer.at), 1))
        reach = max(abs(layer.share) * away.length, least_reach)
        if layer.side in ("bottom", "left"):
            edge = inset if is_on_x else 0
        else:
            edge = away.length - reach
        if is_on_x:
            return self.clipped(segments_between(at, edge, at, edge + reach))
        return self.clipped(segments_between(edge, at, edge + reach, at))

    def arrows(self, layer: Arrows, head_length: float) -> tuple[Segments, Segments]:
        """Give the shafts, and then the edges of the heads."""
        across, up = self
        shafts = segments_between(
            across.place(layer.x0), up.place(layer.y0), across.place(layer.x1), up.place(layer.y1)
        )
        has_direction = (shafts.start != shafts.end).any(axis=1)
        first = shafts.start[has_direction]
        last = shafts.end[has_direction]
        heads = Segments(np.zeros((0, 2)), np.zeros((0, 2)))
        for has_head, tip, other_end in (
            (layer.has_first_head, first, last),
            (layer.has_last_head, last, first),
        ):
            if has_head:
                backwards = np.arctan2(other_end[:, 1] - tip[:, 1], other_end[:, 0] - tip[:, 0])
                for turn in (np.radians(layer.angle), -np.radians(layer.angle)):
                    edge = head_length * np.c_[np.cos(backwards + turn), np.sin(backwards + turn)]
                    heads = heads.joined(Segments(tip, tip + edge))
        return self.clipped(shafts), self.clipped(heads)

    def bars(self, layer: Bars) -> Array:
        """Give a row for each bar that can be placed: its two sides, its base and its top."""
        along, away = self.turned(layer.is_horizontal)
        sides = np.sort([along.place(layer.starts), along.place(layer.ends)], axis=0)
        bars = np.column_stack([*sides, away.place_base(layer.bases), away.place(layer.tops)])
        return np.asarray(bars[~np.isnan(bars).any(axis=1)])

    def polygons(self, x: list[float], y: list[float]) -> tuple[Array, Array]:
        """Give the corners of all the polygons, and the position among them of each polygon's first."""
        corners = np.column_stack([self.across.place(x), self.up.place(y)])
        is_corner = ~np.isnan(corners).any(axis=1)
        is_first = is_corner & ~np.roll(is_corner, 1)
        is_first[:1] = is_corner[:1]
        return corners[is_corner], np.flatnonzero(is_first[is_corner])


def edges_of(corners: Array, firsts: Array) -> Segments:
    """Give the edges of closed polygons."""
    following = np.arange(len(corners)) + 1
    if len(firsts):
        following[np.r_[firsts[1:], len(corners)] - 1] = firsts
    return Segments(corners, corners[following])


class BoxParts(NamedTuple):
    corners: Array
    median: Segments
    whiskers: Segments
    ends: Segments


def box_parts(box: Box, plane: Plane, is_horizontal: bool) -> BoxParts:
    """Give the corners of a box and its lines, which are not yet clipped."""
    along, away = plane.turned(is_horizontal)
    left, inner_left, middle, inner_right, right = along.place(
        box.at + box.breadth * np.linspace(-0.5, 0.5, 5)
    )
    # An infinite quartile runs off the canvas.
    lowest, lower, median, upper, highest = away.place(np.nan_to_num(box[1:6], nan=np.nan))
    extremes = np.array([lowest, highest])
    corners = np.array([[left, lower], [right, lower], [right, upper], [left, upper]])
    lines = [
        segments_between(left, median, right, median),
        segments_between(middle, np.array([lower, upper]), middle, extremes),
        segments_between(inner_left, extremes, inner_right, extremes),
    ]
    if is_horizontal:
        corners = corners[:, ::-1]
        lines = [Segments(line.start[:, ::-1], line.end[:, ::-1]) for line in lines]
    return BoxParts(corners, *lines)
