"""This module reads the graphical arguments, such as col, pch, lty and xlim."""

from collections.abc import Callable, Iterator

import numpy as np

from tutor.figures.figure import Pen, Shape
from tutor.figures.text.pens import SYMBOLS
from tutor.r.builtins.graphics.limits import LONGEST_LABEL, check_points, short_labels
from tutor.r.builtins.refusals import nothing_to_plot
from tutor.r.errors import RError, suggestion, unsupported
from tutor.r.runtime.registry import Dots
from tutor.r.values.coercion import as_flag, as_floats, as_labels, as_vector
from tutor.r.values.objects import Value, Vector, integers, strings
from tutor.stats.arrays import Array
from tutor.text.language import _

_PALETTE = ("", "red", "green", "blue", "cyan", "magenta", "yellow", "bright_black")
# A terminal has few colours, and "black" must be whatever its text is.
_COLOUR_WORDS = {
    "red": "red",
    "green": "green",
    "blue": "blue",
    "cyan": "cyan",
    "magenta": "magenta",
    "yellow": "yellow",
    "orange": "yellow",
    "gold": "yellow",
    "brown": "red",
    "pink": "magenta",
    "purple": "magenta",
    "navy": "blue",
    "gray": "bright_black",
    "grey": "bright_black",
}
_CHARACTER_SYMBOLS = {"x": 4, "+": 3, "*": 8, ".": 20}
_LINE_TYPES = ("solid", "dashed", "dotted", "dotdash", "longdash", "twodash")
_DASHES = (1, 2, 3, 4, 2, 4)
"""These are the nearest dashes that text has to each of R's line types."""
_USED = ("col", "pch", "lty", "xlab", "ylab", "main", "xlim", "ylim", "axes")
_COSMETIC = (
    "lwd", "cex", "las", "bty", "bg", "border", "font", "mar", "mgp", "oma", "cex.lab", "cex.axis",
    "cex.main", "cex.names", "frame.plot", "inset", "horiz", "ncol", "xaxs", "yaxs", "sub", "adj", "length",
    "xaxt", "yaxt",
)  # fmt: skip
_MOST_LOOKS = 10_000
_INVISIBLE = {"col": ("NA", "transparent"), "pch": ("NA", "", " "), "lty": ("0", "blank")}
"""With these values, R draws nothing."""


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
    return _CHARACTER_SYMBOLS.get(text, 1)


def _dash(text: str) -> int:
    if text in _LINE_TYPES:
        return _DASHES[_LINE_TYPES.index(text)]
    if _is_count(text) and int(text) > 0:
        return _DASHES[(int(text) - 1) % len(_DASHES)]
    return 1


def _distinct_words(data: Array) -> tuple[list[str], Array]:
    """Give the different values as text, and the position of each value among them.

    The list stops just past the limit, which is enough to tell that there are too many.
    """
    if data.dtype == object:
        codes = {text: code for code, text in enumerate(dict.fromkeys(data))}
        words = short_labels(strings(codes), _MOST_LOOKS + 1)
        return words, np.array([codes[text] for text in data], int)
    distinct, positions = np.unique(np.trunc(data), return_inverse=True)
    return as_labels(Vector(distinct[: _MOST_LOOKS + 1], "integer")), positions


class Options:
    """This holds the graphical arguments in `...`. Those that a terminal cannot show change nothing."""

    def __init__(self, dots: Dots) -> None:
        self.values: dict[str, Value] = {}
        for name, value in dots:
            if name not in _USED and name not in _COSMETIC:
                argument = _("The plotting argument {name}", name=name or "…")
                raise unsupported(argument, suggestion(name or "", _USED).strip())
            if value is not None:
                self.values[str(name)] = value

    def text(self, name: str, default: str = "") -> str:
        if name not in self.values:
            return default
        return " ".join(short_labels(self.values[name], LONGEST_LABEL))[:LONGEST_LABEL]

    def flag(self, name: str, default: bool) -> bool:
        return as_flag(self.values[name]) if name in self.values else default

    def _looks(self, name: str, count: int, meaning: Callable[[str], object]) -> Array:
        """Give what col, pch or lty means for each of `count` marks. A short vector of them is reused."""
        vector = as_vector(self.values.get(name))
        data = vector.data[:count] if len(vector) else np.ones(1)
        words, word_of_value = _distinct_words(data)
        if len(words) > _MOST_LOOKS:
            raise RError(
                _("{name} may have {limit:,} different values at most.", name=name, limit=_MOST_LOOKS)
            )
        meanings = np.array([meaning(word) for word in words])
        value_of_mark = np.arange(count) % max(len(data), 1)
        return np.asarray(meanings[word_of_value[value_of_mark]])

    def shows(self, name: str, count: int) -> Array:
        """Say whether col, pch or lty leaves each of `count` marks visible."""
        return self._looks(name, count, lambda word: word not in _INVISIBLE[name]).astype(bool)

    def pens(self, count: int) -> list[Pen]:
        """Give the pen of each of `count` marks."""
        colours = self._looks("col", count, _colour).tolist()
        symbols = self._looks("pch", count, _symbol).tolist()
        dashes = self._looks("lty", count, _dash).tolist()
        return [Pen(*look) for look in zip(colours, symbols, dashes, strict=True)]

    def by_pen(self, shape: Shape, count: int) -> Iterator[tuple[Pen, Array]]:
        """Give each pen in use, and which of the `count` marks it draws."""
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
            pen = Pen(_PALETTE[colours[first]], int(symbols[first]), int(dashes[first]))
            yield pen, waiting & alike
            waiting &= ~alike

    def for_series(self, index: int) -> "Options":
        """Give the look of one of matplot()'s columns. By default the looks take turns, as in R."""
        defaults = {"col": integers(range(1, 7)), "lty": integers(range(1, 6)), "pch": integers(1)}
        chosen = Dots([])
        for name, default in defaults.items():
            given = as_vector(self.values.get(name))
            choices = given if len(given) else default
            chosen.append((name, choices.take(np.array([index % len(choices)]))))
        return Options(chosen)

    def limits(self, name: str, values: Array) -> tuple[float, float]:
        """Give the range that xlim or ylim asks for, or else the range of the finite values."""
        if name in self.values:
            values = as_floats(self.values[name])
            if len(values) != 2 or not np.isfinite(values).all() or values[0] > values[1]:
                raise RError(_("{name} needs two numbers, the smaller first.", name=name))
        finite = values[np.isfinite(values)]
        if not len(finite):
            raise nothing_to_plot()
        return float(finite.min()), float(finite.max())
