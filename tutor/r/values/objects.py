"""R's values. They are never changed once made, so sharing one is as safe as copying it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, ClassVar, TypeAlias

import numpy as np

from tutor.r.errors import RError, suggestion
from tutor.stats.links import Array
from tutor.text.cleaning import narrow
from tutor.text.language import _

LONGEST_VECTOR = 10_000_000
_NA_BITS = 1954
# R's own encoding: a NaN with a payload, which arithmetic carries along, so NA + 1 stays NA.
NA = float(np.array([0x7FF8_0000_0000_0000 + _NA_BITS], np.uint64).view(float)[0])
Names: TypeAlias = list[str] | None


def is_na_not_nan(data: Array) -> Array:
    return np.asarray(np.isnan(data) & (np.ascontiguousarray(data).view(np.uint64) & 0xFFFF_FFFF == _NA_BITS))


def check_length(length: float) -> int:
    if not 0 <= length <= LONGEST_VECTOR:
        raise RError(
            _(
                "A vector may hold from 0 to {limit:,} values; this asks for {length:,.0f}.",
                limit=LONGEST_VECTOR,
                length=length,
            )
        )
    return int(length)


@lru_cache(8)
def counting_names(count: int) -> list[str]:
    return list(map(str, range(1, count + 1)))


class RObject:
    """Anything but NULL. Subclasses say what class() gives and, where they have parts, what $ finds."""

    __slots__ = ()

    @property
    def classes(self) -> list[str]:
        raise NotImplementedError

    def part_names(self) -> Names:
        return None

    def part(self, name: str) -> "Value":
        raise KeyError(name)

    def show(self) -> str | None:
        """The printed form, for those that have their own."""
        return None


Value: TypeAlias = RObject | None


@dataclass(frozen=True, slots=True)
class StrayCell:
    """The first cell that kept a file's column of numbers from being read as numbers."""

    column: str
    text: str
    line: int
    """The line of the file, or the row of the sheet."""
    reason: str = "word"
    """word (such as ?), unit (12 g), code (007), or text (a number that a workbook stores as text)."""


@dataclass(slots=True, eq=False)
class Vector(RObject):
    """Strings are objects, with None for NA. All else is float64: logicals as 0 and 1, factors as 1, 2, …"""

    data: Array
    kind: str = "double"
    names: Names = None
    levels: list[str] = field(default_factory=list)
    dim: tuple[int, int] | None = None
    """A matrix lies column after column."""
    dimnames: tuple[Names, Names] = (None, None)
    role: str = ""
    """table, summary or logLik: the same numbers, printed in their own way."""
    extra: Any = None
    stray: StrayCell | None = None
    """Set on text that was meant as numbers, so that it is never taken for categories unasked."""

    def __len__(self) -> int:
        return len(self.data)

    @property
    def classes(self) -> list[str]:
        if self.role:
            return ["summaryDefault", "table"] if self.role == "summary" else [self.role]
        return ["matrix", "array"] if self.dim else ["numeric" if self.kind == "double" else self.kind]

    @property
    def is_numeric(self) -> bool:
        return self.kind in ("double", "integer", "logical")

    @property
    def missing(self) -> Array:
        return np.equal(self.data, None) if self.kind == "character" else np.isnan(self.data)  # type: ignore[call-overload]

    @property
    def grid(self) -> Array:
        """As rows and columns; a plain vector is one column."""
        return self.data.reshape(self.dim or (len(self.data), 1), order="F")

    def part_names(self) -> Names:
        return self.names

    def bare(self) -> "Vector":
        return Vector(self.data, self.kind, None, self.levels, stray=self.stray)

    @property
    def codes(self) -> "Vector":
        """A factor as its level numbers, which R falls back on when it is mixed with other values."""
        return Vector(self.data, "integer") if self.kind == "factor" else self

    def holding(self, data: Array, kind: str = "double") -> "Vector":
        """Other values in the same shape, under the same names."""
        extra = self.extra if self.role else None
        stray = self.stray if kind == "character" else None
        return Vector(data, kind, self.names, [], self.dim, self.dimnames, self.role, extra, stray)

    def take(self, positions: Array) -> "Vector":
        """A position of -1 gives NA."""
        absent = positions < 0
        if not absent.any():
            names = None if self.names is None else [self.names[at] for at in positions.tolist()]
            return Vector(self.data[positions], self.kind, names, self.levels, stray=self.stray)
        filler = np.array([None if self.kind == "character" else NA], self.data.dtype)
        names = self.names and [*self.names, "<NA>"]
        padded = Vector(np.concatenate([self.data, filler]), self.kind, names, self.levels, stray=self.stray)
        return padded.take(np.where(absent, len(self), positions))

    def recycled(self, length: int) -> "Vector":
        if len(self) == length:
            return self.bare()
        return Vector(np.resize(self.data, length), self.kind, None, self.levels, stray=self.stray)

    def named(self, names: Names) -> "Vector":
        return replace(self, names=names)


