"""These tests play a terminal that has pictures, on a real pty, and drive the figure's keys."""

import os
import re
import sys
import time

import pytest
from learners import at, enter, shown
from PIL import Image
from pilots import press, say, settled
from support import TUTOR

from tutor.activities.actions import Action
from tutor.activities.destinations import ToConsole
from tutor.activities.learner import Learner
from tutor.activities.navigator import Navigator
from tutor.records.log import Log
from tutor.tui.app import TutorApp
from tutor.tui.pictures.report import Listener, Report

pytest.importorskip("termios")
from picture_terminals import KITTY_ANSWERS, SIXEL_ANSWERS, PictureTerminal

BOTH_FITS = [*TUTOR, "learn", "regression/both-fits"]


@pytest.mark.parametrize("cut", range(2, len(SIXEL_ANSWERS), 7))
def test_answers_are_heard_and_never_typed_wherever_they_are_split(cut):
    while SIXEL_ANSWERS[:cut].endswith(("\x1b", "\x1b[", "\x1b]", "\x1b[6")):  # These could be keys.
        cut += 1
    listener = Listener()
    before, _report = listener.hear("a" + SIXEL_ANSWERS[:cut])
    after, report = listener.hear(SIXEL_ANSWERS[cut:] + "\x1b[6~b")
    assert before + after == "a\x1b[6~b"
    assert report == Report(has_sixel=True, background=(0, 0, 0), cell=(10, 20))


@pytest.mark.parametrize(
    ("answers", "can_show"),
    [
        ("\x1b[6;20;10t\x1b[?62;22c", False),
        ("\x1b[6;20;10t\x1b[?4;6c", False),  # The first number is the kind of terminal.
        ("\x1b[?62;4c", False),
        ("\x1b[6;0;0t\x1b[4;0;0t\x1b[?62;4c", False),
        ("\x1b_Gi=31;ENOTSUPPORTED\x1b\\\x1b[6;20;10t\x1b[?62c", False),
        ("\x1b[4;480;800t\x1b[?62;4c", True),
    ],
)
def test_pictures_need_both_a_protocol_and_the_size_of_a_cell(answers, can_show):
    _typed, report = Listener().hear(answers)
    assert bool(report.protocol and report.cell_size(80, 24)) == can_show


@pytest.mark.parametrize("answers", [SIXEL_ANSWERS, KITTY_ANSWERS], ids=["sixel", "kitty"])
def test_a_picture_stands_in_blank_cells_and_leaves_nothing_behind(answers):
    with PictureTerminal(BOTH_FITS, answers) as terminal:
        (picture,) = terminal.wait_for_pictures(1)
        assert terminal.text_under(picture) == ""
        assert (picture.columns, picture.column) == (78, 1)
        assert "The null model is flat" in terminal.text

        sent = terminal.pictures_sent
        terminal.type("xyz", "xyz")
        assert terminal.pictures_sent == sent
        assert terminal.settled_pictures() == [picture]

        terminal.resize(150, 40)
        terminal.wait_for("Glossary")
        (larger,) = terminal.settled_pictures()
        assert larger.rows > 30
        assert terminal.text_under(larger) == ""

        terminal.type("\x1bOP", "What it does")
        assert terminal.settled_pictures() == []


def test_the_choice_of_text_is_remembered_and_spares_matplotlib():
    with PictureTerminal(BOTH_FITS, SIXEL_ANSWERS) as terminal:
        terminal.wait_for_pictures(1)
        terminal.type("\x1b[20~", "┤")
        assert terminal.settled_pictures() == []
    with PictureTerminal(BOTH_FITS, SIXEL_ANSWERS, size=(120, 30)) as terminal:
        terminal.wait_for("^Y Picture")
        assert terminal.settled_pictures() == []
        if sys.platform == "linux":
            with open(f"/proc/{terminal.process.pid}/maps") as maps:
                assert "matplotlib" not in maps.read()
        terminal.type(":pictures\r", "")
        terminal.wait_for_pictures(1)


def test_the_first_paint_does_not_wait_and_a_late_answer_still_counts():
    with PictureTerminal(BOTH_FITS, answers="") as terminal:
        terminal.wait_for("┤")
        terminal.type(":pictures\r", "has not reported")
        time.sleep(0.3)
        os.write(terminal.fd, SIXEL_ANSWERS.encode())
        terminal.wait_for_pictures(1)
        assert "Press Enter to go on" in terminal.text


