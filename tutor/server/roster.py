"""The list of names that may join."""

from pathlib import Path

from tutor.classroom.accounts import clean_name
from tutor.console.errors import RError
from tutor.console.reading import read_bytes, sheet_from_bytes
from tutor.console.table_options import Reading
from tutor.text.language import TutorError, _

# In order of preference: a roster often has both a login and a full name.
_HEADERS = (
    "login",
    "username",
    "user",
    "ユーザー名",
    "id",
    "student_id",
    "学籍番号",
    "name",
    "names",
    "名前",
    "氏名",
)


def read_roster(path: Path) -> list[str]:
    """One name a line, or a table with a column headed login, id or name."""
    try:
        rows = sheet_from_bytes(read_bytes(path), Reading()).rows
    except RError as error:
        raise TutorError(f"{path}: {error.message}") from None
    rows = [
        (line, cells)
        for line, cells in rows
        if any(map(str.strip, cells)) and not cells[0].lstrip().startswith("#")
    ]
    headers = [
        (_HEADERS.index(word), at, column)
        for at, (_line, cells) in enumerate(rows[:10])
        for column, cell in enumerate(cells)
        if (word := clean_name(cell.strip().replace(" ", "_"))) in _HEADERS
        # In a plain list, someone called "id" is not a header.
        and (len(cells) > 1 or not any(clean_name(above[0]) for _line, above in rows[:at]))
    ]
    if headers:
        _rank, at, column = min(headers)
        cells = [(line, "".join(cells[column : column + 1])) for line, cells in rows[at + 1 :]]
    else:
        cells = [(line, ",".join(filter(str.strip, cells))) for line, cells in rows]
    names: dict[str, int] = {}
    for line, cell in cells:
        if (name := clean_name(cell)) is None:
            raise TutorError(
                _(
                    '{path}, line {line}: "{cell}" cannot be a login name. Use up to 32 letters, digits, '
                    'dots and hyphens. In a table, head the column "login".',
                    path=path,
                    line=line,
                    cell=cell[:40],
                )
            )
        if names.setdefault(name, line) != line:
            raise TutorError(
                _(
                    "{path}: lines {first} and {second} give the same name, {name}.",
                    path=path,
                    first=names[name],
                    second=line,
                    name=name,
                )
            )
    if not names:
        raise TutorError(_("{path} has no names in it.", path=path))
    return list(names)
