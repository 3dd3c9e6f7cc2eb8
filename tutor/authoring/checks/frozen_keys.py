"""Find the keys that were typed in rather than computed, by changing the data under them."""

import contextlib
from collections.abc import Iterator

import numpy as np

from tutor.errors import TutorError
from tutor.lessons.evaluation import blaming
from tutor.lessons.experiments import fill_run
from tutor.lessons.loader import LessonFile
from tutor.lessons.schema import AnyQuestionStep, QuestionStep
from tutor.lessons.seeded_lesson import SeededLesson
from tutor.marking.commands.results import same_value
from tutor.r.values.objects import DataFrame, Value

_PERTURBATIONS = 6


def _perturbed(frame: DataFrame, trial: int) -> DataFrame:
    """Drop whole rows or replace them by others, so that each row stays valid whatever it means."""
    rows = np.arange(frame.height)
    if trial == 0:
        rows = rows[:-1]
    elif trial % 3 == 0:
        rows = rows[1:]
    elif trial % 3 == 1:
        rng = np.random.default_rng(trial)
        quarter = rng.choice(rows, max(len(rows) // 4, 1), replace=False)
        rows[quarter] = rng.choice(rows, len(quarter))
    else:
        every_other = rows[rows % 2 == trial % 2]
        rows[every_other] = np.roll(rows, trial - 3)[every_other]
    return DataFrame(frame.take(rows).columns)


def _variations(original: SeededLesson) -> list[SeededLesson]:
    variations = []
    for trial in range(_PERTURBATIONS):
        frames = {variable: _perturbed(frame, trial) for variable, frame in original.frames.items()}
        # A lesson with no data of its own simulates them, so there another seed is the perturbation.
        seed = original.seed if frames else trial + 1
        variations.append(SeededLesson(original.file, seed, frames=frames))
    variations.append(SeededLesson(original.file, 1))
    return variations


def _key(lesson: SeededLesson, step: AnyQuestionStep) -> Value:
    for source in lesson.runs_needed(step):
        fill_run(lesson, source)
    with blaming(lesson.where(step)):
        return lesson.step_session(step).value(step.key_code)


def _key_changes(step: AnyQuestionStep, original: SeededLesson, variations: list[SeededLesson]) -> bool:
    key = _key(original, step)
    for variation in variations:
        with contextlib.suppress(TutorError):  # The perturbed data may not suit this step's code.
            if not same_value(_key(variation, step), key):
                return True
    return False


def frozen_keys(file: LessonFile) -> Iterator[str]:
    """Report each key that should follow the data and does not, with its file and step."""
    original = SeededLesson(file, 0)
    variations = _variations(original)
    for step in file.source.steps:
        if not isinstance(step, QuestionStep) or not step.key_follows_data:
            continue
        if not _key_changes(step, original, variations):
            yield (
                f"{original.where(step)}: the key stays the same when the data change. Compute it from the "
                "data, or set constant: true."
            )
