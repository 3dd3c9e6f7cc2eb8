"""Functions that begin a plot."""

import math
from itertools import islice

import numpy as np

from tutor.figures.figure import Pen
from tutor.figures.text.scales import round_step, unit_power
from tutor.r.builtins.base.groups import formula_columns, groups
from tutor.r.builtins.base.kinds import as_factor_
from tutor.r.builtins.base.matrices import as_matrix
from tutor.r.builtins.graphics.drawing import (
    LONGEST_LABEL,
    Options,
    add_layer,
    add_series,
    check_points,
    new_panel,
    short_labels,
)
from tutor.r.builtins.models.glm import EXAMPLE
from tutor.r.errors import RError, unsupported
from tutor.r.models.glm import Model
from tutor.r.models.terms import expand
from tutor.r.runtime.evaluator import apply, evaluate, inside
from tutor.r.runtime.registry import NO_CODE, NO_DOTS, CodeDots, Dots, Site, builtin
from tutor.r.runtime.scope import Formula, Scope
from tutor.r.syntax.deparse import deparse
from tutor.r.syntax.tree import Name, Node
from tutor.r.values.coercion import as_factor, as_floats, as_vector, elements, refuse_stray_cells
from tutor.r.values.objects import (
    DataFrame,
    RList,
    Value,
    Vector,
    check_length,
    integers,
    numbers,
    record,
    strings,
)
from tutor.stats.links import Array
from tutor.text.language import _

_MOST_BARS = 1000
_MOST_BOXES = 60


def _label(site: Site, name: str) -> str:
    return deparse(site.nodes[name])[:60] if name in site.nodes else ""


def evaluated(site: Site, dots: CodeDots, x: Value, data: Value) -> Dots:
    """With a formula, col = and its kin may name columns of the data."""
    scope = inside(data, site.scope) if isinstance(x, Formula) else site.scope
    return Dots([(tag, evaluate(site.context, node, scope)) for tag, node in dots])


def coordinates(site: Site, x: Value, y: Value, data: Value = None) -> tuple[Vector, Array, str, str]:
    """x, y and their labels, from any of the ways that R takes them."""
    x_label = _label(site, "x")
    y_label = _label(site, "y")
    if isinstance(x, Formula):
        if len(x.node.operands) != 2 or len(expand(x.node).variables) != 1:
            raise unsupported(_("A plot against several variables"))
        # Rows with NA stay, so that colours given by row still line up.
        scope = inside(y if data is None else data, x.scope)
        y_label, x_label = map(deparse, x.node.operands)
        up, across = (as_vector(evaluate(site.context, each, scope)) for each in x.node.operands)
    elif y is not None:
        across = as_vector(x)
        up = as_vector(y)
    elif isinstance(x, DataFrame) and len(x.columns) == 2:
        x_label, y_label = x.columns
        across, up = x.columns.values()
    elif isinstance(x, Vector) and x.grid.shape[1] > 1:
        x_label, y_label = (x.dimnames[1] or [f"{x_label}[,1]", f"{x_label}[,2]"])[:2]
        across, up = (Vector(x.grid[:, column], x.kind) for column in (0, 1))
    else:
        up = as_vector(x)
        across = integers(np.arange(len(up)) + 1)
        y_label = x_label
        x_label = "Index"
    refuse_stray_cells(across)
    if len(across) != len(up):
        raise RError(
            _(
                "{first} has {height} values but {name} has {other}.",
                first=x_label,
                height=len(across),
                name=y_label,
                other=len(up),
            )
        )
    return across, up.data if up.levels else as_floats(up), x_label[:LONGEST_LABEL], y_label[:LONGEST_LABEL]


