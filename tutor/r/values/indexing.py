"""This module reads parts of values, as [, [[ and $ do."""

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
    class_name,
    no_such_part,
    same_but_for_width,
    unique_names,
)
from tutor.stats.arrays import Array
from tutor.text.language import _

Index = Vector | None
"""None is an index left empty, which takes everything."""


def not_one_position() -> RError:
    return RError(_("[[ ]] takes exactly one position or name."))


def no_fields(target: Value) -> RError:
    return RError(
        _(
            '$ does not apply to a {kind}. To pick from a vector by name, write x["name"].',
            kind=class_name(target),
        )
    )


def check_single_indices(indices: list[Index]) -> None:
    """Refuse the indices of [[ ]] unless each has just one value."""
    if any(index is None or len(index) != 1 for index in indices):
        raise not_one_position()


def has_fields(value: RObject) -> bool:
    """Tell whether $ applies to the value."""
    if isinstance(value, Vector):
        return False
    return isinstance(value, RList) or value.part_names() is not None


def positions(index: Index, length: int, names: Names) -> Array:
    """Give the positions that an index chooses, from 0. They may lie past the end.

    NA or an unknown name gives -1.
    """
    if index is None:
        return np.arange(length)
    if index.kind == "character":
        first_positions: dict[str, int] = {}
        for position, name in enumerate(names or ()):
            first_positions.setdefault(name, position)
        return np.array([first_positions.get(name, -1) for name in index.data], int)
    if index.kind == "logical":
        flags = index.data
        if 0 < len(flags) < length:
            flags = np.resize(flags, length)
        chosen = np.flatnonzero(flags)
        return np.where(np.isnan(flags[chosen]), -1, chosen)
    whole = np.trunc(np.clip(index.data, -1e15, 1e15))
    if (whole < 0).any():
        if not (whole <= 0).all():
            raise RError(_("An index cannot mix negative numbers with positive ones or NA."))
        left_out = -whole - 1
        return np.flatnonzero(~np.isin(np.arange(length), left_out))
    # R ignores an index of 0. NA becomes 0 only after that, and so ends as -1.
    return np.asarray(np.nan_to_num(whole[whole != 0]) - 1, int)


def existing_positions(index: Index, length: int, names: Names) -> Array:
    """Give the positions that an index chooses, and refuse any that is not there."""
    chosen = positions(index, length, names)
    absent = (chosen < 0) | (chosen >= length)
    if absent.any():
        if index is not None and index.kind == "character":
            name = as_labels(index)[int(absent.argmax())]
            raise RError(_("Nothing here is called {name}.", name=name) + suggestion(name, names or ()))
        raise RError(_("The index is out of range: there are only {count} to choose from.", count=length))
    return chosen


def _positions_or_na(index: Index, length: int, names: Names) -> Array:
    """Give the positions that an index chooses, with -1 for any that is not there."""
    chosen = positions(index, length, names)
    return np.where(chosen >= length, -1, chosen)


def _names_at(names: Names, chosen: Array) -> Names:
    if names is None:
        return None
    return [names[position] for position in chosen]


def _frame_columns(frame: DataFrame, index: Index) -> DataFrame:
    names = list(frame.columns)
    is_condition_on_rows = index is not None and index.kind == "logical" and len(index) == frame.height
    if is_condition_on_rows and frame.height != len(names):
        raise RError(_("To choose rows, put a comma after the condition, as in d[d$y > 5, ]."))
    chosen = [names[position] for position in existing_positions(index, len(names), names)]
    columns = {label: frame.columns[name] for label, name in zip(unique_names(chosen), chosen, strict=True)}
    # With no column left, only the rows' names can tell how many rows there are.
    return DataFrame(columns, frame.row_names if columns else frame.row_labels)


def _frame_part(frame: DataFrame, rows: Index, columns: Index, drop: bool) -> Value:
    narrowed = _frame_columns(frame, columns)
    chosen_rows = _positions_or_na(rows, frame.height, frame.row_labels)
    if drop and len(narrowed.columns) == 1:
        (column,) = narrowed.columns.values()
        return column.take(chosen_rows)
    return narrowed if rows is None else narrowed.take(chosen_rows)


