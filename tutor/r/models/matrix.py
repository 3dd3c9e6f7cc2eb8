"""From terms and data to the columns of X, under R's names."""

from dataclasses import dataclass

import numpy as np

from tutor.r.errors import RError, suggestion
from tutor.r.models.terms import Term, Terms
from tutor.r.values.coercion import as_factor, as_texts
from tutor.r.values.objects import Vector, check_length
from tutor.stats.links import Array
from tutor.text.language import _

MOST_COLUMNS = 500
Levels = dict[str, list[str]]


@dataclass(frozen=True)
class ModelMatrix:
    values: Array
    names: list[str]
    term_of_column: list[int]
    """0 for the intercept, then terms from 1."""

    def columns_of(self, terms: range | list[int]) -> list[int]:
        return [column for column, term in enumerate(self.term_of_column) if term in terms]


def find_levels(terms: Terms, variables: dict[str, Vector]) -> Levels:
    """Those that occur, for each variable that is not a number."""
    levels = {}
    for name in {name for term in terms.terms for name in term}:
        if variables[name].kind not in ("double", "integer"):
            levels[name] = (
                ["FALSE", "TRUE"] if variables[name].kind == "logical" else as_factor(variables[name]).levels
            )
            if len(levels[name]) < 2:
                raise RError(
                    _("{name} has only one level in these rows, so it has no effect to estimate.", name=name)
                )
    return levels


def with_levels(name: str, vector: Vector, levels: list[str]) -> Vector:
    """The variable as a factor of the fit's levels. Any other level is refused."""
    factor = as_factor(vector, levels)
    unknown = factor.missing & ~vector.missing
    if unknown.any():
        level = str(as_texts(vector)[int(unknown.argmax())])
        raise RError(
            _("The model has no level {level} of {name}.", level=level, name=name) + suggestion(level, levels)
        )
    return factor


def _indicators(name: str, vector: Vector, levels: list[str]) -> Array:
    codes = with_levels(name, vector, levels).data
    return np.where(np.isnan(codes)[:, None], codes[:, None], codes[:, None] == np.arange(1, len(levels) + 1))


def _needs_every_level(name: str, term: Term, earlier: list[Term]) -> bool:
    """A baseline can be dropped only if the rest of the term is already in the model."""
    rest = set(term) - {name}
    return bool(rest) and not any(rest <= set(other) for other in earlier)


def _column_suffixes(vector: Vector) -> list[str]:
    width = vector.grid.shape[1]
    if width == 1:
        return [""]
    return vector.dimnames[1] or [str(at + 1) for at in range(width)]


def _check_size(name: str, columns: int, rows: int) -> None:
    if columns > MOST_COLUMNS:
        raise RError(
            _(
                "With {name} the model has over {limit} coefficients, which is the limit.",
                name=name,
                limit=MOST_COLUMNS,
            )
        )
    check_length(columns * rows / 2)


def _crossed(labels: list[str], name: str, suffixes: list[str]) -> list[str]:
    """The column names of an interaction, in which the first variable varies fastest."""
    crossed = []
    for suffix in suffixes:
        for label in labels:
            crossed.append(f"{label}:{name}{suffix}" if label else name + suffix)
    return crossed


def model_matrix(terms: Terms, variables: dict[str, Vector], levels: Levels, rows: int) -> ModelMatrix:
    names = ["(Intercept)"] if terms.intercept else []
    owners = [0] if terms.intercept else []
    blocks = [np.ones((rows, len(names)))]
    has_baseline = terms.intercept
    for index, term in enumerate(terms.terms):
        block: Array | None = None
        labels = [""]
        for name in term:
            vector = variables[name]
            if name in levels:
                first = int(has_baseline and not _needs_every_level(name, term, terms.terms[:index]))
                suffixes = levels[name][first:]
                has_baseline = True
            else:
                suffixes = _column_suffixes(vector)
            _check_size(name, len(names) + len(labels) * len(suffixes), rows)
            labels = _crossed(labels, name, suffixes)
            part = _indicators(name, vector, levels[name])[:, first:] if name in levels else vector.grid
            if block is None:
                block = part
            else:
                block = (part[:, :, None] * block[:, None, :]).reshape(rows, len(labels))
        assert block is not None
        blocks.append(block)
        names += labels
        owners += [index + 1] * len(labels)
    return ModelMatrix(np.concatenate([block.T for block in blocks]).T, names, owners)
