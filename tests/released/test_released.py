"""What release 0.1.0 stored opens whole: every mark, key and figure."""

import csv
import io
import json
import shutil
from pathlib import Path

import pytest
from contents import item_contents, page_contents, question_contents
from support import cli, enter, shown

from tutor.activities.activity import Learner
from tutor.activities.home import open_console, open_lesson
from tutor.activities.navigator import Guide
from tutor.activities.quiz.sitting import resume_quiz
from tutor.classroom.accounts import Accounts, is_password
from tutor.classroom.learner.navigator import Follower
from tutor.classroom.polls import votes
from tutor.classroom.pooling import pooled
from tutor.classroom.state import read_state
from tutor.lessons.catalogue import Course
from tutor.lessons.loader import load_lesson
from tutor.lessons.seeded_lesson import Stage
from tutor.marking.posed_step import Rehearsal
from tutor.progress.summary import Progress
from tutor.quizzes.variants import Variant
from tutor.records.database import Database
from tutor.records.log import Log

HERE = Path(__file__).parent
LESSONS = HERE / "lessons"
EXPECTED = json.loads((HERE / "expected.json").read_text(encoding="utf-8"))
NAMES = list(EXPECTED["learners"])


@pytest.fixture
def class_file(home):
    home.mkdir()
    shutil.copy(HERE / "progress.sqlite", home)


@pytest.fixture
def student(class_file):
    """Gives a learner of the released class, by name."""
    database = Database()
    yield lambda name: Learner(Course([LESSONS]), Log(database, name))
    database.close()


@pytest.fixture
def importer():
    assert cli("import", HERE / "record.json").returncode == 0
    database = Database()
    yield Learner(Course([LESSONS]), Log(database))
    database.close()


def table(text):
    """The rows of a CSV file, without the apostrophes that guard cells."""
    rows = []
    for row in csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))):
        rows.append({column: cell.removeprefix("'") for column, cell in row.items()})
    return rows


def released_table(name):
    return table((HERE / name).read_text(encoding="utf-8"))


def assert_same_work(learner, expected):
    progress = Progress(learner)
    assert sorted(progress.done) == expected["done"]
    assert progress.first_tries == expected["first tries"]
    assert expected["quizzes"]
    for quiz_id, items in expected["quizzes"].items():
        paper = resume_quiz(learner, quiz_id).paper
        assert [item_contents(item) for item in paper.items] == items


def assert_same_run(learner, expected):
    lesson = open_lesson(learner, learner.course.find("bootstrap"), "p-value")
    draws = lesson.setting.stage.runs["g"]
    assert len(draws) == expected["count"]
    assert draws.sum() == pytest.approx(expected["sum"], rel=1e-12)


def printed(guide, code):
    enter(guide, code)
    return guide.frame().desk.transcript[-1][1]


def approximately(contents):
    """Numbers that are computed afresh may differ in their last digits between machines."""
    if isinstance(contents, dict):
        return {name: approximately(part) for name, part in contents.items()}
    if isinstance(contents, list):
        return [approximately(part) for part in contents]
    return pytest.approx(contents, rel=1e-9) if isinstance(contents, float) else contents


@pytest.mark.parametrize("name", NAMES)
def test_the_database_keeps_progress_and_every_question(student, name):
    assert_same_work(student(name), EXPECTED["learners"][name])


@pytest.mark.parametrize(
    ("options", "file"), [((), "class-marks.csv"), (("--answers",), "class-answers.csv")]
)
def test_the_database_keeps_every_mark(class_file, options, file):
    assert table(cli("grades", "--lessons", LESSONS, *options).stdout) == released_table(file)


def test_the_database_keeps_a_simulation(student):
    assert_same_run(student("student1"), EXPECTED["run"])


def test_the_database_keeps_console_variables_and_history(student):
    learner = student("student1")
    guide = Guide(learner, lambda: open_console(learner))
    assert guide.frame().desk.history[0] == "x <- rpois(5, 7)"
    assert {code: printed(guide, code) for code in EXPECTED["console"]} == EXPECTED["console"]


def test_the_database_keeps_a_lessons_console_variables(student):
    learner = student("student1")
    guide = Guide(learner, lambda: open_lesson(learner, learner.course.find("bootstrap"), "p-value"))
    enter(guide, ":console")
    assert printed(guide, "own") == EXPECTED["lesson console"]


def test_the_database_keeps_the_poll_and_the_pool(student):
    database = student("student1").log.database
    for ballot, expected in EXPECTED["votes"].items():
        assert {name: list(vote) for name, vote in votes(database, ballot).items()} == expected
    for pool, expected in EXPECTED["pools"].items():
        assert pooled(database, pool) == expected


def test_only_the_released_exam_shows_its_results(student):
    learner = student("student2")
    assert read_state(learner.log.database).withheld == [EXPECTED["unreleased exam"]]
    guide = Follower(learner)
    assert enter(guide, "q").count("Results of") == 1
    assert "You scored 1 of 4" in enter(guide, "p1")


def test_an_unfinished_quiz_keeps_its_answer(student):
    guide = Guide(student("student1"))
    enter(guide, "q", "c", ":steps 1")
    assert guide.frame().view.draft == "1.234"


@pytest.mark.parametrize("name", NAMES)
def test_the_database_keeps_passwords(student, name):
    account = Accounts(student(name).log.database).find(name)
    assert is_password(f"{name} password", account.password)


def test_the_record_imports_with_progress_and_every_question(importer):
    assert_same_work(importer, EXPECTED["record"])
    assert_same_run(importer, EXPECTED["record"]["run"])


@pytest.mark.parametrize(
    ("options", "file"), [((), "record-marks.csv"), (("--answers",), "record-answers.csv")]
)
def test_the_record_earns_the_same_marks(options, file):
    graded = cli("grades", "--lessons", LESSONS, *options, HERE / "record.json")
    assert table(graded.stdout) == released_table(file)


def test_the_teachers_lesson_poses_the_same_questions():
    file = load_lesson(LESSONS / "aphids.yaml")
    steps = {}
    for step in file.lesson.steps:
        posed = Rehearsal(Stage(file, 1), step)
        question = question_contents(posed.posed) if posed.posed else None
        steps[step.id] = {"page": page_contents(posed.page), "question": question}
    templates = {each.id: item_contents(Variant(file, each.id, 1).item) for each in file.lesson.quiz}
    found = {"version": file.version, "steps": steps, "templates": templates}
    assert found == approximately(EXPECTED["lesson"])


def test_the_teachers_lesson_keeps_its_translation(student):
    learner = student("student2")
    guide = Guide(learner, lambda: open_lesson(learner, learner.course.find("17"), "per-day"))
    enter(guide, ":language")
    assert "平均は 1 日ごとに何倍になりますか。" in shown(guide)
