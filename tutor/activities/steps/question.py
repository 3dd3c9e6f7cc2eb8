"""A marked question as a learner works on it: attempts, hints and the solution."""

from dataclasses import replace

from tutor.activities.question_views import question_view, solution_note
from tutor.activities.steps.base import Setting, StepState
from tutor.activities.views import Note, View, verdict_note
from tutor.errors import TutorError
from tutor.figures.figure import Figure
from tutor.lessons.evaluation import blaming
from tutor.lessons.questions import Verdict
from tutor.lessons.schema import Step, Task
from tutor.marking.commands.marker import mark_task
from tutor.marking.commands.reruns import Command
from tutor.marking.commands.used_variables import variables_used
from tutor.marking.marker import mark
from tutor.progress.summary import MISSES_BEFORE_SOLUTION
from tutor.quizzes.attempts import attempt_body, stored_key, stored_verdict
from tutor.r.errors import RError
from tutor.r.values.objects import Value
from tutor.text.cleaning import one_line
from tutor.text.language import _

_OUTPUT_LINES = 17


class QuestionState(StepState):
    def __init__(self, setting: Setting, step: Step) -> None:
        super().__init__(setting, step)
        assert self.posed
        # Attempts at another key, before the data or the run changed, say nothing of this question.
        attempts = [
            event.body
            for event in setting.events("attempt", step)
            if event.body["key"] == stored_key(self.posed)
        ]
        self.misses = sum(body["verdict"] == "wrong" for body in attempts)
        self.solved = any(body["verdict"] == "right" for body in attempts)
        self.hints = min(len(setting.events("hint", step)), len(self.posed.hints))
        self.typed: str = attempts[-1]["answer"] if attempts else ""
        self.verdict = stored_verdict(attempts[-1]) if attempts else None
        self.output = ""
        self.figure: Figure | None = None
        self._command: Command | None = None
        self._value: Value = None
        self._refresh_verdict()

    def _refresh_verdict(self) -> None:
        """In today's language, where the answer can be marked again as it was."""
        if (
            self.posed
            and self.verdict
            and self.verdict.outcome != "unreadable"
            and (self._command or not isinstance(self.step, Task))
        ):
            again = (
                self._mark_value()
                if isinstance(self.step, Task)
                else mark(self.posed, self.typed, lambda: self.stage.fresh_session(0))
            )
            self.verdict = again if again.outcome == self.verdict.outcome else self.verdict

    def reword(self, step: Step) -> None:
        super().reword(step)
        if self.verdict and self.verdict.outcome == "unreadable":
            self.verdict, self.output = None, ""
        self._refresh_verdict()

    @property
    def is_open(self) -> bool:
        return not self.solved and self.misses < MISSES_BEFORE_SOLUTION

    def view(self) -> View:
        assert self.posed
        view = question_view(
            self.step.title, replace(self.page, figure=self.figure or self.page.figure), self.posed
        )
        view.command_output = self.output
        if self.verdict:
            view.notes.append(verdict_note(self.verdict, "" if self.output else one_line(self.typed)))
        if self.is_open:
            view.notes += [
                Note("plain", _("Hint {number}:", number=at), hint)
                for at, hint in enumerate(self.posed.hints[: self.hints], 1)
            ]
        else:
            view.notes.append(
                solution_note(self.posed, with_key=not self.verdict or self.verdict.outcome != "right")
            )
            view.instruction = _("Press Enter to go on.")
        return view

    def _mark_value(self) -> Verdict:
        assert isinstance(self.step, Task)
        assert self._command
        with blaming(self.stage.where(self.step)):
            return mark_task(self.step, self.session, self._command, self._value)

    def _run_command(self, code: str) -> Verdict:
        desk = self.setting.desk()
        written = desk.written
        self._command = Command(code, desk.session)
        try:
            self._value = desk.run(code)
        except RError:
            return Verdict("unreadable", remark=_("That costs no attempt. Mend the command and try again."))
        finally:
            outputs = [each for _stream, each in desk.since(written)]
            lines = [
                line
                for line in "".join(each for each in outputs if isinstance(each, str)).splitlines()
                if line.strip()
            ]
            cut = (
                lines
                if len(lines) <= _OUTPUT_LINES
                else [*lines[: _OUTPUT_LINES // 2], _("… (the rest is in the console)")]
            )
            self.output, self.figure = (
                "\n".join(cut),
                next((each for each in outputs if isinstance(each, Figure)), None),
            )
        return self._mark_value()

    def submit(self, raw: str) -> bool:
        assert self.posed
        if not raw.strip():
            if not self.is_open:
                return True
            raise TutorError(self.view().instruction + " " + _("Or take a hint, or skip this step."))
        own = self.setting.desk().own_variables() if isinstance(self.step, Task) else {}
        verdict = (
            self._run_command(raw)
            if isinstance(self.step, Task)
            else mark(self.posed, raw, lambda: self.setting.desk().session)
        )
        body = attempt_body(
            self.page,
            self.posed,
            raw,
            verdict,
            self.stage.seed,
            self.stage.data_hash,
            self.stage.file.version,
        )
        # Only a right answer needs proof, and variables may be private.
        if own and verdict.outcome == "right" and self.is_open:
            variables = variables_used(raw, own, self.setting.desk().session.scope)
            if variables:
                body["variables"] = variables
        # Once the solution is on show, an answer is only practice, and counts for nothing.
        self.setting.log.add("attempt" if self.is_open else "practice", self.topic, **body, hints=self.hints)
        self.typed, self.verdict = raw, verdict
        self.solved |= verdict.outcome == "right"
        self.misses += verdict.outcome == "wrong"
        return False

    def actions(self) -> dict[str, str]:
        assert self.posed
        return {"hint": _("Hint")} if self.is_open and self.hints < len(self.posed.hints) else {}

    def act(self, name: str, argument: str) -> None:
        self.setting.log.add("hint", self.topic)
        self.hints += 1
