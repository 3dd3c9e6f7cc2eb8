"""A lesson's file means what was typed, or is refused with its line and the fix."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.lessons.errors import LessonError
from tutor.lessons.files.translation import key_for, texts
from tutor.lessons.loader import load_lesson
from tutor.lessons.posed_steps import pose_step
from tutor.lessons.seeded_lesson import SeededLesson

LESSON = """format: 1
id: peas
number: 17
title: Peas
steps:
  - id: ratio
    kind: choice
    question: Which ratio
    explanation: By Mendel
    options:
      - id: a
        feedback: So
        text: TEXT
        right: RIGHT
      - {id: b, text: Another, feedback: Not so}
  - {id: sum, kind: number, question: How many, explanation: So, answer: 3, exact: yes}
"""
TEXT_LINE = 13
LOOKALIKES = """3:1 9:3:3:1 1:10 190:20:30.15 010 0o10 0x1F 0b11 1_000 +5 -0 1.10 1e3 .5 .inf .NaN yes No on
OFF y n True ~ null NULL Null 2025-01-31 2025-13-45 2001-12-14T21:59:43Z = << 1,000"""


@pytest.fixture
def write(tmp_path):
    """Give a function that writes the lesson to a new file, with the first option filled in."""

    def written(text="One", right="true", lesson=LESSON):
        path = tmp_path / f"peas-{len(list(tmp_path.iterdir()))}.yaml"
        path.write_text(lesson.replace("TEXT", text).replace("RIGHT", right), encoding="utf-8")
        return path

    return written


@pytest.mark.parametrize("typed", LOOKALIKES.split())
def test_text_and_code_stay_as_typed(write, typed):
    lesson = load_lesson(write(typed, lesson=LESSON + f"compute: {typed}\n")).source
    assert lesson.steps[0].options[0].text == typed
    assert lesson.compute == typed


@pytest.mark.parametrize(
    "typed",
    [
        *("! (2 > 3)", "!any(x)", "!!int x", "!!str 010", "!!binary x", "!!python/name:os.getcwd", "!"),
        *("&a b", "*a", "*so* it is", "**bold**", "&a [x, x]", ">5", "|", "{{G}}", "{{G}} seeds", "[1, 2]"),
        *("#1", "", "a: b", "`code`", "'tis", '"\\beta"', "a\x00b", "[" * 50_000),
    ],
    ids=lambda typed: ascii(typed[:12]),
)
def test_what_yaml_would_change_is_refused_at_its_line(write, typed):
    path = write(typed)
    with pytest.raises(LessonError, match=rf"{path.name}:{TEXT_LINE}: .*(quotation marks|brackets|UTF-8)"):
        load_lesson(path)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("title: Peas", "title: Peas\n'title': Beans", ":5: title is given twice"),
        ("title: Peas", "title: Peas\n---\ntitle: Beans", ":5: A file holds one lesson"),
        ("title: Peas", "&t title: Peas", ":4: Put quotation marks"),
        ("number: 17", "number: 1:10", ":3: number"),
        ("number: 17", "number: 0x11", ":3: number"),
        ("exact: yes", "exact: maybe", ":16: steps/sum/exact"),
    ],
)
def test_a_faulty_field_is_named_with_its_line(write, old, new, message):
    with pytest.raises(LessonError, match=message):
        load_lesson(write(lesson=LESSON.replace(old, new)))


def test_numbers_and_flags_are_read_where_the_format_has_them(write):
    changed = LESSON.replace("number: 17", "number: 020").replace("yes}", "yes, digits: null, decimals: ~}")
    lesson = load_lesson(write(lesson=changed)).source
    assert lesson.number == 20
    assert lesson.steps[0].options[0].right == "TRUE"
    assert lesson.steps[1].exact is True
    assert lesson.steps[1].digits is None


def test_versions_and_stamps_are_those_of_the_first_release(write):
    file = load_lesson(write("12"))
    assert file.version == "436cb71f7628"
    assert texts(file.plain)["ratio/a/text@6b51"] == "12"


def test_a_translation_stays_as_typed_and_a_blank_is_none(write, tmp_path):
    path = write()
    (tmp_path / "ja").mkdir()
    sheet = f'{key_for("ratio/a/text", "One")}: 3:1\n{key_for("title", "Peas")}: ""\n'
    (tmp_path / "ja" / path.name).write_text(sheet)
    lesson = load_lesson(path).in_language("ja")
    assert lesson.steps[0].options[0].text == "3:1"
    assert lesson.title == "Peas"


@given(typed=st.text("01:._-+!&*~|>[]{}?%@`'\"\\ exn", min_size=1, max_size=6))
def test_no_plain_value_changes_or_crashes(tmp_path_factory, typed):
    path = tmp_path_factory.mktemp("typed") / "peas.yaml"
    path.write_text(LESSON.replace("TEXT", typed))
    with contextlib.suppress(LessonError):
        text = load_lesson(path).source.steps[0].options[0].text
        is_quoted = typed.strip().startswith(("'", '"'))
        if not is_quoted:
            assert text == typed.strip()


PASSAGES = """format: 1
id: a
number: 17
title: A
data: {d: plants, b: beetles}
steps:
  - id: a
    kind: explain
    text: <{{if d is simulated}}made {{nrow(d)}}{{else}}counted{{end}}{{if b is simulated}}, never{{end}}>
"""


def first_page(path):
    file = load_lesson(path)
    return pose_step(SeededLesson(file, 0), file.source.steps[0]).page


def test_prose_follows_the_stand_in(write):
    assert first_page(write(lesson=PASSAGES)).text == "<made 100>"


def test_prose_follows_the_original(write, originals):
    assert first_page(write(lesson=PASSAGES)).text == "<counted>"
