"""A front end uses a monitor to watch long work, and to stop it, from another thread."""

import threading
from dataclasses import dataclass, field


@dataclass
class Monitor:
    cancel: threading.Event = field(default_factory=threading.Event)
    fraction: float | None = None
    """This says how much of the work is done, from 0 to 1, if that is known."""
