"""Failures are told to the user without their details, which are logged for whoever runs the tutor."""

import contextlib
import time
import traceback

from tutor import paths
from tutor.text.language import _


class TutorError(Exception):
    """The message of this failure is all that the user needs, so it is shown without a traceback."""


def log_fault() -> None:
    """Keep the traceback of the exception being handled, for whoever runs the tutor."""
    with contextlib.suppress(OSError):
        home = paths.home()
        home.mkdir(parents=True, exist_ok=True, mode=0o700)
        with (home / "errors.log").open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{time.ctime()}\n{traceback.format_exc()}\n")


def report_fault() -> str:
    """Log the exception being handled, and give the message that tells the user of it."""
    log_fault()
    return _("Something went wrong inside the tutor. The details are in errors.log in its data folder.")
