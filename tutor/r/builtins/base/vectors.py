"""Joining, ordering and searching vectors."""

import math
from dataclasses import replace

import numpy as np

from tutor.r.errors import RError, different_lengths, unsupported
from tutor.r.runtime.context import Context
from tutor.r.runtime.evaluator import evaluate
from tutor.r.runtime.operators import match_positions
from tutor.r.runtime.registry import Dots, Site, Values, builtin, choose
from tutor.r.syntax.tree import Node
from tutor.r.values.coercion import (
    as_flag,
    as_float,
    as_floats,
    as_text,
    as_texts,
    as_vector,
    combine,
    common_kind,
    data_as,
    named_elements,
    refuse_stray_cells,
    sort_keys,
)
from tutor.r.values.kept_rows import refuse_misplaced_rows
from tutor.r.values.objects import NA, DataFrame, RList, Value, Vector, integers, logical, strings
from tutor.stats.links import Array
from tutor.text.language import _


def _joined_inside_out(context: Context, x: Value, leaves: list[Value]) -> Value:
    """Join the innermost lists first, which gives R's names, and gather what they hold in `leaves`."""
    if not isinstance(x, RList | DataFrame):
        if x is not None:
            leaves.append(x)
        return x
    context.tick()
    return combine([(tag, _joined_inside_out(context, item, leaves)) for tag, item in named_elements(x)])


def _flattened(context: Context, x: Value) -> Value:
    leaves: list[Value] = []
    joined = _joined_inside_out(context, x, leaves)
    if not isinstance(joined, Vector):
        return joined
    # Joined in stages, a TRUE would become 1 before it met any text.
    return as_vector(combine([(None, leaf) for leaf in leaves])).named(joined.names)


def _without_names(x: Value) -> Value:
    return replace(x, names=None) if isinstance(x, Vector | RList) else x


@builtin("c", "Joins values into one vector.", "c(1, 11, 0)")
def c(site: Site, dots: Dots, recursive: bool = False, use_names: bool = True) -> Value:
    joined = _flattened(site.context, list_(dots)) if recursive else combine(dots)
    return joined if use_names else _without_names(joined)


@builtin("unlist", "The contents of a list as one vector.", "unlist(list(a = 1, b = 2))")
def unlist(site: Site, x: Value, recursive: bool = True, use_names: bool = True) -> Value:
    if not isinstance(x, RList | DataFrame):
        return x
    joined = _flattened(site.context, x) if recursive else combine(named_elements(x))
    return joined if use_names else _without_names(joined)


@builtin("list", "A list of values of any kind.", "list(a = 1, b = 2:3)")
def list_(dots: Dots) -> Value:
    return RList(
        [value for _tag, value in dots],
        [tag or "" for tag, _value in dots] if any(tag for tag, _value in dots) else None,
    )


def count_of(x: Value) -> int:
    if x is None:
        return 0
    if isinstance(x, Vector):
        return len(x)
    if isinstance(x, RList):
        return len(x.items)
    names = x.part_names()
    return 1 if names is None else len(names)


@builtin("length", "How many values there are.", "length(c(4, 8, 9))")
def length(x: Value) -> Vector:
    return integers(count_of(x))


@builtin("rev", "The values in reverse order.", "rev(1:4)")
def rev(x: Vector) -> Value:
    return x.take(np.arange(len(x))[::-1])


def _keys(x: Vector) -> Array:
    refuse_stray_cells(x)
    return sort_keys(x)


@builtin("order", "The positions that would sort the values.", "order(c(9, 4, 8))")
def order(dots: Values, decreasing: bool = False, na_last: float = True) -> Vector:
    """`na_last` is TRUE, FALSE, or NA to leave missing values out."""
    keys = [_keys(as_vector(value)) for value in dots]
    if not keys:
        return integers([])
    criteria = []
    for at, key in enumerate(keys, 1):
        if len(key) != len(keys[0]):
            raise different_lengths("..1", len(keys[0]), f"..{at}", len(key))
        if not na_last:
            criteria.append(~np.isnan(key))
        criteria.append(-key if decreasing else key)
    chosen = np.lexsort(criteria[::-1])
    if math.isnan(na_last):
        for key in keys:
            chosen = chosen[~np.isnan(key[chosen])]
    return integers(chosen + 1)


@builtin("sort", "The values in order, without NA.", "sort(c(9, 4, 8))")
def sort(x: Vector, decreasing: bool = False, na_last: Vector | None = None) -> Value:
    chosen = order(Values([x]), decreasing, NA if na_last is None else as_float(na_last))
    result = x.take(chosen.data.astype(int) - 1)
    if x.role == "table" and not x.dim:
        result.role, result.extra = x.role, x.extra
    return result


def _ranks(keys: Array, ties: str) -> Array:
    if ties == "first":
        return np.argsort(np.argsort(keys, kind="stable")) + 1.0
    if ties == "last":
        return _ranks(keys[::-1], "first")[::-1]
    if ties == "average":
        return average_ranks(keys)
    if ties == "min":
        return np.searchsorted(np.sort(keys), keys, "left") + 1.0
    return np.searchsorted(np.sort(keys), keys, "right").astype(float)


