"""The console shows its transcript, with the prompt after it."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType

from tutor.activities.views import ConsoleContents, Note
from tutor.text.cleaning import one_line
from tutor.text.language import _, language, later
from tutor.text.wrapping import wrap
from tutor.tui.figures import Figures
from tutor.tui.widgets.code.prompt import Prompt, PromptRow
from tutor.tui.widgets.lines import Lines
from tutor.tui.widgets.scroller import Scroller
from tutor.tui.widgets.workbench.transcript import transcript_lines
from tutor.typesetting.blocks import note_lines

_MOST_VARIABLES = 20


def _greeting(contents: ConsoleContents, width: int) -> list[Text]:
    greeting = _("Type R here. help() lists the functions, and ?glm explains one.")
    if contents.variables:
        names = ", ".join(variable.name for variable in contents.variables[:_MOST_VARIABLES])
        greeting = _("Variables: {names}.", names=one_line(names)) + " " + greeting
    return wrap(Text(greeting, "italic"), width)


class Console(Scroller):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "recall(-1)", later("History"), key_display="↑↓"),
        Binding("down", "recall(1)", show=False),
        Binding("pageup,ctrl+p", "turn(-1)", later("Scroll"), key_display="^P ^N"),
        Binding("pagedown,ctrl+n", "turn(1)", show=False),
    ]

    def __init__(self, figures: Figures) -> None:
        self.prompt = Prompt()
        self._row = PromptRow(self.prompt)
        self._transcript = Lines()
        super().__init__(self._transcript, self._row)
        self._figures = figures
        self._set_for: object = None
        """This has all that the transcript's lines depend on."""

    def on_mount(self) -> None:
        self._row.show_sign(">")

    def show(self, contents: ConsoleContents, notes: Sequence[Note], width: int, height: int) -> None:
        """If anything is new, show the end of the transcript."""
        state = (contents.serial, contents.written, notes, width, height, language(), self._figures.edition)
        if state == self._set_for:
            return
        self._set_for = state
        self.prompt.earlier.replace(contents.history)
        lines = _greeting(contents, width)
        lines += transcript_lines(contents.transcript, width, height - 1, self._figures)
        for note in notes:
            lines += note_lines(note, width)
        self._transcript.show(lines)
        self.start_at(max(len(lines) + self.prompt.rows - height, 0))

    def action_recall(self, step: int) -> None:
        self.prompt.recall(step)
        self.call_after_refresh(self.prompt.come_into_sight)

    def action_turn(self, pages: int) -> None:
        self.scroll_rows(pages * max(self.size.height // 2, 1))
