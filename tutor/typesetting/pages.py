"""This module sets a view as lines: in one column on a narrow terminal, and in two on a wide one."""

from collections.abc import Callable, Collection
from dataclasses import replace
from itertools import zip_longest

from rich.text import Text

from tutor.activities.views import QuestionView, View
from tutor.figures.figure import Figure
from tutor.figures.text.render import render
from tutor.text.prose import prose
from tutor.text.wrapping import output_lines
from tutor.typesetting.blocks import note_lines, option_lines, question_lines, slider_lines
from tutor.typesetting.parts import parts_of

Block = list[Text]
Draw = Callable[[Figure, int, int], list[Text]]
"""This gives the lines of a figure of a width and a height."""
_LEAST_FOR_TWO_COLUMNS = 128
_NARROWEST_PANEL = 20
_TALLEST_SHAPE = 0.45
"""A panel has at most this many rows for each of its columns, which makes it about square."""
_TALL_ENOUGH = 24
_WIDEST_FIGURE = 160
_MOST_ROWS_FOR_FEEDBACK = 8
_WIDEST_LEFT_COLUMN = 84
_WIDEST_SINGLE_COLUMN = 96
_GUTTER = 4


def _stack(blocks: list[Block], height: int, has_figure: bool = False) -> list[Text]:
    """Join blocks with blank lines between them, from the last pair backwards, as far as there is room."""
    blocks = [block for block in blocks if block]
    spare_rows = height - sum(map(len, blocks))
    first_gap = max(len(blocks) - spare_rows, 1)
    if spare_rows < 0 and not has_figure:  # It scrolls anyway, and gaps push no figure out of sight.
        first_gap = 1
    lines = []
    for position, block in enumerate(blocks):
        if position >= first_gap:
            lines.append(Text())
        lines += block
    return lines


def _lower_blocks(view: View, width: int, picked: Collection[str] = (), active: int = 0) -> list[Block]:
    """Set all that stands below the page's own text, output and figure."""
    parts = parts_of(view)
    blocks = [
        question_lines(parts.question, width) + option_lines(parts.options, width, picked),
        [
            *slider_lines(parts.sliders, width, active),
            *prose(parts.readout, width),
            *prose(parts.goal, width),
        ],
        output_lines(parts.result, width),
    ]
    return blocks + [note_lines(note, width) for note in view.notes]


def least_height(view: View, width: int) -> int:
    """Count the rows that a view needs with no blank lines, and with its figure at its smallest."""
    page = parts_of(view).page
    rows = len(prose(page.text, width)) + len(output_lines(page.output, width))
    rows += sum(map(len, _lower_blocks(view, width)))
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


def _rows_left(blocks: list[Block], height: int) -> int:
    return height - sum(len(block) + 1 for block in blocks if block)


def _one_column(
    view: View, width: int, height: int, picked: Collection[str], active: int, draw: Draw
) -> list[Text]:
    page = parts_of(view).page
    column = min(width, _WIDEST_SINGLE_COLUMN)
    bare_view = before_feedback(view) if page.figure else view
    spare_rows = height - least_height(bare_view, column)
    is_airy = spare_rows >= (16 if page.figure else 7)
    upper = [list(prose(page.text, column, airy=is_airy)), output_lines(page.output, width)]
    if page.figure:
        rows = _rows_left(upper + _lower_blocks(bare_view, column), height)
        if isinstance(view, QuestionView):
            rows -= min(spare_rows // 4, _MOST_ROWS_FOR_FEEDBACK)
        upper.append(figure_lines(page.figure, width, rows, draw))
    return _stack(upper + _lower_blocks(view, column, picked, active), height, page.figure is not None)


def _side_by_side(left: list[Text], right: list[Text], indent: int) -> list[Text]:
    lines = []
    for left_line, right_line in zip_longest(left, right, fillvalue=Text()):
        lines.append(Text.assemble(left_line, " " * (indent - left_line.cell_len), right_line))
    return lines


def lay_out(
    view: View, width: int, height: int, picked: Collection[str] = (), active: int = 0, draw: Draw = render
) -> list[Text]:
    """Set all of a view but its menu. The figure takes the rows that the words leave.

    `picked` has the letters of the options to highlight, and `active` is the position of the slider to
    highlight. A page that does not fit has more than `height` lines, and must be scrolled.
    """
    page = parts_of(view).page
    figure = page.figure
    if figure is None or width < _LEAST_FOR_TWO_COLUMNS or width // 2 < _NARROWEST_PANEL * figure.columns:
        return _one_column(view, width, height, picked, active, draw)

    left_width = min(width * 9 // 20, _WIDEST_LEFT_COLUMN)
    right_width = width - left_width - _GUTTER
    text = list(prose(page.text, left_width, airy=True))
    left = _stack([text, *_lower_blocks(view, left_width, picked, active)], height)
    output = output_lines(page.output, right_width)
    drawing = figure_lines(figure, right_width, _rows_left([output], height), draw)
    return _side_by_side(left, _stack([output, drawing], height), left_width + _GUTTER)
