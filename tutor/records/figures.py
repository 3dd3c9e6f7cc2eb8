"""The stored form of a figure. Its names never change, whatever becomes of the classes in figures/."""

import math
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, PlainSerializer

from tutor.figures.figure import Figure, Layer, LegendEntry, Panel, Pen, Shape, Tail


def _for_json(value: float) -> float | str:
    """JSON has no NaN, with which a figure breaks its lines."""
    return value if math.isfinite(value) else "nan"


Number = Annotated[float, PlainSerializer(_for_json)]


class StoredForm(BaseModel):
    """No field of a stored form has a default, so a part that is missing is an error and never a zero."""

    model_config = ConfigDict(frozen=True, defer_build=True)


class _Pen(StoredForm):
    colour: str
    symbol: int
    dash: int

    @classmethod
    def of(cls, pen: Pen) -> Self:
        return cls(colour=pen.colour, symbol=pen.symbol, dash=pen.dash)

    def restored(self) -> Pen:
        return Pen(colour=self.colour, symbol=self.symbol, dash=self.dash)


class _Layer(StoredForm):
    shape: Shape
    x: list[Number]
    y: list[Number]
    pen: _Pen
    texts: list[str]
    side: int

    @classmethod
    def of(cls, layer: Layer) -> Self:
        pen = _Pen.of(layer.pen)
        return cls(shape=layer.shape, x=layer.x, y=layer.y, pen=pen, texts=layer.texts, side=layer.side)

    def restored(self) -> Layer:
        pen = self.pen.restored()
        return Layer(shape=self.shape, x=self.x, y=self.y, pen=pen, texts=self.texts, side=self.side)


class _LegendEntry(StoredForm):
    text: str
    shape: Shape
    pen: _Pen

    @classmethod
    def of(cls, entry: LegendEntry) -> Self:
        return cls(text=entry.text, shape=entry.shape, pen=_Pen.of(entry.pen))

    def restored(self) -> LegendEntry:
        return LegendEntry(text=self.text, shape=self.shape, pen=self.pen.restored())


class _Tail(StoredForm):
    at: Number
    count: int
    total: int
    lower: bool

    @classmethod
    def of(cls, tail: Tail) -> Self:
        return cls(at=tail.at, count=tail.count, total=tail.total, lower=tail.lower)

    def restored(self) -> Tail:
        return Tail(at=self.at, count=self.count, total=self.total, lower=self.lower)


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

    @classmethod
    def of(cls, panel: Panel) -> Self:
        return cls(
            x_range=panel.x_range,
            y_range=panel.y_range,
            x_label=panel.x_label,
            y_label=panel.y_label,
            title=panel.title,
            layers=[_Layer.of(layer) for layer in panel.layers],
            legend=[_LegendEntry.of(entry) for entry in panel.legend],
            x_names=panel.x_names,
            tail=_Tail.of(panel.tail) if panel.tail else None,
            axes=panel.axes,
        )

    def restored(self) -> Panel:
        return Panel(
            x_range=self.x_range,
            y_range=self.y_range,
            x_label=self.x_label,
            y_label=self.y_label,
            title=self.title,
            layers=[layer.restored() for layer in self.layers],
            legend=[entry.restored() for entry in self.legend],
            x_names=self.x_names,
            tail=self.tail.restored() if self.tail else None,
            axes=self.axes,
        )


class StoredFigure(StoredForm):
    panels: list[_Panel]
    columns: int

    @classmethod
    def of(cls, figure: Figure) -> Self:
        return cls(panels=[_Panel.of(panel) for panel in figure.panels], columns=figure.columns)

    def restored(self) -> Figure:
        return Figure(panels=[panel.restored() for panel in self.panels], columns=self.columns)
