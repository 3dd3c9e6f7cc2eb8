"""The teacher's first screen: the state of the class, and all that can be done from there."""

import secrets
from functools import partial

from tutor.activities.activity import Next
from tutor.activities.learner import Learner
from tutor.activities.menus import Confirmation, Menu, MenuItem
from tutor.activities.views import BoardView, Entry, StuckLearner, View
from tutor.classroom import exams
from tutor.classroom.overview import busiest_places, connected, connected_status, joining_line, step_name
from tutor.classroom.state import changing_state, close_poll_and_pool, read_state
from tutor.classroom.teacher.class_list import ClassList
from tutor.classroom.teacher.exam_results import releasing_results, viewing_results
from tutor.classroom.teacher.exam_setting import ExamSetting
from tutor.classroom.teacher.lessons import LessonList
from tutor.classroom.trouble import trouble_report
from tutor.records.class_events import ClassState, Exam
from tutor.text.language import _

_MOST_PLACES = 3


class Board(Menu):
    def __init__(self, teacher: Learner) -> None:
        super().__init__()
        self._teacher = teacher
        self._course = teacher.course
        self._database = teacher.log.database

    @property
    def status(self) -> str:
        return connected_status(self._database)

    def view(self) -> View:
        exam = read_state(self._database).exam
        first_line = exams.exam_summary(self._database, exam) if exam else joining_line(self._database)
        present = [] if exam else connected(self._database)
        stuck = [learner for learner in present if learner.is_stuck]
        return BoardView(
            title=_("Teacher"),
            announcements=[first_line, *trouble_report(self._database)],
            places=busiest_places(self._course, present, _MOST_PLACES),
            stuck=[
                StuckLearner(learner.name, learner.place(self._course), learner.delay) for learner in stuck
            ],
            entries=[item.entry for item in self.items()],
            selected=self.selected,
            instruction=self.instruction,
        )

    def items(self) -> list[MenuItem]:
        state = read_state(self._database)
        if state.exam:
            ending = MenuItem(Entry("e", _("End the exam")), partial(self._ask_to_end, state.exam))
            return [*self._watching_items(), ending]
        return [*self._watching_items(), *self._leading_items(state), *self._exam_items(state)]

    def _watching_items(self) -> list[MenuItem]:
        about_learners = _("Who is where. Reset a password, or give extra time.")
        about_steps = _("The share right and the commonest mistakes. Bring the class to a step, or poll it.")
        about_projector = _("The poll, the pooled histogram or the clock, with no names.")
        return [
            MenuItem(
                Entry("l", _("Learners"), about=about_learners), partial(ClassList, self._teacher, self)
            ),
            MenuItem(
                Entry("s", _("Steps and questions"), about=about_steps),
                partial(LessonList, self._teacher, self),
            ),
            MenuItem(Entry("p", _("Projector view"), about=about_projector), self._open_projector),
        ]

    def _leading_items(self, state: ClassState) -> list[MenuItem]:
        items = []
        if state.lead and state.lead.hold:
            entry = Entry("r", _("Release the class"), step_name(self._course, state.lead.step))
            items.append(MenuItem(entry, self._release_class))
        if state.poll or state.pool:
            entry = Entry("c", _("Close the poll") if state.poll else _("Close the pool"))
            items.append(MenuItem(entry, partial(close_poll_and_pool, self._database)))
        about_pool = _("Each learner tests one data set simulated under the null.")
        items.append(MenuItem(Entry("b", _("Pooled bootstrap"), about=about_pool), self._open_pool))
        return items

    def _exam_items(self, state: ClassState) -> list[MenuItem]:
        entry = Entry(
            "e", _("Set an exam"), about=_("It closes joining, lessons and hints until you end it.")
        )
        items = [MenuItem(entry, ExamSetting(self._teacher, self).ask_for_lessons)]
        if state.last_exam:
            entry = Entry("x", _("Exam results"), about=_("Scores and mistakes, with no names."))
            items.append(MenuItem(entry, partial(viewing_results, self._teacher, self)))
        if state.withheld:
            entry = Entry("m", _("Release exam results"))
            items.append(MenuItem(entry, partial(releasing_results, self._teacher, self)))
        return items

    def _release_class(self) -> None:
        with changing_state(self._database) as state:
            state.lead = None

    def _open_pool(self) -> Next:
        with changing_state(self._database) as state:
            state.poll = None
            state.pool = state.pool or f"pool-{secrets.token_hex(4)}"
        return self._open_projector()

    def _open_projector(self) -> Next:
        # The engine is imported late throughout the teacher's screens, so that the board opens at once.
        from tutor.classroom.teacher.projector import Projector

        return Projector(self._teacher, self)

    def _ask_to_end(self, exam: Exam) -> Next:
        summary = exams.exam_summary(self._database, exam)
        question = _("End the exam now? Every open paper is handed in as it stands, even where time is left.")
        return Confirmation(f"{summary}\n\n{question}", _("Yes, end it"), self._end_exam, self)

    def _end_exam(self) -> Next:
        exams.end_exam(self._database, self._course, self._teacher.monitor)
        return self
