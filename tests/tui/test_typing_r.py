"""R that is typed in an answer or the console is coloured, completed, recalled, previewed and mended."""

import asyncio
import random

import pytest
from learners import at
from pilots import press, rows, say, typed

from tutor.activities.destinations import ToConsole
from tutor.activities.learner import Learner
from tutor.activities.navigator import Navigator
from tutor.records.events import Attempt
from tutor.records.log import Log
from tutor.tui.app import TutorApp


def entry_text(app):
    return app.focused.render_line(0).text.rstrip()


async def test_an_expression_shows_its_value_before_it_is_entered(learner):
    app = TutorApp(at(learner, "chi-squared/p-value"))
    async with app.run_test() as pilot:
        await press(pilot, *"1-31/1000")
        async with asyncio.timeout(20):
            while entry_text(app) != "1-31/1000  = 0.9690":
                await asyncio.sleep(0.02)
        await press(pilot, "+")
        assert entry_text(app) == "1-31/1000+"
    assert not learner.log.has_any(Attempt)


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("mean(d$y)", "7.830"),
        ("P = 1 - pchisq(4.51, 1)", "0.03370"),
        ("１／８", "0.1250"),
        ("0.034", ""),
        ("3.4%", ""),
        ("mean(d$", ""),
        ("d$y", ""),
        ("mean(rnorm(5))", ""),
        ("repeat {}", ""),
        ("sum(numeric(1e9))", ""),
    ],
)
def test_only_one_sure_number_is_previewed(learner, line, value):
    assert at(learner, "chi-squared/p-value").preview(line, is_answer=True) == value


def test_a_preview_leaves_no_trace(learner, tmp_path):
    navigator = Navigator(learner, ToConsole())
    navigator.enter("n <- 1; bump <- function() { n <<- n + 1; n }; set.seed(1); first <- runif(1)")
    before = navigator.enter("set.seed(1)").console
    target = tmp_path / "written.csv"
    assert navigator.preview("bump()", is_answer=False) == "2"
    for code in (
        "n <- 5",
        "rm(n)",
        "runif(1)",
        "print(n)",
        "plot(1)",
        f"write.csv(n, {target.as_posix()!r})",
    ):
        navigator.preview(code, is_answer=False)
    assert navigator.screen().console == before
    assert not target.exists()
    assert navigator.enter("c(n, runif(1) - first)").console.transcript[-1] == ("out", "[1] 1 0\n")


async def test_an_answer_that_failed_stays_to_be_mended(learner):
    app = TutorApp(at(learner, "chi-squared/p-value"))
    async with app.run_test() as pilot:
        assert "Not read" in await say(pilot, "1 - pchisq(4.51, 1")
        assert typed(app) == "1 - pchisq(4.51, 1"
        assert "✓ Right" in await press(pilot, ")", "enter")
        assert typed(app) == ""


async def test_a_new_answer_replaces_the_one_that_failed(learner):
    async with TutorApp(at(learner, "chi-squared/p-value")).run_test() as pilot:
        await say(pilot, "pchisk(1)")
        assert "✓ Right" in await press(pilot, *"0.034", "enter")


async def test_an_unfinished_answer_is_completed_by_what_is_typed_next(learner):
    async with TutorApp(at(learner, "chi-squared/p-value")).run_test() as pilot:
        await say(pilot, "34/")
        assert "Hint 1" in await press(pilot, "?", "enter")
        await say(pilot, "34/")
        assert "✓ Right" in await press(pilot, *"1000", "enter")


async def test_a_wrong_command_comes_back_at_once_on_a_long_page(learner):
    app = TutorApp(at(learner, "regression/fit"))
    async with app.run_test() as pilot:
        assert "Not right" in await say(pilot, "glm(y ~ x, data = d)")
        assert app.screen.column.scroll_y > 0
        await press(pilot, "up")
        assert typed(app) == "glm(y ~ x, data = d)"
        await press(pilot, *["up"] * 10)
        assert app.screen.column.scroll_y == 0


async def test_a_command_that_failed_in_the_console_stays_to_be_mended(learner):
    app = TutorApp(Navigator(learner, ToConsole()))
    async with app.run_test() as pilot:
        await say(pilot, "6 * pii")
        assert "[1] 18.8" in await press(pilot, "backspace", "enter")
        assert typed(app) == ""


