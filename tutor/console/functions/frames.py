"""Making data frames, and choosing their rows and columns."""

import itertools
import math
from collections.abc import Collection

import numpy as np

from tutor.console import indexing
from tutor.console.coercion import as_factor, as_labels, as_vector, combine, named_elements
from tutor.console.deparse import deparse
from tutor.console.errors import RError, equals_hint, unsupported
from tutor.console.evaluator import evaluate, inside
from tutor.console.functions.matrices import bind_columns, transpose
from tutor.console.functions.vectors import order
from tutor.console.kept_rows import refuse_misplaced_rows
from tutor.console.registry import CodeDots, Dots, Site, Values, builtin
from tutor.console.replacement import set_field
from tutor.console.scope import Scope
from tutor.console.syntax import Call, Name, Node
from tutor.console.table_columns import syntactic_name
from tutor.console.values import (
    DataFrame,
    Names,
    RList,
    Value,
    Vector,
    check_length,
    integers,
    logical,
    strings,
    unique_names,
)
from tutor.stats.links import Array
from tutor.text.language import _


def _tagged(site: Site, dots: CodeDots) -> list[tuple[str, Node, Value]]:
    values = [(tag, node, evaluate(site.context, node, site.scope)) for tag, node in dots]
    refuse_misplaced_rows(*(value for _tag, _node, value in values))
    return [
        (tag or (node.name if isinstance(node, Name) else ""), node, value)
        for tag, node, value in values
        if value is not None
    ]


def _assemble(
    parts: list[tuple[str, Value]], tidy_names: bool = True, named: Collection[str | None] = ()
) -> DataFrame:
    columns: list[tuple[str, Vector]] = []
    labels: list[Names] = []
    for tag, value in parts:
        if isinstance(value, Vector) and value.role == "table":
            value = _long_form(value)
        if isinstance(value, DataFrame | RList):
            inner = named_elements(value)
            prefix = f"{tag}." * (tag in named and len(inner) > 1)
            columns += [(prefix + (name or tag), as_vector(each)) for name, each in inner]
            labels.append(value.row_names if isinstance(value, DataFrame) else None)
        elif (vector := as_vector(value)).dim:
            names = vector.dimnames[1] or (
                [tag]
                if vector.dim[1] == 1
                else [f"{'X' if tidy_names else 'V'}{at + 1}" for at in range(vector.dim[1])]
            )
            columns += [(name, Vector(vector.grid[:, at], vector.kind)) for at, name in enumerate(names)]
            labels.append(vector.dimnames[0])
        else:
            columns.append((tag, vector))
            labels.append(vector.names)
    height = max((len(each) for _name, each in columns), default=0)
    if any(height and (not len(each) or height % len(each)) for _name, each in columns):
        sizes = ", ".join(str(len(each)) for _name, each in columns)
        raise RError(
            _("These have different lengths ({sizes}), so they cannot stand side by side.", sizes=sizes)
        )
    check_length(height * len(columns) / 2)
    names = unique_names([syntactic_name(name) if tidy_names else name for name, _column in columns])
    rows = next((each for each in labels if each and len(set(each)) == len(each) == height), None)
    return DataFrame(
        {name: each.recycled(height) for name, (_tag, each) in zip(names, columns, strict=True)}, rows
    )


def _long_form(table: Vector) -> DataFrame:
    margins = table.dimnames if table.dim else (table.names,)
    titles = table.extra or [""] * len(margins)
    keys = expand_grid(
        Dots([(title or None, strings(labels or ())) for title, labels in zip(titles, margins, strict=True)])
    )
    return DataFrame(keys.columns | {"Freq": table.bare()})


@builtin(
    "data.frame", "A table with a named column for each argument.", 'data.frame(x = 1:2, f = c("C", "T"))'
)
def data_frame(
    site: Site,
    dots: CodeDots,
    row_names: list[str] | None = None,
    check_names: bool = True,
    stringsAsFactors: bool = False,
) -> Value:
    frame = _assemble(
        [(tag or deparse(node), value) for tag, node, value in _tagged(site, dots)], check_names, dict(dots)
    )
    columns = {
        name: as_factor(each) if stringsAsFactors and each.kind == "character" else each
        for name, each in frame.columns.items()
    }
    if row_names is not None and len(row_names) != frame.height:
        raise RError(
            _("{given} values cannot fill {wanted} places.", given=len(row_names), wanted=frame.height)
        )
    return DataFrame(columns, row_names if "row.names" in site.nodes else frame.row_names)


