"""Numbers as prose writes them."""

import math
import re

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def _significant(value: float, digits: int, as_code: bool) -> str:
    rounded = f"{value:.{digits - 1}e}"
    mantissa, exponent = rounded.split("e")
    power = int(exponent)
    if -5 < power < 7:
        return f"{float(rounded):.{max(digits - 1 - power, 0)}f}"
    if as_code:
        return f"{mantissa}e{power}"
    return f"{mantissa}×10{str(power).translate(_RAISED)}"


def _finite(value: float, layout: str, as_code: bool) -> str:
    if not layout:
        whole = not value or abs(value - round(value)) < 1e-9 * abs(value)
        layout = "d" if whole else ".3g"
    if layout == "d":
        grouped = not as_code and abs(value) >= 1000
        text = format(round(value), ",d" if grouped else "d")
    elif layout.endswith("g"):
        text = _significant(value, max(int(layout[1:-1]), 1), as_code)
    else:
        text = format(value, layout)
    # What rounds to zero has no sign.
    return text if re.search("[1-9]", text) else text.lstrip("-")


def written(value: float, layout: str = "", as_code: bool = False) -> str:
    """By default a whole number in full, and any other to three significant digits."""
    if math.isnan(value):
        return "NA"
    infinity = "Inf" if value > 0 else "-Inf"
    text = infinity if math.isinf(value) else _finite(value, layout, as_code)
    return text if as_code else text.replace("-", "−")
