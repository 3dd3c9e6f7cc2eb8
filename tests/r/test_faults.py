"""Only a bug of ours is logged as a fault, and its details never reach the learner."""

import pytest
from support import Console

from tutor.r.runtime.registry import BUILTINS, Builtin
from tutor.r.runtime.scope import Formula


@pytest.mark.parametrize("bug", [TypeError, AttributeError, KeyError, AssertionError])
def test_a_bug_is_logged_and_owned_and_loses_nothing(bug, home, monkeypatch):
    def broken():
        raise bug("a secret detail")

    monkeypatch.setitem(BUILTINS, "broken", Builtin("broken", "", "", broken, invisible=False))
    console = Console("kept <- 1")
    message = console.error("{kept <- 2; sapply(1, function(i) broken())}")
    assert "the fault is ours" in message
    assert "secret" not in message
    assert str(home) not in message
    log = (home / "errors.log").read_text(encoding="utf-8")
    assert "Traceback" in log
    assert bug.__name__ in log
    assert console.number("kept") == 1


def test_a_bug_in_printing_is_logged_too(home, monkeypatch):
    def broken(formula):
        raise AttributeError("a secret detail")

    monkeypatch.setattr(Formula, "show", broken)
    assert "the fault is ours" in Console().error("y ~ x")
    assert "a secret detail" in (home / "errors.log").read_text(encoding="utf-8")


def test_a_learners_mistake_is_not_logged(home):
    Console().error('sqrt("a")')
    assert not (home / "errors.log").exists()
