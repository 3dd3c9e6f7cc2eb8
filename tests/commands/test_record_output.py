"""Writing a record to a file harms neither that file's settings nor the database."""

import json
import stat

from support import cli

from tutor.lessons.topics import Topic
from tutor.records.database import Database
from tutor.records.events import StepRead
from tutor.records.log import Log


def test_an_output_file_keeps_its_permissions_and_its_links(tmp_path):
    private = tmp_path / "private.json"
    private.touch(0o600)
    link = tmp_path / "link.json"
    link.symlink_to(private)
    cli("export", "record", "--name", "Student", "-o", link)
    assert link.is_symlink()
    assert stat.S_IMODE(private.stat().st_mode) == 0o600
    assert json.loads(private.read_text())["name"] == "Student"


def test_an_output_never_replaces_the_record(database):
    step = Topic("poisson", "kept")
    Log(database).add(StepRead(step))
    assert "holds your progress" in cli("export", "record", "-o", database.path).stderr
    assert Log(Database()).latest(StepRead, step)
