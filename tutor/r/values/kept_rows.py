"""This module keeps the results of a fit that left rows out from being recycled over all the rows."""

from collections.abc import Iterable

import numpy as np

from tutor.r.errors import RError
from tutor.r.values.objects import DataFrame, Vector
from tutor.text.language import _


class KeptRows(list[str]):
    """These label the rows that a fit kept. As a vector's names, they follow it through arithmetic."""

    def __init__(self, labels: Iterable[str], out_of: int) -> None:
        super().__init__(labels)
        self.out_of = out_of


def _refusal(kept: int, out_of: int) -> RError:
    return RError(
        _(
            "These {kept} values belong to only {kept} of the {out_of} rows, because rows were left out of "
            "the fit. R would reuse them, often silently, and put them beside the wrong rows. For a value "
            "in every row, use predict(fit, newdata = d); or remove those rows first, as na.omit(d) does.",
            kept=kept,
            out_of=out_of,
        )
    )


def _fills_complete_rows(vector: Vector, frame: DataFrame) -> bool:
    """Tell whether measurements that have lost their names are just as many as the rows without NA."""
    if vector.kind != "double" or not 1 < len(vector) < frame.height:
        return False
    has_fractions = (vector.data % 1 > 0).any()
    if not has_fractions:
        return False
    missing_by_column = [column.missing for column in frame.columns.values()]
    missing_anywhere = np.any(missing_by_column, axis=0)
    left_out = frame.height - len(vector)
    return any(np.count_nonzero(missing) == left_out for missing in [*missing_by_column, missing_anywhere])


def _height(value: object) -> int | None:
    if isinstance(value, DataFrame):
        return value.height
    if isinstance(value, Vector):
        return len(value.grid)
    return len(value) if isinstance(value, np.ndarray) else None


def refuse_misplaced_rows(*values: object) -> None:
    """Refuse to set a fit's results beside values that still have the rows that the fit left out."""
    for value in values:
        if isinstance(value, Vector) and isinstance(value.names, KeptRows):
            out_of = value.names.out_of
            if any(_height(other) == out_of for other in values):
                raise _refusal(len(value), out_of)


def refuse_misplaced_column(frame: DataFrame, column: Vector) -> None:
    """Refuse a short column that seems to hold results for only some of the rows."""
    refuse_misplaced_rows(frame, column)
    if _fills_complete_rows(column, frame):
        raise _refusal(len(column), frame.height)
