"""Asking what a value is, naming its parts, and changing its kind."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

import numpy as np

from tutor.r.builtins.base.matrices import as_matrix
from tutor.r.errors import RError, suggestion
from tutor.r.runtime.registry import Site, builtin
from tutor.r.values.coercion import TRUTH_VALUES, as_factor, as_labels, as_texts, as_vector, parse_numbers
from tutor.r.values.formatting import format_number
from tutor.r.values.objects import (
    NA,
    DataFrame,
    Value,
    Vector,
    check_length,
    counting_names,
    integers,
    is_na_not_nan,
    logical,
    strings,
)
from tutor.r.values.replacement import set_attribute
from tutor.stats.links import Array
from tutor.text.language import _, later


@builtin("class", "What kind of thing a value is.", "class(1.5)")
def class_(x: Value) -> Value:
    return strings(["NULL"] if x is None else x.classes)


@builtin("names", "The names of a value's parts. names(x) <- … sets them.", "names(c(a = 1, b = 2))")
def names(x: Value) -> Value:
    found = None if x is None else x.part_names()
    return None if found is None else strings(found)


@builtin("setNames", "A vector with the given names.", 'setNames(1:2, c("a", "b"))')
def set_names(object_: Value, nm: Value) -> Value:
    return set_attribute("names", object_, nm)


@builtin("unname", "A vector without its names.", "unname(c(a = 1))")
def unname(obj: Vector) -> Value:
    return Vector(obj.data, obj.kind, None, obj.levels, obj.dim, stray=obj.stray)


@builtin(
    "I offset",
    "Marks part of a formula: I() as arithmetic, offset() as a term whose coefficient is 1.",
    "y ~ I(x^2) + offset(log(hours))",
)
def identity(x: Value) -> Value:
    return x


def _register_test(name: str, test: Callable[[Value], bool]) -> None:
    @builtin(name, later("Whether a value is of this kind."), f"{name}(1)")
    def is_kind(x: Value) -> Value:
        return logical(test(x))


_register_test("is.null", lambda x: x is None)
_register_test("is.data.frame", lambda x: isinstance(x, DataFrame))
_register_test("is.numeric", lambda x: isinstance(x, Vector) and x.kind in ("double", "integer"))
_register_test("is.character", lambda x: isinstance(x, Vector) and x.kind == "character")
_register_test("is.logical", lambda x: isinstance(x, Vector) and x.kind == "logical")
_register_test("is.factor", lambda x: isinstance(x, Vector) and x.kind == "factor")


@builtin("is.na", "Whether each value is missing.", "is.na(c(1, NA))")
def is_na(x: Vector | DataFrame) -> Value:
    vector = as_matrix(x)
    return vector.holding(vector.missing * 1.0, "logical")


@builtin("is.nan", "Whether each value is NaN, as 0/0 is.", "is.nan(0 / 0)")
def is_nan(x: Array) -> Value:
    return logical(np.isnan(x) & ~is_na_not_nan(x))


@builtin("is.finite", "Whether each value is an ordinary number.", "is.finite(log(0:1))")
def is_finite(x: Array) -> Value:
    return logical(np.isfinite(x))


@builtin(
    "as.numeric as.double",
    "Values as numbers. A factor gives its level numbers, not its labels.",
    'as.numeric(c("1.5", "2"))',
)
def as_numeric(site: Site, x: Vector | DataFrame) -> Vector:
    x = as_matrix(x) if isinstance(x, DataFrame) and x.height == 1 else as_vector(x)
    if x.kind != "character":
        return Vector(x.data)
    data = parse_numbers(x.data)
    if any(text not in (None, "NA", "") for text in x.data[is_na_not_nan(data)]):
        site.context.warn(_("Some text is not a number, and became NA."))
    return Vector(data)


@builtin("as.integer", "Values as whole numbers, with the decimals dropped.", "as.integer(c(TRUE, FALSE))")
def as_integer(site: Site, x: Vector) -> Value:
    data = np.trunc(as_numeric(site, x).data)
    return integers(np.where(np.abs(data) < 2**31, data + 0.0, NA))


@builtin("as.logical", "Values as TRUE or FALSE.", "as.logical(c(0, 1))")
def as_logical(x: Vector) -> Value:
    if x.is_numeric:
        return logical(np.where(x.missing, NA, x.data != 0))
    return logical([TRUTH_VALUES.get(text, NA) for text in as_labels(x)])


@builtin("as.character", "Values as text.", "as.character(1:2)")
def as_character(x: Vector) -> Value:
    return replace(strings(as_texts(x)), stray=x.stray)


@builtin("as.vector", "The bare values, without names or shape.", "as.vector(c(a = 1))")
def as_vector_(x: Vector) -> Value:
    return as_character(x) if x.kind == "factor" else x.bare()


@builtin(
    "factor",
    "Values as categories. The first level is a model's baseline.",
    'factor(c("T", "C"), levels = c("C", "T"))',
)
def factor(x: Vector, levels: Vector | None = None, labels: Vector | None = None) -> Value:
    stated = None if levels is None else [text for text in as_texts(levels) if text is not None]
    if stated is not None and len(set(stated)) < len(stated):
        raise RError(_("A level is listed twice."))
    result = as_factor(x, stated)
    if labels is None:
        return result
    if len(labels) == 1 and len(result.levels) > 1:
        (stem,) = as_labels(labels)
        labels = strings(stem + number for number in counting_names(len(result.levels)))
    return _relabelled(result, labels)


def _relabelled(categories: Vector, labels: Vector) -> Value:
    if len(labels) != len(categories.levels):
        raise RError(
            _("{given} values cannot fill {wanted} places.", given=len(labels), wanted=len(categories.levels))
        )
    return set_attribute("levels", categories, labels)


@builtin("gl", "A factor of n levels, each repeated k times.", "gl(3, 2)")
def gl(n: int, k: int, length: int | None = None, labels: Vector | None = None) -> Value:
    if n < 1 or k < 1:
        raise RError(_("n and k must be at least 1."))
    codes = np.arange(check_length(n * k if length is None else length)) // k % check_length(n) + 1
    result = Vector(codes.astype(float), "factor", None, counting_names(n))
    return result if labels is None else set_attribute("levels", result, labels)


@builtin("as.factor", "Values as categories, unless they already are.", "as.factor(c(0, 25, 25))")
def as_factor_(x: Vector) -> Vector:
    return x if x.kind == "factor" else as_factor(x)


@builtin("levels", "The categories of a factor.", 'levels(factor(c("T", "C")))')
def levels(x: Vector) -> Value:
    return strings(x.levels) if x.kind == "factor" else None


@builtin("nlevels", "How many categories a factor has.", 'nlevels(factor(c("T", "C")))')
def nlevels(x: Vector) -> Value:
    return integers(len(x.levels))


@builtin(
    "droplevels", "Removes the levels that no value has.", 'droplevels(factor("a", levels = c("a", "b")))'
)
def droplevels(x: Vector | DataFrame) -> Value:
    if isinstance(x, Vector):
        return as_factor(x)
    return DataFrame(
        {name: as_factor(each) if each.levels else each for name, each in x.columns.items()}, x.row_names
    )


@builtin("relevel", "Makes another level the baseline.", 'relevel(factor(c("C", "T")), ref = "T")')
def relevel(x: Vector, ref: Vector) -> Value:
    if x.kind != "factor":
        raise RError(_("relevel() needs a factor: write relevel(factor(x), ref = …)."))
    if len(ref) != 1:
        raise RError(_("One value is needed here, not {count}.", count=len(ref)))
    (first,) = as_labels(ref)
    if ref.is_numeric:
        if not 1 <= ref.data[0] <= len(x.levels):
            problem = _(
                "The index is out of range: there are only {count} to choose from.", count=len(x.levels)
            )
            raise RError(problem + " " + _("Did you mean {name}?", name=f'ref = "{first}"'))
        first = x.levels[int(ref.data[0]) - 1]
    if first not in x.levels:
        raise RError(_("{level} is not a level of this factor.", level=first) + suggestion(first, x.levels))
    return as_factor(x, [first, *(level for level in x.levels if level != first)])


@builtin("cut", "Sorts numbers into intervals.", "cut(c(1, 5, 9), breaks = c(0, 3, 10))")
def cut(
    x: Array, breaks: Array, labels: Vector | None = None, include_lowest: bool = False, right: bool = True
) -> Value:
    edges = np.sort(breaks)
    if len(breaks) == 1:
        low, high = np.nanmin(x, initial=np.inf), np.nanmax(x, initial=-np.inf)
        edges = np.linspace(low, high, check_length(100 * breaks[0]) // 100 + 1)
        edges[[0, -1]] = low - (high - low) / 1000, high + (high - low) / 1000
    if len(edges) < 2 or not (np.diff(edges) > 0).all():
        raise RError(_("breaks must be at least two different numbers, or a count of intervals."))
    codes = np.searchsorted(edges, x, "left" if right else "right")
    texts = next(
        found
        for digits in range(3, 18)
        if len(set(found := [format_number(float(f"{edge:.{digits}g}"), digits) for edge in edges]))
        == len(edges)
    )
    intervals = [f"({a},{b}]" if right else f"[{a},{b})" for a, b in pairwise(texts)]
    if include_lowest:
        end = 0 if right else -1
        codes[x == edges[end]] = 1 if right else len(intervals)
        intervals[end] = f"[{intervals[end][1:-1]}]"
    result = Vector(np.where((codes < 1) | (codes >= len(edges)), NA, codes), "factor", None, intervals)
    if labels is None:
        return result
    if labels.kind == "logical" and labels.data.tolist() == [0]:
        return result.codes
    return _relabelled(result, labels)
