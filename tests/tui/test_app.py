"""The Textual app, through its pilot."""

import asyncio

import pytest
from rich.cells import cell_len
from support import right_line
from test_course import IDS
from textual import events

from tutor.activities.home import open_console, open_lesson
from tutor.activities.lesson import Walk
from tutor.activities.navigator import Guide
from tutor.activities.quiz.sitting import start_quiz
from tutor.progress.summary import Progress
from tutor.quizzes.papers import Draft
from tutor.text.language import set_language
from tutor.text.wrapping import NO_LINE_START
from tutor.tui.app import TutorApp


def app_at(learner, lesson, step=None):
    return TutorApp(Guide(learner, lambda: open_lesson(learner, learner.course.find(lesson), step)))


async def settled(app):
    async with asyncio.timeout(60):
        while app.waiting:
            await asyncio.sleep(0.002)
    return " ".join(app.body.text.replace("▌", " ").split())


async def press(pilot, *keys):
    for key in keys:
        await pilot.press(key)
        await settled(pilot.app)
    return await settled(pilot.app)


async def say(pilot, line):
    """A whole line at once, and then Enter: far quicker than the pilot's typing."""
    pilot.app.entry.put(line)
    pilot.app.keyboard.command("enter")
    return await settled(pilot.app)


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("lesson", IDS.split())
async def test_the_whole_course_plays(learner, lesson, language, home):
    set_language(language)
    app = app_at(learner, lesson)
    async with app.run_test(size=(80, 24)) as pilot:
        for _turn in range(80):
            if not isinstance(app.guide.current, Walk):
                break
            assert not any(note.tone in ("wrong", "caution") for note in app.frame.view.notes), app.body.text
            assert app.frame.view.notes or not app.page.overflows, app.body.text
            assert all(
                cell_len(line) <= 79 and not line.startswith(tuple(NO_LINE_START))
                for line in app.body.text.splitlines()
            )
            await say(pilot, right_line(app.guide))
    assert lesson in Progress(learner).finished and not (home / "errors.log").exists()


@pytest.mark.parametrize("lesson", ["testing", "bootstrap", "chi-squared"])
async def test_every_kind_of_answer_gets_its_verdict(learner, lesson):
    app, seen = app_at(learner, lesson), set()
    async with app.run_test(size=(140, 40)) as pilot:
        while isinstance(app.guide.current, Walk):
            if posed := app.guide.current.state.posed:
                assert "? Not read" in await say(pilot, "no idea")
                if posed.wrong:
                    assert "✗ Not right" in await say(pilot, str(posed.wrong[0].value))
                    seen.add("wrong")
                if (posed.precision.digits or 0) > 1 and "≈ Nearly" in await say(pilot, f"{posed.key:.0e}"):
                    seen.add("imprecise")
                assert "✓ Right" in await say(pilot, posed.model_answer)
            await say(pilot, right_line(app.guide))
    assert seen == {"wrong", "imprecise"} and lesson in Progress(learner).finished


async def test_keys_lead_from_home_through_a_lesson_and_back(learner):
    app = TutorApp(Guide(learner))
    async with app.run_test() as pilot:
        assert "Bayes" in await press(pilot)
        await press(pilot, "6", "enter", "enter", "down", "down")
        assert app.entry.value == "b" and "▸ b" in app.body.text
        assert "Hint 1" in await press(pilot, "backspace", "f3")
        assert "3/" in (await press(pilot, "pagedown") and app.header.text)
        assert "2/" in (await press(pilot, "pageup") and app.header.text)
        assert "Recap" in (await press(pilot, "f5", *"recap", "enter") and app.header.text)
        assert "Ctrl-Q" in await press(pilot, "f1")
        assert "odds ratio" in await press(pilot, "escape", "f4", *"odds")
        assert "Continue 6 The parametric bootstrap · Recap" in await press(pilot, "escape", "escape")


