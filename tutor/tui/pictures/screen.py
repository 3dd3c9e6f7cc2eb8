"""Pictures are sent straight to the terminal, into holes that Textual's own output steps over.

A figure is laid out as lines of a character that stands for a hole. The driver turns a run of these into a
move of the cursor, so no repainting of the text beside a picture can wipe it. When ordinary text takes the
place of a hole, that text wipes it.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from rich.cells import cell_len
from rich.style import Style
from rich.text import Span, Text

from tutor.text.language import language
from tutor.tui.pictures.report import LARGEST_SIXEL, LAST_QUESTION, SIZE_QUESTIONS, Report

if TYPE_CHECKING:  # The home screen starts sooner without it.
    from tutor.figures.figure import Figure

HOLE = "\ufdd0"
"""Unicode keeps this code for a program's own use, so no font has it and no keyboard types it."""
_MOST_KEPT = 16
_LARGEST_PICTURE = (2400, 1800)


class _Picture(NamedTuple):
    columns: int
    rows: int
    language: str
    figure: Figure


class Placement(NamedTuple):
    """The rows of a picture from `first_row` on are on the screen, from this column and row."""

    number: int
    first_row: int
    rows: int
    column: int
    row: int
    columns: int

    def covers(self, row: int, column: int, columns: int) -> bool:
        is_in_rows = self.row <= row < self.row + self.rows
        return is_in_rows and self.column <= column and column + columns <= self.column + self.columns


def _move_to(column: int, row: int) -> str:
    return f"\x1b[{row + 1};{column + 1}H"


class Stretch(NamedTuple):
    """These lines begin at this column and row of the screen."""

    lines: list[Text]
    left: int
    top: int


def placements_in(stretch: Stretch) -> list[Placement]:
    """Find the holes in the lines."""
    lines, left, top = stretch
    placements: list[Placement] = []
    for row, line in enumerate(lines, top):
        for span in line.spans if HOLE in line.plain else []:
            if isinstance(span.style, Style) and "picture" in span.style.meta:
                number, own_row = span.style.meta["picture"]
                if placements and placements[-1].number == number and own_row:
                    placements[-1] = placements[-1]._replace(rows=placements[-1].rows + 1)
                else:
                    column = left + cell_len(line.plain[: span.start])
                    placements.append(Placement(number, own_row, 1, column, row, span.end - span.start))
    return placements


class PictureScreen:
    """This keeps the terminal's pictures in step with the holes. Only sending one needs matplotlib."""

    def __init__(self, write: Callable[[str], None], report: Report, cell: tuple[int, int]) -> None:
        self.report = report
        self.cell = cell
        self._write = write
        self._numbers = itertools.count(100)
        self._pictures: dict[int, _Picture] = {}
        self._shown: dict[Placement, int] = {}
        """This has the name, a number, under which each picture on the screen was sent."""

    def _number_of(self, picture: _Picture) -> int:
        """An equal picture keeps its number, and so is not sent again."""
        number = next((number for number, kept in self._pictures.items() if kept == picture), None)
        if number is None:
            number = next(self._numbers)
        self._pictures.pop(number, None)
        self._pictures[number] = picture  # The last in the dict is the last to have been used.
        if len(self._pictures) > _MOST_KEPT:
            del self._pictures[next(iter(self._pictures))]
        return number

    def lines(self, figure: Figure, width: int, height: int) -> list[Text]:
        """Give the hole for a figure."""
        largest = _LARGEST_PICTURE
        if self.report.protocol == "sixel" and self.report.largest_sixel:
            largest = (
                min(largest[0], self.report.largest_sixel[0]),
                min(largest[1], self.report.largest_sixel[1]),
            )
        columns = max(min(width, largest[0] // self.cell[0]), 1)
        rows = max(min(height, largest[1] // self.cell[1]), 1)
        number = self._number_of(_Picture(columns, rows, language(), figure))
        styles = [Style(meta={"picture": (number, row)}) for row in range(rows)]
        return [Text(HOLE * columns, spans=[Span(0, columns, style)]) for style in styles]

    def _code(self, placement: Placement, name: int) -> str:
        from tutor.tui.pictures.encoding import picture_code

        picture = self._pictures[placement.number]
        rows = (placement.first_row, placement.first_row + placement.rows)
        size = (picture.columns, picture.rows)
        return picture_code(picture.figure, size, rows, name, self.report, self.cell)

    def _erasure(self, placement: Placement) -> str:
        """Blank the text that a new hole leaves standing. An old picture is covered by the new one."""
        erasure = "\x1b[m"
        for row in range(placement.row, placement.row + placement.rows):
            if not any(old.covers(row, placement.column, placement.columns) for old in self._shown):
                erasure += f"{_move_to(placement.column, row)}\x1b[{placement.columns}X"
        return erasure

    def _removal(self, name: int) -> str:
        """Text does not wipe kitty's pictures, so they are removed by name."""
        return f"\x1b_Ga=d,d=I,i={name},q=2\x1b\\" if self.report.protocol == "kitty" else ""

    def show(self, placements: list[Placement]) -> None:
        """Send the pictures that are new or have moved, and only then remove those that have gone."""
        output = ""
        shown = {}
        for placement in placements:
            shown[placement] = self._shown.get(placement) or next(self._numbers)
            if placement not in self._shown:
                output += self._erasure(placement) + _move_to(placement.column, placement.row)
                output += self._code(placement, shown[placement])
        output += "".join(self._removal(name) for old, name in self._shown.items() if old not in shown)
        self._shown = shown
        if output:
            self._write(f"\x1b7{output}\x1b8")

    @property
    def size_questions(self) -> str:
        """Give the questions to ask again when the window changes, since its font may be what has changed."""
        sixel_question = LARGEST_SIXEL if self.report.protocol == "sixel" else ""
        return SIZE_QUESTIONS + sixel_question + LAST_QUESTION

    def forget(self) -> None:
        """Take it that the pictures are gone, as they may be once the window has changed its size."""
        self.show([])
