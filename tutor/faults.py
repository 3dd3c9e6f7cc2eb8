"""Bugs of our own: logged for whoever runs the tutor, and told to the learner without their details."""

import contextlib
import time
import traceback

from tutor import places
from tutor.text.language import _


def report_fault() -> str:
    """Keep the traceback of the exception being handled for whoever runs the tutor, and say so."""
    with contextlib.suppress(OSError), (places.home() / "errors.log").open("a", encoding="utf-8") as log:
        log.write(f"{time.ctime()}\n{traceback.format_exc()}\n")
    return _("Something went wrong inside the tutor. The details are in errors.log in its data folder.")
