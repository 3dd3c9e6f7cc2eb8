"""What is stored about an answer, and about a simulation run."""

import base64
from collections.abc import Iterable
from typing import Any

import numpy as np

from tutor.lessons.questions import LETTERS, Page, Posed, Verdict
from tutor.records.log import Event
from tutor.stats.links import Array

_LONGEST_STORED = 2000


def stored_key(posed: Posed) -> float | str:
    return posed.key if posed.kind == "number" else posed.model_answer


def attempt_body(
    page: Page, posed: Posed, raw: str, verdict: Verdict, seed: int, data_hash: str, version: str
) -> dict[str, Any]:
    options = [f"({letter}) {option.text}" for letter, option in zip(LETTERS, posed.options, strict=False)]
    return {
        "seed": seed,
        "question": "\n".join(filter(None, (page.text, page.output, posed.question, *options))),
        "answer": raw[:_LONGEST_STORED],
        "value": verdict.value,
        "key": stored_key(posed),
        "tolerance": posed.precision.unit(posed.key),
        "verdict": verdict.outcome,
        "mistake": verdict.mistake,
        "feedback": verdict.feedback,
        "remark": verdict.remark,
        "data": data_hash,
        "version": version,
    }


def stored_verdict(body: dict[str, Any]) -> Verdict:
    return Verdict(body["verdict"], body["feedback"], body["mistake"], body["remark"])


def run_body(name: str, values: Array, fresh: bool, data_hash: str) -> dict[str, Any]:
    """The values themselves, so that no change to numpy alters what the learner saw."""
    return {
        "name": name,
        "fresh": fresh,
        "data": data_hash,
        "values": base64.b64encode(values.astype("<f8").tobytes()).decode(),
    }


def stored_runs(events: Iterable[Event], data_hash: str) -> dict[str, Array]:
    """From a lesson's run and reset events, oldest first. Runs on other data do not count."""
    pieces: dict[str, list[bytes]] = {}
    for event in events:
        if event.kind == "reset":
            pieces.clear()
        elif event.body["data"] == data_hash:
            if event.body["fresh"]:
                pieces.pop(event.body["name"], None)
            pieces.setdefault(event.body["name"], []).append(base64.b64decode(event.body["values"]))
    return {name: np.frombuffer(b"".join(parts), "<f8").copy() for name, parts in pieces.items()}
