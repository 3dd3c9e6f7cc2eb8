"""This module says where values fall along an axis, and which round values can label it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np

from tutor.figures.figure import Axis, Tick
from tutor.stats.arrays import Array

FAR = 1e12
"""Positions are kept within this many dots of the canvas, so that arithmetic on them cannot overflow."""
_EXTREME_POWER = 200
_LARGEST_POWER = 308


def round_step(span: float, intervals: float) -> float:
    """Give the step of 1, 2 or 5 × 10ⁿ that R's pretty() takes for this many intervals."""
    exact_step = span / max(intervals, 1)
    base = 10.0 ** math.floor(math.log10(exact_step))
    for digit, reach in ((1, 1.4), (2, 2.8), (5, 7)):
        if exact_step <= reach * base:
            return base * digit
    return base * 10


def unit_power(low: float, high: float) -> int:
    """Give the power of ten to count in, so that a range near the limits of a float can still be divided."""
    magnitude = max(abs(low), abs(high))
    if magnitude > 10.0**_EXTREME_POWER:
        return _EXTREME_POWER
    if 0 < magnitude < 10.0**-_EXTREME_POWER:
        return -_EXTREME_POWER
    return 0


@dataclass(frozen=True)
class Scale:
    """A scale maps the values along one axis to positions, counted in dots or pixels from 0 to `length`."""

    origin: float
    """This is the reading at position 0. A reading is a value counted in `unit`, or its logarithm."""
    per_dot: float
    length: float
    ticks: list[Tick]
    unit: float
    is_log: bool

    def _logs_or_values(self, values: Array | Sequence[float]) -> Array:
        values = np.asarray(values, float)
        return np.log10(values) if self.is_log else values

    def place(self, values: Array | Sequence[float]) -> Array:
        """Give the positions. A value that is missing or infinite, or has no logarithm, gets NaN."""
        with np.errstate(all="ignore"):
            return self.place_straight(self._logs_or_values(values))

    def place_straight(self, values: Array) -> Array:
        """Give the positions of values that are already logarithms, if the axis has those."""
        with np.errstate(all="ignore"):
            positions = np.clip((values / self.unit - self.origin) / self.per_dot, -FAR, FAR)
        return np.where(np.isfinite(values), positions, np.nan)

    def place_base(self, values: Array | Sequence[float]) -> Array:
        """Place the bases of bars. On a log axis, a bar that stands on zero comes from beyond the edge."""
        values = np.asarray(values, float)
        if not self.is_log:
            return self.place(values)
        return np.where(values <= 0, math.copysign(FAR, -self.per_dot), self.place(values))

    def place_exactly(self, values: Array) -> Array:
        """Give the positions of finite values as fractions, which are slow but have no bounds."""
        origin = Fraction(self.origin)
        unit = Fraction(self.unit)
        per_dot = Fraction(self.per_dot)
        straight = self._logs_or_values(values).tolist()
        return np.array([(Fraction(value) / unit - origin) / per_dot for value in straight], object)

    def straightened(self) -> "Scale":
        """Give the same scale for values that are already logarithms."""
        return replace(self, is_log=False)

    @property
    def ends(self) -> Array:
        """Give the values or logarithms at the two edges, or the nearest that a float can hold."""
        last = self.origin + self.per_dot * self.length
        return np.sort(np.nan_to_num([self.origin * self.unit, last * self.unit]))


def _label(value: float, power: int) -> str:
    """Write value × 10^power, without computing a product that could overflow."""
    if not power or not value:
        return f"{value:.12g}"
    mantissa, exponent = f"{value:.11e}".split("e")
    return f"{float(mantissa):.12g}e{int(exponent) + power:+d}"


def _log_label(value: float, digits: int) -> str:
    rounded = float(f"{value:.{digits}g}")
    if 1e-4 <= rounded < 1e6:
        return np.format_float_positional(rounded, trim="-")
    return f"{value:.{digits}g}"


