"""This module puts a figure into words, from its data, for those who cannot see it."""

import math

import numpy as np

from tutor.figures.figure import Figure, Layer, Panel, Tail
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


def _finite_points(layer: Layer) -> tuple[Array, Array]:
    x = np.array(layer.x)
    y = np.array(layer.y)
    finite = np.isfinite(x) & np.isfinite(y)
    return x[finite], y[finite]


def _describe_points(layer: Layer) -> str:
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


def _describe_line(layer: Layer) -> str:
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


def _describe_bars(layer: Layer, names: list[str]) -> str:
    if len(names) == len(layer.y) and len(names) <= _MOST_NAMES:
        return _("Bars of height {heights}.", heights=_named_values(names, layer.y))
    tallest = int(np.nan_to_num(layer.y).argmax())
    return _(
        "{count} bars; the tallest, {height}, stands from {left} to {right}.",
        count=len(layer.y),
        height=_brief(layer.y[tallest]),
        left=_brief(layer.x[2 * tallest]),
        right=_brief(layer.x[2 * tallest + 1]),
    )


def _describe_boxes(layer: Layer, names: list[str]) -> str:
    medians = layer.y[2::5]  # The median is the third of each box's five numbers.
    listed = _named_values(names, medians) if names else _listed(medians)
    return _("Boxes with medians {medians}.", medians=listed)


def _describe_layer(layer: Layer, panel: Panel) -> str:
    if not layer.x and not layer.y:
        return ""
    names = [name for _position, name in panel.x_names]
    match layer.shape:
        case "points":
            return _describe_points(layer)
        case "line":
            return _describe_line(layer)
        case "bars":
            return _describe_bars(layer, names)
        case "boxes":
            return _describe_boxes(layer, names)
        case "vertical":
            return _("A vertical line at {at}.", at=_listed(layer.x))
        case "horizontal":
            return _("A horizontal line at {at}.", at=_listed(layer.y))
        case "slope":
            intercept, slope = layer.y
            return _(
                "A straight line with intercept {a} and slope {b}.", a=_brief(intercept), b=_brief(slope)
            )
        case "text":
            return _("Labels: {labels}.", labels=", ".join(layer.texts[:_MOST_NAMES]))


def _describe_tail(tail: Tail) -> str:
    values = {"count": f"{tail.count:,}", "total": f"{tail.total:,}", "at": _brief(tail.at)}
    if tail.lower:
        return _("{count} of {total} replicates lie at or below {at}.", **values)
    return _("{count} of {total} replicates lie at or beyond {at}.", **values)


def _name_in_legend(layer: Layer, panel: Panel) -> str:
    """Give the text of the legend's entry for this layer, or an empty string if it has none."""
    shape = "line" if layer.shape in ("horizontal", "slope") else layer.shape
    for entry in panel.legend:
        if entry.shape == shape and entry.pen == layer.pen:
            return entry.text
    return ""


def _describe_panel(panel: Panel) -> str:
    sentences = []
    if panel.title:
        sentences.append(f"{panel.title}:")
    if panel.x_label and panel.y_label:
        sentences.append(_("{y} against {x}.", y=panel.y_label, x=panel.x_label))
    if panel.tail:
        sentences.append(_describe_tail(panel.tail))
    for layer in panel.layers[:_MOST_LAYERS]:
        sentence = _describe_layer(layer.complete(), panel)
        if sentence:
            name = _name_in_legend(layer, panel)
            sentences.append(f"{name}: {sentence}" if name else sentence)
    return " ".join(sentences)


def describe(figure: Figure) -> str:
    """Give the whole figure as one line of sentences."""
    return one_line(" ".join(_describe_panel(panel) for panel in figure.panels))
