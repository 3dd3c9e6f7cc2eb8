"""Small helpers that many tests share."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tutor.r.errors import RError
from tutor.r.session import Session
from tutor.typesetting.menus import entry_lines
from tutor.typesetting.pages import lay_out

ROOT = Path(__file__).parent.parent
ORIGINALS = ROOT.parent / "shared" / "originals"
TUTOR = [sys.executable, "-m", "tutor"]
PLANTS = """
d <- read.csv("data3a.csv")
fit0 <- glm(y ~ 1, family = poisson, data = d)
fit1 <- glm(y ~ x, family = poisson, data = d)
"""


def needs(program):
    """Skips where the program is absent, except in CI, which installs it."""
    return pytest.mark.skipif(
        not shutil.which(program) and not os.environ.get("CI"), reason=f"needs {program}"
    )


class Console:
    def __init__(self, code="", seed=1, **settings):
        self.outputs = []
        self.session = Session(seed, emit=self.outputs.append, **settings)
        self.run(code)

    def run(self, code):
        """What it printed on either stream."""
        self.outputs.clear()
        self.session.run(code)
        return "".join(each for _stream, each in self.outputs if isinstance(each, str))

    def numbers(self, code):
        return self.session.value(code).data.tolist()

    def number(self, code):
        (value,) = self.numbers(code)
        return value

    def error(self, code):
        with pytest.raises(RError) as caught:
            self.run(code)
        return str(caught.value)


def cli(*arguments, typed="", cwd=None, **environment):
    command = [*TUTOR, *map(str, arguments)]
    done = subprocess.run(
        command,
        input=typed,
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env=os.environ | environment,
        timeout=300,
    )
    assert "Traceback" not in done.stdout + done.stderr, done.stdout + done.stderr
    return done


def rscript(code, cwd):
    (script := Path(cwd) / "script.R").write_text(code, encoding="utf-8")
    done = subprocess.run(["Rscript", script], capture_output=True, encoding="utf-8", cwd=cwd, timeout=400)
    assert done.returncode == 0, done.stderr
    return done.stdout


def shown(guide):
    """The guide's frame as one line of text."""
    frame = guide.frame()
    lines = lay_out(frame.view, 2000, 30) if not frame.view.page.figure else lay_out(frame.view, 120, 30)
    words = [
        frame.heading,
        frame.view.title,
        frame.status,
        *(each.plain for each in lines + entry_lines(frame.view.entries, 200)),
    ]
    return " ".join(" ".join(words).replace("▌", " ").split())


def enter(guide, *lines):
    """Types each line as a front end would, and gives what is then shown."""
    for line in lines:
        guide.frame()
        guide.enter(line)
    return shown(guide)


def right_line(guide):
    """What a learner who knows everything would type now."""
    expects = guide.frame().view.expects
    if expects == "prediction":
        return "a"
    state = guide.current.state
    return state.posed.model_answer if getattr(state, "is_open", False) else ""


def sit(guide, answer=lambda posed: posed.model_answer):
    """Answers every question of the open quiz, and hands it in."""
    quiz = guide.current
    for item, part in quiz.paper.parts:
        index = quiz.index
        enter(guide, answer(item.parts[part]))
        if guide.current is quiz and quiz.index == index:
            enter(guide, "")
    enter(guide, "h")
    return enter(guide, "y") if "Yes, hand in" in shown(guide) else shown(guide)