@builtin(
    "plot",
    'A scatter plot; with type = "l", a line. Of a model, its residuals.',
    EXAMPLE + "plot(d$x, d$y)",
    invisible=True,
)
def plot(
    site: Site, x: Value, y: Value = None, code: CodeDots = NO_CODE, type_: str = "p", data: Value = None
) -> Value:
    dots = evaluated(site, code, x, data or y)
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
        return _boxes(site, options, _grouped(up, [as_factor_(across)]), x_label, y_label)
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
    columns = as_matrix(x if y is None else y)
    across = np.arange(len(columns.grid)) + 1.0 if y is None else as_floats(x)
    if len(across) != len(columns.grid):
        raise RError(_("The shapes of these matrices do not fit together."))
    check_points(len(columns))
    new_panel(
        site.context,
        options,
        across,
        as_floats(columns),
        "" if y is None else _label(site, "x"),
        _label(site, "x" if y is None else "y"),
    )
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
    x = _evenly_spaced(low if from_ is None else from_, high if to is None else to, n)
    if isinstance(expr, Name) and expr.name != "x":
        y = as_floats(apply(site, evaluate(context, expr, site.scope), [(None, Vector(x))]))
    else:
        y = as_floats(evaluate(context, expr, Scope({"x": Vector(x)}, site.scope)))
    if len(y) != len(x):
        raise RError(_("The expression must give one value for each x."))
    if not add:
        new_panel(context, options, x, y, "x", _label(site, "expr"))
    add_series(context, x, y, type_, options)
    return None


def _evenly_spaced(start: float, end: float, count: int) -> Array:
    if not math.isfinite(start) or not math.isfinite(end) or count < 1:
        raise RError(_("curve() needs ordinary numbers for from and to, and an n of 1 or more."))
    check_points(count)
    return np.linspace(start / 2, end / 2, count) * 2  # Halved, so that the distance cannot overflow.


def _round_breaks(low: float, high: float, bars: float) -> Array:
    """Round edges that span the values in about this many bars, as R chooses them."""
    unit = 10.0 ** unit_power(low, high)
    low /= unit
    high /= unit
    if high - low > 1e-14 * abs(low):
        step = round_step(high - low, bars)
    else:  # A single value gets one bar, whose width follows the size of the value.
        size = abs(low) or 1
        step = round_step(0.75 * min(size, 9 + size / 10), 1)
    first = math.floor(low / step + 1e-7)
    last = math.ceil(high / step - 1e-7)
    if first == last and first >= 0:
        first -= 1
    elif first == last:
        last += 1
    return np.unique(np.nan_to_num(np.arange(first, last + 1) * step * unit))


def _break_points(x: Array, breaks: Array | None) -> Array:
    if breaks is None:
        return _round_breaks(x.min(), x.max(), math.ceil(math.log2(len(x)) + 1))
    if len(breaks) == 1 and 1 <= breaks[0] <= _MOST_BARS:
        return _round_breaks(x.min(), x.max(), int(breaks[0]))
    edges = np.sort(breaks)
    if 1 < len(edges) <= _MOST_BARS + 1 and np.isfinite(edges).all():
        slack = _edge_tolerance(edges)
        if edges[0] - slack <= x.min() and x.max() <= edges[-1] + slack:
            return edges
    raise RError(_("The breaks must span all the values, in at most {limit} bars.", limit=_MOST_BARS))


def _edge_tolerance(edges: Array) -> float:
    """A value this near to an edge counts as lying on it."""
    return float(np.median(np.diff(edges * 1e-7)))


