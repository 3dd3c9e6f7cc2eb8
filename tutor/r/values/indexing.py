"""Reading parts of values with [, [[ and $."""

from dataclasses import replace

import numpy as np

from tutor.r.errors import RError, suggestion
from tutor.r.values.coercion import as_labels, as_text, as_vector, elements
from tutor.r.values.objects import (
    DataFrame,
    Names,
    RList,
    RObject,
    Value,
    Vector,
    describe,
    no_such_part,
    same_but_for_width,
    unique_names,
)
from tutor.stats.links import Array
from tutor.text.language import _

Index = Vector | None
"""None is an index left empty, which takes everything."""


def positions(index: Index, length: int, names: Names) -> Array:
    """From 0, with -1 for NA or an unknown name. They may lie past the end."""
    if index is None:
        return np.arange(length)
    if index.kind == "character":
        known = {name: at for at, name in reversed(list(enumerate(names or ())))}
        return np.array([known.get(name, -1) for name in index.data], int)
    data = index.data
    if index.kind == "logical":
        data = np.resize(data, length) if 0 < len(data) < length else data
        chosen = np.flatnonzero(data)
        return np.where(np.isnan(data[chosen]), -1, chosen)
    whole = np.trunc(np.clip(data, -1e15, 1e15))
    if (whole < 0).any():
        if not (whole <= 0).all():
            raise RError(_("An index cannot mix negative numbers with positive ones or NA."))
        return np.flatnonzero(~np.isin(np.arange(length), -whole - 1))
    return np.asarray(np.nan_to_num(whole[whole != 0]) - 1, int)


def existing_positions(index: Index, length: int, names: Names) -> Array:
    found = positions(index, length, names)
    absent = (found < 0) | (found >= length)
    if absent.any():
        if index is not None and index.kind == "character":
            name = as_labels(index)[int(absent.argmax())]
            raise RError(_("Nothing here is called {name}.", name=name) + suggestion(name, names or ()))
        raise RError(_("The index is out of range: there are only {count} to choose from.", count=length))
    return found


def _or_missing(found: Array, length: int) -> Array:
    return np.where(found >= length, -1, found)


def _pick(names: Names, found: Array) -> Names:
    return None if names is None else [names[at] for at in found]


def _frame_columns(frame: DataFrame, index: Index) -> DataFrame:
    names = list(frame.columns)
    if index is not None and index.kind == "logical" and len(index) == frame.height != len(names):
        raise RError(_("To choose rows, put a comma after the condition, as in d[d$y > 5, ]."))
    chosen = [names[at] for at in existing_positions(index, len(names), names)]
    columns = {label: frame.columns[name] for label, name in zip(unique_names(chosen), chosen, strict=True)}
    # With no column left, only the rows' names can tell how many rows there are.
    return DataFrame(columns, frame.row_names if columns else frame.row_labels)


def _matrix_part(target: Vector, rows: Index, columns: Index, drop: bool) -> Vector:
    (height, width), (row_names, column_names) = target.grid.shape, target.dimnames
    down, across = (
        existing_positions(rows, height, row_names),
        existing_positions(columns, width, column_names),
    )
    data = target.grid[np.ix_(down, across)].ravel("F")
    labels = _pick(row_names, down), _pick(column_names, across)
    if not drop or (len(down) != 1 and len(across) != 1):
        return replace(target, data=data, names=None, dim=(len(down), len(across)), dimnames=labels)
    if len(data) == 1:
        names = None if all(labels) else labels[0] or labels[1]
    else:
        names = labels[1] if len(down) == 1 else labels[0]
    return Vector(data, target.kind, names, stray=target.stray)


def subset(target: Value, indices: list[Index], drop: bool = True) -> Value:
    match target, indices:
        case None, _:
            return None
        case DataFrame(), [columns]:
            return _frame_columns(target, columns)
        case DataFrame(), [rows, columns]:
            frame = _frame_columns(target, columns)
            found = _or_missing(positions(rows, target.height, target.row_labels), target.height)
            if drop and len(frame.columns) == 1:
                return next(iter(frame.columns.values())).take(found)
            return frame if rows is None else frame.take(found)
        case Vector(), [rows, columns] if target.dim:
            return _matrix_part(target, rows, columns, drop)
        case Vector(), [Vector(dim=(_, 2), kind="double" | "integer") as pairs] if target.dim:
            down, across = (
                existing_positions(Vector(pairs.grid[:, at]), target.dim[at], None) for at in (0, 1)
            )
            return Vector(target.grid[down, across], target.kind, stray=target.stray)
        case Vector(), [index]:
            return target.take(_or_missing(positions(index, len(target), target.names), len(target)))
        case RList(), [index]:
            found = existing_positions(index, len(target.items), target.names)
            return RList([target.items[at] for at in found], _pick(target.names, found))
    raise RError(
        _(
            "A {kind} cannot be indexed with {count} indices in [ ].",
            kind=describe(target),
            count=len(indices),
        )
    )


def element(target: Value, indices: list[Index]) -> Value:
    if any(index is None or len(index) != 1 for index in indices):
        raise RError(_("[[ ]] takes exactly one position or name."))
    if len(indices) != 1:
        return as_vector(subset(target, indices)).bare()
    index = as_vector(indices[0])
    if isinstance(target, Vector):
        return target.take(existing_positions(index, len(target), target.names)).bare()
    if target is not None and index.kind == "character":
        return field(target, as_text(index), partial=False)
    items = list(elements(target))
    found = existing_positions(index, len(items), None)
    if len(found) != 1:
        raise RError(_("[[ ]] takes exactly one position or name."))
    return items[int(found[0])]


def field(target: Value, name: str, partial: bool = True) -> Value:
    if target is None:
        return None
    if isinstance(target, Vector) or (target.part_names() is None and not isinstance(target, RList)):
        raise RError(
            _(
                '$ does not apply to a {kind}. To pick from a vector by name, write x["name"].',
                kind=describe(target),
            )
        )
    found = _part_name(target, name, partial)
    if found is None and type(target) is not RList:  # R gives NULL, which hides a misspelling.
        raise no_such_part(name, target)
    return None if found is None else target.part(found)


def _part_name(target: RObject, name: str, partial: bool) -> str | None:
    known = target.part_names() or []
    if name in known:
        return name
    beginning = [each for each in known if each.startswith(name)]
    return beginning[0] if partial and len(beginning) == 1 else same_but_for_width(name, known)
