"""Assigning to parts of values. Each function returns a changed copy."""

from dataclasses import replace

import numpy as np

from tutor.r.errors import RError, unsupported
from tutor.r.values.coercion import (
    as_factor,
    as_labels,
    as_texts,
    as_vector,
    common_kind,
    data_as,
    elements,
    parse_numbers,
)
from tutor.r.values.indexing import Index, existing_positions, positions
from tutor.r.values.kept_rows import refuse_misplaced_column, refuse_misplaced_rows
from tutor.r.values.objects import (
    DataFrame,
    Names,
    RList,
    Value,
    Vector,
    check_length,
    describe,
    logical,
    strings,
)
from tutor.stats.links import Array
from tutor.text.language import _


def _check_fits(given: int, wanted: int) -> None:
    if wanted and (not given or wanted % given):
        raise RError(_("{given} values cannot fill {wanted} places.", given=given, wanted=wanted))


def _put(target: Vector, found: Array, value: Vector) -> Vector:
    refuse_misplaced_rows(value, found)
    _check_fits(len(value), len(found))
    if len(value) > 1 and (found < 0).any():
        raise RError(_("The index holds NA, so it is unclear which values to replace."))
    found = found[found >= 0]
    if (length := check_length(found.max(initial=-1) + 1)) > len(target):
        names = target.names and target.names + [""] * (length - len(target))
        target = (
            target.bare().take(np.r_[np.arange(len(target)), np.full(length - len(target), -1)]).named(names)
        )
    if target.kind == "factor":
        if unknown := [text for text in as_texts(value) if text is not None and text not in target.levels]:
            raise RError(_("{level} is not a level of this factor.", level=unknown[0]))
        kind, new = "factor", as_factor(value, target.levels).data
    else:
        kind = common_kind([target, value])
        new = data_as(value, kind)
    stray = (target.stray or value.stray) if kind == "character" else None
    data = data_as(target, kind).copy()
    data[found] = np.resize(new, len(found))
    result = replace(target, data=data, kind=kind, stray=stray)
    if stray and stray.reason in ("word", "unit") and target.stray:
        parsed = parse_numbers(data)
        if np.array_equal(np.isnan(parsed), result.missing):  # The last stray cell has been mended.
            return result.holding(parsed)
    return result


def _growing(index: Index, length: int, names: Names) -> tuple[Array, Names]:
    """Positions, with unknown names placed after the end; and the names that result."""
    if index is not None and index.kind == "character":
        names = names or [""] * length
        names = names + [name for name in dict.fromkeys(as_labels(index)) if name not in names]
    return positions(index, length, names), names


def _column(frame: DataFrame, value: Value) -> Vector:
    vector = as_vector(value)
    if vector.dim and vector.dim[1] != 1:
        raise unsupported(_("A matrix as one column of a data frame"))
    if not frame.columns and not frame.height:
        return vector.bare()
    if len(vector) != frame.height:
        refuse_misplaced_column(frame, vector)
        _check_fits(len(vector), frame.height or -1)
    return vector.recycled(frame.height)


def set_field(target: Value, name: str, value: Value) -> Value:
    if isinstance(target, DataFrame):
        if value is None:
            return DataFrame(
                {key: each for key, each in target.columns.items() if key != name}, target.row_names
            )
        return DataFrame({**target.columns, name: _column(target, value)}, target.row_names)
    if isinstance(target, Vector):
        raise RError(
            _(
                '$ does not apply to a {kind}. To pick from a vector by name, write x["name"].',
                kind=describe(target),
            )
        )
    return set_element(RList([]) if target is None else target, [strings([name])], value)


def set_element(target: Value, indices: list[Index], value: Value) -> Value:
    if any(index is None or len(index) != 1 for index in indices):
        raise RError(_("[[ ]] takes exactly one position or name."))
    if isinstance(target, DataFrame) and len(indices) == 1:
        chosen = _column_names(target, indices[0])
        if len(chosen) != 1:
            raise RError(_("[[ ]] takes exactly one position or name."))
        return set_field(target, chosen[0], value)
    if not isinstance(target, RList):
        return set_subset(target, indices, value)
    found, names = _growing(indices[0], len(target.items), target.names)
    if len(indices) != 1 or len(found) != 1 or found[0] < 0:
        raise RError(_("[[ ]] takes exactly one position or name."))
    at = int(found[0])
    items = target.items + [None] * (check_length(at + 1) - len(target.items))
    names = names and names + [""] * (len(items) - len(names))
    if value is None:
        return RList(items[:at] + items[at + 1 :], names and names[:at] + names[at + 1 :])
    items[at] = value
    return RList(items, names)


