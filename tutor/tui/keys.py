"""Which key asks for which action, the footer that says so, and the help page."""

from rich.cells import cell_len
from rich.text import Text

from tutor.activities.navigator import Frame
from tutor.text.language import _

# Function keys, PgUp and PgDn pass through tmux and SSH, where most Ctrl and Alt chords do not.
KEYS = {
    "f1": ("help",),
    "f2": ("console",),
    "f3": ("hint", "lesson"),
    "f4": ("glossary",),
    "f5": ("steps",),
    "f6": ("reset",),
    "f8": ("language",),
    "pageup": ("back",),
    "pagedown": ("skip",),
    "escape": ("close",),
    "ctrl+q": ("quit",),
}
_NAMES = {"pageup": "PgUp", "pagedown": "PgDn", "escape": "Esc", "ctrl+q": "^Q"}
_BY_NEED = ("f1", "f2", "f3", "escape", "pageup", "pagedown", "f5", "f8", "f4", "f6", "ctrl+q")


def action_for(key: str, frame: Frame) -> str | None:
    return next((name for name in KEYS.get(key, ()) if name in frame.actions), None)


def _particular(frame: Frame, overflows: bool) -> list[tuple[str, str]]:
    view = frame.view
    if frame.desk:
        return [("Tab", _("Complete")), ("↑↓", _("History")), ("PgUp PgDn", _("Scroll"))]
    found = [("←→", _("Move"))] * bool(view.sliders) + [("↑↓", _("Choose"))] * (
        len(view.sliders) > 1 or view.expects == "menu"
    )
    if sizes := view.draw_sizes:
        found += [(str(at), _("Draw {count:,}", count=size)) for at, size in enumerate(sizes, 1)] + [
            ("r", _("Start again"))
        ]
    return found + [("↑↓", _("Scroll"))] * (overflows and len(view.sliders) < 2)


def footer(frame: Frame, width: int, overflows: bool) -> Text:
    """The keys that work now, as many as fit, the most needed first. F1 lists them all."""
    pairs = _particular(frame, overflows)
    for key in _BY_NEED:
        if (name := action_for(key, frame)) and not (frame.desk and key.startswith("page")):
            pairs.append((_NAMES.get(key, key.upper()), frame.actions[name]))
    line = Text()
    for key, label in pairs:
        if line.cell_len + cell_len(f" {key} {label}") <= width:
            line.append(" ").append(key, "bold").append(f" {label} ")
    return line


def help_text() -> str:
    rows = [
        ("Enter", _("Check your answer, or go on. A number may be typed as an R expression.")),
        ("↑ ↓", _("Choose an option, a menu line or a slider; otherwise scroll.")),
        ("← →  1 2 3  r", _("In an experiment: move the slider; draw more; start again.")),
        ("PgUp  PgDn", _("Back a step; skip a step.") + " `:back` `:skip`"),
        ("F2", _("The R console, with this lesson's variables.") + " `:console`"),
        ("F3", _("A hint. Each says more than the last.") + " `?`"),
        ("F4", _("Glossary") + " `:glossary`"),
        ("F5", _("Jump to a step. In a quiz, the overview and handing in.") + " `:steps`"),
        ("F6", _("Reset the lesson's data.") + " `:reset`"),
        ("F8", "English / 日本語 `:language`"),
        ("Esc", _("Close, or go home. Ctrl-C stops long work.") + " `:close`"),
        ("Ctrl-Q", _("Quit. Your place is always saved.") + " `:quit`"),
    ]
    table = "".join(f"| {keys} | {meaning} |\n" for keys, meaning in rows)
    return f"| {_('Key')} | {_('What it does, and what to type if the key is missing')} |\n|---|---|\n{table}"
