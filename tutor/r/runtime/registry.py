"""Built-in functions. A function's Python signature says which of R's arguments it has.

`lower_tail` is R's `lower.tail`, and each annotation says how the argument is converted. The order of the
arguments is R's, from r_arguments.json, whatever their order in Python.
"""

import inspect
import types
import typing
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Any, NewType, TypeVar

from tutor.r.errors import RError
from tutor.r.runtime.arguments import DOTS, R_ARGUMENTS, Signature, own_signature, r_signature
from tutor.r.runtime.context import Context
from tutor.r.runtime.scope import Scope
from tutor.r.syntax.tree import Call, Node
from tutor.r.values import coercion
from tutor.r.values.objects import RObject, Value, Vector, describe
from tutor.stats.links import Array
from tutor.text.language import _

Dots = NewType("Dots", list[tuple[str | None, Value]])
"""The arguments that match no parameter, evaluated."""
CodeDots = NewType("CodeDots", list[tuple[str | None, Node]])
"""The same, not evaluated. A parameter annotated `Node` is not evaluated either."""
Values = NewType("Values", list[Value])
"""Any number of values, where a name could only be an option that this console lacks."""
NO_DOTS, NO_CODE = Dots([]), CodeDots([])
_UNDERSCORED = {"col_names", "log_density"}
_LARGEST_COUNT = 2**53


@dataclass(slots=True)
class Site:
    """The call being made, for the functions that need more than their arguments' values."""

    context: Context
    scope: Scope
    call: Call
    nodes: dict[str, Node]
    keep_visibility: bool = False
    """Set by a function whose result is printed only if its last expression would have been."""


def _instance_of(kinds: tuple[type, ...]) -> Callable[[Value], Any]:
    def check(value: Value) -> Any:
        if not isinstance(value, kinds):
            raise RError(_("A value of class {kind} cannot be used here.", kind=describe(value)))
        return value

    return check


def _as_count(value: Value) -> int:
    """A whole number that numpy can hold."""
    count = coercion.as_integer(value)
    if abs(count) > _LARGEST_COUNT:
        raise RError(_("This number is too large to be used here."))
    return count


_CONVERTERS: dict[Any, Callable[[Value], Any]] = {
    float: coercion.as_float,
    int: _as_count,
    bool: coercion.as_flag,
    str: coercion.as_text,
    Vector: coercion.as_vector,
    Array: coercion.as_floats,
    list[str]: coercion.as_labels,
    RObject: lambda value: value,
}


@dataclass(frozen=True, slots=True)
class Parameter:
    python_name: str
    default: Any
    convert: Callable[[Value], Any] | None
    """None leaves the argument as code."""
    optional: bool


def _r_name(python_name: str) -> str:
    return python_name if python_name in _UNDERSCORED else python_name.removesuffix("_").replace("_", ".")


def _parameter(parameter: inspect.Parameter) -> Parameter:
    annotation = parameter.annotation
    union = typing.get_origin(annotation) in (types.UnionType, typing.Union)
    members = typing.get_args(annotation) if union else (annotation,)
    kinds = tuple(kind for kind in members if kind is not type(None))
    convert: Callable[[Value], Any] | None
    if Call in kinds or annotation is CodeDots:
        convert = None
    elif annotation in (Dots, Values):
        convert = _CONVERTERS[RObject]
    else:
        convert = (_CONVERTERS.get(kinds[0]) if len(kinds) == 1 else None) or _instance_of(kinds)
    return Parameter(parameter.name, parameter.default, convert, len(kinds) < len(members))


@dataclass(eq=False)
class Builtin(RObject):
    name: str
    summary: str
    example: str
    function: Callable[..., Value]
    invisible: bool

    @property
    def classes(self) -> list[str]:
        return ["function"]

    @cached_property
    def wants_site(self) -> bool:
        return "site" in inspect.signature(self.function).parameters

    @cached_property
    def parameters(self) -> dict[str, Parameter]:
        return {
            DOTS if each.annotation in (Dots, CodeDots, Values) else _r_name(name): _parameter(each)
            for name, each in inspect.signature(self.function).parameters.items()
            if name != "site"
        }

    @cached_property
    def takes_any_name(self) -> bool:
        return any(
            each.annotation in (Dots, CodeDots)
            for each in inspect.signature(self.function).parameters.values()
        )

    @cached_property
    def signatures(self) -> dict[str, Signature]:
        """One for each class that has a method of its own in R, the usual one first."""
        own = tuple(self.parameters)
        if self.name not in R_ARGUMENTS:
            return {"default": own_signature(self.name, own, self.takes_any_name)}
        return {
            method: r_signature(self.name, own, list(names), self.takes_any_name)
            for method, names in R_ARGUMENTS[self.name].items()
        }

    @cached_property
    def usual_signature(self) -> Signature:
        return next(iter(self.signatures.values()))

    @cached_property
    def dispatches_on(self) -> str | None:
        """The parameter whose class decides the order of the other arguments, if any does."""
        if len(self.signatures) == 1:
            return None
        name, first = next(iter(self.parameters.items()))
        return name if name != DOTS and first.convert else None

    def signature_for(self, first: Value) -> Signature:
        for name in first.classes if first is not None else ():
            method = "merMod" if name == "glmerMod" else name
            if method in self.signatures:
                return self.signatures[method]
        return self.usual_signature

    def show(self) -> str:
        """The usage. As in R, whatever stands after `...` must be given by name."""
        signature = self.signatures.get("glm", self.usual_signature)
        by_position = list(takewhile(self.parameters.__contains__, signature.leading))
        by_name = [name for name in self.parameters if name not in by_position and name != DOTS]
        words = [self._with_default(name) for name in by_position]
        if by_name or DOTS in self.parameters:
            words.append(DOTS)
        words += [self._with_default(name) for name in by_name]
        return f"{self.name}({', '.join(words)})"

    def _with_default(self, name: str) -> str:
        default = self.parameters[name].default
        if isinstance(default, str):
            return f'{name} = "{default}"'.replace("\n", "\\n").replace("\t", "\\t")
        if isinstance(default, int | float):
            return f"{name} = {str(default).upper()}"
        return name


BUILTINS: dict[str, Builtin] = {}
Implementation = TypeVar("Implementation", bound=Callable[..., Value])


def builtin(
    names: str, summary: str, example: str, invisible: bool = False
) -> Callable[[Implementation], Implementation]:
    """Register a function under each word of `names`. `?name` shows the summary and example."""

    def register(function: Implementation) -> Implementation:
        for name in names.split():
            BUILTINS[name] = Builtin(name, summary, example, function, invisible)
        return function

    return register


def choose(value: str, choices: Sequence[str], argument: str) -> str:
    """The choice that `value` is, or uniquely begins."""
    close = [each for each in choices if each == value] or [
        each for each in choices if each.startswith(value)
    ]
    if len(close) != 1:
        raise RError(
            _("{argument} must be one of: {choices}.", argument=argument, choices=", ".join(choices))
        )
    return close[0]
