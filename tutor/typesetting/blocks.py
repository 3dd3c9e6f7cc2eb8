"""A page is stacked from blocks of lines: its question, options, sliders and notes."""

from collections.abc import Collection

from rich.cells import cell_len
from rich.text import Text

from tutor.activities.views import Note, Slider, Tone
from tutor.lessons.pages import LETTERS
from tutor.text.cleaning import one_line
from tutor.text.prose import escape, prose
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
_ROOM_BESIDE_TRACK = 26


def _editable_prose(markdown: str, width: int, first: str = "") -> list[Text]:
    """Copy the lines, since `prose` keeps its own in a cache."""
    return [line.copy() for line in prose(markdown, width, first)]


def _run_in_note(heading: str, note: Note, width: int) -> list[Text]:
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
    lines = _editable_prose(markdown + note.markdown, width)
    for line in lines:
        line.plain = line.plain.replace(_KEPT_SPACE, " ")
    return lines


def note_lines(note: Note, width: int) -> list[Text]:
    heading = one_line(note.heading)
    if "\n" in note.plain.strip():
        lines = wrap(Text(heading), width) + output_lines(note.plain, width)
    else:
        lines = _run_in_note(heading, note, width)
    if lines:
        lines[0].stylize(_TONES[note.tone], 0, len(heading))
    return lines


def question_lines(question: str, width: int) -> list[Text]:
    """Set a question with a rule down its left side."""
    lines = _editable_prose(question, width, "▌ ")
    for line in lines:
        line.plain = "▌" + line.plain[1:]
        line.stylize("blue", 0, 1)
    return lines


def option_lines(options: list[str], width: int, picked: Collection[str] = ()) -> list[Text]:
    lines: list[Text] = []
    for letter, option in zip(LETTERS, options, strict=False):
        pointer = "▸" if letter in picked else " "
        block = _editable_prose(option, width, f"{pointer} {letter}  ")
        if not block:
            block = [Text()]
        block[0].stylize("bold reverse" if letter in picked else "bold", 1, 4)
        lines += block
    return lines


def _track(slider: Slider, cells: int) -> str:
    before = round(slider.notch * (cells - 1) / (slider.notches - 1))
    after = cells - 1 - before
    return f"◂{'━' * before}●{'─' * after}▸"


def slider_lines(sliders: list[Slider], width: int, active: int) -> list[Text]:
    label_width = max((cell_len(slider.label) for slider in sliders), default=0)
    track_cells = max(min(width - label_width - _ROOM_BESIDE_TRACK, _LONGEST_TRACK), _SHORTEST_TRACK)
    lines = []
    for position, slider in enumerate(sliders):
        label = pad(slider.label, label_width)
        line = Text(f"▸ {label}  ", "bold") if position == active else Text(f"  {label}  ")
        line.append(_track(slider, track_cells), "blue")
        line.append(f"  {slider.value}")
        lines.append(line)
    return lines
