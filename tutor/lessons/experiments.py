"""An experiment's controls and draws, and what it shows at each setting."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tutor.lessons.evaluation import blaming, pose_page
from tutor.lessons.pages import Page
from tutor.lessons.placeholders import fill
from tutor.lessons.schema import Control, ExperimentStep
from tutor.lessons.seeded_lesson import SeededLesson
from tutor.lessons.seeds import derived_seed
from tutor.r.errors import RError
from tutor.r.session import Session
from tutor.r.values.coercion import as_flag, as_float, as_floats, as_integer
from tutor.r.values.objects import Vector, number
from tutor.stats.arrays import Array

_MOST_NOTCHES = 1001
Notches = list[int]
"""These are the positions of an experiment's controls, each counted from 0."""


@dataclass(frozen=True)
class Scale:
    """A scale has the value of a control at each notch, and the notch at which it starts."""

    values: Array
    start: int


@dataclass(frozen=True)
class Moment:
    """A moment is what an experiment shows at one setting of its controls."""

    page: Page
    readout: str
    session: Session
    goal: str = ""
    is_goal_reached: bool = False


def nearest_notch(values: Array, value: float) -> int:
    return int(np.abs(values - value).argmin())


def _scale(control: Control, session: Session) -> Scale:
    low, high, by = (as_float(session.value(code)) for code in (control.low, control.high, control.by))
    if control.labels:
        low, high, by = 1, len(control.labels), 1
    if not (by > 0 and 1 <= (high - low) / by <= _MOST_NOTCHES - 1):
        raise RError(f"the control {control.name} needs from 2 to 1,001 notches; check its from, to and by.")
    notches = int((high - low) / by + 1e-9) + 1
    values = np.round(low + by * np.arange(notches), 10)
    start = as_float(session.value(control.start or str(low)))
    return Scale(values, nearest_notch(values, start))


class Experiment:
    def __init__(self, lesson: SeededLesson, step: ExperimentStep) -> None:
        self.lesson = lesson
        self.step = step
        self.session = lesson.step_session(step)

    @cached_property
    def scales(self) -> list[Scale]:
        with blaming(self.lesson.where(self.step)):
            return [_scale(control, self.session) for control in self.step.controls]

    @property
    def starting_notches(self) -> Notches:
        return [scale.start for scale in self.scales]

    def _session_at(self, parent: Session, notches: Notches, seed: int) -> Session:
        session = parent.child(seed)
        session.scope.variables.update(self.lesson.run_values())
        for control, scale, notch in zip(self.step.controls, self.scales, notches, strict=True):
            session.scope.variables[control.name] = number(scale.values[notch])
        return session

    def _updated_session(self, notches: Notches) -> Session:
        """Every setting gets the same random numbers, so that only the control moves the figure."""
        session = self._session_at(
            self.session, notches, derived_seed(self.lesson.seed, self.step.id, "update")
        )
        session.value(self.step.update)
        return session

    def play(self, notches: Notches) -> Moment:
        with blaming(self.lesson.where(self.step)):
            session = self._updated_session(notches)
            page = pose_page(self.step, session, self.step.task)
            readout = fill(self.step.readout, session)
            is_reached = bool(self.step.reached) and as_flag(session.value(self.step.reached))
            return Moment(page, readout, session, fill(self.step.goal, session), is_reached)

    def explanation(self) -> str:
        """The explanation speaks of the starting position, wherever the controls are now."""
        with blaming(self.lesson.where(self.step)):
            return fill(self.step.explanation, self._updated_session(self.starting_notches))

    def reaches_goal(self, notches: Notches) -> bool:
        with blaming(self.lesson.where(self.step)):
            return as_flag(self._updated_session(notches).value(self.step.reached))

    def outcome(self) -> int | None:
        """Give the position of the prediction that comes true, if the step says which."""
        if not self.step.outcome:
            return None
        with blaming(self.lesson.where(self.step)):
            number = as_integer(self._updated_session(self.starting_notches).value(self.step.outcome))
            if not 1 <= number <= len(self.step.predictions):
                raise RError(f"outcome must be from 1 to {len(self.step.predictions)}, and is {number}.")
        return number - 1

    def draw(self, count: int, notches: Notches, batch: int, earlier: Array) -> Array:
        """Draw values to follow the `earlier` ones. `batch` numbers the calls, so that no two are alike."""
        draw = self.step.draw
        assert draw is not None
        seed = derived_seed(self.lesson.seed, self.step.id, "draw", batch)
        session = self._session_at(self.lesson.step_session(self.step), notches, seed)
        session.scope.variables["n"] = number(count)
        session.scope.variables[draw.into] = Vector(earlier)
        with blaming(self.lesson.where(self.step)):
            values = as_floats(session.value(draw.code))
            if len(values) != count:
                raise RError(f"draw must give n values; for n = {count} it gave {len(values)}.")
        return values


def fill_run(lesson: SeededLesson, step: ExperimentStep) -> None:
    """Draw what a learner who skipped this experiment would be given, and record nothing."""
    count = lesson.shortfall(step)
    if step.draw and count:
        experiment = Experiment(lesson, step)
        earlier = lesson.runs.get(step.draw.into, np.zeros(0))
        drawn = experiment.draw(count, experiment.starting_notches, 0, earlier)
        lesson.runs[step.draw.into] = np.concatenate([earlier, drawn])
