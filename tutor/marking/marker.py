"""The one place that chooses how an answer is marked, for lessons, quizzes, polls and regrading."""

from collections.abc import Callable
from typing import Any, NamedTuple, assert_never

from tutor.lessons.evaluation import blaming
from tutor.lessons.posed_steps import PosedQuestion
from tutor.lessons.questions import (
    AnyQuestion,
    ChoiceQuestion,
    CommandQuestion,
    NumberQuestion,
    OrderQuestion,
)
from tutor.lessons.schema import CommandStep
from tutor.lessons.seeds import derived_seed
from tutor.marking.commands.marker import mark_task
from tutor.marking.commands.reruns import Command
from tutor.marking.notation import TypedNumber, UnreadableError
from tutor.marking.numbers import mark_number
from tutor.marking.options import mark_choice, mark_order, read_letters
from tutor.marking.reading import OpenSession, has_too_few_digits, read_number
from tutor.marking.verdicts import Verdict
from tutor.r.errors import RError
from tutor.r.session import Session
from tutor.r.storing import restore_variables
from tutor.r.values.objects import Value
from tutor.text.language import _


class AnsweringConsole(NamedTuple):
    """This is where an answer's code runs. `run` raises `UnreadableError` if a command fails."""

    open_session: OpenSession
    run: Callable[[Session, str], Value]


def mark_answer(question: AnyQuestion, raw: str, open_session: OpenSession) -> Verdict:
    """Mark an answer against the question alone, as a quiz does."""
    try:
        match question:
            case NumberQuestion():
                return mark_number(question, read_number(raw, question.precision, open_session))
            case ChoiceQuestion():
                return mark_choice(question, read_letters(raw, question))
            case OrderQuestion():
                return mark_order(question, read_letters(raw, question))
            case CommandQuestion():
                raise ValueError("A command is marked against its step, by mark_step.")
            case _:
                assert_never(question)
    except UnreadableError as error:
        return Verdict("unreadable", remark=str(error))


def _run_unseen(session: Session, code: str) -> Value:
    try:
        return session.value(code)
    except RError as error:
        raise UnreadableError(str(error)) from None


def scratch_console(posed: PosedQuestion, stored_variables: Any = None) -> AnsweringConsole:
    """Make a console with a learner's variables at this step, and any that were stored with an answer."""

    def open_session() -> Session:
        session = posed.lesson.learners_session(posed.step)
        if stored_variables is not None:
            restore_variables(stored_variables, session)
        return session.child(derived_seed(posed.lesson.seed, "typed"))

    return AnsweringConsole(open_session, _run_unseen)


def mark_step(posed: PosedQuestion, raw: str, console: AnsweringConsole | None = None) -> Verdict:
    """Mark an answer to a lesson's question. With no console, its code runs in a scratch one."""
    console = console or scratch_console(posed)
    if not isinstance(posed.step, CommandStep):
        return mark_answer(posed.question, raw, console.open_session)
    if not raw.strip():
        return Verdict("unreadable", remark=posed.question.instruction)
    session = console.open_session()
    command = Command(raw, session)
    try:
        value = console.run(session, raw)
    except UnreadableError as error:
        return Verdict("unreadable", remark=str(error))
    with blaming(posed.lesson.where(posed.step)):
        return mark_task(posed.step, posed.session, command, value)


def doubt_about(question: AnyQuestion, raw: str, open_session: OpenSession) -> str:
    """Say so if an answer cannot be read, or has too few digits. This never tells whether it is right."""
    verdict = mark_answer(question, raw, open_session)
    if verdict.outcome == "unreadable":
        return verdict.remark
    return precision_doubt(question, raw, open_session)


def precision_doubt(question: AnyQuestion, raw: str, open_session: OpenSession) -> str:
    """Say so if a readable answer is a number with too few digits."""
    if isinstance(question, NumberQuestion):
        typed = read_number(raw, question.precision, open_session)
        if has_too_few_digits(typed, question.precision):
            return f"{_('That has fewer digits than are asked for.')} {question.instruction}"
    return ""


def mark_stored_value(question: AnyQuestion, raw: str, value: float) -> Verdict | None:
    """Mark an expression by what it came to in the learner's console. Give None for any other answer."""
    if not isinstance(question, NumberQuestion):
        return None
    try:
        is_expression = read_number(raw, question.precision, Session).digits is None
    except UnreadableError:  # It may name variables that only the learner had.
        is_expression = True
    return mark_number(question, TypedNumber(value)) if is_expression else None


def expression_value(question: AnyQuestion, raw: str, open_session: OpenSession) -> float | None:
    """Give what an answer comes to, if it is a working expression and not a plain number."""
    if not isinstance(question, NumberQuestion):
        return None
    try:
        typed = read_number(raw, question.precision, open_session)
    except UnreadableError:
        return None
    return typed.value if typed.digits is None else None
