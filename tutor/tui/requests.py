"""The keyboard asks for these things, and the app carries them out."""

from dataclasses import dataclass

from tutor.activities.actions import Action
from tutor.activities.views import Place


@dataclass
class EnterLine:
    """The line may turn the page, so the keys after it wait for the new one."""

    line: str


@dataclass
class Act:
    """The action may turn the page, so the keys after it wait for the new one."""

    action: Action


@dataclass
class RunCode:
    """The next command can be typed while this one runs."""

    code: str


@dataclass
class AdjustExperiment:
    action: Action
    argument: str


@dataclass
class SaveDraft:
    text: str
    place: Place


@dataclass
class CompleteName:
    before_cursor: str


@dataclass
class ScrollConsole:
    pages_back: int


@dataclass
class Repaint:
    """The keyboard has changed a pane."""


Request = EnterLine | Act | RunCode | AdjustExperiment | SaveDraft | CompleteName | ScrollConsole | Repaint
