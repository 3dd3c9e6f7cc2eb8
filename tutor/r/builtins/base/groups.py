"""Counting and summing up by group."""

import itertools
import math

import numpy as np

from tutor.r.builtins.base.kinds import as_factor_
from tutor.r.errors import RError, different_lengths
from tutor.r.models.frame import model_frame
from tutor.r.models.terms import expand
from tutor.r.runtime.arguments import missing_argument
from tutor.r.runtime.evaluator import apply, evaluate, inside
from tutor.r.runtime.registry import NO_DOTS, CodeDots, Dots, Site, Values, builtin, choose
from tutor.r.runtime.scope import Formula
from tutor.r.syntax.deparse import deparse
from tutor.r.syntax.tree import Name
from tutor.r.values.coercion import (
    Named,
    as_factor,
    as_floats,
    as_texts,
    as_vector,
    combine,
    elements,
    named_elements,
)
from tutor.r.values.objects import (
    NA,
    DataFrame,
    RList,
    Value,
    Vector,
    check_length,
    logical,
    unique_names,
)
from tutor.stats.links import Array
from tutor.text.language import _


def cell_of_each_row(factors: list[Vector], height: int) -> Array:
    """The first factor varies fastest; -1 marks a row with NA."""
    for each in factors:
        if len(each) != height:
            raise different_lengths("x", height, _("the grouping"), len(each))
    sizes = [len(each.levels) for each in factors]
    check_length(math.prod(sizes))
    cells = sum((each.data - 1) * math.prod(sizes[:at]) for at, each in enumerate(factors)) + np.zeros(height)
    return np.asarray(np.nan_to_num(cells, nan=-1), int)


def groups(factors: list[Vector], height: int) -> dict[int, Array]:
    """The rows of each cell that has any."""
    cells = cell_of_each_row(factors, height)
    ordered = np.argsort(cells, kind="stable")
    found, starts = np.unique(cells[ordered], return_index=True)
    return {
        int(cell): rows for cell, rows in zip(found, np.split(ordered, starts[1:]), strict=False) if cell >= 0
    }


def formula_columns(site: Site, formula: Formula, data: Value) -> list[tuple[str, Vector]]:
    """The response, and then the variables on the right, in the rows that have them all."""
    terms = expand(formula.node, tuple(data.columns) if isinstance(data, DataFrame) else ())
    if terms.response is None:
        raise RError(_("The formula needs a response on the left of ~, as in y ~ x."))
    nodes = {deparse(terms.response): terms.response} | terms.variables
    return list(model_frame(site.context, nodes, formula.scope, data, None).variables.items())


def _cell_count(factors: list[Vector]) -> int:
    return math.prod(len(each.levels) for each in factors)


def _factors(index: Value) -> list[Vector]:
    return [
        as_factor_(as_vector(each)) for each in ([index] if isinstance(index, Vector) else elements(index))
    ]


def _crossed(values: Vector, factors: list[Vector]) -> Vector:
    if len(factors) == 1:
        return values.named(factors[0].levels)
    if len(factors) != 2:
        raise RError(_("A table has one or two factors here. For more, use aggregate()."))
    down, across = factors
    return Vector(
        values.data,
        values.kind,
        None,
        [],
        (len(down.levels), len(across.levels)),
        (down.levels, across.levels),
    )


def _one_each(site: Site, function: Value, pieces: list[Vector], extra: Named) -> Vector:
    results = [as_vector(apply(site, function, [(None, piece), *extra])).bare() for piece in pieces]
    if any(len(each) != 1 for each in results):
        raise RError(_("The function must give one value for each group."))
    return as_vector(combine([(None, each) for each in results])) if results else logical([])


