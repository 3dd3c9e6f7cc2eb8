"""A sheet is the grid of character cells on which a whole figure is put together."""

from itertools import groupby

from rich.cells import cell_len
from rich.text import Span, Text

from tutor.text.cleaning import inert


class Sheet:
    """Rows count from the top. What does not fit is cut off."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self._cells = [[" "] * width for _row in range(height)]
        """A wide character is followed by an empty string."""
        self._styles = [[""] * width for _row in range(height)]

    def is_blank(self, row: int, column: int, length: int = 1) -> bool:
        if not (0 <= row < self.height and column >= 0):
            return False
        return self._cells[row][column : column + length] == [" "] * length

    def _clear(self, row: int, column: int) -> None:
        """Blank a cell, and the other half of any wide character that it belongs to."""
        cells = self._cells[row]
        if cells[column] == "":
            cells[column - 1] = " "
        elif column + 1 < self.width and cells[column + 1] == "":
            cells[column + 1] = " "
        cells[column] = " "

    def write(self, row: int, column: int, text: str, style: str = "") -> None:
        if not 0 <= row < self.height:
            return
        last_written = None
        for character in inert(text):
            length = cell_len(character)
            if length == 0 and last_written is not None:
                # An accent belongs to its letter. What would join or widen two characters is left out.
                if character not in "\u200d\ufe0f":
                    self._cells[row][last_written] += character
            elif length and column >= 0 and column + length <= self.width:
                for covered in range(column, column + length):
                    self._clear(row, covered)
                self._cells[row][column : column + length] = [character, ""][:length]
                self._styles[row][column : column + length] = [style] * length
                last_written = column
            column += length

    def paste(self, row: int, column: int, characters: str, styles: list[str]) -> None:
        """Put narrow characters, each with its own style, in cells that are still blank."""
        length = max(min(len(characters), self.width - column), 0)
        self._cells[row][column : column + length] = characters[:length]
        self._styles[row][column : column + length] = styles[:length]

    def lines(self) -> list[Text]:
        lines = []
        for cells, styles in zip(self._cells, self._styles, strict=True):
            spans = []
            column = 0
            offset = 0
            for style, run in groupby(styles):
                next_column = column + len(list(run))
                next_offset = offset + len("".join(cells[column:next_column]))
                if style:
                    spans.append(Span(offset, next_offset, style))
                column = next_column
                offset = next_offset
            lines.append(Text("".join(cells), spans=spans))
        return lines
