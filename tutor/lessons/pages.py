"""A page once its code has run. It stands apart from the questions, which the home screen does not load."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # The home screen starts sooner without it.
    from tutor.figures.figure import Figure


LETTERS = "abcdefgh"
"""These letters name the options on a page."""


@dataclass(frozen=True)
class Page:
    text: str = ""
    """The text is Markdown."""
    output: str = ""
    figure: Figure | None = None
