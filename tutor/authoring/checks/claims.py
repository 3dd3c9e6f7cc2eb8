"""Check that what a lesson's prose asserts about its data is backed by a condition that holds."""

import re
from collections.abc import Callable, Iterator

from tutor.lessons.files.translation import texts
from tutor.lessons.schema import Shown

_GENERAL = "general"
_ASSERTION = re.compile(
    r"\b(?:non-|in)?significant(?:ly)?\b(?! (?:digit|figure))"
    r"|\bfits? (?:best|better|worst|worse|badly|poorly|well)\b",
    re.I,
)
# A wrong option is meant to be false, and a prediction is only a guess.
_KEY_OF_OPTION_OR_PREDICTION = re.compile(r"^predictions/|./text@")


def _single_spaced(text: str) -> str:
    return " ".join(text.split())


def _unbacked_assertion(text: str, phrases: list[str]) -> str:
    """Quote the first assertion outside the backed phrases, with the words around it, if there is one."""
    for phrase in phrases:
        text = text.replace(phrase, "")
    assertion = _ASSERTION.search(text)
    if assertion is None:
        return ""
    return text[max(assertion.start() - 25, 0) : assertion.end() + 15]


def unbacked_claims(step: Shown) -> Iterator[str]:
    """Report each claim that quotes nothing, and each assertion that no claim quotes."""
    wording = texts(step.model_dump(by_alias=True, exclude={"figure", "title"}))
    whole_text = _single_spaced(" ".join(wording.values()))
    phrases = [_single_spaced(phrase) for phrase in step.all_claims]
    for phrase in phrases:
        if phrase not in whole_text:
            yield f'the claim "{phrase}" is not in this step\'s text. Quote the words that it backs.'
    for key, text in wording.items():
        if _KEY_OF_OPTION_OR_PREDICTION.search(key):
            continue
        if excerpt := _unbacked_assertion(_single_spaced(text), phrases):
            yield (
                f'"…{excerpt}…" asserts a result. Under claims, quote it and give the R condition that '
                f"backs it, or {_GENERAL} if it is no statement about these data."
            )


def false_claims(step: Shown, holds: Callable[[str], bool]) -> Iterator[str]:
    for phrase, condition in step.all_claims.items():
        if condition != _GENERAL and not holds(condition):
            yield (
                f'the claim "{phrase}" does not hold: {condition.strip()} is FALSE. Reword the text, or '
                "correct the condition."
            )
