import pytest
from handed_in_records import worked_record


@pytest.fixture
def record(learner, tmp_path):
    return worked_record(learner, tmp_path)
