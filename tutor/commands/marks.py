"""Paper quizzes, exported records and grades."""

import contextlib
import getpass
import sys
from argparse import Namespace
from pathlib import Path

from tutor.activities.home import unfinished_quiz
from tutor.authoring.exports import paper_quiz
from tutor.classroom.class_grades import class_sheets
from tutor.commands.study import local_learner
from tutor.commands.writing import deliver
from tutor.errors import TutorError
from tutor.lessons.catalogue import Course
from tutor.quizzes.gradebook import grades_csv, sheets_from_files
from tutor.quizzes.papers import choose_templates, draw_items
from tutor.records import files as record_files
from tutor.records.database import Database, NotSavedError
from tutor.text.cleaning import one_line
from tutor.text.language import _


def _course(options: Namespace) -> Course:
    """A paper or a gradebook must not lack a lesson without a word."""
    course = Course(options.lessons)
    for problem in course.problems:
        print(problem, file=sys.stderr)
    return course


def export_quiz(options: Namespace) -> None:
    course = _course(options)
    lessons = course.find_all(" ".join(options.chosen)) if options.chosen else list(course.lessons)
    items = draw_items(
        course, choose_templates(course, lessons, options.seed, options.questions), options.seed
    )
    deliver(paper_quiz(items, options.seed), options.output)


def export_record(options: Namespace) -> None:
    learner = local_learner(options, reading=True)
    log = learner.log
    if unfinished_quiz(learner):
        print(
            _("A quiz of yours is not handed in, so it has no marks yet. glm-tutor quiz returns to it."),
            file=sys.stderr,
        )
    saved = log.latest("name")
    name = one_line(options.name or (saved.body["name"] if saved else getpass.getuser()))
    if not 0 < len(name) <= 200:
        raise TutorError(_("Give a name of 1 to 200 characters with --name."))
    if options.name:
        with contextlib.suppress(NotSavedError):  # A full disk must not stop an export to another.
            log.add("name", name=name)
    output = options.output or (Path("glm-tutor-record.json") if sys.stdout.isatty() else None)
    deliver(record_files.export_record(log, name), output)
    if output:
        print(_("Wrote the record of {name} to {path}.", name=name, path=output), file=sys.stderr)


def import_record(options: Namespace) -> None:
    record = record_files.read_record(options.file)
    added = local_learner(options).log.merge(record.events)
    print(
        _(
            "Merged the record of {name}: {added} new events, {known} already here.",
            name=record.name,
            added=added,
            known=len(record.events) - added,
        )
    )


def grades(options: Namespace) -> int:
    course = _course(options)
    if not options.files:
        class_work = class_sheets(course, Database(reading=True))
        deliver(grades_csv(course, class_work, options.answers), options.output)
        return 0
    if options.output and record_files.is_record(options.output):
        raise TutorError(
            _("{path} is one of the records. Write the marks to another file.", path=options.output)
        )
    sheets = list(sheets_from_files(course, options.files, lambda problem: print(problem, file=sys.stderr)))
    if sheets:
        deliver(grades_csv(course, sheets, options.answers), options.output)
    return not sheets
