"""Rows of totals and means, known by their arithmetic.

Among small counts, a row is often the sum of those above it by chance. So each match is given its rough
probability as a coincidence, and a row needs a less likely one the more its label looks like the others.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tutor.r.errors import RError
from tutor.r.tables.options import Reading
from tutor.r.values.coercion import as_texts, parse_numbers
from tutor.r.values.objects import DataFrame
from tutor.stats.links import Array
from tutor.text.language import _

# These words only make a match more telling. Alone they refuse nothing: Sum may be summer.
_SUMMARY_WORD = re.compile(r"((grand |sub-?)?totals?|sum|mean|average|[合総小]?計|平均値?)[:：]?", re.I)
# The highest probability of a coincidence at which a row is called a summary, for each kind of label.
_IF_NAMED_SO = math.inf
_IF_ODD_ONE_OUT = 0.2
_IF_LABELS_VARY = 0.04
_IF_LIKE_THE_REST = 0.002
_IF_A_LEVEL = 0.00002
_ROUNDING = 0.002
"""A total may differ by this share from the sum of values that were rounded after it was taken."""
_LAST_ROWS = 3
"""A mean is looked for only this near the end, where an SD and a count may follow it."""
_HOPELESS = 1e15
"""Past this, the remaining columns of a wide table are not looked at."""
_LARGEST = 1e100
"""Larger values are left out, so that no sum overflows."""
_MOST_CANDIDATES = 30
_NEARBY = 200
"""How many rows on each side a label is compared with."""


def check_totals(frame: DataFrame, lines: list[int], reading: Reading) -> None:
    """Refuse a table that holds a summary of its own rows, unless the user has said which rows to read."""
    if frame.height < 3 or not frame.columns:
        return
    table = _Table(frame)
    rows = table.candidates()
    if not reading.can_ask:
        # A lesson cannot answer with nrows, so a row must also call itself a summary.
        rows = [row for row in rows if _SUMMARY_WORD.fullmatch(table.label(row))]
    doubts = {row: table.doubt(row) for row in rows}
    row = min(doubts, key=doubts.__getitem__, default=None)
    if row is None or doubts[row] >= 1:
        _point_out_last_row(table, doubts.get(frame.height - 1, math.inf), lines, reading)
        return
    label = table.label(row)
    problem = _("Line {line} ({word}) looks like a summary, not data.", line=lines[row], word=label[:40])
    if reading.most_rows is not None:
        reading.notice(_("Warning: {message}", message=problem))
        return
    if row >= max(2, frame.height - _LAST_ROWS):
        fix = _(
            "Delete such rows, or stop before them with nrows = {fewer}. To keep them, add nrows = {all}.",
            fewer=row,
            all=frame.height,
        )
    else:
        fix = _("Delete such rows. To keep them, add nrows = {all}.", all=frame.height)
    raise RError(f"{problem} {fix}")


def _point_out_last_row(table: "_Table", doubt: float, lines: list[int], reading: Reading) -> None:
    """Speak of a total too small to be told from chance, or of one that no longer adds up."""
    last = table.height - 1
    label = table.label(last)
    if doubt < 5 or (_SUMMARY_WORD.fullmatch(label) and not table.namesakes(last)):
        reading.notice(
            _(
                "Warning: line {line} ({word}) was read as data. If it is a summary of the other rows, "
                "leave it out with nrows = {fewer}.",
                line=lines[last],
                word=label[:40],
                fewer=last,
            )
        )


@dataclass
class _Table:
    frame: DataFrame

    @property
    def height(self) -> int:
        return self.frame.height

    @cached_property
    def numbers(self) -> list[Array]:
        """The columns of numbers, among them those that a word such as Total has made text."""
        columns = []
        for column in self.frame.columns.values():
            if column.stray and column.stray.reason != "code":
                columns.append(parse_numbers(column.data))
            elif column.kind in ("double", "integer"):
                columns.append(column.data)
        return [np.where(np.abs(values) < _LARGEST, values, np.nan) for values in columns]

    @cached_property
    def labels(self) -> list[list[str | None]]:
        return [as_texts(column) for column in self.frame.columns.values() if not column.is_numeric]

    def label(self, row: int) -> str:
        """The first cell of the row that is not missing."""
        for column in self.frame.columns.values():
            (text,) = as_texts(column.take(np.array([row])))
            if text is not None:
                return text
        return "NA"

    def candidates(self) -> list[int]:
        """The rows that equal the sum above them in some column, the last few, and the first."""
        adds_up = np.zeros(self.height, bool)
        for values in self.numbers:
            above = np.nancumsum(values) - values
            adds_up |= np.abs(values - above) < _ROUNDING * np.abs(values)
        rows = {*np.flatnonzero(adds_up)[:_MOST_CANDIDATES].tolist(), *range(self.height)[-_LAST_ROWS:]}
        return [*sorted(row for row in rows if row >= 2), 0]

    def doubt(self, row: int) -> float:
        """The chance of a coincidence, over the most that the row's label allows: below 1, a summary."""
        chance = self._chance(row, slice(0, row) if row else slice(1, None))
        if chance is None:
            return math.inf
        namesakes = self.namesakes(row)
        if namesakes:
            return self._doubt_of_subtotal(row, namesakes[0], chance)
        if row < self.height - _LAST_ROWS or row == 0:
            chance *= 5  # Summaries are rarer there, and the rows on trial more.
        elif row < self.height - 1:
            chance *= 3
        return chance / self._threshold(row)

    def namesakes(self, row: int) -> list[int]:
        """The other rows that share the rarest of this row's labels."""
        groups = []
        for labels in self.labels:
            if labels[row] is not None or labels is self.labels[0]:
                groups.append([at for at, label in enumerate(labels) if label == labels[row] and at != row])
        return min(groups, key=len, default=[])

    def _doubt_of_subtotal(self, row: int, namesake: int, chance: float) -> float:
        """A label that recurs is a level, unless its next row sums a block too."""
        second = self._chance(namesake, slice(row + 1, namesake)) if 0 < row < namesake else None
        if second is None:
            return chance / _IF_A_LEVEL
        return chance * second / (_IF_NAMED_SO if self._is_named_so(row) else _IF_LIKE_THE_REST)

    def _chance(self, row: int, block: slice) -> float | None:
        """The probability that the row sums or averages the block by coincidence; None if it does neither."""
        chance = 1.0
        matches = 0
        for column in self.numbers:
            value, others = column[row], column[block]
            others = others[~np.isnan(others)]
            if np.isnan(value) or len(others) < 2:
                continue
            match = _chance_of_sum(value, others)
            if match is None and row >= self.height - _LAST_ROWS:
                match = _chance_of_mean(value, others)
            if match is not None:
                chance *= match
                matches += 1
            elif others.min() <= value <= others.max():
                chance *= 1 if others.min() == others.max() else 5  # It may be a rate for the whole.
            else:
                chance *= 30
            if chance > _HOPELESS:
                break
        return chance if matches else None

    def _is_named_so(self, row: int) -> bool:
        return any(_SUMMARY_WORD.fullmatch(labels[row] or "") for labels in self.labels)

    def _threshold(self, row: int) -> float:
        if self._is_named_so(row):
            return _IF_NAMED_SO
        return max(self._thresholds(row), default=_IF_LIKE_THE_REST)

    def _thresholds(self, row: int) -> Iterator[float]:
        for values in self.numbers:
            if np.flatnonzero(np.isnan(values)).tolist() == [row]:
                yield _IF_ODD_ONE_OUT
        for labels in self.labels:
            label = labels[row]
            others = Counter(labels[max(row - _NEARBY, 0) : row] + labels[row + 1 : row + _NEARBY])
            if label in others:
                continue
            shapes = Counter(map(_shape, others.elements()))
            ((usual_shape, in_that_shape),) = shapes.most_common(1)
            recurring = sum(count for count in others.values() if count > 1)
            most = 2 / 3 * others.total()
            if label is None:
                yield _IF_ODD_ONE_OUT
            elif in_that_shape >= most:
                yield _IF_LIKE_THE_REST if _shape(label) == usual_shape else _IF_ODD_ONE_OUT
            else:
                yield _IF_ODD_ONE_OUT if recurring >= most else _IF_LABELS_VARY


