"""What a learner typed, as a number or as a list of options. Nothing here knows a key."""

import math
import re
from collections.abc import Callable

from tutor.lessons.questions import LETTERS, Posed, Precision
from tutor.marking.notation import TypedNumber as TypedNumber
from tutor.marking.notation import UnreadableError as UnreadableError
from tutor.marking.notation import bare_answer, has_lost_its_power, normalised, read_literal
from tutor.r.errors import InterruptError, RError
from tutor.r.session import Session
from tutor.r.values.objects import Vector
from tutor.text.language import _

LONGEST_ANSWER = 500
ANSWER_SECONDS, ANSWER_CELLS = 5, 20_000_000


def _evaluated(expression: str, session: Session) -> TypedNumber:
    session.context.seconds = ANSWER_SECONDS
    session.context.cells = ANSWER_CELLS
    try:
        value = session.value(expression)
    except InterruptError:
        raise
    except RError as error:
        problem = _("That is not a number, nor an expression that works.")
        raise UnreadableError(f"{problem} {error.message}") from None
    if not isinstance(value, Vector) or value.kind not in ("double", "integer") or len(value) != 1:
        raise UnreadableError(_("That expression does not give one number."))
    return TypedNumber(float(value.data[0]))


def read_number(raw: str, precision: Precision, scope: Callable[[], Session]) -> TypedNumber:
    """`scope` gives the variables that an expression may use; it is called only if one is typed."""
    if len(raw) > LONGEST_ANSWER:
        raise UnreadableError(_("An answer may be {limit} characters long at most.", limit=LONGEST_ANSWER))
    text = bare_answer(raw)
    if not text:
        raise UnreadableError(_("Type a number, or an R expression that gives one."))
    if re.match(r"\w* *=?[<>≤≥]=? *[\d.]+$", text):
        raise UnreadableError(_("Give the value itself, not a bound on it."))
    is_count = precision.digits is None and precision.decimals is None
    if has_lost_its_power(text) and not is_count:
        raise UnreadableError(_("Write a power of ten with ^ or e, as in 1.5*10^-3 or 1.5e-3."))
    typed = read_literal(text, precision.percent) or _evaluated(text, scope().child(0))
    if not math.isfinite(typed.value):
        raise UnreadableError(_("That expression does not give one number."))
    return typed


def has_too_few_digits(typed: TypedNumber, precision: Precision) -> bool:
    if typed.digits is None or not typed.value:
        return False
    if precision.digits is not None:
        return typed.digits < precision.digits
    return bool(precision.decimals) and (typed.unit or 1) > precision.unit(typed.value) * 1.5


def read_letters(raw: str, posed: Posed) -> list[int]:
    """The positions of the options named, by letter, number or id."""
    count, ids = len(posed.options), [option.id for option in posed.options]
    words = [
        word
        for word in re.split(r"[\s,;.()>→+&と・]+", normalised(raw[:LONGEST_ANSWER]).lower())
        if word not in ("", "and", "then", "-")
    ]
    names = {name: at for at in range(count) for name in (LETTERS[at], str(at + 1))}
    names |= {kana: at for at, kana in ((0, "あ"), (4, "え")) if at < count}  # What an IME makes of a and e.
    chosen = []
    for word in words:
        if word in ids and word not in names:
            chosen.append(ids.index(word))
        elif all(letter in names for letter in word.replace("-", "")):
            chosen += [names[letter] for letter in word.replace("-", "")]
        else:
            chosen = []
            break
    if (
        not chosen
        or len(set(chosen)) < len(chosen)
        or len(chosen) != {"choice": 1, "order": count}.get(posed.kind, len(chosen))
    ):
        raise UnreadableError(instruction(posed))
    return chosen


def instruction(posed: Posed) -> str:
    """How to answer, with the precision and scale that are asked for."""
    last, precision = LETTERS[len(posed.options) - 1], posed.precision
    if posed.kind != "number":
        return {
            "choice": _("Type one letter, a to {last}.", last=last),
            "several": _("Type the letters of all that apply."),
            "order": _("Type the letters a to {last} in order, first to last.", last=last),
            "console": _("Type an R command."),
        }[posed.kind]
    if precision.digits is not None:
        text = (
            _("Give {count} significant digits.", count=precision.digits)
            if precision.digits > 1
            else _("Give 1 significant digit.")
        )
    elif precision.decimals:
        text = (
            _("Give {count} decimal places.", count=precision.decimals)
            if precision.decimals > 1
            else _("Give 1 decimal place.")
        )
    else:
        text = (
            _("Give the exact whole number.")
            if precision.decimals is None
            else _("Give the nearest whole number.")
        )
    return f"{_('As a percentage.')} {text}" if precision.percent else text
