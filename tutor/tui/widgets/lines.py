"""These widgets show prepared lines. They take no markup, so nothing that a learner types can become any."""

from itertools import zip_longest

from rich.cells import chop_cells
from rich.style import Style
from rich.text import Text
from textual import events
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from tutor.tui.pictures.screen import HOLE, Stretch
from tutor.tui.widgets.pane import Pane


def clickable(action: str, style: str = "") -> Style:
    """Give a style that runs one of Textual's actions when it is clicked."""
    return Style.parse(style or "none") + Style(meta={"@click": action})


def _characters_before(line: Text, column: int) -> int:
    return len(chop_cells(line.plain, column)[0]) if column > 0 and line.plain else 0


class Lines(Pane):
    """Its height is that of its lines, unless the stylesheet says otherwise.

    Textual's own selection needs every move of the mouse, so a drag is read here from its two ends.
    """

    ALLOW_SELECT = False

    class TermClicked(Message):
        def __init__(self, position: int) -> None:
            super().__init__()
            self.position = position

    class Copied(Message):
        def __init__(self, text: str) -> None:
            super().__init__()
            self.text = text

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.set_reactive(Widget.auto_links, False)
        self.lines: list[Text] = []
        self._canvas = (0, Style())
        """The width and the style cost too much to work out for each row."""
        self._pressed_at: Offset | None = None
        self._marked: dict[int, tuple[int, int]] = {}
        """This has the characters of each row that were last copied."""

    def show(self, lines: list[Text]) -> None:
        """Show these lines, sending the terminal only the rows that have changed."""
        changed = []
        for row, (old, new) in enumerate(zip_longest(self.lines, lines)):
            # Text's own comparison leaves out the style of the whole line.
            if old != new or old.style != new.style or row in self._marked:
                changed.append(Region(0, row, self.app.size.width, 1))
        has_new_height = len(lines) != len(self.lines) and self.styles.is_auto_height
        self.lines = lines
        self._marked = {}
        if changed:
            self.refresh(*changed, layout=has_new_height)

    def holes_in_sight(self) -> Stretch:
        """If any line has a hole for a picture, give those that are on the screen."""
        region = self.content_region
        if not region or not any(HOLE in line.plain for line in self.lines):
            return Stretch([], 0, 0)
        visible = region.intersection(self.screen.find_widget(self).clip)
        first = visible.y - region.y
        return Stretch(self.lines[first : first + visible.height], region.x, visible.y)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lines)

    def prepare_to_render(self) -> None:
        self._canvas = (self.size.width, self.rich_style)

    def render_line(self, y: int) -> Strip:
        width, base_style = self._canvas
        if y >= len(self.lines):
            return Strip.blank(width, base_style)
        line = self.lines[y]
        if y in self._marked:
            line = line.copy()
            line.stylize("reverse", *self._marked[y])
        console = self.app.console
        style = base_style + console.get_style(line.style) if line.style else base_style
        strip = Strip(line.render(console, end="")).apply_style(style)
        return strip.adjust_cell_length(width, base_style)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.show(self.lines)
        self._pressed_at = event.get_content_offset_capture(self)
        self.capture_mouse()

    def on_mouse_up(self, event: events.MouseUp) -> None:
        self.release_mouse()
        pressed_at = self._pressed_at
        self._pressed_at = None
        released_at = event.get_content_offset_capture(self)
        # A hand that slips by one cell meant a click.
        if pressed_at is not None and (
            pressed_at.y != released_at.y or abs(pressed_at.x - released_at.x) > 1
        ):
            self._copy(*sorted([pressed_at, released_at], key=lambda offset: offset.transpose))

    def on_hide(self) -> None:
        self.release_mouse()
        self._pressed_at = None

    def _copy(self, start: Offset, end: Offset) -> None:
        pieces = []
        for row in range(max(start.y, 0), min(end.y + 1, len(self.lines))):
            line = self.lines[row]
            first = _characters_before(line, start.x) if row == start.y else 0
            last = _characters_before(line, end.x + 1) if row == end.y else len(line)
            self._marked[row] = (first, last)
            pieces.append(line.plain[first:last].replace(HOLE, "").rstrip())
        if any(pieces):
            self.refresh()
            self.post_message(self.Copied("\n".join(pieces)))

    def on_click(self, event: events.Click) -> None:
        if self._marked:  # This is the end of a drag.
            event.prevent_default()
        elif "term" in event.style.meta:
            self.post_message(self.TermClicked(event.style.meta["term"]))
        else:
            self.clicked(event.get_content_offset_capture(self))

    def clicked(self, where: Offset) -> None:
        """A subclass may act on a click at this column and row of its lines."""


class FittedLines(Lines):
    """The lines are set for the size that the widget has when it is painted."""

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id)
        self._fitted_size = Size()

    def fit(self, width: int, height: int) -> list[Text]:
        raise NotImplementedError

    def update(self) -> None:
        """Set the lines again, since what they show has changed."""
        if self._fitted_size:
            self.show(self.fit(*self._fitted_size))

    def prepare_to_render(self) -> None:
        super().prepare_to_render()
        if self.size and self.size != self._fitted_size:
            self._fitted_size = self.size
            self.lines = self.fit(*self.size)
