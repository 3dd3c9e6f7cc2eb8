"""The console by itself, outside any lesson."""

from tutor.activities.actions import Action, Offers
from tutor.activities.activity import Activity, Console, Next
from tutor.activities.console.workspace import Workspace
from tutor.activities.destinations import ToConsole
from tutor.activities.learner import Learner
from tutor.activities.menus import Confirmation
from tutor.activities.views import ConsoleView, View
from tutor.records.events import Reset
from tutor.text.language import _

TOPIC = "(console)"


class ConsoleActivity(Activity):
    def __init__(self, learner: Learner) -> None:
        super().__init__()
        self._learner = learner
        self._workspace = Workspace(learner, TOPIC)

    @property
    def is_all_console(self) -> bool:
        return True

    def console(self) -> Console:
        return self._workspace

    def view(self) -> View:
        return ConsoleView(title=_("Console"))

    def actions(self) -> Offers:
        return {Action.RESET: _("Clear variables")}

    def act(self, action: Action, argument: str) -> Next:
        return Confirmation(
            _("Forget every variable in this console?"), _("Yes, clear them"), self._clear, self
        )

    def _clear(self) -> Next:
        self._learner.log.add(Reset(TOPIC))
        return ToConsole()
