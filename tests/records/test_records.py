"""The progress database under crashes, company and damage."""

import random
import sqlite3
import subprocess
import time

import pytest
from support import TUTOR, cli

from tutor.records import database as database_module
from tutor.records.database import Database
from tutor.records.log import Log


def answering(label):
    """A real tutor, with many answers waiting on its input."""
    process = subprocess.Popen(
        [*TUTOR, "learn", "chi-squared/p-value"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    )
    process.stdin.write("".join(f"{label}.{number:03}\n" for number in range(300)))
    process.stdin.close()
    return process


def acknowledged(lines):
    return {line.split()[3] for line in lines if line.startswith("✗ Not right:") and line.endswith("\n")}


def stored():
    return {event.body["answer"] for event in Log(Database()).events() if "answer" in event.body}


def test_killing_the_tutor_loses_no_acknowledged_answer():
    rng = random.Random(1)
    for label in range(2, 6):
        with answering(label) as process:
            lines = []
            while not acknowledged(lines):
                lines.append(process.stdout.readline())
                assert lines[-1]
            time.sleep(rng.random() * 0.1)
            process.kill()
            assert acknowledged(lines + process.stdout.readlines()) <= stored()
    assert "P is an area" in cli("learn").stdout


def test_two_copies_started_together_lose_nothing():
    with answering(2) as first, answering(3) as second:
        seen = acknowledged(first.stdout) | acknowledged(second.stdout)
    assert len(seen) == 600 and seen == stored()


def spoil_a_page(path):
    content = path.read_bytes()
    path.write_bytes(content[:8192] + b"\xff" * 8192 + content[16384:])


def run_sql(statement):
    def change(path):
        connection = sqlite3.connect(path)
        connection.execute(statement)
        connection.close()

    return change


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.write_bytes(b"not a database at all" * 40), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "damaged"),
        (spoil_a_page, "damaged"),
        (run_sql("PRAGMA user_version = 99"), "newer"),
        (run_sql("PRAGMA application_id = 7"), "other program"),
    ],
)
def test_a_bad_database_is_named_and_left_alone(home, spoil, words):
    Database().close()
    spoil(path := home / "progress.sqlite")
    before = path.read_bytes()
    done = cli("learn", "6")
    assert (
        done.returncode == 1
        and words in done.stderr
        and str(path) in done.stderr
        and path.read_bytes() == before
    )


def test_a_later_schema_migrates_and_keeps_the_log(database, tmp_path, monkeypatch):
    Log(database).add("done", "poisson/recap")
    monkeypatch.setattr(
        database_module, "MIGRATIONS", (*database_module.MIGRATIONS, str(tmp_path / "later.sql"))
    )
    (tmp_path / "later.sql").write_text("CREATE TABLE later (x);\n")
    upgraded = Database()
    assert upgraded.rows("SELECT * FROM later") == [] and Log(upgraded).latest("done", "poisson/recap")


def test_a_clock_set_back_does_not_reorder_the_log(database, monkeypatch):
    log = Log(database)
    log.add("position", "poisson/one")
    monkeypatch.setattr("time.time", lambda: 1000.0)
    log.add("position", "poisson/two")
    assert log.latest("position", "poisson/").topic == "poisson/two"
