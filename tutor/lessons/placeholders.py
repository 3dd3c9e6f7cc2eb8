"""Fill in {{expression}}, {{expression | format}} and {{if d is simulated}} in a lesson's text."""

import math
import re

from tutor.r.errors import RError
from tutor.r.session import Session
from tutor.r.values.coercion import as_flag, as_labels, as_vector
from tutor.text.numbers import written
from tutor.text.prose import escape

PLACEHOLDER = re.compile(r"\{\{\s*(.+?)\s*(?:\|\s*(\.\d+[fg%]|d)\s*)?\}\}", re.S)
_IF = re.compile(r"\{\{\s*if\s+([\w.]+)\s+is\s+simulated\s*\}\}")
_ELSE = re.compile(r"\{\{\s*else\s*\}\}")
_PASSAGE = re.compile(_IF.pattern + r"(.*?)\{\{\s*end\s*\}\}", re.S)
_MOST_NUMBERS = 30


def simulated_flag(variable: str) -> str:
    """Name the flag that says whether a data variable is simulated. No plain R name can clash with it."""
    return f"{variable} is simulated"


def expressions(text: str) -> list[str]:
    """List the code of the placeholders, in both versions of any passage."""
    unmarked = _PASSAGE.sub(lambda passage: _ELSE.sub("", passage[2]), text)
    return [match[1] for match in PLACEHOLDER.finditer(_IF.sub("", unmarked))]


def _chosen_version(passage: re.Match[str], session: Session) -> str:
    variable, body = passage.groups()
    flag = simulated_flag(variable)
    try:
        is_simulated = as_flag(session.value(f"`{flag}`"))
    except RError:
        raise RError(f"{{{{if {flag}}}}} needs {variable} to be listed under the lesson's data.") from None
    if_simulated, *otherwise = _ELSE.split(body, maxsplit=1)
    return if_simulated if is_simulated else "".join(otherwise)


def _written_value(placeholder: re.Match[str], session: Session) -> str:
    code, layout = placeholder.groups(default="")
    vector = as_vector(session.value(code))
    backticks_before = placeholder.string.count("`", 0, placeholder.start())
    in_code_span = backticks_before % 2 == 1
    if not vector.is_numeric or vector.kind == "logical":
        return ", ".join(label if in_code_span else escape(label) for label in as_labels(vector))
    if not 0 < len(vector) <= _MOST_NUMBERS or not all(map(math.isfinite, vector.data)):
        raise RError(f"{placeholder[0]} must give from 1 to {_MOST_NUMBERS} ordinary numbers.")
    return ", ".join(written(value, layout, in_code_span) for value in vector.data.tolist())


def fill(text: str, session: Session) -> str:
    """Choose the version of each passage, and replace each placeholder by its value in the session."""
    for _variable, body in _PASSAGE.findall(text):
        if _IF.search(body):
            raise RError("One {{if … is simulated}} lies inside another. Close the first with {{end}}.")
    text = _PASSAGE.sub(lambda passage: _chosen_version(passage, session), text)
    if unclosed := _IF.search(text):
        raise RError(f"{unclosed[0]} needs an {{{{end}}}}.")
    return PLACEHOLDER.sub(lambda placeholder: _written_value(placeholder, session), text).strip()
