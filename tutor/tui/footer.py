"""The bottom line lists the keys that work now, or shows the progress of long work."""

from rich.cells import cell_len
from rich.text import Text

from tutor.activities.views import Screen
from tutor.text.cleaning import one_line
from tutor.text.language import _
from tutor.text.wrapping import fit
from tutor.tui.keys import action_for
from tutor.typesetting.parts import Parts, parts_of
from tutor.typesetting.tallies import draw_bar

_KEYS_BY_NEED = (
    "f1",
    "f2",
    "f3",
    "f4",
    "escape",
    "pageup",
    "pagedown",
    "f5",
    "f7",
    "f9",
    "f8",
    "f6",
    "ctrl+q",
)
_KEY_NAMES = {"pageup": "PgUp", "pagedown": "PgDn", "escape": "Esc", "ctrl+q": "^Q"}
_PROGRESS_CELLS = 20
LabelledKey = tuple[str, str]


def _page_keys(parts: Parts, overflows: bool) -> list[LabelledKey]:
    keys = []
    if parts.sliders:
        keys.append(("←→", _("Move")))
    if len(parts.sliders) > 1 or parts.entries:
        keys.append(("↑↓", _("Choose")))
    for number, size in enumerate(parts.draw_sizes, 1):
        keys.append((str(number), _("Draw {count:,}", count=size)))
    if parts.draw_sizes:
        keys.append(("r", _("Start again")))
    if overflows and len(parts.sliders) < 2:
        keys.append(("↑↓", _("Scroll")))
    return keys


def _working_keys(screen: Screen, overflows: bool) -> list[LabelledKey]:
    if screen.console:
        keys = [("Tab", _("Complete")), ("↑↓", _("History")), ("PgUp PgDn", _("Scroll"))]
    else:
        keys = _page_keys(parts_of(screen.view), overflows)
    for key in _KEYS_BY_NEED:
        if screen.console and key in ("pageup", "pagedown"):
            continue
        if action := action_for(key, screen.actions):
            keys.append((_KEY_NAMES.get(key, key.upper()), screen.actions[action]))
    return keys


def keys_footer(screen: Screen, width: int, overflows: bool) -> Text:
    """List as many keys as fit, with the most needed first. F1 lists them all."""
    line = Text()
    for key, label in _working_keys(screen, overflows):
        if line.cell_len + cell_len(f" {key} {label}") <= width:
            line.append(" ").append(key, "bold").append(f" {label} ")
    return line


def suggestions_footer(names: list[str], width: int) -> Text:
    return Text(fit(" " + "  ".join(map(one_line, names)), width), "italic")


def progress_footer(seconds: float, fraction: float | None) -> Text:
    """Show the fraction that is done if it is known, and otherwise the time so far."""
    if fraction is None:
        progress = f"{seconds:.0f} s"
    else:
        progress = f"{draw_bar(int(_PROGRESS_CELLS * fraction), _PROGRESS_CELLS)} {fraction:.0%}"
    return Text.assemble(" ", _("Working…"), f" {progress}  ", ("Ctrl-C ", "bold"), _("Stop"))
