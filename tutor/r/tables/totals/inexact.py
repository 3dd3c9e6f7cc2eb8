"""Find the summaries that are no exact sum or mean: those gone out of date, and medians and the like."""

import numpy as np

from tutor.r.tables.totals import arithmetic
from tutor.r.tables.totals.rows import SUMMARY_WORD, Label, Rows
from tutor.stats.arrays import Array

_Comparisons = list[tuple[float, Array]]
_MOST_HEADINGS = 30
_LAST_STATISTICS = 5
"""Medians and the like are looked for in this many rows at the end."""
_HIGHEST_CHANCE = {Label.ODD_ONE_OUT: 0.55, Label.AS_VARIED_AS_THE_REST: 0.2}


def suspect_headings(rows: Rows) -> list[int]:
    """Give the rows that are headed by a word such as Total, unless it recurs as an ordinary level does."""
    suspects = []
    for group in _rows_by_heading(rows):
        if len(group) == 1:
            suspects += group
        elif not _is_summer(rows, group[0]):
            suspects += _likely_subtotals(rows, group)
    return suspects


def find_stale_summary(rows: Rows) -> int | None:
    """Find a row that is headed as a summary, and has the size of one though it no longer adds up."""
    for group in _rows_by_heading(rows):
        first = group[0]
        if _is_summer(rows, first):
            continue
        if len(group) > 1:
            if _likely_subtotals(rows, group) == group:
                return first
        elif _is_stale(rows, first):
            return first
    return None


def find_statistic(rows: Rows) -> int | None:
    """Find a row near the end that holds a median, an extreme or an SD of the rows above it."""
    for row in range(max(3, rows.height - _LAST_STATISTICS), rows.height):
        kind = rows.label_kind(row, look_below=False)
        if kind == Label.LIKE_THE_REST or len(rows.namesakes(row)):
            continue
        chance = _chance_of_statistics(rows.comparisons(row, slice(row)))
        if chance < _HIGHEST_CHANCE[kind]:
            return row
    return None


def _chance_of_statistics(comparisons: _Comparisons) -> float:
    chance = 1.0
    for value, others in comparisons:
        match = arithmetic.chance_of_statistic(value, others)
        if match is not None:
            chance *= match
        elif (others != value).any():
            return 1.0
    return chance


def _rows_by_heading(rows: Rows) -> list[list[int]]:
    groups: dict[str, list[int]] = {}
    for row in rows.headed_as_summaries[:_MOST_HEADINGS]:
        groups.setdefault(rows.heading(row), []).append(row)
    return list(groups.values())


def _is_summer(rows: Rows, row: int) -> bool:
    """Say whether the heading is Sum among abbreviations such as Spr and Aut."""
    if rows.heading(row).lower() != "sum":
        return False
    neighbours = range(max(row - 3, 0), min(row + 4, rows.height))
    headings = [rows.heading(neighbour) for neighbour in neighbours]
    return all(len(heading) == 3 and heading.isalpha() for heading in headings)


def _is_stale(rows: Rows, row: int) -> bool:
    if rows.numbers and all(np.isnan(column[row]) for column in rows.numbers):
        return True  # Its formulas were never filled in.
    data_rows = np.delete(np.arange(rows.height), rows.headed_as_summaries)
    block = data_rows if row == 0 else data_rows[data_rows < row]
    comparisons = rows.comparisons(row, block)
    is_odd = len(data_rows) >= 3 and rows.label_kind(row) == Label.ODD_ONE_OUT
    word = SUMMARY_WORD.fullmatch(rows.heading(row))
    if word and word["mean"]:
        return _is_stale_mean(comparisons, is_odd)
    if row == 1:
        comparisons = rows.comparisons(row, data_rows)
    return _is_stale_total(comparisons, is_odd)


def _is_stale_mean(comparisons: _Comparisons, is_odd: bool) -> bool:
    if is_odd:
        return any(others.min() <= value <= others.max() for value, others in comparisons)
    for value, others in comparisons:
        if len(others) < 3 or abs(value - others.mean()) > 0.25 * np.ptp(others):
            return False
    return bool(comparisons)


def _is_stale_total(comparisons: _Comparisons, is_odd: bool) -> bool:
    # A row that shares the others' n may well be the strongest treatment, so it must come closer.
    shares_a_constant = any((others == value).all() for value, others in comparisons)
    tolerance = 0.2 if shares_a_constant else 1.0
    for value, others in comparisons:
        if _is_near_sum(value, others, tolerance) or arithmetic.is_sum_of_first_few(value, others):
            return True
        if is_odd and abs(value) > np.median(np.abs(others)):
            return True
    return False


def _likely_subtotals(rows: Rows, group: list[int]) -> list[int]:
    """Give those of the rows that are near the sum of the block that they close."""
    subtotals = []
    start = 0
    for row in group:
        comparisons = rows.comparisons(row, slice(start, row))
        if any(_is_near_sum(value, others, 0.3) for value, others in comparisons):
            subtotals.append(row)
        start = row + 1
    return subtotals


def _is_near_sum(value: float, others: Array, tolerance: float) -> bool:
    total = others.sum()
    return bool(abs(value) > np.abs(others).max() and abs(value - total) <= tolerance * abs(total))
