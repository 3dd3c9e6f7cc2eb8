"""Mark a command that draws random numbers, by the distribution that it draws from."""

import time
from functools import partial

from tutor.lessons.schema import CommandStep, OtherAnswer
from tutor.marking.commands.many_runs import (
    FEWEST_RUNS,
    PATIENT_SECONDS,
    Mismatch,
    Runs,
    as_numbers,
    compare,
    same_numbers,
)
from tutor.marking.commands.reruns import Command, Run
from tutor.marking.commands.results import MOST_PARTS, vectors_in
from tutor.marking.commands.verdicts import (
    accepted_verdict,
    length_remark,
    mistaken_verdict,
    passes,
    wrapped_verdict,
)
from tutor.marking.verdicts import Verdict
from tutor.r.session import Session
from tutor.r.values.objects import Value, Vector
from tutor.text.language import _


def is_random(code: str, session: Session) -> bool:
    """Say whether the code draws random numbers that no seed of its own has fixed."""
    child = session.child(0)
    generator = child.context.rng
    before = generator.bit_generator.state
    child.value(code)
    return generator.bit_generator.state != before


def _by_products(run: Run) -> list[Value]:
    """List each vector, or column of one, that a run gave, showed or assigned."""
    by_products: list[Value] = []
    for value in (run.answer, *run.shown, *run.assigned):
        for vector in vectors_in(value):
            if not vector.dim or not vector.is_numeric:
                by_products.append(vector)
            elif vector.dim[1] <= MOST_PARTS:
                by_products += [Vector(column) for column in vector.grid.T]
    return by_products


def _by_product(position: int, run: Run) -> Value:
    by_products = _by_products(run)
    return by_products[position] if position < len(by_products) else None


class RandomTask:
    """This sets one command against a task whose `answer` is random. `session` is the step's own."""

    def __init__(self, step: CommandStep, session: Session, command: Command) -> None:
        self.step = step
        self.session = session
        self.runs = Runs(command)
        self.key = self._runs_of(step.answer)

    def _runs_of(self, code: str) -> Runs:
        return Runs(Command(code, self.session.child()))

    def _passing_share(self, test: str) -> float:
        """Give the share of the runs made so far, up to a few, whose value meets a lesson's `test`."""
        answers = [run.answer for run in list(self.runs.made.values())[:FEWEST_RUNS]]
        return sum(passes(self.session, test, answer) for answer in answers) / len(answers)

    def _draws_like(self, variant: OtherAnswer) -> bool:
        return compare(self.runs, self._runs_of(variant.value)) == "same"

    def _meets_test_of(self, variant: OtherAnswer) -> bool:
        return bool(variant.test) and self._passing_share(variant.test) >= 0.75

    def _is_constant(self) -> bool:
        distinct_answers = {as_numbers(run.answer).tobytes() for run in self.runs.made.values()}
        return len(distinct_answers) == 1

    def _is_stored(self) -> bool:
        """Say whether a constant answer rests on the learner's variables, and so may be an earlier draw."""
        untouched = self._runs_of(self.runs.command.code)[0]
        return not same_numbers(as_numbers(untouched.answer), as_numbers(self.runs[0].answer))

    def _holds_the_draw(self) -> bool:
        """Say whether the command makes a right draw on its way to some other value."""
        wanted = len(as_numbers(self.key[0].answer))
        for position, value in enumerate(_by_products(self.runs[0])[: 2 * MOST_PARTS]):
            if value is self.runs[0].answer or len(as_numbers(value)) != wanted:
                continue
            if compare(self.runs, self.key, partial(_by_product, position)) == "same":
                return True
        return False

    def _undecided(self) -> Verdict:
        """Mark a command that is too slow to run often. If the key is slow too, its `test` decides."""
        started = time.process_time()
        self._runs_of(self.step.answer).make(0)
        seconds_for_one_run = time.process_time() - started
        key_is_slow = seconds_for_one_run * FEWEST_RUNS > PATIENT_SECONDS
        test_decides = key_is_slow and bool(self.step.test) and not self._is_constant()
        if test_decides and self._passing_share(self.step.test) > 0.5:
            return Verdict("right")
        return Verdict(
            "unreadable",
            remark=_(
                "A random command is marked by running it many times, and this one is too slow for that."
            ),
        )

    def _remark(self, mismatch: Mismatch) -> str:
        if self._is_constant():
            return _("Your command gives the same values every time. The task needs one that draws new ones.")
        match mismatch:
            case "length":
                given = as_numbers(self.runs[0].answer)
                wanted = as_numbers(self.key[0].answer)
                return length_remark(len(given), len(wanted))
            case "centre":
                return _("Over many runs, your values lie higher or lower than those asked for.")
            case "spread":
                return _("Over many runs, your values vary more or less than those asked for.")
            case "position":
                return _("Over many runs, your values change along the rows in a way that is not asked for.")
            case "parameters":
                return _("Your values look much like those asked for, but are drawn with other parameters.")
            case "shape":
                return _("Over many runs, your values do not follow the distribution asked for.")

    def _mismatch(self, mismatch: Mismatch) -> Verdict:
        step = self.step
        if self._is_constant() and self._is_stored():
            return Verdict(
                "unreadable",
                remark=_("That is a stored result. Type the command that draws it; this costs no attempt."),
            )
        for variant in step.accepted:
            if self._draws_like(variant):
                return accepted_verdict(variant, self.session)
        mistakes = [wrong for wrong in step.wrong if self._draws_like(wrong)]
        if not mistakes:
            if self._holds_the_draw():
                return wrapped_verdict(self.key[0].answer)
            mistakes = [wrong for wrong in step.wrong if self._meets_test_of(wrong)]
        if mistakes:
            return mistaken_verdict(mistakes, self.session)
        return Verdict("wrong", remark=self._remark(mismatch))

    def mark(self) -> Verdict:
        if self.runs[0].answer is None and self.runs[1].answer is None and self.runs.errors:
            problem = _("A random command is marked by running it again, with no files, and that failed.")
            return Verdict("unreadable", remark=f"{problem} {self.runs.errors[0].message}")
        finding = compare(self.runs, self.key)
        if finding == "undecided":
            return self._undecided()
        if finding != "same":
            return self._mismatch(finding)
        if self.step.test and not self._meets_own_test():
            return Verdict(
                "imprecise", remark=_("The values are drawn rightly, but are not in the form asked for.")
            )
        return Verdict("right")

    def _meets_own_test(self) -> bool:
        """Say whether any of many runs meets the step's `test`, which a sound draw may fail by chance."""
        answers = (self.runs[index].answer for index in range(FEWEST_RUNS))
        return any(passes(self.session, self.step.test, answer) for answer in answers)
