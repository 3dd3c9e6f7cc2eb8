"""The value of an expression is worked out while it is still being typed, and leaves no trace."""

import re

from tutor.marking.notation import bare_answer
from tutor.r.errors import RError
from tutor.r.runtime.scope import Scope, snapshot
from tutor.r.session import Session
from tutor.r.syntax.parser import parse
from tutor.r.syntax.tree import names_in
from tutor.r.values.objects import Vector
from tutor.text.cleaning import narrow
from tutor.text.numbers import written

_MOST_SECONDS = 0.05
_MOST_CELLS = 1_000_000
_LAST_NAME = re.compile(r"(?<![\w.$])[A-Za-z][\w.]*$")
_ASSIGNMENTS = {"<-", "<<-", "->", "="}


def _number_from(code: str, console: Session) -> float | None:
    statements = parse(code)
    if len(statements) != 1 or names_in(statements[0].node) & _ASSIGNMENTS:
        return None
    # Even the learner's own functions are copied, so nothing that runs here can change a variable.
    copies = snapshot([statements[0].node], console.scope)
    scratch = Session(
        scope=Scope({}, copies),
        emit=lambda output: None,
        datasets=console.context.datasets,
        seconds=_MOST_SECONDS,
        cells=_MOST_CELLS,
    )
    untouched = scratch.context.rng.bit_generator.state
    value = scratch.value(code)
    if scratch.context.rng.bit_generator.state != untouched:  # Enter would draw another value.
        return None
    if not isinstance(value, Vector) or value.kind not in ("double", "integer") or len(value) != 1:
        return None
    return float(value.data[0])


def preview(typed: str, console: Session, is_number_answer: bool) -> str:
    """Give the one number that an expression comes to. If it gives anything else, or fails, give nothing."""
    last_name = _LAST_NAME.search(narrow(typed))
    if last_name and last_name[0] not in console.scope.visible_names():
        return ""  # It is half typed, and the error would spend time on suggestions.
    try:
        number = _number_from(bare_answer(typed) if is_number_answer else typed, console)
    except RError:
        return ""
    if number is None:
        return ""
    return written(number) if number.is_integer() else written(number, ".4g")
