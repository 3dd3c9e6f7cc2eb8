"""These classes say what a figure holds. Nothing here knows how a figure is drawn."""

import math
from dataclasses import dataclass, field, replace
from typing import Literal

Shape = Literal["points", "line", "bars", "boxes", "text", "vertical", "horizontal", "slope"]


@dataclass(frozen=True)
class Pen:
    """A pen says how marks look."""

    colour: str = ""
    symbol: int = 1
    """This is R's pch."""
    dash: int = 1
    """This is R's lty."""


@dataclass
class Layer:
    """A layer holds marks of one shape, drawn with one pen.

    Points, text and lines have one x and one y for each point, and NaN breaks a line. Bars have their two
    edges in x and their height in y. Boxes have five numbers in y for each x. Vertical lines use only x,
    and horizontal lines only y. A slope has its intercept and its slope in y.
    """

    shape: Shape
    x: list[float]
    y: list[float]
    pen: Pen = Pen()
    texts: list[str] = field(default_factory=list)
    side: int = 0
    """This is R's pos, for text: 1 is below the point, 2 is left of it, 3 above it and 4 right of it."""

    def complete(self) -> "Layer":
        """Give the same layer, without the values that are left over when its marks are counted off."""
        if self.shape in ("vertical", "horizontal"):
            return self
        if self.shape == "slope":
            padded = [*self.y, math.nan, math.nan]
            return replace(self, y=padded[:2])
        x_per_mark = 2 if self.shape == "bars" else 1
        y_per_mark = 5 if self.shape == "boxes" else 1
        count = min(len(self.x) // x_per_mark, len(self.y) // y_per_mark)
        return replace(self, x=self.x[: count * x_per_mark], y=self.y[: count * y_per_mark])


@dataclass
class Tail:
    """A tail marks the value `at` on a histogram, and says that `count` of `total` values lie beyond it."""

    at: float
    count: int
    total: int
    lower: bool = False


@dataclass
class LegendEntry:
    text: str
    shape: Shape
    pen: Pen


@dataclass
class Panel:
    """A panel is one plot, with its own axes."""

    x_range: tuple[float, float]
    y_range: tuple[float, float]
    x_label: str = ""
    y_label: str = ""
    title: str = ""
    layers: list[Layer] = field(default_factory=list)
    legend: list[LegendEntry] = field(default_factory=list)
    x_names: list[tuple[float, str]] = field(default_factory=list)
    """These named ticks replace the numbers along the bottom."""
    tail: Tail | None = None
    axes: bool = True


@dataclass
class Figure:
    """A figure is a grid of panels, which is filled a row at a time."""

    panels: list[Panel] = field(default_factory=list)
    columns: int = 1

    @property
    def rows(self) -> int:
        return math.ceil(len(self.panels) / max(self.columns, 1))

    @property
    def least_height(self) -> int:
        """Give the fewest rows of text in which the figure is legible."""
        height = 10 * self.rows
        if any(panel.legend for panel in self.panels):
            height += 1
        return height
