"""This module reads the graphical arguments, such as col, pch, lty and xlim."""

import math
from collections.abc import Callable, Collection, Iterator
from typing import Any, Literal

import numpy as np

from tutor.figures.colours import is_visible
from tutor.figures.labels import Label, styled
from tutor.figures.layers import BLACK, CLEAR, FIRST_LETTER, PLAIN, Pen
from tutor.r.builtins.graphics.colours import read_colour
from tutor.r.builtins.graphics.limits import MOST_LAYERS, check_points, short_labels, too_much_to_plot
from tutor.r.builtins.graphics.plotmath import as_label
from tutor.r.errors import RError, suggestion, unsupported
from tutor.r.runtime.context import Context
from tutor.r.runtime.registry import Dots
from tutor.r.values.coercion import as_flag, as_labels, as_vector
from tutor.r.values.objects import Value, Vector, strings
from tutor.stats.arrays import Array
from tutor.text.language import _

Use = Literal["points", "line", "fill", "text"]
LASTING = (
    "col", "pch", "lty", "lwd", "cex", "las", "bty", "font", "ann", "xaxt", "yaxt",
    "cex.main", "cex.lab", "cex.axis",
)  # fmt: skip
"""par() can set these for every plot."""
HATCHING = ("density", "angle")
_USED = (*LASTING, "bg", "border", "xlab", "ylab", "main", "sub", "xlim", "ylim", "log", "axes", "frame.plot")
_NOT_COSMETIC = (
    "add", "at", "data", "drop", "fuzz", "include.lowest", "lex.order", "na.action", "outer", "plot",
    "subset", "type", "usr", "weights", "which", "xname", "horInd", "verInd", "qtype", "use.cols", "fig",
)  # fmt: skip
"""Without one of these, a figure would show something else, so one that a function lacks is refused."""
_FIELDS: dict[Use, dict[str, str]] = {
    "points": {"col": "colour", "bg": "fill", "pch": "symbol", "lwd": "width", "cex": "size"},
    "line": {"col": "colour", "lty": "dash", "lwd": "width"},
    "fill": {
        "col": "fill",
        "border": "colour",
        "lty": "dash",
        "lwd": "width",
        "density": "hatching",
        "angle": "slant",
    },
    "text": {"col": "colour", "cex": "size"},
}
"""For each use of a pen, these arguments set these of its fields."""
_LINE_TYPES = ("blank", "solid", "dashed", "dotted", "dotdash", "longdash", "twodash")
NO_SYMBOL = -1
_LAST_SHAPE = 25
_LARGEST_FACTOR = 50


def _whole_number(value: str | float) -> int | None:
    return int(value) if isinstance(value, float) and 0 <= value < 2**31 else None


def _is_missing(value: str | float | None) -> bool:
    return value is None or (isinstance(value, float) and math.isnan(value))


def _colour(value: str | float | None) -> str:
    if _is_missing(value):
        return CLEAR
    return read_colour(f"{value:.0f}" if isinstance(value, float) else str(value))


def _symbol(value: str | float | None) -> int:
    if value is None or _is_missing(value) or value in ("", " "):
        return NO_SYMBOL
    code = ord(value[0]) if isinstance(value, str) else _whole_number(value)
    if code is not None and isinstance(value, float) and code <= _LAST_SHAPE:
        return code
    if code is None or not FIRST_LETTER <= code <= 0x10FFFF or not chr(code).isprintable():
        raise RError(_("{name} must be from 0 to 25, or a character.", name="pch"))
    return code


def _dash(value: str | float | None) -> int:
    if value is None or _is_missing(value) or value == 0:
        return 0
    if isinstance(value, str) and value in _LINE_TYPES:
        return _LINE_TYPES.index(value)
    if number := _whole_number(value):
        return (number - 1) % 6 + 1
    raise RError(_("{argument} must be one of: {choices}.", argument="lty", choices=", ".join(_LINE_TYPES)))