@dataclass(frozen=True)
class Span:
    """A span has the readings at an axis's limits, made finite and set apart, the lower first."""

    low: float
    high: float
    power: int
    is_log: bool
    is_reversed: bool

    @property
    def width(self) -> float:
        return self.high - self.low

    def reading(self, value: float) -> float:
        if self.is_log:
            return math.log10(value) if value > 0 else math.nan
        return value / 10.0**self.power

    def scale(self, origin: float, per_dot: float, length: float, ticks: list[Tick]) -> Scale:
        """Make the scale whose lowest reading is `origin`."""
        if self.is_reversed:
            origin += per_dot * length
            per_dot = -per_dot
        return Scale(origin, per_dot, length, ticks, 10.0**self.power, self.is_log)

    def ticks(self, low: float, high: float, step: float, anchor: float = 0) -> list[Tick]:
        """Give a tick at each reading between the two that is a whole number of steps from the anchor."""
        first = math.ceil((low - anchor) / step - 1e-9)
        last = math.floor((high - anchor) / step + 1e-9)
        readings = [anchor + step * count for count in range(first, last + 1)]
        if self.is_log:
            # Powers of two are written in full, and close ticks get the digits that tell them apart.
            digits = 6 if step > 0.3 else max(3, 1 - math.floor(math.log10(step)))
            values = [10.0**reading for reading in readings if abs(reading) <= _LARGEST_POWER]
            return [Tick(value, _log_label(value, digits)) for value in values]
        decimals = max(0, -math.floor(math.log10(step) + 1e-9))
        for _extra in range(3):  # A step such as 2.5, or an anchor, may need more decimals.
            if any(abs(reading - round(reading, decimals)) > 1e-6 * step for reading in readings):
                decimals += 1
        is_fixed = not self.power and decimals <= 6 and max(abs(low), abs(high)) < 1e8
        ticks = []
        for reading in readings:
            value = reading * 10.0**self.power
            has_underflowed = reading != 0 and value == 0
            if math.isfinite(value) and not has_underflowed:
                ticks.append(
                    Tick(value, f"{reading:.{decimals}f}" if is_fixed else _label(reading, self.power))
                )
        return ticks

    def padded(self) -> tuple[float, float]:
        """Give the readings at the edges of a panel that has R's margin of 4% at each end."""
        return self.low - 0.04 * self.width, self.high + 0.04 * self.width

    def round_ticks(self, intervals: float) -> list[Tick]:
        """Give the ticks that R would choose for about this many intervals, inside the padded span."""
        low, high = self.padded()
        if not self.is_log:
            return self.ticks(low, high, round_step(high - low, intervals))
        if self.width > intervals / 2 + 0.5:
            return self.ticks(low, high, math.ceil(self.width / intervals))
        if self.width < 0.8:
            least = 10.0 ** max(low, -_LARGEST_POWER)
            most = 10.0 ** min(high, _LARGEST_POWER)
            linear_ticks = span_of(Axis((least, most))).round_ticks(intervals)
            return [tick for tick in linear_ticks if least <= tick.at <= most]
        ticks = []
        for digit in (1, 2, 5) if self.width <= intervals / 2.4 else (1, 3):
            ticks += self.ticks(low, high, 1, math.log10(digit))
        return sorted(ticks)


def span_of(axis: Axis) -> Span:
    ends = [float(end) for end in axis.limits if math.isfinite(end)]
    if axis.is_log:
        ends = [math.log10(end) for end in ends if end > 0]
    if not ends:
        ends = [0.0]
    power = 0 if axis.is_log else unit_power(min(ends), max(ends))
    low = min(ends) / 10.0**power
    high = max(ends) / 10.0**power
    if axis.is_log and high - low < 1e-9:
        return Span(low - 0.4, high + 0.4, power, is_log=True, is_reversed=False)
    if high - low <= 1e-10 * abs(low):
        margin = abs(low) * 0.4 if low != 0 else 1
        return Span(low - margin, high + margin, power, axis.is_log, is_reversed=False)
    return Span(low, high, power, axis.is_log, is_reversed=ends[0] > ends[-1])
