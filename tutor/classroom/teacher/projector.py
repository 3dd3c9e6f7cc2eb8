"""What the room may see: the poll, the pooled histogram or the exam's clock, and never a name."""

from collections import Counter

from tutor.activities.activity import Activity, Learner
from tutor.activities.views import Note, View
from tutor.classroom.overview import connected, is_serving, place_name
from tutor.classroom.polls import poll_view, posed_for_poll, votes
from tutor.classroom.pooling import pool_view
from tutor.classroom.state import CLASS, ClassState, change_state, read_state, set_state
from tutor.classroom.teacher.exams import exam_summary
from tutor.classroom.trouble import trouble_report
from tutor.lessons.questions import Page
from tutor.marking.posed_step import Rehearsal
from tutor.records.database import Database
from tutor.records.log import Log
from tutor.text.language import _
from tutor.text.wrapping import fit


def whereabouts(teacher: Learner, rows: int) -> str:
    counts = Counter(each.place for each in connected(teacher.log.database))
    return "\n".join(
        f"{fit(place_name(teacher.course, place), 44)} {'█' * -(-24 * count // counts.total()):·<24} "
        f"{count:3}"
        for place, count in counts.most_common(rows)
    )


def joining_lines(database: Database) -> str:
    announced = Log(database, CLASS).latest("serving")
    if announced is None or not is_serving(database):
        return _(
            "No server is running. Start one with glm-tutor serve, with the same data folder as this screen."
        )
    code = announced.body["code"]
    return str(announced.body["command"]) + ("    " + _("Class code: {code}", code=code) if code else "")


class Projector(Activity):
    """Enter moves a poll on: reveal, vote again, reveal, solution, close."""

    def __init__(self, teacher: Learner, parent: Activity | None = None) -> None:
        self.teacher, self.parent, self.database = teacher, parent, teacher.log.database
        self._question: tuple[str, Rehearsal] | None = None

    @property
    def heading(self) -> str:
        return _("Class")

    @property
    def status(self) -> str:
        return _("{count} connected", count=len(connected(self.database)))

    def change_language(self) -> None:
        self._question = None

    def view(self) -> View:
        view = self._view_of(read_state(self.database))
        if trouble := trouble_report(self.database, with_details=False):
            view.notes.append(Note("caution", "!", plain=trouble))
        return view

    def _view_of(self, state: ClassState) -> View:
        if state.exam:
            return View(_("Exam"), Page(f"**{exam_summary(self.database, state.exam)}**"), "text")
        if poll := state.poll:
            if self._question is None or self._question[0] != poll.id:
                self._question = poll.id, posed_for_poll(self.teacher.course, poll)
            view = poll_view(self.database, poll, self._question[1])
            view.expects = "text"
            if not poll.revealed:
                view.notes.append(
                    Note(
                        "plain",
                        _("Votes so far: {count}", count=len(votes(self.database, poll.ballot(poll.round)))),
                    )
                )
                view.instruction = _("Enter shows the votes.")
            elif poll.answered:
                view.instruction = _("Enter closes the poll.")
            else:
                view.instruction = (
                    _("Enter starts a second vote.") if poll.round == 1 else _("Enter shows the solution.")
                )
            return view
        if state.pool:
            view = pool_view(self.database, state.pool)
            view.expects = "text"
            return view
        return View(
            _("Where the class is"),
            Page("", f"{joining_lines(self.database)}\n\n{whereabouts(self.teacher, 16)}"),
            "text",
        )

    def submit(self, raw: str) -> None:
        def advance(state: ClassState) -> None:
            poll = state.poll
            if poll is None or poll.answered:
                state.poll = None
            elif not poll.revealed:
                poll.revealed = True
            elif poll.round == 1:
                poll.round, poll.revealed = 2, False
            else:
                poll.answered = True

        change_state(self.database, advance)

    def actions(self) -> dict[str, str]:
        state = read_state(self.database)
        if state.poll:
            return {"skip": _("Solution"), "reset": _("Close the poll")}
        return {"reset": _("Close the pool")} if state.pool else {}

    def act(self, name: str, argument: str) -> None:
        if name == "reset":
            set_state(self.database, poll=None, pool=None)
        else:
            change_state(
                self.database,
                lambda state: state.poll and vars(state.poll).update(revealed=True, answered=True),
            )
