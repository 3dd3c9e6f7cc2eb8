"""Matrices, and binding values into them."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace

import numpy as np

from tutor.r.errors import RError
from tutor.r.runtime.registry import builtin
from tutor.r.values.coercion import as_floats, as_labels, as_vector, common_kind, data_as
from tutor.r.values.objects import (
    NA,
    DataFrame,
    Names,
    RList,
    StrayCell,
    Value,
    Vector,
    check_length,
    integers,
    logical,
    matrix,
    strings,
)
from tutor.stats.links import Array
from tutor.text.language import _, later


def _first_stray(vectors: Iterable[Vector]) -> StrayCell | None:
    return next((each.stray for each in vectors if each.stray), None)


def as_matrix(x: Value) -> Vector:
    """A data frame becomes a matrix, and a vector is left as it is."""
    if not isinstance(x, DataFrame):
        return as_vector(x)
    columns = list(x.columns.values())
    kind = common_kind(columns) if all(each.is_numeric for each in columns) else "character"
    grid = np.array([data_as(each, kind) for each in columns]).reshape(len(columns), x.height).T
    return replace(matrix(grid, x.row_names, list(x.columns), kind), stray=_first_stray(columns))


@builtin("as.matrix", "A data frame as a matrix.", "as.matrix(data.frame(a = 1:2, b = 3:4))")
def as_matrix_(x: Value) -> Vector:
    source = as_matrix(x)
    if source.dim:
        return source
    kind = "character" if source.kind == "factor" else source.kind
    return replace(matrix(data_as(source, kind)[:, None], source.names, None, kind), stray=source.stray)


@builtin("matrix", "Values laid out in rows and columns, a column at a time.", "matrix(1:6, nrow = 2)")
def matrix_(
    data: Vector | None = None,
    nrow: int | None = None,
    ncol: int | None = None,
    byrow: bool = False,
    dimnames: RList | None = None,
) -> Value:
    data = logical(NA) if data is None else data
    height = nrow if nrow is not None else math.ceil(len(data) / (ncol or 1))
    width = ncol if ncol is not None else math.ceil(len(data) / (height or 1))
    if min(height, width) < 0 or not len(data) or check_length(height * width) % len(data):
        raise RError(_("{given} values cannot fill {wanted} places.", given=len(data), wanted=height * width))
    check_length(max(height, width))
    kind = "character" if data.kind == "factor" else data.kind
    grid = np.resize(data_as(data, kind), height * width).reshape(
        (height, width), order="C" if byrow else "F"
    )
    labels: list[Names] = [None, None]
    for axis, given in enumerate(dimnames.items if dimnames else []):
        if axis > 1 or len(as_vector(given)) not in (0, grid.shape[axis]):
            raise RError(_("dimnames needs a list of the rows' names and the columns' names."))
        labels[axis] = as_labels(given) or None
    return replace(matrix(grid, labels[0], labels[1], kind), stray=data.stray)


@builtin("t", "Swaps rows and columns.", "t(matrix(1:6, nrow = 2))")
def transpose(x: Vector | DataFrame) -> Vector:
    source = as_matrix(x)
    rows, columns = source.dimnames if source.dim else (source.names, None)
    kind = "character" if source.kind == "factor" else source.kind
    result = matrix(data_as(source, kind).reshape(source.grid.shape, order="F").T, columns, rows, kind)
    result.stray = source.stray
    if source.role == "table" and source.dim:
        result.role, result.extra = "table", source.extra and source.extra[::-1]
    return result


def bind_columns(parts: list[tuple[str, Vector]]) -> Vector:
    """Vectors are reused to the common height; matrices must have it."""
    heights = {each.dim[0] for _tag, each in parts if each.dim} or {max(len(each) for _tag, each in parts)}
    height, kind = heights.pop(), common_kind(each for _tag, each in parts)
    if heights or any(not each.dim and (not len(each) or height % len(each)) for _tag, each in parts):
        sizes = ", ".join(str(len(each.grid)) for _tag, each in parts)
        raise RError(
            _("These have different lengths ({sizes}), so they cannot stand side by side.", sizes=sizes)
        )
    check_length(height * sum(each.grid.shape[1] for _tag, each in parts))
    blocks = [
        data_as(each, kind).reshape(each.dim, order="F")
        if each.dim
        else np.resize(data_as(each.codes, kind), height)[:, None]
        for _tag, each in parts
    ]
    columns = [
        name
        for tag, each in parts
        for name in ((each.dimnames[1] or [""] * each.dim[1]) if each.dim else [tag])
    ]
    rows: Names = next(
        (found for _tag, each in parts if (found := each.dimnames[0] or each.names) and len(found) == height),
        None,
    )
    result = matrix(np.hstack(blocks), rows, columns if any(columns) else None, kind)
    result.stray = _first_stray(each for _tag, each in parts)
    return result


@builtin(
    "diag", "The diagonal of a matrix, or a matrix with the given diagonal.", "diag(matrix(1:4, nrow = 2))"
)
def diag(x: Vector) -> Value:
    data = as_floats(x)
    if x.dim:
        return Vector(
            x.grid.diagonal().copy(), x.kind, x.dimnames[0] if x.dimnames[0] == x.dimnames[1] else None
        )
    size = check_length(data[0] if len(data) == 1 else len(data))
    check_length(size**2)
    return matrix(np.eye(size)) if len(data) == 1 else matrix(np.diag(data), kind=x.kind)


@builtin(
    "solve", "The inverse of a matrix, or the x with a %*% x = b.", "solve(matrix(c(2, 0, 0, 4), nrow = 2))"
)
def solve(a: Vector, b: Vector | None = None) -> Value:
    height, width = a.grid.shape
    usable = 0 < len(as_floats(a)) <= 250_000 and height == width and np.isfinite(a.data).all()
    if not usable or not np.linalg.cond(a.grid, 1) < 1 / np.finfo(float).eps:
        raise RError(_("This matrix has no inverse."))
    if b is None:
        return matrix(np.linalg.inv(a.grid), a.dimnames[1], a.dimnames[0])
    as_floats(b)
    if len(b.grid) != height:
        raise RError(_("The shapes of these matrices do not fit together."))
    solution = np.linalg.solve(a.grid, b.grid)
    if b.dim:
        return matrix(solution, a.dimnames[1], b.dimnames[1])
    return Vector(solution[:, 0], names=a.dimnames[1])


def _is_one_way_table(x: Value) -> bool:
    return isinstance(x, Vector) and x.role == "table" and not x.dim


def _shape(x: Value) -> tuple[float, ...] | None:
    if isinstance(x, DataFrame):
        return x.height, len(x.columns)
    if not isinstance(x, Vector):
        return None
    return (len(x),) if _is_one_way_table(x) else x.dim


@builtin("dim", "The numbers of rows and of columns.", "dim(data.frame(a = 1:3))")
def dim(x: Value) -> Value:
    shape = _shape(x)
    return integers(shape) if shape else None


@builtin("nrow", "The number of rows.", "nrow(data.frame(a = 1:3))")
def nrow(x: Value) -> Value:
    shape = _shape(x)
    return integers(shape[0]) if shape else None


@builtin("ncol", "The number of columns.", "ncol(data.frame(a = 1:3))")
def ncol(x: Value) -> Value:
    shape = _shape(x)
    if not shape:
        return None
    return integers(shape[1] if len(shape) == 2 else NA)


@builtin("rownames row.names", "The names of the rows.", "rownames(data.frame(a = 1:3))")
def rownames(x: Vector | DataFrame) -> Value:
    if isinstance(x, DataFrame):
        return strings(x.row_labels)
    found = x.names if _is_one_way_table(x) else x.dimnames[0]
    return None if found is None else strings(found)


@builtin("colnames", "The names of the columns.", "colnames(data.frame(a = 1:3))")
def colnames(x: Vector | DataFrame) -> Value:
    found = x.part_names() if isinstance(x, DataFrame) else x.dimnames[1]
    return None if found is None else strings(found)


def _register_margin(name: str, axis: int, finish: Callable[[Array, Array], Array], summary: str) -> None:
    @builtin(name, summary, f"{name}(matrix(1:6, nrow = 2))")
    def margin(x: Vector | DataFrame, na_rm: bool = False) -> Value:
        source = as_matrix(x)
        as_floats(source)
        counted = ~np.isnan(source.grid) | (not na_rm)
        labels = x.row_labels if isinstance(x, DataFrame) and axis else source.dimnames[1 - axis]
        return Vector(finish(np.where(counted, source.grid, 0).sum(axis), counted.sum(axis)), names=labels)


_register_margin("rowSums", 1, lambda total, count: total, later("The total of each row."))
_register_margin("colSums", 0, lambda total, count: total, later("The total of each column."))
_register_margin("rowMeans", 1, np.divide, later("The mean of each row."))
_register_margin("colMeans", 0, np.divide, later("The mean of each column."))