async def test_an_answer_has_history_and_completion(learner):
    app = TutorApp(at(learner, "chi-squared/p-value"))
    async with app.run_test(size=(120, 40)) as pilot:
        await say(pilot, "0.5")
        await press(pilot, *"pch", "up")
        assert typed(app) == "0.5"
        await press(pilot, "down", "tab")
        assert typed(app) == "pchisq"
        await press(pilot, "ctrl+c", *"dp", "ctrl+c", *"log", "tab")
        assert "logLik" in rows(app)[-1]
        await press(pilot, "L")
        assert "logLik" not in rows(app)[-1]


async def test_a_letter_replaces_the_option_that_an_arrow_chose(learner):
    app = TutorApp(at(learner, "bootstrap/grow"))
    async with app.run_test() as pilot:
        await press(pilot, "down", "b")
        assert typed(app) == "b"


async def test_a_laptop_needs_no_function_keys(learner):
    app = TutorApp(at(learner, "chi-squared/p-value"))
    async with app.run_test() as pilot:
        place = app.shown.place
        assert "Hint 1" in await press(pilot, "ctrl+t")
        await press(pilot, "ctrl+n")
        assert app.shown.place != place
        await press(pilot, "ctrl+p", "ctrl+r")
        assert app.shown.place == place
        assert app.shown.console
        assert "odds ratio" in await press(pilot, "escape", "ctrl+g", *"odds")
        assert "Ctrl-Q" in await press(pilot, "escape", "ctrl+underscore")
        assert "ヒント" in await press(pilot, "escape", "ctrl+l")


async def test_a_command_may_run_over_several_lines_and_any_of_them_can_be_mended(learner):
    app = TutorApp(at(learner, "regression/fit"))
    async with app.run_test() as pilot:
        await press(pilot, *"glm(y ~ f,", "enter", *"family = poisson, data = d)")
        assert not learner.log.has_any(Attempt)
        assert "✓ Right" in await press(pilot, "up", "end", "left", "backspace", "x", "enter")


async def test_an_unfinished_command_has_ways_out(learner):
    app = TutorApp(at(learner, "regression/fit"))
    async with app.run_test() as pilot:
        assert "costs no attempt" in await press(pilot, *"glm(y ~ x", "enter", "enter")
        assert "Hint 1" in await press(pilot, "ctrl+c", *"glm(", "enter", *"help", "enter")


@pytest.mark.parametrize("seed", range(3))
async def test_keys_in_one_packet_edit_a_line_in_their_order(learner, seed):
    chance = random.Random(seed)
    keys = chance.choices([*"abcdef", "backspace", "left", "right", "home", "end"], k=200)
    before, after = "", ""
    for key in keys:
        if key == "backspace":
            before = before[:-1]
        elif key in ("left", "home"):
            cut = max(len(before) - 1, 0) if key == "left" else 0
            before, after = before[:cut], before[cut:] + after
        elif key in ("right", "end"):
            cut = 1 if key == "right" else len(after)
            before, after = before + after[:cut], after[cut:]
        else:
            before += key
    app = TutorApp(Navigator(learner, ToConsole()))
    async with app.run_test(size=(200, 30)) as pilot:
        await press(pilot, *keys, at_once=True)
        assert typed(app) == before + after


async def test_a_remote_learner_sees_the_value_too(course, database):
    app = TutorApp(at(Learner(course, Log(database, "aiko")), "chi-squared/p-value"))
    async with app.run_test() as pilot:
        await press(pilot, *"1/8")
        async with asyncio.timeout(20):
            while entry_text(app) != "1/8  = 0.1250":
                await asyncio.sleep(0.02)


async def test_a_command_that_lacks_a_bracket_says_so(learner):
    async with TutorApp(at(learner, "regression/fit")).run_test() as pilot:
        assert "Not finished: it needs ])" in await press(pilot, *"var(d$y[1", "enter")
        assert "Not finished" not in await press(pilot, "]")


async def test_a_number_that_lacked_a_bracket_can_be_typed_afresh(learner):
    async with TutorApp(at(learner, "chi-squared/p-value")).run_test() as pilot:
        await say(pilot, "1 - pchisq(4.51, 1")
        assert "✓ Right" in await press(pilot, *"0.034", "enter")
