"""The top line: where the learner is."""

from rich.cells import cell_len
from rich.text import Text

from tutor.activities.navigator import Frame
from tutor.text.cleaning import one_line
from tutor.text.wrapping import fit


def header(frame: Frame, width: int) -> Text:
    """Where both do not fit, the lesson's name gives way to the step's."""
    status, title = f"  {frame.status} ", one_line(frame.view.title)
    room = width - cell_len(status)
    heading = fit(one_line(frame.heading), max(room - cell_len(title) - 4, 8)).rstrip()
    line = Text(fit(" " + " · ".join(filter(None, (heading, title))), room))
    line.stylize("bold", len(heading) + 3 if title else 0)
    return line.append(status)
