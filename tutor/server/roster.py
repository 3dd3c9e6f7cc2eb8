"""The list of names that may join."""

from pathlib import Path

from tutor.classroom.accounts import clean_name
from tutor.errors import TutorError
from tutor.r.errors import RError
from tutor.r.tables.options import Notice, Reading, Row, ignore
from tutor.r.tables.reading import read_bytes, sheet_from_bytes
from tutor.text.language import _

# In order of preference: a roster often has both a login and a full name.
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


def _find_header(rows: list[Row]) -> tuple[int, int] | None:
    """The row and column of the best heading."""
    found = []
    is_below_a_name = False
    for at, (_line, cells) in enumerate(rows[:_ROWS_ABOVE_HEADER]):
        # In a plain list, someone called "id" is not a header.
        if len(cells) > 1 or not is_below_a_name:
            for column, cell in enumerate(cells):
                word = clean_name(cell.replace(" ", "_"))
                if word in _HEADERS:
                    found.append((_HEADERS.index(word), at, column))
        if clean_name(cells[0]):
            is_below_a_name = True
    if not found:
        return None
    _rank, at, column = min(found)
    return at, column


def _name_cells(rows: list[Row]) -> list[tuple[int, str]]:
    header = _find_header(rows)
    if header is None:
        return [(line, ",".join(filter(None, cells))) for line, cells in rows]
    at, column = header
    return [(line, cells[column] if column < len(cells) else "") for line, cells in rows[at + 1 :]]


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
    """One name a line, or a table with a column headed login, id or name."""
    lines: dict[str, int] = {}
    for line, cell in _name_cells(_read_rows(path, notice)):
        name = _name_in(cell, path, line)
        if name in lines:
            raise TutorError(
                _(
                    "{path}: lines {first} and {second} give the same name, {name}.",
                    path=path,
                    first=lines[name],
                    second=line,
                    name=name,
                )
            )
        lines[name] = line
    names = list(lines)
    if not names:
        raise TutorError(_("{path} has no names in it.", path=path))
    if names[-1] in _TOTALS:
        raise TutorError(
            _(
                "{path}, line {line} looks like a total, not a student. Delete it.",
                path=path,
                line=lines[names[-1]],
            )
        )
    return names