def average_ranks(keys: Array) -> Array:
    return np.asarray((_ranks(keys, "min") + _ranks(keys, "max")) / 2)


@builtin("rank", "The rank of each value; ties share the average.", "rank(c(9, 4, 4))")
def rank(x: Vector, na_last: Vector | None = None, ties_method: str = "average") -> Value:
    ties = choose(ties_method, ("average", "first", "last", "max", "min"), "ties.method")
    keys = _keys(x)
    missing = np.isnan(keys)
    ranks = np.full(len(x), NA)
    ranks[~missing] = _ranks(keys[~missing], ties)
    missing_ranks = np.arange(missing.sum()) + 1
    if na_last is not None and na_last.kind == "character":
        choose(as_text(na_last), ("keep",), "na.last")
    elif na_last is None or as_flag(na_last):
        ranks[missing] = (~missing).sum() + missing_ranks
    else:
        ranks += missing.sum()
        ranks[missing] = missing_ranks
    return Vector(ranks, "double" if ties == "average" else "integer", x.names)


def _refuse_matrix(x: Value, function: str) -> None:
    """R would work row by row."""
    if isinstance(x, Vector) and x.grid.shape[1] > 1:
        raise unsupported(f"{function}(<matrix>)")


def _repeats(x: Vector | DataFrame, from_last: bool) -> Array:
    _refuse_matrix(x, "unique")
    if isinstance(x, DataFrame):
        rows = zip(*map(as_texts, x.columns.values()), strict=True)
        keys = strings(map(repr, rows))
    else:
        keys = x
    visits = np.arange(len(keys))
    if from_last:
        visits = visits[::-1]
        keys = keys.take(visits)
    return np.asarray(match_positions(keys, keys) < np.arange(len(keys)))[visits]


@builtin("unique", "Each different value, or row, once.", "unique(c(4, 4, 9))")
def unique(x: Vector | DataFrame, fromLast: bool = False) -> Value:
    return (x if isinstance(x, DataFrame) else x.bare()).take(np.flatnonzero(~_repeats(x, fromLast)))


@builtin("duplicated", "Whether each value, or row, has come before.", "duplicated(c(4, 4, 9))")
def duplicated(x: Vector | DataFrame, fromLast: bool = False) -> Value:
    return logical(_repeats(x, fromLast))


@builtin("match", "Where each value first stands in a table.", 'match("T", c("C", "T"))')
def match(x: Vector, table: Vector, nomatch: float | None = None) -> Value:
    found = match_positions(x, table)
    otherwise = np.trunc(nomatch) if nomatch is not None and np.isfinite(nomatch) else NA
    return integers(np.where(found < 0, otherwise, found + 1))


def _positions(x: Vector, found: Array | list[int]) -> Vector:
    return integers(np.asarray(found) + 1, x.names and [x.names[at] for at in found])


@builtin("which", "The positions that are TRUE.", "which(c(4, 8, 9) > 5)")
def which(x: Vector) -> Value:
    if x.kind != "logical":
        raise RError(_("{function}() needs a condition, such as x > 5.", function="which"))
    return _positions(x, np.flatnonzero(x.data == 1))


def _first_largest(x: Vector, values: Array) -> Vector:
    present = values[~np.isnan(values)]
    return _positions(x, np.flatnonzero(values == present.max(initial=-np.inf))[:1])


@builtin("which.max", "The position of the largest value.", "which.max(c(4, 9, 8))")
def which_max(x: Vector) -> Value:
    return _first_largest(x, as_floats(x))


@builtin("which.min", "The position of the smallest value.", "which.min(c(4, 9, 8))")
def which_min(x: Vector) -> Value:
    return _first_largest(x, -as_floats(x))


@builtin("diff", "The differences between neighbours.", "diff(c(4, 8, 9))")
def diff(site: Site, x: Vector, lag: int = 1, differences: int = 1) -> Value:
    _refuse_matrix(x, "diff")
    if lag < 1 or differences < 1:
        raise RError(_("lag and differences must be 1 or more."))
    values = as_floats(x)
    for _round in range(min(differences, len(x))):
        site.context.tick()
        values = values[lag:] - values[:-lag]
    names = x.names[lag * differences :] if x.names else None
    return Vector(values, "double" if x.kind == "double" else "integer", names or None)


@builtin("ifelse", "For each test, one value if it is TRUE and another if not.", "ifelse(c(0, 50) > 0, 1, 0)")
def ifelse(site: Site, test: Vector, yes: Node, no: Node) -> Value:
    condition = as_floats(test)
    branches = []
    for where, node in ((np.abs(condition) > 0, yes), (condition == 0, no)):
        if where.any():
            branches.append((where, as_vector(evaluate(site.context, node, site.scope))))
    kind = common_kind(each for _where, each in branches)
    result = test.holding(np.full(len(test), None if kind == "character" else NA), kind)
    for where, each in branches:
        refuse_misplaced_rows(test, each)
        if not len(each):
            raise RError(_("{given} values cannot fill {wanted} places.", given=0, wanted=int(where.sum())))
        result.data[where] = np.resize(data_as(each.codes, kind), len(test))[where]
        result.stray = result.stray or each.stray
    return result
