"""Making data frames, and choosing their rows and columns."""

import itertools
import math
from collections.abc import Collection

import numpy as np

from tutor.r.builtins.base.matrices import bind_columns, transpose
from tutor.r.builtins.base.vectors import order
from tutor.r.errors import RError, different_lengths, equals_hint, unsupported
from tutor.r.runtime.evaluator import evaluate, inside
from tutor.r.runtime.registry import CodeDots, Dots, Site, Values, builtin
from tutor.r.runtime.scope import Scope
from tutor.r.syntax.deparse import deparse
from tutor.r.syntax.tree import Call, Name, Node
from tutor.r.tables.columns import syntactic_name
from tutor.r.values import indexing
from tutor.r.values.coercion import (
    as_factor,
    as_labels,
    as_texts,
    as_vector,
    combine,
    named_elements,
    sort_keys,
)
from tutor.r.values.kept_rows import refuse_misplaced_rows
from tutor.r.values.objects import (
    DataFrame,
    Names,
    RList,
    Value,
    Vector,
    check_length,
    counting_names,
    integers,
    logical,
    strings,
    unique_names,
)
from tutor.r.values.replacement import set_field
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


def _matrix_columns(matrix: Vector, tag: str, is_tagged: bool, stem: str) -> list[tuple[str, Vector]]:
    """Columns without names are numbered after the argument's name, or else after `stem`."""
    width = matrix.grid.shape[1]
    names = matrix.dimnames[1]
    if width == 1:
        names = names or [tag]
    elif is_tagged:
        names = [f"{tag}.{name}" for name in names or counting_names(width)]
    else:
        names = names or [stem + number for number in counting_names(width)]
    return [
        (name, Vector(matrix.grid[:, at], matrix.kind, stray=matrix.stray)) for at, name in enumerate(names)
    ]


def _assemble(
    parts: list[tuple[str, Value]], tidy_names: bool, named: Collection[str | None] = (), stem: str = ""
) -> DataFrame:
    """Put values side by side. `named` holds the tags that the user wrote."""
    columns: list[tuple[str, Vector]] = []
    labels: list[Names] = []
    for tag, value in parts:
        if isinstance(value, Vector) and value.role == "table":
            value = _long_form(value)
        if isinstance(value, DataFrame | RList):
            inner = named_elements(value)
            prefix = f"{tag}." if tag in named and len(inner) > 1 else ""
            columns += [(prefix + (name or tag), as_vector(each)) for name, each in inner]
            labels.append(value.row_names if isinstance(value, DataFrame) else None)
            continue
        vector = as_vector(value)
        if vector.dim:
            columns += _matrix_columns(vector, tag, tag in named, stem)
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
    row_names: Vector | None = None,
    check_names: bool = True,
    stringsAsFactors: bool = False,
) -> Value:
    parts = [(tag or deparse(node), value) for tag, node, value in _tagged(site, dots)]
    frame = _assemble(parts, check_names, dict(dots))
    if row_names is not None:
        frame = with_row_names(frame, row_names, may_name_column=frame.height != 1)
    elif "row.names" in site.nodes:
        frame = DataFrame(frame.columns)
    if not stringsAsFactors:
        return frame
    columns = {
        name: as_factor(each) if _is_categories(each) else each for name, each in frame.columns.items()
    }
    return DataFrame(columns, frame.row_names)


def _is_categories(column: Vector) -> bool:
    """Whether stringsAsFactors applies: numbers that a stray cell made text were never meant by it."""
    return column.kind == "character" and column.stray is None


def with_row_names(frame: DataFrame, row_names: Vector, may_name_column: bool) -> DataFrame:
    """row.names gives the names themselves, or the name or number of the column that holds them."""
    columns = dict(frame.columns)
    if may_name_column and len(row_names) == 1 and columns:
        names = list(columns)
        if row_names.kind == "logical" or (row_names.is_numeric and not row_names.data[0] >= 1):
            raise RError(
                _("The index is out of range: there are only {count} to choose from.", count=len(names))
            )
        (position,) = indexing.existing_positions(row_names, len(names), names)
        row_names = columns.pop(names[position])
    if frame.columns and len(row_names) != frame.height:
        raise RError(
            _("{given} values cannot fill {wanted} places.", given=len(row_names), wanted=frame.height)
        )
    labels = as_labels(row_names)
    if row_names.missing.any() or len(set(labels)) < len(labels):
        raise RError(_("Each row needs a name of its own."))
    return DataFrame(columns, labels)


