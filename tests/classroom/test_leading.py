"""The teacher brings the class to a step, holds it there, and sees who is stuck."""

from learners import enter
from live_class import STEP, let_minutes_pass, seen


def test_a_hold_keeps_the_class_at_a_step_until_it_is_released(join, teach):
    aiko = join("aiko")
    teach(*STEP, "h")
    assert "P is an area" in seen(aiko)
    assert "P is an area" in seen(join("late"))
    for lines in (["0.034", ""], [":skip"], [":close"], [":steps 1"]):
        assert "holding the class" in enter(aiko, *lines)
    teach("r")
    assert "P is an area" not in enter(aiko, "")

    # Without a hold, the class is brought only once.
    teach(*STEP, "b")
    assert "P is an area" in seen(aiko)
    assert "P is an area" not in enter(aiko, ":skip")
    assert "P is an area" not in seen(aiko)
    assert "P is an area" not in seen(join("aiko"))


def test_the_teacher_sees_who_is_stuck_and_why(join, teach):
    teach(*STEP, "b")
    enter(join("aiko"), "0.034")
    enter(join("ben"), "0.966", "0.97")
    enter(join("chie"), "0.03", "0.966", "0.034")
    board = teach()
    assert "3 connected" in board
    assert "Stuck: 1 ben" in board
    assert "aiko" not in board
    assert "33% of 3 took the wrong tail ×2" in teach("s", "7")
    assert "ben" not in teach("p")
    assert "took the wrong tail ×2: That is the area to the left" in teach(*STEP)


def test_a_forgotten_hold_lapses(join, teach, monkeypatch):
    teach(*STEP, "h")
    let_minutes_pass(monkeypatch, 24 * 60)
    assert "Generalized linear models" in seen(join("aiko"))
