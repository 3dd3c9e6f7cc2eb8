"""The database's trigger and `Tries` each say which try is the first, and they must agree."""

import random
from collections import Counter, defaultdict
from typing import get_args

import pytest

from tutor.lessons.topics import Topic
from tutor.marking.verdicts import Outcome
from tutor.progress.summary import Progress
from tutor.progress.tries import Tries
from tutor.records.digests import first_tries
from tutor.records.events import Attempt, Practice, QuizAttempt, Reset
from tutor.records.log import Log

NAMES = [f"student{number}" for number in range(6)]
STEPS = [Topic("sums", f"step-{number}") for number in range(8)]


def random_event(rng):
    """Make an attempt, or else an event that neither rule should count."""
    verdict = rng.choice(get_args(Outcome))
    mistake = rng.choice(["", "no-exp", "lower-tail"]) if verdict == "wrong" else ""
    fields = {
        "topic": rng.choice(STEPS),
        "verdict": verdict,
        "mistake": mistake,
        "seed": 1,
        "question": "Add.",
        "answer": "1",
        "value": 1.0,
        "key": 2.0,
        "tolerance": 0.0,
        "feedback": "",
        "remark": "",
        "data": "",
        "version": "",
    }
    if rng.random() < 0.7:
        return Attempt(**fields)
    return rng.choice([Practice(**fields), QuizAttempt(quiz="quiz-1", **fields), Reset("sums")])


def add_random_history(database, seed):
    rng = random.Random(seed)
    with database.transaction():
        for _event in range(200):
            Log(database, rng.choice(NAMES)).add(random_event(rng))


@pytest.mark.parametrize("seed", range(10))
def test_the_trigger_counts_the_tries_that_are_first(database, seed):
    add_random_history(database, seed)
    expected = defaultdict(Counter)
    for name in NAMES:
        tries = defaultdict(Tries)
        for attempt in Log(database, name).events(Attempt):
            if tries[attempt.topic].would_be_first(attempt.verdict):
                expected[attempt.topic.name][attempt.verdict, attempt.mistake] += 1
            tries[attempt.topic].add(attempt.verdict)
    assert len(expected) == len(STEPS)
    assert first_tries(database, "sums") == expected


@pytest.mark.parametrize("seed", range(10))
def test_teacher_and_learners_see_the_same_number_right_at_first(course, database, seed):
    add_random_history(database, seed)
    outcomes = first_tries(database, "sums")
    works = [Progress(course, Log(database, name)).work for name in NAMES]
    for step in STEPS:
        right_at_first = [work for work in works if work.was_right_at_first(step)]
        assert outcomes[step.name]["right", ""] == len(right_at_first)
