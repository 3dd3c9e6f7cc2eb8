"""Who may use a name: passwords, keys and one-time codes."""

import hashlib
import hmac
import os
import re
import secrets
import unicodedata

from tutor.records.class_events import RosterSet
from tutor.records.database import Database
from tutor.records.log import CLASS, Log
from tutor.records.whole_class import Account, add_account, find_account, update_account

SHORTEST_PASSWORD = 8
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"  # Nothing that can be misread on a projector.
_COST = 2**15


def clean_name(typed: str) -> str | None:
    """Give the one spelling of a name, whatever its case or width, or None if it cannot be a name."""
    name = unicodedata.normalize("NFKC", typed).strip().casefold()
    return name if re.fullmatch(r"\w[\w.-]{0,31}", name) else None


def new_code() -> str:
    letters = "".join(secrets.choice(_ALPHABET) for _letter in range(8))
    return f"{letters[:4]}-{letters[4:]}"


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
        self._class_log = Log(database, CLASS)

    def find(self, name: str) -> Account | None:
        return find_account(self.database, name)

    def _roster(self) -> RosterSet:
        """Give the roster that the server last started with, and the names admitted beside it."""
        return self._class_log.latest(RosterSet) or RosterSet(names=None, admitted=[])

    def may_join(self, name: str) -> bool:
        roster = self._roster()
        return roster.names is None or name in roster.names or name in roster.admitted

    def set_roster(self, names: list[str] | None) -> dict[str, str]:
        """Let only these names join, or any if None. Give the one-time codes of those still unclaimed."""
        listed = names or []
        codes = {}
        with self.database.transaction():
            earlier = self._roster()
            if names != earlier.names:
                # Once a name is listed, taking it off the list must shut it out.
                unlisted = [name for name in earlier.admitted if name not in listed]
                self._class_log.add(RosterSet(names=names, admitted=unlisted))
            for name in listed:
                if code := self.reserve(name):
                    codes[name] = code
        return codes

    def admit(self, name: str) -> None:
        """Let a name join, whatever the roster says. One that is already someone's keeps its password."""
        with self.database.transaction():
            self.reserve(name)
            if not self.may_join(name):
                roster = self._roster()
                self._class_log.add(RosterSet(names=roster.names, admitted=[*roster.admitted, name]))

    def reserve(self, name: str) -> str | None:
        """Give the name's one-time code, unless the name has been claimed."""
        add_account(self.database, name, new_code())
        account = self.find(name)
        return account.claim if account else None

    def reset(self, name: str) -> str:
        """Remove the name's password and key, and give the one-time code that now opens it."""
        code = new_code()
        update_account(self.database, name, Account(password="", public_key=None, claim=code))
        return code

    def enrol(self, name: str, claim: str | None, password_hash: str, public_key: str | None) -> bool:
        """Give a name its password or key, and say False if someone got there first.

        `claim` is the one-time code that let the person in, or None if the class code did.
        """
        with self.database.transaction():
            account = self.find(name)
            if account is None and claim is None:
                self.reserve(name)
            elif account is None or claim is None or account.claim != claim:
                return False
            update_account(self.database, name, Account(password_hash, public_key, claim=None))
        return True
