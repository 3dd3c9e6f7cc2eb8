"""The record stays whole when the tutor is killed, has company, or finds the disk full."""

import random
import resource
import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from support import TUTOR, cli

from tutor.lessons.topics import Topic
from tutor.records.database import Database
from tutor.records.events import Attempt, Practice, StepRead
from tutor.records.log import Log

RELEASED = Path(__file__).parents[1] / "released"
WRITE_AND_VANISH = """
import os, sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
row = ("a" * 32, "(local)", "done", "poisson/last", 1, "{}")
database.execute("INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?)", row)
os._exit(0)
"""
VANISH_WHILE_WRITING = """
import os, sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
database.executescript("PRAGMA cache_size = 1; BEGIN; UPDATE events SET body = zeroblob(500000)")
os._exit(0)
"""


def tutor_at_a_question():
    command = [*TUTOR, "learn", "chi-squared/p-value"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")


def tutor_with_answers_waiting(whole_part):
    """Start a tutor that has 300 different wrong answers on its input."""
    tutor = tutor_at_a_question()
    tutor.stdin.write("".join(f"{whole_part}.{number:03}\n" for number in range(300)))
    tutor.stdin.close()
    return tutor


def acknowledged(lines):
    return {line.split()[3] for line in lines if line.startswith("✗ Not right:") and line.endswith("\n")}


def stored_answers():
    with closing(Database()) as database:
        log = Log(database)
        return {event.answer for event in log.events(Attempt) + log.events(Practice)}


def test_killing_the_tutor_loses_no_acknowledged_answer():
    rng = random.Random(1)
    for whole_part in range(2, 6):
        with tutor_with_answers_waiting(whole_part) as tutor:
            lines = []
            while not acknowledged(lines):
                lines.append(tutor.stdout.readline())
                assert lines[-1]
            time.sleep(rng.random() * 0.1)
            tutor.kill()
            assert acknowledged(lines + tutor.stdout.readlines()) <= stored_answers()
    assert "P is an area" in cli("learn").stdout


def test_two_copies_started_together_lose_nothing():
    with tutor_with_answers_waiting(2) as first, tutor_with_answers_waiting(3) as second:
        answers = acknowledged(first.stdout) | acknowledged(second.stdout)
    assert len(answers) == 600
    assert answers == stored_answers()


def answers_in_a_copy(home, tmp_path):
    """Another process makes the copy, as a user's would: closing the file here would drop our locks."""
    copy = tmp_path / "copy.sqlite"
    subprocess.run(["cp", home / "progress.sqlite", copy], check=True)
    with closing(Database(copy)) as database:
        return [attempt.answer for attempt in Log(database).events(Attempt)]


@pytest.mark.parametrize("ending", [None, signal.SIGHUP, signal.SIGKILL])
def test_the_one_file_holds_every_acknowledged_answer(home, tmp_path, ending):
    with tutor_at_a_question() as tutor:
        print("0.966", file=tutor.stdin, flush=True)
        assert any("Not right" in line for line in tutor.stdout)
        if ending:
            tutor.send_signal(ending)
            tutor.wait()
        assert answers_in_a_copy(home, tmp_path) == ["0.966"]
        tutor.kill()


def leave_work_in_a_write_ahead_log(home):
    """Leave the files as release 0.1.0 did when its window was closed."""
    home.mkdir()
    shutil.copy(RELEASED / "progress.sqlite", home)
    subprocess.run([sys.executable, "-c", WRITE_AND_VANISH, home / "progress.sqlite"], check=True)
    assert (home / "progress.sqlite-wal").stat().st_size > 0


def test_an_old_write_ahead_log_is_folded_into_the_file(home):
    leave_work_in_a_write_ahead_log(home)
    copies = [subprocess.Popen([*TUTOR, "export", "record"], stdout=subprocess.PIPE) for _copy in range(3)]
    records = [copy.communicate()[0] for copy in copies]
    for record in records:
        assert b"poisson/last" in record
    assert [path.name for path in home.glob("progress*")] == ["progress.sqlite"]


def test_a_write_that_a_crash_cut_short_is_undone(home, database):
    Log(database).add(StepRead(Topic("poisson", "kept")))
    subprocess.run([sys.executable, "-c", VANISH_WHILE_WRITING, database.path], check=True)
    assert (home / "progress.sqlite-journal").exists()
    assert Database().rows("SELECT kind, topic, body FROM events") == [("done", "poisson/kept", "{}")]


def printed_on_a_full_disk(*arguments):
    """Run the tutor so that it can write to pipes, but to no file."""

    def forbid_writing():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    command = [*TUTOR, *arguments]
    done = subprocess.run(command, input="", capture_output=True, encoding="utf-8", preexec_fn=forbid_writing)
    return done.stdout


@pytest.mark.parametrize("upgraded", [False, True])
def test_exports_work_on_a_full_disk(home, upgraded):
    leave_work_in_a_write_ahead_log(home)
    if upgraded:
        assert Log(Database()).identity
    assert "poisson/last" in printed_on_a_full_disk("export", "record", "--name", "Student", "--lang", "ja")
    assert "\n02710001," in printed_on_a_full_disk("grades")
