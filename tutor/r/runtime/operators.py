"""Arithmetic, comparison and logic, with R's recycling."""

from collections.abc import Callable

import numpy as np

from tutor.r.errors import RError
from tutor.r.runtime.context import Context
from tutor.r.values.coercion import as_floats, as_texts, as_vector, refuse_stray_cells, sort_keys
from tutor.r.values.kept_rows import refuse_misplaced_rows
from tutor.r.values.objects import NA, DataFrame, Value, Vector, check_length, logical, matrix, strings
from tutor.stats.links import Array
from tutor.text.language import _

LARGEST_INTEGER = 2**31 - 1
_Operation = Callable[[Array, Array], Array]


def _power(base: Array, exponent: Array) -> Array:
    result = np.power(base, exponent)
    if len(exponent) == 1 and exponent[0].is_integer():
        return np.asarray(result)
    # A negative number has only whole powers, even where C gives infinity or zero.
    return np.where((base < 0) & (exponent % 1 != 0) & ~np.isnan(result), np.nan, result)


def _quotient(left: Array, right: Array) -> Array:
    return np.where(np.isinf(left), left / right, np.floor_divide(left, right))


_ARITHMETIC: dict[str, _Operation] = {
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "/": np.divide,
    "^": _power,
    "%%": np.mod,
    "%/%": _quotient,
}
_COMPARISONS: dict[str, _Operation] = {
    "==": np.equal,
    "!=": np.not_equal,
    "<": np.less,
    ">": np.greater,
    "<=": np.less_equal,
    ">=": np.greater_equal,
}


def _recycle(context: Context, left: Array, right: Array) -> tuple[Array, Array]:
    short, long = sorted((len(left), len(right)))
    if short in (long, 1):
        return left, right
    if not short:
        return left[:0], right[:0]
    if long % short:
        context.warn(
            _(
                "The lengths {short} and {long} do not fit: the shorter vector was reused.",
                short=short,
                long=long,
            )
        )
    return np.resize(left, long), np.resize(right, long)


def _refuse_stray_beside_numbers(left: Vector, right: Vector) -> None:
    """As text, "2.0" would not equal 2."""
    for text, other in ((left, right), (right, left)):
        if other.kind in ("double", "integer"):
            refuse_stray_cells(text)
        if other.kind == "logical" and not text.is_numeric and set(as_texts(text)) - {None} == {"T", "F"}:
            raise RError(_('These values are the text "T" and "F". Compare with "T", or use as.logical().'))


def _comparable(name: str, left: Vector, right: Vector) -> tuple[Array, Array]:
    if left.is_numeric and right.is_numeric:
        return left.data, right.data
    if name in ("==", "!="):
        _refuse_stray_beside_numbers(left, right)
    else:
        refuse_stray_cells(left)
        refuse_stray_cells(right)
    if "factor" in (left.kind, right.kind) and name not in ("==", "!="):
        raise RError(
            _("A factor's levels have no order, so {operator} does not apply to them.", operator=name)
        )
    keys = sort_keys(strings(as_texts(left) + as_texts(right)))
    return keys[: len(left)], keys[len(left) :]


def _arithmetic(context: Context, name: str, left: Vector, right: Vector) -> tuple[Array, str]:
    a, b = _recycle(context, as_floats(left), as_floats(right))
    result = _ARITHMETIC[name](a, b)
    if "double" in (left.kind, right.kind) or name in ("/", "^"):
        return result, "double"
    if name in ("%%", "%/%"):
        result = np.where(b == 0, NA, result)
    too_large = np.abs(result) > LARGEST_INTEGER
    if np.count_nonzero(too_large):
        if (np.abs(a) > LARGEST_INTEGER).any() or (np.abs(b) > LARGEST_INTEGER).any():
            return result, "double"  # R would not have held such operands as integers.
        context.warn(_("A result is too large for an integer, and is NA. Convert first, with as.numeric()."))
        result = np.where(too_large, NA, result)
    return result + 0.0, "integer"  # The sum turns -0, which no integer is, into 0.


def _elementwise(context: Context, name: str, left: Vector, right: Vector) -> tuple[Array, str]:
    if name in _ARITHMETIC:
        return _arithmetic(context, name, left, right)
    if name in _COMPARISONS:
        a, b = _recycle(context, *_comparable(name, left, right))
        return np.where(np.isnan(a) | np.isnan(b), NA, _COMPARISONS[name](a, b)), "logical"
    a, b = _recycle(context, as_floats(left), as_floats(right))
    deciding = name == "|"  # One TRUE decides "or", and one FALSE decides "and", even beside NA.
    decided = (np.abs(a) > 0) | (np.abs(b) > 0) if deciding else (a == 0) | (b == 0)
    return np.where(
        decided, float(deciding), np.where(np.isnan(a) | np.isnan(b), NA, float(not deciding))
    ), "logical"


