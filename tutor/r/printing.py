"""Values as R prints them."""

from collections.abc import Iterable, Iterator, Sequence
from contextvars import ContextVar

import numpy as np
from rich.cells import cell_len

from tutor.r.errors import RError
from tutor.r.runtime.context import MOST_OUTPUT
from tutor.r.syntax.deparse import quote, quote_name
from tutor.r.values.coercion import as_texts
from tutor.r.values.formatting import format_number, format_numbers, zap_small
from tutor.r.values.objects import DataFrame, RList, Value, Vector, counting_names
from tutor.stats.links import Array
from tutor.text.language import _
from tutor.text.wrapping import pad

LINE_WIDTH = ContextVar("LINE_WIDTH", default=80)
"""R's, unless the session that is printing has a narrower pane."""
MOST_ENTRIES = 10_000
_MOST_LEVELS = 50


def check_printable(characters: int) -> None:
    """Refuse before the text is built, since a vector may hold one long string a million times."""
    if characters > MOST_OUTPUT:
        raise RError(_("Stopped: one command may print {limit:,} characters at most.", limit=MOST_OUTPUT))


def cells(vector: Vector, digits: int = 7, quoted: bool = False) -> list[str]:
    if vector.kind == "double":
        return format_numbers(vector.data, digits)
    texts = as_texts(vector)
    check_printable(sum(len(text) for text in texts if text))
    if quoted and vector.kind == "character":
        return ["NA" if text is None else quote(text) for text in texts]
    missing = "NA" if vector.is_numeric else "<NA>"
    return [missing if text is None else text for text in texts]


def _widest(texts: Sequence[str]) -> int:
    """The width that all these texts will be padded to."""
    check_printable(sum(map(len, texts)))
    width = max(map(cell_len, texts), default=0)
    check_printable(width * len(texts))
    return width


def _columns_of_cells(columns: Iterable[Vector], digits: int, quoted: bool = False) -> list[list[str]]:
    made = []
    size = 0
    for column in columns:
        texts = cells(column, digits, quoted)
        size += sum(map(len, texts))
        check_printable(size)
        made.append(texts)
    return made


def grid(
    labels: Sequence[str],
    headers: Sequence[str],
    columns: Sequence[Sequence[str]],
    align: str = "right",
    corner: str = "",
) -> list[str]:
    """A table with row labels; columns that do not fit continue below."""
    margin = _widest([corner, *labels])
    lines: list[str] = []
    block: list[str] = []
    size = 0
    for header, column in zip(headers, columns, strict=True):
        width = _widest([header, *column])
        size += width * (len(labels) + 1)
        if not block or cell_len(block[0]) + 1 + width >= LINE_WIDTH.get():
            lines += block
            size += margin * (len(labels) + 1)
            block = [pad(label, margin) for label in (corner, *labels)]
        check_printable(size)
        block = [
            f"{line} {pad(text, width, align)}" for line, text in zip(block, (header, *column), strict=True)
        ]
    return lines + block


