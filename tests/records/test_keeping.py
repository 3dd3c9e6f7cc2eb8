"""The record stays whole, and says so only when it does: copies, wrong clocks, full disks and outputs."""

import json
import resource
import shutil
import signal
import sqlite3
import stat
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from support import TUTOR, cli, enter, shown, sit
from test_quiz import one_question, quiz
from test_walk import at, resumed

from tutor.activities.activity import Learner
from tutor.plain.conversation import Conversation
from tutor.progress.summary import Progress
from tutor.records.database import Database
from tutor.records.files import export_record, read_record
from tutor.records.log import Log
from tutor.records.variables import VariableTables
from tutor.tui.app import TutorApp

RELEASED = Path(__file__).parents[1] / "released"
YEAR = 365 * 86400


def answers_in_a_copy(home, tmp_path):
    """Another process makes the copy, as a user's would: closing the file here would drop our locks."""
    copy = tmp_path / "copy.sqlite"
    subprocess.run(["cp", home / "progress.sqlite", copy], check=True)
    with closing(Database(copy)) as database:
        return [event.body["answer"] for event in Log(database).events("attempt")]


@pytest.mark.parametrize("ending", [None, signal.SIGHUP, signal.SIGKILL])
def test_the_one_file_holds_every_acknowledged_answer(home, tmp_path, ending):
    command = [*TUTOR, "learn", "chi-squared/p-value"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as tutor:
        print("0.966", file=tutor.stdin, flush=True)
        assert any("Not right" in line for line in tutor.stdout)
        if ending:
            tutor.send_signal(ending)
            tutor.wait()
        assert answers_in_a_copy(home, tmp_path) == ["0.966"]
        tutor.kill()


def leave_work_in_a_write_ahead_log(home):
    """As release 0.1.0 did when its window was closed."""
    home.mkdir()
    shutil.copy(RELEASED / "progress.sqlite", home)
    code = """
import os, sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
row = ("a" * 32, "(local)", "done", "poisson/last", 1, "{}")
database.execute("INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?)", row)
os._exit(0)
"""
    subprocess.run([sys.executable, "-c", code, home / "progress.sqlite"], check=True)
    assert (home / "progress.sqlite-wal").stat().st_size


def test_an_old_write_ahead_log_is_folded_into_the_file(home):
    leave_work_in_a_write_ahead_log(home)
    copies = [subprocess.Popen([*TUTOR, "export", "record"], stdout=subprocess.PIPE) for _copy in range(3)]
    assert [b"poisson/last" in copy.communicate()[0] for copy in copies] == [True] * 3
    assert [path.name for path in home.glob("progress*")] == ["progress.sqlite"]


def test_a_write_that_a_crash_cut_short_is_undone(home, database):
    Log(database).add("done", "poisson/kept")
    code = """
import os, sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
database.executescript("PRAGMA cache_size = 1; BEGIN; UPDATE events SET body = zeroblob(500000)")
os._exit(0)
"""
    subprocess.run([sys.executable, "-c", code, database.path], check=True)
    assert (home / "progress.sqlite-journal").exists()
    assert Log(Database()).latest("done", "poisson/kept").body == {}


@pytest.mark.parametrize("name", ["//{}/share", "/{}/what? #1 100%"])
def test_any_folder_can_be_the_home(tmp_path, name):
    folder = Path(name.format(str(tmp_path).lstrip("/")))
    Log(Database(folder / "progress.sqlite")).add("done", "poisson/kept")
    assert Log(Database(folder / "progress.sqlite")).latest("done", "poisson/kept")


@pytest.mark.parametrize("error", [YEAR, -YEAR])
def test_one_start_with_a_wrong_clock_dates_nothing_else(learner, monkeypatch, error):
    true_time = time.time
    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: true_time() + error)
        sit(one_question(learner, "bootstrap/read-quantile"), lambda posed: "1e9")
        enter(at(learner, "poisson/mean"), "1")
    enter(at(learner, "chi-squared/p-value"), "0.5")
    assert learner.log.latest("attempt", "chi-squared/p-value").time == pytest.approx(time.time(), abs=600)
    assert {"bootstrap/read-quantile", "chi-squared/p-from-deviances"} <= set(Progress(learner).due())
    assert "P is an area" in shown(resumed(learner))


