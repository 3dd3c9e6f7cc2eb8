"""This widget shows prepared lines. It takes no markup, so nothing that a learner types can become any."""

from itertools import zip_longest

from rich.text import Text
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget


class Lines(Widget):
    ALLOW_SELECT = False

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.lines: list[Text] = []

    def show(self, lines: list[Text]) -> None:
        """Show these lines, sending the terminal only the rows that have changed."""
        changed = []
        for row, (old, new) in enumerate(zip_longest(self.lines, lines)):
            # Text's own comparison leaves out the style of the whole line.
            if old != new or old.style != new.style:
                changed.append(Region(0, row, self.size.width, 1))
        self.lines = lines
        if changed:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        width = self.size.width
        base_style = self.rich_style
        if y >= len(self.lines):
            return Strip.blank(width, base_style)
        line = self.lines[y]
        console = self.app.console
        style = base_style + console.get_style(line.style) if line.style else base_style
        strip = Strip(line.render(console, end="")).apply_style(style)
        return strip.adjust_cell_length(width, base_style)

    @property
    def text(self) -> str:
        return "\n".join(line.plain.rstrip() for line in self.lines)
