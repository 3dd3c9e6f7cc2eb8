"""Bugs of our own: logged for whoever runs the tutor, and told to the learner without their details."""

import contextlib
import time
import traceback

from tutor import paths
from tutor.text.language import _


class TutorError(Exception):
    """A failure whose message is all that the user needs: it is shown without a traceback."""


def log_fault() -> None:
    """Keep the traceback of the exception being handled, for whoever runs the tutor."""
    with contextlib.suppress(OSError):
        paths.home().mkdir(parents=True, exist_ok=True, mode=0o700)
        with (paths.home() / "errors.log").open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{time.ctime()}\n{traceback.format_exc()}\n")


def report_fault() -> str:
    """Log the exception being handled, and say so."""
    log_fault()
    return _("Something went wrong inside the tutor. The details are in errors.log in its data folder.")
