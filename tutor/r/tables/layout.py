"""Finding the table in a sheet as people save it: the header, and the rows that are data."""

import re
from array import array
from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from itertools import chain, islice, pairwise

import numpy as np

from tutor.r.errors import RError
from tutor.r.tables.bulk import Bulk, LongColumn
from tutor.r.tables.options import WHITESPACE, Cells, Reading, Row, Sheet, Table
from tutor.r.values.coercion import parse_numbers
from tutor.text.cleaning import inert
from tutor.text.language import _

_NUMBER = re.compile(r"[-+−]?[.,]?\d[\d.,]*([eE][-+]?\d+)?")
_YEAR = re.compile(r"(18|19|20)\d\d")
_TOP = 50
"""How many rows are looked at to find the header."""
_FAR = 20
"""A lone cell this many rows below the table is no part of it, even if it is a number."""
_MOST_NOTES = 10
_Cells = list[str]


def find_table(sheet: Sheet, reading: Reading) -> Table:
    rows = sheet.split_rows
    if reading.comment is None and sheet.separator is not None:
        rows = _without_comment_lines(rows, reading)
    if not rows:
        raise RError(_("There is no table here: every line is empty."))
    names, body = _names_and_body(rows, sheet.separator, reading)
    body = _without_footnotes(body[: reading.most_rows], names, reading)
    if not body:
        raise RError(_("There are column names, but no rows of data."))
    if names is None:
        names = [""] * max(len(cells) for _line, cells in body)
    bulk = sheet.bulk
    if bulk is not None and bulk.width > len(names):
        # What the cells without a name are can only be told from all the rows.
        body = sorted([*body, *bulk.rows()])
        bulk = None
    has_row_labels = _has_row_labels(names, body, sheet.separator, reading)
    if has_row_labels:
        names = ["row.names", *names]
    may_fill = sheet.separator != WHITESPACE if reading.fill is None else reading.fill
    if may_fill:
        names = _with_room_for_notes(names, body, sheet.separator, reading)
    _even_out(body, len(names), may_fill)
    lines, columns = _lines_and_columns(body, bulk)
    kept = _used_columns(names, columns, reading)
    return Table(
        [names[at] for at in kept], lines, [columns[at] for at in kept], sheet.separator, has_row_labels
    )


def _lines_and_columns(body: list[Row], bulk: Bulk | None) -> tuple[Sequence[int], list[Cells]]:
    """Turn rows of one width into columns, with the bulk in its place among them."""
    lines = [line for line, _cells in body]
    columns: list[Sequence[str]] = list(zip(*(cells for _line, cells in body), strict=True))
    if bulk is None:
        return lines, list(columns)
    gap = bisect(lines, bulk.lines.start)
    long_columns: list[Cells] = []
    for position, cells in enumerate(columns):
        long_columns.append(LongColumn(cells[:gap], bulk, position, cells[gap:]))
    return array("q", chain(lines[:gap], bulk.lines, lines[gap:])), long_columns


def _filled(cells: _Cells) -> int:
    return len(cells) - cells.count("")


def _numbers_in(cells: _Cells) -> list[str]:
    return list(filter(_NUMBER.fullmatch, cells))


def _usual(counts: list[int]) -> int:
    """The commonest count, and on a tie the larger."""
    tally = Counter(counts)
    return max(tally, key=lambda count: (tally[count], count), default=0)


def _without_comment_lines(rows: list[Row], reading: Reading) -> list[Row]:
    """Loggers and scripts write notes after a #, but a header may begin with one too."""
    marked = [at for at, (_line, cells) in enumerate(rows) if cells[0][:1] == "#"]
    if not marked:
        return rows
    plain = (cells for _line, cells in rows if cells[0][:1] != "#")
    width = _usual([_filled(cells) for cells in islice(plain, _TOP)])
    if width < 2:
        return rows
    comments = set()
    if reading.header is None:
        leading = sum(at == count for count, at in enumerate(marked))
        for at in range(leading):
            if _filled(rows[at][1]) >= width and _may_be_header(rows[at][1], rows[at + 1][1]):
                break
            comments.add(at)
    for at in marked:
        cells = rows[at][1]
        if cells[0].startswith("# ") and len(cells) == 1 and (at > 0 or not reading.header):
            comments.add(at)
    if comments:
        first = rows[min(comments)][0]
        reading.notice(_("Comments that begin with #, the first on line {line}, were skipped.", line=first))
    return [row for at, row in enumerate(rows) if at not in comments]


def _may_be_header(marked: _Cells, below: _Cells) -> bool:
    """Whether a line that begins with # names the columns, as "# of eggs,site" does."""
    if len(marked) != len(below) or below[0].startswith("# "):
        return False
    return bool(_numbers_in(below)) or not marked[0].startswith("# ")


