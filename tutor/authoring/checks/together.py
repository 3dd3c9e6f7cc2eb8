"""Check what concerns several lessons as a set."""

from collections.abc import Iterator
from pathlib import Path

from tutor.authoring.checks.translations import translation_problems
from tutor.lessons.catalogue import Course, shared_id_problem, shared_number_problems
from tutor.lessons.files.folders import glossary_path, is_built_in
from tutor.lessons.loader import LessonFile, glossary_texts, glossary_translation, load_lesson
from tutor.lessons.outline import Outline
from tutor.lessons.schema import Lesson, Option, QuestionStep

_FEW_CHOICES = 20


def _shared_names(files: list[LessonFile]) -> Iterator[str]:
    """Report the ids and numbers that these lessons share, and numbers taken from the built-in course."""
    by_id: dict[str, Outline] = {}
    for file in files:
        outline = file.outline()
        first = by_id.setdefault(outline.id, outline)
        if first.path != outline.path:
            yield shared_id_problem(outline, first)
    yield from shared_number_problems((Course().lessons | by_id).values())


def _fixed_choices(lesson: Lesson) -> list[list[Option]]:
    questions = [step for step in lesson.steps if isinstance(step, QuestionStep)]
    for template in lesson.quiz:
        questions += template.parts
    return [question.fixed_choice for question in questions if question.fixed_choice]


def _telling_lengths(choices: list[list[Option]]) -> Iterator[str]:
    """Report it if always picking the longest option, or the shortest, would beat chance."""
    chance = sum(1 / len(options) for options in choices)
    # A few choices can be lopsided by luck, so they are allowed two standard deviations.
    luck = len(choices) ** 0.5 if len(choices) < _FEW_CHOICES else 1e-9
    for word, pick in (("longest", max), ("shortest", min)):
        picked = [pick(options, key=lambda option: len(option.text)) for options in choices]
        right = [option for option in picked if option.is_always_right]
        if len(right) > chance + luck:
            yield (
                f"the {word} option is right in {len(right)} of {len(choices)} choices, "
                f"where chance gives {chance:.1f}. Reword some options."
            )


def check_together(paths: list[Path]) -> list[str]:
    """List what is wrong with the lessons as a set. Call it once each has passed by itself."""
    files = [load_lesson(path) for path in paths]
    problems = list(_shared_names(files))
    choices = []
    for file in files:
        choices += _fixed_choices(file.source)
    for problem in _telling_lengths(choices):
        problems.append(f"{paths[0].parent}: {problem}")
    if len(paths) > 1 and is_built_in(paths[0]):
        for problem in translation_problems(glossary_texts(), glossary_translation("ja")):
            problems.append(f"{glossary_path()} (in ja): {problem}")
    return problems
