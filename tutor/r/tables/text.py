"""Cutting text into rows of cells."""

import csv
import io
import re
import unicodedata
from collections import Counter

from tutor.r.errors import RError
from tutor.r.tables.options import WHITESPACE, Reading, Row, Sheet
from tutor.text.language import _

_SAMPLE = 20_000
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
"""The lines around a table that was copied from Markdown."""
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\n')


def text_sheet(text: str, reading: Reading) -> Sheet:
    text = unicodedata.normalize("NFC", text)
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "").lstrip("\ufeff")
    if "```" in text:
        text = _CODE_FENCE.sub("", text)
    separator = reading.separator
    hint = _EXCEL_HINT.match(text)
    if hint:
        text = text[hint.end() - 1 :]
        if separator is None:
            separator = hint[1]
    text = _without_first_lines(text, reading.skip)
    if reading.comment and reading.comment in text:
        text = _without_comments(text, reading.comment, reading.quote)
    if separator is None:
        separator = _find_separator(text[:_SAMPLE], reading)
    rows = _split(text, separator, reading.quote)
    if reading.quote and reading.quote in text:
        _refuse_open_quotes(rows, text, separator, reading.quote)
    filled = []
    for line, raw in rows:
        cells = list(map(str.strip, raw))
        if any(cells):
            filled.append((line, cells))
    return Sheet(filled, separator)


def _without_first_lines(text: str, count: int) -> str:
    """The lines are emptied and not removed, so that the others keep their numbers."""
    if count <= 0:
        return text
    lines = text.split("\n", count)
    return "\n" * count + lines[count] if len(lines) > count else ""


def _without_comments(text: str, mark: str, quote: str) -> str:
    comment = re.escape(mark) + r"[^\n]*"
    if not quote:
        return re.sub(comment, "", text)
    quote = re.escape(quote)
    return re.sub(rf"({quote}[^{quote}\n]*{quote})|{comment}", r"\1", text)


def _split(text: str, separator: str, quote: str) -> list[Row]:
    if separator == WHITESPACE:
        text = "\n".join(line.strip().replace("\t", " ") for line in text.split("\n"))
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator or " ",
        skipinitialspace=separator not in ("\t", " "),
        quotechar=quote or None,
        quoting=csv.QUOTE_MINIMAL if quote else csv.QUOTE_NONE,
    )
    try:
        return [(reader.line_num, cells) for cells in reader]
    except csv.Error:
        raise RError(
            _(
                "Line {line} cannot be read: a quotation mark before it may never be closed.",
                line=reader.line_num,
            )
        ) from None


def _find_separator(sample: str, reading: Reading) -> str:
    def even_rows(candidate: str) -> int:
        """How many rows share one width of two cells or more."""
        rows = _split(sample, candidate, reading.quote)
        widths = Counter(len(cells) for _line, cells in rows if len(cells) > 1)
        return max(widths.values(), default=0)

    # On a tie the comma loses, since it may be the decimal mark.
    candidates = ["\t", ";", "|", ","]
    if reading.spaces_may_separate:
        candidates.append(WHITESPACE)
    scores = {candidate: even_rows(candidate) for candidate in candidates}
    best = max(scores, key=scores.__getitem__)
    if scores[best]:
        return best
    lines = sum(bool(line.strip()) for line in sample.split("\n"))
    has_spaced_numbers = re.search(r"\d +[-.\d]", sample)
    if lines > 1 and has_spaced_numbers and even_rows(WHITESPACE) >= lines:
        return WHITESPACE
    return "\t"


def _refuse_open_quotes(rows: list[Row], text: str, separator: str, quote: str) -> None:
    widths = Counter(len(cells) for _line, cells in rows[:200] if cells)
    width = max(widths, key=lambda each: (widths[each], each), default=0)
    first_line = 1
    for line, cells in rows:
        if line > first_line:
            never_closed = line == rows[-1][0] and quote not in text[-len(cells[-1]) :]
            if never_closed or _holds_rows(cells, separator or " ", width):
                raise RError(
                    _(
                        "A quotation mark on line {line} swallows the rows after it. Close or remove it.",
                        line=first_line,
                    )
                )
        first_line = line + 1


def _holds_rows(cells: list[str], separator: str, width: int) -> bool:
    """Whether a row of several lines is several rows, and not one with a long note."""
    whole = separator.join(cells).strip()
    lines = [line for line in whole.split("\n") if line]
    if len(cells) != width:
        return any(cell.count(separator) >= 2 * cell.count("\n") > 0 for cell in cells)
    separators = len(lines) * (width - 1)
    return len(lines) > 1 and separators > 2 and whole.count(separator) == separators
