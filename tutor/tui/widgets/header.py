"""The top line says where the learner is, and how far they have come."""

from rich.cells import cell_len
from rich.text import Text

from tutor.activities.views import Screen, Tick, Trail
from tutor.text.cleaning import one_line
from tutor.text.wrapping import fit
from tutor.tui.widgets.lines import FittedLines, clickable

_NARROWEST_HEADING = 8
_ROOM_FOR_NAMES = 56
_DOTS: dict[Tick | None, str] = {"right": "●", "answered": "●", "wrong": "×"}


def _dots(trail: Trail) -> str:
    dots = [_DOTS.get(step.tick, "○") for step in trail.steps]
    dots[trail.position] = "◆"
    return "".join(dots)


class Header(FittedLines):
    def __init__(self, shown: Screen) -> None:
        super().__init__()
        self.shown = shown

    def _progress(self, width: int) -> Text:
        progress = Text(f"  {self.shown.status} ")
        trail = self.shown.trail
        if trail and width - progress.cell_len - len(trail.steps) >= _ROOM_FOR_NAMES:
            progress = Text(f"  {_dots(trail)}") + progress
        if trail:
            progress.stylize(clickable("screen.act('steps')"))
        return progress

    def fit(self, width: int, height: int) -> list[Text]:
        """Where all the names do not fit, the unit's gives way to the lesson's, and that to the step's."""
        progress = self._progress(width)
        room = width - progress.cell_len - 1
        title = one_line(self.shown.view.title)
        heading = one_line(self.shown.heading)
        unit = one_line(self.shown.trail.unit) if self.shown.trail else ""
        if unit and cell_len(f"{unit} › {heading} › {title}") <= room:
            heading = f"{unit} › {heading}"
        heading = fit(heading, max(room - cell_len(title) - 3, _NARROWEST_HEADING)).rstrip()
        line = Text(" " + fit(" › ".join(name for name in (heading, title) if name), room))
        line.stylize("bold", len(heading) + 3 if title else 0)
        return [line + progress]
