"""What marking an answer comes to."""

from dataclasses import dataclass
from typing import Literal

Outcome = Literal["right", "imprecise", "wrong", "unreadable"]


def is_judged(outcome: str) -> bool:
    """Only an answer that is right or wrong costs an attempt."""
    return outcome in ("right", "wrong")


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    feedback: str = ""
    """The feedback is Markdown from the lesson."""
    mistake: str = ""
    """This is the id of the typical mistake, or several ids joined by +."""
    remark: str = ""
    """The remark is plain text, which may quote the learner."""
    value: float | None = None
