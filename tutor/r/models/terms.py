"""A formula's right-hand side, expanded into terms in R's order."""

from dataclasses import dataclass
from functools import lru_cache

from tutor.r.errors import RError, unsupported
from tutor.r.syntax.deparse import deparse
from tutor.r.syntax.parser import parse
from tutor.r.syntax.tree import Call, Constant, Name, Node, call, names_in
from tutor.r.values.coercion import as_float
from tutor.r.values.objects import Vector
from tutor.text.language import _

Term = tuple[str, ...]
"""The variables of an interaction, or the one of a main effect, as they are written."""
_MOST_TERMS = 200


@dataclass(frozen=True)
class Terms:
    response: Node | None
    variables: dict[str, Node]
    terms: list[Term]
    offsets: list[Node]
    intercept: bool

    @property
    def labels(self) -> list[str]:
        return [":".join(term) for term in self.terms]

    def formula(self) -> Call:
        """Written out term by term."""
        parts = [f"({label})" if "|" in label else label for label in self.labels] + list(
            map(deparse, self.offsets)
        )
        right = parse((" + ".join(parts) or "1") + " - 1" * (not self.intercept))[0].node
        return call("~", *filter(None, (self.response, right)))


class _Expansion:
    def __init__(self, dot: list[str], updating: bool) -> None:
        self.dot = dot
        self.updating = updating
        self.variables: dict[str, Node] = {}
        self.offsets: list[Node] = []
        self.intercept = True

    def _variable(self, node: Node) -> frozenset[str]:
        self.variables.setdefault(label := deparse(node), node)
        return frozenset([label])

    def _offset(self, node: Node, adding: bool) -> None:
        others = [each for each in self.offsets if deparse(each) != deparse(node)]
        if adding:
            self.offsets = [*others, node]
        elif self.updating and len(others) < len(self.offsets):
            self.offsets = others
        else:
            raise RError(
                _(
                    "An offset cannot be subtracted in a formula: R ignores the minus sign, silently, and "
                    "adds {offset}. To change its sign, write + offset(-…). To do without it, leave it out.",
                    offset=deparse(node),
                )
            )

    def expand(self, node: Node, adding: bool = True) -> list[frozenset[str]]:
        terms = list(dict.fromkeys(self._expand(node, adding)))
        if len(terms) > _MOST_TERMS:
            raise RError(_("A formula may have {limit} terms at most.", limit=_MOST_TERMS))
        return terms

    def _expand(self, node: Node, adding: bool) -> list[frozenset[str]]:
        if isinstance(node, Constant):
            if (
                not isinstance(node.value, Vector)
                or not node.value.is_numeric
                or as_float(node.value) not in (0, 1)
            ):
                raise RError(
                    _(
                        "A formula takes names without quotation marks. Put arithmetic inside I(), as in "
                        "I(2 * x)."
                    )
                )
            self.intercept = bool(as_float(node.value)) == adding
            return []
        if isinstance(node, Name) and node.name == ".":
            if not self.dot:
                raise RError(_("A dot in a formula stands for the other columns, so it needs data = ."))
            return [self._variable(Name(name)) for name in self.dot]
        if not isinstance(node, Call):
            return [self._variable(node)]
        match node.name, node.operands:
            case "(" | "+", operands:
                return [term for each in operands for term in self.expand(each, adding)]
            case "-", [*kept, removed]:
                terms = [term for each in kept for term in self.expand(each, adding)]
                unwanted = self.expand(removed, not adding)
                return [term for term in terms if term not in unwanted]
            case ":" | "*" | "/" | "%in%", [first, second]:
                left, right = self.expand(first, adding), self.expand(second, adding)
                if node.name == "/":
                    return left + [term.union(*left) for term in right]
                if node.name == "%in%":
                    return [term.union(*right) for term in left]
                return (left + right) * (node.name == "*") + [a | b for a in left for b in right]
            case "^", [base, Constant(value=Vector(kind="double" | "integer") as power)] if (
                as_float(power) >= 1
            ):
                terms = single = self.expand(base, adding)
                for _round in range(int(min(as_float(power), len(single))) - 1):
                    terms = list(dict.fromkeys(a | b for a in single for b in terms))[: _MOST_TERMS + 1]
                return terms
            case "^", _:
                raise RError(
                    _(
                        "A formula takes names without quotation marks. Put arithmetic inside I(), as in "
                        "I(2 * x)."
                    )
                )
            case "offset", [_]:
                self._offset(node, adding)
                return []
            case "~", _:
                raise unsupported(_("A formula with two ~"))
        return [self._variable(node)]


@lru_cache(256)
def expand(formula: Call, columns: tuple[str, ...] = (), updating: bool = False) -> Terms:
    """`columns` are those of the data, for which a dot stands. Only `updating` may remove an offset."""
    *left, right = formula.operands
    response = left[0] if left else None
    used = names_in(response) if response else set()
    expansion = _Expansion([name for name in columns if name not in used], updating)
    found = expansion.expand(right)
    own = frozenset([deparse(response) if response else ""])
    terms = [tuple(name for name in expansion.variables if name in term) for term in found if term != own]
    return Terms(
        response, expansion.variables, sorted(terms, key=len), expansion.offsets, expansion.intercept
    )


def _substitute(node: Node, dot: Node) -> Node:
    if isinstance(node, Name) and node.name == ".":
        return dot
    if isinstance(node, Call):
        return Call(
            node.function,
            tuple(each._replace(node=each.node and _substitute(each.node, dot)) for each in node.arguments),
        )
    return node


def updated(old: Terms, change: Call) -> Call:
    """update()'s formula: each dot stands for what was on that side."""
    *left, right = change.operands
    *old_left, old_right = old.formula().operands
    response = [_substitute(left[0], old_left[0])] if left and old_left else left or old_left
    return expand(call("~", *response, _substitute(right, call("(", old_right))), updating=True).formula()
