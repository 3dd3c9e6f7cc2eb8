"""This module prepares source text for the lexer, and decides which newlines end a statement."""

import re
import threading
from collections.abc import Iterator

from lark import Token
from lark.lark import PostLex

from tutor.r.errors import Place, RError
from tutor.text.cleaning import narrow
from tutor.text.language import _

DEEPEST_NESTING = 50
_COMMENT_OR_QUOTED = re.compile(
    r"""[#＃][^\n]*|["＂]((?:\\.|[^"＂\\])*)["＂]|['＇]((?:\\.|[^'＇\\])*)['＇]|`[^`\n]+`""", re.S
)
_OPENING = {"OPEN", "BRACKET", "BRACKETS", "BRACE"}
_CLOSING = {"_CLOSE", "_UNBRACKET", "_UNBRACE"}
_ENDS_A_VALUE = {"NAME", "NUMBER", "STRING", "BREAK", "NEXT", *_CLOSING}
_TAKES_A_HEADER = {"IF", "FOR", "WHILE", "FUNCTION", "LAMBDA"}
"""A header in round brackets follows each of these, and a body must follow the header."""


class _Parsing(threading.local):
    """One parser serves every thread, so what belongs to a single parse is kept here."""

    source: str
    statement_ends: list[int]


PARSING = _Parsing()


def place_of(token: Token) -> Place:
    return Place(PARSING.source, token.start_pos or 0)


class Newlines(PostLex):
    """A newline ends a statement only after a whole value, and outside round and square brackets.

    Other newlines are dropped. The end of each top-level statement is noted in `PARSING`.
    """

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        open_brackets: list[str] = []
        previous_type = ""
        after_value = False
        # A newline is held back until the next token, because `else` continues the statement.
        held_newline = None
        for token in stream:
            if token == "\n":
                between_statements = not open_brackets or open_brackets[-1] == "BRACE"
                if after_value and between_statements and held_newline is None:
                    held_newline = token
                continue
            if held_newline is not None and token.type != "_ELSE":
                if not open_brackets:
                    _note_statement_end(held_newline)
                yield held_newline
            held_newline = None
            after_value = token.type in _ENDS_A_VALUE
            if token.type in _OPENING:
                _open_bracket(open_brackets, token, is_header=previous_type in _TAKES_A_HEADER)
            elif token.type in _CLOSING and open_brackets:
                closed = open_brackets.pop()
                after_value = closed != "header"
            elif token == ";" and not open_brackets and previous_type not in ("", "_END"):
                _note_statement_end(token)
            previous_type = token.type
            yield token


def _note_statement_end(token: Token) -> None:
    PARSING.statement_ends.append(token.start_pos or 0)


def _open_bracket(open_brackets: list[str], token: Token, is_header: bool) -> None:
    kind = "header" if is_header else token.type
    open_brackets.append(kind)
    if token.type == "BRACKETS":  # [[ is one token, but two close it.
        open_brackets.append(kind)
    if len(open_brackets) > DEEPEST_NESTING:
        problem = _("Brackets may be nested {limit} deep at most.", limit=DEEPEST_NESTING)
        raise RError(problem, place_of(token))


def narrow_outside_quotes(source: str) -> str:
    """Turn full-width characters into ASCII, except between quotation marks. Positions stay the same."""
    if source.isascii():
        return source
    pieces = []
    copied = 0
    for match in _COMMENT_OR_QUOTED.finditer(source):
        inside_start = match.start() + 1
        inside_end = max(match.end() - 1, inside_start)
        pieces.append(narrow(source[copied : match.start()]))
        pieces.append(narrow(source[match.start()]))
        pieces.append(source[inside_start:inside_end])
        pieces.append(narrow(source[inside_end : match.end()]))
        copied = match.end()
    pieces.append(narrow(source[copied:]))
    return "".join(pieces)


def without_comments(source: str) -> str:
    def unless_comment(match: re.Match[str]) -> str:
        return "" if match[0].startswith(("#", "＃")) else match[0]

    return _COMMENT_OR_QUOTED.sub(unless_comment, source)
