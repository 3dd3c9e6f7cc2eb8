"""These functions count and sum up values by group."""

import itertools
import math

import numpy as np

from tutor.r.builtins.base.frames import tag_or_variable
from tutor.r.builtins.base.kinds import as_factor_
from tutor.r.builtins.base.matrices import column_labels, matrix_column, row_count
from tutor.r.builtins.base.vectors import concatenated
from tutor.r.builtins.refusals import cannot_fill, check_numeric, needs_one_value
from tutor.r.errors import RError, different_lengths
from tutor.r.models.frame import model_frame
from tutor.r.models.terms import Terms, expand
from tutor.r.runtime.arguments import missing_argument
from tutor.r.runtime.evaluator import apply, data_scope, evaluate
from tutor.r.runtime.registry import NO_DOTS, CodeDots, Dots, Site, Values, builtin, choose
from tutor.r.runtime.scope import Formula
from tutor.r.syntax.deparse import deparse
from tutor.r.syntax.tree import Node
from tutor.r.values.coercion import (
    Named,
    as_factor,
    as_floats,
    as_texts,
    as_vector,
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
    unique_names,
)
from tutor.stats.arrays import Array
from tutor.text.language import _


def _cell_count(factors: list[Vector]) -> int:
    return math.prod(len(factor.levels) for factor in factors)


def _cell_of_each_row(factors: list[Vector], height: int) -> Array:
    """Number each row's combination of levels from 0, or give -1 for NA. The first factor varies fastest."""
    for factor in factors:
        if len(factor) != height:
            raise different_lengths("x", height, _("the grouping"), len(factor))
    check_length(_cell_count(factors))
    cells = np.zeros(height)
    stride = 1
    for factor in factors:
        cells += (factor.data - 1) * stride
        stride *= len(factor.levels)
    return np.asarray(np.nan_to_num(cells, nan=-1), int)


def rows_by_cell(factors: list[Vector], height: int) -> dict[int, Array]:
    """Give the rows of each combination of levels that occurs. A row with NA belongs to none."""
    cells = _cell_of_each_row(factors, height)
    sorted_rows = np.argsort(cells, kind="stable")
    occupied_cells, starts = np.unique(cells[sorted_rows], return_index=True)
    groups = np.split(sorted_rows, starts[1:])
    return {int(cell): rows for cell, rows in zip(occupied_cells, groups, strict=False) if cell >= 0}


def _terms_of(formula: Formula, data: Value) -> Terms:
    column_names = tuple(data.columns) if isinstance(data, DataFrame) else ()
    return expand(formula.node, column_names)


def formula_columns(
    site: Site, formula: Formula, data: Value, subset: Node | None = None
) -> list[tuple[str, Vector]]:
    """Give the response and then the variables on the right, in the rows that have them all."""
    terms = _terms_of(formula, data)
    if terms.response is None:
        raise RError(_("The formula needs a response on the left of ~, as in y ~ x."))
    nodes = {deparse(terms.response): terms.response} | terms.variables
    return list(model_frame(site.context, nodes, formula.scope, data, subset).variables.items())


def _factors(grouping: Value) -> list[Vector]:
    """Give a grouping, which is one vector or a list of them, as factors."""
    if isinstance(grouping, Vector):
        return [as_factor_(grouping)]
    return [as_factor_(as_vector(item)) for item in elements(grouping)]


def _needs_one_or_two_factors() -> RError:
    return RError(_("A table has one or two factors here. For more, use aggregate()."))


def _crossed(values: Vector, factors: list[Vector]) -> Vector:
    """Lay out one value for each cell: as a named vector for one factor, and as a matrix for two."""
    if len(factors) == 1:
        return values.named(factors[0].levels)
    if len(factors) != 2:
        raise _needs_one_or_two_factors()
    down, across = factors
    shape = (len(down.levels), len(across.levels))
    return Vector(values.data, values.kind, dim=shape, dimnames=(down.levels, across.levels))


def _summarise_groups(site: Site, function: Value, groups: list[Vector], extra: Named) -> Vector:
    """Call the function on each group, and join the single values that it gives."""
    results = []
    for group in groups:
        result = apply(site, function, [(None, group), *extra])
        results.append(as_vector(result).bare())
    if any(len(result) != 1 for result in results):
        raise RError(_("The function must give one value for each group."))
    return concatenated(results)


@builtin(
    "tapply", "Calls a function on the values of each group.", 'tapply(c(6, 8, 12), c("C", "C", "T"), mean)'
)
def tapply(
    site: Site, X: Vector, INDEX: Value, FUN: Value, dots: Dots, default: Vector | None = None
) -> Value:
    factors = _factors(INDEX)
    groups = rows_by_cell(factors, len(X))
    results = _summarise_groups(site, FUN, [X.take(rows) for rows in groups.values()], dots)
    result_of_cell = np.full(_cell_count(factors), -1)  # Taking position -1 gives NA.
    result_of_cell[list(groups)] = np.arange(len(groups))
    is_empty = result_of_cell < 0
    if default is not None and is_empty.any():
        if len(default) != 1:
            raise needs_one_value(len(default))
        results = concatenated([results, default.bare()])
        result_of_cell[is_empty] = len(groups)
    return _crossed(results.take(result_of_cell), factors)


def _with_na_level(factor: Vector) -> Vector:
    codes = np.nan_to_num(factor.data, nan=len(factor.levels) + 1)
    return Vector(codes, "factor", None, [*factor.levels, "<NA>"])


