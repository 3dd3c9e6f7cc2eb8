"""This module chooses round ticks, and says where values fall among character cells."""

import math
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from tutor.stats.arrays import Array

FAR = 1e12
"""Positions are kept within this many cells of the canvas, so that arithmetic on them cannot overflow."""
_EXTREME_POWER = 200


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


def _divisible_range(low: float, high: float) -> tuple[float, float, int]:
    """Give ends that are finite and apart, and the power of ten in which they are counted."""
    ends = [float(end) for end in (low, high) if math.isfinite(end)]
    if not ends:
        ends = [0.0]
    power = unit_power(min(ends), max(ends))
    low = min(ends) / 10.0**power
    high = max(ends) / 10.0**power
    if high - low > 1e-10 * abs(low):
        return low, high, power
    margin = abs(low) * 0.4 if low != 0 else 1
    return low - margin, high + margin, power


@dataclass(frozen=True)
class Scale:
    """A scale maps the values along one axis to positions among its cells."""

    origin: float
    """This is the value at the outer edge of the first cell. It and `per_cell` are counted in `unit`."""
    per_cell: float
    cells: int
    ticks: list[tuple[float, str]]
    unit: float

    def place(self, values: Array | list[float]) -> Array:
        """Give the positions in cells. A value that is missing or infinite has none, and gets NaN."""
        values = np.asarray(values, float)
        with np.errstate(all="ignore"):
            positions = np.clip((values / self.unit - self.origin) / self.per_cell, -FAR, FAR)
        return np.where(np.isfinite(values), positions, np.nan)

    def place_exactly(self, values: Array) -> Array:
        """Give the positions of finite values as fractions, which are slow but have no bounds."""
        origin = Fraction(self.origin)
        unit = Fraction(self.unit)
        per_cell = Fraction(self.per_cell)
        return np.array([(Fraction(value) / unit - origin) / per_cell for value in values.tolist()], object)

    @property
    def ends(self) -> Array:
        """Give the values at the two edges, or the nearest that a float can hold."""
        last = self.origin + self.per_cell * self.cells
        return np.nan_to_num([self.origin * self.unit, last * self.unit])


def _label(value: float, power: int) -> str:
    """Write value × 10^power, without computing a product that could overflow."""
    if not power or not value:
        return f"{value:.12g}"
    mantissa, exponent = f"{value:.11e}".split("e")
    return f"{float(mantissa):.12g}e{int(exponent) + power:+d}"


def _ticks(low: float, high: float, step: float, power: int) -> list[tuple[float, str]]:
    """Give the value and the label of each multiple of the step between the two ends."""
    decimals = max(0, -math.floor(math.log10(step) + 1e-9))
    fixed = not power and decimals <= 6 and max(abs(low), abs(high)) < 1e8
    ticks = []
    for count in range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1):
        multiple = step * count
        value = multiple * 10.0**power
        underflowed = count != 0 and value == 0
        if math.isfinite(value) and not underflowed:
            ticks.append((value, f"{multiple:.{decimals}f}" if fixed else _label(multiple, power)))
    return ticks


def horizontal_scale(low: float, high: float, cells: int, flush: bool) -> Scale:
    """Make the scale along the bottom. With `flush`, the ends are at the edges and not just inside."""
    low, high, power = _divisible_range(low, high)
    margin = 0.0
    if not flush:
        margin = 1.5 if cells > 30 else 0.5
    per_cell = (high - low) / (cells - 2 * margin)
    origin = low - margin * per_cell
    for intervals in (cells / 8, cells / 11, cells / 15, 1):
        step = round_step(high - low, max(intervals, 2))
        ticks = _ticks(origin, origin + per_cell * cells, step, power)
        if sum(len(label) + 2 for _value, label in ticks) <= cells:
            break
    return Scale(origin, per_cell, cells, ticks, 10.0**power)


def _awkwardness(scale: Scale, gap: int) -> float:
    """Score a scale. The best wastes few rows, and has three or more ticks about three rows apart."""
    cost = scale.per_cell
    if len(scale.ticks) < 2:
        cost *= 3
    elif len(scale.ticks) < 3:
        cost *= 1.25
    if gap == 1:
        cost *= 1.4
    return cost * (1 + 0.01 * abs(gap - 3) + 0.03 * max(gap - 5, 0))


def _steps_to_try(span: float, whole: bool) -> list[float]:
    exponent = math.floor(math.log10(span))
    steps: list[float] = []
    for power in range(exponent - 1, exponent + 2):
        steps += [digit * 10.0**power for digit in (1, 2, 5)]
    if whole and span >= 1:
        return [step for step in steps if step >= 1]
    return steps


def vertical_scale(low: float, high: float, cells: int, from_zero: bool, whole: bool = False) -> Scale:
    """Make the scale up the side, with the ticks a whole number of rows apart.

    With so few rows, any other spacing looks uneven. `from_zero` puts zero on the bottom edge, for bars to
    stand on; otherwise each tick is in the middle of a row. `whole` keeps the ticks to whole numbers.
    """
    low, high, power = _divisible_range(low, high)
    rows = cells if from_zero else cells - 1
    overhang = 1e-9 if from_zero else 0.499
    choices = []
    for step in _steps_to_try(high - low, whole):
        for gap in range(1, rows + 1):
            per_cell = step / gap
            first = 0 if from_zero else math.floor(low / per_cell + 0.499)
            if high / per_cell - first > rows + overhang:
                break
            # Spare rows are shared between the top and the bottom, unless the data start at zero.
            if low != 0:
                first -= (rows - math.ceil(high / per_cell - first - 0.499)) // 2
            origin = (first if from_zero else first - 0.5) * per_cell
            ticks = _ticks(origin, origin + per_cell * cells, step, power)
            scale = Scale(origin, per_cell, cells, ticks, 10.0**power)
            choices.append((_awkwardness(scale, gap), scale))
    _cost, best = min(choices, key=lambda choice: choice[0])
    return best
