"""The top line says where the learner is."""

from rich.cells import cell_len
from rich.text import Text

from tutor.activities.views import Screen
from tutor.text.cleaning import one_line
from tutor.text.wrapping import fit

_NARROWEST_HEADING = 8


def header(screen: Screen, width: int) -> Text:
    """Set the heading, title and status. Where all do not fit, the lesson's name gives way to the step's."""
    status = f"  {screen.status} "
    title = one_line(screen.view.title)
    room = width - cell_len(status)
    heading_width = max(room - cell_len(title) - 4, _NARROWEST_HEADING)
    heading = fit(one_line(screen.heading), heading_width).rstrip()
    names = " · ".join(name for name in (heading, title) if name)
    line = Text(fit(" " + names, room))
    line.stylize("bold", len(heading) + 3 if title else 0)
    return line.append(status)
