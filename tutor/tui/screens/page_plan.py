"""This module shares out a window among a page's words, its figure, the console and the aside."""

from dataclasses import replace
from typing import NamedTuple

from rich.cells import cell_len

from tutor.activities.views import ExperimentView, QuestionView, ReadingView, Screen, View, VotesView
from tutor.lessons.pages import Page
from tutor.typesetting.pages import WIDEST_PROSE
from tutor.typesetting.parts import parts_of

MARGINS = 2
"""A pane has a blank column on its left, and one for a scroll bar on its right."""
_LEAST_FOR_TWO_COLUMNS = 110
_COLUMN_WIDTHS = (54, 88)
_USUAL_WIDTH = 80
_NARROWEST_PANEL = 20
_ASIDE_WIDTH = 34
_LEAST_FOR_THREE_COLUMNS = 180
_CONSOLE_WIDTH = 84
_LEAST_CONSOLE_HEIGHT = 12


class Plan(NamedTuple):
    """A pane that is not shown has no width, or no height."""

    view: View
    """This is the view without what stands at the side."""
    column_width: int
    column_height: int
    side: Page = Page()
    side_width: int = 0
    side_height: int = 0
    aside_width: int = 0
    console_width: int = 0
    console_height: int = 0
    is_console_beside: bool = False


def _moved_to_side(view: View, column_width: int, side_width: int) -> tuple[View, Page]:
    """Move the figure to the side if it has room there, and the output too if it must or can go with it."""
    if not isinstance(view, ReadingView | QuestionView | ExperimentView | VotesView):
        return view, Page()
    page = view.page
    output_width = max(map(cell_len, page.output.splitlines()), default=0) + MARGINS
    figure = page.figure
    if figure and side_width - MARGINS < _NARROWEST_PANEL * figure.columns:
        figure = None
    moves_output = output_width <= side_width and (figure is not None or output_width > column_width)
    if output_width > column_width and not moves_output:
        return view, Page()
    side = Page(output=page.output if moves_output else "", figure=figure)
    rest = Page(page.text, "" if moves_output else page.output, None if figure else page.figure)
    return replace(view, page=rest), side


def _column_width(width: int) -> int:
    narrowest, widest = _COLUMN_WIDTHS
    return min(max(width * 9 // 20, narrowest), widest)


def _two_columns(view: View, width: int, height: int) -> Plan | None:
    if width < _LEAST_FOR_TWO_COLUMNS or parts_of(view).page.figure is None:
        return None
    column_width = _column_width(width)
    rest, side = _moved_to_side(view, column_width, width - column_width)
    if side.figure is None:
        return None
    return Plan(rest, column_width, height, side, width - column_width, height)


def _with_console(view: View, width: int, height: int) -> Plan:
    console_height = max(_LEAST_CONSOLE_HEIGHT, height // 2)
    if width < _COLUMN_WIDTHS[0] + _CONSOLE_WIDTH:  # R's output needs a whole line.
        page_height = height - console_height
        plan = _two_columns(view, width, page_height) or Plan(view, width, page_height)
        return plan._replace(console_width=width, console_height=console_height)
    column_width = min(_column_width(width), width - _CONSOLE_WIDTH)
    right_width = width - column_width
    rest, side = _moved_to_side(view, column_width, right_width)
    if not side.output and side.figure is None:
        return Plan(
            view,
            column_width,
            height,
            console_width=right_width,
            console_height=height,
            is_console_beside=True,
        )
    side_height = height - console_height
    return Plan(
        rest, column_width, height, side, right_width, side_height, 0, right_width, console_height, True
    )


def plan_page(screen: Screen, width: int, height: int) -> Plan:
    view = screen.view
    if screen.console:
        return _with_console(view, width, height)
    aside_width = width // 5 if screen.trail and width >= _LEAST_FOR_THREE_COLUMNS else 0
    if plan := _two_columns(view, width - aside_width, height):
        return plan._replace(aside_width=aside_width)
    if screen.trail and width >= _USUAL_WIDTH + _ASIDE_WIDTH:
        column_width = width - _ASIDE_WIDTH
        if parts_of(view).page.figure is None:
            column_width = min(column_width, WIDEST_PROSE + MARGINS + 4)
        return Plan(view, column_width, height, aside_width=width - column_width)
    return Plan(view, width, height)
