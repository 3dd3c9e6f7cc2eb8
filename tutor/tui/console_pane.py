"""The console pane keeps a copy of the transcript, the unfinished command, and the place in the history."""

from collections.abc import Sequence

from rich.text import Text

from tutor.activities.views import ConsoleContents, Note
from tutor.text.language import _
from tutor.text.wrapping import wrap
from tutor.tui.figures import Figures
from tutor.tui.history import History
from tutor.tui.transcript import command_lines, transcript_lines

_MOST_VARIABLES = 20
_LONGEST_PENDING_SHOWN = 4000


class ConsolePane:
    def __init__(self, figures: Figures) -> None:
        self._figures = figures
        self.pending = ""
        """These are the earlier lines of an unfinished command."""
        self._contents = ConsoleContents(serial=-1, transcript=(), written=0, history=(), variables=())
        self.history = History()
        self._rows_back = 0
        self._transcript: list[Text] = []
        self._transcript_key: object = None
        """This has all that the lines depend on, besides the contents."""

    def show(self, contents: ConsoleContents) -> None:
        self._contents = contents
        self.history.replace(contents.history)
        self._transcript_key = None
        self._rows_back = 0

    def add_line(self, line: str) -> str:
        """Add a line to the command. Give the whole command if it is now finished, and otherwise nothing."""
        # The home screen does without the engine.
        from tutor.r.syntax.parser import is_unfinished

        self.history.start_again()
        self._rows_back = 0
        code = self.pending + line
        if is_unfinished(code):
            self.pending = code + "\n"
            return ""
        self.pending = ""
        return code

    def reopen(self, command: str) -> str:
        """Leave a command's earlier lines pending, and give its last."""
        earlier_lines, newline, last_line = command.rpartition("\n")
        self.pending = earlier_lines + newline
        return last_line

    def scroll_back(self, rows: int) -> None:
        self._rows_back = max(self._rows_back + rows, 0)

    def _greeting(self, width: int) -> list[Text]:
        greeting = _("Type R here. help() lists the functions, and ?glm explains one.")
        if self._contents.variables:
            names = ", ".join(self._contents.variables[:_MOST_VARIABLES])
            greeting = _("Variables: {names}.", names=names) + " " + greeting
        return wrap(Text(greeting, "italic"), width)

    def lines(self, width: int, height: int, notes: Sequence[Note] = ()) -> list[Text]:
        """Give exactly `height` rows, with any notes at the end."""
        from tutor.typesetting.blocks import note_lines  # The home screen does without Markdown.

        key = (width, height, self._figures.edition)
        if key != self._transcript_key:
            self._transcript = transcript_lines(self._contents.transcript, width, height, self._figures)
            self._transcript_key = key
        lines = self._greeting(width) + self._transcript
        for note in notes:
            lines += note_lines(note, width)
        if self.pending:
            pending = self.pending[-_LONGEST_PENDING_SHOWN:].rstrip("\n")
            lines += command_lines("> " + pending.replace("\n", "\n+ "), width)
        self._rows_back = min(self._rows_back, max(len(lines) - height, 0))
        end = len(lines) - self._rows_back
        shown = lines[:end][-height:]
        return shown + [Text()] * (height - len(shown))
