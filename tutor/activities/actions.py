"""What a learner can ask for, besides answering."""

from enum import Enum


class Action(Enum):
    """An action is typed as its value after a colon, as in `:hint`. Front ends also give most a key."""

    HELP = "help"
    HINT = "hint"
    SMALLER = "smaller"
    FRESH = "fresh"
    CONSOLE = "console"
    BACK = "back"
    SKIP = "skip"
    STEPS = "steps"
    RESET = "reset"
    LESSON = "lesson"
    LESS = "less"
    MORE = "more"
    DRAW = "draw"
    AGAIN = "again"
    SAVE = "save"
    PICTURES = "pictures"
    CLOSE = "close"
    GLOSSARY = "glossary"
    LANGUAGE = "language"
    QUIT = "quit"


Offers = dict[Action, str]
"""These are the actions that work now, each with its label."""
