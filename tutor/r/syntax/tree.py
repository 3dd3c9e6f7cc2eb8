"""The parse tree. As in R, every operator and control structure is a call."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from tutor.r.errors import Place


@dataclass(frozen=True, slots=True, eq=False)
class Constant:
    value: Any
    text: str
    span: tuple[int, int] = (0, 0)
    """Where a string stands in the source."""


@dataclass(frozen=True, slots=True, eq=False)
class Name:
    name: str
    place: Place | None = None


class Argument(NamedTuple):
    name: str | None
    node: "Node | None"
    """None where the argument is left empty, as in d[1, ]."""


@dataclass(frozen=True, slots=True, eq=False)
class Call:
    function: "Node"
    arguments: tuple[Argument, ...]
    place: Place | None = None

    @property
    def name(self) -> str:
        return self.function.name if isinstance(self.function, Name) else ""

    @property
    def operands(self) -> list["Node"]:
        return [node for _, node in self.arguments if node is not None]


@dataclass(frozen=True, slots=True, eq=False)
class Function:
    parameters: tuple[Argument, ...]
    body: "Node"


Node = Constant | Name | Call | Function


def call(name: str, *operands: Node, place: Place | None = None) -> Call:
    return Call(Name(name), tuple(Argument(None, each) for each in operands), place)


def walk(node: Node) -> Iterator[Node]:
    """The node and all below it, except the field names after $."""
    pending = [node]
    while pending:
        yield (node := pending.pop())
        if isinstance(node, Call):
            pending += [*reversed(node.operands[:1] if node.name == "$" else node.operands), node.function]
        elif isinstance(node, Function):
            pending += [node.body, *(default for _, default in node.parameters if default)]


def names_in(node: Node) -> set[str]:
    return {each.name for each in walk(node) if isinstance(each, Name)}
