"""These functions compute variances, covariances and correlations."""

from collections.abc import Callable

import numpy as np

from tutor.r.builtins.base.matrices import as_matrix
from tutor.r.builtins.base.vectors import average_ranks
from tutor.r.builtins.refusals import check_numeric
from tutor.r.builtins.statistics.descriptive import values_to_use
from tutor.r.errors import different_lengths
from tutor.r.runtime.arguments import missing_argument
from tutor.r.runtime.registry import Site, builtin, choose
from tutor.r.values.objects import NA, DataFrame, Value, Vector, check_length, matrix, number
from tutor.stats.arrays import Array

_USES = ("everything", "complete.obs", "pairwise.complete.obs", "na.or.complete")
Table = Vector | DataFrame
Measure = Callable[[Array, Array], Array]
"""A measure gives a row for each column of its first argument, and a column for each of its second."""


def _covariances(x: Array, y: Array) -> Array:
    if len(x) < 2:
        return np.full((x.shape[1], y.shape[1]), NA)
    centred_x = x - x.sum(axis=0) / len(x)
    centred_y = y - y.sum(axis=0) / len(y)
    products = np.asarray(centred_x.T @ centred_y / (len(x) - 1))
    if np.isnan(products).any():  # R gives NA for NaN in the data, and NaN only for infinite values.
        products[np.isnan(x).any(axis=0), :] = NA
        products[:, np.isnan(y).any(axis=0)] = NA
    return products


def _correlations(x: Array, y: Array) -> Array:
    covariances = _covariances(x, y)
    if len(x) < 2:
        return covariances
    spreads = np.outer(x.std(axis=0, ddof=1), y.std(axis=0, ddof=1))
    correlations = np.where(np.isnan(covariances), covariances, np.clip(covariances / spreads, -1, 1))
    # A constant column has no correlation with anything.
    correlations[np.ptp(x, axis=0) == 0, :] = NA
    correlations[:, np.ptp(y, axis=0) == 0] = NA
    return correlations


def _rank_correlations(x: Array, y: Array) -> Array:
    return _correlations(_ranked(x), _ranked(y))


def _ranked(columns: Array) -> Array:
    ranks = np.empty(columns.shape)
    for index, column in enumerate(columns.T):
        ranks[:, index] = np.where(np.isnan(column), NA, average_ranks(column))
    return ranks


def _on_complete_rows(measure: Measure, x: Array, y: Array) -> Array:
    complete = ~(np.isnan(x).any(axis=1) | np.isnan(y).any(axis=1))
    return measure(x[complete], y[complete])


def _between_columns(site: Site, measure: Measure, x: Table, y: Table | None, use: str) -> Vector:
    """Measure each column of x against each column of y, or of x itself if there is no y."""
    use = choose(use, _USES, "use")
    left = as_matrix(x)
    right = left if y is None else as_matrix(y)
    check_numeric(left)
    check_numeric(right)
    x_grid = left.grid
    y_grid = right.grid
    if len(x_grid) != len(y_grid):
        raise different_lengths("x", len(x_grid), "y", len(y_grid))
    shape = x_grid.shape[1], y_grid.shape[1]
    check_length(shape[0] * shape[1])

    if use == "everything":
        result = measure(x_grid, y_grid)
    elif use == "pairwise.complete.obs":
        result = np.empty(shape)
        for row, column in np.ndindex(shape):
            site.context.tick()
            result[row, column] = _on_complete_rows(measure, x_grid[:, [row]], y_grid[:, [column]])[0, 0]
    else:
        result = _on_complete_rows(measure, x_grid, y_grid)
    if left.dim or right.dim:
        return matrix(result, left.dimnames[1], right.dimnames[1])
    return number(result[0, 0])


@builtin("var", "The sample variance of x, or its covariance with y.", "var(c(2, 6, 7))")
def var(site: Site, x: Table, y: Table | None = None, na_rm: bool = False, use: str | None = None) -> Value:
    if use is None:
        use = "complete.obs" if na_rm else "everything"
    return _between_columns(site, _covariances, x, y, use)


@builtin("cov", "The sample variance of x, or its covariance with y.", "cov(1:3, c(2, 6, 7))")
def cov(site: Site, x: Table, y: Table | None = None, use: str = "everything", na_rm: bool = False) -> Value:
    return _between_columns(site, _covariances, x, y, "complete.obs" if na_rm else use)


@builtin("sd", "The sample standard deviation.", "sd(c(2, 6, 7))")
def sd(x: Array, na_rm: bool = False) -> Value:
    column = values_to_use(x, na_rm)[:, None]
    return number(np.sqrt(_covariances(column, column)[0, 0]))


@builtin(
    "cor",
    'The correlation of two vectors, or among the columns of a table; method = "spearman" uses ranks.',
    "cor(1:4, c(2, 3, 7, 8))",
)
def cor(
    site: Site, x: Table, y: Table | None = None, use: str = "everything", method: str = "pearson"
) -> Value:
    if y is None and isinstance(x, Vector) and not x.dim:
        raise missing_argument("cor", "y")
    by_rank = choose(method, ("pearson", "spearman"), "method") == "spearman"
    result = _between_columns(site, _rank_correlations if by_rank else _correlations, x, y, use)
    is_pairwise = use.startswith("p")  # R takes any abbreviation.
    if y is None and not is_pairwise and len(as_matrix(x).grid) > 1:
        np.fill_diagonal(result.grid, 1)
    return result