def number(value: float, kind: str = "double") -> Vector:
    return Vector(np.array([value], float), kind)


def numbers(values: Any, names: Names = None, kind: str = "double") -> Vector:
    return Vector(np.asarray(values, float).reshape(-1), kind, names)


def integers(values: Any, names: Names = None) -> Vector:
    return numbers(values, names, "integer")


def logical(values: Any, names: Names = None) -> Vector:
    return numbers(values, names, "logical")


def strings(values: Iterable[str | None], names: Names = None) -> Vector:
    return Vector(np.array(list(values), object), "character", names)


def matrix(grid: Array, rows: Names = None, columns: Names = None, kind: str = "double") -> Vector:
    data = np.asarray(grid, object if kind == "character" else float).ravel("F")
    return Vector(data, kind, dim=(grid.shape[0], grid.shape[1]), dimnames=(rows, columns))


def with_na(values: Array) -> Array:
    """The engine marks what is missing with NaN, which R would print as such."""
    return np.where(np.isnan(values), NA, values)


@dataclass(eq=False)
class RList(RObject):
    items: list[Value]
    names: Names = None

    @property
    def classes(self) -> list[str]:
        return ["list"]

    def part_names(self) -> Names:
        return self.names

    def part(self, name: str) -> Value:
        return self.items[(self.names or []).index(name)]


def record(parts: Mapping[str, Value]) -> RList:
    return RList(list(parts.values()), list(parts))


@dataclass(eq=False)
class DataFrame(RObject):
    columns: dict[str, Vector]
    row_names: Names = None
    CLASSES: ClassVar[list[str]] = ["data.frame"]

    @property
    def classes(self) -> list[str]:
        return self.CLASSES

    @property
    def height(self) -> int:
        return len(next(iter(self.columns.values()))) if self.columns else len(self.row_names or ())

    @property
    def row_labels(self) -> list[str]:
        return self.row_names or counting_names(self.height)

    def part_names(self) -> Names:
        return list(self.columns)

    def part(self, name: str) -> Vector:
        return self.columns[name]

    def take(self, rows: Array) -> "DataFrame":
        labels = self.row_labels
        names = unique_names(["NA" if row < 0 else labels[row] for row in rows.tolist()])
        return DataFrame({name: column.take(rows) for name, column in self.columns.items()}, names)


def unique_names(names: list[str]) -> list[str]:
    """Repeats become a.1, a.2, as in R."""
    taken = set(names)
    if len(taken) == len(names):
        return names
    counts: dict[str, int] = {}
    result = []
    for name in names:
        fresh = name
        while name in counts and fresh in taken:
            counts[name] += 1
            fresh = f"{name}.{counts[name]}"
        counts.setdefault(name, 0)
        taken.add(fresh)
        result.append(fresh)
    return result


def same_but_for_width(name: str, known: Iterable[str]) -> str | None:
    """Code is read as narrow characters, so it must still find a column called ＢＭＩ."""
    return next((each for each in known if narrow(each) == name), None)


def no_such_part(name: str, owner: RObject) -> RError:
    known = owner.part_names() or []
    problem = (
        _("There is no column {name}.", name=name)
        if isinstance(owner, DataFrame)
        else _("There is no part {name}.", name=name)
    )
    listed = " " + _("It has: {names}.", names=", ".join(known[:15])) if known else ""
    return RError(problem + (suggestion(name, known) or listed))


def describe(value: Value) -> str:
    return "NULL" if value is None else value.classes[0]
