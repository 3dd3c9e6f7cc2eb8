"""This module puts a figure into words, from its data, for those who cannot see it."""

import math
from typing import assert_never

import numpy as np

from tutor.figures.figure import Figure, Panel, Tail
from tutor.figures.labels import plain
from tutor.figures.layers import Area, Arrows, Bars, Boxes, Labels, Layer, Line, Points, Rug, Rules, Slope
from tutor.figures.outside import count_outside
from tutor.figures.series import series_in, series_of
from tutor.stats.arrays import Array
from tutor.text.cleaning import one_line
from tutor.text.language import _

_MOST_VALUES = 8
_MOST_NAMES = 12
_MOST_LAYERS = 8


def _brief(value: float) -> str:
    if math.isnan(value):
        return "NA"
    if math.isinf(value):
        return "Inf" if value > 0 else "-Inf"
    return f"{value:,.0f}" if 1000 <= abs(value) < 1e9 else f"{value:.3g}"


def _listed(values: list[float]) -> str:
    words = [_brief(value) for value in values[:_MOST_VALUES]]
    if len(values) > _MOST_VALUES:
        words.append("…")
    return ", ".join(words)


def _finite_points(layer: Points | Line | Area) -> tuple[Array, Array]:
    x = np.array(layer.x)
    y = np.array(layer.y)
    finite = np.isfinite(x) & np.isfinite(y)
    return x[finite], y[finite]


def _describe_points(layer: Points) -> str:
    x, y = _finite_points(layer)
    if not len(x):
        return ""
    if len(x) == 1:
        return _("One point at ({x}, {y}).", x=_brief(x[0]), y=_brief(y[0]))
    return _(
        "{count} points, across from {left} to {right} and up from {low} to {high}.",
        count=f"{len(x):,}",
        left=_brief(x.min()),
        right=_brief(x.max()),
        low=_brief(y.min()),
        high=_brief(y.max()),
    )


def _describe_line(layer: Line) -> str:
    x, y = _finite_points(layer)
    if not len(x):
        return ""
    start = f"({_brief(x[0])}, {_brief(y[0])})"
    end = f"({_brief(x[-1])}, {_brief(y[-1])})"
    sentences = [_("A line from {start} to {end}.", start=start, end=end)]
    if y.max() > max(y[0], y[-1]):
        sentences.append(_("It peaks at ({x}, {y}).", x=_brief(x[y.argmax()]), y=_brief(y.max())))
    if y.min() < min(y[0], y[-1]):
        sentences.append(_("It is lowest at ({x}, {y}).", x=_brief(x[y.argmin()]), y=_brief(y.min())))
    return " ".join(sentences)


def _named_values(names: list[str], values: list[float]) -> str:
    return ", ".join(f"{name}: {_brief(value)}" for name, value in zip(names, values, strict=False))


def _describe_area(layer: Area) -> str:
    x, y = _finite_points(layer)
    if not len(x):
        return ""
    return _(
        "An area across from {left} to {right} and up from {low} to {high}.",
        left=_brief(x.min()),
        right=_brief(x.max()),
        low=_brief(y.min()),
        high=_brief(y.max()),
    )


def _names_at(positions: list[float], panel: Panel, is_horizontal: bool) -> list[str]:
    """Give the name of the nearest tick to each position, if the axis has a few names."""
    axis = panel.y if is_horizontal else panel.x
    if not axis.ticks or len(positions) > _MOST_NAMES:
        return []
    ticks = np.array([tick.at for tick in axis.ticks])
    return [plain(axis.ticks[np.abs(ticks - position).argmin()].label) for position in positions]


def _describe_bars(layer: Bars, panel: Panel) -> str:
    if not layer.tops:
        return ""
    heights = np.subtract(layer.tops, layer.bases)
    middles = [start / 2 + end / 2 for start, end in zip(layer.starts, layer.ends, strict=True)]
    names = _names_at(middles, panel, layer.is_horizontal)
    if names and not layer.counts:
        return _("Bars of height {heights}.", heights=_named_values(names, heights.tolist()))
    tallest = int(np.nan_to_num(heights).argmax())
    return _(
        "{count} bars; the tallest, {height}, stands from {left} to {right}.",
        count=len(heights),
        height=_brief(heights[tallest]),
        left=_brief(layer.starts[tallest]),
        right=_brief(layer.ends[tallest]),
    )


