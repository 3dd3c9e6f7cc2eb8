"""The teacher's list of learners, and what can be done for one of them."""

from functools import partial

from tutor.activities.activity import Activity, Next
from tutor.activities.learner import Learner
from tutor.activities.menus import Confirmation, Menu, MenuItem, Prompt
from tutor.activities.views import Cell, Entry
from tutor.classroom import exams
from tutor.classroom.accounts import Accounts, clean_name
from tutor.classroom.overview import Presence, connected
from tutor.classroom.state import read_state
from tutor.classroom.teacher.exam_setting import typed_number
from tutor.errors import TutorError
from tutor.lessons.pages import Page
from tutor.records.database import Database
from tutor.records.whole_class import all_accounts
from tutor.text.language import _

_MOST_EXTRA_MINUTES = 600


def _learner_entry(key: str, name: str, doing: str, presence: Presence | None) -> Entry:
    if presence is None:
        return Entry(key, name, doing, cells=(Cell(doing),))
    counts = [Cell(str(count), count) for count in (presence.misses, presence.minutes)]
    detail = f"{doing}  {presence.delay}" if presence.is_stuck else doing
    return Entry(key, name, detail, cells=(Cell(doing), *counts))


class ClassList(Menu):
    def __init__(self, teacher: Learner, board: Activity) -> None:
        super().__init__(board)
        self._course = teacher.course
        self._database = teacher.log.database

    def title(self) -> str:
        return _("Learners")

    def columns(self) -> tuple[str, ...]:
        return _("Name"), _("Where"), _("Missed"), _("Minutes")

    def _details(self, present: dict[str, Presence]) -> dict[str, str]:
        """Say what each learner is doing. Those who are connected come first."""
        details = {}
        for name, learner in present.items():
            place = learner.place(self._course)
            details[name] = f"! {place}" if learner.is_stuck else place
        for name, account in all_accounts(self._database).items():
            details.setdefault(name, _("has a one-time code") if account.claim else _("not connected"))
        exam = read_state(self._database).exam
        if exam is None:
            return details
        for name, seconds in exams.seconds_left(self._database, exam).items():
            detail = f"{_('Exam')}: {exams.time_left(seconds) if seconds else _('finished')}"
            if name not in present:
                detail += f" · {details.get(name, '')}"
            details[name] = detail
        return details

    def items(self) -> list[MenuItem]:
        present = {learner.name: learner for learner in connected(self._database)}
        details = self._details(present)
        numbers = {name: str(number) for number, name in enumerate(sorted(details), 1)}
        items = []
        for name, detail in details.items():
            entry = _learner_entry(numbers[name], name, detail, present.get(name))
            items.append(MenuItem(entry, partial(_LearnerMenu, self._database, name, self)))
        admitting = Entry(
            "+", _("Admit a name"), about=_("Gives a one-time code, which works even during an exam.")
        )
        items.append(
            MenuItem(admitting, partial(Prompt, _("Admit a name"), _("Which name?"), self._admit, self))
        )
        return items

    def _admit(self, typed: str) -> Next:
        name = clean_name(typed)
        if name is None:
            raise TutorError(_("A name may have up to 32 letters, digits, dots and hyphens."))
        Accounts(self._database).admit(name)
        return _LearnerMenu(self._database, name, self)


class _LearnerMenu(Menu):
    def __init__(self, database: Database, name: str, parent: Activity) -> None:
        super().__init__(parent)
        self._database = database
        self._accounts = Accounts(database)
        self._name = name

    def title(self) -> str:
        return self._name

    def page(self) -> Page:
        minutes = exams.extra_minutes(self._database, self._name)
        lines = [_("Extra time in exams: {minutes:g} min", minutes=minutes)]
        account = self._accounts.find(self._name)
        if not self._accounts.may_join(self._name):
            lines.append(_("This name is not on the roster. To let it in, choose Admit a name."))
        elif account and account.claim:
            lines.append(_("One-time code, to be typed as the password: {code}", code=account.claim))
        return Page(output="\n".join(lines))

    def items(self) -> list[MenuItem]:
        return [
            MenuItem(Entry("t", _("Give extra time")), self._ask_for_minutes),
            MenuItem(Entry("r", _("Reset the password")), self._ask_to_reset),
        ]

    def _ask_for_minutes(self) -> Next:
        if read_state(self._database).exam:
            question = _("How many extra minutes, in this exam?")
        else:
            question = _("How many extra minutes, in every exam from now on?")
        return Prompt(self._name, question, self._give_time, self)

    def _give_time(self, typed: str) -> Next:
        present_minutes = exams.extra_minutes(self._database, self._name)
        minutes = typed_number(typed, 0, _MOST_EXTRA_MINUTES, present_minutes)
        exams.give_extra_time(self._database, self._name, minutes)
        return self

    def _ask_to_reset(self) -> Next:
        question = _(
            "Remove this learner's password and key? Their work stays, and a one-time code lets them "
            "in again."
        )
        return Confirmation(question, _("Yes, reset"), self._reset, self)

    def _reset(self) -> Next:
        self._accounts.reset(self._name)
        return self
