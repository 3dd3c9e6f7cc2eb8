"""What running code may reach: its output, its random numbers, its limits and, if granted, files."""

import time
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from rich.text import Text

from tutor.figures.figure import Figure
from tutor.monitor import Monitor
from tutor.r.errors import InterruptError, RError
from tutor.r.runtime.scope import Scope
from tutor.text.cleaning import inert
from tutor.text.language import _
from tutor.text.wrapping import wrap

MOST_OUTPUT = 2_000_000
Stream = Literal["out", "err"]
Output = tuple[Stream, str | Figure]


@dataclass
class Device:
    """The figure being drawn. It is shown when the next begins, or when the command ends."""

    figure: Figure = field(default_factory=Figure)
    layout: tuple[int, int] = (1, 1)
    changed: bool = False
    full: bool = True
    """Whether the next plot begins a new figure."""
    histogram: np.ndarray | None = None


@dataclass
class Context:
    scope: Scope
    rng: np.random.Generator
    emit: Callable[[Output], None] = lambda output: None
    monitor: Monitor = field(default_factory=Monitor)
    files: bool = False
    datasets: Collection[str] | None = None
    """The course's data sets that may be read; None allows all."""
    seconds: float = float("inf")
    cells: float = float("inf")
    """How many values one command may make in all, which bounds its memory."""
    device: Device = field(default_factory=Device)
    digits: int = 7
    width: int = 80
    visible: bool = True
    depth: int = 0
    _deadline: float = float("inf")
    _written: int = 0
    _made: int = 0
    _warned: set[str] = field(default_factory=set)

    def begin(self) -> None:
        self._deadline, self._written, self.depth = time.monotonic() + self.seconds, 0, 0
        self._made = 0
        self._warned.clear()

    def tick(self) -> None:
        if self.monitor.cancel.is_set():
            raise InterruptError
        if time.monotonic() > self._deadline:
            raise RError(
                _("Stopped at the limit of {seconds:g} seconds for one command.", seconds=self.seconds)
            )

    def count_made(self, cells: int) -> None:
        self._made += cells
        if self._made > self.cells:
            raise MemoryError

    def progress(self, done: int, total: int) -> None:
        self.monitor.fraction = done / total
        self.tick()

    def write(self, text: str, stream: Stream = "out") -> None:
        self._written += len(text) + 1
        if self._written > MOST_OUTPUT:
            raise RError(_("Stopped: one command may print {limit:,} characters at most.", limit=MOST_OUTPUT))
        self.emit((stream, inert(text)))

    def notice(self, message: str) -> None:
        """Said once for each command, however often a loop repeats it."""
        if message not in self._warned and len(self._warned) < 50:
            self._warned.add(message)
            self.write(message + "\n", "err")

    def warn(self, message: str) -> None:
        lines = wrap(Text(_("Warning: {message}", message=message)), 78)
        self.notice("\n".join(line.plain for line in lines))

    def show_figure(self) -> None:
        if self.device.changed:
            self.device.changed = False
            self._written += 4000
            self.write("")
            self.emit(("out", self.device.figure))