def _column_names(frame: DataFrame, index: Index) -> list[str]:
    if index is not None and index.kind == "character":
        return as_labels(index)
    names = list(frame.columns)
    return [names[at] for at in existing_positions(index, len(names), names)]


def _set_in_frame(frame: DataFrame, rows: Index, columns: Index, value: Value) -> DataFrame:
    names = _column_names(frame, columns)
    found = positions(rows, frame.height, frame.row_labels)
    if (found >= frame.height).any():
        raise unsupported(_("Adding rows by index"), _("Use rbind()."))
    if isinstance(value, Vector):
        _check_fits(len(value), len(found) * len(names))
        whole = value if len(value) == 1 or len(names) == 1 else value.recycled(len(found) * len(names))
        pieces = [
            whole if whole is value else whole.take(np.arange(len(found)) + at * len(found))
            for at in range(len(names))
        ]
    else:
        pieces = [as_vector(each) for each in elements(value)]
        _check_fits(len(pieces), len(names))
    changed = dict(frame.columns)
    for at, name in enumerate(names):
        piece = pieces[at % len(pieces)]
        old = changed.get(name) or logical([]).take(np.full(frame.height, -1))
        changed[name] = _column(frame, piece) if rows is None else _put(old, found, piece)
    return DataFrame(changed, frame.row_names)


def set_subset(target: Value, indices: list[Index], value: Value) -> Value:
    match target, indices:
        case DataFrame(), [Vector(kind="logical") as cells] if cells.dim == (
            target.height,
            len(target.columns),
        ):
            chosen = (np.flatnonzero(each == 1) for each in cells.grid.T)
            pairs = zip(target.columns.items(), chosen, strict=True)
            one = as_vector(value)
            _check_fits(len(one), 1)
            return DataFrame(
                {name: _put(each, rows, one) if len(rows) else each for (name, each), rows in pairs},
                target.row_names,
            )
        case DataFrame(), [columns] | [None, columns] if value is None:
            unwanted = _column_names(target, columns)
            return DataFrame(
                {name: each for name, each in target.columns.items() if name not in unwanted},
                target.row_names,
            )
        case RList(), [Vector() as index] if len(index) == 1 and (
            value is None or len(list(elements(value))) == 1
        ):
            return set_element(target, indices, value and next(elements(value)))
        case DataFrame(), [Vector(dim=None) | None as columns]:
            return _set_in_frame(target, None, columns, value)
        case DataFrame(), [rows, columns]:
            return _set_in_frame(target, rows, columns, value)
        case Vector(dim=(height, width)), [rows, columns]:
            down = existing_positions(rows, height, target.dimnames[0])
            across = existing_positions(columns, width, target.dimnames[1])
            return _put(target, (across[:, None] * height + down).ravel(), as_vector(value))
        case Vector() | None, [index]:
            vector = as_vector(target)
            found, names = _growing(index, len(vector), vector.names)
            result = _put(vector, found, as_vector(value))
            return result if names is vector.names else result.named(names)
    raise RError(_("Parts of a {kind} cannot be replaced in this way.", kind=describe(target)))


def set_attribute(attribute: str, target: Value, value: Value) -> Value:
    """names(x) <- …, and its relatives."""
    labels = None if value is None else as_labels(value)

    def checked(count: int) -> Names:
        if labels is not None and len(labels) != count:
            raise RError(_("{given} values cannot fill {wanted} places.", given=len(labels), wanted=count))
        return labels

    match attribute, target:
        case "names" | "colnames", DataFrame() if labels is not None:
            if len(set(labels)) < len(checked(len(target.columns)) or ()):
                raise RError(_("Each column needs a name of its own."))
            return DataFrame(dict(zip(labels, target.columns.values(), strict=True)), target.row_names)
        case "rownames" | "row.names", DataFrame():
            return DataFrame(target.columns, checked(target.height))
        case "names", Vector():
            return target.named(checked(len(target)))
        case "names", RList():
            return RList(target.items, checked(len(target.items)))
        case "rownames", Vector(dim=(height, _)):
            return replace(target, dimnames=(checked(height), target.dimnames[1]))
        case "colnames", Vector(dim=(_, width)):
            return replace(target, dimnames=(target.dimnames[0], checked(width)))
        case "levels", Vector(kind="factor") if labels is not None:
            checked(max(len(labels), len(target.levels)))
            kept = dict.fromkeys(text for text in as_texts(value) if text is not None)
            return as_factor(replace(target, levels=labels), list(kept))
    raise unsupported(f"{attribute}(<{describe(target)}>) <-")
