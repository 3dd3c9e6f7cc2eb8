"""Numbers as people write them in tables, and the text that only looks like them."""

import re
from collections.abc import Collection, Iterable

from tutor.text.cleaning import INVISIBLE, narrow

NO_NUMBER = {"", "#n/a", "n/a", "na", "nan"}
"""In lower case, the ways to say that a number is missing."""
_EXACT_DIGITS = 15


def _pattern(decimal: str, thousands: str) -> re.Pattern[str]:
    whole = rf"[1-9]\d{{0,2}}([{thousands} '’\u202f\u2009]\d{{3}})+|\d+"
    digits = rf"({whole})([{decimal}]\d*)?|[{decimal}]\d+"
    return re.compile(rf"[-+]?(({digits})([eE][-+]?\d+)?|[Ii]nf)( ?%)?")


PATTERNS = {".": _pattern(".", ","), ",": _pattern(",", ".")}
"""A number, for each decimal mark."""
_GROUPING = {".": re.compile(r"[, '’\u202f\u2009%]"), ",": re.compile(r"[. '’\u202f\u2009%]")}
_CODE = re.compile(rf"0\d+|\d+E\d+|\d+e\d{{3,}}|\d{{{_EXACT_DIGITS},}}[1-9]0*")
_NUMBERED_PART = re.compile(r"\d+\.[1-9]\d*")
_CODE_ON_A_LINE = re.compile(rf"\n(?:{_CODE.pattern})\n")
_AMOUNT = r"[-+]?\d[\d.,]*"
_LIMIT = re.compile(rf"([<>≤≥≦≧~]=?|ca?\.) ?{_AMOUNT}|{_AMOUNT}[*?+]")
_UNIT = r"[kcdmnuµμ]?([gmlL]|mol|M|Pa)[23²³]?|s|sec|min|h|hr|d|ha|ppm|°[CF]?|℃|€|円"
_WITH_UNIT = re.compile(rf"[$€£¥\\] ?{_AMOUNT}|{_AMOUNT}( [^\d\s]{{1,8}}| ?({_UNIT})(/\w+)?)")


def tidy(cell: str) -> str:
    return cell if cell.isascii() else narrow(INVISIBLE.sub("", cell)).strip()


def marks_that_fit(texts: Collection[str]) -> list[str]:
    """The decimal marks with which every text is a number."""
    return [mark for mark, pattern in PATTERNS.items() if all(map(pattern.fullmatch, texts))]


def in_r_spelling(text: str, mark: str) -> str:
    """A number with a decimal point, and without thousands marks or a percent sign."""
    return _GROUPING[mark].sub("", text).replace(",", ".").replace("inf", "Inf")


def find_code(texts: Collection[str]) -> str | None:
    """The first text that would lose something as a number: 007, 1E5, twenty digits, or 1.10 beside 1.1."""
    code = next(filter(_CODE.fullmatch, texts), None)
    return code or _find_numbered_part(texts)


def _find_numbered_part(texts: Collection[str]) -> str | None:
    if not all(map(_NUMBERED_PART.fullmatch, texts)):
        return None
    # Plots 1.1 to 1.10 never end in .0 or .05, and they pass 10 or 20 before any other round number.
    known = set(texts)
    for text in texts:
        short = text.rstrip("0")
        if short != text and short.endswith((".1", ".2")) and short in known:
            return text
    return None


def holds_codes(texts: Collection[str], on_lines: str) -> bool:
    """Whether `find_code` would find one. A long column is searched faster with a text on each line."""
    return bool(_CODE_ON_A_LINE.search(f"\n{on_lines}\n") or _find_numbered_part(texts))


def would_merge(texts: Iterable[str]) -> bool:
    """Whether two different codes are one number."""
    distinct = set(texts)
    return len({float(in_r_spelling(text, ".")) for text in distinct}) < len(distinct)


def is_limit(text: str) -> bool:
    """Whether it is a number with a reservation, as in <0.1 or 12?."""
    return bool(_LIMIT.fullmatch(text))


def has_unit(text: str) -> bool:
    """Whether it is a measurement such as 12 g, and not a label such as 3b."""
    return bool(_WITH_UNIT.fullmatch(text))
