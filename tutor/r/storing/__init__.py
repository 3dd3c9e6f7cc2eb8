"""This package gives console values a stored form, which every later version must be able to read.

A value is stored as parts. A part is a JSON record or a raw array of little-endian doubles, and is named by
a hash of its content, so what several values share is stored once. `parts` has the references between
them, `code` the form of parse trees, and `kinds` and `fits` the record of each kind of value.

`store_variables` gathers it all in one JSON object:

    {"version": 1, "variables": [[name, reference], …], "parts": {key: record, or an array in base64}}
"""

import base64
import json
from collections.abc import Mapping
from typing import Any

from tutor.r.runtime.scope import Pending, Scope
from tutor.r.session import Session
from tutor.r.storing.kinds import KINDS
from tutor.r.storing.parts import (
    VERSION,
    Catalogue,
    DamagedError,
    Reader,
    Writer,
    checked,
    is_array,
    record_bytes,
    refusing_damage,
)
from tutor.r.values.objects import Value

MOST_BYTES = 20_000_000
MOST_CELLS = 50_000_000


def store_variables(
    variables: Mapping[str, Value | Pending], top: Scope, most_bytes: int = MOST_BYTES
) -> dict[str, Any]:
    """Give the variables as something that `json.dumps` takes, or raise `TooLargeError` past `most_bytes`.

    `top` is the scope of the console. It is not stored, so the variables of it that a function or a formula
    uses must be among `variables`.
    """
    writer = Writer(Catalogue(KINDS, top), most_bytes)
    references = []
    for name, variable in variables.items():
        value = variable.compute() if isinstance(variable, Pending) else variable
        references.append([name, writer.value(value)])
    parts = {}
    for key, part in writer.parts.items():
        if is_array(key):
            parts[key] = base64.b64encode(part.body).decode()
        else:
            parts[key] = json.loads(part.body)
    return {"version": VERSION, "variables": references, "parts": parts}


def restore_variables(stored: Any, session: Session) -> None:
    """Put stored variables in the session, or raise a `TutorError` and leave it as it was.

    No stored code is run. Fits are repeated, within the session's time limit for one command.
    """
    session.context.begin()
    with refusing_damage():
        if checked(stored["version"], int) != VERSION:
            raise DamagedError
        bodies = {}
        for key, part in checked(stored["parts"], dict).items():
            if is_array(key):
                bodies[key] = base64.b64decode(checked(part, str), validate=True)
            else:
                bodies[key] = record_bytes(part)
        if sum(map(len, bodies.values())) > MOST_BYTES:
            raise DamagedError
        reader = Reader(Catalogue(KINDS, session.scope), bodies.__getitem__, session.context.tick, MOST_CELLS)
        variables = {}
        for name, reference in checked(stored["variables"], list):
            variables[checked(name, str)] = reader.value(reference)
    session.scope.variables.update(variables)
