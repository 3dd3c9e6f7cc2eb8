"""Review brings back what was missed, and what is about to be forgotten."""

import time
from datetime import UTC, datetime, timedelta

import pytest
from learners import at, enter, one_question, resumed, shown, sit

from tutor.activities.navigator import Navigator
from tutor.lessons.topics import Topic
from tutor.records.events import Attempt

YEAR = 365 * 86400
MISSED = Topic("bootstrap", "own-bootstrap")


@pytest.fixture
def quizzed(learner):
    """Give a learner who has made one mistake twice on one template, and got another template right."""
    for _sitting in range(2):
        sit(one_question(learner, str(MISSED)), lambda question: str(question.wrong[0].value))
    sit(one_question(learner, "bootstrap/read-quantile"))
    return learner


def in_sixty_days():
    return datetime.now(UTC) + timedelta(days=60)


def test_a_miss_is_due_at_once_and_a_success_only_later(quizzed):
    review = quizzed.progress().review
    assert review.due() == [MISSED]
    assert len(review.due(in_sixty_days())) == 2


def test_mastery_counts_successes_and_fades(quizzed):
    review = quizzed.progress().review
    lesson = quizzed.course.find("bootstrap")
    assert review.mastery(lesson) == pytest.approx(1 / len(lesson.templates))
    assert review.mastery(lesson, in_sixty_days()) < 0.9 * review.mastery(lesson)


def test_a_review_names_recurring_mistakes_and_asks_a_new_variant(quizzed):
    navigator = Navigator(quizzed)
    assert "1 due · recurring: forgot to take exp ×2" in shown(navigator)
    assert "log of the mean" in enter(navigator, "r")
    enter(navigator, "s")
    assert navigator.current.paper.items[0].topic == MISSED
    assert navigator.current.paper.seed != 1


@pytest.mark.parametrize("error", [YEAR, -YEAR])
def test_one_start_with_a_wrong_clock_dates_nothing_else(learner, monkeypatch, error):
    true_time = time.time
    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: true_time() + error)
        sit(one_question(learner, "bootstrap/read-quantile"), lambda question: "1e9")
        enter(at(learner, "poisson/mean"), "1")
    enter(at(learner, "chi-squared/p-value"), "0.5")

    attempt = learner.log.latest(Attempt, "chi-squared/p-value")
    assert attempt.time == pytest.approx(time.time(), abs=600)
    due = learner.progress().review.due()
    assert Topic("bootstrap", "read-quantile") in due
    assert Topic("chi-squared", "p-from-deviances") in due
    assert "P is an area" in shown(resumed(learner))
