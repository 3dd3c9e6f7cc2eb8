"""Which variables code may set or remove, found without running it."""

from collections.abc import Iterator
from pathlib import Path

from tutor.r.syntax.deparse import deparse
from tutor.r.syntax.parser import literal_text, parse
from tutor.r.syntax.tree import Call, Function, Name, Node, walk
from tutor.r.tables.reading import decode, read_bytes


def _calls_outside_functions(node: Node) -> Iterator[Call]:
    waiting = [node]
    while waiting:
        node = waiting.pop()
        if isinstance(node, Call):
            yield node
            waiting += node.operands


def _word(node: Node) -> str | None:
    return node.name if isinstance(node, Name) else literal_text(node)


def _target(assignment: Call) -> set[str]:
    """The variable that is assigned to, which is d in names(d)[1] <- "x"."""
    node: Node = assignment
    while isinstance(node, Call) and node.operands:
        node = node.operands[0]
    name = _word(node)
    return {name} if name else set()


def assigned_names(node: Node, present: set[str]) -> set[str]:
    """The variables that the code itself may set or remove, given those that are `present`."""
    names: set[str] = set()
    for each in _calls_outside_functions(node):
        if each.name in ("<-", "<<-", "=", "for"):
            names |= _target(each)
        elif each.name == "data":
            names.update(_word(value) or "" for tag, value in each.arguments if value and not tag)
        elif each.name == "rm":
            removed = removed_names(each, present)
            names |= present if removed is None else removed & present
    return names - {""}


def assigned_outside(node: Node) -> set[str]:
    """The variables beyond the code's own functions that those functions may set with <<-."""
    outside: set[str] = set()
    local: set[str] = set()
    for each in walk(node):
        if isinstance(each, Function):
            local.update(name or "" for name, _default in each.parameters)
            for inner in _calls_outside_functions(each.body):
                if inner.name == "<<-":
                    outside |= _target(inner) - local
                elif inner.name in ("<-", "="):
                    local |= _target(inner)
    return outside


def removed_names(node: Node, present: set[str]) -> set[str] | None:
    """What the code removes, if it is just a call of rm() whose effect is plain."""
    if not isinstance(node, Call):
        return None
    if node.name == "{" and len(node.operands) == 1:
        return removed_names(node.operands[0], present)
    if node.name != "rm":
        return None
    if deparse(node) == "rm(list = ls())":
        return set(present)
    words: list[str | None] = []
    for tag, argument in node.arguments:
        if argument is None:
            return None
        if tag is None:
            words.append(_word(argument))
        elif isinstance(argument, Call) and argument.name == "c":
            words += map(literal_text, argument.operands)
        else:
            words.append(literal_text(argument))
    return None if None in words else set(filter(None, words))


def script_in(node: Node, has_files: bool) -> list[Node]:
    """The statements of the files that the code runs with source("name"), as those files are now."""
    statements = []
    for each in _calls_outside_functions(node):
        name = literal_text(each.operands[0]) if each.name == "source" and each.operands else None
        if name is None or not has_files:
            continue
        text = decode(read_bytes(Path(name).expanduser()))
        statements += [statement.node for statement in parse(text)]
    return statements
