"""Each console has a script, which the record keeps."""

from collections.abc import Sequence

from tutor.r.syntax.parser import is_unfinished
from tutor.records.variables import VariableTables
from tutor.text.language import _

_LONGEST_COMMAND_LINES = 300


class KeptScript:
    def __init__(self, tables: VariableTables) -> None:
        self._tables = tables
        self.text = tables.script()
        self._last_stored = self.text
        self._from_elsewhere: list[str] = []
        """Another window wrote these lines meanwhile. They are stored after this one's, and so never lost."""

    def keep(self, text: str) -> bool:
        """Store the script, and say whether lines from another window had to be added to it."""
        self.text = text
        with self._tables.log.database.transaction():
            known = {*self._last_stored.splitlines(), *text.splitlines()}
            foreign = [line for line in self._tables.script().splitlines() if line not in known]
            from_elsewhere = self._from_elsewhere + foreign
            if from_elsewhere:
                text = "\n".join([text, "", "# " + _("From another window:"), *from_elsewhere])
            self._tables.set_script(text)
        self._from_elsewhere = from_elsewhere
        self._last_stored = text
        return bool(foreign)


def is_code(line: str) -> bool:
    return bool(line.strip()) and not line.lstrip().startswith("#")


def command_at(lines: Sequence[str], row: int) -> range:
    """Give the rows of the command that this row belongs to. From a comment or a gap, give the next one."""
    start = 0
    for last, line in enumerate(lines):
        if start == last and not is_code(line):
            start += 1
            continue
        is_too_long = last - start >= _LONGEST_COMMAND_LINES
        if is_too_long or not is_unfinished("\n".join(lines[start : last + 1])):
            if last >= row:
                return range(start, last + 1)
            start = last + 1
    return range(start, len(lines))
