"""Marking a console command by its value or fitted model, never by its text."""

from dataclasses import replace
from functools import cache

from tutor.lessons.schema import CommandStep
from tutor.marking.commands.random_tasks import RandomTask, is_random
from tutor.marking.commands.reruns import Command, Run
from tutor.marking.commands.results import (
    MOST_PARTS,
    holds_numbers_of,
    is_model,
    is_nearly,
    parts_of,
    same_value,
    subject,
    unwrapped,
)
from tutor.marking.commands.same_model import same_model, same_observations
from tutor.marking.commands.verdicts import accepted_verdict, mistaken_verdict, passes, wrapped_verdict
from tutor.marking.verdicts import Verdict
from tutor.r.errors import InterruptError, RError
from tutor.r.models.glm import Model
from tutor.r.models.glmer import MixedModel
from tutor.r.session import Session
from tutor.r.values.objects import RList, Value, Vector, describe
from tutor.text.language import _


def _model_difference(given: Model, key: Model) -> str:
    family = given.fit.family
    if family != key.fit.family:
        return _(
            "Your model has the {family} family and the {link} link. Is that what the response needs?",
            family=family.name,
            link=family.link.name,
        )
    if not same_observations(given.fit, key.fit):
        return _("Your model's response, or its rows, are not the ones asked for.")
    return _("The response and family are right. Check the terms on the right of ~.")


def _difference(given: Value, key: Value) -> str:
    given, key = subject(given), subject(key)
    if isinstance(given, Model) and isinstance(key, Model):
        return _model_difference(given, key)
    if isinstance(given, MixedModel) and isinstance(key, MixedModel):
        if same_model(given.plain, key.plain):
            return _("The fixed effects are right. Check which groups get a random intercept.")
        return _model_difference(given.plain, key.plain)
    if isinstance(given, Vector) and isinstance(key, Vector):
        if len(given) != len(key):
            return _(
                "Your command gives {given} values, and the task needs {wanted}.",
                given=len(given),
                wanted=len(key),
            )
    elif describe(given) != describe(key):
        return _(
            "Your command gives a value of class {given}, and the task needs one of class {wanted}.",
            given=describe(given),
            wanted=describe(key),
        )
    return _("The command runs, but its value is not the one asked for.")


def _watched(command: Command, given: Value) -> Run:
    """What the command made on its way to `given`. One that needs files shows nothing more."""
    try:
        return replace(command.rerun(0), value=given)
    except InterruptError:
        raise
    except RError:
        return Run(given)


def _models_in(run: Run) -> list[Value]:
    """The different models that a command fitted or, failing that, those that it mentions."""
    models: list[Value] = []
    for value in (run.fitted or run.named)[: MOST_PARTS + 1]:
        if is_model(value) and not any(same_value(value, each) for each in models):
            models.append(value)
    return models


class _FixedTask:
    """A task with one right result. `session` is the step's own, with the untouched data."""

    def __init__(self, step: CommandStep, session: Session) -> None:
        self.step = step
        self.session = session
        self.value_of = cache(lambda code: session.child(0).value(code))
        self.key = self.value_of(step.answer)

    def _equals(self, given: Value, code: str) -> bool:
        wanted = self.value_of(code)
        return same_value(given, wanted) or same_value(unwrapped(given), wanted)

    def _fits(self, given: Value, code: str, test: str) -> bool:
        return passes(self.session, test, given) if test else self._equals(given, code)

    def if_right(self, given: Value) -> Verdict | None:
        if self._fits(given, self.step.answer, self.step.test):
            return Verdict("right")
        for variant in self.step.accepted:
            if self._fits(given, variant.value, variant.test):
                return accepted_verdict(variant, self.session)
        return None

    def _is_among(self, values: list[Value]) -> bool:
        """Whether one of a few values is right, or has a part that is."""
        if len(values) > MOST_PARTS:
            return False
        rights = [self.key, *(self.value_of(each.value) for each in self.step.accepted)]
        for value in values:
            if any(holds_numbers_of(value, right) for right in rights):
                return True
            if any(self.if_right(each) for each in (value, *parts_of(value))):
                return True
        return False

    def mark(self, run: Run) -> Verdict:
        given, made = run.answer, run.assigned
        if is_model(self.key) and not is_model(given):
            made = _models_in(run)
            if len(made) == 1 and not any(map(is_model, parts_of(given))):
                given = made[0]  # Its coefficients, say, stand for the model.
        if verdict := self.if_right(given):
            return verdict
        if self._is_among(run.shown):
            return wrapped_verdict(self.key)
        mistakes = [each for each in self.step.wrong if self._fits(given, each.value, each.test)]
        # A mistake's `test` is loose, and may also catch a table that holds the right result.
        certain = any(self._equals(given, each.value) for each in mistakes)
        if not certain and self._is_among([given, RList([*run.shown, given]), *made]):
            return wrapped_verdict(self.key)
        if mistakes:
            return mistaken_verdict(mistakes, self.session)
        if is_nearly(given, self.key):
            remark = _(
                "Very close. The task needs a command that gives the exact value; a hint shows the way."
            )
            return Verdict("imprecise", remark=remark)
        return Verdict("wrong", remark=_difference(given, self.key))


def mark_task(step: CommandStep, session: Session, command: Command, given: Value) -> Verdict:
    """Mark a command that has run and given a value. `session` is the step's own, with the untouched data."""
    task = None if is_random(step.answer, session) else _FixedTask(step, session)
    if task and given is not None and (verdict := task.if_right(given)):
        return verdict
    run = _watched(command, given)
    if run.answer is None:  # Help, a listing or a plot is looking around, not answering.
        return Verdict("unreadable", remark=_("That gives no value to mark, so it costs no attempt."))
    return task.mark(run) if task else RandomTask(step, session, command).mark()
