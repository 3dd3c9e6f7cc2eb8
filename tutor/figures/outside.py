"""This module finds what falls outside a panel's axes, so that it can be marked and counted."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from tutor.figures.figure import Axis, Panel
from tutor.figures.geometry import Plane
from tutor.figures.layers import SIDES, Area, Arrows, Bars, Boxes, Layer, Line, Points, Rules, Side
from tutor.figures.scales import FAR, Scale, span_of
from tutor.stats.arrays import Array
from tutor.text.language import _

ARROWS: dict[Side, str] = {"bottom": "▼", "left": "◄", "top": "▲", "right": "►"}
_SLACK = 1e-3


@dataclass
class Outside:
    places: dict[Side, set[int]] = field(default_factory=dict)
    """Something leaves the panel at these positions along each side."""
    counts: dict[Side, int] = field(default_factory=dict)
    """This many points, or values of a histogram, lie beyond each side."""

    @property
    def total(self) -> int:
        return sum(self.counts.values())

    def summary(self, is_short: bool = False) -> str:
        """Give the counts in a few characters, or nothing if there are none."""
        counts = " ".join(f"{ARROWS[side]}{self.counts[side]:,}" for side in SIDES if self.counts.get(side))
        return _("outside: {counts}", counts=counts) if counts and not is_short else counts


def _place(scale: Scale, values: Array | Sequence[float]) -> Array:
    """Place values, with the infinite ones and those that have no logarithm beyond the proper end."""
    values = np.asarray(values, float)
    positions = scale.place(values)
    unplaced = np.flatnonzero(np.isnan(positions) & ~np.isnan(values))
    positions[unplaced] = np.where(values[unplaced] > 0, FAR, -FAR) * np.sign(scale.per_dot)
    return positions


def _note(outside: Outside, plane: Plane, x: Array, y: Array, weights: Array | int) -> None:
    """Note those of these positions that are outside. Each counts as its weight, and on one side only."""
    width, height = plane.corner
    is_waiting = ~plane.holds(x, y) & ~np.isnan(x) & ~np.isnan(y)
    if not is_waiting.any():
        return
    beyond: dict[Side, Array] = {
        "left": x < -_SLACK,
        "right": x > width + _SLACK,
        "bottom": y < -_SLACK,
        "top": y > height + _SLACK,
    }
    for side, is_beyond in beyond.items():
        chosen = is_waiting & is_beyond
        is_waiting &= ~is_beyond
        if chosen.any():
            along, length = (y, height) if side in ("left", "right") else (x, width)
            places = np.flatnonzero(np.bincount(np.clip(along[chosen], 0, length - 1).astype(int)))
            outside.places.setdefault(side, set()).update(places.tolist())
            count = int(np.broadcast_to(weights, x.shape)[chosen].sum())
            outside.counts[side] = outside.counts.get(side, 0) + count


def _note_line(outside: Outside, plane: Plane, x: Array, y: Array) -> None:
    """Note where a line leaves the panel. Of one that never enters it, note the middle."""
    is_inside = plane.holds(x, y)
    if is_inside.any():
        is_marked = np.r_[False, is_inside[:-1]] | np.r_[is_inside[1:], False]
        _note(outside, plane, x[is_marked], y[is_marked], 0)
    else:
        placed = np.flatnonzero(~np.isnan(x + y))
        middle = placed[len(placed) // 2 :][:1]
        _note(outside, plane, x[middle], y[middle], 0)


def _note_upright(
    outside: Outside, plane: Plane, at: Array, heights: Array, weights: Array | int, is_horizontal: bool
) -> None:
    if is_horizontal:
        _note(outside, plane, heights, at, weights)
    else:
        _note(outside, plane, at, heights, weights)


def _note_bars(outside: Outside, plane: Plane, layer: Bars) -> None:
    along, away = plane.turned(layer.is_horizontal)
    is_drawn = np.not_equal(layer.tops, layer.bases)
    starts = along.place(layer.starts)[is_drawn]
    ends = along.place(layer.ends)[is_drawn]
    tops = away.place(layer.tops)[is_drawn]
    middles = (starts + ends) / 2
    is_absent = (np.maximum(starts, ends) <= _SLACK) | (np.minimum(starts, ends) >= along.length - _SLACK)
    # A bar that is only cut short counts as one value.
    weights = np.where(is_absent, np.array(layer.counts)[is_drawn] if layer.counts else 1, 1)
    weights[~is_absent & (tops >= -_SLACK) & (tops <= away.length + _SLACK)] = 0
    _note_upright(outside, plane, middles, tops, weights, layer.is_horizontal)


def _note_layer(outside: Outside, plane: Plane, layer: Layer) -> None:
    across, up = plane
    match layer:
        case Points():
            _note(outside, plane, _place(across, layer.x), _place(up, layer.y), 1)
        case Line() | Area():
            _note_line(outside, plane, across.place(layer.x), up.place(layer.y))
        case Arrows():
            _note(outside, plane, across.place(layer.x0 + layer.x1), up.place(layer.y0 + layer.y1), 0)
        case Bars():
            _note_bars(outside, plane, layer)
        case Boxes():
            along, away = plane.turned(layer.is_horizontal)
            at = along.place([box.at for box in layer.boxes] * 2)
            ends = _place(away, [box.lowest for box in layer.boxes] + [box.highest for box in layer.boxes])
            _note_upright(outside, plane, at, ends, 0, layer.is_horizontal)
        case Rules():
            along, away = plane.turned(layer.is_horizontal)
            at = along.place(layer.at)
            _note_upright(outside, plane, at, np.full(len(at), away.length / 2), 0, layer.is_horizontal)


def outside_of(panel: Panel, plane: Plane) -> Outside:
    outside = Outside()
    layers = list(panel.layers)
    if panel.tail:
        layers.append(Rules([panel.tail.at]))
    for layer in layers:
        _note_layer(outside, plane, layer)
    return outside


def padded_scale(axis: Axis, length: float) -> Scale:
    """Make a scale with R's margins and no ticks."""
    span = span_of(axis)
    low, high = span.padded()
    return span.scale(low, (high - low) / length, length, [])


def count_outside(panel: Panel) -> int:
    """Count the points, and the values of histograms, that R would leave out of the panel."""
    with np.errstate(all="ignore"):
        return outside_of(panel, Plane(padded_scale(panel.x, 100), padded_scale(panel.y, 100))).total
