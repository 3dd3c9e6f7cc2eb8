"""Small helpers that many tests share."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tutor.r.errors import RError
from tutor.r.session import Session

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
