"""Menus answer to letters at once, search by name, and sort when they are tables."""

import pytest
from learners import enter, quiz
from pilots import click, press, rows, settled

from tutor.activities.navigator import Navigator
from tutor.activities.quiz.menus import QuizMenu
from tutor.classroom.teacher.navigator import TeacherNavigator
from tutor.records.events import HandedIn
from tutor.tui.app import TutorApp


@pytest.mark.parametrize("keys", [["q"], ["ｑ"], ["Q"], ["q", "enter"]])
async def test_a_letter_acts_at_once_and_an_enter_from_habit_does_nothing(learner, keys):
    app = TutorApp(Navigator(learner))
    async with app.run_test() as pilot:
        await settled(app)
        await press(pilot, *keys, at_once=True)
        assert isinstance(app.navigator.current, QuizMenu)


async def test_a_slash_searches_for_a_name_that_begins_with_a_menus_letter(learner):
    app = TutorApp(Navigator(learner))
    async with app.run_test() as pilot:
        await press(pilot, *"/odds rx", "backspace", "enter")
        assert "10 Odds ratios" in rows(app)[0]


async def test_one_stray_letter_hands_nothing_in(learner):
    navigator = quiz(learner, count=1)
    async with TutorApp(navigator).run_test() as pilot:
        assert "Hand in" in await press(pilot, "ctrl+o", "h")
        assert "no answer: " not in await settled(pilot.app)
    assert not learner.log.has_any(HandedIn)


@pytest.mark.parametrize("height", [18, 21, 24])
async def test_a_long_menu_keeps_its_cursor_in_sight(learner, height):
    app = TutorApp(Navigator(learner))
    async with app.run_test(size=(80, height)) as pilot:
        for entry in app.shown.view.entries:
            assert f"▸ {entry.key} {entry.label}" in await settled(app)
            await press(pilot, "down")


def names(app):
    return [row.split("▸")[-1].split()[1] for row in rows(app) if "7." in row or "Home" in row[:50]]


async def test_the_teachers_table_sorts_and_keeps_its_cursor_as_the_class_changes(join, teacher):
    for name, answers in {"chie": ["5"], "aiko": [], "ben": ["5", "6"]}.items():
        enter(join(name), "7", ":steps area", *answers)
    app = TutorApp(TeacherNavigator(teacher))
    async with app.run_test() as pilot:
        await press(pilot, "l")
        assert names(app) == ["ben", "aiko", "chie"]
        await press(pilot, "right")
        assert names(app) == ["aiko", "ben", "chie"]
        await click(pilot, "Missed")
        assert names(app) == ["aiko", "chie", "ben"]
        await click(pilot, "Missed")
        assert names(app) == ["ben", "chie", "aiko"]
        await press(pilot, "down")
        join("akira")
        app.requests.tick()
        assert "akira" in await settled(app)
        await press(pilot, "enter")
        assert rows(app)[0].endswith("chie")
