"""Records handed in, merged and marked again."""

import csv
import io
import json

import pytest
from support import cli, enter, sit
from test_quiz import quiz
from test_walk import at

from tutor.progress.summary import Progress
from tutor.quizzes.gradebook import as_text, grades_csv, sheets_from_files
from tutor.records.files import export_record


@pytest.fixture
def record(learner, tmp_path):
    enter(at(learner, "chi-squared/p-value"), "0.966", "=HYPERLINK(1)", "0.034")
    guide = at(learner, "bootstrap/grow")
    enter(guide, "a", "1500", "", "", "mean(g >= 4.5139)", ":console", 'private <- "my notes"')
    answers = iter(["77.7"])
    sit(quiz(learner, ["bootstrap"], 3), lambda posed: next(answers, posed.model_answer))
    (path := tmp_path / "花子.json").write_text(export_record(learner.log, "山田 花子"), encoding="utf-8")
    return path


def graded(course, *paths, by_answer=True):
    complaints = []
    text = grades_csv(course, sheets_from_files(course, list(paths), complaints.append), by_answer)
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff")))), "\n".join(complaints)


def edited(path, change, name="edited.json"):
    content = json.loads(path.read_text(encoding="utf-8"))
    change(content)
    (copy := path.with_name(name)).write_text(json.dumps(content), encoding="utf-8")
    return copy


def test_an_honest_record_is_recomputed_with_no_flags(course, record):
    rows, _complaints = graded(course, record)
    assert [(row["mark"], row["wrong_answer_id"]) for row in rows[:5]] == [
        ("0", "lower-tail"),
        ("0", ""),
        ("1", ""),
        ("1", ""),
        ("0", ""),
    ]
    assert rows[1]["raw_answer"] == "'=HYPERLINK(1)" and {row["flag"] for row in rows} == {""}
    (summary,), _complaints = graded(course, record, by_answer=False)
    assert (summary["learner"], summary["right_first_try"], summary["right_in_the_end"]) == (
        "山田 花子",
        "1",
        "2",
    )
    assert int(summary["quiz-3 (bootstrap)"]) == int(summary["quiz_out_of"]) - 1
    assert "my notes" not in record.read_text(encoding="utf-8")


def test_forged_keys_and_marks_change_nothing(course, record):
    def forge(content):
        for event in content["events"]:
            if "verdict" in event["body"]:
                event["body"] |= {"verdict": "right", "key": 77.7}
            for item in event["body"].get("items", []):
                for part in item["parts"].values():
                    part["key"] = 77.7

    honest, forged = (graded(course, path)[0] for path in (record, edited(record, forge)))
    assert [row["mark"] or "0" for row in forged] == [row["mark"] for row in honest] and all(
        row["flag"] for row in forged
    )


def test_what_cannot_be_recomputed_is_flagged_and_not_counted(course, record):
    def age(content):
        for event in content["events"]:
            event["body"] |= {"data": "other"} if event["kind"] == "attempt" else {}
            for item in event["body"].get("items", []):
                item["data_hash"] = "other"

    rows, _complaints = graded(course, edited(record, age))
    assert {row["mark"] for row in rows} == {""} and all(
        row["flag"].startswith("not recomputed") for row in rows
    )


def test_bad_files_are_named_and_the_others_still_count(course, record):
    bad = {"cut.json": record.read_bytes()[:900], "essay.txt": b"My essay", "twice.json": record.read_bytes()}
    for name, content in bad.items():
        record.with_name(name).write_bytes(content)
    hollow = edited(record, lambda content: content["events"][1].update(body={}), "hollow.json")
    rows, complaints = graded(
        course, record, *map(record.with_name, bad), hollow, record.with_name("absent.json"), by_answer=False
    )
    assert (
        len(rows) == 1
        and [name for name in [*bad, "hollow.json", "absent.json"] if name not in complaints] == []
    )


def test_a_copy_under_another_name_flags_both(course, record):
    rows, complaints = graded(
        course,
        record,
        edited(record, lambda content: content.update(name="Ken", identity="x")),
        by_answer=False,
    )
    assert [row["flag"] for row in rows] == [
        "shares work with Ken",
        "shares work with 山田 花子",
    ] and "edited.json" in complaints


def test_import_is_a_union(learner, record, tmp_path):
    other = {"GLM_TUTOR_HOME": str(tmp_path / "laptop")}
    cli("learn", "poisson", typed="\n", **other)
    assert (
        "0 already here" in cli("import", record, **other).stdout
        and " 0 new" in cli("import", record, **other).stdout
    )
    assert "Results of" in cli(typed="q\n", **other).stdout
    cli("export", "record", "--name", "Hanako", "-o", tmp_path / "back.json", **other)
    before = Progress(learner).done
    cli("import", tmp_path / "back.json")
    assert len(Progress(learner).done - before) == 1


def test_the_csv_suits_japanese_excel(record, tmp_path):
    cli("grades", record, "-o", tmp_path / "marks.csv")
    content = (tmp_path / "marks.csv").read_bytes()
    assert content.startswith(b"\xef\xbb\xbflearner,") and "\r\n山田 花子,".encode() in content
    assert cli("grades", record, "-o", record).returncode == 1 and record.read_bytes().startswith(b"{")


def test_a_learners_text_stays_text():
    assert all(
        as_text(text) == "'" + text for text in ("=1+1", "+1", "-2+3", "@A1", " =1", "\t=1", "＝1", "-A1")
    )
    assert all(
        as_text(text) == text
        for text in ("0.034", "b", "山田", "exp(2)", "02710001", "2024-017", "1/2", "-2.56")
    )


def test_an_answer_that_used_a_console_variable_is_marked_by_its_value(learner, course, tmp_path):
    enter(at(learner, "chi-squared/p-value"), ":console", "left <- pchisq(4.5139, 1)", ":close", "1 - left")
    (path := tmp_path / "own.json").write_text(export_record(learner.log, "Aiko"), encoding="utf-8")
    assert [(row["mark"], row["flag"]) for row in graded(course, path)[0]] == [("1", "")]


def test_an_impossible_question_marks_the_file_as_damaged(course, record):
    def spoil(content):
        for event in content["events"]:
            for item in event["body"].get("items", []):
                for part in item["parts"].values():
                    part["precision"]["digits"] = -999

    rows, complaints = graded(course, edited(record, spoil), record, by_answer=False)
    assert len(rows) == 1 and "edited.json is damaged" in complaints
