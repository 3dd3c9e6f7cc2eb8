"""Scopes hold variables. Functions and formulas remember the scope in which they were written."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass

from tutor.r.syntax.deparse import deparse
from tutor.r.syntax.tree import Call, Function, Node, names_in
from tutor.r.values.objects import RList, RObject, Value, same_but_for_width


@dataclass(slots=True)
class Pending:
    """A pending variable, such as a default argument, is computed when it is first read."""

    compute: Callable[[], Value]


@dataclass(slots=True, eq=False)
class Scope:
    variables: dict[str, Value | Pending]
    parent: "Scope | None" = None

    def chain(self) -> Iterator["Scope"]:
        """Give this scope and then each that encloses it. The last holds R's constants."""
        scope: Scope | None = self
        while scope is not None:
            yield scope
            scope = scope.parent

    def value_of(self, name: str) -> Value:
        """Give the value of a variable of this very scope, and compute it first if it is pending."""
        value = self.variables[name]
        if isinstance(value, Pending):
            value = value.compute()
            self.variables[name] = value
        return value

    def visible_names(self) -> list[str]:
        names: list[str] = []
        for scope in self.chain():
            names += scope.variables
        return names

    def all_variables(self) -> Iterator[tuple[str, Value | Pending]]:
        """Give the name and value of each variable along the chain, even those that nearer ones hide."""
        for scope in self.chain():
            yield from scope.variables.items()


@dataclass(eq=False)
class Closure(RObject):
    """A closure is a function that was written in R."""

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
    """Copy the variables that `code` names into a scope that later assignments do not reach.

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
        is_hidden = name in hidden
        for holder in holders:
            spelling = name
            if name not in holder.variables and not is_hidden:
                spelling = _wide_spelling(name, holder)
            if spelling not in holder.variables:
                continue
            value = holder.variables[spelling]
            if isinstance(value, Pending):  # What is still pending has not been used.
                continue
            if is_hidden and not isinstance(value, Closure):
                continue
            kept.variables[name] = _detached(value, copies)
            break
    return kept


def _wide_spelling(name: str, holder: Scope) -> str:
    """Give the name as the scope spells it with full-width characters, or else unchanged."""
    wide_names = [variable for variable in holder.variables if not variable.isascii()]
    return same_but_for_width(name, wide_names) or name


def _detached(value: Value, copies: dict[Value, Value]) -> Value:
    """Give the value with each function in it cut off from later assignments."""
    if value in copies:
        return copies[value]
    if isinstance(value, Closure):
        # The copy is noted before it is filled, because a function may name itself.
        function = Closure(value.node, value.scope)
        copies[value] = function
        function.scope = _snapshot(names_in(value.node), value.scope, value.node.parameter_names, copies)
    elif type(value) is RList:
        copies[value] = RList([_detached(item, copies) for item in value.items], value.names)
    return copies.get(value, value)
