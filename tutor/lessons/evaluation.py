"""Evaluating a step's expressions."""

import hashlib
import math
from collections.abc import Collection, Iterator
from contextlib import contextmanager

import numpy as np

from tutor.activities.views import SMALLEST
from tutor.figures.figure import Figure
from tutor.lessons.catalogue import LessonError
from tutor.lessons.placeholders import fill
from tutor.lessons.questions import KnownAnswer, Page, Posed, Precision, ShownOption
from tutor.lessons.schema import Choice, Number, Order, Question, Shown, Variant
from tutor.monitor import Monitor
from tutor.r.errors import InterruptError, RError
from tutor.r.runtime.context import Device, Output
from tutor.r.session import Session
from tutor.r.syntax.parser import on_one_line, parse
from tutor.r.values.coercion import as_flag, as_float


def lesson_session(monitor: Monitor, datasets: Collection[str] = ()) -> Session:
    """For a lesson's own code: no files, only the data that it declares, and bounded work."""
    return Session(monitor=monitor, datasets=datasets, seconds=30, cells=100_000_000, width=SMALLEST[0])


def derived_seed(*parts: object) -> int:
    """Fits in JSON and in a spreadsheet's digits."""
    return int.from_bytes(hashlib.sha256("\0".join(map(str, parts)).encode()).digest()[:6])


@contextmanager
def blaming(where: str) -> Iterator[None]:
    """Names the file and step in an error from a lesson's code."""
    try:
        yield
    except InterruptError:
        raise
    except RError as error:
        raise LessonError(f"{where}: {error}") from None


def run_quietly(session: Session, code: str, seed: int) -> None:
    if code:
        session.context.rng = np.random.default_rng(seed)
        session.value(code)


def _shown_output(code: str, session: Session) -> str:
    pieces: list[str] = []
    with session.sending_output(
        lambda output: pieces.append(output[1]) if isinstance(output[1], str) else None
    ):
        for statement in parse(code):
            if not statement.text.endswith("# silent"):
                pieces.append("> " + statement.text.replace("\n", "\n+ ") + "\n")
            session.execute(statement)
    lines = "".join(pieces).expandtabs().splitlines()
    # Blank lines and the key to the stars are left to the console, where there is room for them.
    return "\n".join(
        line.rstrip()
        for line in lines
        if line.strip() not in ("", "---") and not line.startswith("Signif. codes")
    )


def draw_figure(code: str, session: Session) -> Figure:
    drawn: list[Output] = []
    session.context.device = Device()
    with session.sending_output(drawn.append):
        session.value(code)
        session.show_figure()
    figures = [each for _stream, each in drawn if isinstance(each, Figure)]
    if len(figures) != 1:
        raise RError(
            f"figure must draw one figure, and drew {len(figures)}; for panels, begin with par(mfrow = )."
        )
    return figures[0]


def pose_page(step: Shown, session: Session, text: str | None = None) -> Page:
    output = _shown_output(step.show, session)
    figure = draw_figure(step.figure, session) if step.figure else None
    return Page(fill(step.text if text is None else text, session), output, figure)


def _ordinary(session: Session, code: str) -> float:
    value = as_float(session.value(code))
    if not math.isfinite(value):
        raise RError(f"{code.strip()} must give an ordinary number, not {value}.")
    return value


def pose_question(step: Question, session: Session, seed: int) -> Posed:
    posed = Posed("console", "", "")
    if isinstance(step, Number):

        def known(variants: list[Variant]) -> list[KnownAnswer]:
            return [
                KnownAnswer(each.id, _ordinary(session, each.value), fill(each.feedback, session))
                for each in variants
            ]

        posed.kind, posed.key = "number", _ordinary(session, step.answer)
        posed.precision = Precision(step.digits, step.decimals, step.percent)
        session.scope.variables["answer"] = session.value(step.answer)
        if step.name:
            session.scope.variables[step.name] = session.scope.variables["answer"]
        posed.accepted, posed.wrong = known(step.accepted), known(step.wrong)
    elif isinstance(step, Choice | Order):
        ordered = isinstance(step, Order)
        posed.kind = "order" if isinstance(step, Order) else "several" if step.several else "choice"
        posed.options = [
            ShownOption(
                each.id,
                fill(each.text, session),
                fill(each.feedback, session),
                at if ordered else int(as_flag(session.value(each.right))),
            )
            for at, each in enumerate(step.options)
        ]
        if isinstance(step, Order) or step.shuffle:  # By hash, which no version of numpy changes.
            posed.options.sort(key=lambda option: derived_seed(seed, step.id, option.id))
        if ordered and all(option.rank == at for at, option in enumerate(posed.options)):
            posed.options.append(posed.options.pop(0))
        right = sum(option.rank for option in posed.options)
        if not ordered and (not right or (right > 1 and posed.kind == "choice")):
            raise RError(
                f"{right} options are right; mark one with right: true, or several and set several: true."
            )
    else:
        posed.code = on_one_line(step.answer)
    posed.question, posed.explanation = fill(step.question, session), fill(step.explanation, session)
    posed.hints = [fill(hint, session) for hint in step.hints]
    return posed
