"""These classes say what a figure holds. Nothing here knows how a figure is drawn."""

import math
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from tutor.figures.labels import Label
from tutor.figures.layers import Layer, Pen, Side

Corner = Literal[
    "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"
]
_LEAST_PANEL_ROWS = 10
_LEAST_MATRIX_ROWS = 4


class Tick(NamedTuple):
    at: float
    label: Label


@dataclass
class Axis:
    limits: tuple[float, float]
    """The axis runs backwards if the first limit is the larger."""
    label: Label = ""
    is_log: bool = False
    is_shown: bool = True
    ticks: list[Tick] | None = None
    """With None, each renderer chooses round ticks that suit its size."""
    far_ticks: list[Tick] = field(default_factory=list)
    """These stand on the opposite side: along the top for x, and up the right for y."""
    is_turned: bool = False
    """This asks for the labels along the bottom to stand on end, where the renderer can turn them."""
    is_flush: bool = False
    """The axis begins exactly at zero, with no margin. The renderers work this out, so it is not stored."""


@dataclass(frozen=True)
class Tail:
    """A tail marks the value `at` on a histogram, and says that `count` of `total` values lie beyond it."""

    at: float
    count: int
    total: int
    lower: bool = False


@dataclass(frozen=True)
class LegendEntry:
    text: Label
    pen: Pen
    has_point: bool = False
    has_line: bool = False
    has_fill: bool = False


@dataclass(frozen=True)
class Legend:
    entries: list[LegendEntry]
    title: Label = ""
    place: Corner | tuple[float, float] = "topright"
    """A file has the legend in this corner, or with its top left at this point. A screen has it below."""
    has_box: bool = True
    columns: int = 1
    size: float = 1.0
    inset: tuple[float, float] = (0.0, 0.0)
    """The legend stands these shares of the panel in from its corner."""


@dataclass(frozen=True)
class MarginText:
    text: Label
    side: Side
    pen: Pen = field(default_factory=Pen)
    at: float | None = None
    """This is a value on the axis. Without one, `along` is the share of the side at which the text stands."""
    along: float = 0.5


class TextSizes(NamedTuple):
    """These multiply the usual sizes, as R's cex.main, cex.lab and cex.axis do."""

    title: float = 1.2
    labels: float = 1.0
    ticks: float = 1.0


@dataclass
class Panel:
    """A panel is one plot, with its own axes."""

    x: Axis
    y: Axis
    title: Label = ""
    layers: list[Layer] = field(default_factory=list)
    legends: list[Legend] = field(default_factory=list)
    margins: list[MarginText] = field(default_factory=list)
    tail: Tail | None = None
    frame: Literal["box", "corner", "none"] = "box"
    """A corner has only the left and bottom sides of the box."""
    sizes: TextSizes = field(default_factory=TextSizes)

    def copy(self) -> "Panel":
        return replace(
            self,
            x=replace(self.x),
            y=replace(self.y),
            layers=list(self.layers),
            legends=list(self.legends),
            margins=list(self.margins),
        )


@dataclass
class Figure:
    """A figure is a grid of panels. One that has been shown is never changed again."""

    panels: list[Panel] = field(default_factory=list)
    columns: int = 1
    planned_rows: int = 1
    """A file keeps room for this many rows, even if some are empty."""
    fills_columns: bool = False
    """The grid is filled a row at a time, unless this is set."""
    is_matrix: bool = False
    """The panels of a matrix share the axes along its edges."""
    margins: list[MarginText] = field(default_factory=list)
    number: int = field(default=0, compare=False, repr=False)
    """A figure that is shown again, because more was added to it, keeps its number."""

    def copy(self) -> "Figure":
        return replace(self, panels=[panel.copy() for panel in self.panels], margins=list(self.margins))

    def cell_of(self, index: int) -> tuple[int, int]:
        """Give the row and the column of the panel at this position."""
        if self.fills_columns:
            column, row = divmod(index, max(self.planned_rows, 1))
            return row, column
        return divmod(index, max(self.columns, 1))

    @property
    def rows(self) -> int:
        """Count the rows that hold a panel."""
        if self.fills_columns:
            return min(len(self.panels), max(self.planned_rows, 1))
        return math.ceil(len(self.panels) / max(self.columns, 1))

    @property
    def least_height(self) -> int:
        """Give the fewest rows of text in which the figure is legible."""
        height = _LEAST_MATRIX_ROWS * self.rows + 2 if self.is_matrix else _LEAST_PANEL_ROWS * self.rows
        if any(panel.legends for panel in self.panels):
            height += 1
        return height + len(self.margins)
