"""A page is stacked from blocks of lines: its question, options, sliders and notes."""

from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from tutor.activities.views import Note, Slider, Tone
from tutor.text.cleaning import one_line
from tutor.text.prose import escape, prose
from tutor.text.terms import Terms
from tutor.text.wrapping import output_lines, pad, wrap

_TONES: dict[Tone, str] = {
    "right": "bold green",
    "wrong": "bold red",
    "caution": "bold magenta",
    "plain": "bold",
}
_BLOCK_OPENINGS = ("    ", "- ", "|", "1. ", "```")
"""Markdown that begins with one of these cannot run on from a sentence."""
_KEPT_SPACE = "\u2002"
"""Markdown joins ordinary spaces into one, and leaves this one alone."""
_SHORTEST_TRACK = 5
_LONGEST_TRACK = 31
_ROOM_BESIDE_TRACK = 18


def _editable_prose(markdown: str, width: int, first: str = "", terms: Terms | None = None) -> list[Text]:
    """Copy the lines, since `prose` keeps its own in a cache."""
    return [line.copy() for line in prose(markdown, width, first, terms=terms)]


def _run_in_note(heading: str, note: Note, width: int, terms: Terms | None) -> list[Text]:
    """Run the heading into the first sentence, to save a row."""
    markdown = escape(heading)
    if heading and not heading.endswith((":", "：")):
        markdown += _KEPT_SPACE
    remark = escape(one_line(note.plain))
    if markdown and remark:
        markdown += " "
    markdown += remark
    if markdown:
        markdown += "\n\n" if note.markdown.startswith(_BLOCK_OPENINGS) else " "
    # A remark may quote the learner, whose words lead nowhere.
    lines = _editable_prose(markdown + note.markdown, width, terms=None if remark else terms)
    for line in lines:
        line.plain = line.plain.replace(_KEPT_SPACE, " ")
    return lines


def note_lines(note: Note, width: int, terms: Terms | None = None) -> list[Text]:
    heading = one_line(note.heading)
    if "\n" in note.plain.strip():
        lines = wrap(Text(heading), width) + output_lines(note.plain, width)
    else:
        lines = _run_in_note(heading, note, width, terms)
    if lines:
        lines[0].stylize(_TONES[note.tone], 0, len(heading))
    return lines


def question_lines(question: str, width: int, terms: Terms | None = None) -> list[Text]:
    """Set a question with a rule down its left side."""
    lines = _editable_prose(question, width, "▌ ", terms)
    for line in lines:
        line.plain = "▌" + line.plain[1:]
        line.stylize("blue", 0, 1)
    return lines


def option_lines(letter: str, option: str, width: int, is_picked: bool = False) -> list[Text]:
    pointer = "▸" if is_picked else " "
    lines = _editable_prose(option, width, f"{pointer} {letter}  ") or [Text()]
    lines[0].stylize("bold reverse" if is_picked else "bold", 1, 4)
    return lines


class Track(NamedTuple):
    """This says where the tracks of a page's sliders lie, between their two arrows."""

    start: int
    cells: int

    @classmethod
    def of(cls, sliders: list[Slider], width: int) -> "Track":
        label_width = max((cell_len(slider.label) for slider in sliders), default=0)
        value_width = max((cell_len(slider.value) for slider in sliders), default=0)
        room = width - label_width - max(value_width + 8, _ROOM_BESIDE_TRACK)
        return cls(label_width + 5, max(min(room, _LONGEST_TRACK), _SHORTEST_TRACK))

    def notch_at(self, column: int, slider: Slider) -> int:
        """Give the notch that a click in this column asks for. An arrow moves by one."""
        cell = column - self.start
        if cell == -1:
            return slider.notch - 1
        if cell == self.cells:
            return slider.notch + 1
        if 0 <= cell < self.cells:
            return round(cell * (slider.notches - 1) / (self.cells - 1))
        return slider.notch


def slider_lines(sliders: list[Slider], width: int, active: int = 0) -> list[Text]:
    track = Track.of(sliders, width)
    lines = []
    for position, slider in enumerate(sliders):
        label = pad(slider.label, track.start - 5)
        before = round(slider.notch * (track.cells - 1) / (slider.notches - 1))
        line = Text.assemble((f"▸ {label}  ", "bold") if position == active else f"  {label}  ")
        line.append(f"◂{'━' * before}●{'─' * (track.cells - 1 - before)}▸", "blue")
        line.append(f"  {slider.value}", "bold")
        lines.append(line)
    return lines
