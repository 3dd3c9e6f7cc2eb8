"""This module fits an axis to cells, so that ticks are evenly spaced and equal bins are equally wide."""

import math
from typing import NamedTuple

import numpy as np
from rich.cells import cell_len

from tutor.figures.figure import Axis, Panel, Tick
from tutor.figures.labels import plain
from tutor.figures.layers import Bars
from tutor.figures.scales import Scale, Span, span_of

DOTS_ACROSS = 2
DOTS_UP = 4
_OCTAVE = math.log10(2)


class _Direction(NamedTuple):
    dots_per_cell: int
    overhang: float
    """A limit may lie this share of a cell beyond the middle of the outermost cell."""
    usual_gap: int
    """Ticks look best about this many cells apart."""


_ACROSS = _Direction(DOTS_ACROSS, 0.0, 10)
_UP = _Direction(DOTS_UP, 0.25, 3)


class _Choice(NamedTuple):
    cost: float
    scale: Scale


def _round_steps(width: float, digits: tuple[float, ...] = (1, 2, 5)) -> list[float]:
    exponent = math.floor(math.log10(width))
    steps: list[float] = []
    for power in range(exponent - 1, exponent + 1):
        steps += [digit * 10.0**power for digit in digits]
    return steps


def _steps_to_try(span: Span, is_whole: bool, direction: _Direction) -> dict[float, float]:
    """Give each step with its penalty. Rows are few, so a less round step may be worth the rows it saves."""
    steps = dict.fromkeys(_round_steps(span.width), 1.0)
    if span.is_log and 2 * _OCTAVE <= span.width < 2:
        return dict.fromkeys([_OCTAVE, 2 * _OCTAVE, 1], 1.0)
    if direction is _UP:
        steps |= dict.fromkeys(_round_steps(span.width, (2.5, 3, 4)), 1.12)
        steps.pop(2.5, None)  # Counts would get ticks between whole numbers.
    if span.width >= 1 and (is_whole or span.is_log):
        return {step: penalty for step, penalty in steps.items() if float(step).is_integer()}
    return steps


def _cost(scale: Scale, gap: float, direction: _Direction) -> float:
    """Score a scale. The best wastes few cells, and has three or more ticks with room for their labels."""
    cost = abs(scale.per_dot)
    if len(scale.ticks) < 2:
        cost *= 3
    elif len(scale.ticks) < 3:
        cost *= 1.3
    if direction is _UP and gap < 2:
        cost *= 1.35
    if direction is _ACROSS and any(cell_len(plain(tick.label)) + 2 > gap for tick in scale.ticks):
        cost *= 4
    return cost * (1 + 0.08 * abs(math.log(gap / direction.usual_gap)))


def _aligned(
    span: Span, cells: int, direction: _Direction, step: float, anchor: float
) -> tuple[Scale, int] | None:
    """Make the finest scale on which each step from the anchor lies in the middle of a cell.

    Give it with the cells to a step, or give None if the steps are too many.
    """
    widest_gap = int(step * (cells - 1 + 2 * direction.overhang) / span.width + 1e-9)
    for gap in range(min(widest_gap, 4 * cells), 0, -1):
        per_cell = step / gap
        first = math.floor((span.low - anchor) / per_cell + direction.overhang + 1e-9)
        last = math.ceil((span.high - anchor) / per_cell - direction.overhang - 1e-9)
        spare = cells - 1 - (last - first)
        if spare >= 0:
            if span.low != 0 or span.is_log:  # Spare cells are shared out, unless the axis starts at zero.
                first -= spare // 2
            origin = anchor + (first - 0.5) * per_cell
            dots = direction.dots_per_cell
            return span.scale(origin, per_cell / dots, cells * dots, []), gap
    return None


def _with_ticks(scale: Scale, ticks: list[Tick]) -> Scale:
    return Scale(scale.origin, scale.per_dot, scale.length, ticks, scale.unit, scale.is_log)


def _with_steps(scale: Scale, span: Span, step: float, anchor: float = 0) -> Scale:
    low, high = sorted([scale.origin, scale.origin + scale.per_dot * scale.length])
    return _with_ticks(scale, span.ticks(low, high, step, anchor))


def _round_scale(span: Span, cells: int, direction: _Direction, is_whole: bool = False) -> Scale:
    choices = []
    for step, penalty in _steps_to_try(span, is_whole, direction).items():
        if aligned := _aligned(span, cells, direction, step, 0):
            scale = _with_steps(aligned[0], span, step)
            choices.append(_Choice(penalty * _cost(scale, aligned[1], direction), scale))
    if choices:
        return min(choices, key=lambda choice: choice.cost).scale
    dots = cells * direction.dots_per_cell
    low, high = span.padded()
    return span.scale(low, (high - low) / dots, dots, [])


