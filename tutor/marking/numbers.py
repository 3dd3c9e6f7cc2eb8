"""Marking a number, by the rules in docs/learning.md."""

from tutor.lessons.questions import KnownAnswer, NumberQuestion
from tutor.marking.notation import TypedNumber
from tutor.marking.verdicts import Verdict
from tutor.r.values.formatting import signif
from tutor.text.language import _

_NEAR_MISS = 0.05
_FEWEST_TELLING_DIGITS = 2


def _is_rounding_of(typed: TypedNumber, value: float) -> bool:
    """Say whether the number is this value to two or more digits, as a page may have printed it."""
    if typed.unit is None or typed.digits is None or typed.digits < _FEWEST_TELLING_DIGITS:
        return False
    return abs(typed.value - value) <= typed.unit / 2 * (1 + 1e-9)


def _is_coarse_rounding(typed: TypedNumber, question: NumberQuestion) -> bool:
    if not question.tolerance or not typed.value:
        return False
    if typed.unit is None:  # No decimal point shows how far it was rounded.
        rounded = signif(typed.value, 12)
        return any(signif(question.key, digits) == rounded for digits in range(1, 12))
    if typed.unit <= question.tolerance * 1.5:
        return False
    return abs(typed.value - question.key) <= typed.unit / 2 * (1 + 1e-9)


def _has_wrong_sign(value: float, question: NumberQuestion) -> bool:
    return question.precision.matches(-value, question.key)


def _has_wrong_scale(value: float, question: NumberQuestion) -> bool:
    return any(question.precision.matches(value * factor, question.key) for factor in (100, 0.01))


def shows_working(question: NumberQuestion, verdict: Verdict) -> bool:
    """Say whether a number came from this question: it is right, a recognised mistake or a near miss."""
    value = verdict.value
    if value is None:
        return False
    if verdict.outcome == "right" or verdict.mistake:
        return True
    if _has_wrong_sign(value, question) or _has_wrong_scale(value, question):
        return True
    return abs(value - question.key) <= max(_NEAR_MISS * abs(question.key), 2 * question.tolerance)


def colliding_mistake(question: NumberQuestion) -> str:
    """Give the id of a typical wrong answer that could be marked right, or nothing if there is none."""
    unit = question.precision.unit
    right_values = [question.key, *(answer.value for answer in question.accepted)]
    for wrong in question.wrong:
        for right in right_values:
            if abs(wrong.value - right) <= unit(right) + unit(wrong.value) / 2 + 1e-12 * abs(right):
                return wrong.id
    return ""


def _undiagnosed_remark(value: float, question: NumberQuestion) -> str:
    if _has_wrong_sign(value, question):
        return _("The size is right. Check the sign.")
    if _has_wrong_scale(value, question):
        return _("The digits are right, but not the scale: is it a proportion or a percentage?")
    close = min(5 * question.tolerance, _NEAR_MISS * abs(question.key))
    if question.tolerance and abs(value - question.key) <= close:
        return _("Close. Keep more digits while you work, and round only at the end.")
    return _("That is too high.") if value > question.key else _("That is too low.")


def _feedback_on(mistakes: list[KnownAnswer]) -> str:
    if len(mistakes) == 1:
        return mistakes[0].feedback
    bullets = [f"- {' '.join(mistake.feedback.split())}" for mistake in mistakes]
    return "\n".join([_("More than one mistake gives this number. Which was yours?"), "", *bullets])


def mark_number(question: NumberQuestion, typed: TypedNumber) -> Verdict:
    value = typed.value
    matches = question.precision.matches
    if matches(value, question.key):
        return Verdict("right", value=value)
    for accepted in question.accepted:
        if matches(value, accepted.value):
            return Verdict("right", accepted.feedback, value=value)
    # They must match both ways round, or 0.97 would pass for a 1.0, whose last digit is ten times coarser.
    mistakes = [
        wrong for wrong in question.wrong if matches(value, wrong.value) and matches(wrong.value, value)
    ]
    if not mistakes and not _is_coarse_rounding(typed, question):
        mistakes = [wrong for wrong in question.wrong if _is_rounding_of(typed, wrong.value)]
    if mistakes:
        ids = "+".join(mistake.id for mistake in mistakes)
        return Verdict("wrong", _feedback_on(mistakes), ids, value=value)
    if _is_coarse_rounding(typed, question):
        advice = question.instruction
        if typed.digits is None:  # The expression's value may well show enough digits.
            advice = _("Use more digits of the numbers that you start from.")
        remark = f"{_('Right so far, but too coarse.')} {advice}"
        return Verdict("imprecise", remark=remark, value=value)
    return Verdict("wrong", remark=typed.warning or _undiagnosed_remark(value, question), value=value)
