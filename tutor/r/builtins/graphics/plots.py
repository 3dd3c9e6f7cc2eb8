"""These functions begin a plot."""

import math
from itertools import islice

import numpy as np

from tutor.figures.figure import Pen
from tutor.r.builtins.base.groups import formula_columns
from tutor.r.builtins.base.kinds import as_factor_
from tutor.r.builtins.base.matrices import as_matrix
from tutor.r.builtins.graphics.bins import bar_counts, bar_edges
from tutor.r.builtins.graphics.boxes import MOST_BOXES, check_boxes, draw_boxes, samples_by_group
from tutor.r.builtins.graphics.coordinates import code_label, coordinates, evaluated_options
from tutor.r.builtins.graphics.drawing import add_layer, add_series, new_panel
from tutor.r.builtins.graphics.limits import MOST_BARS, check_points, short_labels
from tutor.r.builtins.graphics.options import Options
from tutor.r.builtins.models.glm import EXAMPLE
from tutor.r.builtins.refusals import not_both, nothing_to_plot, shapes_do_not_fit
from tutor.r.errors import RError, unsupported
from tutor.r.models.glm import Model
from tutor.r.runtime.evaluator import apply, evaluate
from tutor.r.runtime.registry import NO_CODE, NO_DOTS, CodeDots, Dots, Site, builtin
from tutor.r.runtime.scope import Formula, Scope
from tutor.r.syntax.tree import Name, Node
from tutor.r.values.coercion import as_factor, as_floats, as_vector, elements, refuse_stray_cells
from tutor.r.values.objects import (
    DataFrame,
    RList,
    Value,
    Vector,
    integers,
    numbers,
    record,
    strings,
)
from tutor.stats.arrays import Array
from tutor.text.language import _


@builtin(
    "plot",
    'A scatter plot; with type = "l", a line. Of a model, its residuals.',
    EXAMPLE + "plot(d$x, d$y)",
    invisible=True,
)
def plot(
    site: Site, x: Value, y: Value = None, code: CodeDots = NO_CODE, type_: str = "p", data: Value = None
) -> Value:
    dots = evaluated_options(site, code, x, data or y)
    options = Options(dots)
    context = site.context
    if isinstance(x, Model):
        if y is not None:  # R takes it for the choice among its diagnostic plots.
            raise unsupported("plot(<glm>, which)")
        across = Vector(x.fit.mu)
        up = x.fit.residuals("deviance")
        x_label = _("Fitted mean")
        y_label = _("Deviance residual")
    elif isinstance(x, Vector) and x.role == "table" and y is None:
        return barplot(site, x, dots)
    elif isinstance(x, Vector) and x.levels and y is None:
        counts = np.bincount(x.data[~x.missing].astype(int) - 1, minlength=len(x.levels))
        return barplot(site, integers(counts, x.levels), dots)
    else:
        across, up, x_label, y_label = coordinates(site, x, y, data)
    if not across.is_numeric:
        refuse_stray_cells(across)
        draw_boxes(site, options, samples_by_group(up, [as_factor_(across)]), x_label, y_label)
        return None
    check_points(len(up))
    new_panel(context, options, across.data, up, x_label, y_label)
    add_series(context, across.data, up, type_, options)
    if isinstance(x, Model):
        add_layer(context, "horizontal", np.zeros(0), np.zeros(1), Pen(dash=3))
    return None


@builtin(
    "matplot", "Plots each column of a matrix.", "matplot(cbind(1:3, c(2, 2, 5)), pch = 1)", invisible=True
)
def matplot(
    site: Site,
    x: Vector | DataFrame,
    y: Vector | DataFrame | None = None,
    dots: Dots = NO_DOTS,
    type_: str = "p",
) -> Value:
    options = Options(dots)
    if y is None:
        columns = as_matrix(x)
        across = np.arange(len(columns.grid)) + 1.0
        x_label = ""
        y_label = code_label(site, "x")
    else:
        columns = as_matrix(y)
        across = as_floats(x)
        x_label = code_label(site, "x")
        y_label = code_label(site, "y")
    if len(across) != len(columns.grid):
        raise shapes_do_not_fit()
    check_points(len(columns))
    new_panel(site.context, options, across, as_floats(columns), x_label, y_label)
    for index, column in enumerate(columns.grid.T):
        site.context.tick()
        add_series(site.context, across, column, type_, options.for_series(index))
    return None


@builtin(
    "curve",
    "Draws an expression in x; with add = TRUE, over the last plot.",
    "curve(dchisq(x, 1), 0.1, 8)",
    invisible=True,
)
def curve(
    site: Site,
    expr: Node,
    from_: float | None = None,
    to: float | None = None,
    dots: Dots = NO_DOTS,
    n: int = 101,
    add: bool = False,
    type_: str = "l",
) -> Value:
    options = Options(dots)
    context = site.context
    panels = context.device.figure.panels
    if add and panels and "xlim" not in options.values:
        low, high = panels[-1].x_range
    else:
        low, high = options.limits("xlim", np.array([0.0, 1.0]))
    start = low if from_ is None else from_
    end = high if to is None else to
    x = _evenly_spaced(start, end, n)
    if isinstance(expr, Name) and expr.name != "x":
        function = evaluate(context, expr, site.scope)
        y = as_floats(apply(site, function, [(None, Vector(x))]))
    else:
        y = as_floats(evaluate(context, expr, Scope({"x": Vector(x)}, site.scope)))
    if len(y) != len(x):
        raise RError(_("The expression must give one value for each x."))
    if not add:
        new_panel(context, options, x, y, "x", code_label(site, "expr"))
    add_series(context, x, y, type_, options)
    return None


