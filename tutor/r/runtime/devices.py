"""A device holds the figure being drawn, on its way to the screen or to a file."""

import itertools
import re
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from tutor import paths
from tutor.figures.figure import Figure
from tutor.figures.paper import Paper
from tutor.r.errors import RError
from tutor.r.values.objects import Value
from tutor.text.language import _

MOST_PAGES = 200
_PAGE_NUMBER = re.compile(r"%(0?[0-9]?)d")
_figure_numbers = itertools.count(1)


@dataclass
class FigureFile:
    """The file is written after every command, so nothing is lost if the device is never closed."""

    path: Path
    paper: Paper
    pages: list[Figure] = field(default_factory=list)
    first_unwritten: int = 0

    @property
    def numbers_pages(self) -> bool:
        return _PAGE_NUMBER.search(self.path.name) is not None

    @property
    def holds_one_page(self) -> bool:
        return self.paper.format != "pdf" and not self.numbers_pages

    def path_of(self, page: int) -> Path:
        return self.path.with_name(_PAGE_NUMBER.sub(lambda match: f"{page + 1:{match[1]}d}", self.path.name))

    def add(self, figure: Figure) -> None:
        """Add a page, or replace the last one if more has been drawn on it."""
        if self.pages and (self.holds_one_page or self.pages[-1].number == figure.number):
            self.pages.pop()
        self.first_unwritten = min(self.first_unwritten, len(self.pages))
        self.pages.append(figure)

    def write(self) -> None:
        if self.first_unwritten == len(self.pages):
            return
        from tutor.figures.picture.files import file_content  # Only this needs matplotlib.

        try:
            if self.numbers_pages:
                for page in range(self.first_unwritten, len(self.pages)):
                    paths.replace_file(self.path_of(page), file_content([self.pages[page]], self.paper))
            else:
                paths.replace_file(self.path, file_content(self.pages, self.paper))
        except OSError as error:
            raise cannot_write(error.filename, error.strerror) from None
        self.first_unwritten = len(self.pages)


def cannot_write(path: object, reason: object) -> RError:
    return RError(_("Cannot write {path}: {reason}.", path=path, reason=reason))


@dataclass
class Device:
    file: FigureFile | None = None
    """Without a file, figures go to the screen."""
    figure: Figure = field(default_factory=Figure)
    layout: tuple[int, int] = (1, 1)
    fills_columns: bool = False
    settings: dict[str, Value] = field(default_factory=dict)
    """These are the graphical arguments that par() has set for every plot."""
    changed: bool = False
    full: bool = True
    """The next plot begins a new figure if this one is full."""
    overlays_next: bool = False
    """After par(new = TRUE), the next plot is drawn over the last."""
    histogram: np.ndarray | None = None
    points_drawn: int = 0
    """The last panel has this many marks."""

    def begin_figure(self) -> None:
        rows, columns = self.layout
        self.figure = Figure(
            columns=columns, planned_rows=rows, fills_columns=self.fills_columns, number=next(_figure_numbers)
        )
        self.full = False
