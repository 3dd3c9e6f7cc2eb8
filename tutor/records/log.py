"""Events: one learner's, or the whole class's on one topic."""

import json
import os
import time
from collections.abc import Iterable
from typing import Any, NamedTuple

from tutor.records.database import Database

LOCAL = "(local)"
"""The learner at this machine's own keyboard. No SSH name has brackets."""
TEACHER = "(teacher)"
_SELECT = "SELECT id, kind, topic, time, rank, body FROM events WHERE learner = ?"


class Event(NamedTuple):
    id: str
    kind: str
    topic: str
    time: float
    """What the clock said, which may have been wrong."""
    rank: float
    """Rises from each of a learner's events to the next. It is the time, unless the clock went back."""
    body: dict[str, Any]


def _event(row: tuple[str, str, str, float, float, str]) -> Event:
    return Event(*row[:5], json.loads(row[5]))


def class_events(database: Database, kind: str, topic: str, *fields: str) -> list[tuple[Any, ...]]:
    """The learner and the named fields of the body, for each such event, oldest first."""
    # SQLite uses the partial index events_of_the_class only if the query repeats its condition.
    return database.rows(
        f"SELECT learner{', json_extract(body, ?)' * len(fields)} FROM events"
        " WHERE kind IN ('vote', 'pool', 'quiz', 'hand-in') AND kind = ? AND topic = ? ORDER BY seq",
        *(f"$.{field}" for field in fields),
        kind,
        topic,
    )


class Log:
    def __init__(self, database: Database, learner: str = LOCAL) -> None:
        self.database, self.learner = database, learner

    @property
    def identity(self) -> str:
        query = "SELECT identity FROM learners WHERE name = ?"
        if not self.database.rows(query, self.learner):
            self.database.rows(
                "INSERT OR IGNORE INTO learners (name, identity) VALUES (?, ?)",
                self.learner,
                os.urandom(16).hex(),
            )
        return str(self.database.rows(query, self.learner)[0][0])

    def add(self, kind: str, topic: str = "", /, **body: Any) -> None:
        self.database.change(
            "INSERT INTO events (id, learner, kind, topic, time, rank, body) VALUES (?1, ?2, ?3, ?4, ?5,"
            " max(?5, coalesce((SELECT max(rank) FROM events WHERE learner = ?2), 0) + 1e-5), ?6)",
            os.urandom(16).hex(),
            self.learner,
            kind,
            topic,
            time.time(),
            json.dumps(body, allow_nan=False),
        )

    def events(self, kind: str | None = None, topic: str | None = None) -> list[Event]:
        """Oldest first. A topic that ends in / stands for all that begin with it."""
        query, values = _SELECT, [self.learner]
        if kind is not None:
            query, values = query + " AND kind = ?", [*values, kind]
        if topic is not None:
            query += " AND topic BETWEEN ? AND ?"
            values += [topic, topic + "~" * topic.endswith("/")]
        return [_event(row) for row in self.database.rows(query + " ORDER BY +rank", *values)]

    def latest(self, kind: str, topic: str = "") -> Event | None:
        if topic.endswith("/"):
            query, values = " AND topic BETWEEN ? AND ? ORDER BY +rank", [topic, topic + "~"]
        else:
            query, values = " AND topic = ? ORDER BY rank", [topic]
        rows = self.database.rows(f"{_SELECT} AND kind = ?{query} DESC LIMIT 1", self.learner, kind, *values)
        return next(map(_event, rows), None)

    def count(self, kind: str, topic: str) -> int:
        query = "SELECT count(*) FROM events WHERE learner = ? AND kind = ? AND topic = ?"
        return int(self.database.rows(query, self.learner, kind, topic)[0][0])

    def outcomes(self, *kinds: str) -> list[tuple[str, str, str | None, str | None, float]]:
        """Kind, topic, verdict, wrong-answer id and time, oldest first, without the cost of whole bodies."""
        return self.database.rows(
            "SELECT kind, topic, json_extract(body, '$.verdict'), json_extract(body, '$.mistake'), time "
            "FROM events"
            f" WHERE learner = ? AND kind IN ({', '.join('?' * len(kinds))}) ORDER BY +rank",
            self.learner,
            *kinds,
        )

    def merge(self, events: Iterable[Event]) -> int:
        """Add those not already here, and count them."""
        insert = (
            "INSERT OR IGNORE INTO events (id, learner, kind, topic, time, rank, body)"
            " VALUES (?, ?, ?, ?, ?, ?, ?)"
        )
        added = 0
        with self.database.transaction():
            for event in sorted(events, key=lambda each: each.rank):
                body = json.dumps(event.body)
                added += self.database.change(
                    insert, event.id, self.learner, event.kind, event.topic, event.time, event.rank, body
                )
        return added