def _matrix_part(target: Vector, rows: Index, columns: Index, drop: bool) -> Vector:
    height, width = target.grid.shape
    chosen_rows = existing_positions(rows, height, target.dimnames[0])
    chosen_columns = existing_positions(columns, width, target.dimnames[1])
    data = target.grid[np.ix_(chosen_rows, chosen_columns)].ravel("F")
    row_names = _names_at(target.dimnames[0], chosen_rows)
    column_names = _names_at(target.dimnames[1], chosen_columns)
    shape = (len(chosen_rows), len(chosen_columns))
    if not drop or 1 not in shape:
        return replace(target, data=data, names=None, dim=shape, dimnames=(row_names, column_names))
    if shape != (1, 1):
        names = column_names if len(chosen_rows) == 1 else row_names
    elif row_names and column_names:
        names = None  # A single cell keeps a name only if it has just one.
    else:
        names = row_names or column_names
    return Vector(data, target.kind, names, stray=target.stray)


def _matrix_cells(target: Vector, pairs: Vector) -> Vector:
    """Give a cell for each row of `pairs`, which holds the cell's row and column."""
    height, width = target.grid.shape
    rows = existing_positions(Vector(pairs.grid[:, 0]), height, None)
    columns = existing_positions(Vector(pairs.grid[:, 1]), width, None)
    return Vector(target.grid[rows, columns], target.kind, stray=target.stray)


def subset(target: Value, indices: list[Index], drop: bool = True) -> Value:
    """Give target[indices]. With `drop`, a single row of a matrix or a single column becomes a vector."""
    match target, indices:
        case None, _:
            return None
        case DataFrame(), [columns]:
            return _frame_columns(target, columns)
        case DataFrame(), [rows, columns]:
            return _frame_part(target, rows, columns, drop)
        case Vector(), [rows, columns] if target.dim:
            return _matrix_part(target, rows, columns, drop)
        case Vector(), [Vector(dim=(_, 2), kind="double" | "integer") as pairs] if target.dim:
            return _matrix_cells(target, pairs)
        case Vector(), [index]:
            return target.take(_positions_or_na(index, len(target), target.names))
        case RList(), [index]:
            chosen = existing_positions(index, len(target.items), target.names)
            return RList([target.items[position] for position in chosen], _names_at(target.names, chosen))
    raise RError(
        _(
            "A {kind} cannot be indexed with {count} indices in [ ].",
            kind=class_name(target),
            count=len(indices),
        )
    )


def element(target: Value, indices: list[Index]) -> Value:
    """Give target[[indices]]."""
    check_single_indices(indices)
    if len(indices) != 1:
        return as_vector(subset(target, indices)).bare()
    index = as_vector(indices[0])
    if isinstance(target, Vector):
        return target.take(existing_positions(index, len(target), target.names)).bare()
    if target is not None and index.kind == "character":
        return field(target, as_text(index), partial=False)
    items = list(elements(target))
    chosen = existing_positions(index, len(items), None)
    if len(chosen) != 1:
        raise not_one_position()
    return items[int(chosen[0])]


def field(target: Value, name: str, partial: bool = True) -> Value:
    """Give target$name. With `partial`, the beginning of just one name is enough."""
    if target is None:
        return None
    if not has_fields(target):
        raise no_fields(target)
    whole_name = _part_name(target, name, partial)
    if whole_name is not None:
        return target.part(whole_name)
    if type(target) is RList:
        return None
    raise no_such_part(name, target)  # R gives NULL here too, which hides a misspelling.


def _part_name(target: RObject, name: str, partial: bool) -> str | None:
    known = target.part_names() or []
    if name in known:
        return name
    completions = [candidate for candidate in known if candidate.startswith(name)]
    if partial and len(completions) == 1:
        return completions[0]
    return same_but_for_width(name, known)
