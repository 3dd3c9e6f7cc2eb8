"""A step as a learner works on it. Every change is recorded before it shows."""

from abc import ABC, abstractmethod

from tutor.activities.actions import Action, Offers
from tutor.activities.steps.visit import LessonVisit
from tutor.activities.views import Note, ReadingView, View
from tutor.errors import TutorError
from tutor.lessons.pages import Page
from tutor.lessons.posed_steps import PosedExplanation
from tutor.text.language import _


class StepWork(ABC):
    @abstractmethod
    def view(self, onward: str) -> View:
        """Show the step. `onward` is the instruction to give once there is nothing left to do on it."""

    @abstractmethod
    def submit(self, raw: str) -> bool:
        """Take a line that was entered, and say whether to move on."""

    @property
    def is_finished(self) -> bool:
        """Say whether the learner's next key will probably leave this step."""
        return True

    def actions(self) -> Offers:
        return {}

    def act(self, action: Action, argument: str) -> None:  # noqa: B027
        """Carry out one of the actions that this step offers."""

    def look_ahead(self) -> None:  # noqa: B027
        """Use an idle moment to work out what will probably be asked for next."""

    def carry_over(self, earlier: "StepWork") -> None:  # noqa: B027
        """Take over what the record does not hold, from the same step as it was shown in another language."""


class Reading(StepWork):
    def __init__(self, visit: LessonVisit, posed: PosedExplanation) -> None:
        self._visit = visit
        self._posed = posed

    def view(self, onward: str) -> View:
        return ReadingView(title=self._posed.step.title, page=self._posed.page, instruction=onward)

    def submit(self, raw: str) -> bool:
        if raw.strip():
            raise TutorError(
                _("There is no question here: press Enter alone to go on. R commands go in the console.")
            )
        self._visit.note_read(self._posed.step)
        return True


class BrokenStep(StepWork):
    """This stands in for a step whose code failed, so that the rest of the lesson can still be reached."""

    def __init__(self, title: str, problem: str) -> None:
        self._title = title
        self._problem = problem

    def view(self, onward: str) -> View:
        note = Note("wrong", _("This step cannot be shown."), plain=self._problem)
        return ReadingView(title=self._title, page=Page(), instruction=onward, notes=[note])

    def submit(self, raw: str) -> bool:
        return True