def _factor(value: str | float | None) -> float:
    if not isinstance(value, float) or value < 0:
        raise RError(_("A size or a width must be a number of 0 or more."))
    return 0 if math.isnan(value) else min(value, _LARGEST_FACTOR)


def _hatching(value: str | float | None) -> float:
    """With NA or a negative density, a shape is filled."""
    return min(value, 2 * _LARGEST_FACTOR) if isinstance(value, float) and value > 0 else 0.0


def _slant(value: str | float | None) -> float:
    return value % 180 if isinstance(value, float) and math.isfinite(value) else 45.0


_READERS: dict[str, Callable[[str | float | None], Any]] = {
    "colour": _colour,
    "fill": _colour,
    "symbol": _symbol,
    "dash": _dash,
    "width": _factor,
    "size": _factor,
    "hatching": _hatching,
    "slant": _slant,
}


def _distinct(vector: Vector, field: str) -> tuple[list[Any], Array]:
    """Give the different values, and the position of each value among them."""
    data = vector.data
    if data.dtype == object:
        codes = {text: code for code, text in enumerate(dict.fromkeys(data))}
        return list(codes), np.array([codes[text] for text in data], int)
    if len(data) == 1:
        return data.tolist(), np.zeros(1, int)
    if field in ("width", "size"):  # No eye could tell finer steps, and each size needs a layer.
        data = np.round(np.minimum(data, _LARGEST_FACTOR) * 50) / 50
    elif field != "hatching":
        data = np.trunc(data)
    distinct, positions = np.unique(data, return_inverse=True)
    return distinct.tolist(), positions


def draws_anything(pen: Pen, use: Use) -> bool:
    if use == "fill":
        return True  # A bar with neither fill nor border still has its place and its name.
    has_colour = is_visible(pen.colour) or is_visible(pen.fill)
    return has_colour and pen.symbol != NO_SYMBOL and pen.dash > 0 and pen.size > 0


