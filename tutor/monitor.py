"""Lets a front end watch long work, and stop it, from another thread."""

import threading
from dataclasses import dataclass, field


@dataclass
class Monitor:
    cancel: threading.Event = field(default_factory=threading.Event)
    fraction: float | None = None
