"""The teacher's live screen. It keeps nothing of its own, so closing it disturbs nobody."""

import secrets
import time
from collections import Counter
from functools import partial

from tutor.activities.activity import Activity, Choice, Learner, Menu, confirmation
from tutor.activities.navigator import Guide
from tutor.activities.views import Entry
from tutor.classroom import exams
from tutor.classroom.overview import connected, first_tries, place_name, share_right
from tutor.classroom.polls import posed_for_poll
from tutor.classroom.state import Lead, Poll, read_state, set_state
from tutor.classroom.teacher.class_list import ClassList
from tutor.classroom.teacher.exams import exam_summary, releasing_results, setting_an_exam, viewing_results
from tutor.classroom.teacher.projector import Projector, joining_lines, whereabouts
from tutor.classroom.trouble import trouble_report
from tutor.lessons.catalogue import Outline
from tutor.lessons.questions import Page
from tutor.text.language import _
from tutor.text.wrapping import fit


class Board(Menu):
    def __init__(self, teacher: Learner) -> None:
        super().__init__(lambda: _("Teacher"), self._entries, page=self._summary)
        self.teacher, self.course, self.database = teacher, teacher.course, teacher.log.database

    @property
    def status(self) -> str:
        return _("{count} connected", count=len(connected(self.database)))

    def _summary(self) -> Page:
        exam, present = read_state(self.database).exam, connected(self.database)
        trouble = trouble_report(self.database)
        if exam:
            return Page(output="\n".join(filter(None, [exam_summary(self.database, exam), trouble])))
        stuck = [each for each in present if each.stuck]
        lines = [
            joining_lines(self.database),
            trouble,
            whereabouts(self.teacher, 3),
            *[_("Stuck: {count}", count=len(stuck))] * bool(stuck),
        ]
        lines += [
            f"  {fit(each.name, 16)} {fit(place_name(self.course, each.place), 36)} {each.delay}"
            for each in stuck[:4]
        ]
        return Page(output="\n".join(filter(None, lines)))

    def _doing(self, **values: object) -> Activity:
        set_state(self.database, **values)
        return Projector(self.teacher, self) if values.get("poll") or values.get("pool") else self

    def _entries(self) -> list[Choice]:
        state = read_state(self.database)
        found: list[Choice] = [
            (
                Entry("l", _("Learners"), about=_("Who is where. Reset a password, or give extra time.")),
                partial(ClassList, self.teacher, self),
            ),
            (
                Entry(
                    "s",
                    _("Steps and questions"),
                    about=_(
                        "The share right and the commonest mistakes. Bring the class to a step, or poll it."
                    ),
                ),
                self._lessons,
            ),
            (
                Entry(
                    "p",
                    _("Projector view"),
                    about=_("The poll, the pooled histogram or the clock, with no names."),
                ),
                partial(Projector, self.teacher, self),
            ),
        ]
        if state.exam:
            ending = _(
                "End the exam now? Every open paper is handed in as it stands, even where time is left."
            )
            return [
                *found,
                (
                    Entry("e", _("End the exam")),
                    partial(
                        confirmation,
                        f"{exam_summary(self.database, state.exam)}\n\n{ending}",
                        _("Yes, end it"),
                        self._end_exam,
                        self,
                    ),
                ),
            ]
        if state.lead and state.lead.hold:
            found.append(
                (
                    Entry("r", _("Release the class"), place_name(self.course, state.lead.topic)),
                    partial(self._doing, lead=None),
                )
            )
        if state.poll or state.pool:
            found.append(
                (
                    Entry("c", _("Close the poll") if state.poll else _("Close the pool")),
                    partial(self._doing, poll=None, pool=None),
                )
            )
        found.append(
            (
                Entry(
                    "b",
                    _("Pooled bootstrap"),
                    about=_("Each learner tests one data set simulated under the null."),
                ),
                partial(self._doing, poll=None, pool=state.pool or f"pool-{secrets.token_hex(4)}"),
            )
        )
        found.append(
            (
                Entry(
                    "e", _("Set an exam"), about=_("It closes joining, lessons and hints until you end it.")
                ),
                partial(setting_an_exam, self.teacher, self),
            )
        )
        if state.last_exam:
            found.append(
                (
                    Entry("x", _("Exam results"), about=_("Scores and mistakes, with no names.")),
                    partial(viewing_results, self.teacher, self),
                )
            )
        if state.withheld:
            found.append(
                (
                    Entry("m", _("Release exam results")),
                    partial(releasing_results, self.teacher, self),
                )
            )
        return found

    def _end_exam(self) -> Activity:
        exams.end_exam(self.database, self.course, self.teacher.monitor)
        return self

    def _lessons(self) -> Activity:
        self.course.refresh()

        def choices() -> list[Choice]:
            return [
                (Entry(self.course.key_of(each), each.title), partial(self._steps, each, menu))
                for each in self.course.lessons.values()
            ]

        busiest = [self.course.lessons.get(each.place.partition("/")[0]) for each in connected(self.database)]
        current = max(busiest, key=busiest.count, default=None)
        menu = Menu(
            lambda: _("Steps and questions"),
            choices,
            self,
            selected=self.course.key_of(current) if current else "",
        )
        return menu

    def _steps(self, lesson: Outline, parent: Activity) -> Activity:
        def choices() -> list[Choice]:
            tries = first_tries(self.database, lesson)
            return [
                (
                    Entry(
                        str(at),
                        lesson.step_title(step),
                        share_right(tries[step]) if step in tries else "—" * (step in lesson.questions),
                    ),
                    partial(self._step, lesson, step, menu),
                )
                for at, step in enumerate(lesson.steps, 1)
            ]

        menu = Menu(lambda: _("{lesson}: right at the first try", lesson=lesson.title), choices, parent)
        return menu

    def _step(self, lesson: Outline, step: str, parent: Activity) -> Activity:
        topic = f"{lesson.id}/{step}"

        def lead(hold: bool) -> Activity:
            return self._doing(lead=Lead(topic, hold, time.time()), poll=None, pool=None)

        def poll() -> Activity:
            opened = Poll(f"poll-{secrets.token_hex(4)}", topic, secrets.randbelow(10**9))
            posed_for_poll(self.course, opened)  # A broken step fails here, and not on every screen.
            return self._doing(poll=opened, pool=None)

        def choices() -> list[Choice]:
            found: list[Choice] = [
                (Entry("b", _("Bring the class here")), partial(lead, hold=False)),
                (Entry("h", _("Bring the class here, and hold it")), partial(lead, hold=True)),
            ]
            found += [(Entry("p", _("Poll the class on this question")), poll)] * (step in lesson.questions)
            return [] if read_state(self.database).exam else found

        posed = posed_for_poll(self.course, Poll("", topic, 0)).posed

        def page() -> Page:
            """The question, and what its commonest mistakes mean."""
            if posed is None:
                return Page()
            meanings = {each.id: each.feedback for each in posed.wrong} | {
                each.id: each.text for each in posed.options
            }
            counts = first_tries(self.database, lesson).get(step, Counter())
            listed = [
                f"- **{name}** ×{count}: {' '.join(meanings.get(name, '').split())}"
                for (_verdict, name), count in counts.most_common()
                if name
            ]
            return Page("\n".join([posed.question, *listed[:4]]))

        return Menu(lambda: place_name(self.course, topic), choices, parent, page)


class TeacherGuide(Guide):
    tick_seconds = 1.0

    def home(self) -> Activity:
        return Board(self.learner)

    @property
    def may_leave(self) -> bool:
        return not isinstance(self.current, Board)

    def tick(self) -> bool:
        return True
