"""This module turns groups of values into the boxes of a box plot."""

import math

import numpy as np

from tutor.figures.figure import Pen
from tutor.r.builtins.base.groups import rows_by_cell
from tutor.r.builtins.graphics.drawing import add_layer, new_panel
from tutor.r.builtins.graphics.limits import LONGEST_LABEL, check_points
from tutor.r.builtins.graphics.options import Options
from tutor.r.builtins.refusals import nothing_to_plot
from tutor.r.errors import RError
from tutor.r.runtime.registry import Site
from tutor.r.values.objects import (
    Vector,
    check_length,
)
from tutor.stats.arrays import Array
from tutor.text.language import _

MOST_BOXES = 60
Sample = tuple[str, Array]
"""A sample is the name and the values of one box."""


def check_boxes(count: int) -> None:
    if count > MOST_BOXES:
        raise RError(_("A box plot may have 60 groups at most."))


def samples_by_group(values: Array, factors: list[Vector]) -> list[Sample]:
    """Give a sample for each combination of levels that occurs."""
    rows_of_groups = rows_by_cell(factors, len(values))
    check_boxes(len(rows_of_groups))
    samples = []
    for rows in rows_of_groups.values():
        levels = [factor.levels[int(factor.data[rows[0]]) - 1] for factor in factors]
        samples.append((".".join(level[:LONGEST_LABEL] for level in levels), values[rows]))
    return samples


def _box(sample: Array) -> tuple[list[float], Array]:
    """Give the ends of the whiskers, the hinges and the median from the lowest up, and then the outliers."""
    ordered = np.sort(sample[~np.isnan(sample)])
    if not len(ordered):
        return [math.nan] * 5, ordered
    hinge = ((len(ordered) + 3) // 2) / 2  # This is the depth of Tukey's hinges, counted from 1.
    depths = np.array([hinge, (len(ordered) + 1) / 2, len(ordered) + 1 - hinge]) - 1
    below = ordered[np.floor(depths).astype(int)]
    above = ordered[np.ceil(depths).astype(int)]
    low, middle, high = below / 2 + above / 2
    reach = 1.5 * (high - low)
    beyond = (ordered < min(low - reach, ordered[-1])) | (ordered > max(high + reach, ordered[0]))
    within = ordered[~beyond]
    return [within[0], low, middle, high, within[-1]], ordered[beyond]


def draw_boxes(
    site: Site, options: Options, samples: list[Sample], x_label: str = "", y_label: str = ""
) -> None:
    """Begin a panel with a box for each sample, at 1, 2 and so on."""
    if not samples:
        raise nothing_to_plot()
    check_length(sum(len(values) for _name, values in samples))
    box_heights: list[float] = []
    outliers: list[tuple[int, float]] = []
    named_ticks = []
    for position, (name, values) in enumerate(samples, 1):
        five_numbers, beyond = _box(values)
        box_heights += five_numbers
        check_points(len(outliers) + len(beyond))
        outliers += [(position, value) for value in beyond]
        named_ticks.append((float(position), name[:LONGEST_LABEL]))
    sides = np.array([0.5, len(samples) + 0.5])
    all_values = np.concatenate([values for _name, values in samples])
    panel = new_panel(site.context, options, sides, all_values, x_label, y_label)
    panel.x_names = named_ticks
    add_layer(site.context, "boxes", np.arange(len(samples)) + 1, np.array(box_heights), options.pens(1)[0])
    if outliers:
        x, y = np.array(outliers).T
        add_layer(site.context, "points", x, y, Pen())
