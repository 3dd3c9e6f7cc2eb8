"""Read the list of names that may join."""

from pathlib import Path
from typing import NamedTuple

from tutor.classroom.accounts import clean_name
from tutor.errors import TutorError
from tutor.r.errors import RError
from tutor.r.tables.options import Notice, Reading, Row, ignore
from tutor.r.tables.reading import read_bytes, sheet_from_bytes
from tutor.text.language import _

# The best comes first, since a roster often has both a login and a full name.
_HEADERS = (
    "login",
    "username",
    "user_name",
    "user",
    "ユーザー名",
    "ユーザ名",
    "ログイン名",
    "id",
    "student_id",
    "student_number",
    "id_number",
    "学籍番号",
    "学生番号",
    "name",
    "names",
    "student",
    "students",
    "名前",
    "氏名",
)
_ROWS_ABOVE_HEADER = 10
_TOTALS = ("total", "計", "合計", "総計")


def _read_rows(path: Path, notice: Notice) -> list[Row]:
    remarks: list[str] = []
    try:
        sheet = sheet_from_bytes(read_bytes(path), Reading(notice=remarks.append))
    except RError as error:
        raise TutorError(f"{path}: {error.message}") from None
    if sheet.separator is None:  # The remarks on a text file are advice on read.csv()'s arguments.
        for remark in remarks:
            notice(f"{path}: {remark}")
    return [(line, cells) for line, cells in sheet.rows if not cells[0].startswith("#")]


class _Heading(NamedTuple):
    """Headings sort with the best first, and then the topmost."""

    preference: int
    row: int
    column: int


def _best_heading(rows: list[Row]) -> _Heading | None:
    headings = []
    is_below_a_name = False
    for row, (_line, cells) in enumerate(rows[:_ROWS_ABOVE_HEADER]):
        # In a plain list, someone called "id" is not a header.
        if len(cells) > 1 or not is_below_a_name:
            for column, cell in enumerate(cells):
                word = clean_name(cell.replace(" ", "_"))
                if word in _HEADERS:
                    headings.append(_Heading(_HEADERS.index(word), row, column))
        if clean_name(cells[0]):
            is_below_a_name = True
    return min(headings, default=None)


def _name_cells(rows: list[Row]) -> list[tuple[int, str]]:
    """List the text that should be a name on each line, with the line's number."""
    heading = _best_heading(rows)
    name_cells = []
    if heading is None:
        for line, cells in rows:
            whole_line = ",".join(cell for cell in cells if cell)
            name_cells.append((line, whole_line))
    else:
        for line, cells in rows[heading.row + 1 :]:
            cell = cells[heading.column] if heading.column < len(cells) else ""
            name_cells.append((line, cell))
    return name_cells


def _name_in(cell: str, path: Path, line: int) -> str:
    if not cell:
        raise TutorError(
            _("{path}, line {line} has no login name. Fill it in, or delete the line.", path=path, line=line)
        )
    name = clean_name(cell)
    if name is None:
        raise TutorError(
            _(
                '{path}, line {line}: "{cell}" cannot be a login name. Use up to 32 letters, digits, '
                'dots and hyphens. In a table, head the column "login".',
                path=path,
                line=line,
                cell=cell[:40],
            )
        )
    return name


def read_roster(path: Path, notice: Notice = ignore) -> list[str]:
    """Read a file with one name a line, or a table with a column headed login, id or name."""
    line_of_name: dict[str, int] = {}
    for line, cell in _name_cells(_read_rows(path, notice)):
        name = _name_in(cell, path, line)
        if name in line_of_name:
            raise TutorError(
                _(
                    "{path}: lines {first} and {second} give the same name, {name}.",
                    path=path,
                    first=line_of_name[name],
                    second=line,
                    name=name,
                )
            )
        line_of_name[name] = line
    names = list(line_of_name)
    if not names:
        raise TutorError(_("{path} has no names in it.", path=path))
    if names[-1] in _TOTALS:
        raise TutorError(
            _(
                "{path}, line {line} looks like a total, not a student. Delete it.",
                path=path,
                line=line_of_name[names[-1]],
            )
        )
    return names
