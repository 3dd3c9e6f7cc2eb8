"""The one marker, for lessons, quizzes, polls and regrading. docs/learning.md gives its rules."""

from collections.abc import Callable

from tutor.lessons.questions import LETTERS, Posed, Verdict
from tutor.marking.reading import TypedNumber, UnreadableError, instruction, read_letters, read_number
from tutor.r.session import Session
from tutor.r.values.formatting import signif
from tutor.text.language import _

_NEAR_MISS = 0.05


def _is_coarse_rounding(typed: TypedNumber, posed: Posed) -> bool:
    asked = posed.precision.unit(posed.key)
    if not asked or not typed.value or (typed.unit is not None and typed.unit <= asked * 1.5):
        return False
    if typed.unit is not None:
        return abs(typed.value - posed.key) <= typed.unit / 2 * (1 + 1e-9)
    return any(signif(posed.key, digits) == signif(typed.value, 12) for digits in range(1, 12))


def _has_wrong_sign(value: float, posed: Posed) -> bool:
    return posed.precision.matches(-value, posed.key)


def _has_wrong_scale(value: float, posed: Posed) -> bool:
    return any(posed.precision.matches(value * factor, posed.key) for factor in (100, 0.01))


def shows_working(posed: Posed, verdict: Verdict) -> bool:
    """Whether a number came from this question: it is right, a recognised mistake or a near miss."""
    value = verdict.value
    if value is None:
        return False
    if verdict.outcome == "right" or verdict.mistake:
        return True
    if _has_wrong_sign(value, posed) or _has_wrong_scale(value, posed):
        return True
    return abs(value - posed.key) <= max(_NEAR_MISS * abs(posed.key), 2 * posed.precision.unit(posed.key))


def _undiagnosed(value: float, posed: Posed) -> str:
    """What can be said of an answer that matches no known mistake."""
    key, precision = posed.key, posed.precision
    if _has_wrong_sign(value, posed):
        return _("The size is right. Check the sign.")
    if _has_wrong_scale(value, posed):
        return _("The digits are right, but not the scale: is it a proportion or a percentage?")
    if precision.unit(key) and abs(value - key) <= min(5 * precision.unit(key), _NEAR_MISS * abs(key)):
        return _("Close. Keep more digits while you work, and round only at the end.")
    return _("That is too high.") if value > key else _("That is too low.")


def mark_number(posed: Posed, typed: TypedNumber) -> Verdict:
    value, matches = typed.value, posed.precision.matches
    if matches(value, posed.key):
        return Verdict("right", value=value)
    if variant := next((each for each in posed.accepted if matches(value, each.value)), None):
        return Verdict("right", variant.feedback, value=value)
    # Both ways round, or 0.97 would pass for a 1.0, whose last digit is ten times coarser.
    if mistakes := [
        each for each in posed.wrong if matches(value, each.value) and matches(each.value, value)
    ]:
        feedback = mistakes[0].feedback
        if len(mistakes) > 1:
            feedback = (
                _("More than one mistake gives this number. Which was yours?")
                + "\n"
                + "".join(f"\n- {' '.join(each.feedback.split())}" for each in mistakes)
            )
        return Verdict("wrong", feedback, "+".join(each.id for each in mistakes), value=value)
    if _is_coarse_rounding(typed, posed):
        return Verdict(
            "imprecise", remark=f"{_('Right so far, but too coarse.')} {instruction(posed)}", value=value
        )
    return Verdict("wrong", remark=_undiagnosed(value, posed), value=value)


def _mark_options(posed: Posed, chosen: list[int]) -> Verdict:
    options = posed.options
    if posed.kind == "order":
        for place, at in enumerate(chosen):
            if options[at].rank != place:
                remark = _("({letter}) comes too early.", letter=LETTERS[at])
                return Verdict("wrong", options[at].feedback, options[at].id, remark)
        return Verdict("right")
    if posed.kind == "choice":
        option = options[chosen[0]]
        return (
            Verdict("right", option.feedback) if option.rank else Verdict("wrong", option.feedback, option.id)
        )
    if mistaken := [at for at in chosen if not options[at].rank]:
        return Verdict(
            "wrong",
            "\n\n".join(f"({LETTERS[at]}) {options[at].feedback}" for at in mistaken),
            "+".join(options[at].id for at in mistaken),
        )
    if len(chosen) < sum(option.rank for option in options):
        return Verdict("wrong", remark=_("All that you chose is true, but at least one more applies."))
    return Verdict("right", " ".join(f"({LETTERS[at]}) {options[at].feedback}" for at in sorted(chosen)))


def mark(posed: Posed, raw: str, scope: Callable[[], Session]) -> Verdict:
    """For numbers and options. Commands are marked in `tasks`."""
    try:
        if posed.kind == "number":
            return mark_number(posed, read_number(raw, posed.precision, scope))
        return _mark_options(posed, read_letters(raw, posed))
    except UnreadableError as error:
        return Verdict("unreadable", remark=str(error))