@builtin(
    "tapply", "Calls a function on the values of each group.", 'tapply(c(6, 8, 12), c("C", "C", "T"), mean)'
)
def tapply(
    site: Site, X: Vector, INDEX: Value, FUN: Value, dots: Dots, default: Vector | None = None
) -> Value:
    factors = _factors(INDEX)
    rows = groups(factors, len(X))
    results = _one_each(site, FUN, [X.take(each) for each in rows.values()], dots)
    slots = np.full(_cell_count(factors), -1)
    slots[list(rows)] = np.arange(len(rows))
    if default is not None and (slots < 0).any():
        if len(default) != 1:
            raise RError(_("One value is needed here, not {count}.", count=len(default)))
        results = as_vector(combine([(None, results), (None, default.bare())]))
        slots[slots < 0] = len(rows)
    return _crossed(results.take(slots), factors)


def _with_na_level(factor: Vector) -> Vector:
    codes = np.nan_to_num(factor.data, nan=len(factor.levels) + 1)
    return Vector(codes, "factor", None, [*factor.levels, "<NA>"])


def _tabulated(factors: list[Vector], titles: list[str], amounts: Vector | None = None) -> Vector:
    """How many rows each cell has, or the total of their `amounts`."""
    if not factors:
        raise RError(_("A table has one or two factors here. For more, use aggregate()."))
    cells = cell_of_each_row(factors, len(factors[0] if amounts is None else amounts))
    known = cells >= 0
    weights = None if amounts is None else as_floats(amounts)[known]
    totals = np.bincount(cells[known], weights, minlength=_cell_count(factors))
    kind = "double" if amounts is not None and amounts.kind == "double" else "integer"
    result = _crossed(Vector(totals.astype(float), kind), factors)
    result.role, result.extra = "table", titles
    return result


@builtin("table", "Counts each value, or each pair of values.", 'table(c("C", "C", "T"))')
def table(
    site: Site, dots: CodeDots, useNA: str = "no", exclude: Vector | None = None, dnn: list[str] | None = None
) -> Value:
    titles = [tag or (node.name if isinstance(node, Name) else "") for tag, node in dots]
    values = [evaluate(site.context, node, site.scope) for _tag, node in dots]
    if len(values) == 1 and isinstance(values[0], DataFrame):
        titles = list(values[0].columns)
        values = list(values[0].columns.values())
    if dnn is not None and len(dnn) != len(values):
        raise RError(_("{given} values cannot fill {wanted} places.", given=len(dnn), wanted=len(values)))

    if exclude is not None and exclude.kind == "logical" and not exclude.missing.all():
        raise RError(_("exclude takes the values to leave out, or NULL to count NA too."))
    excluded = as_texts(exclude)
    useNA = choose(useNA, ("no", "ifany", "always"), "useNA")
    if "exclude" in site.nodes and "useNA" not in site.nodes and None not in excluded:
        useNA = "ifany"  # Naming what to leave out puts NA back in, unless it is named too.
    factors = []
    for value in values:
        factor = as_factor_(as_vector(value))
        if useNA == "always" or (useNA == "ifany" and factor.missing.any() and None not in excluded):
            factor = _with_na_level(factor)
        if excluded:
            factor = as_factor(factor, [level for level in factor.levels if level not in excluded])
        factors.append(factor)
    return _tabulated(factors, dnn or titles)


@builtin(
    "xtabs",
    "Totals of a column for each level of one or two others.",
    'xtabs(y ~ f, data = data.frame(y = 1:3, f = c("C", "C", "T")))',
)
def xtabs(site: Site, formula: Formula, data: Value = None) -> Value:
    terms = expand(formula.node, tuple(data.columns) if isinstance(data, DataFrame) else ())
    scope = inside(data, formula.scope)
    factors = [
        as_factor_(as_vector(evaluate(site.context, node, scope))) for node in terms.variables.values()
    ]
    amounts = None if terms.response is None else as_vector(evaluate(site.context, terms.response, scope))
    return _tabulated(factors, list(terms.variables), amounts)


