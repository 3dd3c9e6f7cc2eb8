"""This module saves the figure on the screen, and remembers whether a person wants pictures or text."""

from __future__ import annotations

import os
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.activities.learner import Learner
from tutor.activities.new_files import free_path, write_new_file
from tutor.activities.views import (
    ConsoleContents,
    ExperimentView,
    MenuView,
    PromptView,
    QuestionView,
    ReadingView,
    View,
    VotesView,
)
from tutor.errors import TutorError
from tutor.figures.paper import Format, Paper
from tutor.records.events import FiguresChosen
from tutor.text.language import _

if TYPE_CHECKING:  # The home screen starts sooner without it.
    from tutor.figures.figure import Figure

_FORMATS: dict[str, Format] = {
    ".png": "png",
    ".pdf": "pdf",
    ".svg": "svg",
    ".jpg": "jpeg",
    ".jpeg": "jpeg",
    ".tif": "tiff",
    ".tiff": "tiff",
}
_INCHES_ACROSS = 7
_TALLEST_ROW = 4.5


def figure_in_sight(view: View, console: ConsoleContents | None) -> Figure | None:
    """Give the console's last figure if it is open and has one, and otherwise the page's."""
    for _stream, content in reversed(console.transcript if console else ()):
        if not isinstance(content, str):
            return content
    if isinstance(view, ReadingView | PromptView | QuestionView | ExperimentView | MenuView | VotesView):
        return view.page.figure
    return None


def save_figure(figure: Figure, name: str, is_simulated: bool) -> Path:
    """Save under this name or a new one, and give the whole path. No file is ever replaced."""
    name = name.strip("\"'").replace("\0", "")
    path = Path(os.path.expanduser(name)) if name else free_path("figure", ".png")
    if path.suffix.lower() not in _FORMATS:
        raise TutorError(_("End the name with .png, .pdf or .svg."))
    # Only this needs matplotlib.
    from tutor.figures.figure import MarginText
    from tutor.figures.layers import Pen
    from tutor.figures.picture.files import file_content

    if is_simulated:
        label = MarginText(_("simulated data"), "bottom", Pen(size=0.7), along=1)
        figure = replace(figure, margins=[*figure.margins, label])
    figure = replace(figure, planned_rows=figure.rows)
    row_height = min(max(_INCHES_ACROSS / figure.columns, 0.7 if figure.is_matrix else 3), _TALLEST_ROW)
    paper = Paper(
        _FORMATS[path.suffix.lower()], _INCHES_ACROSS, row_height * figure.rows, places_legends=False
    )
    return write_new_file(path, file_content([figure], paper))


class PictureChoice:
    def __init__(self, learner: Learner) -> None:
        self.is_possible = False
        """The front end sets this once its terminal has said that it can show pictures."""
        self.is_default = True
        self._log = learner.log

    @cached_property
    def _chosen(self) -> bool | None:
        choice = self._log.latest(FiguresChosen)
        return choice.pictures if choice else None

    @property
    def is_on(self) -> bool:
        return self.is_possible and (self.is_default if self._chosen is None else self._chosen)

    def switch(self) -> None:
        if not self.is_possible:
            raise TutorError(
                _("This terminal has not reported sixel or kitty graphics, so figures are text.")
            )
        choice = FiguresChosen(pictures=not self.is_on)
        self._log.add(choice)
        self._chosen = choice.pictures
