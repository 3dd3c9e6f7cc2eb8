"""Decide whether two fits are the same model of the same data, however each was written."""

import numpy as np

from tutor.r.models.glm import Model
from tutor.r.models.glmer import MixedModel
from tutor.r.values.coercion import as_labels
from tutor.r.values.objects import DataFrame
from tutor.stats.arrays import Array
from tutor.stats.fit import Fit

# Two ways to write a response start the iterations from different places, and so stop a little apart.
_TOLERANCE = 1e-4


def _agree(ours: Array | float, theirs: Array | float) -> bool:
    floor = 1e-6 * np.abs(theirs).max() + 1e-9
    return bool(np.allclose(ours, theirs, rtol=_TOLERANCE, atol=floor, equal_nan=True))


def same_observations(ours: Fit, theirs: Fit) -> bool:
    """Say whether the responses add up alike, in whatever order or grouping their rows come."""
    totals = []
    for fit in (ours, theirs):
        response = fit.response
        totals.append(np.array([response.weights.sum(), response.weights @ response.y]))
    return bool(np.allclose(totals[0], totals[1], rtol=1e-7, atol=1e-7))


def _means_in_order(fit: Fit) -> tuple[Array, Array]:
    """Give the fitted means from low to high, and the share of all the weight that lies up to each."""
    means = fit.mu[fit.used]
    weights = fit.response.weights[fit.used]
    order = np.argsort(means)
    return means[order], np.cumsum(weights[order]) / weights.sum()


def _same_means(ours: Fit, theirs: Fit) -> bool:
    """Say whether each fitted mean has the same weight in both, on one row or spread over several."""
    our_means, our_shares = _means_in_order(ours)
    their_means, their_shares = _means_in_order(theirs)
    edges = np.sort(np.r_[0, our_shares, their_shares])
    widths = np.diff(edges)
    middles = (edges[:-1] + widths / 2)[widths > 1e-9]
    return _agree(
        our_means[np.searchsorted(our_shares, middles)], their_means[np.searchsorted(their_shares, middles)]
    )


def _same_scatter(ours: Fit, theirs: Fit) -> bool:
    if ours.observations == theirs.observations:
        return _agree(ours.deviance, theirs.deviance)
    # Splitting or pooling rows changes the deviance, which matters only to an estimated dispersion.
    return not theirs.family.estimates_dispersion


def _means_by_row(model: Model, columns: list[str]) -> list[tuple[tuple[str, ...], float]]:
    """List the contents and fitted mean of each row used, sorted. List none if the data lack the rows."""
    data = model.data
    frame = model.frame
    if not isinstance(data, DataFrame) or not all(name in data.columns for name in columns):
        return []
    rows = np.arange(frame.height) if frame.rows is None else frame.rows
    if rows.max() >= data.height:
        return []
    used = model.fit.used
    cells_by_column = [as_labels(data.columns[name].take(rows[used])) for name in columns]
    cells_by_row = zip(*cells_by_column, strict=True)
    return sorted(zip(cells_by_row, model.fit.mu[used], strict=False))


def _rows_contradict(given: Model, key: Model) -> bool:
    """Say whether the very same rows get other means. Symmetric data can hide that from every total."""
    if not isinstance(key.data, DataFrame):
        return False
    columns = list(key.data.columns)
    ours = _means_by_row(given, columns)
    theirs = _means_by_row(key, columns)
    our_rows = [row for row, _mean in ours]
    their_rows = [row for row, _mean in theirs]
    if not our_rows or our_rows != their_rows:
        return False
    our_means = np.array([mean for _row, mean in ours])
    their_means = np.array([mean for _row, mean in theirs])
    return not _agree(our_means, their_means)


def same_model(given: Model, key: Model) -> bool:
    """Compare models, ignoring the coding of terms, the order or grouping of rows, and empty rows."""
    ours = given.fit
    theirs = key.fit
    return (
        ours.family == theirs.family
        and ours.rank == theirs.rank
        and same_observations(ours, theirs)
        and _same_means(ours, theirs)
        and _same_scatter(ours, theirs)
        and not _rows_contradict(given, key)
    )


def _group_totals(model: MixedModel) -> Array:
    """Give each group's weight, its total response and its total without the random intercept."""
    fit = model.fit
    groups = model.groups.data.astype(int) - 1
    weights = fit.response.weights[fit.used]
    columns = (weights, weights * fit.response.y[fit.used], weights * fit.mu[fit.used])
    return np.sort([np.bincount(groups, column) for column in columns])


def same_mixed_model(given: MixedModel, key: MixedModel) -> bool:
    """Say whether both have the same fixed part and groups, with any number of quadrature nodes."""
    return (
        same_model(given.plain, key.plain)
        and len(given.groups.levels) == len(key.groups.levels)
        and _agree(_group_totals(given), _group_totals(key))
    )