def _names_and_body(
    rows: list[Row], separator: str | None, reading: Reading
) -> tuple[_Cells | None, list[Row]]:
    if reading.header is not None:
        return (rows[0][1], rows[1:]) if reading.header else (None, rows)
    first = rows[0][1]
    below = rows[1:_TOP]
    is_one_short = bool(below) and _has_row_labels(first, below, separator, reading)
    if is_one_short and not _names_numbers([cells for _line, cells in below]):
        return first, rows[1:]
    if reading.header_only_if_short:
        return None, rows
    start = _header_position(rows[:_TOP], reading)
    line, names = rows[start]
    _check_names(line, names, reading)
    if start:
        reading.notice(
            _("The column names were taken from line {line}; the text above it was skipped.", line=line)
        )
    return names, rows[start + 1 :]


def _numeric_columns(rows: list[_Cells]) -> set[int]:
    """The columns in which at least half of the filled cells are numbers."""
    balance: Counter[int] = Counter()
    for cells in rows:
        for column, cell in enumerate(cells):
            if cell and cell != "NA":
                balance[column] += 1 if _NUMBER.fullmatch(cell) else -1
    return {column for column, lead in balance.items() if lead >= 0}


def _names_numbers(rows: list[_Cells]) -> bool:
    """Whether the first row is words alone, with a column of numbers below."""
    return not _numbers_in(rows[0]) and bool(_numeric_columns(rows[1:]))


def _header_position(rows: list[Row], reading: Reading) -> int:
    """Rows above the header are a title: they fill fewer cells than the data do."""
    top = [cells for _line, cells in rows]
    usual = _usual([_filled(cells) for cells in top])
    full = next(at for at, cells in enumerate(top) if _filled(cells) >= usual)
    if _groups_columns(top[full]) and len(top) > full + 2 and _names_numbers(top[full + 1 :]):
        return full + 1
    if _names_numbers(top[full:]):
        return full
    # The first full row may be data, under a header that leaves some columns unnamed.
    for at in range(full):
        if _lacks_only_corner(top[at], top[full]):
            return at
    wordy = [at for at in range(full) if _filled(top[at]) > 1 and not _numbers_in(top[at])]
    if _names_years(top[full:]):
        return full
    above = max(reversed(wordy), key=lambda at: _filled(top[at]), default=None)
    if above is not None and _names_the_numbers(top[above], top[full:]):
        return above
    if full > 0 and _is_partial_header(rows[full - 1], rows[full:]):
        line = rows[full - 1][0]
        reading.notice(
            _(
                "Line {line} was taken for the column names, though it leaves some out. If it is a title, "
                "add header = TRUE, skip = {line}.",
                line=line,
            )
        )
        return full - 1
    if above is None:
        return full
    if not reading.can_ask:
        return above if _numbers_in(top[full]) else full
    raise RError(
        _(
            "It is unclear whether the column names are on line {first} or line {second}. For the first, "
            "add header = TRUE, skip = {before_first}; for the second, header = TRUE, "
            "skip = {before_second}.",
            first=rows[above][0],
            second=rows[full][0],
            before_first=rows[above][0] - 1,
            before_second=rows[full][0] - 1,
        )
    )


def _names_the_numbers(names: _Cells, data: list[_Cells]) -> bool:
    """Say whether a row has a name above each column of numbers, or is simply too short for the data."""
    numeric = _numeric_columns(data)
    if not numeric:
        return False
    named = {column for column, cell in enumerate(names) if cell}
    return numeric - {0} <= named or len(names) < len(data[0])


def _is_partial_header(row: Row, below: list[Row]) -> bool:
    """Say whether a row of words and blanks stands directly on a row that is data like the rest."""
    line, names = row
    first_line, first = below[0]
    if first_line != line + 1 or len(names) != len(first) or _numbers_in(names):
        return False
    numeric = _numeric_columns([first])
    if not numeric or numeric != _numeric_columns([cells for _line, cells in below[1:]]):
        return False
    has_phrase = any(" " in name for name in names)
    return not _may_be_numbered_headings(first, has_phrase)


def _may_be_numbered_headings(cells: _Cells, is_under_phrase: bool) -> bool:
    """Say whether a label is followed by rising numbers that may name columns, as in dose, 10, 20."""
    values = parse_numbers(cell for cell in cells if cell)
    steps = np.diff(values[1:])
    if not np.isnan(values[0]) or not len(steps) or not (steps > 0).all():
        return False
    are_round = (values[1:] % 5 == 0).all()
    are_evenly_spaced = len(steps) > 1 and np.allclose(steps, steps[0])
    return bool(is_under_phrase or are_round or are_evenly_spaced)


def _groups_columns(cells: _Cells) -> bool:
    """Whether neighbours repeat a heading, as merged cells do above the real names."""
    return any(left == right != "" for left, right in pairwise(cells))


def _lacks_only_corner(names: _Cells, data: _Cells) -> bool:
    """A table of named rows often leaves its top left cell empty."""
    named = [column for column, cell in enumerate(names) if cell]
    used = [column for column, cell in enumerate(data) if cell]
    return named == used[1:]


