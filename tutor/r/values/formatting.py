"""Numbers as R writes them."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from tutor.r.values.objects import is_na_not_nan
from tutor.r.values.rounding import round_to
from tutor.stats.links import EPSILON, Array


def special_text(value: float) -> str:
    if math.isnan(value):
        return "NA" if is_na_not_nan(np.array([value]))[0] else "NaN"
    return "Inf" if value > 0 else "-Inf"


def number_layout(values: Iterable[float], digits: int, decimals: int = 0, penalty: float = 0) -> str:
    """The fewest digits that show each value to `digits`, as a layout for Python's format().

    It is fixed, with at least `decimals`, unless that is wider than scientific by more than `penalty`.
    """
    significant = 1
    left = 1
    right = 0
    exponent_width = 2
    sign_width = 0
    for value in filter(math.isfinite, values):
        mantissa, power = f"{abs(value):.{digits - 1}e}".split("e")
        needed = len(mantissa.replace(".", "").rstrip("0")) or 1
        exponent = int(power)
        significant = max(significant, needed)
        right = max(right, needed - exponent - 1)
        left = max(left, max(exponent + 1, 1) + (value < 0))
        exponent_width = max(exponent_width, len(power) - 1)
        if value < 0:
            sign_width = 1
    fixed_width = left + right + (right > 0)
    scientific_width = sign_width + significant + (significant > 1) + 2 + exponent_width
    if fixed_width > scientific_width + penalty:
        return f".{significant - 1}e"
    return f".{max(right, decimals)}f"


def laid_out(value: float, layout: str) -> str:
    # Adding zero turns -0 into 0.
    return format(value + 0.0, layout) if math.isfinite(value) else special_text(value)


def format_numbers(values: Array | Sequence[float], digits: int = 7, decimals: int = 0) -> list[str]:
    """All in one layout."""
    floats = [float(value) for value in values]
    layout = number_layout(floats, digits, decimals)
    return [laid_out(value, layout) for value in floats]


def format_number(value: float, digits: int = 7) -> str:
    value = float(value)
    return laid_out(value, number_layout([value], digits))


def signif(value: float, digits: int) -> float:
    """The value as it would be written to this many digits."""
    return float(f"{value:.{min(max(digits, 1), 17) - 1}e}") if math.isfinite(value) else value


def zap_small(values: Array, digits: int) -> Array:
    """Round away what is negligible beside the largest value."""
    largest = np.abs(values[np.isfinite(values)]).max(initial=0)
    return round_to(values, max(0, round(digits - math.log10(largest)))) if largest else values


def format_p_values(values: Array, digits: int) -> list[str]:
    """Small and ordinary values each get their own layout, and the tiniest an upper bound. NA is blank."""
    texts = np.full(len(values), "", object)
    for group in (values >= 1e-4, (values >= EPSILON) & (values < 1e-4)):
        texts[group] = format_numbers(values[group], digits)
    bound_digits = max(1, digits - 2)
    widest = max(map(len, texts), default=0)
    if widest and bound_digits + 6 > widest:
        bound_digits = max(1, widest - 7)
    gap = "" if bound_digits == 1 and widest <= 6 else " "
    texts[values < EPSILON] = f"<{gap}{format_number(EPSILON, bound_digits)}"
    return list(texts)
