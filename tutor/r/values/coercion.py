"""Turning one kind of value into another, and joining values."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

import numpy as np

from tutor.r.errors import HEED_LIMITS, RError
from tutor.r.values.formatting import format_number
from tutor.r.values.objects import (
    NA,
    DataFrame,
    RList,
    StrayCell,
    Value,
    Vector,
    check_length,
    describe,
    logical,
    strings,
)
from tutor.stats.links import Array
from tutor.text.language import _

_NUMBERS_BETWEEN_LOOKS = 10_000

_KINDS = ("logical", "integer", "double", "character")
_SIGNS = " _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$"  # In Unicode's collation order, all before the digits.
_SORTING = {ord(sign): at for at, sign in enumerate(_SIGNS)} | {
    code: code - 0x60 for code in range(0x30A1, 0x30F7)
}
_NUMBER = re.compile(r"\s*[-+]?(([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?|Inf|NaN)\s*")
TRUTH_VALUES = {"TRUE": 1, "True": 1, "true": 1, "T": 1, "FALSE": 0, "False": 0, "false": 0, "F": 0}
Named = list[tuple[str | None, Value]]


def as_vector(value: Value) -> Vector:
    if isinstance(value, Vector):
        return value
    if value is None:
        return logical([])
    hint = " " + _("Pick one column with $, as in d$y.") if isinstance(value, DataFrame) else ""
    raise RError(_("A vector is needed here, not a {kind}.", kind=describe(value)) + hint)


def refuse_stray_cells(vector: Vector) -> None:
    """Refuse a column that a stray cell turned into text.

    Call this where text would otherwise be accepted in place of numbers: in a model, in a plot, and in a
    comparison by order or with a number. Testing for equality with text is how the cell is found and mended.
    """
    if vector.stray is not None:
        raise RError(stray_advice(vector.stray))


def stray_advice(stray: StrayCell) -> str:
    """Why the column is text, and how to mend it."""
    cause = _(
        'Column {name} was read as text, because line {line} of the file has "{cell}".',
        name=stray.column,
        line=stray.line,
        cell=stray.text,
    )
    if stray.reason == "unit":
        fix = _(
            "For numbers, move the unit from the cells to the column's name. For categories, use factor()."
        )
    elif stray.reason == "code":
        fix = _("That looks like a code. Use factor() for categories, or as.numeric() for numbers.")
    elif stray.reason == "text":
        fix = _("The workbook stores it as text. Use as.numeric() for numbers, or factor() for categories.")
    else:
        fix = _(
            'Correct the file; or, if that means missing, read it with na.strings = c("NA", "{cell}"). '
            "Or convert the column: as.numeric() makes such cells NA, and factor() makes categories.",
            cell=stray.text,
        )
    return f"{cause} {fix}"


def parse_numbers(texts: Iterable[str | None]) -> Array:
    """NA for any text that is not a number as R writes them."""
    return np.array([float(text) if text and _NUMBER.fullmatch(text) else NA for text in texts], float)


def as_floats(value: Value) -> Array:
    vector = as_vector(value)
    if not vector.is_numeric:
        refuse_stray_cells(vector)
        raise RError(_("Numbers are needed here, but these values are of kind {kind}.", kind=vector.kind))
    return vector.data


def as_float(value: Value) -> float:
    data = as_floats(value)
    if len(data) != 1:
        raise RError(_("One value is needed here, not {count}.", count=len(data)))
    return float(data[0])


def as_integer(value: Value) -> int:
    if not np.isfinite(result := as_float(value)):
        raise RError(_("A whole number is needed here."))
    return int(result)


def as_flag(value: Value) -> bool:
    if np.isnan(result := as_float(value)):
        raise RError(_("TRUE or FALSE is needed here, but the value is NA."))
    return bool(result)


def as_texts(value: Value) -> list[str | None]:
    vector = as_vector(value)
    values = vector.data.tolist()
    if vector.kind == "character":
        return list(values)
    if vector.kind == "factor":
        return [vector.levels[int(code) - 1] if code == code else None for code in values]
    if vector.kind == "logical":
        return [("TRUE" if each else "FALSE") if each == each else None for each in values]
    known: dict[float, str] = {}
    for each in values:
        if each == each and each not in known:
            known[each] = f"{each:.0f}" if vector.kind == "integer" else format_number(each, 15)
            if len(known) % _NUMBERS_BETWEEN_LOOKS == 0:
                HEED_LIMITS.get()()
    return [known.get(each) for each in values]


def as_labels(value: Value) -> list[str]:
    return ["NA" if text is None else text for text in as_texts(value)]


def as_text(value: Value) -> str:
    vector = as_vector(value)
    if len(vector) != 1 or vector.kind not in ("character", "factor"):
        raise RError(_("One piece of text, in quotation marks, is needed here."))
    return as_labels(vector)[0]


def collation(text: str) -> tuple[str, str, str]:
    """Alphabetical whatever the case or accents, as R sorts in an ordinary locale, on every machine."""
    letters = "".join(each for each in unicodedata.normalize("NFD", text) if not unicodedata.combining(each))
    return letters.casefold().translate(_SORTING), text.casefold(), text.swapcase()


def as_factor(vector: Vector, levels: list[str] | None = None) -> Vector:
    """With only the levels that occur, unless they are given."""
    texts = as_texts(vector)
    if levels is None and vector.kind == "character":
        levels = sorted({text for text in texts if text is not None}, key=collation)
    elif levels is None:
        present = np.unique(vector.data[~vector.missing])
        levels = list(dict.fromkeys(as_labels(Vector(present, vector.kind, None, vector.levels))))
    codes: dict[str | None, float] = {level: code for code, level in enumerate(levels, 1)}
    return Vector(np.array([codes.get(text, NA) for text in texts], float), "factor", vector.names, levels)


def sort_keys(vector: Vector) -> Array:
    """Numbers that sort as the values do, with NaN for NA."""
    if vector.stray and vector.stray.reason != "code":
        refuse_stray_cells(vector)  # As text, 10 would come before 9.
    return as_factor(vector).data if vector.kind == "character" else vector.data


def common_kind(vectors: Iterable[Vector]) -> str:
    return max(
        ("integer" if each.kind == "factor" else each.kind for each in vectors),
        key=_KINDS.index,
        default="logical",
    )


def data_as(vector: Vector, kind: str) -> Array:
    return strings(as_texts(vector)).data if kind == "character" and vector.kind != kind else vector.data


def elements(value: Value) -> Iterator[Value]:
    """What a loop over `value` visits."""
    if isinstance(value, RList):
        return iter(value.items)
    if isinstance(value, DataFrame):
        return iter(value.columns.values())
    vector = as_vector(value)
    return (
        Vector(vector.data[at : at + 1], vector.kind, None, vector.levels, stray=vector.stray)
        for at in range(len(vector))
    )


def named_elements(value: Value) -> Named:
    items = list(elements(value))
    names: list[str] | list[None] = (None if value is None else value.part_names()) or [None] * len(items)
    return list(zip(names, items, strict=True))


def _joined_names(tag: str | None, inner: list[str] | None, length: int) -> list[str]:
    if not tag:
        return inner or [""] * length
    return [
        f"{tag}.{name}" if name else tag if length == 1 else f"{tag}{at}"
        for at, name in enumerate(inner or [""] * length, 1)
    ]


def combine(parts: Named) -> Value:
    """R's c()."""
    present = [(tag, value) for tag, value in parts if value is not None]
    if not present:
        return None
    vectors = [value for _tag, value in present if isinstance(value, Vector)]
    if len(vectors) < len(present):
        items: list[Value] = []
        labels: list[str] = []
        for tag, value in present:
            spread = isinstance(value, Vector | RList | DataFrame)
            inner = list(elements(value)) if spread else [value]
            labels += _joined_names(tag, value.part_names() if spread else None, len(inner))
            items += inner
            check_length(len(items))
        return RList(items, labels if any(labels) else None)
    check_length(sum(map(len, vectors)))
    names = None
    if any(tag for tag, _value in present) or any(each.names for each in vectors):
        names = [
            name
            for (tag, _value), each in zip(present, vectors, strict=True)
            for name in _joined_names(tag, each.names, len(each))
        ]
    if all(each.kind == "factor" for each in vectors):
        levels = list(dict.fromkeys(level for each in vectors for level in each.levels))
        return as_factor(strings((text for each in vectors for text in as_texts(each)), names), levels)
    kind = common_kind(vectors)
    data = np.concatenate([data_as(each.codes, kind) for each in vectors])
    stray = next((each.stray for each in vectors if each.stray), None)
    return Vector(data, kind, names, stray=stray)