def _shape(label: str | None) -> str:
    """The same for a, b and c, and for plot 9 and plot 10."""
    lettered = re.sub(r"[^\W\d]", "a", label or "")
    return re.sub(r"\d+", "0", lettered)


def _step(values: Array) -> float:
    """The largest step of which all values are multiples: 1 for counts, 0.01 for prices, 25 for doses."""
    sample = np.abs(values[:1000])
    for decimals in range(7):
        scaled = sample * 10.0**decimals
        if scaled.max() < 2**53 and np.allclose(scaled, np.round(scaled), rtol=0, atol=1e-6):
            return max(int(np.gcd.reduce(np.round(scaled).astype(np.int64))), 1) / 10.0**decimals
    return float(sample.max()) * 1e-7


def _last_digit(value: float) -> float:
    """The place value of the last digit that is written."""
    for decimals in range(7):
        if round(value, decimals) == value:
            return 10.0**-decimals
    return 1e-7


def _chance_of_sum(value: float, others: Array) -> float | None:
    error = abs(value - others.sum())
    if not error < _ROUNDING * abs(value):
        return None
    step = _step(np.append(value, others))
    if error > max(step, _last_digit(value)) * math.sqrt(len(others)):
        return None
    window = step + 2 * error
    if abs(value) <= np.abs(others).max():
        return 1.0  # The others cancel or are zeros, so their sum is an ordinary value.
    if others.min() < 0 < others.max():
        return float(window / np.abs(others).mean())
    # One exponential draw is the sum of k others with a density of k / 2^k, over the size of that sum.
    # Real data have outliers, so the density is not allowed to fall that fast.
    terms = int(np.count_nonzero(others))
    density = max(terms * 0.5**terms, 1 / terms**2)
    return float(density * window / abs(value))


def _chance_of_mean(value: float, others: Array) -> float | None:
    digit = _last_digit(value)
    spread = float(others.max() - others.min())
    if not spread or abs(value - others.mean()) > 0.51 * digit:
        return None
    # Ordinary rows lie near the mean, so this is far weaker evidence than a sum, unless it has more digits.
    step = _step(others)
    has_more_digits = abs(value / step - round(value / step)) > 1e-6
    return (2 * digit if has_more_digits else 40 * max(digit, step)) / spread
