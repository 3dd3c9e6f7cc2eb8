"""Who may use a name: passwords, keys and one-time codes."""

import hashlib
import hmac
import os
import re
import secrets
import unicodedata
from typing import NamedTuple

from tutor.classroom.state import CLASS
from tutor.records.database import Database
from tutor.records.log import Log

SHORTEST_PASSWORD = 8
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"  # Nothing that can be misread on a projector.
_COST = 2**15


class Account(NamedTuple):
    password: str | None
    """Empty after a reset, and None for a name that has never been claimed."""
    public_key: str | None
    claim: str | None


def clean_name(typed: str) -> str | None:
    """One spelling for each name, whatever its case or width. None if it cannot be a name."""
    name = unicodedata.normalize("NFKC", typed).strip().casefold()
    return name if re.fullmatch(r"\w[\w.-]{0,31}", name) else None


def new_code() -> str:
    return "-".join("".join(secrets.choice(_ALPHABET) for _letter in range(4)) for _group in range(2))


def same_code(typed: str, code: str) -> bool:
    def folded(text: str) -> bytes:
        return re.sub(r"[\s-]", "", unicodedata.normalize("NFKC", text).casefold()).encode()

    return hmac.compare_digest(folded(typed), folded(code))


def hash_password(password: str, salt: bytes | None = None, cost: int = _COST) -> str:
    salt = salt or os.urandom(16)
    digest = hashlib.scrypt(
        unicodedata.normalize("NFKC", password).encode(), salt=salt, n=cost, r=8, p=1, maxmem=2**27
    )
    return f"scrypt${cost}${salt.hex()}${digest.hex()}"


def is_password(typed: str, stored: str) -> bool:
    _method, cost, salt, _digest = stored.split("$")
    return hmac.compare_digest(hash_password(typed, bytes.fromhex(salt), int(cost)), stored)


class Accounts:
    def __init__(self, database: Database) -> None:
        self.database = database

    def find(self, name: str) -> Account | None:
        rows = self.database.rows("SELECT password, public_key, claim FROM learners WHERE name = ?", name)
        return Account(*rows[0]) if rows else None

    def _roster(self) -> tuple[list[str] | None, list[str]]:
        """The roster that the server last started with, if any, and the names admitted beside it."""
        event = Log(self.database, CLASS).latest("roster")
        if event is None:
            return None, []
        return event.body["names"], event.body["admitted"]

    def may_join(self, name: str) -> bool:
        names, admitted = self._roster()
        return names is None or name in names or name in admitted

    def set_roster(self, names: list[str] | None) -> dict[str, str]:
        """Let only these names join, or any if None. Gives the one-time codes of those still unclaimed."""
        codes = {}
        with self.database.transaction():
            earlier, admitted = self._roster()
            listed = names or []
            if names != earlier:
                # Once a name is listed, taking it off the list must shut it out.
                unlisted = [name for name in admitted if name not in listed]
                Log(self.database, CLASS).add("roster", names=names, admitted=unlisted)
            for name in listed:
                if code := self.reserve(name):
                    codes[name] = code
        return codes

    def admit(self, name: str) -> None:
        """Let a name join, whatever the roster says. One that is already someone's keeps its password."""
        with self.database.transaction():
            self.reserve(name)
            if not self.may_join(name):
                names, admitted = self._roster()
                Log(self.database, CLASS).add("roster", names=names, admitted=[*admitted, name])

    def reserve(self, name: str) -> str | None:
        """The name's one-time code, unless it has been claimed."""
        self.database.rows(
            "INSERT OR IGNORE INTO learners (name, identity, claim) VALUES (?, ?, ?)",
            name,
            secrets.token_hex(16),
            new_code(),
        )
        return (self.find(name) or Account(None, None, None)).claim

    def reset(self, name: str) -> str:
        code = new_code()
        self.database.rows(
            "UPDATE learners SET password = '', public_key = NULL, claim = ? WHERE name = ?", code, name
        )
        return code

    def enrol(self, name: str, claim: str | None, password_hash: str, public_key: str | None) -> bool:
        """False if someone got there first. `claim` is their one-time code, or None for the class code."""
        with self.database.transaction():
            account = self.find(name)
            if account is None and claim is None:
                self.reserve(name)
            elif account is None or claim is None or account.claim != claim:
                return False
            self.database.rows(
                "UPDATE learners SET password = ?, public_key = ?, claim = NULL WHERE name = ?",
                password_hash,
                public_key,
                name,
            )
        return True
