"""What is typed at a menu shows on this line: a number, part of a name, or a command."""

from rich.cells import cell_len
from rich.text import Text
from textual.geometry import Offset

from tutor.text.cleaning import one_line
from tutor.tui.widgets.lines import FittedLines

_LONGEST_SEARCH = 200


class SearchLine(FittedLines):
    def __init__(self) -> None:
        super().__init__()
        self.text = ""
        self._instruction = ""

    def put(self, text: str) -> None:
        self.text = text.replace("\n", " ").replace("\t", " ")[:_LONGEST_SEARCH]
        self.update()

    def instruct(self, instruction: str) -> None:
        self._instruction = one_line(instruction)
        self.update()

    def fit(self, width: int, height: int) -> list[Text]:
        typed = self.text
        while typed and cell_len(typed) > width - 4:
            typed = typed[1:]
        # An input method shows what it is composing at the terminal's own cursor.
        self.app.cursor_position = self.content_region.offset + Offset(2 + cell_len(typed), 0)
        instruction = "" if typed else self._instruction
        return [Text.assemble(("› ", "bold"), typed, (" ", "reverse"), (instruction, "dim italic"))]
