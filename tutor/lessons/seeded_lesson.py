"""A lesson's data and variables for one seed. Keys come from here, out of the console's reach."""

from functools import cached_property
from typing import Any

import numpy as np

from tutor.lessons.evaluation import (
    blaming,
    derived_seed,
    lesson_session,
    pose_page,
    pose_question,
    run_quietly,
)
from tutor.lessons.loader import LessonFile
from tutor.lessons.placeholders import expressions, fill, simulated_flag
from tutor.lessons.questions import Page, Posed
from tutor.lessons.schema import Draw, Experiment, Explain, Step
from tutor.monitor import Monitor
from tutor.r.errors import RError
from tutor.r.session import Session
from tutor.r.syntax.parser import parse
from tutor.r.syntax.tree import names_in
from tutor.r.tables.datasets import Dataset, find_dataset, fingerprint, load_file
from tutor.r.values.coercion import as_float, as_floats
from tutor.r.values.objects import DataFrame, Vector, logical, number
from tutor.stats.links import Array

_CODE_FIELDS = {"compute", "show", "figure", "answer", "value", "test", "right", "update"}


def _code_in(part: Any, name: str = "") -> list[str]:
    if isinstance(part, dict):
        return [
            code for key, each in part.items() for code in _code_in(each, "test" if name == "claims" else key)
        ]
    if isinstance(part, list):
        return [code for each in part for code in _code_in(each, name)]
    if not isinstance(part, str):
        return []
    return [part] if name in _CODE_FIELDS else expressions(part)