def named_row(names: Sequence[str], texts: Sequence[str], gap: int = 1) -> list[str]:
    width = _widest([*names, *texts])
    count = max(1, LINE_WIDTH.get() // (width + gap))
    lines = []
    for start in range(0, len(texts), count):
        for row in (names, texts):
            lines.append(
                "".join(pad(text, width, "right") + " " * gap for text in row[start : start + count])
            )
    return lines


def _numbered(texts: list[str], align: str) -> list[str]:
    width = _widest(texts)
    margin = len(str(len(texts))) + 2
    count = max(1, (LINE_WIDTH.get() - margin) // (width + 1))
    lines = []
    for start in range(0, len(texts), count):
        entries = "".join(" " + pad(text, width, align) for text in texts[start : start + count])
        lines.append(f"[{start + 1}]".rjust(margin) + entries)
    return lines


def _omitted(count: int, what: str) -> list[str]:
    return [f' [ reached getOption("max.print") -- omitted {count} {what} ]'] if count > 0 else []


def _two_way_table(
    table: Vector, shown: Array, labels: list[str], headers: list[str], digits: int
) -> list[str]:
    texts = cells(Vector(shown.ravel("F"), table.kind), digits)
    if len(texts) < 1000:
        width = _widest(texts)
        texts = [pad(text, width, "right") for text in texts]
    down, across = table.extra or ("", "")
    margin = max(_widest(labels) + 2, cell_len(down))
    height = len(labels)
    columns = [texts[at * height : (at + 1) * height] for at in range(len(headers))]
    return [" " * margin + across, *grid(["  " + label for label in labels], headers, columns, corner=down)]


def _matrix(vector: Vector, digits: int, quoted: bool) -> list[str]:
    height, width = vector.grid.shape
    shown_rows = min(height, max(MOST_ENTRIES // max(width, 1), 1))
    shown_columns = min(width, MOST_ENTRIES)
    shown = vector.grid[:shown_rows, :shown_columns]
    labels, headers = vector.dimnames
    if labels:
        labels = labels[:shown_rows]
    else:
        labels = [f"[{row + 1},]".rjust(len(str(height)) + 3) for row in range(shown_rows)]
    headers = headers[:shown_columns] if headers else [f"[,{column + 1}]" for column in range(shown_columns)]
    if vector.role == "table":
        lines = _two_way_table(vector, shown, labels, headers, digits)
    else:
        columns = _columns_of_cells((Vector(column, vector.kind) for column in shown.T), digits, quoted)
        lines = grid(labels, headers, columns, "left" if vector.kind == "character" else "right")
    return lines + _omitted(height - shown_rows, "rows") + _omitted(width - shown_columns, "columns")


def summary_cells(vector: Vector, digits: int) -> list[str]:
    """The six numbers share a layout; a count of NA stands apart."""
    return format_numbers(zap_small(vector.data[:6], 7), digits) + [
        f"{count:.0f}" for count in vector.data[6:]
    ]


def _levels_line(factor: Vector) -> str:
    words = ["Levels:", *factor.levels[:_MOST_LEVELS]]
    if len(factor.levels) > _MOST_LEVELS:
        words.append("...")
    check_printable(sum(map(len, words)))
    return " ".join(words)


def _vector(vector: Vector, digits: int, quoted: bool) -> list[str]:
    if vector.dim:
        return _matrix(vector, digits, quoted)
    if vector.role == "logLik" and vector.is_numeric:
        return [f"'log Lik.' {format_number(vector.data[0], digits)} (df={vector.extra})"]
    levels = [_levels_line(vector)] if vector.kind == "factor" else []
    if not len(vector):
        return [f"{'numeric' if vector.kind == 'double' else vector.kind}(0)", *levels]
    shown = vector if len(vector) <= MOST_ENTRIES else vector.take(np.arange(MOST_ENTRIES))
    if vector.role == "summary" and vector.kind == "double":
        texts = summary_cells(vector, max(3, digits - 3))
    else:
        texts = cells(shown, digits, quoted and not vector.role)
    if shown.names:
        lines = named_row(shown.names, texts)
    else:
        lines = _numbered(texts, "right" if vector.is_numeric else "left")
    heading = []
    if vector.role == "table":
        heading.append(vector.extra[0] if vector.extra else "")
    return heading + lines + _omitted(len(vector) - len(shown), "entries") + levels


def frame_lines(frame: DataFrame, digits: int = 7, row_names: bool = True) -> list[str]:
    if not frame.columns:
        return [f"data frame with 0 columns and {frame.height} rows"]
    if not frame.height:
        return [*_numbered(list(frame.columns), "left"), "<0 rows> (or 0-length row.names)"]
    shown = min(frame.height, max(MOST_ENTRIES // len(frame.columns), 1))
    columns = _columns_of_cells((column.take(np.arange(shown)) for column in frame.columns.values()), digits)
    if not row_names:
        labels = [""] * shown
    elif frame.row_names:
        labels = frame.row_names[:shown]
    else:
        labels = counting_names(shown)
    return grid(labels, list(frame.columns), columns) + _omitted(frame.height - shown, "rows")


def printed_lines(value: Value, digits: int = 7, quoted: bool = True, prefix: str = "") -> Iterator[str]:
    if value is None:
        yield "NULL"
    elif (own := value.show()) is not None:
        yield own
    elif isinstance(value, Vector):
        yield from _vector(value, digits, quoted)
    elif isinstance(value, DataFrame):
        yield from frame_lines(value, digits)
    elif isinstance(value, RList):
        if not value.items:
            yield "list()"
        for at, item in enumerate(value.items):
            name = value.names[at] if value.names else ""
            check_printable(len(prefix) + len(name))
            path = prefix + (f"${quote_name(name)}" if name else f"[[{at + 1}]]")
            yield path
            yield from printed_lines(item, digits, quoted, path)
            yield ""