@builtin(
    "as.data.frame",
    "A matrix, list or table of counts as a data frame.",
    'as.data.frame(table(f = c("C", "C", "T")))',
)
def as_data_frame(x: Value) -> Value:
    return _assemble([("x", x)], tidy_names=False, stem="V")


@builtin(
    "expand.grid",
    "A data frame with every combination of the values.",
    'expand.grid(x = 1:2, f = c("C", "T"))',
)
def expand_grid(dots: Dots, stringsAsFactors: bool = True) -> DataFrame:
    vectors = [as_vector(value).bare() for _tag, value in dots]
    if not vectors:
        return DataFrame({})
    lengths = [len(each) for each in vectors]
    check_length(math.prod(lengths) * len(vectors))
    chosen = np.indices(lengths[::-1]).reshape(len(vectors), -1)[::-1]
    names = unique_names([tag or f"Var{at}" for at, (tag, _value) in enumerate(dots, 1)])
    columns = {}
    for name, vector, rows in zip(names, vectors, chosen, strict=True):
        if stringsAsFactors and _is_categories(vector):
            levels = [text for text in dict.fromkeys(as_texts(vector)) if text is not None]
            vector = as_factor(vector, levels)
        columns[name] = vector.take(rows)
    return DataFrame(columns)


@builtin(
    "cbind",
    "Puts columns side by side. A binomial response is cbind(successes, failures).",
    "cbind(dead = c(6, 13), alive = c(53, 47))",
)
def cbind(site: Site, dots: CodeDots) -> Value:
    parts = _tagged(site, dots)
    if any(isinstance(value, DataFrame) for _tag, _node, value in parts):
        tagged = [(tag or deparse(node), value) for tag, node, value in parts]
        return _assemble(tagged, tidy_names=False, named=dict(dots))
    if not parts:
        return None
    return bind_columns([(tag, as_vector(value)) for tag, _node, value in parts])


@builtin("rbind", "Stacks rows, or data frames with the same columns.", "rbind(a = 1:2, b = 3:4)")
def rbind(site: Site, dots: CodeDots) -> Value:
    parts = _tagged(site, dots)
    frames = [value for _tag, _node, value in parts if isinstance(value, DataFrame)]
    if not parts:
        return None
    if not frames:
        vectors = [(tag, as_vector(value)) for tag, _node, value in parts]
        turned = [(tag, transpose(each) if each.dim else each) for tag, each in vectors]
        return transpose(bind_columns(turned))
    filled = [each for each in frames if each.columns] or frames
    if len(frames) < len(parts) or any(set(each.columns) != set(filled[0].columns) for each in filled):
        raise RError(_("rbind() stacks data frames only with others that have the same column names."))
    columns = {name: _stacked([each.columns[name] for each in filled]) for name in filled[0].columns}
    named = any(each.row_names for each in filled)
    return DataFrame(
        columns, unique_names(list(itertools.chain(*(each.row_labels for each in filled)))) if named else None
    )


def _stacked(pieces: list[Vector]) -> Vector:
    """The first piece decides whether the column is a factor."""
    if pieces[0].kind == "factor":
        alike = [each if each.kind == "factor" else as_factor(each) for each in pieces]
    else:
        alike = [strings(as_texts(each)) if each.kind == "factor" else each for each in pieces]
    return as_vector(combine([(None, each) for each in alike]))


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
        if len(key) != _data.height:
            raise different_lengths(".data", _data.height, deparse(node), len(key))
        keys.append(Vector(-sort_keys(key)) if falling else key)
    if not keys:
        return _data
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
    if isinstance(x, Vector):
        return logical(~x.missing.reshape(x.grid.shape, order="F").any(axis=1))
    complete = np.ones(x.height, bool)
    for column in x.columns.values():
        complete &= ~column.missing
    return logical(complete)


@builtin("na.omit", "The rows, or values, with nothing missing.", "na.omit(data.frame(y = c(1, NA)))")
def na_omit(object_: Vector | DataFrame) -> Value:
    tabular = isinstance(object_, DataFrame) or object_.dim
    return indexing.subset(
        object_, [complete_cases(object_), None] if tabular else [complete_cases(object_)], drop=False
    )
