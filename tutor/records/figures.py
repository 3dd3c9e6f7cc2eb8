"""The stored form of a figure. Its names never change, whatever becomes of the classes in figures/.

Each form is filled from the attributes that have its fields' names, and hands them back by those names. So a
class that renames one must be given an `of` and a `restored` of its own here. A handed-in file can hold
anything, so the forms also bound whatever the renderers take on trust.
"""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field, model_validator

from tutor.figures import figure, layers
from tutor.figures.figure import Corner, Figure, TextSizes, Tick
from tutor.figures.labels import Run
from tutor.figures.layers import Box, Pen, Side
from tutor.records.forms import Number, StoredForm

_Colour = Annotated[str, Field(pattern=r"^#[0-9A-F]{6}([0-9A-F]{2})?$")]
_Factor = Annotated[float, Field(ge=0, le=100)]
_Bounded = Annotated[float, Field(ge=-1000, le=1000)]
_Count = Annotated[int, Field(ge=1, le=100)]
_Symbol = Annotated[int, Field(ge=0, le=0x10FFFF)]
_Dash = Annotated[int, Field(ge=0, le=6)]
_Pen = Annotated[
    tuple[_Colour, _Colour, _Symbol, _Dash, _Factor, _Factor, _Factor, _Bounded], AfterValidator(Pen._make)
]
_Run = Annotated[tuple[str, Literal[-1, 0, 1], bool, bool], AfterValidator(Run._make)]
_Label = str | tuple[_Run, ...]
_Tick = Annotated[tuple[Number, _Label], AfterValidator(Tick._make)]
_Box = Annotated[tuple[Number, Number, Number, Number, Number, Number, Number], AfterValidator(Box._make)]


def _restored(value: Any) -> Any:
    if isinstance(value, list):
        return [_restored(item) for item in value]
    return value.restored() if isinstance(value, _Form) else value


class _Form(StoredForm):
    model_config = ConfigDict(from_attributes=True)
    RESTORES: ClassVar[type]

    def restored(self) -> Any:
        return self.RESTORES(**{name: _restored(value) for name, value in self if name != "kind"})


class _LayerForm(_Form):
    pen: _Pen

    @model_validator(mode="after")
    def _has_lists_of_one_length(self) -> Self:
        lengths = {
            len(value) for name, value in self if isinstance(value, list) and (value or name != "counts")
        }
        if len(lengths) > 1:
            raise ValueError("the lists of a layer differ in length")
        return self


class _Points(_LayerForm):
    RESTORES = layers.Points
    kind: Literal["points"]
    x: list[Number]
    y: list[Number]


class _Line(_LayerForm):
    RESTORES = layers.Line
    kind: Literal["line"]
    x: list[Number]
    y: list[Number]
    has_gaps: bool


class _Area(_LayerForm):
    RESTORES = layers.Area
    kind: Literal["area"]
    x: list[Number]
    y: list[Number]


class _Bars(_LayerForm):
    RESTORES = layers.Bars
    kind: Literal["bars"]
    starts: list[Number]
    ends: list[Number]
    bases: list[Number]
    tops: list[Number]
    is_horizontal: bool
    counts: list[Annotated[int, Field(ge=0, le=10**12)]]


class _Boxes(_LayerForm):
    RESTORES = layers.Boxes
    kind: Literal["boxes"]
    boxes: list[_Box]
    is_horizontal: bool


class _Labels(_LayerForm):
    RESTORES = layers.Labels
    kind: Literal["labels"]
    x: list[Number]
    y: list[Number]
    texts: list[_Label]
    side: Side | None
    anchor: tuple[_Bounded, _Bounded]
    angle: _Bounded


class _Rules(_LayerForm):
    RESTORES = layers.Rules
    kind: Literal["rules"]
    at: list[Number]
    is_horizontal: bool


class _Slope(_LayerForm):
    RESTORES = layers.Slope
    kind: Literal["slope"]
    intercept: Number
    slope: Number


class _Arrows(_LayerForm):
    RESTORES = layers.Arrows
    kind: Literal["arrows"]
    x0: list[Number]
    y0: list[Number]
    x1: list[Number]
    y1: list[Number]
    has_first_head: bool
    has_last_head: bool
    inches: _Factor
    angle: _Bounded


class _Rug(_LayerForm):
    RESTORES = layers.Rug
    kind: Literal["rug"]
    at: list[Number]
    side: Side
    share: _Bounded


_Layer = _Points | _Line | _Area | _Bars | _Boxes | _Labels | _Rules | _Slope | _Arrows | _Rug
_KINDS: dict[type, str] = {
    layers.Points: "points",
    layers.Line: "line",
    layers.Area: "area",
    layers.Bars: "bars",
    layers.Boxes: "boxes",
    layers.Labels: "labels",
    layers.Rules: "rules",
    layers.Slope: "slope",
    layers.Arrows: "arrows",
    layers.Rug: "rug",
}


class _Axis(_Form):
    RESTORES = figure.Axis
    limits: tuple[Number, Number]
    label: _Label
    is_log: bool
    is_shown: bool
    ticks: list[_Tick] | None
    far_ticks: list[_Tick]
    is_turned: bool


class _LegendEntry(_Form):
    RESTORES = figure.LegendEntry
    text: _Label
    pen: _Pen
    has_point: bool
    has_line: bool
    has_fill: bool


class _Legend(_Form):
    RESTORES = figure.Legend
    entries: list[_LegendEntry]
    title: _Label
    place: Corner | tuple[Number, Number]
    has_box: bool
    columns: _Count
    size: _Factor
    inset: tuple[_Bounded, _Bounded]


class _MarginText(_Form):
    RESTORES = figure.MarginText
    text: _Label
    side: Side
    pen: _Pen
    at: Number | None
    along: _Bounded


class _Tail(_Form):
    RESTORES = figure.Tail
    at: Number
    count: int
    total: int
    lower: bool


class _Panel(_Form):
    RESTORES = figure.Panel
    x: _Axis
    y: _Axis
    title: _Label
    layers: list[Annotated[_Layer, Field(discriminator="kind")]]
    legends: list[_Legend]
    margins: list[_MarginText]
    tail: _Tail | None
    frame: Literal["box", "corner", "none"]
    sizes: Annotated[tuple[_Factor, _Factor, _Factor], AfterValidator(TextSizes._make)]


class StoredFigure(_Form):
    RESTORES = Figure
    panels: list[_Panel]
    columns: _Count
    planned_rows: _Count
    fills_columns: bool
    is_matrix: bool
    margins: list[_MarginText]

    @classmethod
    def of(cls, drawn: Figure) -> Self:
        panels = []
        for panel in drawn.panels:
            named_layers = [vars(layer) | {"kind": _KINDS[type(layer)]} for layer in panel.layers]
            panels.append(vars(panel) | {"layers": named_layers})
        return cls.model_validate(vars(drawn) | {"panels": panels})
