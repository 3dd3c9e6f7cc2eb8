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
        ("↑ ↓", _("Choose an option, a menu line or a slider; otherwise scroll.")),
        ("← →  1 2 3  r", _("In an experiment: move the slider; draw more; start again.")),
        ("PgUp  PgDn", _("Back a step; skip a step.") + " `:back` `:skip`"),
        ("F2", _("The R console, with this lesson's variables.") + " `:console`"),
        ("F3", _("A hint. Each says more than the last.") + " `?`"),
        (
            "F3",
            _("After a miss: easier questions first; the same one on fresh numbers.")
            + " `:smaller` `:fresh`",
        ),
        ("F4", _("Glossary") + " `:glossary`"),
        ("F5", _("Jump to a step. In a quiz, the overview and handing in.") + " `:steps`"),
        ("F6", _("Reset the lesson's data.") + " `:reset`"),
        ("F7", _("Save the figure as a file.") + " `:save` `:save a.pdf`"),
        ("F8", "English / 日本語 `:language`"),
        ("F9", _("Figures as pictures or as text, if the terminal has both.") + " `:pictures`"),
        ("Esc", _("Close, or go home. Ctrl-C stops long work.") + " `:close`"),
        ("Ctrl-Q", _("Quit. Your place is always saved.") + " `:quit`"),
    ]
    table = "".join(f"| {keys} | {meaning} |\n" for keys, meaning in rows)
    return f"| {_('Key')} | {_('What it does, and what to type if the key is missing')} |\n|---|---|\n{table}"
