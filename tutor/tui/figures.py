"""This module decides whether figures are text or pictures just now, and draws them accordingly."""

from __future__ import annotations

import importlib
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from rich.text import Text

from tutor.errors import log_fault
from tutor.text.language import language
from tutor.tui.pictures.report import Report
from tutor.tui.pictures.screen import PictureScreen, Stretch, placements_in

if TYPE_CHECKING:  # The home screen starts sooner without it.
    from tutor.figures.figure import Figure

_MOST_KEPT = 6


class Figures:
    """Figures are text unless the terminal has pictures, they are wanted, and matplotlib is loaded."""

    def __init__(self, write: Callable[[str], None]) -> None:
        self.are_pictures_wanted = False
        self._write = write
        self._pictures: PictureScreen | None = None
        self._is_loading = False
        self._is_loaded = False
        self._texts: list[tuple[tuple[int, int, str, Figure], list[Text]]] = []

    @property
    def can_be_pictures(self) -> bool:
        return self._pictures is not None

    @property
    def edition(self) -> object:
        """Lines that were laid out under another edition must be laid out again."""
        return self._pictures if self.are_pictures_wanted and self._is_loaded else None

    def take_report(self, report: Report, columns: int, rows: int) -> None:
        cell = report.cell_size(columns, rows)
        pictures = self._pictures
        if pictures and (pictures.report, pictures.cell) == (report, cell):
            return
        self.forget_pictures()
        self._pictures = PictureScreen(self._write, report, cell) if report.protocol and cell else None

    def load_if_needed(self, when_loaded: Callable[[], object]) -> None:
        """Load matplotlib on a thread of its own, since that takes half a second."""
        if self._is_loading or not (self.are_pictures_wanted and self.can_be_pictures):
            return

        def load() -> None:
            try:
                importlib.import_module("tutor.tui.pictures.encoding").warm_up()
            except Exception:
                log_fault()
                return
            self._is_loaded = True
            when_loaded()

        self._is_loading = True
        threading.Thread(target=load, name="matplotlib", daemon=True).start()

    def _text_lines(self, figure: Figure, width: int, height: int) -> list[Text]:
        from tutor.figures.text.render import render  # The home screen does without plotext.

        key = (width, height, language(), figure)
        for kept_key, lines in self._texts:
            if kept_key == key:
                return lines
        lines = render(figure, width, height)
        self._texts = [(key, lines), *self._texts][:_MOST_KEPT]
        return lines

    def lines(self, figure: Figure, width: int, height: int) -> list[Text]:
        if self._pictures and self.edition:
            return self._pictures.lines(figure, width, height)
        return list(self._text_lines(figure, width, height))

    def show_pictures(self, stretches: list[Stretch]) -> bool:
        """Fill the holes in the lines on the screen, and say whether that worked. If not, go back to text."""
        if self._pictures is None:
            return True
        placements = []
        for stretch in stretches:
            placements += placements_in(stretch)
        try:
            self._pictures.show(placements)
        except Exception:
            log_fault()
            self._is_loaded = False
            return False
        return True

    def forget_pictures(self) -> None:
        if self._pictures:
            self._pictures.forget()

    def note_resize(self) -> None:
        if self._pictures:
            self._pictures.forget()
            self._write(self._pictures.size_questions)
