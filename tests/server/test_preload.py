"""The fork server loads all that a learner uses, and nothing as large as pandas."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

pytest.importorskip("termios")

# This runs in a new interpreter, since the tests' own has imported everything.
STUDY = """
import json, sys
sys.path.insert(0, sys.argv[1])
from tutor.server.preload import warm_up

warm_up([])
preloaded = set(sys.modules)

from learners import console_output, enter, right_line, sit
from tutor.activities.learner import Learner
from tutor.classroom.learner.navigator import ClassNavigator
from tutor.lessons.catalogue import Course
from tutor.records.database import Database
from tutor.records.log import Log
from tutor.activities.destinations import ToConsole, ToHome, ToLesson, ToNewQuiz, ToQuizMenu, ToReview

learner = Learner(Course(), Log(Database(), "aiko"))
navigator = ClassNavigator(learner, resume=True)
navigator.go(ToLesson("bootstrap", "draw-counts"))
lesson = navigator.current
for _line in range(100):
    if navigator.current is lesson:
        enter(navigator, right_line(navigator))
navigator.go(ToNewQuiz(["bootstrap"], 1, 2))
sit(navigator)
for destination in (ToHome(), ToQuizMenu(), ToReview(), ToConsole()):
    navigator.go(destination)
    enter(navigator)
enter(navigator, 'd <- read.csv("data3a.csv"); plot(d$x, d$y); confint(glm(y ~ x, poisson, d))')
enter(navigator, 'read.csv(text = "a,b\\\\n1,2")', ":language", ":glossary")
long_label = "x" * 70
enter(navigator, ":close", f'label <- "{long_label}"')
enter(navigator, 'large <- read.csv(text = c("a,b", paste0(1:30000, ",", label)))')
assert console_output(navigator, "nrow(large)").split() == ["[1]", "30000"]
later = [name for name in sys.modules if name not in preloaded and name != "learners"]
print(json.dumps({"preloaded": sorted(preloaded), "later": later, "answers": len(learner.log.results())}))
"""


def test_a_learner_imports_nothing_more_and_never_pandas():
    tests = Path(__file__).parent.parent
    finished = subprocess.run([sys.executable, "-c", STUDY, tests], stdout=subprocess.PIPE, check=True)
    report = json.loads(finished.stdout)
    assert report["answers"] > 2
    assert report["later"] == []
    assert "pandas" not in report["preloaded"]
    assert "matplotlib" not in report["preloaded"]
