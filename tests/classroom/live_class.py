"""These helpers serve tests in which a teacher and learners share one database."""

import time

from learners import screen_text

# These lines lead the teacher to the menu of one question.
STEP = ("s", "7", "P is an area")


def seen(navigator):
    """Give the words that a learner sees once their screen has caught up with the class."""
    return screen_text(navigator.tick() or navigator.screen())


def let_minutes_pass(monkeypatch, minutes):
    later = time.time() + 60 * minutes
    monkeypatch.setattr("time.time", lambda: later)
