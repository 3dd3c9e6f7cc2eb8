"""This module reads x and y from any of the forms in which R's plotting functions take them."""

from typing import NamedTuple

import numpy as np

from tutor.r.builtins.graphics.limits import LONGEST_LABEL
from tutor.r.errors import different_lengths, unsupported
from tutor.r.models.terms import expand
from tutor.r.runtime.evaluator import data_scope, evaluate
from tutor.r.runtime.registry import CodeDots, Dots, Site
from tutor.r.runtime.scope import Formula
from tutor.r.syntax.deparse import deparse
from tutor.r.values.coercion import as_floats, as_vector, refuse_stray_cells
from tutor.r.values.objects import (
    DataFrame,
    Value,
    Vector,
    integers,
)
from tutor.stats.arrays import Array
from tutor.text.language import _


class Coordinates(NamedTuple):
    across: Vector
    """This stays a vector, because a factor along the bottom asks for a box plot."""
    up: Array
    x_label: str
    y_label: str


def code_label(site: Site, name: str) -> str:
    """Give the code that was written for an argument, to label an axis with."""
    return deparse(site.nodes[name])[:60] if name in site.nodes else ""


def evaluated_options(site: Site, dots: CodeDots, x: Value, data: Value) -> Dots:
    """Evaluate the graphical arguments. With a formula, col = and its kin may name columns of the data."""
    scope = data_scope(data, site.scope) if isinstance(x, Formula) else site.scope
    return Dots([(tag, evaluate(site.context, node, scope)) for tag, node in dots])


def axis_values(vector: Vector) -> Array:
    """Give where the values lie along an axis. A factor's values lie at their level numbers."""
    return vector.data if vector.levels else as_floats(vector)


def coordinates(site: Site, x: Value, y: Value, data: Value = None) -> Coordinates:
    """Read x and y from a formula, two vectors, the columns of a table, or one vector and its positions."""
    x_label = code_label(site, "x")
    y_label = code_label(site, "y")
    if isinstance(x, Formula):
        if len(x.node.operands) != 2 or len(expand(x.node).variables) != 1:
            raise unsupported(_("A plot against several variables"))
        # Rows with NA stay, so that colours given by row still line up.
        scope = data_scope(y if data is None else data, x.scope)
        response, predictor = x.node.operands
        y_label = deparse(response)
        x_label = deparse(predictor)
        up = as_vector(evaluate(site.context, response, scope))
        across = as_vector(evaluate(site.context, predictor, scope))
    elif y is not None:
        across = as_vector(x)
        up = as_vector(y)
    elif isinstance(x, DataFrame) and len(x.columns) == 2:
        x_label, y_label = x.columns
        across, up = x.columns.values()
    elif isinstance(x, Vector) and x.grid.shape[1] > 1:
        column_names = x.dimnames[1] or [f"{x_label}[,1]", f"{x_label}[,2]"]
        x_label, y_label = column_names[:2]
        across = Vector(x.grid[:, 0], x.kind)
        up = Vector(x.grid[:, 1], x.kind)
    else:
        up = as_vector(x)
        across = integers(np.arange(len(up)) + 1)
        y_label = x_label
        x_label = "Index"
    refuse_stray_cells(across)
    if len(across) != len(up):
        raise different_lengths(x_label, len(across), y_label, len(up))
    return Coordinates(across, axis_values(up), x_label[:LONGEST_LABEL], y_label[:LONGEST_LABEL])
