"""A poll as a learner meets it."""

from dataclasses import replace

from tutor.activities.actions import Action, Offers
from tutor.activities.activity import Activity, Console, Next
from tutor.activities.console.workspace import Workspace, all_at_once
from tutor.activities.learner import Learner
from tutor.activities.views import Note, View
from tutor.classroom.polls import poll_view, pose_for_class, vote_group
from tutor.classroom.state import read_state
from tutor.errors import TutorError
from tutor.marking.marker import mark_step, precision_doubt, scratch_console
from tutor.marking.reading import LONGEST_ANSWER
from tutor.records.class_events import Poll, Voted
from tutor.text.cleaning import one_line
from tutor.text.language import _

_LONGEST_SHOWN = 40


class Voting(Activity):
    def __init__(self, learner: Learner, poll: Poll) -> None:
        super().__init__()
        self._learner = learner
        self._log = learner.log
        self.poll = poll
        self._posed = pose_for_class(learner.course, poll.step, poll.seed)
        self._workspace: Workspace | None = None
        self._doubted = ""

    def change_language(self) -> None:
        self._posed = pose_for_class(self._learner.course, self.poll.step, self.poll.seed)

    @property
    def heading(self) -> str:
        return _("Class")

    @property
    def status(self) -> str:
        return _("simulated data") if self._posed.lesson.simulated_variables else ""

    @property
    def _ballot(self) -> str:
        return self.poll.ballot(self.poll.round)

    def view(self) -> View:
        view = poll_view(self._log.database, self.poll, self._posed)
        vote = self._log.latest(Voted, self._ballot)
        if vote is None:
            return view
        heading = _("Your vote: {answer}", answer=one_line(vote.answer)[:_LONGEST_SHOWN])
        advice = "" if self.poll.revealed else _("You may change it until the votes are shown.")
        return replace(view, notes=[Note("plain", heading, plain=advice), *view.notes])

    def submit(self, raw: str) -> Next:
        question = self._posed.question
        verdict = mark_step(self._posed, raw)
        if verdict.outcome == "unreadable":
            raise TutorError(verdict.remark)
        doubt = precision_doubt(question, raw, scratch_console(self._posed).open_session)
        if doubt and raw != self._doubted:  # Typing the same answer again insists on it.
            self._doubted = raw
            raise TutorError(doubt)

        vote = Voted(
            self._ballot,
            answer=raw[:LONGEST_ANSWER],
            group=vote_group(question, raw, verdict),
            verdict=verdict.outcome,
            item=self.poll.topic,
        )
        with self._log.database.transaction():
            if self.poll.revealed or read_state(self._log.database).poll != self.poll:
                raise TutorError(_("Voting is closed."))
            self._log.add(vote)
        return None

    def actions(self) -> Offers:
        return {Action.CONSOLE: _("Console")}

    def console(self) -> Console:
        if self._workspace is None:
            session = self._posed.lesson.learners_session(self._posed.step)
            self._workspace = Workspace(self._learner, self.poll.id, all_at_once(session.scope.variables))
        return self._workspace