def _evenly_spaced(start: float, end: float, count: int) -> Array:
    if not math.isfinite(start) or not math.isfinite(end) or count < 1:
        raise RError(_("curve() needs ordinary numbers for from and to, and an n of 1 or more."))
    check_points(count)
    return np.linspace(start / 2, end / 2, count) * 2  # Halved, so that the distance cannot overflow.


@builtin(
    "hist",
    "A histogram; with freq = FALSE, on the scale of a density.",
    "hist(rchisq(1000, 1), 30)",
    invisible=True,
)
def hist(
    site: Site,
    x: Array,
    breaks: Array | None = None,
    dots: Dots = NO_DOTS,
    freq: bool | None = None,
    probability: bool | None = None,
    right: bool = True,
    plot: bool = True,
) -> Value:
    options = Options(dots)
    if freq is not None and freq == probability:
        raise not_both("freq", "probability")
    data = x[np.isfinite(x)]
    if not len(data):
        raise nothing_to_plot()
    edges = bar_edges(data, breaks)
    widths = np.diff(edges)
    counts = bar_counts(data, edges, right)
    density = counts / widths / len(data)
    if freq is not None:
        as_counts = freq
    elif probability is not None:
        as_counts = not probability
    else:
        as_counts = np.allclose(widths, widths[0], rtol=1e-5, atol=0)
    if plot:
        heights = counts if as_counts else density
        name = code_label(site, "x")
        y_label = "Frequency" if as_counts else "Density"
        new_panel(site.context, options, edges, np.r_[0, heights], name, y_label, f"Histogram of {name}")
        sides = np.c_[edges[:-1], edges[1:]]
        add_layer(site.context, "bars", sides.ravel(), heights, options.pens(1)[0])
        site.context.device.histogram = data
    site.keep_visibility = True
    site.context.visible = not plot
    return record(
        {
            "breaks": Vector(edges.astype(float)),
            "counts": integers(counts),
            "density": Vector(density),
            "mids": Vector(edges[:-1] + widths / 2),
        }
    )


@builtin(
    "barplot",
    "A bar for each value. It gives the bars' centres.",
    "barplot(c(C = 7.8, T = 7.9))",
    invisible=True,
)
def barplot(site: Site, height: Vector, dots: Dots, names_arg: Vector | None = None) -> Value:
    options = Options(dots)
    heights = as_floats(height)
    if options.flag("horiz", False):
        raise unsupported("barplot(horiz = TRUE)")
    if names_arg is not None and len(names_arg) != len(heights):
        raise RError(_("names.arg needs one name for each bar."))
    if height.grid.shape[1] > 1 or not 0 < len(heights) <= MOST_BARS:
        raise unsupported(_("A bar plot of a matrix, or of over {limit} bars,", limit=MOST_BARS))
    centres = 0.7 + 1.2 * np.arange(len(heights))  # As in R, a bar is 1 wide and follows a gap of 0.2.
    panel = new_panel(site.context, options, np.array([0.1, centres[-1] + 0.6]), np.r_[0, heights])
    names = names_arg
    if names is None:
        names = strings(height.names or [""] * len(heights))
    panel.x_names = list(zip(centres.tolist(), short_labels(names, MOST_BARS), strict=True))
    sides = np.c_[centres - 0.5, centres + 0.5]
    for pen, chosen in options.by_pen("bars", len(heights)):
        add_layer(site.context, "bars", sides[chosen].ravel(), heights[chosen], pen)
    return numbers(centres)


def _columns_to_box(x: Vector | DataFrame | RList) -> list[Vector]:
    if isinstance(x, Vector):
        check_boxes(x.grid.shape[1])
        return [Vector(column, x.kind) for column in x.grid.T]
    columns = [as_vector(item) for item in islice(elements(x), MOST_BOXES + 1)]
    check_boxes(len(columns))
    return columns


@builtin(
    "boxplot",
    "A box for each group: the median, the quartiles and the whiskers.",
    EXAMPLE + "boxplot(y ~ f, data = d)",
    invisible=True,
)
def boxplot(
    site: Site, x: Formula | Vector | DataFrame | RList, data: DataFrame | None = None, dots: Dots = NO_DOTS
) -> Value:
    if isinstance(x, Formula):
        (y_label, response), *keys = formula_columns(site, x, data)
        for _name, key in keys:
            refuse_stray_cells(key)
        samples = samples_by_group(as_floats(response), [as_factor(key) for _name, key in keys])
        x_label = " : ".join(name for name, _key in keys)
        draw_boxes(site, Options(dots), samples, x_label, y_label)
        return None
    if data is not None:
        raise RError(_("data = goes with a formula, as in boxplot(y ~ f, data = d)."))
    columns = _columns_to_box(x)
    names = x.dimnames[1] if isinstance(x, Vector) else x.part_names()
    if not names:
        names = [""] * len(columns)
    options = Options(dots)
    samples = [(name, as_floats(column)) for name, column in zip(names, columns, strict=True)]
    draw_boxes(site, options, samples)
    return None
