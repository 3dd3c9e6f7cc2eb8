"""A learner in a class: the usual guide, which the teacher can overrule."""

import time
from dataclasses import replace

from tutor.activities.activity import Activity, Learner
from tutor.activities.home import continuation
from tutor.activities.lesson import Walk
from tutor.activities.navigator import Frame, Guide, Opening
from tutor.activities.quiz.results import Results
from tutor.classroom.exams import ExamOver, ExamPaper, PaperMissing
from tutor.classroom.polls import Voting
from tutor.classroom.pooling import Pooling, pooled
from tutor.classroom.state import ClassState, Exam, read_state
from tutor.classroom.trouble import note_trouble, what_is_set
from tutor.errors import TutorError
from tutor.lessons.catalogue import LessonError, UnknownLessonError
from tutor.text.language import _

_LEAVING = ("back", "skip", "steps")


class Follower(Guide):
    tick_seconds = 1.0

    def __init__(self, learner: Learner, opening: Opening | None = None) -> None:
        super().__init__(learner, opening)
        self.state = ClassState()
        self._own: Activity | None = None
        """Where the learner was before a poll, a pool or an exam took the screen."""
        self._seen: object = None
        self._releases_seen = {event.topic for event in learner.log.events("released")}
        self._led = 0.0
        self._moves = 0
        self._trouble: tuple[str, str] | None = None
        self.tick()

    def _chain(self) -> list[Activity]:
        """The current activity, and those that it was opened over."""
        chain = [self.current]
        while chain[-1].parent:
            chain.append(chain[-1].parent)
        return chain

    @property
    def _held(self) -> bool:
        return bool(self.state.lead and self.state.lead.hold and self._own is None)

    @property
    def may_leave(self) -> bool:
        return super().may_leave and not self._held and self._own is None

    def actions(self) -> dict[str, str]:
        return {
            name: label for name, label in super().actions().items() if not (self._held and name in _LEAVING)
        }

    def frame(self) -> Frame:
        """An exam's clock stays in sight over its menus, and a held page does not invite moving on."""
        frame, root = super().frame(), self._chain()[-1]
        if self._held and root is self.current and frame.view.instruction == _("Press Enter to go on."):
            frame.view.instruction = _("Your teacher is holding the class here.")
        return replace(frame, status=root.status) if isinstance(root, ExamPaper) else frame

    def _act(self, name: str, argument: str) -> Activity | None:
        if name in (*_LEAVING, "close") and name not in self.actions() and (self._held or self._own):
            raise TutorError(_("Your teacher is holding the class here."))
        return super()._act(name, argument)

    def _take_over(self, activity: Activity) -> None:
        self._own = self._own or self.current
        self.show(activity)

    def _sit(self, exam: Exam) -> None:
        log, root = self.learner.log, self._chain()[-1]
        is_open = time.time() < exam.deadline(log.learner) and not log.latest("hand-in", exam.id)
        wanted = ExamPaper if is_open else ExamOver
        if not isinstance(root, wanted) or root.id != exam.id:
            self._take_over(ExamPaper(self.learner, exam) if is_open else ExamOver(self.learner, exam.id))
        elif isinstance(root, ExamPaper):
            root.exam = exam

    def _follow_lead(self) -> None:
        lead, log = self.state.lead, self.learner.log
        walk = next((each for each in self._chain() if isinstance(each, Walk)), None)
        if lead and (lead.hold or lead.time != self._led):
            lesson, _slash, step = lead.topic.partition("/")
            # Someone who reconnects, and has moved on since the class was brought here, stays where they are.
            moved_on = not self._led and any(
                since > lead.time
                for (since,) in log.database.rows("SELECT since FROM standing WHERE learner = ?", log.learner)
            )
            there = (
                walk is not None and walk.parent is None and walk.setting.topic(walk.state.step) == lead.topic
            )
            if not there and (lead.hold or not moved_on):
                walk = Walk(self.learner, self.learner.course.with_id(lesson), step)
                self.show(walk)
            self._led = lead.time
        if walk:
            walk.held = self._held

    def _follow(self) -> None:
        before = what_is_set(self.state)
        self.state = read_state(self.learner.log.database)
        task = what_is_set(self.state)
        if task and (task != before or self._trouble):
            self.learner.course.refresh()  # The teacher may have just added or mended the lesson.
        try:
            self._follow_state(self.state)
        except (LessonError, UnknownLessonError) as error:
            self._note_trouble(task, str(error))
            if self.state.exam and not isinstance(self._chain()[-1], PaperMissing):
                self._take_over(PaperMissing())
        else:
            self._note_trouble(task, "")

    def _note_trouble(self, task: str, problem: str) -> None:
        trouble = (task, problem) if problem else None
        if trouble != self._trouble:
            note_trouble(self.learner.log, task, problem)
            self._trouble = trouble

    def _follow_state(self, state: ClassState) -> None:
        root = self._chain()[-1]
        if state.exam:
            self._sit(state.exam)
        elif state.poll:
            if isinstance(root, Voting) and root.poll.id == state.poll.id:
                root.poll = state.poll
            else:
                self._take_over(Voting(self.learner, state.poll))
        elif state.pool:
            if not isinstance(root, Pooling) or root.pool != state.pool:
                self._take_over(Pooling(self.learner, state.pool))
        else:
            own, self._own = self._own, None
            self.show(own.go(own.index) if isinstance(own, Walk) else own)  # Which restarts its clock.
            for release in self.learner.log.events("released"):
                if release.topic not in self._releases_seen:
                    self._releases_seen.add(release.topic)
                    self.show(Results(self.learner, release.topic))
            self._follow_lead()

    def _interrupted_by_class(self) -> bool:
        """What was typed for one page is never applied to the page that has replaced it."""
        before = self.current
        self._follow()
        return self.current is not before

    def tick(self) -> bool:
        before = self._seen
        self._safely(self._look)
        return self._seen != before

    def _look(self) -> None:
        self._seen = None
        self._follow()
        pool = self.state.pool
        drawn = len(pooled(self.learner.log.database, pool)) if pool else 0
        clock = self._chain()[-1].status if self.state.exam else ""
        self._seen = (self.state, self._moves, clock, drawn)

    def show(self, activity: Activity | None) -> None:
        self._moves += activity is not None and activity is not self.current
        super().show(activity)


def resume(learner: Learner) -> Activity | None:
    """Where a returning learner left off; home for a new one."""
    worked = learner.log.database.rows(
        "SELECT 1 FROM events WHERE learner = ? AND kind IN ('position', 'draft') LIMIT 1",
        learner.log.learner,
    )
    try:
        return continuation(learner)[1]() if worked and not read_state(learner.log.database).exam else None
    except TutorError:
        return None
