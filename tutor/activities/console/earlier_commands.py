"""Version 0.1.0 kept the commands that made a console's variables. This makes their values again.

The commands are only read until a variable is used. Then the last one that set it is run, and an earlier
one only when a running command asks for what it made.
"""

import bisect
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from tutor.r.errors import InterruptError, RError
from tutor.r.runtime.evaluator import evaluate
from tutor.r.runtime.scope import Pending
from tutor.r.session import Session
from tutor.r.storing.assignments import assigned_names, assigned_outside, removed_names, script_in
from tutor.r.syntax.parser import parse
from tutor.r.syntax.tree import Call, Name, Node, call, names_in, walk
from tutor.r.values.objects import Value
from tutor.records.events import CommandRun
from tutor.records.variables import Row, State
from tutor.text.language import _

Variables = Mapping[str, Value | Pending]
_FILE_FUNCTIONS = {"source", "list.files", "getwd", "read_excel", "read_xlsx"}
_FILE_FUNCTIONS |= {"read.csv", "read.csv2", "read.delim", "read.delim2", "read.table"}
_SHOWN_CHARACTERS = 200


@dataclass(eq=False)
class _Command:
    position: int
    code: str
    node: Node
    random_state: dict[str, Any]
    names: set[str]
    """The variables that it may have set or removed."""
    file_readers: list[str] = field(default_factory=list)
    """The commands behind it that read a file."""
    results: dict[str, Value] | None = None


@dataclass(frozen=True)
class _Version:
    """What a name stood for from some position on: a lesson's value, a command's result, or nothing."""

    position: int
    command: _Command | None = None
    supplied: Variables = field(default_factory=dict)


class _NotRunYet(Exception):
    """Abandons a command until one that it needs has run, so that a long chain needs no recursion."""

    def __init__(self, command: _Command) -> None:
        self.command = command


def _reads_files(node: Node) -> bool:
    uses = 0
    for each in walk(node):
        if isinstance(each, Name) and each.name in _FILE_FUNCTIONS:
            uses += 1
        elif isinstance(each, Call) and each.name == "data":
            return True
        elif isinstance(each, Call) and each.name in _FILE_FUNCTIONS and "text" in dict(each.arguments):
            uses -= 1
    return uses > 0


class EarlierCommands:
    def __init__(
        self,
        commands: Sequence[CommandRun],
        supplies: Sequence[Variables],
        console: Session,
        warn: Callable[[str], None],
    ) -> None:
        """`supplies` has the variables that the lesson adds at each of its steps."""
        self._console = console
        self._warn = warn
        self._versions: dict[str, list[_Version]] = defaultdict(list)
        self._present: set[str] = set()
        self._outside: dict[str, set[str]] = {}
        """For a variable that may hold a function with <<-, the variables that a call may change."""
        level = -1
        for position, command in enumerate(commands):
            reached = command.level or 0
            for variables in supplies[level + 1 : reached + 1]:
                for name in variables:
                    self._versions[name].append(_Version(position - 1, supplied=variables))
                self._present.update(variables)
            level = max(level, reached)
            try:
                self._add(position, command)
            except RError as error:
                warn(_failure(command.code, error))

    def _add(self, position: int, command: CommandRun) -> None:
        node = call("{", *(statement.node for statement in parse(command.code)))
        removed = removed_names(node, self._present)
        if removed is not None:
            for name in removed & self._present:
                self._versions[name].append(_Version(position))
            self._present -= removed
            return

        effects = call("{", node, *script_in(node, self._console.context.files))
        names = assigned_names(effects, self._present)
        outside = assigned_outside(effects)
        for function in names_in(effects) & self._outside.keys():
            # A call changes what the function encloses too, so calls must be repeated in their order.
            outside |= self._outside[function] | {function}
            names |= self._outside[function] | {function}
        if any(isinstance(each, Call) and each.name == "<<-" for each in walk(effects)) or outside:
            names |= outside & self._present
            self._outside.update(dict.fromkeys(names - outside, outside))

        added = _Command(position, command.code, node, command.rng or {}, names)
        for name in names:
            self._versions[name].append(_Version(position, added))
        self._present |= names

    def rows(self) -> dict[str, Row]:
        """What the commands left, where that is not the lesson's own variable."""
        rows = {}
        for name, versions in self._versions.items():
            if versions[-1].command:
                rows[name] = Row(State.EARLIER)
            elif name not in self._present and any(each.supplied for each in versions):
                rows[name] = Row(State.REMOVED)
        return rows

    def rebuild(self, name: str) -> Value:
        """The variable's last value. After an interruption, the next try goes on from where this stopped."""
        versions = self._versions.get(name)
        command = versions[-1].command if versions else None
        if command is None:
            raise RError(_("Object {name} not found.", name=name))
        self._run_with_what_it_needs(command)
        value = _result(command, name)
        if command.file_readers:
            self._warn(
                _(
                    "An earlier glm-tutor did not keep the value of {name}, so it was made again from the "
                    "files as they are now, in the present folder. If they have changed, or this is another "
                    "folder, it is not the value that you left. The files were read by: {code}",
                    name=name,
                    code="; ".join(command.file_readers),
                )
            )
        return value

    def _run_with_what_it_needs(self, last: _Command) -> None:
        own = self._console.context
        scope = self._console.scope
        # The commands run in the console's own scope, so that functions and formulas belong to it.
        silent = Session(scope=scope, monitor=own.monitor, files=own.files, seconds=own.seconds)
        silent.context.begin()
        present = scope.variables
        waiting = [last] if last.results is None else []
        try:
            while waiting:
                try:
                    self._run(waiting[-1], silent)
                except _NotRunYet as needed:
                    waiting.append(needed.command)
                else:
                    waiting.pop()
        except InterruptError:
            raise
        except RError as error:
            raise RError(_failure(waiting[-1].code, error)) from None
        finally:
            scope.variables = present

    def _run(self, command: _Command, session: Session) -> None:
        scope = session.scope
        scope.variables = self._before(command)
        session.context.rng.bit_generator.state = command.random_state
        with np.errstate(all="ignore"):
            evaluate(session.context, command.node, scope)
        if _reads_files(command.node):
            _add_file_readers(command, [command.code[:_SHOWN_CHARACTERS]])
        results = {}
        for name in command.names & scope.variables.keys():
            results[name] = scope.own(name)
        command.results = results

    def _before(self, command: _Command) -> dict[str, Value | Pending]:
        """The variables as the command found them."""
        variables: dict[str, Value | Pending] = {}
        for name, versions in self._versions.items():
            earlier = bisect.bisect_left(versions, command.position, key=lambda each: each.position)
            if not earlier:
                continue
            version = versions[earlier - 1]
            maker = version.command
            if maker is None:
                if version.supplied:
                    variables[name] = version.supplied[name]
            elif maker.results is None or name in maker.results:
                variables[name] = Pending(partial(_used_by, command, maker, name))
        return variables


def _failure(code: str, error: RError) -> str:
    problem = _("This earlier command could not be run again: {code}", code=code[:_SHOWN_CHARACTERS])
    return f"{problem}\n{error.message}"


def _add_file_readers(command: _Command, readers: list[str]) -> None:
    command.file_readers = list(dict.fromkeys(command.file_readers + readers))[:5]


def _result(command: _Command, name: str) -> Value:
    if command.results is None:
        raise _NotRunYet(command)
    if name not in command.results:
        raise RError(_("Object {name} not found.", name=name))
    return command.results[name]


def _used_by(user: _Command, maker: _Command, name: str) -> Value:
    value = _result(maker, name)
    _add_file_readers(user, maker.file_readers)
    return value
