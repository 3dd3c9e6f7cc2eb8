"""Marking a command that draws random numbers, by the distribution that it draws from."""

import time
import zlib
from collections.abc import Callable
from typing import Literal

import numpy as np

from tutor.lessons.schema import CommandStep, OtherAnswer
from tutor.marking.commands.reruns import Command, Run
from tutor.marking.commands.results import MOST_PARTS, subject, vectors_in
from tutor.marking.commands.same_distribution import Difference, difference
from tutor.marking.commands.verdicts import accepted_verdict, mistaken_verdict, passes, wrapped_verdict
from tutor.marking.verdicts import Verdict
from tutor.r.errors import InterruptError, RError
from tutor.r.models.glm import Model
from tutor.r.models.glmer import MixedModel
from tutor.r.session import Session
from tutor.r.values.coercion import as_labels
from tutor.r.values.objects import Value, Vector
from tutor.stats.links import Array
from tutor.text.language import _

_FEWEST_RUNS = 32
_STAGES = (_FEWEST_RUNS, 128, 512, 2048)
_ENOUGH_VALUES = 50_000
_ENOUGH_IDENTICAL_VALUES = 400
_OTHER_SEEDS = 1_000_000
# Processor time, so that a busy machine marks as an idle one does.
_PATIENT_SECONDS = 0.7
_MOST_SECONDS = 4
Finding = Difference | Literal["same", "undecided"]
Pick = Callable[[Run], Value]


def is_random(code: str, session: Session) -> bool:
    """Whether the code draws random numbers that no seed of its own has fixed."""
    child = session.child(0)
    generator = child.context.rng
    before = generator.bit_generator.state
    child.value(code)
    return generator.bit_generator.state != before


def _as_numbers(value: Value) -> Array:
    """A model stands for its sorted fitted means, and a label for an arbitrary number."""
    value = subject(value)
    if isinstance(value, Model | MixedModel):
        return np.sort(value.fit.mu)
    vectors = vectors_in(value)
    pieces = [np.zeros(0)]
    for vector in vectors:
        if vector.is_numeric:
            pieces.append(vector.data)
        else:
            pieces.append(np.array([zlib.crc32(label.encode()) for label in as_labels(vector)], float))
    return np.concatenate(pieces)


def _size(value: Value) -> int:
    return sum(map(len, vectors_in(value)))


def _small(values: list[Value]) -> list[Value]:
    """Those that are cheap to keep from each of many runs."""
    return [value for value in values if 0 < _size(value) <= _ENOUGH_VALUES]


class Runs:
    """The runs of one command under a fixed series of seeds, each made when it is first needed."""

    def __init__(self, command: Command, first_seed: int = 0) -> None:
        self.command = command
        self.first_seed = first_seed
        self.made: dict[int, Run] = {}
        self.errors: list[RError] = []

    def __getitem__(self, index: int) -> Run:
        if index not in self.made:
            try:
                run = self.command.rerun(self.first_seed + index, reseed=True)
                self.made[index] = Run(run.answer, _small(run.shown), _small(run.assigned))
            except InterruptError:
                raise
            except RError as error:  # An unlucky draw can break a sound command, so it counts as empty.
                self.errors.append(error)
                self.made[index] = Run()
        return self.made[index]


def _answer(run: Run) -> Value:
    return run.answer


def compare(ours: Runs, theirs: Runs, pick: Pick = _answer) -> Finding:
    """Compare more and more runs, until they differ or there are enough. Both have the same seeds."""
    started = time.process_time()
    far_too_many = 10 * _size(theirs[0].answer) + _ENOUGH_VALUES
    if _size(pick(ours[0])) > far_too_many and _size(pick(ours[1])) > far_too_many:
        return "length"
    if _are_identical(ours, theirs, pick, started):
        return "same"
    our_draws: list[Array] = []
    their_draws: list[Array] = []
    for count in _STAGES:
        limit = _MOST_SECONDS if count == _FEWEST_RUNS else _PATIENT_SECONDS
        in_time = True
        while len(our_draws) < count and in_time:
            for index in (len(our_draws), len(our_draws) + 1):
                our_draws.append(_as_numbers(pick(ours[index])))
                their_draws.append(_as_numbers(theirs[_OTHER_SEEDS + index].answer))
            in_time = time.process_time() - started < limit
        if len(our_draws) < _FEWEST_RUNS:
            return "undecided"
        if found := difference(our_draws, their_draws):
            return found
        if not in_time or sum(map(len, their_draws)) >= _ENOUGH_VALUES:
            break
    return "same"


def _are_identical(ours: Runs, theirs: Runs, pick: Pick, started: float) -> bool:
    """Most sound commands turn the same seed into the very same draw, which a few runs show."""
    distinct: set[bytes] = set()
    values = 0
    for index in range(_ENOUGH_IDENTICAL_VALUES):
        draw = _as_numbers(theirs[index].answer)
        if not np.array_equal(_as_numbers(pick(ours[index])), draw, equal_nan=True):
            return False
        distinct.add(draw.tobytes())
        values += len(draw)
        enough = values >= _ENOUGH_IDENTICAL_VALUES or time.process_time() - started > _PATIENT_SECONDS
        if enough and len(distinct) >= 3:
            break
    return True


