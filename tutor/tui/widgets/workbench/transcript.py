"""This module sets the end of a console's transcript as lines."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from tutor.activities.views import Output
from tutor.text.cleaning import inert
from tutor.text.code import colour
from tutor.text.wrapping import output_lines, wrap
from tutor.tui.figures import Figures
from tutor.typesetting.pages import figure_lines

_SCROLLBACK = 1000
_MOST_FIGURES = 4
_LONGEST_PASSAGE = 60_000
_LONGEST_COLOURED = 4000


def _passages(outputs: Sequence[Output]) -> Iterator[Output]:
    """Yield the outputs from the last to the first, joining the pieces of text that run on."""
    passage = ""
    passage_stream = None
    for stream, content in reversed(outputs):
        is_whole = passage.startswith("> ") or len(passage) >= _LONGEST_PASSAGE
        stands_alone = not isinstance(content, str) or content.startswith("> ")
        if passage_stream and (is_whole or stream != passage_stream or stands_alone):
            yield passage_stream, passage
            passage = ""
            passage_stream = None
        if not isinstance(content, str):
            yield stream, content
        else:
            passage = content + passage
            passage_stream = stream
    if passage_stream:
        yield passage_stream, passage


def _command_lines(echo: str, width: int) -> list[Text]:
    """Set a command, with its prompts, in the colours that it had while it was typed."""
    if len(echo) > _LONGEST_COLOURED:
        return output_lines(echo[-_LONGEST_PASSAGE:], width)
    code = Text(inert(echo).expandtabs())
    colour(code)
    lines: list[Text] = []
    for line in code.split():
        line.stylize("bold", 0, 1)
        lines += [line] if line.cell_len <= width else wrap(line, width)
    return lines


def _text_lines(text: str, is_error: bool, width: int) -> list[Text]:
    if text.startswith("> ") and not is_error:
        return _command_lines(text, width)
    lines = output_lines(text[-_LONGEST_PASSAGE:], width)
    if is_error:
        for line in lines:
            line.style = "red"
    return lines


def transcript_lines(outputs: Sequence[Output], width: int, height: int, figures: Figures) -> list[Text]:
    """Set as much as can be scrolled back to, with figures that fit a pane of this height."""
    lines: list[Text] = []
    drawn: set[int] = set()
    for stream, content in _passages(outputs):
        if isinstance(content, str):
            lines = _text_lines(content, stream == "err", width) + lines
            if len(lines) > _SCROLLBACK:
                break
        # lines() and its kin show the same figure again, and only its last showing is drawn.
        elif content.number not in drawn and len(drawn) < _MOST_FIGURES:
            lines = figure_lines(content, width, height - 1, figures.lines) + lines
            drawn.add(content.number)
    return lines
