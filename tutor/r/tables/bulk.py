"""Let pandas split and convert the long, regular run of lines in the middle of a large file.

Whatever needs judgement is left to the rules for small files: the top, where the header is found; the end,
where notes stand; and all that follows a line that is not regular. pandas converts only the columns in which
every cell is missing or a number that has one meaning, so a file's size never changes what is read.
"""

import io
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from itertools import chain
from typing import Any

import numpy as np

from tutor.r.values.objects import with_na
from tutor.stats.arrays import Array

SEPARATORS = (",", ";", "\t", "|")
_LONGEST_CELL = 100_000
"""The csv module refuses a cell that is much longer than this."""
_MOST_SURPRISES = 20
"""After this many lines have changed what some column holds, all columns are taken as text."""
_WHOLE = r"-?+(?:0|[1-9][0-9]{0,14}+)"
_DECIMAL = _WHOLE + r"(?:\.[0-9]{1,30}+)?+(?:[eE][-+][0-9]{1,2}+)?+"
_PLAIN_WORD = re.compile(r"[A-Za-z?./#-]*")


class Content(IntEnum):
    """A column holds one of these, each of which takes in those before it."""

    WHOLE_NUMBERS = 0
    DECIMALS = 1
    TEXT = 2


@dataclass(frozen=True)
class Dialect:
    """A dialect says how a file separates its cells, and which of them are missing."""

    separator: str
    missing: Collection[str]

    @property
    def skips_spaces(self) -> bool:
        return self.separator != "\t"

    @cached_property
    def cell_patterns(self) -> dict[Content, str]:
        unquoted = rf'[^{self.separator}"\n]{{0,{_LONGEST_CELL}}}+'
        quoted = rf'"(?:[^"\n]{{0,{_LONGEST_CELL}}}+"|(?:[^"\n]|""){{0,{_LONGEST_CELL}}}+")'
        patterns = {Content.TEXT: f"(?:{quoted}|{unquoted})"}
        # pandas would take -99.0 for a missing -99.
        if all(map(_PLAIN_WORD.fullmatch, self.missing)):
            missing = "|".join(map(re.escape, self.missing))
            patterns[Content.WHOLE_NUMBERS] = f"(?:{_WHOLE}|{missing})"
            patterns[Content.DECIMALS] = f"(?:{_DECIMAL}|{missing})"
        return patterns

    def lines_pattern(self, contents: list[Content]) -> re.Pattern[str]:
        """Make a pattern for a run of lines that have these contents, and are neither blank nor comments."""
        has_data = rf'(?!\ufeff)(?=(?:[^\S\n]|[{self.separator}"])*+[^#\n])'
        cells = re.escape(self.separator).join(self.cell_patterns[content] for content in contents)
        return re.compile(rf"(?:{has_data}{cells}\n)*+")

    def content_of(self, cells: Collection[str]) -> Content:
        for content in (Content.WHOLE_NUMBERS, Content.DECIMALS):
            pattern = self.cell_patterns.get(content)
            if pattern and all(map(re.compile(pattern).fullmatch, cells)):
                return content
        return Content.TEXT

    def contents_of_line(self, line: str) -> list[Content]:
        """Say what each cell of a line holds, as it is written: with its quotation marks and spaces."""
        separator = re.escape(self.separator)
        cells = re.findall(f"({self.cell_patterns[Content.TEXT]}){separator}", line + self.separator)
        return [self.content_of([cell]) for cell in cells]


def regular_run(text: str, start: int, width: int, dialect: Dialect) -> tuple[int, list[Content]]:
    """Find where the lines of this width end, and what their columns hold."""
    all_text = [Content.TEXT] * width
    regular_lines = dialect.lines_pattern(all_text)
    contents = [Content.WHOLE_NUMBERS] * width
    end = start
    for _surprise in range(_MOST_SURPRISES):
        line_end = text.find("\n", end)
        if line_end < 0 or not regular_lines.fullmatch(text, end, line_end + 1):
            return end, contents
        contents = list(map(max, contents, dialect.contents_of_line(text[end:line_end])))
        end = _end_of_match(dialect.lines_pattern(contents), text, end)
    return _end_of_match(regular_lines, text, end), all_text


def _end_of_match(pattern: re.Pattern[str], text: str, start: int) -> int:
    match = pattern.match(text, start)
    return match.end() if match else start


@dataclass(frozen=True)
class Bulk:
    """A bulk is a run of regular lines, which is parsed when its cells are first asked for."""

    source: bytes
    lines: range
    contents: list[Content]
    dialect: Dialect

    @property
    def width(self) -> int:
        return len(self.contents)

    def numbers(self, column: int) -> Array:
        return with_na(self._converted[column].to_numpy())

    def cells(self, column: int) -> list[str]:
        """Give a column as text. One that lies beyond the last is empty."""
        if column >= self.width:
            return [""] * len(self.lines)
        frame = self._converted if self.contents[column] == Content.TEXT else self._unconverted
        return list(map(str.strip, frame[column].to_numpy()))

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        for line, cells in zip(self.lines, self._unconverted.to_numpy(), strict=True):
            yield line, list(map(str.strip, cells))

    @cached_property
    def _converted(self) -> Any:
        return self._parse(
            {column for column, content in enumerate(self.contents) if content != Content.TEXT}
        )

    @cached_property
    def _unconverted(self) -> Any:
        return self._parse(set())

    def _parse(self, numeric: set[int]) -> Any:
        import pandas  # It takes longer to import than a small file takes to read.

        types = {column: np.float64 if column in numeric else object for column in range(self.width)}
        options: dict[str, Any] = {
            "sep": self.dialect.separator,
            "header": None,
            "skipinitialspace": self.dialect.skips_spaces,
            "dtype": types,
            "keep_default_na": False,
            "na_values": {column: list(self.dialect.missing) for column in numeric},
        }
        major, minor = map(int, pandas.__version__.split(".")[:2])
        if (major, minor) < (3, 1):
            options["float_precision"] = "round_trip"  # Before 3.1, the default may miss the last digit.
        return pandas.read_csv(io.BytesIO(self.source), **options)


@dataclass(frozen=True)
class LongColumn:
    """A long column has cells above and below a bulk, and leaves those in the bulk unread until needed."""

    above: Sequence[str]
    bulk: Bulk
    position: int
    below: Sequence[str]

    @property
    def content(self) -> Content:
        """Say what the part in the bulk holds."""
        return self.bulk.contents[self.position] if self.position < self.bulk.width else Content.TEXT

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(self._parts())

    def _parts(self) -> Iterator[Sequence[str]]:
        yield self.above
        yield self.bulk.cells(self.position)
        yield self.below

    def with_bulk(self, edges: Array) -> Array:
        """Put the numbers of the bulk between those that were read from above and below it."""
        return np.insert(edges, len(self.above), self.bulk.numbers(self.position))
