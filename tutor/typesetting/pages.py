"""This module sets a view as one column of lines, in which the figure takes the rows that the words leave."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from rich.text import Text

from tutor.activities.views import QuestionView, View
from tutor.figures.figure import Figure
from tutor.figures.text.render import render
from tutor.lessons.pages import LETTERS
from tutor.text.prose import prose
from tutor.text.terms import Terms
from tutor.text.wrapping import output_lines
from tutor.typesetting.blocks import note_lines, option_lines, question_lines, slider_lines
from tutor.typesetting.parts import parts_of

Block = list[Text]
Draw = Callable[[Figure, int, int], list[Text]]
"""This gives the lines of a figure of a width and a height."""
_TALLEST_SHAPE = 0.6
"""A panel has at most this many rows for each of its columns, which makes it about square."""
_TALL_ENOUGH = 24
_WIDEST_FIGURE = 160
_MOST_ROWS_FOR_FEEDBACK = 8
WIDEST_PROSE = 96


class Column(NamedTuple):
    """These are the stretches of a page from top to bottom. Gaps belong to the stretches of plain text."""

    reading: Block
    options: Block
    sliders: Block
    readout: Block
    feedback: Block

    @property
    def lines(self) -> list[Text]:
        return self.reading + self.options + self.sliders + self.readout + self.feedback


class _LowerBlocks(NamedTuple):
    """These stand below the page's own text, output and figure."""

    question: Block
    options: Block
    sliders: Block
    readout: Block
    feedback: list[Block]

    @property
    def blocks(self) -> list[Block]:
        """Group the lines that no gap may part."""
        return [self.question + self.options + self.sliders + self.readout, *self.feedback]


def _lower_blocks(view: View, width: int, terms: Terms | None = None) -> _LowerBlocks:
    parts = parts_of(view)
    options = []
    for letter, option in zip(LETTERS, parts.options, strict=False):
        options += option_lines(letter, option, width)
    return _LowerBlocks(
        question_lines(parts.question, width, terms),
        options,
        slider_lines(parts.sliders, width),
        [*prose(parts.readout, width), *prose(parts.goal, width)],
        [output_lines(parts.result, width), *(note_lines(note, width, terms) for note in view.notes)],
    )


def _gaps(blocks: list[Block], height: int, has_figure: bool) -> list[Block]:
    """Give the blank line, if any, before each block. They are given from the bottom up, while room lasts."""
    filled = [position for position, block in enumerate(blocks) if block]
    spare_rows = height - sum(map(len, blocks))
    first_gap = max(len(filled) - spare_rows, 1)
    if spare_rows < 0 and not has_figure:  # It scrolls anyway, and gaps push no figure out of sight.
        first_gap = 1
    return [[Text()] if position in filled[first_gap:] else [] for position in range(len(blocks))]


def _joined(gaps: list[Block], blocks: list[Block]) -> Block:
    lines = []
    for gap, block in zip(gaps, blocks, strict=True):
        lines += gap + block
    return lines


def least_height(view: View, width: int, terms: Terms | None = None) -> int:
    """Count the rows that a view needs with no blank lines, and with its figure at its smallest."""
    page = parts_of(view).page
    rows = len(prose(page.text, width, airy=False, terms=terms)) + len(output_lines(page.output, width))
    rows += sum(map(len, _lower_blocks(view, width, terms).blocks))
    if page.figure:
        rows += page.figure.least_height
    return rows


def before_feedback(view: View) -> View:
    """Give the view as it was before any answer. A figure gets its size from that, and so keeps it."""
    if isinstance(view, QuestionView):
        return replace(view, notes=[], command_output="")
    return replace(view, notes=[])


def figure_lines(figure: Figure, width: int, height: int, draw: Draw = render) -> list[Text]:
    """Draw a figure as near to this size as suits it."""
    width = min(width, _WIDEST_FIGURE)
    tallest_panel = max(int(_TALLEST_SHAPE * width / max(figure.columns, 1)), _TALL_ENOUGH)
    return draw(figure, width, max(min(height, tallest_panel * figure.rows), figure.least_height))


def set_column(
    view: View, width: int, height: int, draw: Draw = render, terms: Terms | None = None
) -> Column:
    """Set all of a view but its menu. A page that does not fit has more than `height` lines."""
    page = parts_of(view).page
    prose_width = min(width, WIDEST_PROSE)
    bare_view = before_feedback(view) if page.figure else view
    spare_rows = height - least_height(bare_view, prose_width, terms)
    is_airy = spare_rows >= (16 if page.figure else 7)
    upper = [list(prose(page.text, prose_width, airy=is_airy, terms=terms)), output_lines(page.output, width)]
    if page.figure:
        words = upper + _lower_blocks(bare_view, prose_width, terms).blocks
        rows = height - sum(len(block) + 1 for block in words if block)
        if isinstance(view, QuestionView):
            rows -= min(spare_rows // 4, _MOST_ROWS_FOR_FEEDBACK)
        upper.append(figure_lines(page.figure, width, rows, draw))

    lower = _lower_blocks(view, prose_width, terms)
    gaps = _gaps(upper + lower.blocks, height, page.figure is not None)
    reading = [*upper, lower.question]
    feedback = _joined(gaps[len(reading) :], lower.feedback)
    return Column(
        _joined(gaps[: len(reading)], reading), lower.options, lower.sliders, lower.readout, feedback
    )


def lay_out(view: View, width: int, height: int) -> list[Text]:
    return set_column(view, width, height).lines
