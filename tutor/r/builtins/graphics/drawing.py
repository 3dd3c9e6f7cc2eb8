"""What the graphics functions share: options, pens, and the panel being drawn on."""

from collections.abc import Callable, Iterator

import numpy as np

from tutor.figures.figure import Figure, Layer, Panel, Pen, Shape
from tutor.figures.text.marks import SYMBOLS
from tutor.r.errors import RError, suggestion, unsupported
from tutor.r.runtime.context import Context
from tutor.r.runtime.registry import Dots
from tutor.r.values.coercion import as_flag, as_floats, as_labels, as_vector
from tutor.r.values.objects import Value, Vector, integers
from tutor.stats.links import Array
from tutor.text.language import _

_PALETTE = ("", "red", "green", "blue", "cyan", "magenta", "yellow", "bright_black")
# A terminal has few colours, and "black" must be whatever its text is.
_NEAREST = {
    "orange": "yellow",
    "gold": "yellow",
    "brown": "red",
    "pink": "magenta",
    "purple": "magenta",
    "navy": "blue",
}
_COLOUR_WORDS = {
    **{name: name for name in _PALETTE[1:-1]},
    **_NEAREST,
    "gray": "bright_black",
    "grey": "bright_black",
}
_LINE_TYPES = ("solid", "dashed", "dotted", "dotdash", "longdash", "twodash")
_DASHES = (1, 2, 3, 4, 2, 4)
"""The nearest that text has to each of R's line types."""
_USED = ("col", "pch", "lty", "xlab", "ylab", "main", "xlim", "ylim", "axes")
_COSMETIC = (
    "lwd", "cex", "las", "bty", "bg", "border", "font", "mar", "mgp", "oma", "cex.lab", "cex.axis",
    "cex.main", "cex.names", "frame.plot", "inset", "horiz", "ncol", "xaxs", "yaxs", "sub", "adj", "length",
    "xaxt", "yaxt",
)  # fmt: skip
_MOST_LAYERS = 200
_MOST_LOOKS = 10_000
MOST_POINTS = 1_000_000
LONGEST_LABEL = 200
_INVISIBLE = {"col": ("NA", "transparent"), "pch": ("NA", "", " "), "lty": ("0", "blank")}
"""The values with which R draws nothing."""


def _is_count(text: str) -> bool:
    return text.isdecimal() and len(text) < 20


def _colour(text: str) -> str:
    if _is_count(text):
        return _PALETTE[(int(text) - 1) % len(_PALETTE)]
    for word, colour in _COLOUR_WORDS.items():
        if word in text.lower():
            return colour
    return ""


def _symbol(text: str) -> int:
    if _is_count(text) and int(text) in SYMBOLS:
        return int(text)
    return {"x": 4, "+": 3, "*": 8, ".": 20}.get(text, 1)


def _dash(text: str) -> int:
    if text in _LINE_TYPES:
        return _DASHES[_LINE_TYPES.index(text)]
    if _is_count(text) and int(text):
        return _DASHES[(int(text) - 1) % len(_DASHES)]
    return 1


def check_points(count: int) -> None:
    if count > MOST_POINTS:
        raise _too_much_to_plot()


def _too_much_to_plot() -> RError:
    return RError(
        _(
            "A plot may have {layers} layers and {points:,} points at most.",
            layers=_MOST_LAYERS,
            points=MOST_POINTS,
        )
    )


def short_labels(value: Value, most: int) -> list[str]:
    """The first `most` values as text, each cut to what a figure has room for."""
    vector = as_vector(value)
    first = Vector(vector.data[:most], vector.kind, None, vector.levels)
    return [label[:LONGEST_LABEL] for label in as_labels(first)]


