"""This module colours R code, which may be only half typed, in the terminal's own colours."""

from functools import lru_cache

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
_OPENER_OF = {")": "(", "]": "[", "}": "{"}
MATCHED = "bold underline"
STRAY = "red strike"


@lru_cache(256)
def _read(code: str) -> tuple[list[Span], list[int]]:
    """Give the styles of the code, and the positions of its brackets outside strings and comments."""
    spans = []
    brackets: list[int] = []
    for start, kind, token in _LEXER.get_tokens_unprocessed(code):
        for styled_kind, style in _STYLES.items():
            if is_token_subtype(kind, styled_kind):
                spans.append(Span(start, start + len(token), style))
                break
        if is_token_subtype(kind, Punctuation) and token[0] in "()[]{}":
            brackets += range(start, start + len(token))  # [[ is one token.
    return spans, brackets


def _pair_brackets(code: str, brackets: list[int]) -> tuple[dict[int, int], list[int]]:
    """Give the partner of each bracket that has one, and the closing brackets that close nothing."""
    partners = {}
    strays = []
    still_open: list[int] = []
    for position in brackets:
        if code[position] not in _OPENER_OF:
            still_open.append(position)
        elif still_open and code[still_open[-1]] == _OPENER_OF[code[position]]:
            opening = still_open.pop()
            partners[opening] = position
            partners[position] = opening
        else:
            strays.append(position)
    return partners, strays


def _as_r_reads(code: str) -> str:
    narrowed = narrow(code)
    return narrowed if len(narrowed) == len(code) else code


def colour(code: Text) -> None:
    spans, _brackets = _read(_as_r_reads(code.plain))
    code.spans = [*code.spans, *spans]


def mark_brackets(code: Text, cursor: int, earlier_lines: str = "") -> None:
    """Underline the bracket beside the cursor with its partner, and strike out any that closes nothing."""
    whole = _as_r_reads(earlier_lines + code.plain)
    offset = len(earlier_lines)
    _spans, brackets = _read(whole)
    partners, strays = _pair_brackets(whole, brackets)
    styles = dict.fromkeys(strays, STRAY)
    for position in (offset + cursor - 1, offset + cursor):
        if position in partners:
            styles[position] = MATCHED
            styles[partners[position]] = MATCHED
            break
    for position, style in styles.items():
        if position >= offset:
            code.stylize(style, position - offset, position - offset + 1)
