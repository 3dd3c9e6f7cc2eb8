"""Among the files that a class hands in, bad ones are named and copies are flagged."""

from handed_in_records import edited, learner_rows, stored_items


def test_bad_files_are_named_and_the_others_still_count(course, record, tmp_path):
    (tmp_path / "cut.json").write_bytes(record.read_bytes()[:900])
    (tmp_path / "essay.txt").write_bytes(b"My essay")
    (tmp_path / "twice.json").write_bytes(record.read_bytes())
    edited(record, lambda content: content["events"][1].update(body={}), "hollow.json")
    bad_names = ["cut.json", "essay.txt", "twice.json", "hollow.json", "absent.json"]
    bad_paths = [tmp_path / name for name in bad_names]

    rows, complaints = learner_rows(course, record, *bad_paths)
    assert len(rows) == 1
    for name in bad_names:
        assert name in complaints


def test_a_copy_under_another_name_flags_both(course, record):
    copy = edited(record, lambda content: content.update(name="Ken", identity="x"))
    rows, complaints = learner_rows(course, record, copy)
    assert [row["flag"] for row in rows] == ["shares work with Ken", "shares work with 山田 花子"]
    assert "edited.json" in complaints


def test_an_impossible_question_marks_the_file_as_damaged(course, record):
    def spoil(content):
        for item in stored_items(content):
            for part in item["parts"].values():
                if part["kind"] == "number":
                    part["precision"]["digits"] = -999

    rows, complaints = learner_rows(course, edited(record, spoil), record)
    assert len(rows) == 1
    assert "edited.json is damaged" in complaints