def _common_gap(readings: list[float], span: Span) -> float | None:
    """Give the distance between neighbours, if it is always the same and is of a size to be seen."""
    gaps = np.abs(np.diff(readings))
    if len(gaps) and np.allclose(gaps, gaps[0], rtol=1e-6, atol=0) and 1e-4 < gaps[0] / span.width <= 1:
        return float(gaps[0])
    return None


def _named_scale(span: Span, cells: int, direction: _Direction, ticks: list[Tick]) -> Scale:
    readings = sorted(span.reading(tick.at) for tick in ticks)
    step = _common_gap(readings, span)
    aligned = None
    if step and abs(readings[0] - span.low) < 100 * span.width:
        aligned = _aligned(span, cells, direction, step, readings[0])
    return _with_ticks(aligned[0] if aligned else _round_scale(span, cells, direction), ticks)


def _bin_scale(span: Span, cells: int, edge: float, bin_width: float) -> Scale | None:
    """Make a scale on which every edge of a bin lies between two dots. It may need fewer than `cells`."""
    first_bin = math.floor((span.low - edge) / bin_width + 1e-6)
    bins = math.ceil((span.high - edge) / bin_width - 1e-6) - first_bin
    most_dots = (cells * DOTS_ACROSS - 1) // max(bins, 1)  # A tick at the right end needs one dot more.
    steps = [(step, 0.0, 1.0) for step in _round_steps(span.width)]
    # Bins of an odd width may share no round step, and then the ticks stand on their edges.
    steps += [(count * bin_width, edge, 2.5) for count in (1, 2, 4, 10, 20, 40)]
    choices = []
    for dots_per_bin in range(most_dots, max(most_dots - 4, 0), -1):
        per_dot = bin_width / dots_per_bin
        length = DOTS_ACROSS * math.ceil((bins * dots_per_bin + 1) / DOTS_ACROSS)
        bare = span.scale(edge + first_bin * bin_width, per_dot, length, [])
        for step, anchor, penalty in steps:
            gap = step / per_dot / DOTS_ACROSS
            if gap >= 2 and abs(gap - round(gap)) < 1e-6:
                scale = _with_steps(bare, span, step, anchor)
                choices.append(_Choice(penalty * _cost(scale, gap, _ACROSS), scale))
    return min(choices, key=lambda choice: choice.cost).scale if choices else None


def _histogram_scale(panel: Panel, span: Span, cells: int) -> Scale | None:
    for layer in panel.layers:
        if isinstance(layer, Bars) and layer.counts and not span.is_log:
            edges = [span.reading(edge) for edge in [*layer.starts, layer.ends[-1]]]
            bin_width = _common_gap(edges, span)
            if bin_width and abs(edges[0] - span.low) < 1e6 * span.width:
                return _bin_scale(span, cells, edges[0], bin_width)
    return None


def horizontal_scale(panel: Panel, cells: int) -> Scale:
    span = span_of(panel.x)
    if scale := _histogram_scale(panel, span, cells):
        return scale if panel.x.ticks is None else _with_ticks(scale, panel.x.ticks)
    if panel.x.ticks is not None:
        return _named_scale(span, cells, _ACROSS, panel.x.ticks)
    return _fitted_or_round(panel.x, span, cells, _ACROSS)


def _fitted_or_round(
    axis: Axis, span: Span, cells: int, direction: _Direction, is_whole: bool = False
) -> Scale:
    """An axis that is not shown has no ticks to align, so its limits lie in the outermost cells."""
    if axis.is_shown:
        return _round_scale(span, cells, direction, is_whole)
    per_cell = span.width / max(cells - 1, 1)
    dots = direction.dots_per_cell
    return span.scale(span.low - per_cell / 2, per_cell / dots, cells * dots, [])


def _counts_things(panel: Panel) -> bool:
    bars = [layer for layer in panel.layers if isinstance(layer, Bars) and not layer.is_horizontal]
    return bool(bars) and all(float(top).is_integer() for top in bars[0].tops)


def vertical_scale(panel: Panel, cells: int) -> Scale:
    span = span_of(panel.y)
    if panel.y.ticks is not None:
        return _named_scale(span, cells, _UP, panel.y.ticks)
    return _fitted_or_round(panel.y, span, cells, _UP, _counts_things(panel))
