"""Variables, and the values that remember where they were written."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass

from tutor.r.syntax.deparse import deparse
from tutor.r.syntax.tree import Call, Function, Node, names_in
from tutor.r.values.objects import RList, RObject, Value, same_but_for_width


@dataclass(slots=True)
class Pending:
    """A variable that is computed when first read, such as a default argument."""

    compute: Callable[[], Value]


@dataclass(slots=True, eq=False)
class Scope:
    variables: dict[str, Value | Pending]
    parent: "Scope | None" = None

    def chain(self) -> Iterator["Scope"]:
        scope: Scope | None = self
        while scope is not None:
            yield scope
            scope = scope.parent

    def own(self, name: str) -> Value:
        value = self.variables[name]
        if isinstance(value, Pending):
            value = self.variables[name] = value.compute()
        return value

    def visible_names(self) -> list[str]:
        return [name for scope in self.chain() for name in scope.variables]


@dataclass(eq=False)
class Closure(RObject):
    node: Function
    scope: Scope

    @property
    def classes(self) -> list[str]:
        return ["function"]

    def show(self) -> str:
        return deparse(self.node)


@dataclass(eq=False)
class Formula(RObject):
    node: Call
    scope: Scope

    @property
    def classes(self) -> list[str]:
        return ["formula"]

    def show(self) -> str:
        return deparse(self.node)


def snapshot(code: Iterable[Node], scope: Scope, hidden: Collection[str] = ()) -> Scope:
    """A scope with the variables that `code` names, which later assignments do not reach.

    Functions among them get a snapshot of their own. A name in `hidden` is kept only if it is a function.
    """
    names: set[str] = set()
    for node in code:
        names |= names_in(node)
    return _snapshot(names, scope, hidden, {})


def _snapshot(names: set[str], scope: Scope, hidden: Collection[str], copies: dict[Value, Value]) -> Scope:
    *holders, constants = scope.chain()
    kept = Scope({}, constants)
    for name in sorted(names):
        for holder in holders:
            spelling = name
            if name not in holder.variables and name not in hidden:
                wide_names = [each for each in holder.variables if not each.isascii()]
                spelling = same_but_for_width(name, wide_names) or name
            if spelling not in holder.variables:
                continue
            value = holder.variables[spelling]
            # What is still pending has not been used.
            if not isinstance(value, Pending) and (name not in hidden or isinstance(value, Closure)):
                kept.variables[name] = _detached(value, copies)
                break
    return kept


def _detached(value: Value, copies: dict[Value, Value]) -> Value:
    """The value, with each function in it cut off from later assignments."""
    if value in copies:
        return copies[value]
    if isinstance(value, Closure):
        # The copy is noted before it is filled, because a function may name itself.
        function = copies[value] = Closure(value.node, value.scope)
        parameters = [name or "" for name, _default in value.node.parameters]
        function.scope = _snapshot(names_in(value.node), value.scope, parameters, copies)
    elif type(value) is RList:
        copies[value] = RList([_detached(item, copies) for item in value.items], value.names)
    return copies.get(value, value)
