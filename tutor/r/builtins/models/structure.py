"""The text that str() prints is composed here."""

import math

import numpy as np
from rich.cells import cell_len

from tutor.r.printing import cells
from tutor.r.syntax.deparse import quote
from tutor.r.values.coercion import named_elements
from tutor.r.values.formatting import format_number
from tutor.r.values.objects import DataFrame, RList, Value, Vector, class_name
from tutor.text.wrapping import pad

_ABBREVIATIONS = {"double": "num", "integer": "int", "character": "chr"}
_MOST_LEVELS_LISTED = 4


def _has_many_digits(value: float) -> bool:
    return not math.isnan(value) and float(f"{value:.3g}") != value


def _how_many_to_show(x: Vector) -> int:
    if x.kind == "character":
        return 4
    if x.kind == "logical":
        return 6
    if x.kind == "double" and any(map(_has_many_digits, x.data[:10].tolist())):
        return 5
    return 10


def _first_values(x: Vector) -> str:
    shown = _how_many_to_show(x)
    first = x.take(np.arange(min(shown, len(x))))
    if x.kind in ("character", "logical", "integer"):
        texts = cells(first, quoted=True)
    else:
        texts = [format_number(value, 3) for value in first.data]
    if len(x) > shown:
        texts = [*texts, "..."]
    return " ".join(texts)


def _levels(levels: list[str]) -> str:
    if len(levels) > _MOST_LEVELS_LISTED:
        listed = [quote(levels[0]), quote(levels[1]), ".."]
    else:
        listed = [quote(level) for level in levels]
    noun = "level" if len(levels) == 1 else "levels"
    return f"{len(levels)} {noun} {','.join(listed)}"


def _glimpse(x: Value, is_column: bool) -> str:
    """Give the kind and first values on one line. A column's length is left to its frame's heading."""
    if not isinstance(x, Vector):
        return f" {class_name(x)}"
    values = _first_values(x)
    if x.levels:
        return f" Factor w/ {_levels(x.levels)}: {values}"
    kind = _ABBREVIATIONS.get(x.kind, "logi")
    if is_column:
        return f" {kind}  {values}"
    if len(x) == 1:
        return f" {kind} {values}"
    return f" {kind} [1:{len(x)}] {values}"


def structure_lines(value: Value) -> list[str]:
    if not isinstance(value, DataFrame | RList):
        return [_glimpse(value, is_column=False)]
    parts = [(name or "", part) for name, part in named_elements(value)]
    if isinstance(value, DataFrame):
        noun = "variable" if len(parts) == 1 else "variables"
        lines = [f"'data.frame':\t{value.height} obs. of  {len(parts)} {noun}:"]
    else:
        lines = [f"List of {len(parts)}"]
    width = max((cell_len(name) for name, _part in parts), default=0)
    for name, part in parts:
        lines.append(f" $ {pad(name, width)}:{_glimpse(part, is_column=isinstance(value, DataFrame))}")
    return lines
