"""These functions call another function on each value, or run code many times over."""

from tutor.r.builtins.base.matrices import as_matrix, bind_columns, factor_as_text
from tutor.r.errors import RError, unsupported
from tutor.r.runtime.evaluator import apply, evaluate
from tutor.r.runtime.registry import Dots, Site, builtin
from tutor.r.runtime.scope import Scope
from tutor.r.syntax.tree import Node
from tutor.r.values.coercion import as_labels, combine, elements
from tutor.r.values.objects import DataFrame, Names, RList, Value, Vector, check_length
from tutor.text.language import _


def _simplify(results: list[Value], names: Names) -> Value:
    """Join single values into a vector, and vectors of one length into a matrix. Leave others in a list."""
    vectors = [result for result in results if isinstance(result, Vector)]
    lengths = {len(vector) for vector in vectors}
    if len(vectors) < len(results) or len(lengths) != 1 or lengths == {0}:
        return RList(results, names)
    tags = names or [""] * len(results)
    if lengths == {1}:
        return combine(list(zip(tags, vectors, strict=True)))
    columns = []
    for tag, vector in zip(tags, vectors, strict=True):
        values = factor_as_text(vector).bare()
        columns.append((tag, values.named(vector.names)))
    return bind_columns(columns)


@builtin("lapply", "Calls a function on each value, and gives a list.", "lapply(1:2, sqrt)")
def lapply(site: Site, X: Value, FUN: Value, dots: Dots) -> RList:
    results: list[Value] = []
    total = len(X) if isinstance(X, Vector) else 0
    for item in elements(X):
        if total:
            site.context.monitor.fraction = len(results) / total
        results.append(apply(site, FUN, [(None, item), *dots]))
    return RList(results, None if X is None else X.part_names())


@builtin("sapply", "Calls a function on each value, and gives a vector.", "sapply(1:3, function(i) i^2)")
def sapply(
    site: Site, X: Value, FUN: Value, dots: Dots, simplify: bool = True, USE_NAMES: bool = True
) -> Value:
    results = lapply(site, X, FUN, dots)
    names = results.names
    if USE_NAMES and not names and isinstance(X, Vector) and X.kind == "character":
        names = as_labels(X)
    return _simplify(results.items, names) if simplify else RList(results.items, names)


@builtin("replicate", "Evaluates code n times, and gives the results.", "replicate(3, mean(rpois(10, 7.83)))")
def replicate(site: Site, n: int, expr: Node, simplify: bool = True) -> Value:
    results = []
    for done in range(check_length(n)):
        site.context.progress(done, n)
        results.append(evaluate(site.context, expr, Scope({}, site.scope)))
    if not simplify:
        return RList(results)
    first = results[0] if results else None
    if isinstance(first, Vector) and first.grid.shape[1] > 1 and "simplify" not in site.nodes:
        raise unsupported(_("An array of three dimensions"), _("Try {instead}.", instead="simplify = FALSE"))
    return _simplify(results, None)


@builtin("apply", "Calls a function on each row (1) or column (2).", "apply(matrix(1:6, nrow = 2), 1, sum)")
def apply_(site: Site, X: Vector | DataFrame, MARGIN: int, FUN: Value, dots: Dots) -> Value:
    source = as_matrix(X)
    if not source.dim or MARGIN not in (1, 2):
        raise RError(_("apply() needs a matrix, and 1 for its rows or 2 for its columns."))
    if MARGIN == 1:
        lines = source.grid
        line_names, value_names = source.dimnames
    else:
        lines = source.grid.T
        value_names, line_names = source.dimnames
    results = []
    for line in lines:
        values = Vector(line.copy(), source.kind, value_names, stray=source.stray)
        result = apply(site, FUN, [(None, values), *dots])
        if isinstance(result, Vector) and len(result) == 1:
            result = result.bare()
        results.append(result)
    return _simplify(results, line_names)
