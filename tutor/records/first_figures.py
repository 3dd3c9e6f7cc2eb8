"""This is the form in which release 0.1.0 stored a figure. It is read, and never written."""

from typing import Literal

from tutor.figures.figure import Axis, Figure, Legend, LegendEntry, Panel, Tail, Tick
from tutor.figures.layers import BLACK, Bars, Box, Boxes, Labels, Layer, Line, Pen, Points, Rules, Side, Slope
from tutor.records.forms import Number, StoredForm

_Shape = Literal["points", "line", "bars", "boxes", "text", "vertical", "horizontal", "slope"]
# That release kept only the name of the nearest of a terminal's colours.
_COLOURS = {
    "red": "#FF0000",
    "green": "#00FF00",
    "blue": "#0000FF",
    "cyan": "#00FFFF",
    "magenta": "#FF00FF",
    "yellow": "#FFFF00",
    "bright_black": "#BEBEBE",
}
_USUAL_FILL = "#D3D3D3"
_SIDES: dict[int, Side] = {1: "bottom", 2: "left", 3: "top", 4: "right"}


class _Pen(StoredForm):
    colour: str
    symbol: int
    dash: int

    def restored(self, shape: _Shape) -> Pen:
        if shape in ("bars", "boxes"):
            return Pen(fill=_COLOURS.get(self.colour, _USUAL_FILL))
        symbol = self.symbol if 0 <= self.symbol <= 25 else 1
        dash = self.dash if 1 <= self.dash <= 6 else 1
        return Pen(_COLOURS.get(self.colour, BLACK), symbol=symbol, dash=dash)


class _Layer(StoredForm):
    """Bars have their two edges in x, boxes five numbers in y for each x, and a slope its intercept first."""

    shape: _Shape
    x: list[Number]
    y: list[Number]
    pen: _Pen
    texts: list[str]
    side: int

    def restored(self) -> Layer:
        x = self.x
        y = self.y
        pen = self.pen.restored(self.shape)
        match self.shape:
            case "points":
                return Points(x[: len(y)], y[: len(x)], pen)
            case "line":
                return Line(x[: len(y)], y[: len(x)], pen)
            case "bars":
                count = min(len(x) // 2, len(y))
                return Bars(x[0::2][:count], x[1::2][:count], [0.0] * count, y[:count], pen)
            case "boxes":
                count = min(len(x), len(y) // 5)
                return Boxes([Box(x[index], *y[5 * index : 5 * index + 5]) for index in range(count)], pen)
            case "text":
                count = min(len(x), len(y), len(self.texts))
                return Labels(x[:count], y[:count], [*self.texts[:count]], pen, _SIDES.get(self.side))
            case "vertical":
                return Rules(x, pen)
            case "horizontal":
                return Rules(y, pen, is_horizontal=True)
            case "slope":
                intercept, slope, *_rest = [*y, float("nan"), float("nan")]
                return Slope(intercept, slope, pen)


class _LegendEntry(StoredForm):
    text: str
    shape: _Shape
    pen: _Pen

    def restored(self) -> LegendEntry:
        has_point = self.shape == "points"
        has_fill = self.shape in ("bars", "boxes")
        pen = self.pen.restored(self.shape)
        return LegendEntry(self.text, pen, has_point, has_line=not (has_point or has_fill), has_fill=has_fill)


class _Tail(StoredForm):
    at: Number
    count: int
    total: int
    lower: bool


class _Panel(StoredForm):
    x_range: tuple[Number, Number]
    y_range: tuple[Number, Number]
    x_label: str
    y_label: str
    title: str
    layers: list[_Layer]
    legend: list[_LegendEntry]
    x_names: list[tuple[Number, str]]
    tail: _Tail | None
    axes: bool

    def restored(self) -> Panel:
        ticks = [Tick(at, name) for at, name in self.x_names]
        tail = self.tail
        return Panel(
            x=Axis(self.x_range, self.x_label, is_shown=self.axes, ticks=ticks or None),
            y=Axis(self.y_range, self.y_label, is_shown=self.axes),
            title=self.title,
            layers=[layer.restored() for layer in self.layers],
            legends=[Legend([entry.restored() for entry in self.legend])] if self.legend else [],
            tail=Tail(tail.at, tail.count, tail.total, tail.lower) if tail else None,
            frame="box" if self.axes else "none",
        )


class FirstFigure(StoredForm):
    panels: list[_Panel]
    columns: int

    def restored(self) -> Figure:
        return Figure([panel.restored() for panel in self.panels], max(self.columns, 1))
