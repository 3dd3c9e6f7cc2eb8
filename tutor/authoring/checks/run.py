"""The whole check of a folder of lessons."""

import os
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from operator import attrgetter
from pathlib import Path

from tutor.authoring.checks.claims import unbacked_claims
from tutor.authoring.checks.lessons import frozen_keys, simulates, step_problems
from tutor.authoring.checks.slips import slips
from tutor.authoring.checks.templates import template_problems
from tutor.authoring.checks.translations import translation_problems
from tutor.errors import TutorError
from tutor.lessons.catalogue import GLOSSARY, Course, Outline, shared_id_problem, shared_number_problems
from tutor.lessons.loader import LessonFile, load_lesson, translation_file
from tutor.lessons.schema import ChoiceStep, Lesson, Step
from tutor.lessons.seeded_lesson import Stage
from tutor.lessons.translation import texts
from tutor.lessons.yaml_files import read_yaml
from tutor.paths import LESSONS
from tutor.text.language import LANGUAGES, language, set_language

SEEDS = 100
_SEEDS_FOR_A_STEP = 0.2
"""The share of the templates' seeds that a simulating lesson step gets: its runs are far longer."""


def _collected(where: str, problems: Callable[[], Iterable[str]]) -> list[str]:
    """The first finding of each kind; an error in the lesson's code ends this check, but no other."""
    found: dict[str, str] = {}
    try:
        for problem in problems():
            found.setdefault("".join(each for each in problem if each.isalpha()), f"{where}: {problem}")
    except TutorError as error:
        found[""] = str(error) if str(error).startswith(where.split(": ")[0]) else f"{where}: {error}"
    return list(found.values())


@contextmanager
def _speaking(code: str) -> Iterator[None]:
    before = language()
    set_language(code)
    try:
        yield
    finally:
        set_language(before)


@contextmanager
def _without_originals() -> Iterator[None]:
    before = os.environ.get("GLM_TUTOR_HOME", "")
    with tempfile.TemporaryDirectory() as empty:
        os.environ["GLM_TUTOR_HOME"] = empty
        try:
            yield
        finally:
            os.environ["GLM_TUTOR_HOME"] = before


def _played(file: LessonFile, seeds: int) -> list[str]:
    stages = [Stage(file, seed) for seed in range(max(seeds, 1))]

    def problems(step: Step) -> Iterator[str]:
        yield from step_problems(stages[0], step, thorough=True)
        if seeds > 1 and simulates(stages[0], step):
            for stage in stages[1:]:
                yield from (
                    f"{problem} (seed {stage.seed})" for problem in step_problems(stage, step, thorough=False)
                )

    found = [
        problem
        for step in file.lesson.steps
        for problem in _collected(f"{file.path}: {step.id}", partial(problems, step))
    ]
    return list(dict.fromkeys(found))


def _own_language(file: LessonFile, seeds: int) -> Iterator[str]:
    lesson, step_seeds = file.source, round(seeds * _SEEDS_FOR_A_STEP)
    yield from slips(file)
    for part in [*lesson.steps, *lesson.quiz]:
        yield from _collected(f"{file.path}: {part.id}", partial(unbacked_claims, part))
    with _without_originals():
        yield from (played := _played(file, step_seeds))
        if not played:
            yield from (f"{file.path}: {step}: {problem}" for step, problem in frozen_keys(file))
    if any(each.has_original for each in Stage(file, 0).datasets):
        yield from (
            f"{problem} (on the original data)"
            for problem in _played(file, step_seeds)
            if problem not in played
        )
    for template in lesson.quiz:
        yield from _collected(
            f"{file.path}: {template.id}", partial(template_problems, file, template, seeds)
        )


def _other_language(file: LessonFile, code: str) -> Iterator[str]:
    where = f"{file.path.parent / code / file.path.name}"
    translated = file.translation(code)
    if not translated:
        if file.path.parent == LESSONS.resolve():
            yield (
                f"{where}: the built-in course needs this translation. glm-tutor export translation "
                f"{file.source.id} lists its keys."
            )
        return
    yield from (
        problems := [f"{where}: {problem}" for problem in translation_problems(texts(file.plain), translated)]
    )
    if not problems:
        yield from (f"{problem} (in {code})" for problem in _played(file, 1))
        for template in file.lesson.quiz:
            yield from _collected(
                f"{file.path}: {template.id} (in {code})", partial(template_problems, file, template, 4)
            )


def check_lesson(path: Path, seeds: int = SEEDS) -> list[str]:
    problems: list[str] = []
    try:
        file = load_lesson(path.resolve())
        for code in sorted(LANGUAGES, key=lambda code: code != file.source.language):
            with _speaking(code):
                own = code == file.source.language
                problems += _own_language(file, seeds) if own else _other_language(file, code)
    except TutorError as error:
        problems.append(
            str(error) if str(error).startswith(str(path.resolve().parent)) else f"{path}: {error}"
        )
    return problems


def _shared_names(files: list[LessonFile]) -> list[str]:
    """Ids and numbers that these lessons share, and numbers that they take from the built-in course."""
    by_id: dict[str, Outline] = {}
    problems = []
    for outline in (file.outline() for file in files):
        first = by_id.setdefault(outline.id, outline)
        if first.path != outline.path:
            problems.append(shared_id_problem(outline, first))
    return problems + list(shared_number_problems((Course().lessons | by_id).values()))


def _telling_lengths(lessons: list[Lesson]) -> Iterator[str]:
    parts: list[Step] = []
    for lesson in lessons:
        parts += lesson.steps
        for template in lesson.quiz:
            parts += template.parts
    single = [each for each in parts if isinstance(each, ChoiceStep) and not each.several]
    choices = [each for each in single if "TRUE" in map(attrgetter("right"), each.options)]
    chance = sum(1 / len(each.options) for each in choices)
    # A few choices can be lopsided by luck, so they are allowed two standard deviations.
    luck = len(choices) ** 0.5 if len(choices) < 20 else 1e-9
    for word, pick in (("longest", max), ("shortest", min)):
        picked = [pick(each.options, key=lambda option: len(option.text)) for each in choices]
        count = sum(option.right == "TRUE" for option in picked)
        if count > chance + luck:
            yield (
                f"the {word} option is right in {count} of {len(choices)} choices, "
                f"where chance gives {chance:.1f}. Reword some options."
            )


def check_together(paths: list[Path]) -> list[str]:
    """What concerns the lessons as a set. Call it once each has passed by itself."""
    files = [load_lesson(path) for path in paths]
    problems = _shared_names(files)
    for problem in _telling_lengths([file.source for file in files]):
        problems.append(f"{paths[0].parent}: {problem}")
    if len(paths) > 1 and paths[0].parent == LESSONS.resolve():
        glossary = LESSONS / GLOSSARY
        for problem in translation_problems(
            texts(read_yaml(glossary).data), translation_file(glossary, "ja")
        ):
            problems.append(f"{glossary} (in ja): {problem}")
    return problems
