"""A history holds the lines that were entered, and the place that ↑ and ↓ have reached among them."""

from collections.abc import Iterable


class History:
    def __init__(self) -> None:
        self._lines: list[str] = []
        self._lines_back = 0
        self._unfinished = ""
        """This was being typed when the learner first went back."""

    @property
    def is_empty(self) -> bool:
        return not self._lines

    @property
    def has_gone_back(self) -> bool:
        return self._lines_back > 0

    def replace(self, lines: Iterable[str]) -> None:
        self._lines = list(lines)

    def add(self, line: str) -> None:
        self._lines.append(line)

    def start_again(self) -> None:
        self._lines_back = 0

    def recall(self, step: int, typed: str) -> str:
        """Give an earlier or a later line. After the latest comes what was being typed."""
        if not self.has_gone_back:
            self._unfinished = typed
        self._lines_back = min(max(self._lines_back - step, 0), len(self._lines))
        return self._lines[-self._lines_back] if self._lines_back else self._unfinished
