"""This module asks the terminal what it can show, and picks its answers out of the input.

Nothing waits for an answer. Figures are text until one comes, however late that is.
"""

import re
from dataclasses import dataclass, replace
from typing import Literal

from tutor.figures.colours import Rgb

SIZE_QUESTIONS = "\x1b[16t\x1b[14t"
"""These ask for the pixels of a cell and of the window."""
LARGEST_SIXEL = "\x1b[?2;1;0S"
LAST_QUESTION = "\x1b[c"
"""Every terminal answers this, and in order, so its answer ends the report. A 4 in it means sixel."""
QUESTIONS = (
    "\x1b[>q"  # This asks for the terminal's name.
    "\x1b]10;?\x1b\\\x1b]11;?\x1b\\"  # These ask for the colours of its text and its background.
    "\x1b[?1;1;0S"  # This asks how many colours a sixel picture may have.
    # Some terminals take kitty's question for a new title, so the title is saved and put back.
    "\x1b[22;0t\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b[23;0t"
    f"{SIZE_QUESTIONS}{LARGEST_SIXEL}{LAST_QUESTION}"
)
_END = r"(?:\x07|\x1b\\)"
_ANSWER = re.compile(
    r"\x1b(?:"
    r"\[\?(?P<features>[0-9;]{1,200})c"
    r"|\[\?(?P<limits>[0-9;]{1,30})S"
    r"|\[2;(?P<column>[23])R"
    r"|\[(?P<pixels>[46];[0-9]{1,6};[0-9]{1,6})t"
    rf"|\](?P<layer>1[01]);(?P<colour>[ -~]{{0,100}}?){_END}"
    rf"|_G(?P<kitty>[ -~]{{0,300}}?){_END}"
    rf"|P>\|(?P<name>[ -~]{{0,200}}?){_END}"
    r")"
)
_UNFINISHED_ANSWER = re.compile(
    r"\x1b(?:\[\?[0-9;]{0,200}|\[[246];[0-9;]{0,13}|(?:\]1|_G|P>)[ -~]{0,300}\x1b?)\Z"
)
_COLOUR = re.compile(r"rgba?:([0-9a-fA-F]{1,4})/([0-9a-fA-F]{1,4})/([0-9a-fA-F]{1,4})")
_MULTIPLEXERS = ("tmux", "zellij")
_CELL_PIXELS = range(4, 101)


@dataclass(frozen=True)
class Report:
    """This is what the terminal has said of itself. Sizes are widths and heights in pixels."""

    has_sixel: bool = False
    has_kitty: bool = False
    name: str = ""
    foreground: Rgb | None = None
    background: Rgb | None = None
    cell: tuple[int, int] | None = None
    window: tuple[int, int] | None = None
    largest_sixel: tuple[int, int] | None = None
    sixel_colours: int = 16
    has_wide_signs: bool = False

    @property
    def protocol(self) -> Literal["kitty", "sixel"] | None:
        if self.has_kitty:
            return "kitty"
        return "sixel" if self.has_sixel else None

    @property
    def is_light(self) -> bool:
        return self.background is not None and sum(self.background) > 1.5

    @property
    def is_multiplexer(self) -> bool:
        """These report sixel even when the terminal round them has none."""
        return self.name.lower().startswith(_MULTIPLEXERS)

    def cell_size(self, columns: int, rows: int) -> tuple[int, int] | None:
        """Give the pixels of a cell, if the terminal has told them. A picture cannot be fitted without."""
        sizes = [self.cell]
        if self.window and columns and rows:
            sizes.append((self.window[0] // columns, self.window[1] // rows))
        for size in sizes:
            if size and size[0] in _CELL_PIXELS and size[1] in _CELL_PIXELS:
                return size
        return None


def _numbers(text: str) -> list[int]:
    return [int(digits or 0) for digits in text.split(";")]


def _colour(text: str) -> Rgb | None:
    match = _COLOUR.match(text)
    if match is None:
        return None
    red, green, blue = (int(digits, 16) / (16 ** len(digits) - 1) for digits in match.groups())
    return red, green, blue


def _with_limits(report: Report, numbers: list[int]) -> Report:
    match numbers:
        case [1, 0, colours] if colours >= 2:
            return replace(report, sixel_colours=colours)
        case [2, 0, width, height] if width and height:
            return replace(report, largest_sixel=(width, height))
    return report


def _with_answer(report: Report, answer: re.Match[str]) -> Report:
    if answer["features"]:
        return replace(report, has_sixel=4 in _numbers(answer["features"])[1:])
    if answer["column"]:
        return replace(report, has_wide_signs=answer["column"] == "3")
    if answer["limits"]:
        return _with_limits(report, _numbers(answer["limits"]))
    if answer["pixels"]:
        kind, height, width = _numbers(answer["pixels"])
        return replace(report, cell=(width, height)) if kind == 6 else replace(report, window=(width, height))
    if answer["layer"] == "10":
        return replace(report, foreground=_colour(answer["colour"]))
    if answer["layer"] == "11":
        return replace(report, background=_colour(answer["colour"]))
    if answer["kitty"] == "i=31;OK":
        return replace(report, has_kitty=True)
    return replace(report, name=answer["name"]) if answer["name"] else report


class Listener:
    """A listener takes the terminal's answers out of the input, so that none is taken for typing."""

    def __init__(self) -> None:
        self._report = Report()
        self._held = ""
        """This may be the beginning of an answer whose end is still on its way."""

    def hear(self, text: str) -> tuple[str, Report | None]:
        """Give the text without answers, and the report if it has just been completed."""
        text = self._held + text
        completed = None
        for answer in _ANSWER.finditer(text):
            self._report = _with_answer(self._report, answer)
            if answer["features"]:
                completed = self._report
        text = _ANSWER.sub("", text)
        unfinished = _UNFINISHED_ANSWER.search(text)
        self._held = unfinished[0] if unfinished else ""
        return text.removesuffix(self._held), completed

    def give_up(self) -> str:
        """Give back what was held, since it was typed after all."""
        held = self._held
        self._held = ""
        return held
