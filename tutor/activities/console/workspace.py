"""A learner's console: its transcript and history, and its variables, which outlast the program."""

import contextlib
import itertools
from collections import deque
from collections.abc import Callable, Mapping
from functools import cached_property

import numpy as np

from tutor.activities.console.earlier_commands import EarlierCommands
from tutor.activities.console.kept_variables import KeptVariables
from tutor.activities.learner import REMOTE_SECONDS, Learner
from tutor.activities.views import ConsoleContents, Output
from tutor.lessons.evaluation import PAGE_WIDTH
from tutor.r.errors import RError
from tutor.r.runtime.scope import Pending
from tutor.r.session import Session
from tutor.r.syntax.parser import parse
from tutor.r.values.objects import Value
from tutor.records.database import DatabaseError
from tutor.records.events import CommandRun
from tutor.records.variables import VariableTables
from tutor.text.cleaning import inert
from tutor.text.language import _

_KEPT_OUTPUTS = 400
_KEPT_COMMANDS = 200
_serials = itertools.count()
Supply = Callable[[int], Mapping[str, Value | Pending]]
"""A supply gives the variables that are new since it was last asked, for a learner who has reached a step."""


def all_at_once(variables: Mapping[str, Value | Pending]) -> Supply:
    """Make a supply that gives these variables the first time, and no more."""
    remaining = [variables]

    def supply(step: int) -> Mapping[str, Value | Pending]:
        return remaining.pop() if remaining else {}

    return supply


class Workspace:
    """The learner's variables are stored as values. A lesson's own come from `supply` each time."""

    def __init__(
        self, learner: Learner, topic: str, supply: Supply = lambda level: {}, files: bool = True
    ) -> None:
        self._transcript: deque[Output] = deque(maxlen=_KEPT_OUTPUTS)
        self.written = 0
        """This counts all the outputs that there have ever been."""
        self._serial = next(_serials)
        self.session = Session(
            emit=self._emit,
            monitor=learner.monitor,
            files=files and learner.is_local,
            seconds=float("inf") if learner.is_local else REMOTE_SECONDS,
            width=PAGE_WIDTH,
        )
        self._supply = supply
        self._level = 0
        self._tables = VariableTables(learner.log, topic)
        self._kept = KeptVariables(learner, self._tables, self.session.context)
        self._opening_supplies: list[Mapping[str, Value | Pending]] = []
        self._rebuilt: dict[str, Value] = {}
        self._history = [command.code for command in learner.log.recent(CommandRun, topic, _KEPT_COMMANDS)]
        self._open()

    def _open(self) -> None:
        level = self._tables.level()
        unconverted = self._tables.earlier_commands() if level is None else []
        self._level = max([level or 0, *(command.level or 0 for command in unconverted)])
        for step in range(self._level + 1):
            self._opening_supplies.append(dict(self._supply(step)))
            self._kept.supply(self._opening_supplies[-1], step)
        if not unconverted:
            self._kept.bring_back(self._tables.variables(), self._rebuild)
            return
        rows = self._earlier.rows()
        self._kept.adopt(rows)
        self._kept.bring_back(rows, self._rebuild)
        self._save_if_possible()

    @cached_property
    def _earlier(self) -> EarlierCommands:
        commands = self._tables.earlier_commands()
        return EarlierCommands(commands, self._opening_supplies, self.session, self._warn)

    def _rebuild(self, name: str) -> Value:
        if name not in self._rebuilt:
            self._rebuilt[name] = self._earlier.rebuild(name)
        return self._rebuilt[name]

    def reach(self, level: int) -> None:
        """Add the lesson's variables as far as the step at this position."""
        self._level = max(self._level, level)
        variables = self._supply(self._level)
        if variables:
            self._kept.overrule(variables, self._level)
            self._save_if_possible()

    def own_variables(self) -> dict[str, Value | Pending]:
        return self._kept.own()

    def _emit(self, output: Output) -> None:
        self.written += 1
        self._transcript.append(output)

    def _warn(self, message: str) -> None:
        self._emit(("err", inert(_("Warning: {message}", message=message)) + "\n"))

    def _save(self) -> None:
        variables = self.session.scope.variables
        # A statement that fails puts back what was pending, but a value that it rebuilt is worth keeping.
        for name, value in self._rebuilt.items():
            if isinstance(variables.get(name), Pending):
                variables[name] = value
        self._rebuilt.clear()

        # Storing a function works out its unused default arguments, which must leave no trace.
        context = self.session.context
        rng = context.rng
        context.rng = np.random.default_rng()
        context.begin()
        try:
            with self.session.sending_output(lambda output: None), np.errstate(all="ignore"):
                self._kept.save(self._warn)
        finally:
            context.rng = rng

    def _save_if_possible(self) -> DatabaseError | None:
        try:
            self._save()
        except DatabaseError as error:
            return error
        return None

    def run(self, code: str) -> Value:
        """Run code. An error is shown and raised. A failure to save is raised once all has run."""
        self._history.append(code)
        self._emit(("out", "> " + inert(code).replace("\n", "\n+ ") + "\n"))
        value = None
        failure = None
        try:
            for statement in parse(code):
                try:
                    value = self.session.execute(statement)
                    self._kept.note_command(statement.text)
                finally:
                    failure = failure or self._save_if_possible()
        except RError as error:
            self._emit(("err", f"{error}\n"))
            raise
        finally:
            self.session.show_figure()
        if failure:
            raise failure
        return value

    def enter(self, code: str) -> None:
        with contextlib.suppress(RError):
            self.run(code)

    def completions(self, line: str) -> tuple[str, list[str]]:
        return self.session.completions(line)

    def contents(self) -> ConsoleContents:
        variables = tuple(self.session.scope.variables)
        return ConsoleContents(
            self._serial, tuple(self._transcript), self.written, tuple(self._history), variables
        )
