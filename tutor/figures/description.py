"""A figure in words, computed from its data, for those who cannot see it."""

import math

import numpy as np

from tutor.figures.figure import Figure, Layer, Panel
from tutor.text.cleaning import one_line
from tutor.text.language import _


def _brief(value: float) -> str:
    if math.isnan(value):
        return "NA"
    if math.isinf(value):
        return "Inf" if value > 0 else "-Inf"
    return f"{value:,.0f}" if 1000 <= abs(value) < 1e9 else f"{value:.3g}"


def _listed(values: list[float]) -> str:
    words = [_brief(value) for value in values[:8]]
    if len(values) > 8:
        words.append("…")
    return ", ".join(words)


def _path(layer: Layer) -> str:
    points = np.array([layer.x, layer.y])
    x, y = points[:, np.isfinite(points).all(axis=0)]
    if not len(x):
        return ""
    if layer.shape == "points":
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
    start, end = f"({_brief(x[0])}, {_brief(y[0])})", f"({_brief(x[-1])}, {_brief(y[-1])})"
    sentence = _("A line from {start} to {end}.", start=start, end=end)
    if y.max() > max(y[0], y[-1]):
        sentence += " " + _("It peaks at ({x}, {y}).", x=_brief(x[y.argmax()]), y=_brief(y.max()))
    if y.min() < min(y[0], y[-1]):
        sentence += " " + _("It is lowest at ({x}, {y}).", x=_brief(x[y.argmin()]), y=_brief(y.min()))
    return sentence


def _layer(layer: Layer, panel: Panel) -> str:
    names = [name for _at, name in panel.x_names]
    if not layer.x and not layer.y:
        return ""
    if layer.shape in ("points", "line"):
        return _path(layer)
    if layer.shape == "bars":
        if len(names) == len(layer.y) <= 12:
            pairs = ", ".join(
                f"{name}: {_brief(height)}" for name, height in zip(names, layer.y, strict=True)
            )
            return _("Bars of height {heights}.", heights=pairs)
        tallest = int(np.nan_to_num(layer.y).argmax())
        return _(
            "{count} bars; the tallest, {height}, stands from {left} to {right}.",
            count=len(layer.y),
            height=_brief(layer.y[tallest]),
            left=_brief(layer.x[2 * tallest]),
            right=_brief(layer.x[2 * tallest + 1]),
        )
    if layer.shape == "boxes":
        medians = ", ".join(f"{name}: {_brief(mid)}" for name, mid in zip(names, layer.y[2::5], strict=False))
        return _("Boxes with medians {medians}.", medians=medians or _listed(layer.y[2::5]))
    if layer.shape == "vertical":
        return _("A vertical line at {at}.", at=_listed(layer.x))
    if layer.shape == "horizontal":
        return _("A horizontal line at {at}.", at=_listed(layer.y))
    if layer.shape == "slope":
        return _(
            "A straight line with intercept {a} and slope {b}.", a=_brief(layer.y[0]), b=_brief(layer.y[1])
        )
    return _("Labels: {labels}.", labels=", ".join(layer.texts[:12]))


def _panel(panel: Panel) -> str:
    sentences = [f"{panel.title}:"] if panel.title else []
    if panel.x_label and panel.y_label:
        sentences.append(_("{y} against {x}.", y=panel.y_label, x=panel.x_label))
    if tail := panel.tail:
        values = {"count": f"{tail.count:,}", "total": f"{tail.total:,}", "at": _brief(tail.at)}
        sentences.append(
            _("{count} of {total} replicates lie at or below {at}.", **values)
            if tail.lower
            else _("{count} of {total} replicates lie at or beyond {at}.", **values)
        )
    for layer in panel.layers[:8]:
        shape = "line" if layer.shape in ("horizontal", "slope") else layer.shape
        name = next((each.text for each in panel.legend if (each.shape, each.pen) == (shape, layer.pen)), "")
        sentence = _layer(layer.complete(), panel)
        if sentence:
            sentences.append(f"{name}: {sentence}" if name else sentence)
    return " ".join(sentences)


def describe(figure: Figure) -> str:
    return one_line(" ".join(map(_panel, figure.panels)))
