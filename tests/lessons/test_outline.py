"""The table of contents mends its cache, follows the disk, and tells apart lessons that share a name."""

import json
import random
import shutil
import subprocess
import sys

import pytest
from support import ORIGINALS

from tutor import paths
from tutor.errors import TutorError
from tutor.lessons.catalogue import Course
from tutor.lessons.files.translation import key_for
from tutor.lessons.loader import load_lesson
from tutor.lessons.seeded_lesson import SeededLesson
from tutor.r.tables.datasets import install_original


def write_stub(folder, name, number, title="Mine", file=None):
    folder.mkdir(exist_ok=True)
    path = folder / f"{file or name}.yaml"
    path.write_text(
        f"format: 1\nid: {name}\nnumber: {number}\ntitle: {title}\nsteps: [{{id: look, kind: explain}}]\n"
    )
    return path


@pytest.fixture
def mine(tmp_path, monkeypatch):
    """Give an empty folder for a teacher's lessons, beside a built-in course of three."""
    for number, name in enumerate(["first", "second", "third"], 1):
        write_stub(tmp_path / "built-in", name, number)
    monkeypatch.setattr(paths, "LESSONS", tmp_path / "built-in")
    (tmp_path / "mine").mkdir()
    return tmp_path / "mine"


def damage(node, rng):
    """Change or remove one value, at any depth."""
    key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
    if isinstance(node[key], dict | list) and node[key] and rng.random() < 0.8:
        damage(node[key], rng)
    elif rng.random() < 0.3:
        del node[key]
    else:
        node[key] = rng.choice([None, 77, "other", ["other"], {"en": "other"}])


def test_any_damage_to_the_cache_is_mended(mine, home):
    sound = Course().lessons
    written = (home / "outline.json").read_text()
    texts = ["", "null", "[]", "{}", "7", '"text"', "[" * 100_000, '{"checksum": 1, "outlines": []}']
    for seed in range(100):
        cache = json.loads(written)
        damage(cache, random.Random(seed))
        texts.append(json.dumps(cache))
    for text in texts:
        (home / "outline.json").write_text(text)
        assert Course().lessons == sound
        assert (home / "outline.json").read_text() == written


def test_a_sound_cache_spares_the_heavy_imports(mine):
    Course()
    code = (
        "import pathlib, sys; from tutor import paths; from tutor.lessons.catalogue import Course;"
        "paths.LESSONS = pathlib.Path(sys.argv[1]); course = Course(); course.refresh();"
        "print(*course.lessons, *{'yaml', 'pydantic', 'numpy'} & set(sys.modules))"
    )
    printed = subprocess.check_output([sys.executable, "-c", code, paths.LESSONS], text=True)
    assert printed.split() == ["first", "second", "third"]


def test_refresh_follows_the_disk(mine):
    course = Course([mine])
    path = write_stub(mine, "aphids", 4)
    course.refresh()
    assert course.find("4").title == "Mine"

    write_stub(mine, "aphids", 4, "Greenfly")
    course.refresh()
    assert course.find("4").title == "Greenfly"

    (mine / "ja").mkdir()
    (mine / "ja" / path.name).write_text(f"{key_for('title', 'Greenfly')}: アブラムシ", encoding="utf-8")
    course.refresh()
    assert course.find("4").titles["ja"] == "アブラムシ"

    path.write_text("steps: [")
    course.refresh()
    assert path.name in course.problems[0]

    shutil.rmtree(mine)
    course.refresh()
    assert course.problems == []
    assert course.after("aphids") is None


@pytest.mark.parametrize("typed", ["2", "02", "２", "1-3", "3~1", "first, 2"])
def test_a_shared_number_is_refused_with_both_ids(mine, typed):
    write_stub(mine, "aphids", 2)
    with pytest.raises(TutorError, match=r"second.*aphids"):
        Course([mine]).find_all(typed)


def test_lessons_that_share_a_number_open_by_id(mine):
    write_stub(mine, "aphids", 2)
    course = Course([mine])
    with pytest.raises(TutorError, match=r"second.*aphids"):
        course.find("2")
    assert course.find_all("aphids second 3") == ["aphids", "second", "third"]
    assert [course.key_of(outline) for outline in course.lessons.values()] == ["1", "second", "aphids", "3"]
    assert course.problems == []
    assert "aphids.yaml" in course.warnings[0]


def test_an_id_in_digits_does_not_hide_the_lesson_of_that_number(mine):
    write_stub(mine, "2", 9)
    course = Course([mine])
    with pytest.raises(TutorError, match=r"second.*9"):
        course.find_all("2")
    assert course.find("2").number == 9
    assert course.key_of(course.find("second")) == "second"


@pytest.mark.parametrize("typed", ["second", "3"])
def test_a_name_of_a_lesson_that_was_left_out_never_opens_another(mine, typed):
    write_stub(mine, "second", 3, file="copy")
    course = Course([mine])
    with pytest.raises(TutorError, match=r"copy\.yaml has the id second"):
        course.find(typed)
    assert course.with_id("second").number == 2


@pytest.mark.skipif(not ORIGINALS.is_dir(), reason="the original data are not beside this checkout")
@pytest.mark.parametrize("lesson", ["bootstrap", "logit", "dispersion"])
def test_a_seeded_lesson_knows_which_data_it_loaded(lesson):
    file = load_lesson(paths.LESSONS / f"{lesson}.yaml")
    earlier = SeededLesson(file, 0)
    for path in ORIGINALS.iterdir():
        install_original(path.read_bytes())
    assert earlier.simulated_variables
    assert not SeededLesson(file, 0).simulated_variables