class Options:
    """The graphical arguments in `...`. Those that a terminal cannot show change nothing."""

    def __init__(self, dots: Dots) -> None:
        self.values: dict[str, Value] = {}
        for name, value in dots:
            if name not in _USED and name not in _COSMETIC:
                raise unsupported(
                    _("The plotting argument {name}", name=name or "…"), suggestion(name or "", _USED).strip()
                )
            if value is not None:
                self.values[str(name)] = value

    def text(self, name: str, default: str = "") -> str:
        if name not in self.values:
            return default
        return " ".join(short_labels(self.values[name], LONGEST_LABEL))[:LONGEST_LABEL]

    def flag(self, name: str, default: bool) -> bool:
        return as_flag(self.values[name]) if name in self.values else default

    def _looks(self, name: str, count: int, meaning: Callable[[str], object]) -> Array:
        """What col, pch or lty means for each of `count` marks. A short vector of them is reused."""
        vector = as_vector(self.values.get(name))
        data = vector.data[:count] if len(vector) else np.ones(1)
        if data.dtype == object:
            codes = {text: code for code, text in enumerate(dict.fromkeys(data))}
            words = short_labels(Vector(np.array(list(codes), object), "character"), _MOST_LOOKS + 1)
            chosen = np.array([codes[text] for text in data], int)
        else:
            distinct, chosen = np.unique(np.trunc(data), return_inverse=True)
            words = as_labels(Vector(distinct[: _MOST_LOOKS + 1], "integer"))
        if len(words) > _MOST_LOOKS:
            raise RError(
                _("{name} may have {limit:,} different values at most.", name=name, limit=_MOST_LOOKS)
            )
        meanings = np.array([meaning(word) for word in words])
        return np.asarray(meanings[chosen][np.arange(count) % max(len(chosen), 1)])

    def shows(self, name: str, count: int) -> Array:
        """Whether col, pch or lty leaves each of `count` marks visible."""
        return self._looks(name, count, lambda word: word not in _INVISIBLE[name]).astype(bool)

    def pens(self, count: int) -> list[Pen]:
        colours = self._looks("col", count, _colour).tolist()
        symbols = self._looks("pch", count, _symbol).tolist()
        dashes = self._looks("lty", count, _dash).tolist()
        return [Pen(*look) for look in zip(colours, symbols, dashes, strict=True)]

    def by_pen(self, shape: Shape, count: int) -> Iterator[tuple[Pen, Array]]:
        """Each pen in use, and which of the `count` marks it draws."""
        check_points(count)
        colours = self._looks("col", count, lambda word: _PALETTE.index(_colour(word)))
        symbols = self._looks("pch", count, _symbol)
        dashes = self._looks("lty", count, _dash)
        waiting = np.ones(count, bool)
        if shape != "bars":  # A bar without a colour still has its outline.
            waiting &= self.shows("col", count)
        if shape not in ("bars", "text"):
            waiting &= self.shows("pch" if shape == "points" else "lty", count)
        while waiting.any():
            first = waiting.argmax()
            alike = (colours == colours[first]) & (symbols == symbols[first]) & (dashes == dashes[first])
            yield Pen(_PALETTE[colours[first]], int(symbols[first]), int(dashes[first])), waiting & alike
            waiting &= ~alike

    def for_series(self, index: int) -> "Options":
        """The look of one of matplot()'s columns. By default they take turns, as in R."""
        defaults = {"col": integers(range(1, 7)), "lty": integers(range(1, 6)), "pch": integers(1)}
        chosen = Dots([])
        for name, default in defaults.items():
            choices = as_vector(self.values.get(name)) or default
            chosen.append((name, choices.take(np.array([index % len(choices)]))))
        return Options(chosen)

    def limits(self, name: str, values: Array) -> tuple[float, float]:
        if name in self.values:
            values = as_floats(self.values[name])
            if len(values) != 2 or not np.isfinite(values).all() or values[0] > values[1]:
                raise RError(_("{name} needs two numbers, the smaller first.", name=name))
        finite = values[np.isfinite(values)]
        if not len(finite):
            raise RError(_("There is nothing to plot: no value is an ordinary number."))
        return float(finite.min()), float(finite.max())


def pen_for(shape: Shape, pen: Pen) -> Pen:
    """Only what shows in this shape, so that a legend's pen equals its layer's."""
    return Pen(
        pen.colour,
        pen.symbol if shape == "points" else 1,
        1 if shape in ("points", "bars", "boxes") else pen.dash,
    )


def new_panel(
    context: Context,
    options: Options,
    x: Array,
    y: Array,
    x_label: str = "",
    y_label: str = "",
    title: str = "",
) -> Panel:
    panel = Panel(
        options.limits("xlim", x),
        options.limits("ylim", y),
        options.text("xlab", x_label),
        options.text("ylab", y_label),
        options.text("main", title),
    )
    panel.axes = options.flag("axes", True)
    device = context.device
    if device.full or len(device.figure.panels) >= device.layout[0] * device.layout[1]:
        context.show_figure()
        device.figure = Figure(columns=device.layout[1])
        device.full = False
    device.figure.panels.append(panel)
    device.changed = True
    device.histogram = None
    return panel


def current_panel(context: Context) -> Panel:
    if not context.device.figure.panels:
        raise RError(_("There is no plot to add to: call plot() or hist() first."))
    context.device.changed = True
    return context.device.figure.panels[-1]


def add_layer(context: Context, shape: Shape, x: Array, y: Array, pen: Pen) -> Layer:
    panel = current_panel(context)
    if len(panel.layers) >= _MOST_LAYERS:
        raise _too_much_to_plot()
    check_points(sum(max(len(each.x), len(each.y)) for each in panel.layers) + max(len(x), len(y)))
    layer = Layer(shape, np.asarray(x, float).tolist(), np.asarray(y, float).tolist(), pen_for(shape, pen))
    panel.layers.append(layer)
    return layer


def add_segments(context: Context, x0: Array, y0: Array, x1: Array, y1: Array, options: Options) -> None:
    for pen, chosen in options.by_pen("line", len(x0)):
        gaps = np.full(chosen.sum(), np.nan)
        x = np.c_[x0[chosen], x1[chosen], gaps]
        y = np.c_[y0[chosen], y1[chosen], gaps]
        add_layer(context, "line", x.ravel(), y.ravel(), pen)


def add_series(context: Context, x: Array, y: Array, kind: str, options: Options) -> None:
    """`kind` is R's type."""
    if kind not in ("p", "l", "b", "o", "h", "s", "n"):
        raise RError(
            _("{argument} must be one of: {choices}.", argument="type", choices="p, l, b, o, h, s, n")
        )
    current_panel(context)
    check_points(len(x))
    for pen, _chosen in options.by_pen("line", min(len(x), 1)):  # A line takes the first pen alone.
        if kind in "lbo":
            add_layer(context, "line", x, y, pen)
        elif kind == "s":
            add_layer(context, "line", np.repeat(x, 2)[1:], np.repeat(y, 2)[:-1], pen)
    if kind == "h":
        add_segments(context, x, np.zeros_like(y), x, y, options)
    if kind in "pbo":
        for pen, chosen in options.by_pen("points", len(x)):
            add_layer(context, "points", x[chosen], y[chosen], pen)
