"""Keeps a console's variables in the record: each is written when it changes, and read when first used."""

import contextlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from tutor.activities.learner import Learner
from tutor.r.errors import RError
from tutor.r.runtime.context import Context
from tutor.r.runtime.scope import Pending, Scope
from tutor.r.storing.kinds import KINDS
from tutor.r.storing.parts import (
    VERSION,
    Catalogue,
    Reader,
    TooLargeError,
    Writer,
    failing,
    refusing_damage,
    require,
)
from tutor.r.values.objects import DataFrame, Value
from tutor.records.database import NotSavedError
from tutor.records.events import CommandRun
from tutor.records.variables import Row, State, VariableTables
from tutor.text.language import _

LOCAL_BYTES = 200_000_000
REMOTE_BYTES = 20_000_000
_SMALL_TABLE_CELLS = 10_000
_TABLES_LOADED_AT_ONCE = 5


def _too_large_to_keep() -> str:
    return _("This value was too large to keep when the console was closed. Make it again.")


def _state_of(value: Value) -> State:
    if isinstance(value, DataFrame) and value.height * len(value.columns) <= _SMALL_TABLE_CELLS:
        return State.SMALL_TABLE
    return State.STORED


class KeptVariables:
    """Whatever fails to be written stays in the console, and is written with the next change."""

    def __init__(self, learner: Learner, tables: VariableTables, context: Context) -> None:
        self._context = context
        self._tables = tables
        self._scope = context.scope
        self._most_bytes = LOCAL_BYTES if learner.is_local else REMOTE_BYTES
        self._catalogue = Catalogue(KINDS, context.scope)
        self._settled: dict[str, Value | Pending] = {}
        """The values that the record or the lesson would give back."""
        self._supplied: dict[str, Value | Pending] = {}
        self._too_large: set[str] = set()
        self._rows: dict[str, Row | None] = {}
        """Rows that wait to be written. None deletes one."""
        self._commands: list[str] = []
        self._level = 0

    def supply(self, variables: Mapping[str, Value | Pending], level: int) -> None:
        """Add the lesson's variables as the console opens. They are not stored, as the lesson has them."""
        self._scope.variables.update(variables)
        self._settled.update(variables)
        self._supplied.update(variables)
        self._level = level

    def overrule(self, variables: Mapping[str, Value | Pending], level: int) -> None:
        """Add the variables of a later step, in place of any that the learner has under their names."""
        self.supply(variables, level)
        self._rows.update(dict.fromkeys(variables))
        self._too_large.difference_update(variables)

    def own(self) -> dict[str, Value | Pending]:
        """Give the variables that the learner made or changed."""
        variables = self._scope.variables
        return {name: value for name, value in variables.items() if value is not self._supplied.get(name)}

    def adopt(self, rows: Mapping[str, Row]) -> None:
        self._rows.update(rows)

    def bring_back(self, rows: Mapping[str, Row], rebuild: Callable[[str], Value]) -> None:
        for name, row in rows.items():
            if row.state is State.REMOVED:
                self._scope.variables.pop(name, None)
                self._settled.pop(name, None)
                continue
            if row.part is not None:
                variable = Pending(partial(self._load, name, row.part))
            elif row.state is State.EARLIER:
                variable = Pending(partial(rebuild, name))
            else:
                variable = failing(_too_large_to_keep())
            self._scope.variables[name] = self._settled[name] = variable

        # Completion and the hints on misplaced column names see only tables that are loaded.
        small_tables = [name for name, row in rows.items() if row.state is State.SMALL_TABLE]
        for name in small_tables[-_TABLES_LOADED_AT_ONCE:]:
            with contextlib.suppress(RError):
                self._scope.own(name)

    def _fetch(self, key: str) -> bytes:
        body = self._tables.part(key)
        if body is None:
            raise RError(_("This variable has been changed in another window. Open the console again."))
        return body

    def _load(self, name: str, key: str) -> Value:
        # Marking reads variables too, so the time limit cannot be that of the console's last command.
        limits = replace(self._context, _warned=set())
        limits.begin()
        reader = Reader(self._catalogue, self._fetch, limits.tick)
        with self._catalogue.tentatively(), refusing_damage():
            record = reader.record(key)
            require(record["version"] == VERSION)
            value = reader.value(record["value"])
        self._settled[name] = value
        return value

    def note_command(self, code: str) -> None:
        self._commands.append(code)

    def _note_removals(self) -> None:
        removed = self._settled.keys() - self._scope.variables.keys()
        for name in removed:
            del self._settled[name]
            self._rows[name] = Row(State.REMOVED) if name in self._supplied else None
        if removed:
            # There may be room now for what had none.
            for name in self._too_large - removed:
                self._settled[name] = failing(_too_large_to_keep())
            self._too_large.clear()

    def _changes(self) -> dict[str, Value]:
        changes = {}
        for name, value in self._scope.variables.items():
            if isinstance(value, Pending):
                continue
            if name not in self._settled or self._settled[name] is not value:
                changes[name] = value
        return changes

    def save(self, warn: Callable[[str], None]) -> None:
        """Write what has changed since the last time that this succeeded."""
        self._note_removals()
        changes = self._changes()
        scopes = self._catalogue.changed_scopes()
        try:
            self._write(changes, scopes)
        except TooLargeError:
            self._write_what_fits(changes, scopes, warn)

    def _write_what_fits(
        self, changes: Mapping[str, Value], scopes: Sequence[Scope], warn: Callable[[str], None]
    ) -> None:
        left_out = []
        for name, value in changes.items():
            try:
                self._write({name: value}, [])
            except TooLargeError:
                # Its older value must not come back in its place.
                self._rows[name] = Row(State.TOO_LARGE)
                self._settled[name] = value
                self._too_large.add(name)
                left_out.append(name)
        for scope in scopes:
            try:
                self._write({}, [scope])
            except TooLargeError:
                self._write({}, [scope], giving_up=True)
                left_out += scope.variables
        self._write({}, [])
        if left_out:
            warn(
                _(
                    "You can use {names} now, but it will be gone when the console is closed: your consoles "
                    "may keep {limit:g} MB in all. To make room, remove other variables with rm().",
                    names=", ".join(left_out[:10]),
                    limit=self._most_bytes / 1e6,
                )
            )

    def _write(self, changes: Mapping[str, Value], scopes: Sequence[Scope], giving_up: bool = False) -> None:
        writer = Writer(self._catalogue, self._most_bytes, self._tables.has_part)
        rows = dict(self._rows)
        with self._catalogue.tentatively():
            for name, value in changes.items():
                rows[name] = Row(_state_of(value), writer.variable(value))
            for scope in scopes:
                if scope not in self._catalogue.keys:
                    continue  # Its last variable was replaced by an earlier write.
                if giving_up:
                    writer.give_up(scope, _too_large_to_keep())
                else:
                    writer.rewrite(scope)
            unused = self._commit(rows, writer, may_exceed=giving_up)
        self._catalogue.contents.update(writer.contents)
        for key in unused:
            self._catalogue.forget(key)
        self._settled.update(changes)
        self._too_large.difference_update(changes)
        self._rows.clear()
        self._commands.clear()

    def _commit(self, rows: Mapping[str, Row | None], writer: Writer, may_exceed: bool) -> list[str]:
        """Give the keys of the parts that are no longer needed."""
        tables = self._tables
        if not (rows or writer.parts or self._commands):
            return []
        with tables.log.database.transaction():
            for code in self._commands:
                tables.log.add(CommandRun(tables.topic, code=code))
            if not rows and not writer.parts:
                return []
            # Another window may have deleted a part since the writer saw it.
            if not all(map(tables.has_part, writer.reused)):
                raise NotSavedError(
                    _("This variable has been changed in another window. Open the console again.")
                )
            tables.raise_level(self._level)
            for key, part in writer.parts.items():
                tables.set_part(key, part.body, part.links)
            for name, row in rows.items():
                tables.set_variable(name, row)
            unused = tables.delete_unused_parts()
            if writer.parts and not may_exceed and tables.learners_bytes() > self._most_bytes:
                raise TooLargeError
        return unused
