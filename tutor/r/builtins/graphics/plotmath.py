"""These functions hold code back as the label of a figure, in which it is set as mathematics."""

import unicodedata
from collections.abc import Collection, Sequence
from itertools import groupby, islice

from tutor.figures.labels import Label, Run, plain, runs_of, styled
from tutor.r.builtins.graphics.limits import LONGEST_LABEL, short_labels
from tutor.r.models.glm import Code
from tutor.r.runtime.evaluator import evaluate
from tutor.r.runtime.registry import CodeDots, Site, builtin
from tutor.r.runtime.scope import Formula
from tutor.r.syntax.deparse import deparse
from tutor.r.syntax.tree import Argument, Call, Constant, Function, Name, Node
from tutor.r.values.coercion import as_vector
from tutor.r.values.objects import RList, Value, Vector

_GREEK = (
    "alpha", "beta", "gamma", "delta", "epsilon", "zeta", "eta", "theta", "iota", "kappa", "lambda", "mu",
    "nu", "xi", "omicron", "pi", "rho", "varsigma", "sigma", "tau", "upsilon", "phi", "chi", "psi", "omega",
)  # fmt: skip
_SMALL_LETTERS = {name: chr(ord("α") + position) for position, name in enumerate(_GREEK)}
_SYMBOLS = {
    **_SMALL_LETTERS,
    **{name.capitalize(): letter.upper() for name, letter in _SMALL_LETTERS.items()},
    **{"infinity": "∞", "degree": "°", "minute": "′", "second": "″", "partialdiff": "∂", "nabla": "∇"},
    **{"cdots": "⋯", "ldots": "…", "vartheta": "ϑ", "varphi": "ϕ"},
}
_BETWEEN = {
    **{"*": "", "~": " ", "/": "/", ":": ":", "+": " + ", "-": " − ", "|": " | "},
    **{"==": " = ", "!=": " ≠ ", "<": " < ", ">": " > ", "<=": " ≤ ", ">=": " ≥ "},
    **{"%*%": " × ", "%/%": " ÷ ", "%+-%": " ± ", "%.%": "·", "%~~%": " ≈ ", "%~%": " ~ ", "%==%": " ≡ "},
    **{"%prop%": " ∝ ", "%in%": " ∈ ", "%->%": " → ", "%<-%": " ← ", "%<->%": " ↔ ", "%=>%": " ⇒ "},
    **{"paste": "", "list": ", ", "atop": "\n", "{": ""},
    **dict.fromkeys(("displaystyle", "textstyle", "scriptstyle", "underline", "plain"), ""),
}
"""Each of these puts a sign between its arguments."""
_ACCENTS = {"hat": "\u0302", "widehat": "\u0302", "bar": "\u0304", "tilde": "\u0303", "dot": "\u0307"}
_FACES = {"italic": (True, False), "bold": (False, True), "bolditalic": (True, True)}
_SUMS = {"+", "-", "/", "%+-%", "frac", "over"}
_PRODUCTS = {"*", "~", "%*%", "%.%", "paste"}
_MOST_PARTS = 60


class Expression(RList):
    """Its items are pieces of code, or constants."""

    @property
    def classes(self) -> list[str]:
        return ["expression"]

    def show(self) -> str:
        parts = [item.node if isinstance(item, Code) else Constant(item, "") for item in self.items]
        return f"expression({', '.join(map(deparse, parts))})"


def _joined(parts: Sequence[list[Run]], sign: str) -> list[Run]:
    runs: list[Run] = []
    for position, part in enumerate(parts):
        runs += [Run(sign), *part] if position else part
    return runs[:LONGEST_LABEL]


def _in_brackets(node: Node, names: Collection[str]) -> list[Run]:
    """Set a part, in brackets if it is a call of one of these. On one line it would otherwise be misread."""
    while isinstance(node, Call) and node.name == "{" and len(node.operands) == 1:
        node = node.operands[0]
    if isinstance(node, Call) and node.name in names:
        return [Run("("), *_runs(node), Run(")")]
    return _runs(node)


def _as_script(runs: list[Run], level: int) -> list[Run]:
    """Raise or lower runs. Their own powers and subscripts are written with Unicode's small characters."""
    return [run._replace(text=plain((run,)) if run.level else run.text, level=level) for run in runs]


def _accented(runs: list[Run], accent: str) -> list[Run]:
    """A bar covers every letter, and any other accent stands over the first."""
    if accent == _ACCENTS["bar"]:
        texts = [
            "".join(letter + accent for letter in run.text) if not run.level else run.text for run in runs
        ]
    else:
        texts = [runs[0].text[:1] + accent + runs[0].text[1:], *(run.text for run in runs[1:])]
    return [
        run._replace(text=unicodedata.normalize("NFC", text)) for run, text in zip(runs, texts, strict=True)
    ]