class Stage:
    def __init__(
        self,
        file: LessonFile,
        seed: int,
        monitor: Monitor | None = None,
        frames: dict[str, DataFrame] | None = None,
    ) -> None:
        self.file, self.seed, self.monitor = file, seed, monitor or Monitor()
        self.runs: dict[str, Array] = {}
        """What each experiment has drawn so far, by variable."""
        self.draws = {
            step.draw.into: step for step in file.source.steps if isinstance(step, Experiment) and step.draw
        }
        self.datasets: list[Dataset] = [
            found for name in file.source.data.values() if (found := find_dataset(name))
        ]
        with blaming(f"{file.path}: data"):
            self.frames = frames or {
                variable: self._frame(name) for variable, name in file.source.data.items()
            }

    def _frame(self, name: str) -> DataFrame:
        if dataset := find_dataset(name):
            return dataset.load()
        folder = self.file.path.resolve().parent
        if not (path := (folder / name).resolve()).is_relative_to(folder):
            raise RError(f"{name} lies outside the lesson's folder; move it beside the lesson.")
        return load_file(path)

    @cached_property
    def data_hash(self) -> str:
        return f"{derived_seed(*map(fingerprint, self.frames.values())):012x}"

    @cached_property
    def simulated(self) -> dict[str, bool]:
        """Whether each data variable is simulated. The frames decide, since originals may arrive later."""
        found = {}
        for variable, name in self.file.source.data.items():
            dataset = find_dataset(name)
            if dataset is not None and dataset.simulated:
                found[variable] = fingerprint(self.frames[variable]) != dataset.fingerprint
            else:
                found[variable] = False
        return found

    @property
    def is_simulated(self) -> bool:
        """Whether any of the data that this stage loaded are simulated."""
        return any(self.simulated.values())

    def where(self, step: Step) -> str:
        return f"{self.file.path}: {step.id}"

    def fresh_session(self, upto: int) -> Session:
        """A new copy of what the learner may see once step `upto` is reached."""
        session = lesson_session(self.monitor, [each.id for each in self.datasets])
        session.scope.variables.update(self.frames)
        with blaming(f"{self.file.path}: setup"):
            run_quietly(session, self.file.source.setup, derived_seed(self.seed, "setup"))
        self.set_up_steps(session, range(upto + 1))
        return session

    def set_up_steps(self, session: Session, steps: range) -> None:
        for step in (self.file.source.steps[at] for at in steps):
            with blaming(self.where(step)):
                run_quietly(session, step.setup, derived_seed(self.seed, "setup", step.id))

    @cached_property
    def keys(self) -> Session:
        session = self.fresh_session(len(self.file.source.steps) - 1)
        for variable, is_simulated in self.simulated.items():
            session.scope.variables[simulated_flag(variable)] = logical(is_simulated)
        with blaming(f"{self.file.path}: compute"):
            run_quietly(session, self.file.source.compute, derived_seed(self.seed, "compute"))
        return session

    def run_values(self) -> dict[str, Vector]:
        return {name: Vector(values) for name, values in self.runs.items()}

    def runs_needed(self, step: Step) -> list[Experiment]:
        """The other experiments whose draws this step uses."""
        if not self.draws:
            return []
        with blaming(self.where(step)):
            used = {
                name
                for code in _code_in(step.model_dump())
                for each in parse(code)
                for name in names_in(each.node)
            }
        return [source for name, source in self.draws.items() if name in used and source.id != step.id]

    def step_session(self, step: Step) -> Session:
        session = self.keys.child(derived_seed(self.seed, step.id))
        session.scope.variables.update(self.run_values())
        with blaming(self.where(step)):
            run_quietly(session, step.compute, derived_seed(self.seed, step.id))
        return session

    def pose(self, step: Step, session: Session) -> tuple[Page, Posed | None]:
        """An experiment's page is the one before the prediction, which has no figure yet."""
        with blaming(self.where(step)):
            if isinstance(step, Experiment):
                return Page(fill(step.text, session)), None
            page = pose_page(step, session)
            return page, None if isinstance(step, Explain) else pose_question(step, session, self.seed)

    def control_values(self, step: Experiment, session: Session) -> list[tuple[Array, int]]:
        """Each control's notches, and the one that it starts on."""
        found = []
        with blaming(self.where(step)):
            for control in step.controls:
                low, high, by = (
                    as_float(session.value(code)) for code in (control.low, control.high, control.by)
                )
                low, high, by = (1, len(control.labels), 1) if control.labels else (low, high, by)
                if not (by > 0 and 1 <= (high - low) / by <= 1000):
                    raise RError(
                        f"the control {control.name} needs from 2 to 1,001 notches; check its from, to "
                        "and by."
                    )
                values = np.round(low + by * np.arange(int((high - low) / by + 1e-9) + 1), 10)
                found.append(
                    (
                        values,
                        int(np.abs(values - as_float(session.value(control.start or str(low)))).argmin()),
                    )
                )
        return found

    def at_settings(
        self, step: Experiment, session: Session, settings: list[float], seed: int | None = None
    ) -> Session:
        """The same random numbers at every setting, so that only the control moves the figure."""
        moved = session.child(derived_seed(self.seed, step.id, "update") if seed is None else seed)
        moved.scope.variables.update(self.run_values())
        moved.scope.variables.update(
            {control.name: number(value) for control, value in zip(step.controls, settings, strict=True)}
        )
        return moved

    def play(self, step: Experiment, session: Session, settings: list[float]) -> tuple[Page, Session]:
        moved = self.at_settings(step, session, settings)
        with blaming(self.where(step)):
            moved.value(step.update)
            return pose_page(step, moved, step.task), moved

    def more_draws(
        self,
        step: Experiment,
        count: int,
        settings: list[float] | None,
        batch: int,
        earlier: Array | None = None,
    ) -> Array:
        """`batch` numbers the calls, so that no two draw the same values."""
        draw: Draw = step.draw  # type: ignore[assignment]
        session = self.step_session(step)
        if settings is None:
            settings = [values[start] for values, start in self.control_values(step, session)]
        moved = self.at_settings(step, session, settings, derived_seed(self.seed, step.id, "draw", batch))
        moved.scope.variables.update(
            {
                "n": number(count),
                draw.into: Vector(self.runs.get(draw.into, np.zeros(0)) if earlier is None else earlier),
            }
        )
        with blaming(self.where(step)):
            values = as_floats(moved.value(draw.code))
            if len(values) != count:
                raise RError(f"draw must give n values; for n = {count} it gave {len(values)}.")
        return values

    def shortfall(self, step: Experiment) -> int:
        """How many more draws the steps that use this experiment's run need."""
        return max(step.draw.at_least - len(self.runs.get(step.draw.into, ())), 0) if step.draw else 0

    def fill_runs(self, steps: list[Experiment]) -> None:
        """Draw what a learner who skipped these experiments would be given, and record nothing."""
        for step in steps:
            if step.draw and (count := self.shortfall(step)):
                self.runs[step.draw.into] = np.r_[
                    self.runs.get(step.draw.into, []), self.more_draws(step, count, None, 0)
                ]
