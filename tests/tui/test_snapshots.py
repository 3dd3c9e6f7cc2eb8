"""The main screens are compared, cell by cell, with those in tests/snapshots. Each first shows its state.

After a change that was meant, run these with UPDATE_SNAPSHOTS=1, and read the difference in git.
"""

import os
from pathlib import Path

import pytest
from learners import at, enter, quiz
from pilots import press, rows, say, settled, typed
from rich.cells import cell_len

from tutor.activities.actions import Action
from tutor.activities.destinations import ToConsole
from tutor.activities.navigator import Navigator
from tutor.classroom.teacher.navigator import TeacherNavigator
from tutor.text.language import set_language
from tutor.tui.app import TutorApp

SNAPSHOTS = Path(__file__).parent.parent / "snapshots"
SMALL, MIDDLING, LARGE = (80, 24), (120, 35), (200, 55)


def style_sign(style):
    """Stand for a style by one character: its strongest attribute, or else its colour's number."""
    for attribute, sign in (("reverse", "#"), ("underline", "_"), ("bold", "B"), ("italic", "/")):
        if getattr(style, attribute, False):
            return sign
    has_colour = style and style.color and style.color.number is not None
    return str(style.color.number % 8) if has_colour else " "


def check_snapshot(app, name):
    styles = []
    for strip in app.screen._compositor.render_strips():
        styles.append("".join(style_sign(part.style) * cell_len(part.text) for part in strip).rstrip())
    picture = "\n".join([*rows(app), "=" * app.size.width, *styles]) + "\n"
    path = SNAPSHOTS / f"{name}-{app.size.width}x{app.size.height}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(picture, encoding="utf-8")
    assert picture == path.read_text(encoding="utf-8")


@pytest.mark.parametrize(("size", "language"), [(SMALL, "en"), (MIDDLING, "ja")])
async def test_home(learner, size, language):
    set_language(language)
    enter(at(learner, "chi-squared/p-value"), "0.034", "")
    app = TutorApp(Navigator(learner))
    async with app.run_test(size=size):
        await settled(app)
        assert app.screen.list.highlighted.key == "c"
        assert [entry.progress.count for entry in app.shown.view.entries if entry.progress] == [1]
        check_snapshot(app, f"home-{language}")


@pytest.mark.parametrize(
    ("size", "language"), [(SMALL, "en"), (SMALL, "ja"), (MIDDLING, "en"), (LARGE, "en")]
)
async def test_a_question_after_a_mistake(learner, size, language):
    set_language(language)
    app = TutorApp(at(learner, "chi-squared/p-value"))
    async with app.run_test(size=size) as pilot:
        await say(pilot, "0.966")
        await press(pilot, *"0.0")
        assert [note.tone for note in app.shown.view.notes] == ["wrong"]
        assert Action.HINT in app.shown.actions
        assert typed(app) == "0.0"
        check_snapshot(app, f"question-{language}")


async def test_an_experiment(learner):
    app = TutorApp(at(learner, "regression/by-hand"))
    async with app.run_test(size=MIDDLING) as pilot:
        await press(pilot, "a", "enter", "down", "right")
        assert app.screen.column.sliders.active == 1
        assert not app.shown.view.is_goal_reached
        check_snapshot(app, "experiment")


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_the_console_beside_a_page(learner, size):
    app = TutorApp(at(learner, "chi-squared/p-value"))
    async with app.run_test(size=size) as pilot:
        await press(pilot, "ctrl+r")
        await say(pilot, "mean(d$y)")
        assert app.shown.console.transcript[-1] == ("out", "[1] 7.83\n")
        check_snapshot(app, "page-and-console")


async def test_the_workbench(learner):
    app = TutorApp(Navigator(learner, ToConsole()))
    async with app.run_test(size=MIDDLING) as pilot:
        await press(
            pilot, "ctrl+f", *'d <- data.frame(x = 1:3, f = "a") # Three rows', "enter", "d", "ctrl+o"
        )
        assert [variable.name for variable in app.shown.console.variables] == ["d"]
        check_snapshot(app, "script")
        await press(pilot, "ctrl+f", "enter")
        assert app.screen.workbench.table.table.height == 3
        check_snapshot(app, "table")


async def test_a_lessons_end(learner):
    navigator = at(learner, "chi-squared/p-value")
    enter(navigator, "0.966", ":steps recap", "")
    app = TutorApp(navigator)
    async with app.run_test(size=SMALL):
        await settled(app)
        assert [entry.tick for entry in app.shown.view.entries if entry.tick] == ["wrong"]
        check_snapshot(app, "ending")


async def test_a_quizs_overview(learner):
    app = TutorApp(quiz(learner, count=2))
    async with app.run_test(size=SMALL) as pilot:
        await press(pilot, "1", "ctrl+o")
        assert app.shown.view.entries[1].detail == "? 1"
        check_snapshot(app, "quiz-overview")


async def test_the_teachers_table(join, teacher):
    for name, answer in {"aiko": "0.034", "ben": "0.966"}.items():
        enter(join(name), "7", ":steps area", answer)
    app = TutorApp(TeacherNavigator(teacher))
    async with app.run_test(size=SMALL) as pilot:
        await press(pilot, "s", "7", "enter", "right", "right", "right")
        assert app.screen.list.highlighted.cells[0].text == "50%"
        check_snapshot(app, "teachers-table")
