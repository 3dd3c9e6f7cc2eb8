"""Both renderers write the same words beside the tail of a histogram."""

from tutor.figures.figure import Tail
from tutor.text.language import _


def tail_caption(tail: Tail, is_short: bool = False) -> str:
    if is_short:
        return f"← {tail.count:,}" if tail.lower else f"{tail.count:,} →"
    count = _("{count} of {total}", count=f"{tail.count:,}", total=f"{tail.total:,}")
    return f"← {count} ≤ {tail.at:.3g}" if tail.lower else f"≥ {tail.at:.3g}: {count} →"
