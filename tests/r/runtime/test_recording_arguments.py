"""One function's arguments can be recorded from any R without disturbing those of the others."""

import json

import pytest
import record_arguments
from support import needs

from tutor.r.runtime.arguments import R_ARGUMENTS

pytestmark = needs("Rscript")


@pytest.fixture
def record_file(tmp_path, monkeypatch):
    path = tmp_path / "r_arguments.json"
    monkeypatch.setattr(record_arguments, "R_ARGUMENTS_FILE", path)
    return path


def test_a_named_function_is_added_and_the_others_are_kept(record_file):
    record_arguments.main("Rscript", "fivenum")
    recorded = json.loads(record_file.read_text(encoding="utf-8"))
    assert recorded == R_ARGUMENTS | {"fivenum": {"default": {"x": "", "na.rm": "TRUE"}}}


def test_a_name_that_r_lacks_is_refused_and_nothing_is_written(record_file):
    with pytest.raises(SystemExit, match="no function called fivnum"):
        record_arguments.main("Rscript", "fivnum")
    assert not record_file.exists()
