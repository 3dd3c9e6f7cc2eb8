"""The page pane keeps the page or menu that is shown, where it is scrolled to, and what is highlighted."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from rich.text import Text

from tutor.activities.menus import matching
from tutor.activities.views import Entry, QuestionView, ReadingView, View
from tutor.lessons.pages import LETTERS, Page
from tutor.text.cleaning import narrow
from tutor.text.language import _
from tutor.tui.figures import Figures
from tutor.typesetting.menus import menu_lines, with_arrow
from tutor.typesetting.parts import Parts, parts_of

if TYPE_CHECKING:  # The home screen starts sooner without it.
    from tutor.figures.figure import Figure

_SCROLL_ROWS = 3
_FEWEST_ENTRIES_SHOWN = 4


def _position_of(key: str, entries: list[Entry]) -> int:
    """Find the entry that has this key, or else give the first position."""
    keys = [entry.key for entry in entries]
    return keys.index(key) if key in keys else 0


class PagePane:
    def __init__(self, figures: Figures) -> None:
        self._figures = figures
        self._figure_rows: dict[tuple[int, int], int] = {}
        """For each size of the pane, this has the fewest rows that the figure has had on this page."""
        self.active_slider = 0
        self.overflows = False
        self._view: View = ReadingView(page=Page())
        self._parts = Parts()
        self._top_row = 0
        self._cursor = 0
        self._typed = ""
        self._layout: list[Text] = []
        self._layout_key: object = None
        """This has all that the layout depends on, besides the view."""

    def show(self, view: View, is_same_place: bool) -> None:
        chosen = self.chosen
        has_new_notes = view.notes != self._view.notes or not is_same_place
        self._view = view
        self._parts = parts_of(view)
        self._layout_key = None
        if not is_same_place:
            self._figure_rows = {}
            self._top_row = 0
            self.active_slider = 0
            self._cursor = _position_of(self._parts.selected, self._parts.entries)
        elif chosen:  # A live list may have moved under the cursor.
            self._cursor = _position_of(chosen.key, self._listed_entries())
        if view.notes and has_new_notes:
            self._top_row = sys.maxsize  # Feedback is at the bottom, and must be seen.

    def _listed_entries(self) -> list[Entry]:
        if self._typed.startswith(":"):
            return self._parts.entries
        return matching(self._parts.entries, self._typed)

    @property
    def chosen(self) -> Entry | None:
        """Give the menu's entry that is under the cursor."""
        entries = self._listed_entries()
        return entries[min(self._cursor, len(entries) - 1)] if entries else None

    @property
    def is_at_top(self) -> bool:
        return self._top_row == 0

    @property
    def _picked(self) -> frozenset[str]:
        """Give the letters of the options that are typed, if nothing else is."""
        letters = frozenset(narrow(self._typed).lower()) - frozenset(" ,")
        offered = frozenset(LETTERS[: len(self._parts.options)])
        return letters if letters <= offered else frozenset()

    def set_typed(self, text: str) -> bool:
        """Take note of the text in the entry line, and say whether that may change the page."""
        picked_before = self._picked
        if self._parts.entries and text != self._typed:
            self._cursor = 0
        self._typed = text
        return bool(self._parts.entries) or self._picked != picked_before

    def forget_typed(self) -> None:
        """Stop filtering the menu, without moving the cursor."""
        self._typed = ""

    def _neighbouring_option(self, step: int) -> str | None:
        if not self._picked:
            return LETTERS[0] if step > 0 else None
        position = LETTERS.index(min(self._picked)) + step
        return LETTERS[position] if 0 <= position < len(self._parts.options) else None

    def move(self, step: int) -> str | None:
        """Move up or down among the entries, options or sliders, and scroll where there are no more.

        If that chooses an option, give its letter for the entry line.
        """
        if self._parts.entries:
            self._cursor = (self._cursor + step) % max(len(self._listed_entries()), 1)
            return None
        if isinstance(self._view, QuestionView) and self._view.picks_one_option:
            if letter := self._neighbouring_option(step):
                return letter
        elif 0 <= self.active_slider + step < len(self._parts.sliders):
            self.active_slider += step
            return None
        self._top_row = max(self._top_row + _SCROLL_ROWS * step, 0)
        return None

    def _lay_out(self, width: int, height: int) -> list[Text]:
        if self._parts.page == Page() and not self._view.notes and not self._parts.question:
            return []
        # This loads Markdown and plotext, which the home screen does without.
        from tutor.typesetting.pages import before_feedback, lay_out, least_height

        def draw(figure: Figure, columns: int, rows: int) -> list[Text]:
            """A figure does not grow again when the words round it take less room for a moment."""
            rows = max(min(rows, self._figure_rows.get((width, height), rows)), figure.least_height)
            self._figure_rows[width, height] = rows
            return self._figures.lines(figure, columns, rows)

        if self._parts.page.figure:
            has_margins = height - least_height(before_feedback(self._view), width) >= 12
        else:
            has_margins = height - least_height(self._view, width) >= 7
        if has_margins:
            return [Text(), *lay_out(self._view, width, height - 2, self._picked, self.active_slider, draw)]
        return lay_out(self._view, width, height, self._picked, self.active_slider, draw)

    def _page_lines(self, width: int, height: int) -> list[Text]:
        key = (width, height, self._picked, self.active_slider, self._figures.edition)
        if key != self._layout_key:
            self._layout = self._lay_out(width, height)
            self._layout_key = key
        return self._layout

    def _lines_above_menu(self, width: int, height: int) -> list[Text]:
        entry_count = len(self._parts.entries)
        page = self._page_lines(width, max(height - entry_count - 1, 0))
        if page:
            room = max(height - min(entry_count, _FEWEST_ENTRIES_SHOWN), 1)
            return [*page, Text()][-room:]
        has_margin = height > entry_count + 3
        return [Text()] if has_margin else []

    def _menu_lines(self, width: int, height: int) -> list[Text]:
        self.overflows = False
        above = self._lines_above_menu(width, height)
        entries = self._listed_entries()
        if not entries:
            return [*above, Text(_("Nothing in this list matches {typed}.", typed=self._typed[:40]))]
        cursor = min(self._cursor, len(entries) - 1)
        return above + menu_lines(entries, width, height - len(above), cursor)

    def lines(self, width: int, height: int) -> list[Text]:
        """Give the rows that show, with an arrow at each end that hides more."""
        if self._parts.entries:
            return self._menu_lines(width, height)
        lines = self._page_lines(width, height)
        self.overflows = len(lines) > height
        self._top_row = min(self._top_row, max(len(lines) - height, 0))
        end = self._top_row + height
        shown = lines[self._top_row : end]
        if self._top_row > 0:
            shown[0] = with_arrow(shown[0], width, "▲")
        if end < len(lines):
            shown[-1] = with_arrow(shown[-1], width, "▼")
        return shown

    def lines_above_console(self, width: int, height: int) -> list[Text]:
        """Give the end of the page, which has the question, since a page cannot scroll above the console."""
        if self._parts.entries:
            return self._menu_lines(width, height)
        lines = self._page_lines(width, height)
        self.overflows = len(lines) > height
        if self.overflows:
            lines = [line for line in lines if line.plain.strip()]
        return lines[-height:] if height else []
