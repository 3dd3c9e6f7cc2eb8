"""summary() and str()."""

from dataclasses import dataclass

import numpy as np
from rich.cells import cell_len

from tutor.r.builtins.models.glm import EXAMPLE
from tutor.r.builtins.statistics.descriptive import quantiles
from tutor.r.errors import RError
from tutor.r.models.glm import Model
from tutor.r.models.glmer import MixedModel
from tutor.r.models.reports import summarise_model
from tutor.r.printing import cells, grid
from tutor.r.runtime.registry import Site, builtin
from tutor.r.syntax.deparse import quote
from tutor.r.values.coercion import named_elements
from tutor.r.values.formatting import format_number, format_numbers
from tutor.r.values.objects import DataFrame, RList, RObject, Value, Vector, describe, integers, strings
from tutor.text.language import _
from tutor.text.wrapping import pad

_SIX = ["Min.", "1st Qu.", "Median", "Mean", "3rd Qu.", "Max."]
_MOST_LEVELS = 7


def _summarise_vector(x: Vector) -> Vector:
    missing = int(x.missing.sum())
    extra_names, extra = ["NA's"] * bool(missing), [missing] * bool(missing)
    if x.kind == "factor":
        return integers(
            [*np.bincount(x.data[~x.missing].astype(int), minlength=len(x.levels) + 1)[1:], *extra],
            x.levels + extra_names,
        )
    if x.kind == "character":
        result = strings([str(len(x)), "character", "character"], ["Length", "Class", "Mode"])
    elif x.kind == "logical":
        counts = {
            name: count
            for name, count in (
                ("FALSE", (x.data == 0).sum()),
                ("TRUE", (x.data == 1).sum()),
                ("NA's", missing),
            )
            if count
        }
        result = strings(["logical", *map(str, counts.values())], ["Mode", *counts])
    else:
        present = x.data[~x.missing]
        five = quantiles(present, [0, 0.25, 0.5, 0.75, 1])
        result = Vector(
            np.r_[five[:3], present.sum() / np.float64(len(present)), five[3:], extra],
            names=_SIX + extra_names,
        )
    result.role = "summary"
    return result


@dataclass(eq=False)
class FrameSummary(RObject):
    frame: DataFrame

    @property
    def classes(self) -> list[str]:
        return ["table"]

    def show(self) -> str:
        headers, columns = [], []
        for name, column in self.frame.columns.items():
            summary = _summarise_vector(column)
            if column.levels and len(summary) > _MOST_LEVELS:
                largest = np.argsort(-summary.data, kind="stable")[: _MOST_LEVELS - 1]
                summary = integers(
                    [*summary.data[largest], summary.data.sum() - summary.data[largest].sum()],
                    [*(summary.take(largest).names or ()), "(Other)"],
                )
            labels = summary.names or []
            if summary.kind == "double":
                texts = format_numbers(summary.data[:6], 4)
                texts = [text.rjust(max(map(len, texts))) for text in texts] + cells(
                    summary.take(np.arange(6, len(summary)))
                )
            else:
                texts = [
                    pad(text, max(map(len, cells(summary))), "right" if column.levels else "left")
                    for text in cells(summary)
                ]
            width = max(map(cell_len, labels), default=0)
            columns.append(
                [f"{pad(label, width)}:{text}  " for label, text in zip(labels, texts, strict=True)]
            )
            headers.append(" " * max(int(width - cell_len(name) / 2), 0) + name)
        height = max(map(len, columns), default=0)
        padded = [column + [""] * (height - len(column)) for column in columns]
        return "\n".join(grid([""] * height, headers, padded, "left"))


@builtin(
    "summary", "A model's table of coefficients, or the quartiles and mean of data.", EXAMPLE + "summary(d$y)"
)
def summary(object_: Vector | DataFrame | Model | MixedModel, dispersion: float | None = None) -> Value:
    if dispersion is not None and not (isinstance(object_, Model) and 0 < dispersion < np.inf):
        raise RError(_("dispersion must be a number above 0, and applies only to a glm() fit."))
    if isinstance(object_, Model):
        return summarise_model(object_, dispersion)
    if isinstance(object_, MixedModel):
        return object_.summary()
    return FrameSummary(object_) if isinstance(object_, DataFrame) else _summarise_vector(object_)


def _glimpse(x: Value, column: bool) -> str:
    if not isinstance(x, Vector):
        return f" {describe(x)}"
    shown = 4 if x.kind == "character" else 6 if x.kind == "logical" else 10
    if x.kind == "double" and any(
        float(f"{value:.3g}") != value for value in x.data[:10].tolist() if value == value
    ):
        shown = 5
    first = x.take(np.arange(min(shown, len(x))))
    values = (
        cells(first, quoted=True)
        if x.kind in ("character", "logical", "integer")
        else [format_number(each, 3) for each in first.data]
    )
    text = " ".join(values) + " ..." * (len(x) > shown)
    if x.levels:
        listed = ",".join(map(quote, x.levels[:2] if len(x.levels) > 4 else x.levels)) + ",.." * (
            len(x.levels) > 4
        )
        return f" Factor w/ {len(x.levels)} level{'s' * (len(x.levels) > 1)} {listed}: {text}"
    kind = {"double": "num", "integer": "int", "character": "chr"}.get(x.kind, "logi")
    return f" {kind} {' ' if column else f'[1:{len(x)}] ' * (len(x) != 1)}{text}"


@builtin("str", "The kind and first values of each column.", 'str(read.csv("data3a.csv"))', invisible=True)
def str_(site: Site, object_: Value) -> Value:
    lines = [_glimpse(object_, False)]
    if isinstance(object_, DataFrame | RList):
        parts = named_elements(object_)
        tabular = isinstance(object_, DataFrame)
        size = f"{len(parts)} variable{'s' * (len(parts) != 1)}"
        lines = [
            f"'data.frame':\t{object_.height} obs. of  {size}:"
            if isinstance(object_, DataFrame)
            else f"List of {len(parts)}"
        ]
        width = max((cell_len(name or "") for name, _value in parts), default=0)
        lines += [f" $ {pad(name or '', width)}:{_glimpse(value, tabular)}" for name, value in parts]
    site.context.write("\n".join(lines) + "\n")
    return None