@builtin(
    "as.data.frame",
    "A matrix, list or table of counts as a data frame.",
    'as.data.frame(table(f = c("C", "C", "T")))',
)
def as_data_frame(x: Value) -> Value:
    return _assemble([("x", x)], tidy_names=False)


@builtin(
    "expand.grid",
    "A data frame with every combination of the values.",
    'expand.grid(x = 1:2, f = c("C", "T"))',
)
def expand_grid(dots: Dots) -> DataFrame:
    vectors = [as_vector(value).bare() for _tag, value in dots]
    check_length(math.prod(map(len, vectors)) * len(vectors))
    chosen = np.indices([len(each) for each in vectors][::-1]).reshape(len(vectors), -1)[::-1]
    vectors = [
        as_factor(each, list(dict.fromkeys(as_labels(each)))) if each.kind == "character" else each
        for each in vectors
    ]
    return DataFrame(
        {tag or f"Var{at + 1}": vectors[at].take(chosen[at]) for at, (tag, _value) in enumerate(dots)}
    )


@builtin(
    "cbind",
    "Puts columns side by side. A binomial response is cbind(successes, failures).",
    "cbind(dead = c(6, 13), alive = c(53, 47))",
)
def cbind(site: Site, dots: CodeDots) -> Value:
    parts = _tagged(site, dots)
    if any(isinstance(value, DataFrame) for _tag, _node, value in parts):
        return _assemble([(tag or deparse(node), value) for tag, node, value in parts], tidy_names=False)
    return bind_columns([(tag, as_vector(value)) for tag, _node, value in parts]) if parts else None


@builtin("rbind", "Stacks rows, or data frames with the same columns.", "rbind(a = 1:2, b = 3:4)")
def rbind(site: Site, dots: CodeDots) -> Value:
    parts = _tagged(site, dots)
    frames = [value for _tag, _node, value in parts if isinstance(value, DataFrame)]
    if not frames:
        vectors = [(tag, as_vector(value)) for tag, _node, value in parts]
        return (
            transpose(bind_columns([(tag, transpose(each) if each.dim else each) for tag, each in vectors]))
            if parts
            else None
        )
    filled = [each for each in frames if each.columns] or frames
    if len(frames) < len(parts) or any(set(each.columns) != set(filled[0].columns) for each in filled):
        raise RError(_("rbind() stacks data frames only with others that have the same column names."))
    columns = {}
    for name, first in filled[0].columns.items():
        pieces = [each.columns[name] for each in filled]
        alike = [
            as_factor(each)
            if first.levels and not each.levels
            else strings(as_labels(each))
            if each.levels and not first.levels
            else each
            for each in pieces
        ]
        columns[name] = as_vector(combine([(None, each) for each in alike]))
    named = any(each.row_names for each in filled)
    return DataFrame(
        columns, unique_names(list(itertools.chain(*(each.row_labels for each in filled)))) if named else None
    )


def _end(x: Value, count: int, last: bool) -> Value:
    height = (
        x.height
        if isinstance(x, DataFrame)
        else len(x.items)
        if isinstance(x, RList)
        else len(as_vector(x).grid)
    )
    count = min(count, height) if count >= 0 else max(height + count, 0)
    rows = integers(np.arange(count) + 1 + (height - count) * last)
    tabular = isinstance(x, DataFrame) or (isinstance(x, Vector) and x.dim)
    return indexing.subset(x, [rows, None] if tabular else [rows], drop=False)


@builtin("head", "The first rows or values.", "head(1:100, 3)")
def head(x: Value, n: int = 6) -> Value:
    return _end(x, n, last=False)


@builtin("tail", "The last rows or values.", "tail(1:100, 3)")
def tail(x: Value, n: int = 6) -> Value:
    return _end(x, n, last=True)


