"""Sort the cells of one column into those that are missing, those that are numbers, and the rest."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from tutor.r.tables.bulk import LongColumn
from tutor.r.tables.numbers import NO_NUMBER, PATTERNS, tidy
from tutor.r.tables.options import Cells, Reading, Table, TextCell
from tutor.text.cleaning import INVISIBLE, inert


def as_label(cell: str) -> str:
    """Give a cell as text that is safe to show, without its invisible characters."""
    return inert(INVISIBLE.sub("", cell))


@dataclass
class Column:
    """A column knows its cells, and looks at each distinct one only once."""

    name: str
    source: Cells
    table: Table
    reading: Reading
    evidence: set[str]
    """These are the decimal marks that some column of the table can only be read with."""

    @cached_property
    def cells(self) -> Sequence[str]:
        return list(self.source) if isinstance(self.source, LongColumn) else self.source

    @cached_property
    def missing(self) -> set[str]:
        return self.reading.missing_cells(self.table.is_workbook)

    @cached_property
    def counts(self) -> dict[str, int]:
        """Count each cell that is not missing, in the order of the file."""
        return {cell: count for cell, count in Counter(self.cells).items() if cell not in self.missing}

    @cached_property
    def texts(self) -> dict[str, str]:
        """Give the tidied form of each cell that should be a number, if this is a column of numbers."""
        tidied = {cell: tidy(cell) for cell in self.counts}
        return {cell: text for cell, text in tidied.items() if text.lower() not in NO_NUMBER}

    @cached_property
    def numerals(self) -> dict[str, str]:
        """Give those of the texts that are numbers with one decimal mark or the other."""
        fits_point = PATTERNS["."].fullmatch
        fits_comma = PATTERNS[","].fullmatch
        return {cell: text for cell, text in self.texts.items() if fits_point(text) or fits_comma(text)}

    def rows_with(self, cells: Iterable[str]) -> int:
        """Count the rows that hold one of these cells."""
        return sum(self.counts[cell] for cell in cells)

    def line_of(self, cell: str) -> int:
        """Give the first line of the file on which the cell stands."""
        return self.table.lines[self.cells.index(cell)]

    def cell_of(self, text: str) -> str:
        """Give the first cell whose tidied form is this text."""
        return next(cell for cell, tidied in self.texts.items() if tidied == text)

    def is_stored_as_text(self) -> bool:
        """Say whether this is a workbook's column in which every value is stored as text."""
        if not self.table.is_workbook:
            return False
        return all(isinstance(cell, TextCell) for cell in self.cells if cell in self.texts)

    def is_stored_as_number(self, text: str) -> bool:
        return self.table.is_workbook and not isinstance(self.cell_of(text), TextCell)
