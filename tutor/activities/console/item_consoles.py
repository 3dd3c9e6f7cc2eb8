"""Each item of a stored paper has a console of its own, in a quiz and in a review alike."""

from tutor.activities.console.workspace import Workspace, all_at_once
from tutor.activities.learner import Learner
from tutor.lessons.papers import Item
from tutor.lessons.topics import Topic
from tutor.quizzes.drawing import RedrawnItems


class ItemConsoles:
    def __init__(self, learner: Learner, quiz_id: str, redrawn: RedrawnItems) -> None:
        self._learner = learner
        self._quiz_id = quiz_id
        self._redrawn = redrawn
        self._workspaces: dict[Topic, Workspace] = {}

    def of(self, item: Item) -> Workspace:
        """Give the item's console, which is opened when it is first needed."""
        if item.topic not in self._workspaces:
            variant = self._redrawn.variant(item)
            supply = all_at_once(variant.learners_session().scope.variables if variant else {})
            topic = f"{self._quiz_id}/{item.topic}"
            self._workspaces[item.topic] = Workspace(self._learner, topic, supply, files=False)
        return self._workspaces[item.topic]
