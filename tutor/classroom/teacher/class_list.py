"""The teacher's list of learners, and what can be done for one."""

from functools import partial

from tutor.activities.activity import Activity, Choice, Learner, Menu, Prompt, confirmation
from tutor.activities.views import Entry
from tutor.classroom import exams
from tutor.classroom.accounts import Accounts, clean_name
from tutor.classroom.overview import connected, place_name
from tutor.classroom.state import read_state
from tutor.classroom.teacher.exams import paper_states, typed_number
from tutor.errors import TutorError
from tutor.lessons.questions import Page
from tutor.text.language import _


class ClassList(Menu):
    def __init__(self, teacher: Learner, board: Activity) -> None:
        super().__init__(lambda: _("Learners"), self._entries, board)
        self.course, self.database = teacher.course, teacher.log.database
        self.accounts = Accounts(self.database)

    def _entries(self) -> list[Choice]:
        exam = read_state(self.database).exam
        papers = paper_states(self.database, exam) if exam else {}
        claims = dict(
            self.database.rows("SELECT name, claim FROM learners WHERE name NOT LIKE '(%' ORDER BY name")
        )
        details = {
            each.name: "! " * each.stuck + f"{place_name(self.course, each.place)}  {each.delay * each.stuck}"
            for each in connected(self.database)
        }
        for name, claim in claims.items():
            here = name in details
            details.setdefault(name, _("has a one-time code") if claim else _("not connected"))
            if name in papers:
                state = exams.time_left(papers[name]) if papers[name] else _("finished")
                details[name] = f"{_('Exam')}: {state}" + f" · {details[name]}" * (not here)
        numbers = {name: str(at) for at, name in enumerate(sorted(details), 1)}
        admit = Entry(
            "+", _("Admit a name"), about=_("Gives a one-time code, which works even during an exam.")
        )
        listed: list[Choice] = [
            (Entry(numbers[name], name, detail), partial(self._learner, name))
            for name, detail in details.items()
        ]
        return [*listed, (admit, lambda: Prompt(_("Admit a name"), _("Which name?"), self._admit, self))]

    def _admit(self, typed: str) -> Activity:
        if (name := clean_name(typed)) is None:
            raise TutorError(_("A name may have up to 32 letters, digits, dots and hyphens."))
        self.accounts.admit(name)
        return self._learner(name)

    def _learner(self, name: str) -> Activity:
        def extra_minutes() -> float:
            state = read_state(self.database)
            return (state.exam or state).extra.get(name, 0)

        def page() -> Page:
            account = self.accounts.find(name)
            lines = [_("Extra time in exams: {minutes:g} min", minutes=extra_minutes())]
            if not self.accounts.may_join(name):
                lines.append(_("This name is not on the roster. To let it in, choose Admit a name."))
            elif account and account.claim:
                lines.append(_("One-time code, to be typed as the password: {code}", code=account.claim))
            return Page(output="\n".join(lines))

        def reset() -> Activity:
            self.accounts.reset(name)
            return menu

        def extra(typed: str) -> Activity:
            exams.give_extra_time(self.database, name, typed_number(typed, 0, 600, extra_minutes()))
            return menu

        def choices() -> list[Choice]:
            resetting = _(
                "Remove this learner's password and key? Their work stays, and a one-time code lets them "
                "in again."
            )
            asking = (
                _("How many extra minutes, in this exam?")
                if read_state(self.database).exam
                else _("How many extra minutes, in every exam from now on?")
            )
            return [
                (Entry("t", _("Give extra time")), lambda: Prompt(name, asking, extra, menu)),
                (
                    Entry("r", _("Reset the password")),
                    partial(confirmation, resetting, _("Yes, reset"), reset, menu),
                ),
            ]

        menu = Menu(lambda: name, choices, self, page)
        return menu
