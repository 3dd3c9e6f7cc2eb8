"""These functions search another function for its peak or its root."""

import math
import sys

import numpy as np

from tutor.r.errors import RError
from tutor.r.runtime.evaluator import apply
from tutor.r.runtime.registry import NO_DOTS, Dots, Site, builtin
from tutor.r.values.coercion import as_float
from tutor.r.values.objects import Value, number, record
from tutor.stats.arrays import Array
from tutor.text.language import _

_MOST_STEPS = 5000
"""This many steps can halve the widest interval down to the narrowest."""


def _ends(interval: Array | None, lower: float | None, upper: float | None) -> tuple[float, float]:
    """Give the ends of the search. `lower` and `upper` take precedence over the interval."""
    if interval is None or not len(interval):
        interval = np.array([math.nan])
    if lower is None:
        lower = float(interval.min())
    if upper is None:
        upper = float(interval.max())
    if not 0 < upper - lower < math.inf:
        raise RError(_("{name} needs two numbers, the smaller first.", name="interval"))
    return lower, upper


def _check_tolerance(tol: float) -> None:
    if not 0 < tol < math.inf:
        raise RError(_("tol must be a number above 0."))


def _height(site: Site, f: Value, x: float, dots: Dots) -> float:
    return as_float(apply(site, f, [(None, number(x)), *dots]))


@builtin(
    "optimize optimise",
    "Finds the lowest, or highest, point of a function in an interval.",
    "optimize(function(x) (x - 2)^2, c(0, 5))",
)
def optimize(
    site: Site,
    f: Value,
    interval: Array | None = None,
    dots: Dots = NO_DOTS,
    lower: float | None = None,
    upper: float | None = None,
    maximum: bool = False,
    tol: float = 1e-8,
) -> Value:
    from scipy.optimize import minimize_scalar

    def cost(x: float) -> float:
        height = _height(site, f, x, dots)
        if math.isnan(height):
            site.context.warn(_("The function gave NA in the interval. Those places were passed over."))
            return sys.float_info.max
        if maximum:
            height = -height
        return min(max(height, -sys.float_info.max), sys.float_info.max)

    _check_tolerance(tol)
    options = {"xatol": tol, "maxiter": _MOST_STEPS}
    best = minimize_scalar(cost, bounds=_ends(interval, lower, upper), options=options).x
    name = "maximum" if maximum else "minimum"
    return record({name: number(best), "objective": number(_height(site, f, best, dots))})


@builtin(
    "uniroot",
    "Finds where a function crosses zero in an interval.",
    "uniroot(function(x) x^2 - 2, c(0, 5))$root",
)
def uniroot(
    site: Site,
    f: Value,
    interval: Array | None = None,
    dots: Dots = NO_DOTS,
    lower: float | None = None,
    upper: float | None = None,
    tol: float = 1e-10,
) -> Value:
    from scipy.optimize import brentq

    def defined_height(x: float) -> float:
        value = _height(site, f, x, dots)
        if math.isnan(value):
            raise RError(_("The function gives NA at {x:g}.", x=x))
        return value

    _check_tolerance(tol)
    low, high = _ends(interval, lower, upper)
    lesser, greater = sorted([defined_height(low), defined_height(high)])
    if lesser > 0 or greater < 0:
        raise RError(_("The function must have opposite signs at the two ends of the interval."))
    root = brentq(defined_height, low, high, xtol=tol, maxiter=_MOST_STEPS, disp=False)
    return record({"root": number(root), "f.root": number(defined_height(root))})