def _tabulated(factors: list[Vector], titles: list[str], amounts: Vector | None = None) -> Vector:
    """Give a table of how many rows each cell has, or of the total of their `amounts`."""
    if not factors:
        raise _needs_one_or_two_factors()
    height = len(factors[0]) if amounts is None else len(amounts)
    cells = _cell_of_each_row(factors, height)
    known = cells >= 0
    weights = None if amounts is None else as_floats(amounts)[known]
    totals = np.bincount(cells[known], weights, minlength=_cell_count(factors))
    kind = "double" if amounts is not None and amounts.kind == "double" else "integer"
    result = _crossed(Vector(totals.astype(float), kind), factors)
    result.role = "table"
    result.extra = titles
    return result


@builtin("table", "Counts each value, or each pair of values.", 'table(c("C", "C", "T"))')
def table(
    site: Site, dots: CodeDots, useNA: str = "no", exclude: Vector | None = None, dnn: list[str] | None = None
) -> Value:
    titles = [tag_or_variable(tag, node) for tag, node in dots]
    values = [evaluate(site.context, node, site.scope) for _tag, node in dots]
    if len(values) == 1 and isinstance(values[0], DataFrame):
        titles = list(values[0].columns)
        values = list(values[0].columns.values())
    if dnn is not None and len(dnn) != len(values):
        raise cannot_fill(len(dnn), len(values))

    if exclude is not None and exclude.kind == "logical" and not exclude.missing.all():
        raise RError(_("exclude takes the values to leave out, or NULL to count NA too."))
    excluded = as_texts(exclude)
    useNA = choose(useNA, ("no", "ifany", "always"), "useNA")
    if "exclude" in site.nodes and "useNA" not in site.nodes and None not in excluded:
        useNA = "ifany"  # Naming what to leave out puts NA back in, unless it is named too.
    factors = []
    for value in values:
        factor = as_factor_(as_vector(value))
        has_na_to_count = useNA == "ifany" and factor.missing.any() and None not in excluded
        if useNA == "always" or has_na_to_count:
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
    terms = _terms_of(formula, data)
    scope = data_scope(data, formula.scope)
    factors = []
    for node in terms.variables.values():
        variable = as_vector(evaluate(site.context, node, scope))
        factors.append(as_factor_(variable))
    amounts = None
    if terms.response is not None:
        amounts = as_vector(evaluate(site.context, terms.response, scope))
    return _tabulated(factors, list(terms.variables), amounts)


def _combined(factors: list[Vector], separator: str, drop: bool) -> Vector:
    """Give one factor with a level for each combination. `drop` leaves out those that never occur."""
    if not factors:
        raise RError(_("At least one grouping is needed here."))
    cells = _cell_of_each_row(factors, len(factors[0]))
    # product() varies its last argument fastest, and the cells vary the first.
    combinations = itertools.product(*(factor.levels for factor in reversed(factors)))
    levels = [separator.join(reversed(names)) for names in combinations]
    combined = Vector(np.where(cells < 0, NA, cells + 1), "factor", None, levels)
    if drop:
        return as_factor(combined)
    # Two combinations can be spelt alike, and are then one level.
    return as_factor(combined, list(dict.fromkeys(levels)))


@builtin(
    "interaction",
    "One factor with a level for each combination of several.",
    'interaction(c("C", "T"), c(1, 2))',
)
def interaction(dots: Values, drop: bool = False, sep: str = ".") -> Value:
    return _combined([as_factor_(as_vector(value)) for value in dots], sep, drop)


@builtin(
    "prop.table proportions",
    "Counts as shares of the total, or of each row (1) or column (2).",
    'prop.table(table(c("C", "C", "T")))',
)
def proportions(x: Vector, margin: int | None = None) -> Value:
    check_numeric(x)
    if margin not in (None, 1, 2) or (margin == 2 and not x.dim):
        raise RError(_("margin must be 1 for the rows of a table, or 2 for its columns."))
    summed_axis = {None: None, 1: 1, 2: 0}[margin]
    totals = x.grid.sum(axis=summed_axis, keepdims=True)
    return x.with_data((x.grid / totals).ravel("F"))


@builtin("split", "A list with the values, or rows, of each group.", 'split(1:3, c("C", "C", "T"))')
def split(x: Vector | DataFrame, f: Vector | RList | DataFrame, drop: bool = False, sep: str = ".") -> Value:
    factor = _combined(_factors(f), sep, drop)
    height = x.height if isinstance(x, DataFrame) else len(x)
    groups = rows_by_cell([factor], height)
    no_rows = np.zeros(0, int)
    pieces: list[Value] = [x.take(groups.get(cell, no_rows)) for cell in range(len(factor.levels))]
    return RList(pieces, factor.levels)


def _columns_of(x: Vector | DataFrame, name: str) -> dict[str, Vector]:
    if isinstance(x, DataFrame):
        return x.columns
    if not x.dim:
        return {name: x}
    columns = {}
    for index, label in enumerate(column_labels(x)):
        columns[label or f"V{index + 1}"] = matrix_column(x, index)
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
        height = row_count(x)
        keys = []
        for number, (tag, item) in enumerate(named_elements(by), 1):
            keys.append((tag or f"Group.{number}", as_vector(item)))
    factors = [as_factor(key) for _name, key in keys]
    groups = rows_by_cell(factors, height).values()
    first_rows = np.array([rows[0] for rows in groups], int)
    columns = [key.take(first_rows).bare() for _name, key in keys]
    for values in responses.values():
        columns.append(_summarise_groups(site, FUN, [values.take(rows) for rows in groups], dots))
    names = unique_names([name for name, _key in keys] + list(responses))
    return DataFrame(dict(zip(names, columns, strict=True)))
