"""The console as its callers see it: run code, get values and output."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from tutor.errors import TutorError, log_fault
from tutor.r import builtins as functions
from tutor.r.builtins.base.output import print_value
from tutor.r.errors import HEED_LIMITS, FaultError, InterruptError, RError
from tutor.r.printing import LINE_WIDTH
from tutor.r.runtime.context import Context, Output
from tutor.r.runtime.evaluator import Jump, evaluate
from tutor.r.runtime.lookup import CONSTANTS
from tutor.r.runtime.registry import BUILTINS
from tutor.r.runtime.scope import Scope
from tutor.r.syntax.parser import Statement, parse
from tutor.r.values.objects import DataFrame, RObject, Value, Vector
from tutor.text.language import _

functions.load()
sys.setrecursionlimit(max(sys.getrecursionlimit(), 3000))  # R's depth limit is met before Python's.


class Session:
    """No file is within reach unless `files=True`. The keywords are those of `Context`."""

    def __init__(self, seed: Any = None, scope: Scope | None = None, **settings: Any) -> None:
        self.scope = scope or Scope({}, CONSTANTS)
        self.context = Context(self.scope, np.random.default_rng(seed), **settings)

    def child(self, seed: Any = None) -> "Session":
        """Sees these variables, and keeps its own to itself. It never has files."""
        own = self.context
        return Session(
            seed,
            Scope({}, self.scope),
            monitor=own.monitor,
            datasets=own.datasets,
            seconds=own.seconds,
            cells=own.cells,
            width=own.width,
        )

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        self.context.begin()
        LINE_WIDTH.set(self.context.width)
        heeding = HEED_LIMITS.set(self.context.tick)
        try:
            with np.errstate(all="ignore"):
                yield
        except Jump as jump:
            raise RError(_("{word} has nothing to leave here.", word=jump.word)) from None
        except RecursionError:
            raise RError(_("This expression is nested too deeply.")) from None
        except MemoryError:
            raise RError(_("Stopped: this needs more memory than is allowed.")) from None
        except KeyboardInterrupt:
            raise InterruptError from None
        except (TutorError, OSError):  # An OSError is a closed pipe or the like, for the front end to handle.
            raise
        except Exception as error:
            log_fault()
            raise FaultError from error
        finally:
            HEED_LIMITS.reset(heeding)

    def value(self, code: str) -> Value:
        """The value of the last statement. Nothing is printed unless the code asks."""
        result = None
        with self._guarded():
            for statement in parse(code):
                result = evaluate(self.context, statement.node, self.scope)
        return result

    def execute(self, statement: Statement) -> Value:
        """One statement, printed as at R's prompt. If it fails, the variables are as they were."""
        before = dict(self.scope.variables)
        try:
            with self._guarded():
                result = evaluate(self.context, statement.node, self.scope)
                if self.context.visible:
                    print_value(self.context, result)
        except RError:
            self.scope.variables = before
            raise
        return result

    def run(self, code: str) -> Value:
        """Each statement in turn, and then the figure that they drew."""
        result = None
        try:
            for statement in parse(code):
                result = self.execute(statement)
        finally:
            self.show_figure()
        return result

    def show_figure(self) -> None:
        self.context.begin()
        self.context.show_figure()

    @contextmanager
    def sending_output(self, emit: Callable[[Output], None]) -> Iterator[None]:
        previous, self.context.emit = self.context.emit, emit
        try:
            yield
        finally:
            self.context.emit = previous

    def completions(self, line: str) -> tuple[str, list[str]]:
        """The word that ends `line`, and the names that it could become. Runs no code."""
        match = re.search(r"(?:([\w.]+)\$)?([\w.]*)$", line[-200:])
        assert match
        owner, word = match.groups()
        values = {
            name: value
            for scope in reversed(list(self.scope.chain()))
            for name, value in scope.variables.items()
        }
        if owner:
            value = values.get(owner)
            known = (
                value.part_names() if isinstance(value, RObject) and not isinstance(value, Vector) else None
            ) or []
        else:
            columns = [
                name for value in values.values() if isinstance(value, DataFrame) for name in value.columns
            ]
            calls = re.findall(r"([\w.]+)\([^()]*$", line[-200:])
            parameters = BUILTINS[calls[0]].parameters if calls and calls[0] in BUILTINS else ()
            known = [*values, *columns, *(f"{name} = " for name in parameters), *BUILTINS] if word else []
        return word, sorted({name for name in known if name.startswith(word)})
