"""An experiment as a learner works on it."""

import contextlib

import numpy as np

from tutor.activities.question_views import play_view, prediction_view
from tutor.activities.steps.base import Setting, StepState
from tutor.activities.views import Note, View
from tutor.errors import TutorError
from tutor.lessons.evaluation import blaming
from tutor.lessons.placeholders import fill
from tutor.lessons.questions import LETTERS, Page
from tutor.lessons.schema import Experiment
from tutor.text.cleaning import narrow, one_line
from tutor.text.language import _


class ExperimentState(StepState):
    """Predict, then play, then read why."""

    step: Experiment

    def __init__(self, setting: Setting, step: Experiment) -> None:
        super().__init__(setting, step)
        predictions = setting.events("prediction", step)
        self.prediction: str | None = predictions[-1].body["answer"] if predictions else None
        self.notches = self.stage.control_values(step, self.session)
        self.explained = False
        if self.prediction is not None:
            self._start()

    def _start(self) -> None:
        draw = self.step.draw
        if draw and draw.into not in self.stage.runs:
            self.setting.draw(self.step, draw.sizes[0], self._settings)

    @property
    def _settings(self) -> list[float]:
        return [values[notch] for values, notch in self.notches]

    def view(self) -> View:
        asking = prediction_view(self.stage, self.step, self.session, self.page)
        if self.prediction is None:
            return asking
        view = play_view(self.stage, self.step, self.session, self.notches)[0]
        view.instruction = _("Press Enter when you have seen enough.")
        if self.explained:
            # The explanation speaks of the starting position, wherever the controls are now.
            start = self.stage.control_values(self.step, self.session)
            moved = self.stage.at_settings(
                self.step, self.session, [values[notch] for values, notch in start]
            )
            with blaming(self.stage.where(self.step)):
                moved.value(self.step.update)
                explanation = fill(self.step.explanation, moved)
            chosen = dict(zip(LETTERS, asking.options, strict=False)).get(self.prediction, "")
            view.page = Page("", view.page.output, view.page.figure)
            view.notes = [
                Note("plain", _("You predicted:"), chosen, "" if chosen else self.prediction),
                Note("plain", "", explanation),
            ]
            view.instruction = _("Press Enter to go on.")
        return view

    def _predict(self, raw: str) -> None:
        guess, letters = one_line(raw)[:200], LETTERS[: len(self.step.predictions)]
        if letters:
            guess = dict(zip("123456", letters, strict=False)).get(
                typed := narrow(guess).lower().strip("(). "), typed
            )
        if not guess or (letters and guess not in list(letters)):
            raise TutorError(self.view().instruction)
        self.setting.log.add("prediction", self.topic, answer=guess)
        self.prediction = guess
        self._start()

    def submit(self, raw: str) -> bool:
        if self.prediction is None:
            self._predict(raw)
            return False
        if raw.strip():
            self._play(narrow(raw).strip())
            return False
        if self.explained:
            return True
        if count := self.stage.shortfall(self.step):  # The explanation describes a full run.
            self.setting.draw(self.step, count, self._settings)
        self._finish()
        self.explained = True
        return False

    def _play(self, typed: str) -> None:
        """A typed number draws that many, or sets a control: `2 0.5` sets the second."""
        with contextlib.suppress(ValueError, IndexError, OverflowError):
            *which, value = (
                float(word.replace(",", "" if self.step.draw and " " not in typed else "."))
                for word in typed.split()
            )
            if self.step.draw and not which and value >= 1:
                return self.setting.draw(self.step, int(value), self._settings)
            if np.isfinite(value) and len(which) <= 1 and (at := int(which[0]) - 1 if which else 0) >= 0:
                values = self.notches[at][0]
                self.notches[at] = values, int(np.abs(values - value).argmin())
                return None
        raise TutorError(_("Type a number to set a control or to draw, or press Enter alone to go on."))

    def actions(self) -> dict[str, str]:
        if self.prediction is None:
            return {}
        sliding = {"less": _("Less"), "more": _("More")} if self.notches else {}
        return sliding | ({"draw": _("Draw"), "again": _("Start again")} if self.step.draw else {})

    def act(self, name: str, argument: str) -> None:
        at = max(int(argument) - 1, 0) if argument.isdecimal() and len(argument) < 9 else 0
        if name in ("less", "more"):
            values, notch = self.notches[at := min(at, len(self.notches) - 1)]
            self.notches[at] = values, min(max(notch + (1 if name == "more" else -1), 0), len(values) - 1)
        elif draw := self.step.draw:
            self.setting.draw(
                self.step, draw.sizes[min(at, len(draw.sizes) - 1)], self._settings, fresh=name == "again"
            )