def _describe_boxes(layer: Boxes, panel: Panel) -> str:
    medians = [box.median for box in layer.boxes]
    names = _names_at([box.at for box in layer.boxes], panel, layer.is_horizontal)
    listed = _named_values(names, medians) if names else _listed(medians)
    return _("Boxes with medians {medians}.", medians=listed)


def _describe_arrows(layer: Arrows) -> str:
    ends = zip(layer.x0[:_MOST_VALUES], layer.y0, layer.x1, layer.y1, strict=False)
    arrows = [f"({_listed([x0, y0])}) → ({_listed([x1, y1])})" for x0, y0, x1, y1 in ends]
    if len(layer.x0) > _MOST_VALUES:
        arrows.append("…")
    return _("Arrows or error bars: {ends}.", ends="; ".join(arrows))


def _describe_layer(layer: Layer, panel: Panel) -> str:
    match layer:
        case Points():
            return _describe_points(layer)
        case Line():
            return _describe_line(layer)
        case Area():
            return _describe_area(layer)
        case Bars():
            return _describe_bars(layer, panel)
        case Boxes():
            return _describe_boxes(layer, panel)
        case Rules() if layer.is_horizontal:
            return _("A horizontal line at {at}.", at=_listed(layer.at))
        case Rules():
            return _("A vertical line at {at}.", at=_listed(layer.at))
        case Slope():
            return _(
                "A straight line with intercept {a} and slope {b}.",
                a=_brief(layer.intercept),
                b=_brief(layer.slope),
            )
        case Labels():
            return _("Labels: {labels}.", labels=", ".join(map(plain, layer.texts[:_MOST_NAMES])))
        case Arrows():
            return _describe_arrows(layer)
        case Rug():
            return _("A rug of {count} values along the edge.", count=f"{len(layer.at):,}")
        case _:
            assert_never(layer)


def _describe_tail(tail: Tail) -> str:
    values = {"count": f"{tail.count:,}", "total": f"{tail.total:,}", "at": _brief(tail.at)}
    if tail.lower:
        return _("{count} of {total} replicates lie at or below {at}.", **values)
    return _("{count} of {total} replicates lie at or beyond {at}.", **values)


def _name_in_legend(layer: Layer, panel: Panel) -> str:
    """Give the text of the legend's entry for this layer, or an empty string if it has none."""
    for legend in panel.legends:
        for entry in legend.entries:
            if series_of(layer) in series_in(entry):
                return plain(entry.text)
    return ""


def _with_points_joined(layers: list[Layer]) -> list[Layer]:
    """Points of several sizes take a layer for each, but are one series."""
    joined: list[Layer] = []
    for layer in layers:
        last = joined[-1] if joined else None
        is_resized = last is not None and series_of(last) == series_of(layer) and last.pen != layer.pen
        if is_resized and isinstance(last, Points) and isinstance(layer, Points):
            joined[-1] = Points([*last.x, *layer.x], [*last.y, *layer.y], layer.pen)
        else:
            joined.append(layer)
    return joined


def _describe_panel(panel: Panel) -> str:
    sentences = []
    if panel.title:
        sentences.append(f"{plain(panel.title)}:")
    if panel.x.label and panel.y.label:
        sentences.append(_("{y} against {x}.", y=plain(panel.y.label), x=plain(panel.x.label)))
    for name, axis in (("x", panel.x), ("y", panel.y)):
        if axis.is_log:
            sentences.append(_("The {axis} axis is logarithmic.", axis=name))
    if panel.tail:
        sentences.append(_describe_tail(panel.tail))
    for layer in _with_points_joined(panel.layers)[:_MOST_LAYERS]:
        sentence = _describe_layer(layer, panel)
        if sentence:
            name = _name_in_legend(layer, panel)
            sentences.append(f"{name}: {sentence}" if name else sentence)
    if count := count_outside(panel):
        sentences.append(_("Values beyond the limits of the axes: {count}.", count=f"{count:,}"))
    sentences += [plain(margin.text) for margin in panel.margins]
    return " ".join(sentences)


def describe(figure: Figure) -> str:
    """Give the whole figure as one line of sentences."""
    parts = [plain(margin.text) for margin in figure.margins]
    with np.errstate(all="ignore"):
        parts += [_describe_panel(panel) for panel in figure.panels]
    return one_line(" ".join(parts))
