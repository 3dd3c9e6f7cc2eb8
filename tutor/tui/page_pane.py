"""The page or menu being shown: where it is scrolled to, and what is highlighted."""

from rich.text import Text

from tutor.activities.views import Entry, View
from tutor.lessons.questions import LETTERS, Page
from tutor.text.cleaning import narrow
from tutor.text.language import _
from tutor.typesetting.menus import matching, menu_lines


class PagePane:
    def __init__(self) -> None:
        self.view = View("", Page())
        self.top = self.cursor = self.slider = 0
        self.typed = ""
        self.overflows = False
        self._laid_out: tuple[object, list[Text]] = (None, [])

    def show(self, view: View, same_place: bool) -> None:
        if not same_place:
            self.top = self.slider = 0
            self.cursor = next((at for at, entry in enumerate(view.entries) if entry.key == view.selected), 0)
        elif self.view.entries and (chosen := self.chosen):  # A live list may have moved under the cursor.
            self.cursor = next(
                (at for at, entry in enumerate(self._among(view)) if entry.key == chosen.key), 0
            )
        if view.notes and (view.notes != self.view.notes or not same_place):
            self.top = 10**6  # Feedback is at the bottom, and must be seen.
        self.view, self._laid_out = view, (None, [])

    def _among(self, view: View) -> list[Entry]:
        return matching(view.entries, self.typed) if not self.typed.startswith(":") else view.entries

    @property
    def chosen(self) -> Entry | None:
        entries = self._among(self.view)
        return entries[min(self.cursor, len(entries) - 1)] if entries else None

    @property
    def _picked(self) -> frozenset[str]:
        letters = frozenset(narrow(self.typed).lower()) - frozenset(" ,")
        return letters if letters <= frozenset(LETTERS[: len(self.view.options)]) else frozenset()

    def set_typed(self, text: str) -> bool:
        """Whether that changes the page."""
        before = self._picked
        if self.view.entries and text != self.typed:
            self.cursor = 0
        self.typed = text
        return bool(self.view.entries) or before != self._picked

    def move(self, step: int) -> str | None:
        """Up or down. Gives the letter to put in the entry line, if it chose an option."""
        view = self.view
        if view.entries:
            self.cursor = (self.cursor + step) % max(len(self._among(view)), 1)
            return None
        if view.options and view.expects in ("choice", "prediction"):
            at = LETTERS.index(min(self._picked)) + step if self._picked else 0 if step > 0 else -1
            if 0 <= at < len(view.options):
                return LETTERS[at]
        elif 0 <= self.slider + step < len(view.sliders):
            self.slider += step
            return None
        self.top = max(self.top + 3 * step, 0)
        return None

    def _page(self, width: int, height: int) -> list[Text]:
        key = (width, height, self._picked, self.slider)
        if key != self._laid_out[0]:
            lines = []
            if self.view.page != Page() or self.view.notes or self.view.question:
                # Markdown and plotext, which the home screen does without.
                from tutor.typesetting.pages import lay_out, least_height

                margin = int(least_height(self.view, width) + (12 if self.view.page.figure else 7) <= height)
                lines = [Text()] * margin + lay_out(
                    self.view, width, height - 2 * margin, self._picked, self.slider
                )
            self._laid_out = key, lines
        return self._laid_out[1]

    def lines(self, width: int, height: int, above_console: bool = False) -> list[Text]:
        """Above the console a page cannot scroll, so its end, with the question, is what shows."""
        if self.view.entries:
            entries = self._among(self.view)
            above = self._page(width, max(height - len(self.view.entries) - 1, 0))
            above = [*above, Text()][-max(height - min(len(self.view.entries), 4), 1) :] if above else []
            above = above or [Text()] * (height > len(self.view.entries) + 3)
            self.overflows = False
            if not entries:
                return [*above, Text(_("Nothing in this list matches {typed}.", typed=self.typed[:40]))]
            return above + menu_lines(entries, width, height - len(above), min(self.cursor, len(entries) - 1))
        lines = self._page(width, height)
        self.overflows = len(lines) > height
        if above_console:
            return (
                [line for line in lines if line.plain.strip() or not self.overflows][-height:]
                if height
                else []
            )
        self.top = min(self.top, max(len(lines) - height, 0))
        shown = lines[self.top : self.top + height]
        for row, hidden, arrow in ((0, self.top > 0, "▲"), (-1, self.top + height < len(lines), "▼")):
            if hidden:
                shown[row] = shown[row].copy()
                shown[row].truncate(width, pad=True)
                shown[row].append(arrow, "bold")
        return shown
