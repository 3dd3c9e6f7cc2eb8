"""The variables of a model: evaluated, cut to the complete rows, and checked against the family."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tutor.r.errors import RError
from tutor.r.models.terms import Terms
from tutor.r.runtime.context import Context
from tutor.r.runtime.evaluator import evaluate, inside
from tutor.r.runtime.scope import Scope
from tutor.r.syntax.deparse import deparse
from tutor.r.syntax.tree import Node
from tutor.r.values.coercion import as_factor, as_floats, as_vector
from tutor.r.values.indexing import positions
from tutor.r.values.kept_rows import KeptRows
from tutor.r.values.objects import DataFrame, Value, Vector, counting_names, matrix
from tutor.stats.families import BINOMIAL, GAMMA, POISSON, Family
from tutor.stats.fit import Response
from tutor.stats.links import Array
from tutor.text.language import _

WEIGHTS, OFFSET = "(weights)", "(offset)"


def height_of(vector: Vector) -> int:
    return vector.dim[0] if vector.dim else len(vector)


def take_rows(vector: Vector, rows: Array) -> Vector:
    if vector.dim:
        return matrix(vector.grid[rows], None, vector.dimnames[1], vector.kind)
    return vector.bare().take(rows)


@dataclass(frozen=True)
class ModelFrame:
    whole: dict[str, Vector]
    """The variables before any row was left out."""
    whole_height: int
    all_labels: list[str] | None
    rows: Array | None = None
    """Positions in the data, or None for all."""
    incomplete: int = 0

    @cached_property
    def variables(self) -> dict[str, Vector]:
        if self.rows is None:
            return self.whole
        return {name: take_rows(vector, self.rows) for name, vector in self.whole.items()}

    @property
    def height(self) -> int:
        return self.whole_height if self.rows is None else len(self.rows)

    @property
    def row_labels(self) -> list[str]:
        if self.rows is None:
            return self.all_labels or counting_names(self.height)
        labels = [self.all_labels[row] if self.all_labels else str(row + 1) for row in self.rows.tolist()]
        return KeptRows(labels, self.whole_height) if self.height < self.whole_height else labels

    def offset(self, terms: Terms) -> Array | None:
        parts = [
            as_floats(self.variables[name])
            for name in (*map(deparse, terms.offsets), OFFSET)
            if name in self.variables
        ]
        return np.sum(parts, axis=0) if parts else None


def common_height(variables: dict[str, Vector], data: Value) -> int:
    """How many rows the variables have. They must all have the same number."""
    heights = {name: height_of(vector) for name, vector in variables.items()}
    first = next(iter(heights), "")
    height = heights.get(first, data.height if isinstance(data, DataFrame) else 0)
    for name, other in heights.items():
        if other != height:
            raise RError(
                _(
                    "{first} has {height} values but {name} has {other}.",
                    first=first,
                    height=height,
                    name=name,
                    other=other,
                )
            )
    return height


def predictor_nodes(terms: Terms, offset: Node | None) -> dict[str, Node]:
    return (
        terms.variables
        | {deparse(each): each for each in terms.offsets}
        | ({OFFSET: offset} if offset else {})
    )


def model_frame(
    context: Context, nodes: dict[str, Node], home: Scope, data: Value, subset: Node | None
) -> ModelFrame:
    scope = inside(data, home)
    variables = {}
    for name, node in nodes.items():
        value = evaluate(context, node, scope)
        if value is not None or name not in (WEIGHTS, OFFSET):
            variables[name] = as_vector(value)
    height = common_height(variables, data)
    labels = data.row_names if isinstance(data, DataFrame) and data.height == height else None
    chosen = None if subset is None else evaluate(context, subset, scope)
    clean = all(each.kind != "character" and np.isfinite(each.data).all() for each in variables.values())
    if clean and chosen is None and height:
        return ModelFrame(variables, height, labels)

    asked = positions(None if chosen is None else as_vector(chosen), height, labels)
    rows = asked[(asked >= 0) & (asked < height)]
    missing = np.zeros(height, bool)
    for vector in variables.values():
        missing |= vector.missing.reshape(vector.grid.shape, order="F").any(axis=1)
    complete = rows[~missing[rows]]
    if not len(complete):
        raise RError(_("No row has a value for every variable in the model."))
    frame = ModelFrame(variables, height, labels, complete, len(asked) - len(complete))
    for name, vector in frame.variables.items():
        if vector.is_numeric and np.isinf(vector.data).any():
            row = complete[np.isinf(vector.grid).any(axis=1).argmax()] + 1
            raise RError(
                _(
                    "{name} is infinite in row {row}. Was it the log of 0, or a division by 0?",
                    name=name,
                    row=row,
                )
            )
    return frame


def _binomial_response(
    context: Context, name: str, vector: Vector, weights: Array, quasi: bool
) -> tuple[Array, Array, Array | None]:
    trials = None
    if vector.kind == "factor":
        vector = as_factor(vector)
        if len(vector.levels) > 2:
            context.warn(
                _(
                    "{name} has more than two levels: all but {first} count as success.",
                    name=name,
                    first=vector.levels[0],
                )
            )
        y = (vector.data > 1) * 1.0
    elif vector.grid.shape[1] == 2:
        if (vector.data < 0).any():
            raise RError(
                _("{name} holds a negative count. Its two columns are successes and failures.", name=name)
            )
        trials = vector.grid.sum(axis=1)
        y, weights = vector.grid[:, 0] / np.where(trials > 0, trials, 1), weights * trials
    else:
        y = np.where(weights > 0, vector.data, 0)
        if ((y < 0) | (y > 1)).any():
            raise RError(
                _(
                    "A binomial response lies between 0 and 1, but {name} does not. For counts out of n, "
                    "write cbind({name}, n - {name}); for counts with no limit, use family = poisson.",
                    name=name,
                )
            )
    successes = y * (weights if trials is None else trials)
    if not quasi and np.abs(successes - np.round(successes)).max() > 1e-3:
        context.warn(
            _(
                "{name} does not give whole numbers of successes. A proportion needs its trials, as "
                "weights = n.",
                name=name,
            )
        )
    return y, weights, trials


def response_of(context: Context, frame: ModelFrame, name: str, terms: Terms, family: Family) -> Response:
    vector, distribution = frame.variables[name], family.distribution
    weights = as_floats(frame.variables[WEIGHTS]) if WEIGHTS in frame.variables else np.ones(frame.height)
    if vector.kind == "character" or (vector.kind == "factor" and distribution is not BINOMIAL):
        raise RError(
            _(
                "The response {name} is text, not numbers. For two outcomes, write factor({name}) with "
                "family = binomial.",
                name=name,
            )
        )
    if vector.dim and vector.dim[1] > 1 + (distribution is BINOMIAL):
        raise RError(_("{name} has too many columns: only a binomial response has two.", name=name))
    if WEIGHTS in frame.variables and (weights < 0).any():
        raise RError(_("Weights cannot be negative."))
    y, trials = vector.data, None
    if distribution is BINOMIAL:
        y, weights, trials = _binomial_response(context, name, vector, weights, family.quasi)
    elif distribution is POISSON:
        if y.min() < 0:
            raise RError(_("{name} has negative values, which counts cannot have.", name=name))
        if not family.quasi and vector.kind == "double" and np.abs(y - np.round(y)).max() > 1e-7:
            context.warn(
                _("{name} is not all whole numbers, so it has no Poisson likelihood or AIC.", name=name)
            )
    elif distribution is GAMMA and y.min() <= 0:
        raise RError(_("With this family and link, every value of {name} must be above 0.", name=name))
    if not weights.any():
        raise RError(_("Every row has zero weight or zero trials."))
    return Response(y, weights, frame.offset(terms), trials)