class Options:
    """This holds the graphical arguments in `...`. A cosmetic one that cannot be used only gets a notice."""

    def __init__(self, context: Context, dots: Dots, further: Collection[str] = ()) -> None:
        """`further` names the arguments that this function reads besides the usual ones."""
        self.context = context
        self.given: dict[str, Value] = {}
        for name, value in dots:
            if name is None or (name in _NOT_COSMETIC and name not in further):
                raise unsupported(_("The plotting argument {name}", name=name or "…"))
            if name not in _USED and name not in further:
                self.ignore(name, suggestion(name, _USED, 0.8))
            elif value is not None:
                self.given[name] = value

    def ignore(self, name: str, reason: str = "") -> None:
        self.context.note(_("The plotting argument {name} is ignored here.", name=name[:40]) + reason)

    def get(self, name: str) -> Value:
        return self.given.get(name, self.context.device.settings.get(name))

    def changed(self, **values: Value) -> "Options":
        """Give a copy with these arguments, of which None means that one is not given."""
        options = Options(self.context, Dots([]))
        options.given = {name: value for name, value in (self.given | values).items() if value is not None}
        return options

    def with_defaults(self, **values: Value) -> "Options":
        return self.changed(**(values | self.given))

    def with_fill(self, usual: Value) -> "Options":
        """Give shapes this fill unless they have a colour. Hatching that has no colour is black."""
        return self.with_defaults(col=strings(["black"]) if "density" in self.given else usual)

    def label(self, name: str, default: Label = "") -> Label:
        if name in self.given:
            return as_label(self.given[name])
        return default if self.flag("ann", True) else ""

    def in_font(self, label: Label) -> Label:
        font = self.number("font", 1)
        return styled(label, is_italic=font in (3, 4), is_bold=font in (2, 4))

    def flag(self, name: str, default: bool) -> bool:
        value = self.get(name)
        return default if value is None else as_flag(value)

    def word(self, name: str, default: str = "") -> str:
        value = self.get(name)
        words = short_labels(value, 1) if isinstance(value, Vector) else []
        return words[0] if words else default

    def numbers(self, name: str) -> list[float]:
        """Give the first two numbers of a cosmetic argument, or none if it has none that can be used."""
        value = self.get(name)
        if value is None:
            return []
        if isinstance(value, Vector) and value.is_numeric and (np.abs(value.data[:2]) < 1000).all():
            return [float(number) for number in value.data[:2]]
        self.ignore(name)
        return []

    def number(self, name: str, default: float) -> float:
        numbers = self.numbers(name)
        return numbers[0] if numbers else float(default)

    def _meanings(self, name: str, field: str, count: int) -> tuple[list[Any], Array]:
        """Give what an argument's different values mean for a pen, and which each of its values is."""
        value = self.get(name)
        usual = [getattr(PLAIN, field)], np.zeros(1, int)
        if not isinstance(value, Vector) or not len(value):
            if value is not None and not isinstance(value, Vector):
                self.ignore(name)
            return usual
        if name == "density" and value.kind != "character":
            value = Vector(np.where(value.data == 0, 1e-9, value.data))  # A density of 0 leaves it empty.
        if name == "border" and value.kind == "logical":
            return [BLACK if value.data[0] == 1 else CLEAR], usual[1]
        values, positions = _distinct(Vector(value.data[: max(count, 1)], value.kind), field)
        if len(values) > MOST_LAYERS:
            self.ignore(name, " " + _("It has over {limit:,} different values.", limit=MOST_LAYERS))
            return usual
        try:
            return [_READERS[field](each) for each in values], positions
        except RError as error:
            self.ignore(name, " " + error.message)
            return usual

    def by_pen(self, use: Use, count: int) -> Iterator[tuple[Pen, Array]]:
        """Give each pen that draws something, and the positions of its marks among the `count`."""
        for pen, marks in self._grouped(use, count):
            if draws_anything(pen, use):
                yield pen, marks

    def _grouped(self, use: Use, count: int) -> list[tuple[Pen, Array]]:
        check_points(count)
        fields = {field: self._meanings(name, field, count) for name, field in _FIELDS[use].items()}
        marks = np.arange(count)
        combination = None
        for meanings, positions in fields.values():
            if len(meanings) > 1:
                codes = positions[marks % len(positions)]
                combination = codes if combination is None else combination * len(meanings) + codes
        if combination is None:
            groups = [marks] if count else []
        else:
            order = np.argsort(combination, kind="stable")
            boundaries = np.flatnonzero(np.diff(combination[order])) + 1
            if len(boundaries) >= MOST_LAYERS:
                raise too_much_to_plot()
            groups = sorted(np.split(order, boundaries), key=lambda group: group[0])
        pens = []
        for group in groups:
            look = {}
            for field, (meanings, positions) in fields.items():
                look[field] = meanings[positions[group[0] % len(positions)]]
            pens.append((Pen(**look), group))
        return pens

    def pens(self, use: Use, count: int) -> list[Pen]:
        """Give the pen of each of a few marks, even if it draws nothing."""
        pens = [PLAIN] * count
        for pen, marks in self._grouped(use, count):
            for mark in marks.tolist():
                pens[mark] = pen
        return pens

    def for_series(self, index: int) -> "Options":
        """Give the look of one of several series, whose looks take turns."""
        chosen: dict[str, Value] = {}
        for name in ("col", "bg", "pch", "lty", "lwd", "cex", "border", *HATCHING):
            choices = as_vector(self.given.get(name))
            if name == "pch" and choices.kind == "character" and len(choices) == 1:
                choices = strings(as_labels(choices)[0][:MOST_LAYERS])  # Each character serves one series.
            if len(choices):
                chosen[name] = choices.take(np.array([index % len(choices)]))
        return self.changed(**chosen)
