"""What runs in each learner's own process."""

import contextlib
import fcntl
import multiprocessing
import os
import resource
import signal
import sys
import termios
import threading
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path

from tutor.classroom.accounts import Account, Accounts
from tutor.classroom.following import Follower, resume
from tutor.course.activity import REMOTE_SECONDS, Activity, Learner
from tutor.course.guide import Opening, choose_language
from tutor.course.outline import Course
from tutor.faults import report_fault
from tutor.plain import conversation
from tutor.records.database import Database
from tutor.records.log import Log
from tutor.server.enrolment import Enrolment
from tutor.server.logins import Admission
from tutor.text.language import TutorError, _, locale_language, set_language
from tutor.tui import app

MEMORY_LIMIT = 768 * 2**20
"""Bytes that a learner may add to what the process starts with."""
_HARD_SECONDS = 3 * REMOTE_SECONDS


@dataclass(frozen=True)
class Seat:
    admission: Admission
    class_code: str
    folders: list[Path]
    environment: dict[str, str]
    language: str | None


class _Remote(Follower):
    def __init__(self, learner: Learner, seat: Seat) -> None:
        self.enrolled = not seat.admission.enrolling
        self._account: Account | None = None
        enrolment = Enrolment(Accounts(learner.log.database), seat.admission, seat.class_code, self._welcome)
        super().__init__(learner, (lambda: resume(learner)) if self.enrolled else (lambda: enrolment))

    def _welcome(self) -> Activity:
        self.enrolled = True
        self.show(resume(self.learner) or self.home())
        self._follow()
        return self.current

    def actions(self) -> dict[str, str]:
        """Until the name is theirs, nothing of its record can be reached."""
        return {
            name: label
            for name, label in super().actions().items()
            if self.enrolled or name in ("language", "quit")
        }

    def remember_language(self, code: str) -> None:
        (super().remember_language if self.enrolled else set_language)(code)

    def _follow(self) -> None:
        if self.enrolled:
            # A reset takes the name away from whoever is using it, too.
            account = Accounts(self.learner.log.database).find(self.learner.log.learner)
            self._account = self._account or account
            if account != self._account or account is None or account.claim:
                self.finished = True
                raise TutorError(_("Your teacher has reset this name. Connect again with the one-time code."))
            super()._follow()

    def _safely(self, work: Opening) -> None:
        # The console's own time limit cannot stop one long call into C. This one can, by ending the process.
        usage, (_soft, hard) = (
            resource.getrusage(resource.RUSAGE_SELF),
            resource.getrlimit(resource.RLIMIT_CPU),
        )
        with contextlib.suppress(ValueError):
            resource.setrlimit(
                resource.RLIMIT_CPU, (int(usage.ru_utime + usage.ru_stime) + _HARD_SECONDS, hard)
            )
        super()._safely(work)


def _attach(terminal: Connection) -> None:
    """Make the connection this process's standard streams and, if it is a pty, its terminal."""
    os.setsid()
    for stream in range(3):
        os.dup2(terminal.fileno(), stream)
    terminal.close()
    if os.isatty(0):
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        file = open(number, "w" if number else "r", encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
        setattr(sys, name, file)
        setattr(sys, f"__{name}__", file)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)  # Even under nohup.
    signal.signal(signal.SIGTSTP, signal.SIG_IGN)


def _confine() -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with contextlib.suppress(OSError, ValueError):  # Only Linux tells the size, and enforces the limit.
        size = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (size + MEMORY_LIMIT,) * 2)

    def leave_with_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(1)

    threading.Thread(target=leave_with_server, daemon=True).start()
    # Nothing that Python prints about a failure may reach the learner.
    threading.excepthook = lambda failure: None
    sys.unraisablehook = lambda failure: None


def serve_learner(terminal: Connection, seat: Seat) -> None:
    _attach(terminal)
    status = 1
    try:
        _confine()
        for name in (
            "COLUMNS",
            "LINES",
            "NO_COLOR",
            "COLORTERM",
            "TERM_PROGRAM",
            "LC_ALL",
            "LC_MESSAGES",
            "LANG",
        ):
            os.environ.pop(name, None)
        os.environ.update(seat.environment)
        set_language("ja" if locale_language() == "ja" else seat.language or "en")
        log = Log(Database(check=False), seat.admission.name)
        choose_language(log, None)
        guide = _Remote(Learner(Course(seat.folders), log), seat)
        status = (app if os.isatty(0) and os.environ.get("TERM") != "dumb" else conversation).run(guide)
    except (Exception, KeyboardInterrupt):
        print(report_fault())
    finally:
        with contextlib.suppress(OSError):
            sys.stdout.flush()
        os._exit(status)  # Without waiting for a thread that may be deep in a computation.
