"""A record that is handed in is marked again, whatever marks and keys it claims."""

from handed_in_records import answer_rows, edited, learner_row, stored_items


def test_an_honest_record_is_recomputed_with_no_flags(course, record):
    rows = answer_rows(course, record)
    assert [row["mark"] for row in rows[:5]] == ["0", "0", "1", "1", "0"]
    assert [row["wrong_answer_id"] for row in rows[:5]] == ["lower-tail", "", "", "", ""]
    assert rows[1]["raw_answer"] == "'=HYPERLINK(1)"
    assert {row["flag"] for row in rows} == {""}

    summary = learner_row(course, record)
    assert summary["learner"] == "山田 花子"
    assert summary["right_first_try"] == "1"
    assert summary["right_in_the_end"] == "2"
    assert int(summary["quiz-3 (bootstrap)"]) == int(summary["quiz_out_of"]) - 1
    assert "my notes" not in record.read_text(encoding="utf-8")


def test_forged_keys_and_marks_change_nothing(course, record):
    def forge(content):
        for event in content["events"]:
            if "verdict" in event["body"]:
                event["body"] |= {"verdict": "right", "key": 77.7}
        for item in stored_items(content):
            for part in item["parts"].values():
                part["key"] = 77.7

    honest = answer_rows(course, record)
    forged = answer_rows(course, edited(record, forge))
    assert [row["mark"] or "0" for row in forged] == [row["mark"] for row in honest]
    assert [row for row in forged if not row["flag"]] == []


def test_what_cannot_be_recomputed_is_flagged_and_not_counted(course, record):
    def claim_other_data(content):
        for event in content["events"]:
            if event["kind"] == "attempt":
                event["body"]["data"] = "other"
        for item in stored_items(content):
            item["data_hash"] = "other"

    rows = answer_rows(course, edited(record, claim_other_data))
    assert {row["mark"] for row in rows} == {""}
    for row in rows:
        assert row["flag"].startswith("not recomputed")
