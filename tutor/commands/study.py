"""The commands that a learner studies with: the home screen, learn, quiz and console."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable

from tutor.activities.activity import Activity, Learner
from tutor.activities.home import continuation, open_console, open_lesson, unfinished_quiz
from tutor.activities.navigator import Guide, choose_language
from tutor.errors import TutorError
from tutor.lessons.catalogue import Course
from tutor.progress.summary import Progress
from tutor.records.database import Database
from tutor.records.log import LOCAL, Log
from tutor.text.language import _


def local_learner(options: Namespace, name: str = LOCAL, reading: bool = False) -> Learner:
    log = Log(Database(reading=reading), name)
    choose_language(log, options.lang)
    course = Course(options.lessons)
    for problem in course.problems:
        print(problem, file=sys.stderr)
    return Learner(course, log)


def present(guide: Guide, plain: bool) -> int:
    """In the front end that suits the terminal."""
    if plain or os.environ.get("TERM") == "dumb" or not (sys.stdin.isatty() and sys.stdout.isatty()):
        from tutor.plain import conversation

        return conversation.run(guide)
    from tutor.tui import app

    return app.run(guide)


def _study(options: Namespace, opening: Callable[[Learner], Activity | None]) -> int:
    learner = local_learner(options)
    return present(Guide(learner, lambda: opening(learner)), options.plain)


def home(options: Namespace) -> int:
    return _study(options, lambda learner: None)


def learn(options: Namespace) -> int:
    def opening(learner: Learner) -> Activity | None:
        if not options.lesson:
            return continuation(learner, quizzes=False)[1]()
        name, _slash, step = options.lesson.partition("/")
        lesson = learner.course.find(name)
        if step and step not in lesson.steps:
            raise TutorError(_("The lesson {lesson} has no step {step}.", lesson=lesson.id, step=step))
        return open_lesson(learner, lesson, step or None)

    return _study(options, opening)


def quiz(options: Namespace) -> int:
    from tutor.activities.quiz.menus import quiz_menu
    from tutor.activities.quiz.sitting import resume_quiz, start_quiz

    def opening(learner: Learner) -> Activity:
        if options.chosen or options.seed is not None:  # A seed alone must mean the same quiz for everyone.
            lessons = (
                learner.course.find_all(" ".join(options.chosen))
                if options.chosen
                else list(learner.course.lessons)
            )
        elif open_quiz := unfinished_quiz(learner):
            return resume_quiz(learner, open_quiz[0])
        elif not (lessons := Progress(learner).finished):
            return quiz_menu(learner)
        return start_quiz(learner, lessons, options.seed, options.questions)

    return _study(options, opening)


def console(options: Namespace) -> int:
    if options.code is None and options.file is None and sys.stdin.isatty():
        return _study(options, open_console)
    from tutor.plain.script import run_script
    from tutor.r.syntax.parser import LONGEST_SOURCE
    from tutor.r.tables.reading import decode, read_bytes

    if options.code is not None:
        return run_script("\n".join(options.code))
    return run_script(
        decode(read_bytes(options.file) if options.file else sys.stdin.buffer.read(4 * LONGEST_SOURCE + 4))
    )