def _bar_counts(data: Array, edges: Array, right: bool) -> Array:
    if right:
        bars = np.searchsorted(edges + _edge_tolerance(edges), data, "left")
    else:
        bars = np.searchsorted(edges - _edge_tolerance(edges), data, "right")
    return np.bincount(np.clip(bars - 1, 0, len(edges) - 2), minlength=len(edges) - 1)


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
        raise RError(_("Give {first} or {second}, but not both.", first="freq", second="probability"))
    data = x[np.isfinite(x)]
    if not len(data):
        raise RError(_("There is nothing to plot: no value is an ordinary number."))
    edges = _break_points(data, breaks)
    widths = np.diff(edges)
    counts = _bar_counts(data, edges, right)
    density = counts / widths / len(data)
    if freq is not None:
        as_counts = freq
    elif probability is not None:
        as_counts = not probability
    else:
        as_counts = np.allclose(widths, widths[0], rtol=1e-5, atol=0)
    if plot:
        heights = counts if as_counts else density
        name = _label(site, "x")
        new_panel(
            site.context,
            options,
            edges,
            np.r_[0, heights],
            name,
            "Frequency" if as_counts else "Density",
            f"Histogram of {name}",
        )
        add_layer(site.context, "bars", np.c_[edges[:-1], edges[1:]].ravel(), heights, options.pens(1)[0])
        site.context.device.histogram = data
    site.keep_visibility = True
    site.context.visible = not plot
    return record(
        {
            "breaks": Vector(edges * 1.0),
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
    if height.grid.shape[1] > 1 or not 0 < len(heights) <= _MOST_BARS:
        raise unsupported(_("A bar plot of a matrix, or of over {limit} bars,", limit=_MOST_BARS))
    centres = 0.7 + 1.2 * np.arange(len(heights))
    panel = new_panel(site.context, options, np.array([0.1, centres[-1] + 0.6]), np.r_[0, heights])
    names = names_arg or strings(height.names or [""] * len(heights))
    panel.x_names = list(zip(centres.tolist(), short_labels(names, _MOST_BARS), strict=True))
    for pen, chosen in options.by_pen("bars", len(heights)):
        add_layer(
            site.context, "bars", np.c_[centres - 0.5, centres + 0.5][chosen].ravel(), heights[chosen], pen
        )
    return numbers(centres)


def _check_boxes(count: int) -> None:
    if count > _MOST_BOXES:
        raise RError(_("A box plot may have 60 groups at most."))


def _grouped(values: Array, factors: list[Vector]) -> list[tuple[str, Array]]:
    rows_of_groups = groups(factors, len(values))
    _check_boxes(len(rows_of_groups))
    samples = []
    for rows in rows_of_groups.values():
        levels = [factor.levels[int(factor.data[rows[0]]) - 1] for factor in factors]
        samples.append((".".join(level[:LONGEST_LABEL] for level in levels), values[rows]))
    return samples


def _box(sample: Array) -> tuple[list[float], Array]:
    """The ends of the whiskers, the hinges and the median from the lowest up, and then the outliers."""
    ordered = np.sort(sample[~np.isnan(sample)])
    if not len(ordered):
        return [math.nan] * 5, ordered
    hinge = (len(ordered) + 3) // 2 / 2  # Tukey's hinges, counted from 1.
    depths = np.array([hinge, (len(ordered) + 1) / 2, len(ordered) + 1 - hinge]) - 1
    low, middle, high = ordered[np.floor(depths).astype(int)] / 2 + ordered[np.ceil(depths).astype(int)] / 2
    reach = 1.5 * (high - low)
    beyond = (ordered < min(low - reach, ordered[-1])) | (ordered > max(high + reach, ordered[0]))
    within = ordered[~beyond]
    return [within[0], low, middle, high, within[-1]], ordered[beyond]


def _boxes(
    site: Site, options: Options, samples: list[tuple[str, Array]], x_label: str, y_label: str
) -> Value:
    if not samples:
        raise RError(_("There is nothing to plot: no value is an ordinary number."))
    check_length(sum(len(sample) for _name, sample in samples))
    fives: list[float] = []
    outliers: list[tuple[int, float]] = []
    for at, (_name, sample) in enumerate(samples, 1):
        five, beyond = _box(sample)
        fives += five
        check_points(len(outliers) + len(beyond))
        outliers += [(at, value) for value in beyond]
    panel = new_panel(
        site.context,
        options,
        np.array([0.5, len(samples) + 0.5]),
        np.concatenate([each for _name, each in samples]),
        x_label,
        y_label,
    )
    panel.x_names = [(float(at), name[:LONGEST_LABEL]) for at, (name, _sample) in enumerate(samples, 1)]
    add_layer(site.context, "boxes", np.arange(len(samples)) + 1, np.array(fives), options.pens(1)[0])
    if outliers:
        x, y = np.array(outliers).T
        add_layer(site.context, "points", x, y, Pen())
    return None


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
        grouped = _grouped(as_floats(response), [as_factor(each) for _name, each in keys])
        return _boxes(site, Options(dots), grouped, " : ".join(name for name, _each in keys), y_label)
    if data is not None:
        raise RError(_("data = goes with a formula, as in boxplot(y ~ f, data = d)."))
    if isinstance(x, Vector):
        _check_boxes(x.grid.shape[1])
        samples = [Vector(column, x.kind) for column in x.grid.T]
        names = x.dimnames[1]
    else:
        samples = [as_vector(each) for each in islice(elements(x), _MOST_BOXES + 1)]
        _check_boxes(len(samples))
        names = x.part_names()
    named = zip(names or [""] * len(samples), map(as_floats, samples), strict=True)
    return _boxes(site, Options(dots), list(named), "", "")
