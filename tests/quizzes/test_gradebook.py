"""What learners typed stays text in a spreadsheet."""

import pytest
from handed_in_records import exported, learner_row

from tutor.quizzes.gradebook import as_text


@pytest.mark.parametrize("text", ["=1+1", "+1", "-2+3", "@A1", " =1", "\t=1", "＝1", "-A1"])
def test_what_would_run_as_a_formula_is_guarded(text):
    assert as_text(text) == "'" + text


@pytest.mark.parametrize("text", ["0.034", "b", "山田", "exp(2)", "02710001", "2024-017", "1/2", "-2.56"])
def test_other_text_stays_as_it_is(text):
    assert as_text(text) == text


def test_a_student_number_stays_as_it_is(learner, course, tmp_path):
    assert learner_row(course, exported(learner, tmp_path, "02710001"))["learner"] == "02710001"
