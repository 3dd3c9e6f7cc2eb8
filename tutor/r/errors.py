"""What can go wrong in the console, and how a near miss is suggested."""

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from dataclasses import dataclass
from difflib import get_close_matches

from rich.cells import cell_len

from tutor.errors import TutorError
from tutor.text.cleaning import inert, narrow
from tutor.text.language import _


@dataclass(frozen=True, slots=True)
class Place:
    source: str
    offset: int

    def pointer(self) -> str:
        """The line, with a caret under the place."""
        start = self.source.rfind("\n", 0, self.offset) + 1
        before = self.source[max(start, self.offset - 50) : self.offset].replace("\t", " ")
        after = self.source[self.offset : self.offset + 70 - len(before)].split("\n")[0]
        several = "\n" in self.source.strip()
        lead = f"  {self.source.count(chr(10), 0, start) + 1}: " if several else "  "
        return inert(f"{lead}{before}{after}\n{' ' * cell_len(lead + inert(before))}^")


class RError(TutorError):
    def __init__(self, message: str, place: Place | None = None) -> None:
        super().__init__(message)
        self.message, self.place = message, place

    def __str__(self) -> str:
        return inert(_("Error: {message}", message=self.message)) + (
            f"\n{self.place.pointer()}" if self.place else ""
        )


class IncompleteError(RError):
    """The code is unfinished, so another line may complete it."""


class InterruptError(RError):
    def __init__(self) -> None:
        super().__init__(_("Interrupted."))


class FaultError(RError):
    """A bug of ours stopped the command. Its traceback is in the log, and is never shown."""

    def __init__(self) -> None:
        super().__init__(
            _(
                "Something went wrong inside the tutor: the fault is ours, and your variables are kept. "
                "The details are in errors.log in its data folder."
            )
        )


HEED_LIMITS: ContextVar[Callable[[], None]] = ContextVar("HEED_LIMITS", default=lambda: None)
"""Raises if the running command should stop. It is for long loops that have no context at hand."""


def suggestion(name: str, known: Iterable[str], likeness: float = 0.65) -> str:
    """A sentence to follow "not found", or nothing."""
    folded = {narrow(each).casefold(): each for each in known if each != name}
    close = get_close_matches(name.casefold()[:60], folded, n=1, cutoff=likeness)
    return " " + _("Did you mean {name}?", name=folded[close[0]]) if close else ""


def unsupported(what: str, instead: str = "") -> RError:
    return RError(
        f"{_('{what} is outside the part of R that this console has.', what=what)} {instead}".strip()
    )


def different_lengths(first: str, height: int, second: str, other: int) -> RError:
    return RError(
        _(
            "{first} has {height} values but {name} has {other}.",
            first=first,
            height=height,
            name=second,
            other=other,
        )
    )


def equals_hint() -> str:
    return _("To compare two values, write == rather than =.")


def for_mixed_models(function: str) -> RError:
    instead = "summary(), fixef(), ranef(), VarCorr(), fitted(), logLik(), anova()"
    return unsupported(f"{function}(<glmer>)", _("Try {instead}.", instead=instead))
