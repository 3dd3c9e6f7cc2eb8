"""A layer holds marks of one kind, drawn with one pen. Values are those of the data, even on a log axis."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tutor.figures.labels import Label

Side = Literal["bottom", "left", "top", "right"]
SIDES: tuple[Side, ...] = ("bottom", "left", "top", "right")
"""R numbers the sides from 1, in this order."""
BLACK = "#000000"
CLEAR = "#FFFFFF00"
FIRST_LETTER = 32
"""A symbol from this number on is the character with that code."""


class Pen(NamedTuple):
    """A pen says how marks look. Colours are written #RRGGBB or, with an opacity, #RRGGBBAA."""

    colour: str = BLACK
    fill: str = CLEAR
    symbol: int = 1
    """This is R's pch."""
    dash: int = 1
    """This is R's lty, from 1 to 6."""
    width: float = 1.0
    """This is R's lwd."""
    size: float = 1.0
    """This is R's cex."""
    hatching: float = 0.0
    """With this many lines to an inch, a shape is hatched in the colour of its fill, and not filled."""
    slant: float = 45.0
    """This is the angle of the hatching, in degrees."""


PLAIN = Pen()


@dataclass(frozen=True)
class Points:
    x: Sequence[float]
    y: Sequence[float]
    pen: Pen = PLAIN


@dataclass(frozen=True)
class Line:
    """NaN breaks the line."""

    x: Sequence[float]
    y: Sequence[float]
    pen: Pen = PLAIN
    has_gaps: bool = False
    """In a picture, the line stops short of each corner, as R's type = "b" does."""


@dataclass(frozen=True)
class Area:
    """These are the corners of polygons, with NaN between one and the next."""

    x: list[float]
    y: list[float]
    pen: Pen = PLAIN


@dataclass(frozen=True)
class Bars:
    """Each bar is as wide as from its start to its end, and reaches from its base to its top."""

    starts: list[float]
    ends: list[float]
    bases: list[float]
    tops: list[float]
    pen: Pen = PLAIN
    is_horizontal: bool = False
    counts: list[int] = field(default_factory=list)
    """In a histogram, each bar stands for this many values."""


class Box(NamedTuple):
    at: float
    lowest: float
    lower: float
    median: float
    upper: float
    highest: float
    breadth: float = 0.8


@dataclass(frozen=True)
class Boxes:
    boxes: list[Box]
    pen: Pen = PLAIN
    is_horizontal: bool = False


@dataclass(frozen=True)
class Labels:
    x: list[float]
    y: list[float]
    texts: list[Label]
    pen: Pen = PLAIN
    side: Side | None = None
    """Each label stands on this side of its point. With None, `anchor` places it."""
    anchor: tuple[float, float] = (0.5, 0.5)
    """The point lies at these shares of the label's width and height."""
    angle: float = 0.0


@dataclass(frozen=True)
class Rules:
    """These lines cross the whole panel."""

    at: list[float]
    pen: Pen = PLAIN
    is_horizontal: bool = False


@dataclass(frozen=True)
class Slope:
    """As in R, the line is straight on log axes too, where it relates the logarithms to base 10."""

    intercept: float
    slope: float
    pen: Pen = PLAIN


@dataclass(frozen=True)
class Arrows:
    x0: list[float]
    y0: list[float]
    x1: list[float]
    y1: list[float]
    pen: Pen = PLAIN
    has_first_head: bool = False
    has_last_head: bool = True
    inches: float = 0.25
    """This is the length of each edge of a head."""
    angle: float = 30.0


@dataclass(frozen=True)
class Rug:
    """A rug has a short mark on one side of the panel for each value."""

    at: list[float]
    pen: Pen = PLAIN
    side: Side = "bottom"
    share: float = 0.03
    """The marks reach this share of the way across the panel."""


Layer = Points | Line | Area | Bars | Boxes | Labels | Rules | Slope | Arrows | Rug
