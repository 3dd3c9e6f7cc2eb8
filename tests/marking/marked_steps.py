"""These helpers pose a lesson's question and mark answers to it."""

from tutor.lessons.loader import load_lesson
from tutor.lessons.posed_steps import pose_question_step
from tutor.lessons.seeded_lesson import SeededLesson
from tutor.lessons.topics import Topic
from tutor.marking.marker import mark_step
from tutor.records.events import Attempt


def pose(course, topic, seed=0):
    """Pose the question that is given as `lesson/step`."""
    step = Topic.parse(topic)
    file = load_lesson(course.lessons[step.lesson].path)
    return pose_question_step(SeededLesson(file, seed), step.name)


def label(verdict):
    """Give a verdict's outcome, followed by the id of its mistake if it has one."""
    return f"{verdict.outcome} {verdict.mistake}".strip()


def labels(posed, answers):
    return {answer: label(mark_step(posed, answer)) for answer in answers}


def prepare(navigator, code):
    """Run code in the lesson's console, and close it again."""
    navigator.enter(":console")
    navigator.enter(code)
    navigator.enter(":close")


def last_verdict(navigator, answer):
    """Enter an answer in a lesson, and give the verdict that is recorded for it."""
    navigator.enter(answer)
    attempts = navigator.learner.log.events(Attempt)
    return attempts[-1].as_told
