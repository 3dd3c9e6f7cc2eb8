"""Decide whether two sets of random draws come from one distribution.

A draw is a vector, and may depend on position or on itself in any way. So each draw is reduced to
some features, and each feature gets a rank-sum test across the draws, which are independent.
"""

from typing import Literal

import numpy as np

from tutor.stats.arrays import Array

Difference = Literal["length", "centre", "spread", "position", "shape"]
# A standard normal value passes this twice in 10⁹ times, and a comparison makes under 5,000 tests.
_CRITICAL_Z = 6.0
_MOST_POSITIONS = 500
_CUTS = np.array([0.002, 0.01, 0.03, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 0.97, 0.99, 0.998])


def _centred_ranks(rows: Array) -> Array:
    """Rank the values within each row, about a mean of 0. Ties share their mean rank."""
    order = np.argsort(rows, axis=1)
    ordered = np.take_along_axis(rows, order, axis=1)
    starts = np.ones(rows.shape, bool)
    starts[:, 1:] = ordered[:, 1:] != ordered[:, :-1]
    firsts = np.flatnonzero(starts)
    sizes = np.diff(firsts, append=rows.size)
    middles = firsts % rows.shape[1] + (sizes - rows.shape[1]) / 2
    ranks = np.empty(rows.shape)
    np.put_along_axis(ranks, order, np.repeat(middles, sizes).reshape(rows.shape), axis=1)
    return ranks


def _differ(*features: Array) -> bool:
    """Test whether any feature differs. Each has a value for our draws, and then for as many of theirs."""
    ranks = _centred_ranks(np.round(np.vstack(features), 9))  # Rounding keeps ties tied.
    count = ranks.shape[1]
    totals = ranks[:, : count // 2].sum(axis=1)
    variances = np.square(ranks).sum(axis=1) * count / (4 * (count - 1))
    return bool((totals**2 > _CRITICAL_Z**2 * variances).any())


def _as_table(draws: list[Array]) -> Array:
    """Make a row for each draw, with values from evenly spaced positions. What is missing ranks lowest."""
    width = min(max(map(len, draws)), _MOST_POSITIONS)
    table = np.full((len(draws), max(width, 1)), np.nan, np.float32)  # Single precision hides rounding error.
    with np.errstate(over="ignore"):
        for row, draw in enumerate(draws):
            if not len(draw):
                continue
            if len(draw) == width:
                table[row] = draw
            else:
                table[row] = draw[np.arange(width) * len(draw) // width]
    return np.where(np.isnan(table), -np.inf, table)


def _pattern(scores: Array) -> Array:
    """Learn from half of the draws which positions run high in ours, and score the other half by that."""
    learning = scores[0::2]
    testing = scores[1::2]
    ours, theirs = np.split(learning, 2)
    return np.asarray(testing @ (ours.mean(axis=0) - theirs.mean(axis=0)))


def difference(ours: list[Array], theirs: list[Array]) -> Difference | None:
    """Say how the two differ, if they clearly do. Both must hold the same even number of draws."""
    draws = ours + theirs
    if _differ(np.array([len(draw) for draw in draws], float)):
        return "length"
    table = _as_table(draws)
    scores = _centred_ranks(table.reshape(1, -1)).reshape(table.shape) / table.size
    centres = scores.mean(axis=1)
    if _differ(centres):
        return "centre"
    if _differ(scores.var(axis=1), np.abs(centres - np.median(centres))):
        return "spread"
    neighbours = (scores[:, 1:] * scores[:, :-1]).sum(axis=1)
    if _differ(_pattern(scores)) or _differ(scores.T, neighbours):
        return "position"
    shares_below = np.array([(scores < cut - 0.5).mean(axis=1) for cut in _CUTS])
    distinct_counts = (np.diff(np.sort(scores, axis=1), axis=1) > 0).sum(axis=1)
    shares_whole = (table == np.round(table)).mean(axis=1)
    if _differ(shares_below, np.diff(shares_below, axis=0), distinct_counts, shares_whole):
        return "shape"
    return None
