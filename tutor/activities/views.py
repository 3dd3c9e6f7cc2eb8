"""What a front end shows at one moment. Front ends lay it out, and decide nothing."""

from dataclasses import dataclass, field
from typing import Literal

from tutor.lessons.questions import Page, Verdict
from tutor.text.language import _

SMALLEST = (78, 21)
"""The room that a page has on an 80×24 terminal."""
Expects = Literal[
    "continue",
    "number",
    "choice",
    "several",
    "order",
    "console",
    "prediction",
    "play",
    "menu",
    "text",
    "r",
]
"""`console` is a lesson's task, and `r` the console by itself."""
Tone = Literal["right", "wrong", "caution", "plain"]


@dataclass(frozen=True)
class Note:
    tone: Tone
    heading: str
    markdown: str = ""
    plain: str = ""
    """Never read as markup, so it may hold what the learner typed."""


@dataclass(frozen=True)
class Slider:
    label: str
    value: str
    notch: int
    notches: int
    span: str
    """The lowest and highest values."""


@dataclass(frozen=True)
class Entry:
    """A line of a menu. All of it is plain text."""

    key: str
    label: str
    detail: str = ""
    about: str = ""


@dataclass
class View:
    title: str
    page: Page
    expects: Expects = "continue"
    question: str = ""
    options: list[str] = field(default_factory=list)
    instruction: str = ""
    sliders: list[Slider] = field(default_factory=list)
    draw_sizes: list[int] = field(default_factory=list)
    readout: str = ""
    command_output: str = ""
    notes: list[Note] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    selected: str = ""
    """The key of the entry where the cursor starts."""
    draft: str = ""
    """The answer that is saved, and may be changed."""
    keeps_draft: bool = False


def verdict_note(verdict: Verdict, typed: str = "") -> Note:
    tones: dict[str, tuple[Tone, str]] = {
        "right": ("right", "✓ " + _("Right")),
        "wrong": ("wrong", "✗ " + _("Not right")),
        "imprecise": ("caution", "≈ " + _("Nearly")),
        "unreadable": ("caution", "? " + _("Not read")),
    }
    tone, word = tones[verdict.outcome]
    shown = typed if len(typed) <= 40 else typed[:39] + "…"
    return Note(tone, f"{word}: {shown}" if shown else word, verdict.feedback, verdict.remark)
