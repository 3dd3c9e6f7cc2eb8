"""These functions add to the last plot, or arrange the next."""

import numpy as np

from tutor.figures.figure import LegendEntry, Panel, Pen, Shape, Tail
from tutor.r.builtins.base.maths import recycled
from tutor.r.builtins.graphics.coordinates import axis_values, coordinates, evaluated_options
from tutor.r.builtins.graphics.drawing import add_layer, add_segments, add_series, current_panel, pen_for
from tutor.r.builtins.graphics.limits import check_points, short_labels
from tutor.r.builtins.graphics.options import Options
from tutor.r.builtins.refusals import needs_argument
from tutor.r.errors import RError
from tutor.r.models.glm import Model
from tutor.r.runtime.registry import NO_CODE, NO_DOTS, CodeDots, Dots, Site, builtin
from tutor.r.values.coercion import as_floats
from tutor.r.values.objects import RList, Value, Vector, integers, record
from tutor.stats.arrays import Array
from tutor.text.language import _

_PLOT = "plot(1:5, c(2, 3, 7, 8, 9))\n"
_NO_VALUES = np.zeros(0)
_MOST_LABELS = 2000
_MOST_LEGEND_ENTRIES = 100


def _too_many_labels(function: str, limit: int) -> RError:
    return RError(_("{function}() may write {limit:,} labels at most.", function=function, limit=limit))


@builtin(
    "points lines",
    "Adds points, or a line through them, to the last plot.",
    _PLOT + "lines(1:5, 2 * (1:5), lty = 2)",
    invisible=True,
)
def points(
    site: Site,
    x: Value,
    y: Value = None,
    dots: CodeDots = NO_CODE,
    type_: str | None = None,
    data: Value = None,
) -> Value:
    across, up, _x_label, _y_label = coordinates(site, x, y, data)
    positions = axis_values(across)
    options = Options(evaluated_options(site, dots, x, data or y))
    if not type_:
        type_ = site.call.name[0]  # The initials of points() and lines() are their types.
    add_series(site.context, positions, up, type_, options)
    return None


@builtin(
    "abline",
    "Adds a straight line: horizontal at h, vertical at v, or a + b x.",
    _PLOT + "abline(h = 5, lty = 2)",
    invisible=True,
)
def abline(
    site: Site,
    a: Vector | Model | None = None,
    b: float | None = None,
    h: Array | None = None,
    v: Array | None = None,
    dots: Dots = NO_DOTS,
) -> Value:
    options = Options(dots)
    context = site.context
    current_panel(context)
    if a is not None or b is not None:
        line = a.fit.coefficients if isinstance(a, Model) else as_floats(a)
        if b is not None:
            line = np.r_[line, b]
        if len(line) != 2 or not np.isfinite(line).all():
            raise RError(_("A straight line needs an intercept and one slope."))
        for pen, _chosen in options.by_pen("slope", 1):
            add_layer(context, "slope", _NO_VALUES, line, pen)
    if h is not None:
        for pen, chosen in options.by_pen("horizontal", len(h)):
            add_layer(context, "horizontal", _NO_VALUES, h[chosen], pen)
    if v is not None:
        for pen, chosen in options.by_pen("vertical", len(v)):
            add_layer(context, "vertical", v[chosen], _NO_VALUES, pen)
    return None


@builtin(
    "segments",
    "Adds straight pieces from (x0, y0) to (x1, y1).",
    _PLOT + "segments(1:5, 2, 1:5, 4)",
    invisible=True,
)
def segments(
    site: Site, x0: Array, y0: Array, x1: Array | None = None, y1: Array | None = None, dots: Dots = NO_DOTS
) -> Value:
    if x1 is None and y1 is None:
        raise needs_argument("segments", "x1")
    if x1 is None:
        x1 = x0
    if y1 is None:
        y1 = y0
    ends = [x0, y0, x1, y1]
    check_points(max(map(len, ends)))
    x0, y0, x1, y1 = recycled(*ends)
    add_segments(site.context, x0, y0, x1, y1, Options(dots))
    return None


