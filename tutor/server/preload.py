"""Imported once by the fork server, so that each learner's process starts warm and shares this memory."""

import asyncio
import contextlib
import gc
import importlib
import os
from pathlib import Path

from tutor.activities.activity import Learner
from tutor.activities.navigator import Guide
from tutor.errors import TutorError
from tutor.lessons.catalogue import Course
from tutor.lessons.loader import glossary, load_lesson
from tutor.lessons.seeded_lesson import Stage
from tutor.marking.posed_step import Rehearsal
from tutor.records.database import Database
from tutor.records.log import Log
from tutor.text.language import LANGUAGES, set_language
from tutor.tui.app import rehearse

FOLDERS = "GLM_TUTOR_PRELOAD"
_MODULES = (
    *(
        "tutor.server.learner_process",
        "tutor.typesetting.pages",
        "tutor.activities.quiz.menus",
        "tutor.tui.console_pane",
    ),
    *("scipy.optimize", "fsrs", "chardet"),
)


def warm_up(folders: list[Path]) -> None:
    for module in _MODULES:
        importlib.import_module(module)
    course = Course(folders)
    for code in LANGUAGES:
        set_language(code)
        glossary(code)
    set_language("en")
    for outline in course.lessons.values():
        with contextlib.suppress(TutorError):
            file = load_lesson(outline.path)
            for code in LANGUAGES:
                file.in_language(code)
            stage = Stage(file, 0)
            for step in file.lesson.steps:  # Fills the caches of parsed code and data.
                Rehearsal(stage, step)
    database = Database()  # Closed again before any fork, which a connection must not cross.
    asyncio.run(rehearse(Guide(Learner(course, Log(database, "(warm-up)")))))
    database.close()
    gc.collect()
    gc.freeze()  # Or the collector would write to every shared page.


if FOLDERS in os.environ:
    warm_up([Path(each) for each in os.environ[FOLDERS].split(os.pathsep) if each])
