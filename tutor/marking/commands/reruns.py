"""Running a command again, to see what it makes, without leaving a trace."""

import functools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from tutor.lessons.seeds import derived_seed
from tutor.marking.commands.results import numbers_in
from tutor.r.models.glm import Model
from tutor.r.models.glmer import MixedModel
from tutor.r.runtime.evaluator import apply, call_function
from tutor.r.runtime.lookup import CONSTANTS
from tutor.r.runtime.registry import BUILTINS, Builtin, CodeDots, Dots, Site
from tutor.r.runtime.scope import Closure, Formula, Scope
from tutor.r.session import Session
from tutor.r.syntax.parser import parse
from tutor.r.syntax.tree import names_in
from tutor.r.values.objects import RList, Value

RERUN_SECONDS = 5
RERUN_CELLS = 100_000_000
_FITTING = ("glm", "glmer", "lm", "update")
_SHOWING = ("cat", "message", "print", "head", "tail", "summary", "str", "table", "hist")


@dataclass
class Run:
    """What one run of a command came to."""

    value: Value = None
    shown: list[Value] = field(default_factory=list)
    """What it printed, tabulated or summarised on the way."""
    assigned: list[Value] = field(default_factory=list)
    fitted: list[Value] = field(default_factory=list)
    named: list[Value] = field(default_factory=list)
    """The values of the variables that it mentions."""
    written: list[Value] = field(default_factory=list)
    """The arguments of its calls to cat() and message()."""

    @property
    def answer(self) -> Value:
        """cat() has no value, so the numbers that it wrote stand for one."""
        if self.value is None and len(numbers_in(RList(self.written))):
            return RList(self.written)
        return self.value


def _reachable_scopes(start: Scope) -> list[Scope]:
    """Every scope that code could assign to, with <<- in a function or a formula."""
    scopes: list[Scope] = []
    seen = {id(CONSTANTS), id(None)}
    pending: list[object] = [start]
    while pending:
        each = pending.pop()
        if id(each) in seen:
            continue
        seen.add(id(each))
        if isinstance(each, Scope):
            scopes.append(each)
            pending += [each.parent, *each.variables.values()]
        elif isinstance(each, Closure | Formula):
            pending.append(each.scope)
        elif isinstance(each, Model | MixedModel):
            pending.append(each.formula)
        elif isinstance(each, RList):
            pending += each.items
    return scopes


def _passing_on(original: Builtin, function: Callable[..., Value]) -> Builtin:
    """A stand-in that takes any arguments. Under the original's name, it would be held to R's signature."""
    return replace(original, name=f"watched {original.name}", function=function)


class Command:
    """Code, with the variables as they were before it first ran in `session`."""

    def __init__(self, code: str, session: Session) -> None:
        self.code = code
        self._session = session
        self._before = {scope: dict(scope.variables) for scope in _reachable_scopes(session.scope)}
        self._run = Run()
        self._seed = 0

    @functools.cached_property
    def names(self) -> list[str]:
        names: set[str] = set()
        for statement in parse(self.code):
            names |= names_in(statement.node)
        return sorted(names)

    def _showing(self, original: Builtin) -> Builtin:
        def function(site: Site, dots: Dots) -> Value:
            values = [value for name, value in dots if name in (None, "x")]
            self._run.shown += values
            if original.name in ("cat", "message"):
                self._run.written += values
            return apply(site, original, dots)

        return _passing_on(original, function)

    def _fitting(self, original: Builtin) -> Builtin:
        def function(site: Site, dots: CodeDots) -> Value:
            model = call_function(site.context, original, site.call, site.scope)
            self._run.fitted.append(model)
            return model

        return _passing_on(original, function)

    def _reseeding(self, original: Builtin) -> Builtin:
        """A seed of the command's own would make every run the same, so each run gets another for it."""

        @functools.wraps(original.function)
        def function(**arguments: Any) -> Value:
            if arguments.get("seed") is not None:
                arguments["seed"] = derived_seed(self._seed, arguments["seed"])
            return original.function(**arguments)

        return replace(original, function=function)

    @functools.cached_property
    def _watchers(self) -> dict[str, Builtin]:
        watchers = {name: self._showing(BUILTINS[name]) for name in _SHOWING if name in BUILTINS}
        watchers |= {name: self._fitting(BUILTINS[name]) for name in _FITTING if name in BUILTINS}
        return watchers

    @functools.cached_property
    def _reseeders(self) -> dict[str, Builtin]:
        return {name: self._reseeding(BUILTINS[name]) for name in ("set.seed", "simulate")}

    @contextmanager
    def _as_before(self, functions: dict[str, Builtin]) -> Iterator[None]:
        """Put back the variables that the command first saw, and afterwards those of the present."""
        present = {scope: scope.variables for scope in self._before}
        try:
            for scope, variables in self._before.items():
                scope.variables = {**functions, **variables} if scope.parent is CONSTANTS else dict(variables)
            yield
        finally:
            for scope, variables in present.items():
                scope.variables = variables

    def rerun(self, seed: int, reseed: bool = False) -> Run:
        """Run with no files and no output. With `reseed`, set.seed() does not pin the random numbers."""
        scope, own = self._session.scope, self._session.context
        session = Session(
            seed, scope, monitor=own.monitor, datasets=own.datasets, seconds=RERUN_SECONDS, cells=RERUN_CELLS
        )
        run = Run()
        self._run, self._seed = run, seed
        with self._as_before(self._watchers | self._reseeders if reseed else self._watchers):
            before = dict(scope.variables)
            visible = False
            for statement in parse(self.code):
                if visible:
                    run.shown.append(run.value)
                run.value = session.value(statement.text)
                visible = session.context.visible
            for name in self.names:
                holder = next((each for each in scope.chain() if name in each.variables), None)
                if holder is None:
                    continue
                value = holder.own(name)
                run.named.append(value)
                if holder is scope and value is not before.get(name):
                    run.assigned.append(value)
        return run
