"""The console has a script that is kept, a list of variables, and a view of a data frame."""

import asyncio

import pytest
from learners import at
from pilots import click, press, rows, say, settled, typed
from textual import events

from tutor.activities.console.script import command_at
from tutor.activities.destinations import ToConsole
from tutor.activities.learner import Learner
from tutor.activities.navigator import Navigator
from tutor.records.log import Log
from tutor.tui.app import TutorApp

SCRIPT = "# Means\nx <- c(1,\n  5)\n\nmean(x) + 100\nmeen(x)\nx <- 0"


def console(learner):
    return TutorApp(Navigator(learner, ToConsole()))


def kept_script(learner):
    return Navigator(learner, ToConsole()).screen().console.script


async def write_script(pilot, text):
    await press(pilot, "ctrl+f")
    pilot.app.post_message(events.Paste(text))
    await settled(pilot.app)


@pytest.mark.parametrize(
    ("row", "command"), [(0, [1, 2]), (1, [1, 2]), (2, [1, 2]), (3, [4]), (4, [4]), (6, [6])]
)
def test_the_command_at_a_row_is_found_whole(row, command):
    assert list(command_at(SCRIPT.split("\n"), row)) == command


async def test_a_script_runs_a_command_at_a_time(learner):
    app = console(learner)
    async with app.run_test(size=(80, 40)) as pilot:
        await write_script(pilot, SCRIPT)
        await press(pilot, *["up"] * 6)
        assert "[1]" not in await press(pilot, "ctrl+j")
        assert "> mean(x) + 100 [1] 103" in await press(pilot, "ctrl+j")
        assert app.focused.cursor_location == (5, 0)


async def test_a_whole_script_stops_at_its_first_error(learner):
    app = console(learner)
    async with app.run_test(size=(80, 40)) as pilot:
        await write_script(pilot, SCRIPT)
        words = await press(pilot, "ctrl+o")
        assert "[1] 103" in words
        assert "Did you mean mean" in words
        assert "2 numbers" in await click(pilot, "Variables ─")


@pytest.mark.parametrize("name", ["(local)", "aiko"])
async def test_a_script_outlasts_the_program_and_a_reset(course, database, name):
    learner = Learner(course, Log(database, name))
    async with console(learner).run_test() as pilot:
        await press(pilot, "ctrl+f", *"f(", "enter", *"1)", "ctrl+q")
    async with console(learner).run_test() as pilot:
        await press(pilot, "ctrl+x", "y", "ctrl+f")
        assert typed(pilot.app) == "f(\n  1)"
    assert kept_script(Learner(course, Log(database, "ben"))) == ""


async def test_a_script_is_kept_with_no_further_key(learner):
    async with console(learner).run_test() as pilot:
        await press(pilot, "ctrl+f", "7")
        async with asyncio.timeout(20):
            while kept_script(learner) != "7":
                await asyncio.sleep(0.05)


def test_two_windows_lose_no_line_of_a_script(learner):
    windows = [Navigator(learner, ToConsole()) for _window in range(2)]
    serials = [window.screen().console.serial for window in windows]
    windows[0].keep_script("a <- 1", serials[0])
    windows[1].keep_script("b <- 2", serials[1])
    windows[1].keep_script("b <- 3", serials[1])
    assert kept_script(learner) == "b <- 3\n\n# From another window:\na <- 1"


async def test_a_script_that_could_not_be_kept_is_tried_again(learner, rival):
    async with console(learner).run_test() as pilot:
        await write_script(pilot, "1")
        rival.execute("BEGIN IMMEDIATE")
        assert "locked" in await press(pilot, "2", "ctrl+o")
        rival.execute("ROLLBACK")
        await press(pilot, "ctrl+q")
    assert kept_script(learner) == "12"


async def test_a_script_is_saved_as_a_new_file_but_never_on_a_server(
    learner, database, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "script-1.R").write_text("mine")
    for person in (learner, Learner(learner.course, Log(database, "aiko"))):
        async with console(person).run_test() as pilot:
            await write_script(pilot, "1 + 1")
            words = await press(pilot, "ctrl+s")
    assert "kept in your record" in words
    assert {path.name: path.read_text() for path in tmp_path.glob("*.R")} == {
        "script-1.R": "mine",
        "script-2.R": "1 + 1\n",
    }


async def test_a_paste_past_the_limit_is_refused_whole(learner):
    async with console(learner).run_test() as pilot:
        await write_script(pilot, "x\n" * 100_001)
        assert typed(pilot.app) == ""
        assert "200,000 characters" in rows(pilot.app)[-1]


async def test_a_large_table_scrolls_both_ways_and_follows_its_variable(learner):
    columns = ", ".join(f"column{number} = {number}" for number in range(30))
    app = console(learner)
    async with app.run_test() as pilot:
        await say(pilot, f"big <- data.frame(i = 1:100000, f = factor('[b]x'), {columns})")
        assert "big 100,000 rows × 32 columns" in await press(pilot, "ctrl+f", "ctrl+f")
        assert "1 1 [b]x 0 1" in await press(pilot, "enter")
        assert "100000 100000 [b]x" in await press(pilot, "end")
        assert "column29" in await press(pilot, *["right"] * 40)
        await press(pilot, *"big <- big[1:2, 1:2]", "enter")
        assert "rows 1–2 of 2" in await click(pilot, "Data ─")


async def test_choosing_another_variable_prints_it(learner):
    async with console(learner).run_test(size=(120, 35)) as pilot:
        await say(pilot, "`two words` <- c(40, 2) + 1")
        assert "[1] 41 3" in await click(pilot, "2 numbers")


async def test_the_answer_can_be_given_while_the_console_stays_open(learner):
    app = TutorApp(at(learner, "chi-squared/p-value"))
    async with app.run_test(size=(160, 45)) as pilot:
        await press(pilot, "ctrl+r", *"p <- 1 - pchisq(G, 1)", "enter", *"half", "shift+tab")
        assert "✓ Right" in await press(pilot, *"0.034", "enter")
        await press(pilot, "ctrl+r")
        assert typed(app) == "half"
