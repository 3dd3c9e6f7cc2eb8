"""Source text to parse trees, with errors that point at the place and suggest the fix."""

import re
import threading
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from lark import Lark, Token, Transformer, v_args
from lark.exceptions import UnexpectedCharacters, UnexpectedToken
from lark.lark import PostLex

from tutor.r.errors import IncompleteError, Place, RError, equals_hint, unsupported
from tutor.r.syntax.tree import Argument, Call, Constant, Function, Name, Node, call
from tutor.r.values.objects import NA, Value, Vector, logical, number, strings
from tutor.text.cleaning import narrow
from tutor.text.language import _

LONGEST_SOURCE = 200_000
DEEPEST_NESTING = 50
_CONSTANTS: dict[str, Value] = {
    "TRUE": logical(True),
    "FALSE": logical(False),
    "NULL": None,
    "NA": logical(NA),
    "NA_real_": number(NA),
    "NA_integer_": number(NA, "integer"),
    "NA_character_": strings([None]),
    "Inf": number(float("inf")),
    "NaN": number(float("nan")),
}
_QUOTED = re.compile(
    r"""[#＃][^\n]*|["＂]((?:\\.|[^"＂\\])*)["＂]|['＇]((?:\\.|[^'＇\\])*)['＇]|`[^`\n]+`""", re.S
)
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\\": "\\", '"': '"', "'": "'", "`": "`", " ": " ", "\n": "\n"}
_ENDS_A_VALUE = {"NAME", "NUMBER", "STRING", "_CLOSE", "_UNBRACKET", "_UNBRACE", "BREAK", "NEXT"}
_HEADERS = {"IF", "FOR", "WHILE", "FUNCTION", "LAMBDA"}
_parsing = threading.local()


class Statement(NamedTuple):
    node: Node
    text: str


def _place(token: Token) -> Place:
    return Place(_parsing.source, token.start_pos or 0)


class _Newlines(PostLex):
    """A newline ends a statement only after a whole value, and outside round and square brackets."""

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        opened: list[str] = []
        last, complete, held = "", False, None
        for token in stream:
            if token == "\n":
                if complete and (not opened or opened[-1] == "BRACE"):
                    held = held or token
                continue
            if held and token.type != "_ELSE":
                if not opened:
                    _parsing.ends.append(held.start_pos)
                yield held
            held, complete = None, token.type in _ENDS_A_VALUE
            if token.type in ("OPEN", "BRACKET", "BRACKETS", "BRACE"):
                opened += ["header" if last in _HEADERS else token.type] * (1 + (token.type == "BRACKETS"))
                if len(opened) > DEEPEST_NESTING:
                    raise RError(
                        _("Brackets may be nested {limit} deep at most.", limit=DEEPEST_NESTING),
                        _place(token),
                    )
            elif token.type in ("_CLOSE", "_UNBRACKET", "_UNBRACE") and opened:
                complete = opened.pop() != "header"
            elif token == ";" and not opened and last not in ("", "_END"):
                _parsing.ends.append(token.start_pos)
            last = token.type
            yield token


def _unquote(token: Token) -> str:
    def unescape(match: re.Match[str]) -> str:
        if len(match[1]) > 1:
            return chr(int(match[1][1:], 16))
        if match[1] not in _ESCAPES:
            problem = _(
                "{escape} is not an escape that R knows. In a file path, write / for \\.", escape=match[0]
            )
            raise RError(problem, _place(token))
        return _ESCAPES[match[1]]

    if token[0] in "\"'":
        text = re.sub(r"\\(u[0-9a-fA-F]{4}|.)", unescape, token[1:-1], flags=re.S)
        return unicodedata.normalize("NFC", text)
    return token.strip("`")


@v_args(inline=True)
class _Builder(Transformer[Token, tuple[Node, ...]]):
    def start(self, *statements: Node) -> tuple[Node, ...]:
        return statements

    def binary(self, left: Node, operator: Token, right: Node) -> Node:
        if operator == "->":
            return call("<-", right, left, place=_place(operator))
        return call("^" if operator == "**" else str(operator), left, right, place=_place(operator))

    def keyword(self, token: Token, *operands: Node) -> Node:
        return call(str(token), *operands, place=_place(token))

    unary = keyword

    def loop(self, token: Token, _open: Token, *operands: Node) -> Node:
        return self.keyword(token, *operands)

    def condition(self, _open: Token, node: Node) -> Node:
        return node

    def call(self, function: Node, token: Token, arguments: tuple[Argument, ...]) -> Node:
        place = function.place if isinstance(function, Name) else _place(token)
        return Call(function, () if arguments == (Argument(None, None),) else arguments, place)

    def index(self, target: Node, token: Token, arguments: tuple[Argument, ...]) -> Node:
        return Call(Name(str(token)), (Argument(None, target), *arguments), _place(token))

    def field(self, target: Node, _dollar: Token, name: Token) -> Node:
        return call("$", target, Name(_unquote(name)), place=_place(name))

    def number(self, token: Token) -> Node:
        value = float(token.rstrip("L"))
        whole = token.endswith("L") and value.is_integer()
        return Constant(number(value, "integer" if whole else "double"), str(token) if whole else "")

    def string(self, token: Token) -> Node:
        return Constant(strings([_unquote(token)]), "", (token.start_pos or 0, token.end_pos or 0))

    def name(self, token: Token) -> Node:
        return (
            Constant(_CONSTANTS[token], str(token))
            if token in _CONSTANTS
            else Name(_unquote(token), _place(token))
        )

    def qualified(self, _package: Token, _colons: Token, token: Token) -> Node:
        return self.name(token)

    def function(self, token: Token, _open: Token, *parts: Argument | Node) -> Node:
        *parameters, body = parts
        assert not isinstance(body, Argument)
        return Function(tuple(each for each in parameters if isinstance(each, Argument)), body)

    def parameter(self, name: Token, _equals: Token | None, default: Node | None) -> Argument:
        if name == "...":
            raise RError(unsupported("function(...)").message, _place(name))
        return Argument(_unquote(name), default)

    def arguments(self, *arguments: Argument) -> tuple[Argument, ...]:
        return arguments

    def argument(self, node: Node | None) -> Argument:
        return Argument(None, node)

    def named(self, name: Token, _equals: Token, node: Node) -> Argument:
        return Argument(_unquote(name), node)