def _sequence(left: Vector, right: Vector) -> Vector:
    if len(left) != 1 or len(right) != 1 or not np.isfinite([as_floats(left), as_floats(right)]).all():
        raise RError(_("The : operator needs one number on each side."))
    start, end = float(left.data[0]), float(right.data[0])
    steps = np.arange(check_length(abs(end - start) + 1 + 1e-10))
    whole = start.is_integer() and max(abs(start), abs(end)) <= LARGEST_INTEGER
    return Vector(start + (steps if end >= start else -steps), "integer" if whole else "double")


def _matrix_product(left: Vector, right: Vector) -> Vector:
    as_floats(left), as_floats(right)
    a = left.grid if left.dim or len(left) != len(right.grid) else left.grid.T
    b = right.grid if right.dim or len(right) == a.shape[1] else right.grid.T
    if a.shape[1] != len(b):
        raise RError(_("The shapes of these matrices do not fit together."))
    check_length(len(a) * b.shape[1])
    return matrix(a @ b, left.dimnames[0], right.dimnames[1])


def match_positions(values: Vector, table: Vector) -> Array:
    """Where each value first occurs in `table`, or -1."""
    _refuse_stray_beside_numbers(values, table)
    if values.is_numeric and table.is_numeric:
        return _number_positions(values.data, table.data)
    first: dict[str | None, int] = {}
    for at, text in enumerate(as_texts(table)):
        first.setdefault(text, at)
    return np.array([first.get(text, -1) for text in as_texts(values)], int)


def _number_positions(values: Array, table: Array) -> Array:
    """Missing values match each other."""
    if not len(table):
        return np.full(len(values), -1)
    distinct, first = np.unique(table, return_index=True)
    nearest = np.minimum(np.searchsorted(distinct, values), len(distinct) - 1)
    found = distinct[nearest]
    matches = (found == values) | (np.isnan(found) & np.isnan(values))
    return np.where(matches, first[nearest], -1)


BINARY = {*_ARITHMETIC, *_COMPARISONS, "&", "|", ":", "%in%", "%*%"}


def binary(context: Context, name: str, left_value: Value, right_value: Value) -> Value:
    if isinstance(left_value, DataFrame) and name in _ARITHMETIC and len(as_vector(right_value)) == 1:
        columns = {
            key: as_vector(binary(context, name, each, right_value))
            for key, each in left_value.columns.items()
        }
        return DataFrame(columns, left_value.row_names)
    if isinstance(left_value, DataFrame) and name in _COMPARISONS and len(as_vector(right_value)) == 1:
        tests = [
            as_vector(binary(context, name, each, right_value)).data for each in left_value.columns.values()
        ]
        grid = np.array(tests).reshape(len(tests), left_value.height).T
        return matrix(grid, left_value.row_names, list(left_value.columns), "logical")
    left, right = as_vector(left_value), as_vector(right_value)
    if name == ":":
        return _sequence(left, right)
    if name == "%in%":
        return logical(match_positions(left, right) >= 0)
    if name == "%*%":
        return _matrix_product(left, right)
    if left.dim and right.dim and left.dim != right.dim:
        raise RError(_("The shapes of these matrices do not fit together."))
    refuse_misplaced_rows(left, right)
    data, kind = _elementwise(context, name, left, right)
    for operand in (left, right):
        if operand.dim and 1 < len(operand) < len(data):
            raise RError(_("The shapes of these matrices do not fit together."))
    for attribute in ("dim", "names", "role"):
        for model in (left, right):
            if getattr(model, attribute) and len(model) == len(data):
                result = model.holding(data, kind)
                result.role = "" if kind == "logical" else result.role
                return result
    return Vector(data, kind)


def unary(name: str, value: Value) -> Vector:
    vector, data = as_vector(value), as_floats(value)
    if name == "!":
        return vector.holding(np.where(np.isnan(data), NA, data == 0), "logical")
    if vector.kind == "double":
        return vector.holding(-data if name == "-" else data)
    return vector.holding(0 - data if name == "-" else data, "integer")
