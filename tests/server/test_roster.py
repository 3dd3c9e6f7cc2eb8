"""A roster is read as people save it, and a bad one is refused by its line."""

import openpyxl
import pytest

from tutor.errors import TutorError
from tutor.server.roster import read_roster


@pytest.mark.parametrize(
    "content", ["aiko\n\nBen\n", "\ufeffname\r\naiko\r\nｂｅｎ\r\n", "# 2027\nmark,login\n1,aiko\n2,ben\n"]
)
def test_a_roster_as_people_save_it(tmp_path, content):
    (tmp_path / "roster").write_text(content, encoding="utf-8", newline="")
    assert read_roster(tmp_path / "roster") == ["aiko", "ben"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("aiko\nSato Ichiro\n", "line 2"),
        ("aiko\nAIKO\n", "same name"),
        ("\n", "no names"),
        ("login,mark\naiko,1\n,2\n", "line 3 has no login"),
        ("login,mark\naiko,1\nben,2\nTotal,3\n", "line 4 looks like a total"),
    ],
)
def test_a_bad_roster_names_the_line(tmp_path, content, words):
    (tmp_path / "roster").write_text(content)
    with pytest.raises(TutorError, match=words):
        read_roster(tmp_path / "roster")


@pytest.mark.parametrize("header", ["Student number,Name", "学籍番号,氏名"])
def test_a_student_number_keeps_its_zero(tmp_path, header):
    (tmp_path / "roster.csv").write_text(f"{header}\n02710001,Sato\n12710002,Oka\n", encoding="utf-8")
    assert read_roster(tmp_path / "roster.csv") == ["02710001", "12710002"]


def test_a_roster_in_a_workbook_says_which_sheet_was_read(tmp_path):
    book = openpyxl.Workbook()
    for row in (["id"], ["02710001"], [202712710002]):
        book.active.append(row)
    book.create_sheet("Class B")
    book.save(tmp_path / "roster.xlsx")
    remarks = []
    assert read_roster(tmp_path / "roster.xlsx", remarks.append) == ["02710001", "202712710002"]
    assert "Class B" in remarks[0]