@cache
def _parser() -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, parser="lalr", lexer="basic", postlex=_Newlines(), transformer=_Builder())


def _narrow_outside_quotes(source: str) -> str:
    if source.isascii():
        return source
    pieces, done = [], 0
    for match in _QUOTED.finditer(source):
        quoted = match[0]
        pieces += [
            narrow(source[done : match.start()]),
            narrow(quoted[0]),
            quoted[1:-1],
            narrow(quoted[1:][-1:]),
        ]
        done = match.end()
    return "".join(pieces) + narrow(source[done:])


def _bad_character(character: str, place: Place) -> RError:
    if character in "\"'":
        return IncompleteError(_("This quotation mark is never closed."), place)
    if character in "“”‘’「」『』":
        return RError(
            _('{mark} is a typographic quotation mark. R needs the straight one: "', mark=character), place
        )
    plain = {
        "≤": "<=",
        "≥": ">=",
        "≠": "!=",
        "←": "<-",
        "・": "/",
        "【": "[",
        "】": "]",
        "%": "/ 100",
        "√": "sqrt()",
        "π": "pi",
    }.get(character)
    hint = " " + _("Did you mean {name}?", name=plain) if plain else ""
    return RError(_("R cannot read the character {character} here.", character=repr(character)) + hint, place)


def _bad_token(token: Token, source: str) -> RError:
    if token.type == "$END":
        problem = _("The command is unfinished: a closing bracket or a value is missing.")
        return IncompleteError(problem, Place(source, len(source.rstrip())))
    if token.type == "EQUALS":
        hint = equals_hint()
    elif token.type in ("NAME", "NUMBER", "STRING", "OPEN"):
        hint = _("A comma, or an operator such as *, may be missing before it.")
    elif token == ">" and not source[: token.start_pos].rsplit("\n", 1)[-1].strip():
        hint = _("The > that opens a line in a book is R's prompt: leave it out.")
    elif token.type == "NOT":
        hint = _("Did you mean {name}?", name="factorial()")
    elif token.type == "_COMMA":
        hint = _("Write numbers without commas, and several values as c(1, 2, 3).")
    else:
        hint = _("Check the brackets and operators before it.")
    return RError(f"{_('Unexpected {token}.', token=repr(str(token)[:30]))} {hint}", _place(token))


@lru_cache(2048)
def parse(source: str) -> tuple[Statement, ...]:
    if len(source) > LONGEST_SOURCE:
        raise RError(_("Code may be {limit:,} characters long at most.", limit=LONGEST_SOURCE))
    # Files are read in the same form, so an accent compares equal however it was typed.
    source = unicodedata.normalize("NFC", source)
    _parsing.source, _parsing.ends = source, []
    try:
        nodes: tuple[Node, ...] = _parser().parse(_narrow_outside_quotes(source))  # type: ignore[assignment]
    except UnexpectedCharacters as error:
        raise _bad_character(error.char, Place(source, error.pos_in_stream or 0)) from None
    except UnexpectedToken as error:
        raise _bad_token(error.token, source) from None
    starts, ends = [0, *(end + 1 for end in _parsing.ends)], [*_parsing.ends, len(source)]
    return tuple(
        Statement(node, source[a:b].strip()) for node, a, b in zip(nodes, starts, ends, strict=False)
    )


def is_unfinished(source: str) -> bool:
    try:
        parse(source)
    except RError as error:
        return isinstance(error, IncompleteError)
    return False


def on_one_line(source: str) -> str:
    """The same commands, for a prompt that takes a single line."""
    code = _QUOTED.sub(lambda match: "" if match[0][0] in "#＃" else match[0], source)
    joined = ""
    for line in filter(None, map(str.strip, code.split("\n"))):
        within_braces = (
            joined.count("{") > joined.count("}") and not is_unfinished(joined + "}") and joined[-1] != "{"
        )
        joined += (" " if is_unfinished(joined) and not within_braces else "; ") * bool(joined) + line
    return joined


def literal_text(node: Node | None) -> str | None:
    """The string, if the node is one."""
    if isinstance(node, Constant) and isinstance(node.value, Vector) and node.value.kind == "character":
        return node.value.data[0] if len(node.value) == 1 else None
    return None
