"""Comparing the values of commands, and finding one inside another."""

import re

import numpy as np

from tutor.marking.commands.same_model import same_mixed_model, same_model
from tutor.r.models.glm import Model
from tutor.r.models.glmer import MixedModel
from tutor.r.models.reports import Report
from tutor.r.values.coercion import as_labels
from tutor.r.values.objects import DataFrame, RList, Value, Vector, matrix, numbers
from tutor.stats.links import Array

MOST_PARTS = 24
"""A value with more columns or items than this is a heap of guesses, and is not searched."""
_MOST_NUMBERS = 64
_NUMBER_IN_TEXT = re.compile(r"(?<![\w.])-?\d+\.?\d*(?:e[-+]?\d+)?")


def close(ours: Array, theirs: Array, tolerance: float = 1e-5) -> bool:
    if ours.shape != theirs.shape:
        return False
    return bool(np.allclose(ours, theirs, rtol=tolerance, atol=1e-12, equal_nan=True))


def subject(value: Value) -> Value:
    """The model that a summary describes, and any other value as it is."""
    if isinstance(value, Report) and value.subject is not None:
        return value.subject
    return value


def is_model(value: Value) -> bool:
    return isinstance(subject(value), Model | MixedModel)


def _p_values(value: Value) -> Array:
    """Those of an analysis of deviance, in order of size."""
    if isinstance(value, DataFrame):
        for name, column in value.columns.items():
            if name.startswith("Pr(") and column.is_numeric:
                return np.sort(column.data[~column.missing])
    return np.zeros(0)


def _same_items(ours: list[Value], theirs: list[Value]) -> bool:
    return len(ours) == len(theirs) and all(map(same_value, ours, theirs))


def same_value(given: Value, key: Value) -> bool:
    """Names and the order of terms do not matter, nor whether a model was wrapped in summary()."""
    given, key = subject(given), subject(key)
    match given, key:
        case Model(), Model():
            return same_model(given, key)
        case MixedModel(), MixedModel():
            return same_mixed_model(given, key)
        case Vector(), Vector():
            if given.is_numeric and key.is_numeric:
                return close(given.data, key.data)
            return as_labels(given) == as_labels(key)
        case DataFrame(), DataFrame():
            ours, theirs = _p_values(given), _p_values(key)
            if "anova" in key.classes and (len(ours) or len(theirs)):
                return close(ours, theirs)
            return _same_items(list(given.columns.values()), list(key.columns.values()))
        case RList(), RList():
            return _same_items(given.items, key.items)
    return False


def vectors_in(value: Value) -> list[Vector]:
    if isinstance(value, Vector):
        return [value]
    if isinstance(value, DataFrame):
        return list(value.columns.values())
    found = []
    if isinstance(value, RList):
        for item in value.items:
            found += vectors_in(item)
    return found


def numbers_in(value: Value) -> Array:
    """All the numbers of a value in order. Text only labels them, unless it is all that there is."""
    vectors = vectors_in(value)
    numeric = [each.data for each in vectors if each.is_numeric]
    if numeric:
        return np.concatenate(numeric)
    found = []
    for vector in vectors:
        if len(vector) <= _MOST_NUMBERS:
            found += _NUMBER_IN_TEXT.findall(" ".join(as_labels(vector)))
    return np.array(found, float)


def unwrapped(value: Value) -> Value:
    """The one model or table in a list, or else the bare numbers of a list, a data frame or a text."""
    if isinstance(value, RList) and len(value.items) == 1 and not isinstance(value.items[0], Vector):
        return value.items[0]
    found = numbers_in(value)
    return numbers(found) if len(found) else value


def _blocks(grid: Array) -> list[Value]:
    """Each run of neighbouring columns."""
    width = grid.shape[1]
    blocks: list[Value] = []
    if width <= MOST_PARTS:
        for first in range(width):
            blocks += [matrix(grid[:, first:end]) for end in range(first + 1, width + 1)]
    return blocks


def parts_of(value: Value) -> list[Value]:
    """The items of a list, or the blocks of columns or of rows in a table."""
    if isinstance(value, RList):
        return list(value.items) if len(value.items) <= MOST_PARTS else []
    if isinstance(value, DataFrame):
        columns = [each.data for each in value.columns.values() if each.is_numeric and not each.dim]
        if not columns:
            return []
        grid = np.column_stack(columns)
    elif isinstance(value, Vector) and value.is_numeric:
        grid = value.grid
    else:
        return []
    if grid.shape[1] > MOST_PARTS:
        return []
    return _blocks(grid) + _blocks(grid.T)


def holds_numbers_of(given: Value, key: Value) -> bool:
    """Whether the few numbers that are asked for all stand among a few others, in any order."""
    wanted = _p_values(key)
    if not len(wanted):
        wanted = numbers_in(key)
    found = numbers_in(given)
    if not 0 < len(wanted) <= len(found) <= _MOST_NUMBERS:
        return False
    return bool(np.isclose(found[:, None], wanted, rtol=1e-4, atol=1e-12).any(axis=0).all())


def is_nearly(given: Value, key: Value) -> bool:
    """Whether the numbers are within 2% of the key's, or are the key's after rounding."""
    ours, theirs = numbers_in(given), numbers_in(key)
    if not len(theirs) or not ours.any():
        return False
    if close(ours, theirs, 0.02):
        return True
    return any(close(ours, np.round(theirs, decimals)) for decimals in range(1, 7))
