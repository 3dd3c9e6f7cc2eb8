"""Most terminals' cyan is too pale to read on a light background, so there blue takes its place."""

from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

_BLUE = Style(color="blue")
_CYAN_NUMBER = 6


def _is_drawing(text: str) -> bool:
    """A figure's dots keep their colour, since another series may be blue."""
    return any("\u2800" <= sign <= "\u28ff" for sign in text)


def _readable(segment: Segment) -> Segment:
    style = segment.style
    if style and style.color and style.color.number == _CYAN_NUMBER and not _is_drawing(segment.text):
        return Segment(segment.text, style + _BLUE)
    return segment


class BlueForCyan(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return list(map(_readable, segments))