@pytest.mark.parametrize(
    ("answers", "environment"),
    [("\x1bP>|tmux 3.5\x1b\\" + SIXEL_ANSWERS, {}), (SIXEL_ANSWERS, {"NO_COLOR": "1"})],
)
def test_inside_tmux_or_without_colour_pictures_wait_to_be_asked_for(answers, environment):
    with PictureTerminal(BOTH_FITS, answers, size=(120, 30), **environment) as terminal:
        terminal.wait_for("^Y Picture")
        assert terminal.pictures_sent == 0


def test_scrolling_the_console_crops_its_pictures():
    with PictureTerminal([*TUTOR, "console"], KITTY_ANSWERS) as terminal:
        terminal.wait_for("Type R here")
        terminal.type("plot(1:3)\rplot(1:3)\r", "")
        terminal.wait_for_pictures(1)
        terminal.type("\x1b[5~", "")
        upper, lower = terminal.wait_for_pictures(2)
        assert upper.row + upper.rows < lower.row
        assert lower.row + lower.rows == 23
        assert terminal.text_under(upper) + terminal.text_under(lower) == ""


def figure_rows(app):
    lines = app.screen.side.contents.lines if app.screen.side.display else app.screen.column.reading.lines
    return [line for line in lines if re.search("[┤│┴└]", line.plain)]


async def test_a_figure_keeps_its_size_when_feedback_appears_and_fills_a_large_window(learner):
    app = TutorApp(at(learner, "bootstrap/p-value"))
    async with app.run_test(size=(80, 24)) as pilot:
        await settled(app)
        before = figure_rows(app)
        for answer in ("0.9", "0.8", "0.7"):
            assert "Not right" in await say(pilot, answer)
            assert figure_rows(app) == before
        await pilot.resize_terminal(200, 55)
        await pilot.pause()
        assert len(figure_rows(app)) > 40


async def test_one_key_saves_the_figure_and_never_replaces_a_file(learner, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "figure-1.png").write_text("mine")
    async with TutorApp(at(learner, "regression/both-fits")).run_test() as pilot:
        assert "figure-2.png" in (await press(pilot, "f7")).replace(" ", "")
        assert "already there" in await say(pilot, ":save figure-1.png")
        assert ".pdf" in await say(pilot, ":save notes.txt")
        await say(pilot, ":save fits.svg")
    assert (tmp_path / "figure-1.png").read_text() == "mine"
    assert "simulated data" in (tmp_path / "fits.svg").read_text()
    with Image.open(tmp_path / "figure-2.png") as picture:
        assert picture.width == 2100


async def test_the_console_saves_its_last_figure_and_says_so(learner, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with TutorApp(Navigator(learner, ToConsole())).run_test() as pilot:
        assert "no figure here" in await say(pilot, ":save")
        await say(pilot, "hist(1:9)")
        assert "is saved as" in await press(pilot, "f7")
    assert (tmp_path / "figure-1.png").exists()


def test_a_remote_learner_cannot_save_on_the_server(course, database, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    navigator = at(Learner(course, Log(database, "aiko")), "regression/both-fits")
    assert Action.SAVE not in navigator.screen().actions
    assert "over SSH" in navigator.enter(":save a.png").view.notes[-1].plain
    assert not list(tmp_path.glob("*.png"))


def test_looking_ahead_changes_nothing_that_is_shown(learner, monkeypatch):
    monkeypatch.setattr("tutor.activities.steps.experiment._SECONDS_WORTH_SAVING", (0, 60))
    navigator = at(learner, "mixed-models/false-alarms")
    first = navigator.enter("a").view
    navigator.look_ahead()
    assert navigator.screen().view == first
    foreseen = navigator.act(Action.MORE).view
    assert foreseen != first
    assert at(learner, "mixed-models/false-alarms").act(Action.MORE).view == foreseen


@pytest.mark.parametrize("between", [[], [":language"], ["500"]])
def test_a_step_that_was_posed_ahead_is_the_step_as_it_is_when_reached(learner, between):
    navigator = at(learner, "bootstrap/grow")
    enter(navigator, "a", "")
    navigator.look_ahead()
    reached = enter(navigator, *between, "")
    assert reached == shown(at(learner, "bootstrap/p-value"))
