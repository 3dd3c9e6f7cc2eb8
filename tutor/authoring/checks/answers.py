"""Checks of one question, through the real marker."""

import re
from collections.abc import Callable, Iterator

from tutor.lessons.questions import LETTERS, Page, Posed, Verdict
from tutor.lessons.schema import AnyQuestionStep, CommandStep
from tutor.quizzes.variants import collision
from tutor.text.numbers import written

Marker = Callable[[str], Verdict]


def _known_answers(step: AnyQuestionStep, posed: Posed, right: bool) -> list[tuple[str, str]]:
    """Ids, and what a learner who gave that answer would type."""
    if isinstance(step, CommandStep):
        return [(each.id, each.value) for each in (step.accepted if right else step.wrong)]
    if posed.kind == "number":
        layout = posed.precision.layout.replace("d", ".12g")
        return [
            (each.id, written(each.value, layout, as_code=True))
            for each in (posed.accepted if right else posed.wrong)
        ]
    if right or posed.kind == "order":
        return []
    return [
        (option.id, letter) for letter, option in zip(LETTERS, posed.options, strict=False) if not option.rank
    ]


def marking_problems(step: AnyQuestionStep, posed: Posed, mark: Marker) -> Iterator[str]:
    for name, typed in [("the model answer", posed.model_answer), *_known_answers(step, posed, right=True)]:
        if (verdict := mark(typed)).outcome != "right":
            yield (
                f"{name} ({typed}) is marked {verdict.outcome}: {verdict.remark} Correct it, or the "
                "precision; a command may use only what setup defines."
            )
    if mistake := collision(posed):
        yield (
            f"the wrong answer {mistake} lies within tolerance of the key. Ask for more digits, or remove it."
        )
    for name, typed in _known_answers(step, posed, right=False):
        verdict = mark(typed)
        if name != mistake and (verdict.outcome != "wrong" or name not in verdict.mistake.split("+")):
            yield (
                f"the wrong answer {name} ({typed}) is marked {verdict.outcome} and not diagnosed. "
                f"{verdict.remark} Correct it, or remove it."
            )
    if posed.kind == "number" and not posed.wrong:
        yield "a number question needs at least one typical wrong answer. Add one under wrong."
    if mark("").outcome != "unreadable":
        yield "an empty answer is marked. Report this as a fault of the tutor."


def giveaways(page: Page, posed: Posed) -> Iterator[str]:
    told = "\n".join([page.text, posed.question, *posed.hints[:1]])
    if posed.kind == "console" and "".join(posed.code.split()).split("<-")[-1] in "".join(told.split()):
        yield (
            "the prompt or first hint prints the command. Describe it in words, and keep the code "
            "for a later hint."
        )
    if posed.kind == "number" and (posed.precision.unit(posed.key) or abs(posed.key) > 20):
        for text in re.findall(r"(?<![\w.])[-−]?\d[\d,]*\.?\d*(?![\w.]*\w)", told):
            if posed.precision.matches(float(text.replace("−", "-").replace(",", "")), posed.key):
                yield f"the prompt or first hint gives the answer away ({text}). Move it to the explanation."
