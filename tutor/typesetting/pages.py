"""A view as lines of text: one column on a narrow terminal, two on a wide one."""

from collections.abc import Collection

from rich.cells import cell_len
from rich.text import Text

from tutor.activities.views import Note, Slider, View
from tutor.figures.text.render import render
from tutor.lessons.questions import LETTERS
from tutor.text.cleaning import one_line
from tutor.text.prose import escape, prose
from tutor.text.wrapping import output_lines, pad, wrap

TONES = {"right": "bold green", "wrong": "bold red", "caution": "bold magenta", "plain": "bold"}
_TWO_COLUMNS = 128
_WIDEST_PROSE = 84
_TALLEST_PANEL = 24
Lines = list[Text]


def note_lines(note: Note, width: int) -> Lines:
    heading = one_line(note.heading)
    if "\n" in note.plain.strip():
        lines = wrap(Text(heading), width) + output_lines(note.plain, width)
    else:  # The heading runs into the first sentence, to save a row.
        opening = " ".join(
            filter(
                None, (escape(heading) + "\u2002" * (heading[-1:] not in ":："), escape(one_line(note.plain)))
            )
        )
        own_block = note.markdown.startswith(("    ", "- ", "|", "1. ", "```"))
        lines = [
            line.copy()
            for line in prose(
                opening + ("\n\n" if own_block else " ") + note.markdown if opening else note.markdown, width
            )
        ]
        for line in lines:
            line.plain = line.plain.replace("\u2002", " ")
    if lines:
        lines[0].stylize(TONES[note.tone], 0, len(heading))
    return lines


def option_lines(options: list[str], width: int, picked: Collection[str] = ()) -> Lines:
    lines: Lines = []
    for letter, option in zip(LETTERS, options, strict=False):
        first, *rest = prose(option, width, f"{'▸' if letter in picked else ' '} {letter}  ") or (Text(),)
        first = first.copy()
        first.stylize("bold reverse" if letter in picked else "bold", 1, 4)
        lines += [first, *rest]
    return lines


def slider_lines(sliders: list[Slider], width: int, active: int) -> Lines:
    margin = max((cell_len(each.label) for each in sliders), default=0)
    track = max(min(width - margin - 26, 31), 5)
    lines = []
    for at, slider in enumerate(sliders):
        before = round(slider.notch * (track - 1) / (slider.notches - 1))
        line = Text(
            f"{'▸' if at == active else ' '} {pad(slider.label, margin)}  ", "bold" if at == active else ""
        )
        lines.append(
            line.append(f"◂{'━' * before}●{'─' * (track - 1 - before)}▸", "blue").append(f"  {slider.value}")
        )
    return lines


def _stack(blocks: list[Lines], height: int) -> Lines:
    """With blank lines between blocks, from the last pair backwards, as far as there is room."""
    blocks = [block for block in blocks if block]
    spare = height - sum(map(len, blocks))
    return [
        line
        for at, block in enumerate(blocks)
        for line in [Text()] * (at > 0 and (spare < 0 or len(blocks) - at <= spare)) + block
    ]


def _asking(view: View, width: int, picked: Collection[str], active: int) -> list[Lines]:
    question = [line.copy() for line in prose(view.question, width, "▌ ")]
    for line in question:
        line.plain = "▌" + line.plain[1:]
        line.stylize("blue", 0, 1)
    asking = question + option_lines(view.options, width, picked)
    playing = slider_lines(view.sliders, width, active) + list(prose(view.readout, width))
    return [
        asking,
        playing,
        output_lines(view.command_output, width),
        *(note_lines(note, width) for note in view.notes),
    ]


def least_height(view: View, width: int) -> int:
    """With no blank lines, and the figure at its smallest."""
    page = view.page
    blocks = [prose(page.text, width), output_lines(page.output, width), *_asking(view, width, (), 0)]
    return sum(map(len, blocks)) + (page.figure.least_height if page.figure else 0)


def lay_out(view: View, width: int, height: int, picked: Collection[str] = (), active: int = 0) -> Lines:
    """The figure takes the rows that the words leave. With more than `height` lines, the page scrolls."""
    page, figure = view.page, view.page.figure
    wide = width >= _TWO_COLUMNS and figure is not None and width // 2 >= 20 * figure.columns
    column = min(width * 9 // 20, _WIDEST_PROSE) if wide else min(width, _WIDEST_PROSE + 12)
    airy = wide or least_height(view, column) + (16 if figure else 7) <= height
    text, output = (
        list(prose(page.text, column, airy=airy)),
        output_lines(page.output, width - column - 4 if wide else width),
    )
    asking = [block for block in _asking(view, column, picked, active) if block]
    if figure is None:
        return _stack([text, output, *asking], height)
    others = [output] if wide else [text, output, *asking]
    rows = height - sum(len(block) + 1 for block in others if block)
    rows = max(min(rows, _TALLEST_PANEL * figure.rows), figure.least_height)
    if not wide:
        return _stack([text, output, render(figure, min(width, 110), rows), *asking], height)
    left, right = (
        _stack([text, *asking], height),
        _stack([output, render(figure, min(width - column - 4, 110), rows)], height),
    )
    lines = []
    for row in range(max(len(left), len(right))):
        words = left[row] if row < len(left) else Text()
        lines.append(
            Text.assemble(words, " " * (column + 4 - words.cell_len), right[row] if row < len(right) else "")
        )
    return lines
