"""This module chooses fonts, and measures labels. The fonts come with our packages, Japanese too."""

import importlib.util
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.font_manager import FontProperties, fontManager

from tutor.figures.labels import Label, Run, runs_of
from tutor.text.cleaning import inert

LINE_HEIGHT = 1.2
"""Lines of text are this many times their size apart."""
CAPITAL_HEIGHT = 0.73
_SCRIPT_SIZE = 0.72
_RISES = {1: 0.42, 0: 0.0, -1: -0.2}
_MEASURING_SIZE = 50
_MOST_LINES = 10


@cache
def _families() -> list[str]:
    # Importing this package would change matplotlib's settings, and we need only its font.
    package = importlib.util.find_spec("matplotlib_fontja")
    assert package is not None
    assert package.origin is not None
    fontManager.addfont(Path(package.origin).with_name("fonts") / "ipaexg.ttf")
    return ["DejaVu Sans", "IPAexGothic"]


@lru_cache(256)
def font(points: float, is_italic: bool = False, is_bold: bool = False) -> FontProperties:
    return FontProperties(
        family=_families(),
        style="oblique" if is_italic else "normal",
        weight="bold" if is_bold else "normal",
        size=points,
    )


@cache
def _measurer() -> RendererAgg:
    return RendererAgg(1, 1, 72)


def _ink_width(text: str, is_italic: bool, is_bold: bool) -> float:
    measuring_font = font(_MEASURING_SIZE, is_italic, is_bold)
    width, _height, _descent = _measurer().get_text_width_height_descent(text, measuring_font, False)
    return float(width) / _MEASURING_SIZE


@lru_cache(4096)
def _width(text: str, is_italic: bool, is_bold: bool) -> float:
    """Give the room that text takes, at a size of 1. A bar on each side makes its outer spaces count."""
    return _ink_width(f"|{text}|", is_italic, is_bold) - _bars_width(is_italic, is_bold)


@cache
def _bars_width(is_italic: bool, is_bold: bool) -> float:
    return _ink_width("||", is_italic, is_bold)


class Piece(NamedTuple):
    """A piece is a run with its place in its line. All its lengths are for a label of size 1."""

    run: Run
    start: float
    rise: float
    size: float


class SetLine(NamedTuple):
    pieces: list[Piece]
    width: float


@lru_cache(2048)
def set_lines(label: Label) -> list[SetLine]:
    lines = []
    pieces: list[Piece] = []
    width = 0.0
    for run in runs_of(label):
        for position, text in enumerate(inert(run.text).replace("\t", " ").split("\n")):
            if position:
                lines.append(SetLine(pieces, width))
                pieces = []
                width = 0.0
            if text:
                size = _SCRIPT_SIZE if run.level else 1
                pieces.append(Piece(run._replace(text=text), width, _RISES[run.level], size))
                width += size * _width(text, run.is_italic, run.is_bold)
    return [*lines, SetLine(pieces, width)][:_MOST_LINES]


def width_of(label: Label) -> float:
    return max(line.width for line in set_lines(label))


def height_of(label: Label) -> float:
    """Give the room that a label needs, which is none if it is empty."""
    return LINE_HEIGHT * len(set_lines(label)) if label else 0