def _compound_runs(name: str, operands: list[Node]) -> list[Run] | None:
    """Set what R would build up over several lines, or give None for any other call."""
    if name in ("frac", "over") and len(operands) == 2:
        return [*_in_brackets(operands[0], _SUMS), Run("/"), *_in_brackets(operands[1], _SUMS | _PRODUCTS)]
    if name == "sqrt" and len(operands) == 1:
        return [Run("√"), *_in_brackets(operands[0], _SUMS | _PRODUCTS)]
    if name in ("^", "[") and len(operands) > 1:
        script = _joined([_runs(operand) for operand in operands[1:]], ",")
        return _in_brackets(operands[0], {"frac", "over", "sqrt"}) + _as_script(
            script, 1 if name == "^" else -1
        )
    if name in ("sum", "prod", "integral") and operands:
        runs = [Run({"sum": "Σ", "prod": "Π", "integral": "∫"}[name])]
        for limit, level in zip(operands[1:], (-1, 1), strict=False):
            runs += _as_script(_runs(limit), level)
        return [*runs, Run(" "), *_runs(operands[0])]
    if name in ("*", "paste", "/"):
        return _joined([_in_brackets(operand, {"frac", "over"}) for operand in operands], _BETWEEN[name])
    return None


def _call_runs(node: Call) -> list[Run]:
    name = node.name
    operands = node.operands[:_MOST_PARTS]
    if compound := _compound_runs(name, operands):
        return compound[:LONGEST_LABEL]
    parts = [_runs(operand) for operand in operands]
    if name in ("+", "-", "~") and len(parts) == 1:
        return [Run(_BETWEEN[name].strip() or " "), *parts[0]]
    if name in _BETWEEN:
        return _joined(parts, _BETWEEN[name])
    inner = _joined(parts, ", ")
    if name in _FACES:
        return list(runs_of(styled(tuple(inner), *_FACES[name])))
    if name in _ACCENTS and inner:
        return _accented(inner, _ACCENTS[name])
    if name in ("group", "bgroup"):
        return _joined(parts, "")
    if name == "phantom":
        return [Run(" ")]
    if name == "abs":
        return [Run("|"), *inner, Run("|")]
    function = [] if name == "(" else _runs(node.function)
    return [*function, Run("("), *inner, Run(")")]


def _runs(node: Node) -> list[Run]:
    if isinstance(node, Name):
        return [Run(_SYMBOLS.get(node.name, node.name))]
    if isinstance(node, Constant):
        return list(runs_of(as_label(node.value)))
    if isinstance(node, Function):
        return [Run(deparse(node))]
    return _call_runs(node)


def _typeset(node: Node) -> Label:
    """Join neighbours of the same style, and cut the whole to the length of a label."""
    runs = []
    room = LONGEST_LABEL
    for style, alike in groupby(_runs(node), key=lambda run: run[1:]):
        text = "".join(run.text for run in alike)[:room]
        room -= len(text)
        if text:
            runs.append(Run(text, *style))
    return tuple(runs)


def as_label_list(value: Value, most: int) -> list[Label]:
    """Give the first `most` labels that text, numbers or expressions stand for."""
    if isinstance(value, Code | Formula):
        return [_typeset(value.node)]
    if isinstance(value, RList):
        return [as_label(item) for item in islice(value.items, most)]
    vector = as_vector(value)
    texts = short_labels(vector, most)
    return ["" if is_missing else text for text, is_missing in zip(texts, vector.missing, strict=False)]


def as_label(value: Value) -> Label:
    """Give one label. As in R, several texts become its lines."""
    if isinstance(value, Vector):
        return "\n".join(map(str, as_label_list(value, _MOST_PARTS)))[:LONGEST_LABEL]
    labels = as_label_list(value, 1)
    return labels[0] if labels else ""


@builtin(
    "expression",
    "A label with Greek letters, italics, powers or subscripts.",
    "plot(1:3, xlab = expression(Area ~ (m^2)), ylab = expression(italic(hat(beta))[1]))",
)
def expression(dots: CodeDots) -> Value:
    return Expression([node.value if isinstance(node, Constant) else Code(node) for _tag, node in dots])


def _filled(site: Site, node: Node) -> Node:
    if not isinstance(node, Call):
        return node
    if node.name == "." and len(node.operands) == 1:
        value = evaluate(site.context, node.operands[0], site.scope)
        return Constant(value, "")
    arguments = [Argument(name, part and _filled(site, part)) for name, part in node.arguments]
    return Call(node.function, tuple(arguments), node.place)


@builtin(
    "bquote",
    "Like expression(), but with the value of whatever stands in .( ).",
    "G <- 4.51\nplot(1:3, main = bquote(chi^2 == .(G)))",
)
def bquote(site: Site, expr: Node) -> Value:
    return Code(_filled(site, expr))
