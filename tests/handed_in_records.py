"""These helpers make the records that learners hand in, alter them, and grade them."""

import csv
import io
import json

from learners import at, enter, quiz, sit

from tutor.quizzes.gradebook import answers_table, as_csv, learners_table
from tutor.quizzes.handed_in import sheets_from_files
from tutor.records.files import export_record


def exported(learner, folder, name="02710001", file_name="record.json"):
    """Export the learner's record as it stands, and give its path."""
    path = folder / file_name
    path.write_text(export_record(learner.log, name), encoding="utf-8")
    return path


def worked_record(learner, folder):
    """Export a record with misses, right answers, a run, a private variable and a quiz with one miss."""
    enter(at(learner, "chi-squared/p-value"), "0.966", "=HYPERLINK(1)", "0.034")
    navigator = at(learner, "bootstrap/grow")
    enter(navigator, "a", "1500", "", "", "mean(g >= 4.5139)", ":console", 'private <- "my notes"')
    misses = iter(["77.7"])
    sit(quiz(learner, ["bootstrap"], seed=3), lambda question: next(misses, question.model_answer))
    return exported(learner, folder, "山田 花子", "花子.json")


def edited(path, change, file_name="edited.json"):
    """Copy a record, with a change that a function makes to its content, and give the copy's path."""
    content = json.loads(path.read_text(encoding="utf-8"))
    change(content)
    copy = path.with_name(file_name)
    copy.write_text(json.dumps(content), encoding="utf-8")
    return copy


def stored_items(content):
    """List the items of all the quizzes in a record's content."""
    items = []
    for event in content["events"]:
        items += event["body"].get("items", [])
    return items


def _csv_rows(table):
    return list(csv.DictReader(io.StringIO(as_csv(table).removeprefix("\ufeff"))))


def answer_rows(course, path):
    return _csv_rows(answers_table(sheets_from_files(course, [path], complain=print)))


def learner_rows(course, *paths):
    """Give the gradebook's row for each learner, and then all the complaints about the files."""
    complaints = []
    sheets = sheets_from_files(course, list(paths), complaints.append)
    return _csv_rows(learners_table(course, sheets)), "\n".join(complaints)


def learner_row(course, path):
    (row,), _complaints = learner_rows(course, path)
    return row
