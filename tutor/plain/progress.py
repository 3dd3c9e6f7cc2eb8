"""Long work is reported on one growing line, which a screen reader can follow."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from tutor.monitor import Monitor
from tutor.text.language import _

_FIRST_PAUSE = 0.5
_LONGEST_PAUSE = 8.0


def _report(monitor: Monitor, done: threading.Event) -> None:
    start = time.monotonic()
    pause = _FIRST_PAUSE
    if done.wait(pause):
        return
    print(_("Working…"), f"(Ctrl-C: {_('Stop')})", end="", flush=True)
    while not done.wait(pause):
        fraction = monitor.fraction
        progress = f"{time.monotonic() - start:.0f} s" if fraction is None else f"{fraction:.0%}"
        print(f" {progress}", end="", flush=True)
        pause = min(2 * pause, _LONGEST_PAUSE)
    print(flush=True)


@contextmanager
def showing_progress(monitor: Monitor) -> Iterator[None]:
    done = threading.Event()
    reporter = threading.Thread(target=_report, args=(monitor, done), daemon=True)
    reporter.start()
    try:
        yield
    finally:
        done.set()
        reporter.join()
