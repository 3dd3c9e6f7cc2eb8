"""Beside a page in a wide window stand the lesson's steps, and the glossary's terms that the page uses."""

from rich.style import Style
from rich.text import Text

from tutor.activities.views import Trail
from tutor.lessons.loader import glossary
from tutor.text.language import _, language
from tutor.text.prose import prose
from tutor.text.wrapping import fit, wrap
from tutor.tui.widgets.lines import FittedLines, clickable
from tutor.typesetting.menus import label_text

_FEWEST_STEPS = 7


def _step_lines(trail: Trail, width: int, height: int) -> list[Text]:
    first = min(max(trail.position - height // 2, 0), max(len(trail.steps) - height, 0))
    lines = []
    for position, step in enumerate(trail.steps[first : first + height], first):
        is_present = position == trail.position
        text = fit(f"{'▸' if is_present else ' '}{position + 1:2} {label_text(step)}", width).rstrip()
        style = clickable(f"screen.act('steps', '{position + 1}')", "bold" if is_present else "")
        lines.append(Text().append(text, style))
    return lines


def _term_lines(position: int, width: int, is_explained: bool) -> list[Text]:
    term = glossary(language())[position]
    title = Text().append(term.title, Style(underline=True, meta={"term": position}))
    if not is_explained:
        return wrap(title, width, " ")
    return [*wrap(title, width, " "), *prose(term.text, width, " "), Text()]


class Aside(FittedLines):
    def __init__(self) -> None:
        super().__init__()
        self._trail = Trail([], 0)
        self._terms: list[int] = []

    def show_beside(self, trail: Trail, terms: list[int]) -> None:
        self._trail = trail
        self._terms = terms
        self.update()

    def fit(self, width: int, height: int) -> list[Text]:
        """Terms are explained in full as far as there is room, but never beside a question on them."""
        rows_for_terms = len(self._terms) + 2 if self._terms else 0
        steps = _step_lines(self._trail, width, max(height - rows_for_terms - 1, _FEWEST_STEPS))
        lines = [Text(_("Steps"), "bold"), *steps]
        if self._terms:
            lines += [Text(), Text(_("On this page"), "bold")]
        for count, position in enumerate(self._terms, 1):
            block = _term_lines(position, width, self._trail.explains_terms)
            if len(lines) + len(block) + len(self._terms) - count > height:
                block = _term_lines(position, width, is_explained=False)
            lines += block
        return lines[:height]
