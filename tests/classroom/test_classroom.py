"""Teacher and learners, each with a guide of their own, sharing one database."""

import csv
import io
import time

import pytest
from support import enter, shown, sit

from tutor.activities.activity import Learner
from tutor.classroom.accounts import Accounts
from tutor.classroom.class_grades import class_sheets
from tutor.classroom.learner.navigator import Follower, resume
from tutor.classroom.teacher.board import TeacherGuide
from tutor.quizzes.gradebook import grades_csv
from tutor.records.log import Log

STEP = ("s", "7", "P is an area")


@pytest.fixture
def join(course, database):
    def joined(name):
        Accounts(database).enrol(name, None, "", None)
        database.rows(
            "INSERT OR REPLACE INTO connections VALUES (?, ?, ?)", name, time.time(), time.time() + 1e4
        )
        learner = Learner(course, Log(database, name))
        return Follower(learner, lambda: resume(learner))

    return joined


@pytest.fixture
def teach(course, database):
    """A newly opened teacher's screen each time: it must need no memory."""
    return lambda *lines: enter(TeacherGuide(Learner(course, Log(database, "(teacher)"))), *lines)


def seen(guide):
    guide.tick()
    return shown(guide)


def later(monkeypatch, minutes):
    now = time.time() + 60 * minutes
    monkeypatch.setattr("time.time", lambda: now)


def test_bringing_holding_and_releasing(join, teach):
    aiko = join("aiko")
    teach(*STEP, "h")
    assert "P is an area" in seen(aiko) and "P is an area" in seen(join("late"))
    for lines in (["0.034", ""], [":skip"], [":close"], [":steps 1"]):
        assert "holding the class" in enter(aiko, *lines)
    teach("r")
    assert "P is an area" not in enter(aiko, "")
    teach(*STEP, "b")
    assert "P is an area" in seen(aiko) and "P is an area" not in enter(aiko, ":skip")
    assert "P is an area" not in seen(aiko) and "P is an area" not in seen(join("aiko"))


def test_the_teacher_sees_who_is_stuck_and_why(join, teach):
    teach(*STEP, "b")
    for name, answers in (
        ("aiko", ["0.034"]),
        ("ben", ["0.966", "0.97"]),
        ("chie", ["0.03", "0.966", "0.034"]),
    ):
        enter(join(name), *answers)
    board = teach()
    assert "3 connected" in board and "Stuck: 1 ben" in board and "aiko" not in board
    assert "33% of 3 lower-tail ×2" in teach("s", "7") and "ben" not in teach("p")
    assert "lower-tail ×2: That is the area to the left" in teach(*STEP)


def test_a_poll_in_two_rounds(join, teach):
    voters = [join(name) for name in ("aiko", "ben", "chie")]
    enter(voters[0], "6")
    teach(*STEP, "p")
    for voter, answer in zip(voters, ["0.034", "0.966", "0.97"], strict=True):
        assert "Poll, round 1" in seen(voter) and "✓" not in enter(voter, "0.5", answer)
    assert "Votes so far: 3" in teach("p")
    revealed = teach("p", "")
    assert "0.97 " + "█" * 20 in revealed and "✓" not in revealed and "aiko" not in revealed
    assert "█" in seen(voters[0]) and "closed" in enter(voters[0], "0.11")
    teach("p", "")
    for voter in voters:
        assert "round 2" in seen(voter) and "Your vote" in enter(voter, "0.0336")
    assert "✓ 0.034 " + "█" * 30 + " 3 (before: 1)" in teach("p", "", "")
    teach("p", "")
    assert "The parametric bootstrap" in seen(voters[0])


def test_an_answer_typed_for_one_page_is_not_given_to_the_next(join, teach):
    aiko = join("aiko")
    teach(*STEP, "p")
    assert "Your vote" not in enter(aiko, "6")


def test_the_pool_gathers_one_draw_from_each(join, teach):
    teach("b")
    pupils = [join(f"s{number}") for number in range(40)]
    own = [enter(pupil, "", "") for pupil in pupils]
    rejected = sum("would reject" in text for text in own)
    assert f"{rejected} of 40 found P < 0.05" in teach("p") and rejected < 9
    assert pupils[0].tick() and f"{rejected} of 40" in shown(pupils[0]) and not pupils[0].tick()
    assert len({text.split("G = ")[1][:4] for text in own}) > 20


def test_an_exam_from_start_to_marks(join, teach, course, database, monkeypatch):
    aiko, ben, chie = map(join, ("aiko", "ben", "chie"))
    enter(aiko, "6", ":console")
    teach("l", "chie", "t", "10")
    teach("e", "5-7", "4", "15", "y")
    assert all("Exam" in seen(each) and "min left" in shown(each) for each in (aiko, ben, chie))
    papers = [each.current.paper for each in (aiko, ben)]
    assert [item.topic for item in papers[0].items] == [item.topic for item in papers[1].items]
    assert papers[0].seed != papers[1].seed and str(papers[0].seed) not in shown(aiko)
    assert "no hint" in enter(aiko, "?") and "holding" in enter(aiko, ":close")
    assert "scored" not in sit(aiko) and "over for you" in seen(join("aiko"))
    item, part = papers[1].parts[0]
    enter(ben, item.parts[part].model_answer)

    later(monkeypatch, 16)
    assert (
        "over for you" in enter(ben, "1.234")
        and "min left" in seen(chie)
        and "has passed" in seen(join("dai"))
    )
    assert "Still writing: 1" in teach() and "ben Exam: finished" in teach("l")
    list(class_sheets(course, database))  # Exporting marks must not close a paper.
    teach("l", "ben", "t", "5")
    assert "min left" in seen(ben) and "min left" in enter(ben, ":steps")
    teach("e", "y")
    assert f"0 ×1, 1 ×1, {len(papers[0].parts)} ×1" in teach("x") and "The answer:" in teach("x", "1")
    assert "The parametric bootstrap" in seen(aiko) and "Results of" not in enter(aiko, ":close", "q")
    rows = list(csv.DictReader(io.StringIO(grades_csv(course, class_sheets(course, database), False)[1:])))
    column = next(name for name in rows[0] if name.startswith("exam-"))
    assert [row[column] for row in rows] == [str(len(papers[0].parts)), "1", "0", ""]

    teach("m", "y")
    assert "You scored 1 of" in seen(ben) and "Results of" in enter(join("aiko"), ":close", "q")


def test_a_forgotten_hold_lapses(join, teach, monkeypatch):
    teach(*STEP, "h")
    later(monkeypatch, 24 * 60)
    assert "Generalized linear models" in seen(join("aiko"))
