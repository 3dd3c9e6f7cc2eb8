"""What a figure holds. Nothing here knows about terminals."""

import math
from dataclasses import dataclass, field, replace
from typing import Literal

Shape = Literal["points", "line", "bars", "boxes", "text", "vertical", "horizontal", "slope"]


@dataclass(frozen=True)
class Pen:
    colour: str = ""
    symbol: int = 1
    """R's pch."""
    dash: int = 1
    """R's lty."""


@dataclass
class Layer:
    """One kind of mark. NaN breaks a line.

    bars: x holds each bar's two edges. boxes: y holds five numbers for each x.
    vertical and horizontal use only x or only y. slope: y holds the intercept and the slope.
    """

    shape: Shape
    x: list[float]
    y: list[float]
    pen: Pen = Pen()
    texts: list[str] = field(default_factory=list)
    side: int = 0
    """R's pos, for text: 2 is left of the point, 4 right of it."""

    def complete(self) -> "Layer":
        """The same layer, without the values that are left over when its marks are counted off."""
        if self.shape in ("vertical", "horizontal"):
            return self
        if self.shape == "slope":
            return replace(self, y=[*self.y, math.nan, math.nan][:2])
        x_per_mark = 2 if self.shape == "bars" else 1
        y_per_mark = 5 if self.shape == "boxes" else 1
        count = min(len(self.x) // x_per_mark, len(self.y) // y_per_mark)
        return replace(self, x=self.x[: count * x_per_mark], y=self.y[: count * y_per_mark])


@dataclass
class Tail:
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
    x_range: tuple[float, float]
    y_range: tuple[float, float]
    x_label: str = ""
    y_label: str = ""
    title: str = ""
    layers: list[Layer] = field(default_factory=list)
    legend: list[LegendEntry] = field(default_factory=list)
    x_names: list[tuple[float, str]] = field(default_factory=list)
    """Named ticks, which replace the numbers."""
    tail: Tail | None = None
    axes: bool = True


@dataclass
class Figure:
    panels: list[Panel] = field(default_factory=list)
    columns: int = 1

    @property
    def rows(self) -> int:
        return math.ceil(len(self.panels) / max(self.columns, 1))

    @property
    def least_height(self) -> int:
        """Rows of text below which the figure stops being legible."""
        return 10 * self.rows + any(panel.legend for panel in self.panels)