def _combined(factors: list[Vector], separator: str, drop: bool) -> Vector:
    if not factors:
        raise RError(_("At least one grouping is needed here."))
    cells = cell_of_each_row(factors, len(factors[0]))
    combinations = itertools.product(*(each.levels for each in factors[::-1]))
    levels = [separator.join(names[::-1]) for names in combinations]
    combined = Vector(np.where(cells < 0, NA, cells + 1), "factor", None, levels)
    # Two combinations can be spelt alike, and are then one level.
    return as_factor(combined, None if drop else list(dict.fromkeys(levels)))


@builtin(
    "interaction",
    "One factor with a level for each combination of several.",
    'interaction(c("C", "T"), c(1, 2))',
)
def interaction(dots: Values, drop: bool = False, sep: str = ".") -> Value:
    return _combined([as_factor_(as_vector(each)) for each in dots], sep, drop)


@builtin(
    "prop.table proportions",
    "Counts as shares of the total, or of each row (1) or column (2).",
    'prop.table(table(c("C", "C", "T")))',
)
def proportions(x: Vector, margin: int | None = None) -> Value:
    as_floats(x)
    if margin not in (None, 1, 2) or (margin == 2 and not x.dim):
        raise RError(_("margin must be 1 for the rows of a table, or 2 for its columns."))
    axis = None if margin is None else 2 - margin
    return x.holding((x.grid / x.grid.sum(axis=axis, keepdims=True)).ravel("F"))


@builtin("split", "A list with the values, or rows, of each group.", 'split(1:3, c("C", "C", "T"))')
def split(x: Vector | DataFrame, f: Vector | RList | DataFrame, drop: bool = False, sep: str = ".") -> Value:
    factor = _combined(_factors(f), sep, drop)
    rows = groups([factor], x.height if isinstance(x, DataFrame) else len(x))
    return RList(
        [x.take(rows.get(cell, np.zeros(0, int))) for cell in range(len(factor.levels))], factor.levels
    )


def _columns_of(x: Vector | DataFrame, name: str) -> dict[str, Vector]:
    if isinstance(x, DataFrame):
        return x.columns
    if not x.dim:
        return {name: x}
    columns = {}
    for at, label in enumerate(x.dimnames[1] or [""] * x.dim[1]):
        columns[label or f"V{at + 1}"] = Vector(x.grid[:, at], x.kind, stray=x.stray)
    return columns


@builtin(
    "aggregate",
    "Sums up a column for each combination of others.",
    'aggregate(y ~ f, data = data.frame(y = 1:3, f = c("C", "C", "T")), FUN = mean)',
)
def aggregate(
    site: Site,
    x: Formula | Vector | DataFrame,
    by: DataFrame | RList | None = None,
    FUN: Value = None,
    dots: Dots = NO_DOTS,
    data: DataFrame | None = None,
) -> Value:
    if FUN is None:
        raise missing_argument("aggregate", "FUN")
    if isinstance(x, Formula):
        (name, response), *keys = formula_columns(site, x, data or by)
        responses = _columns_of(response, name)
        height = len(response.grid)
    elif by is None or data is not None:
        raise RError(_("Write aggregate(y ~ f, data = d, FUN = mean), or aggregate(d$y, list(d$f), mean)."))
    else:
        responses = _columns_of(x, "x")
        height = x.height if isinstance(x, DataFrame) else len(x.grid)
        keys = [
            (tag or f"Group.{at}", as_vector(each)) for at, (tag, each) in enumerate(named_elements(by), 1)
        ]
    rows = list(groups([as_factor(each) for _name, each in keys], height).values())
    first_rows = np.array([group[0] for group in rows], int)
    columns = [each.take(first_rows).bare() for _name, each in keys]
    for values in responses.values():
        columns.append(_one_each(site, FUN, [values.take(group) for group in rows], dots))
    names = unique_names([name for name, _each in keys] + list(responses))
    return DataFrame(dict(zip(names, columns, strict=True)))
