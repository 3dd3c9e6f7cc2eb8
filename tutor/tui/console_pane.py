"""The console's transcript, history and completion."""

from itertools import takewhile

from rich.text import Text

from tutor.activities.console.workspace import Desk
from tutor.figures.figure import Figure
from tutor.figures.text.render import render
from tutor.r.runtime.context import Output
from tutor.r.syntax.parser import LONGEST_SOURCE, is_unfinished
from tutor.text.language import _
from tutor.text.wrapping import fit, output_lines, wrap

_SCROLLBACK = 1000


class ConsolePane:
    def __init__(self) -> None:
        self.pending = ""
        """The earlier lines of an unfinished command."""
        self.back = 0
        self.suggestions: list[str] = []
        self._recalled = 0
        self._outputs: list[Output] = []
        self._names: list[str] = []
        self._rendered: tuple[object, list[Text]] = (None, [])

    def show(self, desk: Desk) -> None:
        """Called between commands, when the transcript is not being written."""
        self._outputs, self._names = list(desk.transcript), list(desk.session.scope.variables)
        self._rendered, self.back = (None, []), 0

    def complete_command(self, line: str) -> str | None:
        """The whole command, once this line finishes it."""
        code = self.pending + line
        self._recalled, self.suggestions, self.back = 0, [], 0
        self.pending = code + "\n" if len(code) <= LONGEST_SOURCE and is_unfinished(code) else ""
        return None if self.pending else code

    def recall(self, desk: Desk, step: int) -> str:
        self._recalled = min(max(self._recalled - step, 0), len(desk.history))
        if not self._recalled:
            self.pending = ""
            return ""
        earlier, newline, last = desk.history[-self._recalled].rpartition("\n")
        self.pending = earlier + newline
        return last

    def completion(self, desk: Desk, before_cursor: str) -> str:
        """What to insert. Where several names fit, they are listed."""
        word, names = desk.session.completions(before_cursor)
        self.suggestions = names if len(names) > 1 else []
        shared = takewhile(lambda letters: len(set(letters)) == 1, zip(*names, strict=False))
        return "".join(letters[0] for letters in shared)[len(word) :]

    def _transcript(self, width: int, height: int) -> list[Text]:
        if self._rendered[0] != (width, height):
            blocks: list[list[Text]] = []
            text, figures = "", 0
            for at in reversed(range(len(self._outputs))):
                stream, output = self._outputs[at]
                if isinstance(output, Figure):
                    # lines() and its kin show the same figure again: only its last showing is drawn.
                    if figures < 4 and not any(output is later for _stream, later in self._outputs[at + 1 :]):
                        blocks.append(
                            render(
                                output,
                                min(width, 110),
                                max(min(height - 1, 24 * output.rows), output.least_height),
                            )
                        )
                        figures += 1
                    continue
                text = output + text
                before = self._outputs[at - 1] if at else None
                if (
                    before
                    and before[0] == stream
                    and isinstance(before[1], str)
                    and not text.startswith("> ")
                    and len(text) < 60_000
                ):
                    continue
                lines = output_lines(text[-60_000:], width)
                for line in lines if stream == "err" else ():
                    line.style = "red"
                blocks.append(lines)
                text = ""
                if sum(map(len, blocks)) > _SCROLLBACK:
                    break
            self._rendered = (width, height), [line for block in reversed(blocks) for line in block]
        return self._rendered[1]

    def lines(self, width: int, height: int) -> list[Text]:
        variables = _("Variables: {names}.", names=", ".join(self._names[:20])) + " " if self._names else ""
        greeting = wrap(
            Text(variables + _("Type R here. help() lists the functions, and ?glm explains one."), "italic"),
            width,
        )
        typed = (
            output_lines("> " + self.pending[-4000:].rstrip("\n").replace("\n", "\n+ "), width)
            if self.pending
            else []
        )
        suggested = [Text(fit("  ".join(self.suggestions), width), "italic")] if self.suggestions else []
        lines = greeting + self._transcript(width, height) + typed + suggested
        self.back = min(self.back, max(len(lines) - height, 0))
        shown = lines[: len(lines) - self.back][-height:]
        return shown + [Text()] * (height - len(shown))
