"""One step of a lesson as a learner works on it. Every change is recorded before it shows."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tutor.activities.console.workspace import Desk
from tutor.activities.views import Note, View
from tutor.errors import TutorError
from tutor.lessons.questions import Page
from tutor.lessons.schema import Experiment, Step
from tutor.lessons.seeded_lesson import Stage
from tutor.quizzes.attempts import run_body
from tutor.records.log import Event, Log
from tutor.text.language import _

MOST_DRAWS = 20_000


@dataclass
class Setting:
    """What the steps of one lesson share."""

    stage: Stage
    log: Log
    desk: Callable[[], Desk]
    reset_rank: float = 0.0

    def topic(self, step: Step) -> str:
        return f"{self.stage.file.source.id}/{step.id}"

    def events(self, kind: str, step: Step) -> list[Event]:
        return [event for event in self.log.events(kind, self.topic(step)) if event.rank > self.reset_rank]

    def draw(
        self, step: Experiment, count: int, settings: list[float] | None = None, fresh: bool = False
    ) -> None:
        assert step.draw
        stage, name = self.stage, step.draw.into
        kept = np.zeros(0) if fresh else stage.runs.get(name, np.zeros(0))
        if len(kept) + count > MOST_DRAWS:
            raise TutorError(
                _(
                    "A run holds {limit:,} draws at most. Start again, or use the console for more.",
                    limit=MOST_DRAWS,
                )
            )
        values = stage.more_draws(step, count, settings, self.log.count("run", self.topic(step)) + 1, kept)
        self.log.add("run", self.topic(step), **run_body(name, values, fresh, stage.data_hash))
        stage.runs[name] = np.r_[kept, values]


class StepState:
    """An explanation, and the base of the other kinds."""

    def __init__(self, setting: Setting, step: Step) -> None:
        self.setting, self.stage, self.step = setting, setting.stage, step
        self.topic = setting.topic(step)
        for source in self.stage.runs_needed(step):
            if count := self.stage.shortfall(source):
                setting.draw(source, count)
        self._pose()

    def _pose(self) -> None:
        self.session = self.stage.step_session(self.step)
        self.page, self.posed = self.stage.pose(self.step, self.session)

    def reword(self, step: Step) -> None:
        """The same step in another language."""
        self.step = step
        self._pose()

    def view(self) -> View:
        return View(self.step.title, self.page, instruction=_("Press Enter to go on."))

    def _finish(self) -> None:
        if not self.setting.log.latest("done", self.topic):
            self.setting.log.add("done", self.topic)

    def submit(self, raw: str) -> bool:
        """Whether to move on."""
        if raw.strip():
            raise TutorError(
                _("There is no question here: press Enter alone to go on. R commands go in the console.")
            )
        self._finish()
        return True

    def actions(self) -> dict[str, str]:
        return {}

    def act(self, name: str, argument: str) -> None:
        raise NotImplementedError


class BrokenState(StepState):
    """A step whose code failed. The rest of the lesson can still be reached."""

    def __init__(self, step: Step, problem: str) -> None:
        self.step, self.problem = step, problem

    def reword(self, step: Step) -> None:
        self.step = step

    def view(self) -> View:
        note = Note("wrong", _("This step cannot be shown."), plain=self.problem)
        return View(self.step.title, Page(), instruction=_("Press Enter to go on."), notes=[note])

    def submit(self, raw: str) -> bool:
        return True
