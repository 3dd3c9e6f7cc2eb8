"""This module colours R code, which may be only half typed, in the terminal's own colours."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from pygments.lexers.r import SLexer
from pygments.token import Comment, Keyword, Name, Number, Punctuation, String, is_token_subtype
from rich.text import Span, Text

from tutor.text.cleaning import narrow

_LEXER = SLexer()
_STYLES = {
    Comment: "dim italic",
    String: "green",
    Number: "cyan",
    Keyword.Constant: "cyan",
    Keyword: "magenta",
    Name.Function: "bold",
}
_CLOSER_OF = {"(": ")", "[": "]", "{": "}"}
MATCHED = "bold underline"
STRAY = "red strike"
Location = tuple[int, int]
"""A location is a row and a column."""


@cache
def _style_of(kind: Any) -> str:
    for styled_kind, style in _STYLES.items():
        if is_token_subtype(kind, styled_kind):
            return style
    return ""


@lru_cache(1024)
def _read(code: str) -> tuple[list[Span], list[int]]:
    """Give the styles of the code, and the positions of its brackets outside strings and comments."""
    spans = []
    brackets: list[int] = []
    for start, kind, token in _LEXER.get_tokens_unprocessed(code):
        if style := _style_of(kind):
            spans.append(Span(start, start + len(token), style))
        if token[:1] in "()[]{}" and is_token_subtype(kind, Punctuation):
            brackets += range(start, start + len(token))  # [[ is one token.
    return spans, brackets


class _Pairing(NamedTuple):
    partners: dict[Location, Location]
    strays: list[Location]
    """These closing brackets close nothing."""
    missing: str
    """These brackets would close all that are still open."""


def _pair_brackets(lines: Sequence[str]) -> _Pairing:
    """Each line is read by itself, so that a key in a long script costs only its own line."""
    brackets = {}
    for row, line in enumerate(lines):
        code = _as_r_reads(line)
        for column in _read(code)[1]:
            brackets[row, column] = code[column]
    partners = {}
    strays = []
    still_open: list[Location] = []
    for location, bracket in brackets.items():
        if bracket in _CLOSER_OF:
            still_open.append(location)
        elif still_open and _CLOSER_OF[brackets[still_open[-1]]] == bracket:
            opening = still_open.pop()
            partners[opening] = location
            partners[location] = opening
        else:
            strays.append(location)
    return _Pairing(partners, strays, "".join(_CLOSER_OF[brackets[each]] for each in reversed(still_open)))


def missing_brackets(lines: Sequence[str]) -> str:
    return _pair_brackets(lines).missing


def _as_r_reads(code: str) -> str:
    narrowed = narrow(code)
    return narrowed if len(narrowed) == len(code) else code


def colour(code: Text) -> None:
    spans, _brackets = _read(_as_r_reads(code.plain))
    code.spans = [*code.spans, *spans]


def bracket_styles(lines: Sequence[str], cursor: Location) -> dict[Location, str]:
    """Mark the bracket beside the cursor with its partner, and any that closes nothing."""
    partners, strays, _missing = _pair_brackets(lines)
    styles = dict.fromkeys(strays, STRAY)
    row, column = cursor
    for location in ((row, column - 1), (row, column)):
        if location in partners:
            styles[location] = MATCHED
            styles[partners[location]] = MATCHED
            break
    return styles
