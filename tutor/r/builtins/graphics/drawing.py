"""This module begins panels on the current figure, and adds layers to them."""

import numpy as np

from tutor.figures.figure import Figure, Layer, Panel, Pen, Shape
from tutor.r.builtins.graphics.limits import MOST_LAYERS, check_points, too_much_to_plot
from tutor.r.builtins.graphics.options import Options
from tutor.r.errors import RError
from tutor.r.runtime.context import Context
from tutor.stats.arrays import Array
from tutor.text.language import _


def pen_for(shape: Shape, pen: Pen) -> Pen:
    """Keep only what shows in this shape, so that a legend's pen equals its layer's."""
    symbol = pen.symbol if shape == "points" else 1
    dash = 1 if shape in ("points", "bars", "boxes") else pen.dash
    return Pen(pen.colour, symbol, dash)


def new_panel(
    context: Context,
    options: Options,
    x: Array,
    y: Array,
    x_label: str = "",
    y_label: str = "",
    title: str = "",
) -> Panel:
    """Begin a panel that spans x and y. If the figure has no room for it, show that and begin another."""
    panel = Panel(
        options.limits("xlim", x),
        options.limits("ylim", y),
        options.text("xlab", x_label),
        options.text("ylab", y_label),
        options.text("main", title),
    )
    panel.axes = options.flag("axes", True)
    device = context.device
    rows, columns = device.layout
    if device.full or len(device.figure.panels) >= rows * columns:
        context.show_figure()
        device.figure = Figure(columns=columns)
        device.full = False
    device.figure.panels.append(panel)
    device.changed = True
    device.histogram = None
    return panel


def current_panel(context: Context) -> Panel:
    """Give the last panel, and note that its figure must be shown again."""
    if not context.device.figure.panels:
        raise RError(_("There is no plot to add to: call plot() or hist() first."))
    context.device.changed = True
    return context.device.figure.panels[-1]


def add_layer(context: Context, shape: Shape, x: Array, y: Array, pen: Pen) -> Layer:
    panel = current_panel(context)
    if len(panel.layers) >= MOST_LAYERS:
        raise too_much_to_plot()
    points_so_far = sum(max(len(layer.x), len(layer.y)) for layer in panel.layers)
    check_points(points_so_far + max(len(x), len(y)))
    layer = Layer(shape, np.asarray(x, float).tolist(), np.asarray(y, float).tolist(), pen_for(shape, pen))
    panel.layers.append(layer)
    return layer


def add_segments(context: Context, x0: Array, y0: Array, x1: Array, y1: Array, options: Options) -> None:
    for pen, chosen in options.by_pen("line", len(x0)):
        gaps = np.full(chosen.sum(), np.nan)  # NaN breaks the line after each segment.
        x = np.c_[x0[chosen], x1[chosen], gaps]
        y = np.c_[y0[chosen], y1[chosen], gaps]
        add_layer(context, "line", x.ravel(), y.ravel(), pen)


def add_series(context: Context, x: Array, y: Array, type_: str, options: Options) -> None:
    """Draw x and y as R's `type` asks: as points, a line, both, upright lines, steps or nothing."""
    if type_ not in ("p", "l", "b", "o", "h", "s", "n"):
        raise RError(
            _("{argument} must be one of: {choices}.", argument="type", choices="p, l, b, o, h, s, n")
        )
    current_panel(context)
    check_points(len(x))
    for pen, _chosen in options.by_pen("line", min(len(x), 1)):  # A line takes the first pen alone.
        if type_ in ("l", "b", "o"):
            add_layer(context, "line", x, y, pen)
        elif type_ == "s":
            add_layer(context, "line", np.repeat(x, 2)[1:], np.repeat(y, 2)[:-1], pen)
    if type_ == "h":
        add_segments(context, x, np.zeros_like(y), x, y, options)
    if type_ in ("p", "b", "o"):
        for pen, chosen in options.by_pen("points", len(x)):
            add_layer(context, "points", x[chosen], y[chosen], pen)
