"""A step with every expression evaluated: plain values that can be shown, marked and stored."""

import math
from dataclasses import dataclass, field
from typing import Literal

from tutor.figures.figure import Figure
from tutor.text.numbers import written

LETTERS = "abcdefgh"
Outcome = Literal["right", "imprecise", "wrong", "unreadable"]


@dataclass
class Page:
    text: str = ""
    output: str = ""
    figure: Figure | None = None


@dataclass
class Precision:
    """With neither digits nor decimals, the answer is exact."""

    digits: int | None = None
    decimals: int | None = None
    percent: bool = False

    def unit(self, value: float) -> float:
        """One unit of the last digit asked for, in a number of this size."""
        if self.digits is not None:
            return 10.0 ** ((math.floor(math.log10(abs(value))) if value else -1) - self.digits + 1)
        return 0.0 if self.decimals is None else 10.0**-self.decimals

    def matches(self, answer: float, value: float) -> bool:
        return abs(answer - value) <= self.unit(value) * (1 + 1e-9) + 1e-12 * abs(value)

    @property
    def layout(self) -> str:
        return f".{self.digits}g" if self.digits else "d" if self.decimals is None else f".{self.decimals}f"


@dataclass
class KnownAnswer:
    id: str
    value: float
    feedback: str


@dataclass
class ShownOption:
    id: str
    text: str
    feedback: str
    rank: int
    """In a choice, 1 if right and 0 if not. In an ordering, the right position."""


@dataclass
class Posed:
    kind: Literal["number", "choice", "several", "order", "console"]
    question: str
    explanation: str
    hints: list[str] = field(default_factory=list)
    key: float = 0.0
    precision: Precision = field(default_factory=Precision)
    accepted: list[KnownAnswer] = field(default_factory=list)
    wrong: list[KnownAnswer] = field(default_factory=list)
    options: list[ShownOption] = field(default_factory=list)
    code: str = ""

    @property
    def model_answer(self) -> str:
        """As a learner would type it."""
        if self.kind == "number":
            return written(self.key, self.precision.layout, as_code=True) + "%" * self.precision.percent
        lettered = list(zip(LETTERS, self.options, strict=False))
        if self.kind == "order":
            return " ".join(letter for letter, _option in sorted(lettered, key=lambda pair: pair[1].rank))
        return self.code.strip() or " ".join(letter for letter, option in lettered if option.rank)


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    feedback: str = ""
    """Markdown from the lesson."""
    mistake: str = ""
    remark: str = ""
    """Plain text, which may quote the learner."""
    value: float | None = None
