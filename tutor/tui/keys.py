"""This module says which key asks for which action, and explains the keys on the help page."""

from tutor.activities.actions import Action, Offers
from tutor.text.language import _

# Function keys, PgUp and PgDn pass through tmux and SSH, where most Ctrl and Alt chords do not.
_ACTIONS = {
    "f1": [Action.HELP],
    "f2": [Action.CONSOLE],
    "f3": [Action.SMALLER, Action.HINT, Action.FRESH, Action.LESSON],
    "f4": [Action.GLOSSARY],
    "f5": [Action.STEPS],
    "f6": [Action.RESET],
    "f7": [Action.SAVE],
    "f8": [Action.LANGUAGE],
    "f9": [Action.PICTURES],
    "pageup": [Action.BACK],
    "pagedown": [Action.SKIP],
    "escape": [Action.CLOSE],
    "ctrl+q": [Action.QUIT],
}
# A laptop may lack those keys. These chords get through too, and editing a line needs none of them.
_CHORDS = {
    "ctrl+underscore": "f1",
    "ctrl+r": "f2",
    "ctrl+t": "f3",
    "ctrl+g": "f4",
    "ctrl+o": "f5",
    "ctrl+s": "f7",
    "ctrl+l": "f8",
    "ctrl+y": "f9",
    "ctrl+p": "pageup",
    "ctrl+n": "pagedown",
}


def usual_key(key: str) -> str:
    """Give the key that a chord stands for, or else the key itself."""
    return _CHORDS.get(key, key)


def action_for(key: str, offers: Offers) -> Action | None:
    """Give the first of a key's actions that is on offer."""
    for action in _ACTIONS.get(key, []):
        if action in offers:
            return action
    return None


def help_text() -> str:
    """Give the help page, as Markdown."""
    rows = [
        ("Enter", _("Check your answer, or go on. A number may be typed as an R expression.")),
        ("↑ ↓  Tab", _("Choose, or scroll. In R: an earlier line; complete a name.")),
        ("← →  1 2 3  r", _("In an experiment: move the slider; draw more; start again.")),
        ("PgUp ^P", _("Back a step.") + " `:back`"),
        ("PgDn ^N", _("Skip a step.") + " `:skip`"),
        ("F2 ^R", _("The R console, with this lesson's variables.") + " `:console`"),
        ("F3 ^T", _("A hint; smaller steps; fresh numbers.") + " `?` `:smaller` `:fresh`"),
        ("F4 ^G", _("Glossary") + " `:glossary`"),
        ("F5 ^O", _("Jump to a step. In a quiz, the overview and handing in.") + " `:steps`"),
        ("F6", _("Reset the lesson's data.") + " `:reset`"),
        ("F7 ^S", _("Save the figure as a file.") + " `:save` `:save a.pdf`"),
        ("F8 ^L", "English / 日本語 `:language`"),
        ("F9 ^Y", _("Figures as pictures or as text, if the terminal has both.") + " `:pictures`"),
        ("Esc", _("Close, or go home. Ctrl-C stops long work.") + " `:close`"),
        ("Ctrl-Q", _("Quit. Your place is always saved.") + " `:quit`"),
    ]
    table = "".join(f"| {keys} | {meaning} |\n" for keys, meaning in rows)
    heading = f"| {_('Key (^: Ctrl)')} | {_('What it does, and what to type if the key is missing')} |"
    return f"{heading}\n|---|---|\n{table}"
