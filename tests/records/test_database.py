"""The progress database opens in any folder, is brought up to date, and is left alone if it is not sound."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from support import cli

from tutor.lessons.topics import Topic
from tutor.records.database import MIGRATIONS, Database
from tutor.records.events import StepRead
from tutor.records.log import Log

STEP = Topic("poisson", "recap")


def overwrite(path):
    path.write_bytes(b"not a database at all" * 40)


def cut_short(path):
    path.write_bytes(path.read_bytes()[:10_000])


def spoil_a_page(path):
    content = path.read_bytes()
    path.write_bytes(content[:8192] + b"\xff" * 8192 + content[16384:])


def running(statement):
    def run(path):
        with closing(sqlite3.connect(path)) as connection:
            connection.execute(statement)

    return run


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (overwrite, "damaged"),
        (cut_short, "damaged"),
        (spoil_a_page, "damaged"),
        (running("PRAGMA user_version = 99"), "newer"),
        (running("PRAGMA application_id = 7"), "other program"),
    ],
)
def test_a_bad_database_is_named_and_left_alone(home, spoil, words):
    Database().close()
    path = home / "progress.sqlite"
    spoil(path)
    before = path.read_bytes()
    done = cli("learn", "6")
    assert done.returncode == 1
    assert words in done.stderr
    assert str(path) in done.stderr
    assert path.read_bytes() == before


def test_a_later_schema_migrates_and_keeps_the_log(database, tmp_path, monkeypatch):
    Log(database).add(StepRead(STEP))
    script = tmp_path / "later.sql"
    script.write_text("CREATE TABLE later (x);\n")
    monkeypatch.setattr("tutor.records.database.MIGRATIONS", (*MIGRATIONS, str(script)))
    upgraded = Database()
    assert upgraded.rows("SELECT * FROM later") == []
    assert Log(upgraded).latest(StepRead, STEP)


@pytest.mark.parametrize("name", ["//{}/share", "/{}/what? #1 100%"])
def test_any_folder_can_be_the_home(tmp_path, name):
    path = Path(name.format(str(tmp_path).lstrip("/"))) / "progress.sqlite"
    Log(Database(path)).add(StepRead(STEP))
    assert Log(Database(path)).latest(StepRead, STEP)
