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
from typing import IO

from tutor import paths
from tutor.activities.activity import REMOTE_SECONDS, Learner
from tutor.activities.navigator import Opening, choose_language
from tutor.classroom.accounts import Accounts
from tutor.classroom.learner.navigator import Follower, resume
from tutor.errors import TutorError, report_fault
from tutor.lessons.catalogue import Course
from tutor.plain import conversation
from tutor.records.database import Database, DatabaseError
from tutor.records.log import Log
from tutor.server.enrolment import Enrolment
from tutor.server.first_screen import FirstScreen, discard_rest_of_paste
from tutor.server.logins import Admission, without_paths
from tutor.text.language import _, locale_language, set_language
from tutor.tui import app

MEMORY_LIMIT = 768 * 2**20
"""Bytes that a learner may add to what the process starts with."""
_HARD_SECONDS = 3 * REMOTE_SECONDS
_ABOUT_OUR_TERMINAL = (
    "COLUMNS",
    "LINES",
    "NO_COLOR",
    "COLORTERM",
    "TERM_PROGRAM",
    "LC_ALL",
    "LC_MESSAGES",
    "LANG",
)


@dataclass(frozen=True)
class Seat:
    admission: Admission
    class_code: str
    folders: list[Path]
    environment: dict[str, str]
    language: str | None


def _renew_processor_limit() -> None:
    """The console's own time limit cannot stop one long call into C. This one can, by ending the process."""
    usage = resource.getrusage(resource.RUSAGE_SELF)
    used = int(usage.ru_utime + usage.ru_stime)
    _soft, hard = resource.getrlimit(resource.RLIMIT_CPU)
    with contextlib.suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_CPU, (used + _HARD_SECONDS, hard))


class _Remote(Follower):
    def __init__(self, learner: Learner) -> None:
        self._accounts = Accounts(learner.log.database)
        self._account = self._accounts.find(learner.log.learner)
        super().__init__(learner, lambda: resume(learner))

    def _follow(self) -> None:
        # A reset takes the name away from whoever is using it, too.
        account = self._accounts.find(self.learner.log.learner)
        if account != self._account or account is None or account.claim:
            self.finished = True
            raise TutorError(_("Your teacher has reset this name. Connect again with the one-time code."))
        super()._follow()

    def _safely(self, work: Opening) -> None:
        _renew_processor_limit()
        super()._safely(work)


def _open_text(descriptor: int, mode: str) -> IO[str]:
    return open(descriptor, mode, buffering=1, encoding="utf-8", errors="replace", closefd=False)


def _divert_errors() -> None:
    """Whatever Python, Textual or a C library prints about a failure is for the teacher alone."""
    try:
        log = os.open(paths.home() / "stderr.log", os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
    except OSError:
        log = os.open(os.devnull, os.O_WRONLY)
    os.dup2(log, 2)
    os.close(log)
    sys.stderr = _open_text(2, "w")


def _attach(terminal: Connection) -> None:
    """Make the connection this process's input and output and, if it is a pty, its terminal."""
    os.setsid()
    os.dup2(terminal.fileno(), 0)
    os.dup2(terminal.fileno(), 1)
    terminal.close()
    if os.isatty(0):
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    reader = _open_text(0, "r")
    # Were this descriptor 1 itself, input() would write its prompt to descriptor 2, which is the log.
    writer = _open_text(os.dup(1), "w")
    # Textual draws on sys.__stderr__, and reports failures on sys.stderr.
    vars(sys).update(stdin=reader, __stdin__=reader, stdout=writer, __stdout__=writer, __stderr__=writer)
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


def _enrol(seat: Seat, database: Database) -> bool:
    """Whether the name is now the learner's own. Until it is, nothing of its record can be reached."""
    if seat.admission.has_pasted:
        discard_rest_of_paste()
    if not seat.admission.enrolling:
        return True
    return FirstScreen(Enrolment(Accounts(database), seat.admission, seat.class_code)).run()


def _run(seat: Seat) -> int:
    for name in _ABOUT_OUR_TERMINAL:
        os.environ.pop(name, None)
    os.environ.update(seat.environment)
    set_language("ja" if locale_language() == "ja" else seat.language or "en")
    log = Log(Database(check=False), seat.admission.name)
    choose_language(log, None)
    if not _enrol(seat, log.database):
        return 0
    guide = _Remote(Learner(Course(seat.folders), log))
    if not os.isatty(0) or os.environ.get("TERM") == "dumb":
        return conversation.run(guide)
    status = app.run(guide)
    return status if guide.finished else 1  # Textual reports success even if its input thread has died.


def serve_learner(terminal: Connection, seat: Seat) -> None:
    status = 1
    try:
        _divert_errors()
        _attach(terminal)
        _confine()
        with without_paths():
            status = _run(seat)
    except DatabaseError as error:
        print(error)
    except (Exception, KeyboardInterrupt):
        print(report_fault())
    finally:
        with contextlib.suppress(OSError):
            sys.stdout.flush()
        os._exit(status)  # Without waiting for a thread that may be deep in a computation.
