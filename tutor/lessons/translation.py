"""Translations hold text only. Each key names a piece of text and carries a stamp of its source wording."""

import hashlib
import re
from collections.abc import Callable
from typing import Any

TEXT_FIELDS = {
    *("title", "summary", "text", "question", "hints", "explanation", "feedback"),
    *("label", "labels", "predictions", "task", "readout", "stories"),
}
_LABEL_ARGUMENTS = {"xlab", "ylab", "main", "legend", "labels", "names.arg"}
Change = Callable[[str, str], str]


def key_for(path: str, source: str) -> str:
    return f"{path}@{hashlib.sha256(source.strip().encode()).hexdigest()[:4]}"


def _figure(code: str, path: str, change: Change) -> str:
    """The words in a figure's label arguments."""
    from tutor.r.syntax.deparse import quote  # Not needed until a lesson is opened.
    from tutor.r.syntax.parser import literal_text, parse
    from tutor.r.syntax.tree import Call, Constant, walk

    calls = [node for statement in parse(code) for node in walk(statement.node) if isinstance(node, Call)]
    labelled = [node for each in calls for name, node in each.arguments if name in _LABEL_ARGUMENTS and node]
    labels = {
        each.span: literal_text(each) or ""
        for node in labelled
        for each in walk(node)
        if isinstance(each, Constant)
    }
    pieces, done = [], 0
    for (start, end), text in sorted(labels.items()):
        if re.search(r"[^\W\d_]{2}", text):  # A symbol, such as G, needs no translation.
            pieces += [code[done:start], quote(change(key_for(path, text), text))]
            done = end
    return "".join(pieces) + code[done:]


def map_texts(part: Any, change: Change, path: str = "", is_text: bool = False) -> Any:
    """A copy of a lesson's plain data with each piece of text passed through `change(key, text)`."""
    if isinstance(part, str):
        if path.endswith("/figure") and not is_text:
            return _figure(part, path, change)
        return change(key_for(path, part), part) if is_text and part else part
    if isinstance(part, list):
        names = [
            each.get("id") or each.get("name") if isinstance(each, dict) and not is_text else None
            for each in part
        ]
        listed = (
            path.rpartition("/")[0]
            if path.rpartition("/")[2] in ("steps", "quiz", "parts", "terms", "options")
            else path
        )
        return [
            map_texts(each, change, f"{listed}/{name or at}".lstrip("/"), is_text)
            for at, (name, each) in enumerate(zip(names, part, strict=True), 1)
        ]
    if isinstance(part, dict):
        return {
            name: each
            if name in ("claims", "data", "translations") and not is_text
            else map_texts(each, change, f"{path}/{name}".lstrip("/"), is_text or name in TEXT_FIELDS)
            for name, each in part.items()
        }
    return part


def texts(part: Any) -> dict[str, str]:
    found: dict[str, str] = {}
    map_texts(part, found.setdefault)
    return found
