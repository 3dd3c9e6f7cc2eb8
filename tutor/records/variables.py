"""The tables that hold the variables of one learner's console, which are never exported."""

import json
from collections.abc import Collection
from enum import StrEnum
from typing import Any, NamedTuple

from tutor.records.events import CommandRun, Reset
from tutor.records.log import Log, read_event

_HERE = "learner = ?1 AND topic = ?2"
_BYTES_A_ROW = 200  # About what SQLite spends on a part's key and index.
_UNUSED_PARTS = f"""
    WITH RECURSIVE used (key) AS (
        SELECT part FROM variables WHERE {_HERE} AND part IS NOT NULL
        UNION
        SELECT link.value FROM used CROSS JOIN variable_parts AS parts, json_each(parts.links) AS link
        WHERE {_HERE} AND parts.key = used.key
    )
    SELECT key FROM variable_parts WHERE {_HERE} AND key NOT IN used
"""


class State(StrEnum):
    """The values are part of the stored format."""

    STORED = "stored"
    SMALL_TABLE = "small table"
    """The value is stored, and is quick to load."""
    TOO_LARGE = "too large"
    REMOVED = "removed"
    """The learner removed one of a lesson's own variables."""
    EARLIER = "earlier"
    """Version 0.1.0 kept only the commands that made it."""


class Row(NamedTuple):
    state: State
    part: str | None = None


class VariableTables:
    """Make the changes of one command within one transaction of the database."""

    def __init__(self, log: Log, topic: str) -> None:
        self.log = log
        self.topic = topic

    def _rows(self, statement: str, *values: object) -> list[Any]:
        return self.log.database.rows(statement, self.log.learner, self.topic, *values)

    def earlier_commands(self) -> list[CommandRun]:
        """List the commands with which release 0.1.0 changed variables, since the last reset."""
        reset = self.log.latest(Reset, self.topic)
        rows = self._rows(
            f"SELECT id, topic, time, rank, body FROM events WHERE {_HERE} AND kind = ?3 AND rank > ?4"
            " AND json_type(body, '$.rng') IS NOT NULL ORDER BY rank",
            CommandRun.KIND,
            reset.rank if reset else 0,
        )
        return [read_event(CommandRun, row) for row in rows]

    def level(self) -> int | None:
        """Give the last step whose variables the console was given, or None if nothing is stored yet."""
        rows = self._rows(f"SELECT level FROM consoles WHERE {_HERE}")
        return rows[0][0] if rows else None

    def raise_level(self, level: int) -> None:
        self._rows(
            "INSERT INTO consoles VALUES (?1, ?2, ?3)"
            " ON CONFLICT (learner, topic) DO UPDATE SET level = ?3 WHERE level < ?3",
            level,
        )

    def variables(self) -> dict[str, Row]:
        rows = self._rows(f"SELECT name, state, part FROM variables WHERE {_HERE} ORDER BY rowid")
        return {name: Row(State(state), part) for name, state, part in rows}

    def set_variable(self, name: str, row: Row | None) -> None:
        if row is None:
            self._rows(f"DELETE FROM variables WHERE {_HERE} AND name = ?3", name)
        else:
            self._rows("INSERT OR REPLACE INTO variables VALUES (?1, ?2, ?3, ?4, ?5)", name, *row)

    def has_part(self, key: str) -> bool:
        return bool(self._rows(f"SELECT 1 FROM variable_parts WHERE {_HERE} AND key = ?3", key))

    def part(self, key: str) -> bytes | None:
        rows = self._rows(f"SELECT body FROM variable_parts WHERE {_HERE} AND key = ?3", key)
        return rows[0][0] if rows else None

    def set_part(self, key: str, body: bytes, links: Collection[str]) -> None:
        self._rows(
            "INSERT OR REPLACE INTO variable_parts VALUES (?1, ?2, ?3, ?4, ?5)",
            key,
            json.dumps(sorted(links)),
            body,
        )

    def delete_unused_parts(self) -> list[str]:
        """Delete the parts that no variable leads to, and give their keys."""
        keys = [key for (key,) in self._rows(_UNUSED_PARTS)]
        for key in keys:
            self._rows(f"DELETE FROM variable_parts WHERE {_HERE} AND key = ?3", key)
        return keys

    def learners_bytes(self) -> int:
        """Count the bytes that the values of all this learner's consoles take."""
        query = "SELECT total(length(body) + length(links) + ?) FROM variable_parts WHERE learner = ?"
        return int(self.log.database.rows(query, _BYTES_A_ROW, self.log.learner)[0][0])