async def test_an_experiment_follows_the_keys(learner):
    app = app_at(learner, "bootstrap", "grow")
    async with app.run_test() as pilot:
        assert "of 1,012" in await press(pilot, "a", "enter", "1", "2", "3")
        assert "of 1 " in await press(pilot, "r")
    step = next(
        each.id
        for each in app_at(learner, "poisson").guide.current.file.source.steps
        if each.kind == "experiment"
    )
    app = app_at(learner, "poisson", step)
    async with app.run_test() as pilot:
        start = await press(pilot, "a", "enter")
        assert await press(pilot, "right") != start and await press(pilot, "left") == start


async def test_the_console_pane(learner):
    app = app_at(learner, "chi-squared", "p-value")
    async with app.run_test() as pilot:
        await press(pilot, *"0.0", "f2", *"nro", "tab", *"(d", "enter")
        assert app.prompt.text == " +" and "[1] 100" in await press(pilot, ")", "enter")
        await press(pilot, "up")
        assert app.entry.value == ")"
        await press(pilot, "ctrl+c")
        app.post_message(events.Paste('e <- read.csv(text = "a\tb\r\n1\t2\r\n3\t4")\rsum(e$b)'))
        await pilot.pause()
        assert "[1] 6" in await press(pilot, "enter")
        await press(pilot, "escape")
        assert app.entry.value == "0.0"


async def test_what_a_learner_types_is_never_markup_or_an_escape_code(learner):
    app = app_at(learner, "chi-squared", "p-value")
    async with app.run_test() as pilot:
        for text in ("d[x==1]", "[@click=app.quit]x[/]", "[/bold] **x** `y`"):
            assert text in await say(pilot, text)
        await press(pilot, "f2")
        assert "[2J" in await say(pilot, r'cat("\u001b[2J")') and "\x1b" not in app.body.text


async def test_long_work_shows_progress_and_can_be_stopped(learner):
    app = TutorApp(Guide(learner, lambda: open_console(learner)))
    async with app.run_test() as pilot:
        app.entry.put("x <- replicate(1e7, sum(rpois(100, 3)))")
        await pilot.press("enter", "a")
        async with asyncio.timeout(20):
            while "%" not in app.footer.text:
                await asyncio.sleep(0.02)
        assert app.entry.value == "a" and "Ctrl-C" in app.footer.text
        assert "Interrupted" in await press(pilot, "ctrl+c")


async def test_a_small_window_says_so_and_recovers(learner):
    app = app_at(learner, "bootstrap")
    async with app.run_test() as pilot:
        for size, words in (
            ((40, 10), "too small"),
            ((5, 3), ""),
            ((140, 40), "plant size x"),
            ((62, 20), "▼"),
        ):
            await pilot.resize_terminal(*size)
            await pilot.pause()
            assert words in await settled(app)


async def test_a_quiz_keeps_what_was_typed_without_enter(learner):
    app = TutorApp(Guide(learner, lambda: start_quiz(learner, ["bootstrap"], 1)))
    async with app.run_test() as pilot:
        await press(pilot, *"1.25", "pagedown", *"2.5", "pageup")
        assert app.entry.value == "1.25"
        await press(pilot, "end", "7", "f8", "ctrl+q")
    assert start_quiz(learner, ["bootstrap"], 1).answers == {0: Draft("1.257"), 1: Draft("2.5")}


async def test_keys_typed_ahead_go_to_the_page_that_they_were_meant_for(learner):
    app = TutorApp(Guide(learner, lambda: start_quiz(learner, ["bootstrap"], 1)))
    async with app.run_test() as pilot:
        for key in (
            *"7.67",
            "f2",
            *"22",
            "enter",
            "f2",
            "f4",
            *"odds",
            "escape",
            "enter",
            "pageup",
            *"15",
            "enter",
        ):
            app.post_message(events.Key(key, key if len(key) == 1 else None))
        await pilot.pause(1)
        await settled(app)
    assert start_quiz(learner, ["bootstrap"], 1).answers[0].text == "15"
    assert {each.body["answer"] for each in learner.log.events("draft")} == {"", "7.67", "15"}
