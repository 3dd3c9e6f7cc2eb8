"""These are the shapes of R's plotting symbols, each about 2 wide."""

from functools import cache
from typing import NamedTuple

import numpy as np
from matplotlib.path import Path


class Symbol(NamedTuple):
    path: Path
    is_solid: bool
    """A solid symbol is filled with the pen's colour, and others with its fill or not at all."""


def _polygon(*corners: tuple[float, float]) -> Path:
    return Path(np.array([*corners, corners[0]]), closed=True)


def _strokes(*ends: tuple[float, float]) -> Path:
    return Path(np.array(ends), [Path.MOVETO, Path.LINETO] * (len(ends) // 2))


@cache
def _shapes() -> list[Path]:
    join = Path.make_compound_path
    square = _polygon((-1, -1), (1, -1), (1, 1), (-1, 1))
    circle = Path.unit_circle()
    up = _polygon((0, 1.5), (1.3, -0.75), (-1.3, -0.75))
    down = _polygon((0, -1.5), (1.3, 0.75), (-1.3, 0.75))
    diamond = _polygon((0, 1.4), (1.4, 0), (0, -1.4), (-1.4, 0))
    plus = _strokes((-1.4, 0), (1.4, 0), (0, -1.4), (0, 1.4))
    small_plus = _strokes((-1, 0), (1, 0), (0, -1), (0, 1))
    cross = _strokes((-1, -1), (1, 1), (-1, 1), (1, -1))
    peak = _polygon((0, 1), (1, -1), (-1, -1))
    small_diamond = _polygon((0, 1), (1, 0), (0, -1), (-1, 0))
    return [
        *(square, circle, up, plus, cross, diamond, down),
        *(join(square, cross), join(plus, cross), join(diamond, plus), join(circle, small_plus)),
        *(join(up, down), join(square, small_plus), join(circle, cross), join(square, peak)),
        *(square, circle, up, small_diamond, circle, Path.circle(radius=2 / 3)),
        *(circle, square, diamond, up, down),
    ]


def symbol_numbered(number: int) -> Symbol:
    """Anything past R's 25, such as pch = ".", is a speck."""
    if number >= len(_shapes()):
        return Symbol(Path.circle(radius=0.15), is_solid=True)
    return Symbol(_shapes()[number], is_solid=15 <= number <= 20)
