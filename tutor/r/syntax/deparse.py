"""Parse trees back to text, spaced as R spaces them: column names and labels depend on it."""

import re

from tutor.r.syntax.tree import Argument, Constant, Function, Name, Node
from tutor.r.values.formatting import format_number
from tutor.r.values.objects import Vector

_TIGHT = {"^", ":", "$", "/", "%%", "%/%"}
_SPACED = {"+", "-", "*", "<", ">", "<=", ">=", "==", "!=", "&", "&&", "|", "||", "~", "<-", "<<-", "=", "|>"}
_PLAIN_NAME = re.compile(r"(?!\.[0-9])([^\W0-9_]|\.)[\w.]*")


def quote(text: str) -> str:
    return (
        '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n").replace("\t", "\\t") + '"'
    )


def quote_name(name: str) -> str:
    return name if _PLAIN_NAME.fullmatch(name) else f"`{name}`"


def deparse_call(node: Node, used: int = 0) -> str:
    """Broken between arguments to fit 76 columns, of which the first line has `used` taken."""
    lines = [""]
    for piece in re.split(r"(?<=,) (?=\w+ = )", deparse(node)):
        if lines[-1] and used + len(lines[-1]) + len(piece) > 75:
            lines, used = [*lines, "   "], 0
        lines[-1] += " " * bool(lines[-1]) + piece
    return "\n".join(lines)


def _listed(arguments: tuple[Argument, ...]) -> str:
    return ", ".join(
        " = ".join(filter(None, (name and quote_name(name), deparse(node) if node else "")))
        for name, node in arguments
    )


def deparse(node: Node) -> str:
    if isinstance(node, Constant):
        if node.text or not isinstance(node.value, Vector) or len(node.value) != 1:
            return node.text or "x"
        value = node.value.data[0]
        return quote(value or "") if node.value.kind == "character" else format_number(value, 15)
    if isinstance(node, Name):
        return quote_name(node.name)
    if isinstance(node, Function):
        return f"function({_listed(node.parameters)}) {deparse(node.body)}"
    name = node.name
    if name in ("[", "[["):
        return f"{deparse(node.operands[0])}{name}{_listed(node.arguments[1:])}{']' * len(name)}"
    if _PLAIN_NAME.fullmatch(name) and name not in ("if", "for", "while", "repeat", "break", "next"):
        return f"{name}({_listed(node.arguments)})"
    match name, [deparse(each) for each in node.operands]:
        case "(", [inner]:
            return f"({inner})"
        case "{", lines:
            return "{" + "".join("\n" + line for line in lines).replace("\n", "\n    ") + "\n}"
        case "if" | "while", [condition, body, *other]:
            return f"{name} ({condition}) " + " else ".join([body, *other])
        case "for", [variable, over, body]:
            return f"for ({variable} in {over}) {body}"
        case "repeat" | "break" | "next", body:
            return " ".join([name, *body])
        case "-" | "+" | "!" | "~" | "?", [operand]:
            return name + operand
        case _, [left, right] if name in _TIGHT:
            return left + name + right
        case _, [left, right] if name in _SPACED or name.startswith("%"):
            return f"{left} {name} {right}"
    return f"{deparse(node.function)}({_listed(node.arguments)})"