def _names_years(rows: list[_Cells]) -> bool:
    """Whether the numbers of the first row are years, and those below them are not."""
    years = _numbers_in(rows[0])
    below = _numbers_in(rows[1]) if len(rows) > 1 else []
    return bool(years) and all(map(_YEAR.fullmatch, years)) and not any(map(_YEAR.fullmatch, below))


def _check_names(line: int, names: _Cells, reading: Reading) -> None:
    numbers = _numbers_in(names)
    if len(numbers) == _filled(names):
        raise RError(
            _(
                "Line {line} holds numbers where the column names should be. If there are no names, add "
                "header = FALSE; if these are the names, header = TRUE; if a comma is the decimal mark, "
                'sep = ";".',
                line=line,
            )
        )
    if not all(map(_YEAR.fullmatch, numbers)):
        reading.notice(
            _(
                "Warning: line {line} was taken for the column names, though it holds numbers. If it is "
                "data, add header = FALSE.",
                line=line,
            )
        )


def _without_footnotes(body: list[Row], names: _Cells | None, reading: Reading) -> list[Row]:
    """Drop the lone cells that stand below the table, after a gap."""
    end = len(body)
    while end > 1 and _filled(body[end - 1][1]) == 1:
        end -= 1
    is_single_column = not body or _filled(names or body[0][1]) < 2
    for at in range(end, len(body)):
        gap = body[at][0] - body[at - 1][0] - 1
        is_note = gap > 0 and not is_single_column and not any(_numbers_in(each) for _line, each in body[at:])
        is_far = gap >= _FAR and at == len(body) - 1
        if is_note or is_far:
            for line, _cells in body[at:]:
                reading.notice(_("Line {line} stands apart below the table, and was skipped.", line=line))
            return body[:at]
    return body


def _has_row_labels(names: _Cells, body: list[Row], separator: str | None, reading: Reading) -> bool:
    """Whether each row has one cell more than the header, and begins with a name of its own."""
    if any(len(cells) != len(names) + 1 for _line, cells in body):
        return False
    if not any(cells[-1] for _line, cells in body):
        return False
    if reading.row_names_stated:
        return True
    labels = [cells[0] for _line, cells in body]
    if labels == [str(row) for row in range(1, len(body) + 1)]:
        return True
    # Between commas, the extra cell is more likely the second half of a number such as 1,5.
    return separator != "," and len(names) > 1 and all(labels) and len(set(labels)) == len(labels)


def _with_room_for_notes(names: _Cells, body: list[Row], separator: str | None, reading: Reading) -> _Cells:
    """Add unnamed columns for notes that were typed beside a few rows, unless a row may have shifted."""
    width = len(names)
    long_rows = [(line, cells) for line, cells in body if len(cells) > width and any(cells[width:])]
    if not long_rows:
        return names
    top = [cells for _line, cells in body[:_TOP]]
    regular = [cells for cells in top if not any(cells[width:])]
    if 2 * len(regular) < len(top):
        return names
    numeric = _numeric_columns(regular)
    for _line, cells in long_rows:
        if _may_have_shifted(cells, width, numeric, separator):
            return names
    widest = max(len(cells) for _line, cells in long_rows)
    if widest > width + _MOST_NOTES:
        return names
    line, cells = long_rows[0]
    reading.notice(
        _(
            'Line {line} has "{cell}" beyond the last named column. Such cells were kept in a column of '
            "their own.",
            line=line,
            cell=inert(" ".join(cells[width:]).strip()[:40]),
        )
    )
    return names + [""] * (widest - width)


def _may_have_shifted(cells: _Cells, width: int, numeric: set[int], separator: str | None) -> bool:
    """Say whether a long row may come of a separator inside a cell, which moves the later cells along."""
    may_split_numbers = separator in (",", WHITESPACE)
    if _NUMBER.fullmatch(cells[width]) and (may_split_numbers or width - 1 in numeric):
        return True
    for column, cell in enumerate(cells[:width]):
        is_number = bool(_NUMBER.fullmatch(cell))
        if cell not in ("", "NA") and is_number != (column in numeric):
            return True
    return False


def _even_out(body: list[Row], width: int, may_fill: bool) -> None:
    for line, cells in body:
        if len(cells) == width:
            continue
        if any(cells[width:]):
            raise RError(
                _(
                    "Line {line} has {found} cells, but there are {width} column names. A comma inside a "
                    "number or a name is the usual cause. A title above the names needs skip = .",
                    line=line,
                    found=len(cells),
                    width=width,
                )
            )
        if len(cells) < width and not may_fill:
            raise RError(
                _(
                    "Line {line} has {found} cells, but the table has {width} columns. Write NA where a "
                    "value is missing; or, if the last ones are, add fill = TRUE.",
                    line=line,
                    found=len(cells),
                    width=width,
                )
            )
        cells[width:] = []
        cells += [""] * (width - len(cells))


def _used_columns(names: _Cells, columns: list[Cells], reading: Reading) -> Sequence[int]:
    """Blank columns are a margin beside the table, but inside it they keep the others in their places."""
    used = [at for at, name in enumerate(names) if name or any(columns[at])]
    return range(used[0], used[-1] + 1) if reading.can_ask else used
