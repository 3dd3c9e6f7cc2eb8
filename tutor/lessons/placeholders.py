"""{{expression}}, {{expression | format}} and {{if d is simulated}} in a lesson's text."""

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


def simulated_flag(variable: str) -> str:
    """The name under which a session holds whether a data variable is simulated. No plain name is alike."""
    return f"{variable} is simulated"


def expressions(text: str) -> list[str]:
    """The code of the placeholders, in both versions of any passage."""
    unmarked = _PASSAGE.sub(lambda passage: _ELSE.sub("", passage[2]), text)
    return [match[1] for match in PLACEHOLDER.finditer(_IF.sub("", unmarked))]


def _chosen_version(passage: re.Match[str], session: Session) -> str:
    variable, body = passage.groups()
    flag = simulated_flag(variable)
    try:
        is_simulated = as_flag(session.value(f"`{flag}`"))
    except RError:
        raise RError(f"{{{{if {flag}}}}} needs {variable} to be listed under the lesson's data.") from None
    versions = _ELSE.split(body, maxsplit=1)
    if is_simulated:
        return versions[0]
    return "".join(versions[1:])


def _value(match: re.Match[str], session: Session) -> str:
    vector = as_vector(session.value(match[1]))
    in_code = match.string.count("`", 0, match.start()) % 2 == 1
    if not vector.is_numeric or vector.kind == "logical":
        return ", ".join(label if in_code else escape(label) for label in as_labels(vector))
    if not 0 < len(vector) <= 30 or not all(map(math.isfinite, vector.data)):
        raise RError(f"{match[0]} must give from 1 to 30 ordinary numbers.")
    return ", ".join(written(each, match[2] or "", in_code) for each in vector.data.tolist())


def fill(text: str, session: Session) -> str:
    for _variable, body in _PASSAGE.findall(text):
        if _IF.search(body):
            raise RError("One {{if … is simulated}} lies inside another. Close the first with {{end}}.")
    text = _PASSAGE.sub(lambda passage: _chosen_version(passage, session), text)
    if unclosed := _IF.search(text):
        raise RError(f"{unclosed[0]} needs an {{{{end}}}}.")
    return PLACEHOLDER.sub(lambda match: _value(match, session), text).strip()
