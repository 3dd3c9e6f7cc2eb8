"""Queries over all the learners of a class: their accounts, votes, draws and papers."""

import secrets
from typing import NamedTuple, TypeVar

from tutor.records.class_events import PoolDrawn, Voted
from tutor.records.database import Database
from tutor.records.events import HandedIn, QuizStarted
from tutor.records.log import read_event

# SQLite uses the partial index events_of_the_class only if the query repeats its condition.
_OF_THE_CLASS = "FROM events WHERE kind IN ('vote', 'pool', 'quiz', 'hand-in') AND kind = ? AND topic = ?"
Contribution = TypeVar("Contribution", Voted, PoolDrawn)


class Account(NamedTuple):
    password: str | None
    """The password's hash is empty after a reset, and None for a name that has never been claimed."""
    public_key: str | None
    claim: str | None
    """While a name has this one-time code, nothing else opens it."""


def names_with(database: Database, kind: type[QuizStarted | HandedIn], exam_id: str) -> list[str]:
    """Name those who have begun an exam, or those who have handed it in."""
    rows = database.rows(f"SELECT DISTINCT learner {_OF_THE_CLASS} ORDER BY learner", kind.KIND, exam_id)
    return [name for (name,) in rows]


def contributions(database: Database, kind: type[Contribution], topic: str) -> dict[str, Contribution]:
    """Give each learner's last vote in a ballot, or their draw for a pool."""
    query = f"SELECT learner, id, topic, time, rank, body {_OF_THE_CLASS} ORDER BY seq"
    return {row[0]: read_event(kind, row[1:]) for row in database.rows(query, kind.KIND, topic)}


def all_accounts(database: Database) -> dict[str, Account]:
    """Give the account of each name in the class, in alphabetical order."""
    query = "SELECT name, password, public_key, claim FROM learners WHERE name NOT LIKE '(%' ORDER BY name"
    return {name: Account(*account) for name, *account in database.rows(query)}


def find_account(database: Database, name: str) -> Account | None:
    rows = database.rows("SELECT password, public_key, claim FROM learners WHERE name = ?", name)
    return Account(*rows[0]) if rows else None


def add_account(database: Database, name: str, claim: str) -> None:
    """Make an account with a one-time code, unless the name already has one."""
    insert = "INSERT OR IGNORE INTO learners (name, identity, claim) VALUES (?, ?, ?)"
    database.change(insert, name, secrets.token_hex(16), claim)


def update_account(database: Database, name: str, account: Account) -> None:
    database.change(
        "UPDATE learners SET password = ?, public_key = ?, claim = ? WHERE name = ?", *account, name
    )
