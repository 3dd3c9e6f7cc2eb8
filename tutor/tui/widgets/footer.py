"""The bottom line lists the keys that work now, each of which can be clicked, or else gives a notice."""

from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from tutor.text.cleaning import one_line
from tutor.text.language import _
from tutor.text.wrapping import fit
from tutor.tui.widgets.lines import FittedLines, clickable
from tutor.typesetting.tallies import draw_bar

_PROGRESS_CELLS = 20


class Shortcut(NamedTuple):
    key: str
    label: str
    action: str
    """This is the action, in Textual's form, that a click runs."""
    is_essential: bool = False

    @property
    def width(self) -> int:
        return cell_len(f" {self.key} {self.label}")


def _those_that_fit(shortcuts: list[Shortcut], width: int) -> list[Shortcut]:
    """Keep the essential ones, and then as many of the first as there is room for. Help lists them all."""
    kept = []
    for shortcut in sorted(shortcuts, key=lambda shortcut: not shortcut.is_essential):
        if shortcut.width <= width:
            kept.append(shortcut)
            width -= shortcut.width + 1
    return [shortcut for shortcut in shortcuts if shortcut in kept]


class Footer(FittedLines):
    def __init__(self) -> None:
        super().__init__()
        self._shortcuts: list[Shortcut] = []
        self._notice = ""
        self._progress: Text | None = None

    def show_shortcuts(self, shortcuts: list[Shortcut]) -> None:
        if shortcuts != self._shortcuts:
            self._shortcuts = shortcuts
            self.update()

    def show_notice(self, notice: str) -> None:
        """Show a notice in place of the keys, or with no text, take it away."""
        if notice != self._notice:
            self._notice = notice
            self.update()

    def show_progress(self, seconds: float, fraction: float | None) -> None:
        """Show the fraction that is done if it is known, and otherwise the time so far."""
        if fraction is None:
            done = f"{seconds:.0f} s"
        else:
            done = f"{draw_bar(int(_PROGRESS_CELLS * fraction), _PROGRESS_CELLS)} {fraction:.0%}"
        stop = Text.assemble(("Ctrl-C ", "bold"), _("Stop"))
        stop.stylize(clickable("app.press('ctrl+c')"))
        self._progress = Text.assemble(" ", _("Working…"), f" {done}  ", stop)
        self.update()

    def hide_progress(self) -> None:
        if self._progress:
            self._progress = None
            self.update()

    def fit(self, width: int, height: int) -> list[Text]:
        if self._progress:
            return [self._progress]
        if self._notice:
            return [Text(fit(" " + one_line(self._notice), width), "italic")]
        line = Text()
        for shortcut in _those_that_fit(self._shortcuts, width):
            line.append(" ").append(shortcut.key, clickable(shortcut.action, "bold magenta"))
            line.append(f" {shortcut.label}", clickable(shortcut.action)).append(" ")
        return [line]