def test_an_exported_record_keeps_its_order_under_a_wrong_clock(learner, monkeypatch, tmp_path):
    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: 4e9)
        learner.log.add("position", "poisson/first")
    learner.log.add("position", "poisson/second")
    path = tmp_path / "record.json"
    path.write_text(export_record(learner.log, "Student"))
    assert read_record(path).events == learner.log.events()


def test_an_output_file_keeps_its_permissions_and_its_links(tmp_path):
    private, link = tmp_path / "private.json", tmp_path / "link.json"
    private.touch(0o600)
    link.symlink_to(private)
    cli("export", "record", "--name", "Student", "-o", link)
    assert link.is_symlink()
    assert stat.S_IMODE(private.stat().st_mode) == 0o600
    assert json.loads(private.read_text())["name"] == "Student"


def test_an_output_never_replaces_the_record(database):
    Log(database).add("done", "poisson/kept")
    assert "holds your progress" in cli("export", "record", "-o", database.path).stderr
    assert Log(Database()).latest("done", "poisson/kept")


def on_a_full_disk(*arguments, typed=""):
    """No file can be written, but pipes can."""

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    command = [*TUTOR, *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", preexec_fn=limit)


@pytest.mark.parametrize("upgraded", [False, True])
def test_exports_work_on_a_full_disk(home, upgraded):
    leave_work_in_a_write_ahead_log(home)
    if upgraded:
        Log(Database()).identity  # noqa: B018
    assert "poisson/last" in on_a_full_disk("export", "record", "--name", "Student", "--lang", "ja").stdout
    assert "\n02710001," in on_a_full_disk("grades").stdout


@pytest.fixture
def rival(database):
    """Another program's connection, for which the tutor does not wait long."""
    database.rows("PRAGMA busy_timeout = 10")
    with closing(sqlite3.connect(database.path, isolation_level=None)) as connection:
        yield connection


def test_plain_mode_owns_up_to_a_failed_save_and_sends_the_answer_again(learner, rival, monkeypatch, capsys):
    guide = at(learner, "chi-squared/p-value")
    turns = iter([("BEGIN IMMEDIATE", "0.034\n"), ("ROLLBACK", "\n"), ("", "")])

    class Typist:
        def readline(self, _limit):
            statement, line = next(turns)
            rival.execute(statement)
            return line

    monkeypatch.setattr("sys.stdin", Typist())
    Conversation(guide, interactive=False).run()
    printed = capsys.readouterr().out
    assert "database is locked" in " ".join(printed.split())
    assert "✓ Right: 0.034" in printed
    assert "Your progress is saved" not in printed


async def test_the_app_keeps_an_answer_that_could_not_be_saved(learner, rival):
    app = TutorApp(at(learner, "chi-squared/p-value"))
    async with app.run_test() as pilot:
        rival.execute("BEGIN IMMEDIATE")
        await pilot.press(*"0.034", "enter")
        while app.waiting:
            await pilot.pause(0.01)
        assert "locked" in app.frame.view.notes[-1].plain
        assert app.entry.value == "0.034"


def test_a_quiz_answer_that_could_not_be_saved_is_saved_before_moving_on(learner, rival):
    guide = quiz(learner)
    rival.execute("BEGIN IMMEDIATE")
    guide.typing("1.234", guide.frame().place)
    rival.execute("ROLLBACK")
    enter(guide, ":skip", ":back")
    assert resumed(learner).frame().view.draft == "1.234"


def test_a_remote_learner_is_not_shown_where_the_database_is(course, database, rival):
    guide = at(Learner(course, Log(database, "aiko")), "chi-squared/p-value")
    rival.execute("BEGIN IMMEDIATE")
    screen = enter(guide, "0.034")
    assert "could not be saved" in screen
    assert "progress.sqlite" not in screen


def test_handing_in_frees_the_room_that_a_quizs_console_took(learner):
    tables = VariableTables(learner.log, "any")
    guide = quiz(learner)
    enter(guide, ":console", "x <- rnorm(1000)", ":close")
    assert tables.learners_bytes() > 8000
    sit(guide)
    assert tables.learners_bytes() == 0
