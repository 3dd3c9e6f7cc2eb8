"""This module draws a lesson's question again, on the numbers that its `fresh` code makes."""

from tutor.lessons.errors import LessonError
from tutor.lessons.posed_steps import PosedQuestion, pose_question_step
from tutor.lessons.questions import NumberQuestion
from tutor.lessons.seeded_lesson import SeededLesson
from tutor.lessons.seeds import derived_seed
from tutor.marking.numbers import colliding_mistake

_MOST_DRAWS = 20


def _flaw(fresh: PosedQuestion, original: PosedQuestion) -> str:
    question = fresh.question
    if not isinstance(question, NumberQuestion) or not isinstance(original.question, NumberQuestion):
        return ""
    if question.precision.matches(original.question.key, question.key):
        return "the answer that has been seen would be right again"
    if mistake := colliding_mistake(question):
        return f"the wrong answer {mistake} lies within tolerance of the key"
    return ""


def fresh_lesson(original: PosedQuestion, seed: int) -> SeededLesson:
    """Give the lesson with the first draw, from this seed, that makes a sound question of the step."""
    flaw = ""
    for draw in range(_MOST_DRAWS):
        lesson = original.lesson.with_fresh_numbers(original.step, derived_seed(seed, draw))
        try:
            flaw = _flaw(pose_question_step(lesson, original.step.id), original)
        except LessonError as error:  # An unlucky draw can break a fit.
            flaw = str(error)
        if not flaw:
            return lesson
    where = original.lesson.where(original.step)
    raise LessonError(f"{where}: fresh: no draw in {_MOST_DRAWS} passed; in the last, {flaw}")
