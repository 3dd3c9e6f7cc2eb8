"""Where an activity can lead. A destination is a plain value, so that no activity need import another."""

from dataclasses import dataclass

from tutor.lessons.papers import USUAL_LENGTH


@dataclass(frozen=True)
class ToHome:
    pass


@dataclass(frozen=True)
class ToLesson:
    lesson: str
    step: str | None = None
    """With no step, the lesson opens where the learner left it."""
    comes_back: bool = False
    """If so, closing the lesson returns to the activity that opened it."""


@dataclass(frozen=True)
class ToConsole:
    pass


@dataclass(frozen=True)
class ToQuizMenu:
    pass


@dataclass(frozen=True)
class ToReview:
    pass


@dataclass(frozen=True)
class ToQuiz:
    """This leads to a quiz that has been begun or, if it is handed in, to its results."""

    quiz_id: str


@dataclass(frozen=True)
class ToNewQuiz:
    lessons: list[str]
    seed: int | None = None
    count: int = USUAL_LENGTH


Destination = ToHome | ToLesson | ToConsole | ToQuizMenu | ToReview | ToQuiz | ToNewQuiz
