"""A condition may be written as a flag, such as yes, unless the lesson has a variable of that name."""

import pytest
from lesson_files import EXAMPLE, TEMPLATE, write_lesson

from tutor.lessons.files.translation import key_for
from tutor.lessons.loader import load_lesson
from tutor.lessons.posed_steps import pose_question_step
from tutor.lessons.seeded_lesson import SeededLesson
from tutor.quizzes.variants import Variant
from tutor.text.language import set_language


def choice_lesson(folder, first, second, compute="1"):
    step = f"""  - id: pick
    kind: choice
    question: Which
    explanation: So
    shuffle: no
    compute: {compute}
    options:
      - {{id: one, text: yes, feedback: So, right: {first}}}
      - {{id: two, text: no, feedback: So, right: {second}}}
translations: {{ja: {{{key_for("pick/question", "Which")}: どちら}}}}
"""
    return load_lesson(write_lesson(folder, EXAMPLE + step))


def posed_choice(file):
    return pose_question_step(SeededLesson(file, 0), "pick").question


@pytest.mark.parametrize("code", ["en", "ja"])
@pytest.mark.parametrize("words", ["no yes", "No Yes", "NO YES", "off on", "False True", "'no' 'yes'", "F T"])
def test_a_flag_says_which_option_is_right(tmp_path, words, code):
    set_language(code)
    question = posed_choice(choice_lesson(tmp_path, *words.split()))
    assert question.model_answer == "b"
    assert [option.text for option in question.options] == ["yes", "no"]


@pytest.mark.parametrize("code", ["en", "ja"])
@pytest.mark.parametrize(
    "compute", ["no <- TRUE; yes <- !no", "no = TRUE; yes = FALSE", "TRUE -> no; FALSE -> yes"]
)
def test_a_variable_with_a_flags_name_keeps_its_value(tmp_path, compute, code):
    set_language(code)
    assert posed_choice(choice_lesson(tmp_path, "no", "yes", compute)).model_answer == "a"


@pytest.mark.parametrize("compute", ["k <- c(yes = 3, no = 5)", "eyes <- 2; plot.no <- 1", "d$yes <- 1"])
def test_other_uses_of_the_word_leave_it_a_flag(tmp_path, compute):
    assert posed_choice(choice_lesson(tmp_path, "no", "yes", compute)).model_answer == "b"


def test_claims_and_requirements_take_flags(tmp_path):
    conditions = "    require: [yes]\n    claims: {The slope: no}\n    parts:"
    file = load_lesson(write_lesson(tmp_path, EXAMPLE + TEMPLATE.replace("    parts:", conditions)))
    variant = Variant(file, "ratio", 0)
    assert variant.rejections == []
    assert not variant.holds(variant.template.claims["The slope"])
