"""The commands that read records: `grades` and `import`."""

from handed_in_records import exported, worked_record
from learners import steps_done
from support import cli


def test_import_is_a_union(learner, tmp_path):
    record = worked_record(learner, tmp_path)
    laptop = {"GLM_TUTOR_HOME": str(tmp_path / "laptop")}
    cli("learn", "poisson", typed="\n", **laptop)
    assert "0 already here" in cli("import", record, **laptop).stdout
    assert " 0 new" in cli("import", record, **laptop).stdout
    assert "Results of" in cli(typed="q\n", **laptop).stdout

    cli("export", "record", "--name", "Hanako", "-o", tmp_path / "back.json", **laptop)
    done_before = steps_done(learner)
    cli("import", tmp_path / "back.json")
    assert len(steps_done(learner) - done_before) == 1


def test_the_csv_suits_japanese_excel(learner, tmp_path):
    cli("grades", worked_record(learner, tmp_path), "-o", tmp_path / "marks.csv")
    content = (tmp_path / "marks.csv").read_bytes()
    assert content.startswith(b"\xef\xbb\xbflearner,")
    assert "\r\n山田 花子,".encode() in content


def test_the_marks_never_replace_a_record(learner, tmp_path):
    record = worked_record(learner, tmp_path)
    assert cli("grades", record, "-o", record).returncode == 1
    assert record.read_bytes().startswith(b"{")


def test_wildcards_are_expanded_where_the_shell_does_not(learner, tmp_path):
    exported(learner, tmp_path)
    assert "02710001" in cli("grades", tmp_path / "*.json").stdout
