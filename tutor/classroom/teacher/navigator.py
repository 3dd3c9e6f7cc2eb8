"""The teacher's navigator. It keeps nothing of its own, so closing it disturbs nobody."""

from tutor.activities.activity import Activity
from tutor.activities.navigator import Navigator
from tutor.activities.views import Screen
from tutor.classroom.teacher.board import Board


class TeacherNavigator(Navigator):
    tick_seconds = 1.0

    def home(self) -> Activity:
        return Board(self.learner)

    def tick(self) -> Screen:
        return self.screen()