def _by_products(run: Run) -> list[Value]:
    """Each vector, or column of one, that a run gave, showed or assigned."""
    found: list[Value] = []
    for value in (run.answer, *run.shown, *run.assigned):
        for vector in vectors_in(value):
            if not vector.dim or not vector.is_numeric:
                found.append(vector)
            elif vector.dim[1] <= MOST_PARTS:
                found += [Vector(column) for column in vector.grid.T]
    return found


def _by_product(position: int) -> Pick:
    def pick(run: Run) -> Value:
        found = _by_products(run)
        return found[position] if position < len(found) else None

    return pick


class RandomTask:
    """One command, set against a task whose `answer` is random. `session` is the step's own."""

    def __init__(self, step: CommandStep, session: Session, command: Command, first_seed: int = 0) -> None:
        self.step = step
        self.session = session
        self.runs = Runs(command, first_seed)
        self.key = self._runs_of(step.answer)

    def _runs_of(self, code: str) -> Runs:
        return Runs(Command(code, self.session.child()), self.runs.first_seed)

    def _passing_share(self, test: str) -> float:
        """The share of the runs made so far, up to a few, whose value meets a lesson's `test`."""
        answers = [run.answer for run in list(self.runs.made.values())[:_FEWEST_RUNS]]
        return sum(passes(self.session, test, answer) for answer in answers) / len(answers)

    def _draws_like(self, variant: OtherAnswer) -> bool:
        return compare(self.runs, self._runs_of(variant.value)) == "same"

    def _meets_test_of(self, variant: OtherAnswer) -> bool:
        return bool(variant.test) and self._passing_share(variant.test) >= 0.75

    def _is_constant(self) -> bool:
        return len({_as_numbers(run.answer).tobytes() for run in self.runs.made.values()}) == 1

    def _is_stored(self) -> bool:
        """Whether a constant answer rests on the learner's own variables, and so may be an earlier draw."""
        untouched = self._runs_of(self.runs.command.code)[0]
        return not np.array_equal(
            _as_numbers(untouched.answer), _as_numbers(self.runs[0].answer), equal_nan=True
        )

    def _holds_the_draw(self) -> bool:
        wanted = len(_as_numbers(self.key[0].answer))
        for position, value in enumerate(_by_products(self.runs[0])[: 2 * MOST_PARTS]):
            if value is self.runs[0].answer or len(_as_numbers(value)) != wanted:
                continue
            if compare(self.runs, self.key, _by_product(position)) == "same":
                return True
        return False

    def _undecided(self) -> Verdict:
        """Where the key itself is too slow to be run often, the lesson's `test` is all that there is."""
        started = time.process_time()
        self._runs_of(self.step.answer)[0]
        key_is_slow = (time.process_time() - started) * _FEWEST_RUNS > _PATIENT_SECONDS
        test_decides = key_is_slow and self.step.test and not self._is_constant()
        if test_decides and self._passing_share(self.step.test) > 0.5:
            return Verdict("right")
        return Verdict(
            "unreadable",
            remark=_(
                "A random command is marked by running it many times, and this one is too slow for that."
            ),
        )

    def _remark(self, found: Difference) -> str:
        if self._is_constant():
            return _("Your command gives the same values every time. The task needs one that draws new ones.")
        if found == "length":
            return _(
                "Your command gives {given} values, and the task needs {wanted}.",
                given=len(_as_numbers(self.runs[0].answer)),
                wanted=len(_as_numbers(self.key[0].answer)),
            )
        return {
            "centre": _("Over many runs, your values lie higher or lower than those asked for."),
            "spread": _("Over many runs, your values vary more or less than those asked for."),
            "position": _(
                "Over many runs, your values change along the rows in a way that is not asked for."
            ),
            "shape": _("Over many runs, your values do not follow the distribution asked for."),
        }[found]

    def _mismatch(self, found: Difference) -> Verdict:
        step = self.step
        if self._is_constant() and self._is_stored():
            return Verdict(
                "unreadable",
                remark=_("That is a stored result. Type the command that draws it; this costs no attempt."),
            )
        for variant in step.accepted:
            if self._draws_like(variant):
                return accepted_verdict(variant, self.session)
        mistakes = [each for each in step.wrong if self._draws_like(each)]
        if not mistakes and self._holds_the_draw():
            return wrapped_verdict(self.key[0].answer)
        mistakes = mistakes or [each for each in step.wrong if self._meets_test_of(each)]
        if mistakes:
            return mistaken_verdict(mistakes, self.session)
        return Verdict("wrong", remark=self._remark(found))

    def mark(self) -> Verdict:
        if self.runs[0].answer is None and self.runs[1].answer is None and self.runs.errors:
            problem = _("A random command is marked by running it again, with no files, and that failed.")
            return Verdict("unreadable", remark=f"{problem} {self.runs.errors[0].message}")
        found = compare(self.runs, self.key)
        if found == "undecided":
            return self._undecided()
        if found != "same":
            return self._mismatch(found)
        if self.step.test and not self._meets_own_test():
            return Verdict(
                "imprecise", remark=_("The values are drawn rightly, but are not in the form asked for.")
            )
        return Verdict("right")

    def _meets_own_test(self) -> bool:
        """A sound draw may fail a test by chance, so one pass in many runs is enough."""
        answers = (self.runs[index].answer for index in range(_FEWEST_RUNS))
        return any(passes(self.session, self.step.test, answer) for answer in answers)