def _matching_rows(site: Site, data: Value, height: int, conditions: CodeDots) -> Array:
    keep = np.ones(height, bool)
    for tag, node in conditions:
        if tag:
            raise RError(equals_hint())
        test = as_vector(evaluate(site.context, node, inside(data, site.scope)))
        if test.kind != "logical" or len(test) not in (1, height):
            raise RError(_("{function}() needs a condition, such as x > 5.", function=site.call.name))
        keep &= test.data == 1
    return np.flatnonzero(keep)


@builtin(
    "select", "The named columns; with a minus sign, all but those.", "select(data.frame(a = 1, b = 2), b)"
)
def select(site: Site, _data: DataFrame, dots: CodeDots) -> Value:
    if any(tag for tag, _node in dots):
        raise unsupported("select(new = old)", _("Try {instead}.", instead="names(d) <-"))
    numbered = Scope({name: integers(at) for at, name in enumerate(_data.columns, 1)}, site.scope)
    return indexing.subset(
        _data, [as_vector(combine([(None, evaluate(site.context, node, numbered)) for _tag, node in dots]))]
    )


@builtin("subset", "The rows that meet a condition.", "subset(data.frame(y = 1:4), y > 2)")
def subset(
    site: Site, x: Vector | DataFrame, subset: Node | None = None, select_: Node | None = None
) -> Value:
    conditions = CodeDots([(None, subset)] if subset else [])
    if isinstance(x, Vector):
        return x.take(_matching_rows(site, None, len(x), conditions))
    frame = x.take(_matching_rows(site, x, x.height, conditions))
    return select(site, frame, CodeDots([(None, select_)])) if select_ else frame


@builtin(
    "filter",
    "The rows that meet every condition, as in the tidyverse.",
    "data.frame(y = 1:4) %>% filter(y > 2)",
)
def filter_(site: Site, _data: DataFrame, dots: CodeDots) -> Value:
    return DataFrame(_data.take(_matching_rows(site, _data, _data.height, dots)).columns)


@builtin(
    "arrange",
    "The rows in the order of some columns; desc() reverses one.",
    "arrange(data.frame(y = c(2, 9, 4)), desc(y))",
)
def arrange(site: Site, _data: DataFrame, dots: CodeDots) -> Value:
    keys = Values([])
    for _tag, node in dots:
        falling = isinstance(node, Call) and node.name == "desc"
        key = as_vector(
            evaluate(
                site.context,
                node.operands[0] if isinstance(node, Call) and falling else node,
                inside(_data, site.scope),
            )
        )
        keys.append(Vector(-as_factor(key).data) if falling else key)
    return DataFrame(_data.take(order(keys).data.astype(int) - 1).columns)


@builtin(
    "transform mutate",
    "A data frame with columns added or changed.",
    "transform(data.frame(y = 1:2), twice = 2 * y)",
)
def transform(site: Site, _data: DataFrame, dots: CodeDots) -> Value:
    result: Value = _data
    for tag, node in dots:
        seen = (
            result if site.call.name == "mutate" else _data
        )  # Only mutate() sees the columns that it has just made.
        result = set_field(
            result, tag or deparse(node), evaluate(site.context, node, inside(seen, site.scope))
        )
    return result


@builtin(
    "with", "Evaluates code with a data frame's columns as variables.", "with(data.frame(y = 1:4), mean(y))"
)
def with_(site: Site, data: Value, expr: Node) -> Value:
    value = evaluate(site.context, expr, inside(data, site.scope))
    site.keep_visibility = True
    return value


@builtin(
    "complete.cases", "Whether each row has no missing value.", "complete.cases(data.frame(y = c(1, NA)))"
)
def complete_cases(x: Vector | DataFrame) -> Vector:
    missing = (
        np.array([each.missing for each in x.columns.values()]).T
        if isinstance(x, DataFrame)
        else x.missing.reshape(x.grid.shape, order="F")
    )
    return logical(~missing.any(axis=1))


@builtin("na.omit", "The rows, or values, with nothing missing.", "na.omit(data.frame(y = c(1, NA)))")
def na_omit(object_: Vector | DataFrame) -> Value:
    tabular = isinstance(object_, DataFrame) or object_.dim
    return indexing.subset(
        object_, [complete_cases(object_), None] if tabular else [complete_cases(object_)], drop=False
    )
