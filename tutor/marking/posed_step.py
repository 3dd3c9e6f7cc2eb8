"""A step posed and marked with no learner and no record: for `mark`, `check`, exports and regrading."""

from tutor.lessons.evaluation import blaming, derived_seed
from tutor.lessons.questions import Verdict
from tutor.lessons.schema import Step, Task
from tutor.lessons.seeded_lesson import Stage
from tutor.marking.commands.marker import mark_task
from tutor.marking.commands.reruns import Command
from tutor.marking.marker import mark
from tutor.r.errors import RError
from tutor.r.session import Session
from tutor.r.storing import restore_variables
from tutor.text.language import _


class Rehearsal:
    def __init__(self, stage: Stage, step: Step) -> None:
        self.stage, self.step = stage, step
        stage.fill_runs(stage.runs_needed(step))
        self.session = stage.step_session(step)
        self.page, self.posed = stage.pose(step, self.session)

    def visible(self) -> Session:
        """A new copy of the variables that a learner has at this step."""
        session = self.stage.fresh_session(
            [each.id for each in self.stage.file.source.steps].index(self.step.id)
        )
        session.scope.variables.update(self.stage.run_values())
        return session

    def mark(self, raw: str, stored_variables: object = None) -> Verdict:
        """A command may need the learner's own variables, which were stored with it."""
        assert self.posed is not None
        if not isinstance(self.step, Task):
            return mark(self.posed, raw, self.visible)
        if not raw.strip():
            return Verdict("unreadable", remark=_("Type an R command."))
        visible = self.visible()
        if stored_variables is not None:
            restore_variables(stored_variables, visible)
        session = visible.child(derived_seed(self.stage.seed, "typed"))
        command = Command(raw, session)
        try:
            value = session.value(raw)
        except RError as error:
            return Verdict("unreadable", remark=str(error))
        with blaming(self.stage.where(self.step)):
            return mark_task(self.step, self.session, command, value)
