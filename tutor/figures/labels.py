"""A label is plain text, or runs of text in several styles, as expression() gives. It is never markup."""

from typing import NamedTuple

from tutor.text.cleaning import one_line

_RAISED = dict(zip("0123456789+-−=()nix ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱˣ ", strict=True))
_LOWERED = dict(zip("0123456789+-−=()aeijkmnoptx ", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑᵢⱼₖₘₙₒₚₜₓ ", strict=True))


class Run(NamedTuple):
    text: str
    level: int = 0
    """A superscript is at level 1, and a subscript at -1."""
    is_italic: bool = False
    is_bold: bool = False


Label = str | tuple[Run, ...]


def runs_of(label: Label) -> tuple[Run, ...]:
    return (Run(label),) if isinstance(label, str) else label


def styled(label: Label, is_italic: bool = False, is_bold: bool = False) -> Label:
    """Add a style to the whole label."""
    if not label or not (is_italic or is_bold):
        return label
    runs = runs_of(label)
    return tuple(Run(run.text, run.level, run.is_italic or is_italic, run.is_bold or is_bold) for run in runs)


def _script(text: str, small_forms: dict[str, str], sign: str) -> str:
    if all(character in small_forms for character in text):
        return "".join(small_forms[character] for character in text)
    return sign + text if len(text) == 1 else f"{sign}({text})"


def plain(label: Label) -> str:
    """Give the label as one inert line, with Unicode's small characters where it has them."""
    pieces = []
    for run in runs_of(label):
        if run.level > 0:
            pieces.append(_script(run.text, _RAISED, "^"))
        elif run.level < 0:
            pieces.append(_script(run.text, _LOWERED, "_"))
        else:
            pieces.append(run.text)
    return one_line("".join(pieces))
