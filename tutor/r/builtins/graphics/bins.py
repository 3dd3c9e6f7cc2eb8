"""This module chooses the edges of a histogram's bars, and counts the values in each."""

import math

import numpy as np

from tutor.figures.text.scales import round_step, unit_power
from tutor.r.builtins.graphics.limits import MOST_BARS
from tutor.r.errors import RError
from tutor.stats.arrays import Array
from tutor.text.language import _


def _round_breaks(low: float, high: float, bars: float) -> Array:
    """Give round edges that span the values in about this many bars, as R chooses them."""
    unit = 10.0 ** unit_power(low, high)
    low /= unit
    high /= unit
    if high - low > 1e-14 * abs(low):
        step = round_step(high - low, bars)
    else:  # A single value gets one bar, whose width follows the size of the value.
        size = abs(low) if low != 0 else 1
        step = round_step(0.75 * min(size, 9 + size / 10), 1)
    first = math.floor(low / step + 1e-7)
    last = math.ceil(high / step - 1e-7)
    if first == last and first >= 0:
        first -= 1
    elif first == last:
        last += 1
    return np.unique(np.nan_to_num(np.arange(first, last + 1) * step * unit))


def bar_edges(x: Array, breaks: Array | None) -> Array:
    """Give the edges that `breaks` asks for. It is the edges themselves, a number of bars, or None."""
    if breaks is None:
        bars = math.ceil(math.log2(len(x)) + 1)  # This is Sturges' rule.
        return _round_breaks(x.min(), x.max(), bars)
    if len(breaks) == 1 and 1 <= breaks[0] <= MOST_BARS:
        return _round_breaks(x.min(), x.max(), int(breaks[0]))
    edges = np.sort(breaks)
    if 1 < len(edges) <= MOST_BARS + 1 and np.isfinite(edges).all():
        slack = _edge_tolerance(edges)
        if edges[0] - slack <= x.min() and x.max() <= edges[-1] + slack:
            return edges
    raise RError(_("The breaks must span all the values, in at most {limit} bars.", limit=MOST_BARS))


def _edge_tolerance(edges: Array) -> float:
    """Give how near to an edge a value must be to count as lying on it."""
    return float(np.median(np.diff(edges * 1e-7)))


def bar_counts(data: Array, edges: Array, right: bool) -> Array:
    """Count the values in each bar. With `right`, a value on an edge belongs to the bar that ends there."""
    if right:
        bars = np.searchsorted(edges + _edge_tolerance(edges), data, "left")
    else:
        bars = np.searchsorted(edges - _edge_tolerance(edges), data, "right")
    return np.bincount(np.clip(bars - 1, 0, len(edges) - 2), minlength=len(edges) - 1)
