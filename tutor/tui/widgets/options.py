"""The options of a question, which show the letters that are typed and can be clicked."""

from dataclasses import dataclass

from textual.geometry import Offset
from textual.message import Message

from tutor.lessons.pages import LETTERS
from tutor.text.cleaning import narrow
from tutor.tui.widgets.lines import Lines
from tutor.typesetting.blocks import option_lines


class Options(Lines):
    @dataclass
    class Clicked(Message):
        letter: str

    def __init__(self) -> None:
        super().__init__()
        self.picked: list[str] = []
        """These are the letters that are typed, in their order, if nothing else is."""
        self._options: dict[str, str] = {}
        self._width = 0
        self._letter_of_row: list[str] = []

    def offer(self, options: list[str], width: int, typed: str) -> None:
        self._options = dict(zip(LETTERS, options, strict=False))
        self._width = width
        self.picked = self._letters_in(typed)
        self._set_lines()

    def follow(self, typed: str) -> None:
        picked = self._letters_in(typed)
        if picked != self.picked:
            self.picked = picked
            self._set_lines()

    def _letters_in(self, typed: str) -> list[str]:
        letters = [letter for letter in narrow(typed).lower() if letter not in " ,"]
        return letters if set(letters) <= self._options.keys() else []

    def _set_lines(self) -> None:
        lines = []
        self._letter_of_row = []
        for letter, option in self._options.items():
            block = option_lines(letter, option, self._width, letter in self.picked)
            lines += block
            self._letter_of_row += [letter] * len(block)
        self.show(lines)

    def neighbour(self, step: int) -> str | None:
        """Give the letter above or below the one that is picked, if there is one."""
        if not self.picked:
            return LETTERS[0] if step > 0 else None
        position = LETTERS.index(self.picked[0]) + step
        return LETTERS[position] if 0 <= position < len(self._options) else None

    def clicked(self, where: Offset) -> None:
        if 0 <= where.y < len(self._letter_of_row):
            self.post_message(self.Clicked(self._letter_of_row[where.y]))
