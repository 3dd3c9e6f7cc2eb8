"""Deciding who gets in."""

import asyncio
import contextlib
import time
from collections.abc import Iterator
from dataclasses import dataclass

from tutor.classroom.accounts import Accounts, clean_name, is_password, same_code
from tutor.classroom.state import read_state
from tutor.errors import report_fault
from tutor.records.database import DatabaseError
from tutor.text.language import _

_FREE_FAILURES = 3
_LONGEST_GAP = 4.0
_LONGEST_WAIT = 15.0
_FORGOTTEN_AFTER = 600.0
_MOST_REMEMBERED = 10_000
_LONGEST_GUESS = 1000


@dataclass(frozen=True)
class Admission:
    name: str
    enrolling: bool = False
    """Whether a code let them in, so that they must now set a password or key."""
    claim: str | None = None
    by_library: bool = False
    """Whether the client is a programming library, which has no terminal that could show a password."""
    has_pasted: bool = False
    """Whether a key was pasted while logging in, so that more lines of it may follow."""


@contextlib.contextmanager
def without_paths() -> Iterator[None]:
    """A database's errors name its file. They go to the log, and the learner gets one that does not."""
    try:
        yield
    except DatabaseError:
        report_fault()
        raise DatabaseError(
            _("The server cannot read or save progress now. Try again, and tell your teacher if it goes on.")
        ) from None


class Throttle:
    """Spaces out guesses at one name from one address, so a class that shares the address is unharmed."""

    def __init__(self) -> None:
        self._failures: dict[tuple[str, str], tuple[int, float]] = {}

    def book(self, key: tuple[str, str]) -> float | None:
        """Count a guess, and give the wait before it may be tried; None if too many are waiting already."""
        now = time.monotonic()
        count, last = self._failures.pop(key, (0, 0.0))
        count *= now - last < _FORGOTTEN_AFTER
        turn = (
            now
            if count < _FREE_FAILURES
            else max(now, last + min(0.5 * 2 ** min(count - _FREE_FAILURES, 9), _LONGEST_GAP))
        )
        self._failures[key] = (count, last) if turn - now > _LONGEST_WAIT else (count + 1, turn)
        if len(self._failures) > _MOST_REMEMBERED:
            del self._failures[next(iter(self._failures))]
        return None if turn - now > _LONGEST_WAIT else turn - now

    def forgive(self, key: tuple[str, str]) -> None:
        self._failures.pop(key, None)


class Doorkeeper:
    """Its coroutines read the database on other threads, since a read may have to wait for a writer."""

    def __init__(self, accounts: Accounts, class_code: str) -> None:
        self.accounts = accounts
        self.class_code = class_code
        self._throttle = Throttle()
        self._hashing = asyncio.Semaphore(2)  # scrypt takes 32 MB a time.

    def _allowed_name(self, typed: str) -> str | None:
        name = clean_name(typed)
        return name if name and self.accounts.may_join(name) else None

    def is_exam_running(self) -> bool:
        return read_state(self.accounts.database).exam is not None

    def _check_password(self, typed_name: str, password: str) -> Admission | None:
        name = self._allowed_name(typed_name)
        if name is None:
            return None
        account = self.accounts.find(name)
        if account is None:
            if same_code(password, self.class_code) and not self.is_exam_running():
                return Admission(name, enrolling=True)
        elif account.claim:
            if same_code(password, account.claim):
                return Admission(name, enrolling=True, claim=account.claim)
        elif account.password and is_password(password, account.password):
            return Admission(name)
        return None

    def _check_key(self, typed_name: str, fingerprint: str) -> Admission | None:
        name = self._allowed_name(typed_name)
        if name is None:
            return None
        account = self.accounts.find(name)
        return Admission(name) if account and account.public_key == fingerprint else None

    async def by_password(self, address: str, typed_name: str, password: str) -> Admission | None:
        key = address, clean_name(typed_name) or ""
        if len(password) > _LONGEST_GUESS:
            return None
        wait = self._throttle.book(key)
        if wait is None:
            return None
        await asyncio.sleep(wait)
        async with self._hashing:
            admission = await asyncio.to_thread(self._check_password, typed_name, password)
        if admission:
            self._throttle.forgive(key)
        else:  # Trying the class code under ever new names is slow too.
            await asyncio.sleep(0.5)
        return admission

    async def by_key(self, typed_name: str, fingerprint: str) -> Admission | None:
        return await asyncio.to_thread(self._check_key, typed_name, fingerprint)