@builtin(
    "text",
    "Writes labels on the last plot. pos: 1 below, 2 left, 3 above, 4 right.",
    _PLOT + 'text(3, 7, labels = "third", pos = 4)',
    invisible=True,
)
def text(
    site: Site, x: Array, y: Array, labels: Vector | None = None, dots: Dots = NO_DOTS, pos: int | None = None
) -> Value:
    if pos not in (None, 1, 2, 3, 4):
        raise RError(_("{argument} must be one of: {choices}.", argument="pos", choices="1, 2, 3, 4"))
    if labels is None:
        labels = integers(np.arange(len(x)) + 1)
    written = sum(len(layer.texts) for layer in current_panel(site.context).layers)
    if written + max(len(x), len(y), len(labels)) > _MOST_LABELS:
        raise _too_many_labels("text", _MOST_LABELS)
    words = short_labels(labels, _MOST_LABELS)
    x, y, positions = recycled(x, y, np.arange(len(labels)))
    present = ~labels.missing[positions]
    for pen, chosen in Options(dots).by_pen("text", len(x)):
        shown = chosen & present
        layer = add_layer(site.context, "text", x[shown], y[shown], pen)
        layer.texts = [words[position] for position in positions[shown]]
        layer.side = pos or 0
    return None


@builtin(
    "legend",
    "Adds a key. It stands below the plot, so that it covers no data.",
    _PLOT + 'legend("topleft", legend = "observed", pch = 1)',
    invisible=True,
)
def legend(
    site: Site,
    x: Vector,
    y: Vector | None = None,
    legend: Vector | None = None,
    dots: Dots = NO_DOTS,
    fill: Value = None,
) -> Value:
    options = Options(dots)
    panel = current_panel(site.context)
    if legend is None and y is not None and (x.kind == "character" or not y.is_numeric):
        legend = y  # The second argument is not a coordinate, so it holds the labels.
    if legend is None:
        raise needs_argument("legend", "legend")
    count = len(legend)
    if count > _MOST_LEGEND_ENTRIES:
        raise _too_many_labels("legend", _MOST_LEGEND_ENTRIES)
    if fill is not None:
        options.values["col"] = fill
    has_symbol = options.shows("pch", count) if "pch" in options.values else np.zeros(count, bool)
    panel.legend = []
    for label, pen, marked in zip(short_labels(legend, count), options.pens(count), has_symbol, strict=True):
        if fill is not None:
            shape: Shape = "bars"
        elif marked:
            shape = "points"
        else:
            shape = _line_shape(panel, pen)
        panel.legend.append(LegendEntry(label, shape, pen_for(shape, pen)))
    return None


def _line_shape(panel: Panel, pen: Pen) -> Shape:
    """Choose the legend's sample of a line, which is upright if the pen drew only upright lines."""
    drawn = {layer.shape for layer in panel.layers if layer.pen == pen_for("line", pen)}
    if "vertical" in drawn and not drawn & {"line", "horizontal", "slope"}:
        return "vertical"
    return "line"


@builtin(
    "shade_tail",
    "Not in R: marks a value on the last histogram, and counts the tail beyond it.",
    "hist(rchisq(1000, 1), 30)\nshade_tail(4.51)",
    invisible=True,
)
def shade_tail(site: Site, at: float, lower: bool = False) -> Value:
    panel = current_panel(site.context)
    data = site.context.device.histogram
    if data is None or not np.isfinite(at):
        raise RError(_("shade_tail() needs a histogram and one number."))
    in_tail = data <= at if lower else data >= at
    panel.tail = Tail(at, int(in_tail.sum()), len(data), lower)
    return None


@builtin(
    "par",
    "With mfrow = c(rows, columns), puts the next plots in one figure.",
    "op <- par(mfrow = c(1, 2))\nplot(1:3)\nplot(3:1)\npar(op)",
    invisible=True,
)
def par(site: Site, dots: Dots, mfrow: Array | None = None) -> Value:
    device = site.context.device
    previous = record({"mfrow": integers(device.layout)})
    others = Dots([])
    for tag, value in dots:
        if tag is None and isinstance(value, RList) and value.names == ["mfrow"]:
            mfrow = as_floats(value.part("mfrow"))
        else:
            others.append((tag, value))
    Options(others)  # This refuses unknown arguments. The known ones change nothing here.
    if mfrow is not None:
        if len(mfrow) != 2 or not ((mfrow >= 1) & (mfrow <= 6)).all():
            raise RError(_("mfrow needs the numbers of rows and of columns, each from 1 to 6."))
        device.layout = (int(mfrow[0]), int(mfrow[1]))
        device.full = True
    return previous
