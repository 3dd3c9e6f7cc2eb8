"""Checks that what a lesson's prose asserts about its data is backed by a condition that holds."""

import re
from collections.abc import Callable, Iterator

from tutor.lessons.schema import Shown, Template
from tutor.lessons.translation import texts

GENERAL = "general"
_ASSERTIONS = re.compile(
    r"\b(?:non-|in)?significant(?:ly)?\b(?! (?:digit|figure))"
    r"|\bfits? (?:best|better|worst|worse|badly|poorly|well)\b",
    re.I,
)


def conditions(step: Shown) -> dict[str, str]:
    parts = step.parts if isinstance(step, Template) else []
    return {phrase: code for each in (step, *parts) for phrase, code in each.claims.items()}


def unbacked_claims(step: Shown) -> Iterator[str]:
    plain = step.model_dump(by_alias=True, exclude={"figure", "title"})
    # A wrong option is meant to be false, and a prediction is only a guess.
    told = [
        " ".join(text.split())
        for key, text in texts(plain).items()
        if not re.search(r"^predictions/|./text@", key)
    ]
    everything = " ".join(" ".join(texts(plain).values()).split())
    phrases = [" ".join(phrase.split()) for phrase in conditions(step)]
    for phrase in phrases:
        if phrase not in everything:
            yield f'the claim "{phrase}" is not in this step\'s text. Quote the words that it backs.'
    for text in told:
        for phrase in phrases:
            text = text.replace(phrase, "")
        if found := _ASSERTIONS.search(text):
            around = text[max(found.start() - 25, 0) : found.end() + 15]
            yield (
                f'"…{around}…" asserts a result. Under claims, quote it and give the R condition that '
                f"backs it, or {GENERAL} if it is no statement about these data."
            )


def false_claims(step: Shown, holds: Callable[[str], bool]) -> Iterator[str]:
    for phrase, code in conditions(step).items():
        if code != GENERAL and not holds(code):
            yield (
                f'the claim "{phrase}" does not hold: {code.strip()} is FALSE. Reword the text, or '
                "correct the condition."
            )
