"""A page's words stand in one column, with the answer under its question, and then the feedback."""

from rich.text import Text
from textual.content import Content

from tutor.activities.glossary import terms
from tutor.activities.views import Note, QuestionView, View
from tutor.figures.figure import Figure
from tutor.text.cleaning import one_line
from tutor.text.terms import linked_terms
from tutor.text.wrapping import wrap
from tutor.tui.figures import Figures
from tutor.tui.widgets.code.answer import Answer
from tutor.tui.widgets.code.prompt import PromptRow
from tutor.tui.widgets.footer import Shortcut
from tutor.tui.widgets.lines import Lines, clickable
from tutor.tui.widgets.options import Options
from tutor.tui.widgets.scroller import Scroller
from tutor.tui.widgets.sliders import Sliders
from tutor.typesetting.pages import WIDEST_PROSE, Column, before_feedback, least_height, set_column
from tutor.typesetting.parts import parts_of

_SIGN_WIDTH = 2
_ROWS_OF_QUESTION_KEPT = 3


def _button_lines(buttons: list[Shortcut], width: int) -> list[Text]:
    lines = [Text(" " * _SIGN_WIDTH)]
    for button in buttons:
        label = Text("[ ").append(f"{button.key} " if button.key else "", "bold").append(f"{button.label} ]")
        label.stylize(clickable(button.action, "magenta"))
        if lines[-1].cell_len + label.cell_len > width:
            lines.append(Text(" " * _SIGN_WIDTH))
        lines[-1].append(label).append(" ")
    return lines


class PageColumn(Scroller):
    def __init__(self, figures: Figures) -> None:
        self.reading = Lines()
        self.options = Options()
        self.sliders = Sliders()
        self._above_answer = Lines()
        self.answer = Answer()
        self._row = PromptRow(self.answer)
        self._below_answer = Lines()
        super().__init__(
            self.reading, self.options, self.sliders, self._above_answer, self._row, self._below_answer
        )
        self.hidden_rows = 0
        self._figures = figures
        self._figure_rows: dict[tuple[int, int], int] = {}
        """For each size of the column, this has the fewest rows that the figure has had on this page."""
        self._notes: list[Note] = []

    @property
    def terms(self) -> list[int]:
        return linked_terms(self.reading.lines + self._above_answer.lines + self._below_answer.lines)

    def _show_instruction(self, instruction: str, width: int) -> int:
        """Put the instruction in the empty answer, and count the rows that the answer takes."""
        lines = wrap(Text(one_line(instruction)), width - _SIGN_WIDTH - 1, " ")
        self.answer.placeholder = Content("\n".join(line.plain for line in lines))
        self.answer.styles.min_height = len(lines)
        return max(len(lines), self.answer.rows)

    def _set_words(self, view: View, width: int, height: int) -> Column:
        def draw(figure: Figure, columns: int, rows: int) -> list[Text]:
            """A figure does not grow again when the words round it take less room for a moment."""
            rows = max(min(rows, self._figure_rows.get((width, height), rows)), figure.least_height)
            self._figure_rows[width, height] = rows
            return self._figures.lines(figure, columns, rows)

        prose_width = min(width, WIDEST_PROSE)
        spare_rows = height - least_height(before_feedback(view), prose_width, terms())
        if spare_rows < (12 if parts_of(view).page.figure else 7):
            rows_for_buttons = 1 if spare_rows >= 3 else 0
            return set_column(view, width, height - rows_for_buttons, draw, terms())
        column = set_column(view, width, height - 4, draw, terms())
        return column._replace(reading=[Text(), *column.reading])

    def show(self, view: View, buttons: list[Shortcut], width: int, height: int, is_new_page: bool) -> None:
        if is_new_page:
            self._figure_rows = {}
            self.sliders.active = 0
        parts = parts_of(view)
        question = view if isinstance(view, QuestionView) else None
        answer_rows = self._show_instruction(view.instruction, width)
        self._row.show_sign(">" if question and question.takes_code else "›")
        column = self._set_words(view, width, height - answer_rows)
        self.reading.show(column.reading)
        self.options.offer(parts.options, min(width, WIDEST_PROSE), self.answer.text)
        self.sliders.offer(parts.sliders, min(width, WIDEST_PROSE))

        # Feedback that would push the answer out of sight goes above it, as does a closing explanation.
        button_lines = _button_lines(buttons, width)
        rows_from_question = _ROWS_OF_QUESTION_KEPT + len(column.options) + answer_rows + len(column.feedback)
        is_open = question is not None and question.is_open
        is_below = is_open and rows_from_question + len(button_lines) <= height
        above = column.readout + ([] if is_below else column.feedback)
        below = list(column.feedback) if is_below else []
        spare_rows = height - len(column.lines) - answer_rows
        if spare_rows >= len(button_lines) or (spare_rows < 0 and view.notes):
            below += button_lines
            spare_rows -= len(button_lines)
        if spare_rows > 0 and (column.options or above or not is_open):
            above.append(Text())
            spare_rows -= 1
        if spare_rows > 0 and len(below) >= len(button_lines):
            below.insert(len(below) - len(button_lines), Text())
        self._above_answer.show(above)
        self._below_answer.show(below)
        self.hidden_rows = max(-spare_rows, 0)
        self._scroll_for(view.notes, is_new_page)

    def _scroll_for(self, notes: list[Note], is_new_page: bool) -> None:
        """A new page starts at its top, but feedback is at the end, and must be seen."""
        if notes and (is_new_page or notes != self._notes):
            self.show_end()
        else:
            self.start_at(0 if is_new_page else min(round(self.scroll_y), self.hidden_rows))
        self._notes = notes

    def show_end(self) -> None:
        self.start_at(self.hidden_rows)
