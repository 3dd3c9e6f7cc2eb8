"""What a learner's log adds up to: steps done, mastery, recurring mistakes, and what is due for review."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import TYPE_CHECKING

from tutor.activities.activity import Learner
from tutor.lessons.catalogue import Outline

if TYPE_CHECKING:
    from fsrs import Card, Scheduler

MISSES_BEFORE_SOLUTION = 3


def _believable(recalls: list[tuple[str, bool, float]], now: float) -> list[tuple[str, bool, float]]:
    """A recall dated in the future was made under a wrong clock, and takes the date of the next one."""
    redated = []
    following = now
    for topic, right, time in reversed(recalls):
        if time <= now:
            following = time
        redated.append((topic, right, following))
    return redated[::-1]


class Progress:
    def __init__(self, learner: Learner) -> None:
        self.course = learner.course
        self._now = datetime.now(UTC).timestamp()
        self.done: set[str] = set()
        self.first_tries: dict[str, bool] = {}
        self.mistakes: Counter[str] = Counter()
        self.where_last: dict[str, tuple[str, str]] = {}
        """For each mistake, the kind and topic of the attempt that last made it."""
        self._recalls: list[tuple[str, bool, float]] = []
        misses: Counter[str] = Counter()
        for kind, topic, verdict, mistake, time in learner.log.outcomes("done", "attempt", "quiz-attempt"):
            if kind == "attempt":
                misses[topic] += verdict == "wrong"
            if kind == "done" or (
                kind == "attempt" and (verdict == "right" or misses[topic] >= MISSES_BEFORE_SOLUTION)
            ):
                self.done.add(topic)
            if kind == "attempt" and verdict in ("right", "wrong") and topic not in self.first_tries:
                self.first_tries[topic] = verdict == "right"
                self._recalls.append((topic, verdict == "right", time))
            elif kind == "quiz-attempt":
                self._recalls.append((topic.rpartition("/")[0], verdict == "right", time))
            if mistake and "+" not in mistake and self.where_last.get(mistake) != ("attempt", topic):
                self.mistakes[mistake] += 1
                self.where_last[mistake] = kind, topic

    def steps_done(self, lesson: Outline) -> int:
        return sum(f"{lesson.id}/{step}" in self.done for step in lesson.steps)

    @property
    def finished(self) -> list[str]:
        return [each.id for each in self.course.lessons.values() if self.steps_done(each) == len(each.steps)]

    @property
    def recurring(self) -> list[tuple[str, int]]:
        return [(mistake, count) for mistake, count in self.mistakes.most_common(5) if count > 1]

    def _card_for(self, topic: str) -> str | None:
        """A lesson's question counts towards the card of the template that teaches the nearest step."""
        name, _slash, part = topic.partition("/")
        lesson = self.course.lessons.get(name)
        if lesson is None or part in lesson.templates:
            return topic if lesson else None
        if part not in lesson.steps or not lesson.templates:
            return None
        steps = list(lesson.steps)
        distances = {
            each: abs(steps.index(taught) - steps.index(part)) for each, taught in lesson.templates.items()
        }
        return f"{name}/{min(distances, key=distances.__getitem__)}"

    @cached_property
    def _scheduler(self) -> "Scheduler":
        from fsrs import Scheduler

        at_once = [timedelta(0)]  # A miss is due straight away; a success waits for days.
        return Scheduler(learning_steps=at_once, relearning_steps=at_once, enable_fuzzing=False)

    @cached_property
    def _cards(self) -> dict[str, "Card"]:
        """Rebuilt from the log, so that merged records need no schedule of their own."""
        sittings: dict[str, list[tuple[bool, float]]] = {}
        for topic, right, time in _believable(self._recalls, self._now):
            if card := self._card_for(topic):
                earlier = sittings.setdefault(card, [])
                if earlier:  # A clock that was behind must not date a recall before the last one.
                    time = max(time, earlier[-1][1])
                if earlier and time - earlier[-1][1] < 5:  # The parts of one question are one recall.
                    right &= earlier.pop()[0]
                earlier.append((right, time))
        if not sittings:
            return {}
        from fsrs import Card, Rating

        cards = {}
        for topic, recalls in sittings.items():
            state = Card(card_id=0)
            for right, time in recalls:
                state, _log = self._scheduler.review_card(
                    state, Rating.Good if right else Rating.Again, datetime.fromtimestamp(time, UTC)
                )
            cards[topic] = state
        return cards

    def due(self, now: datetime | None = None) -> list[str]:
        """Templates, as lesson/template, the longest overdue first."""
        now = now or datetime.now(UTC)
        return sorted(
            (topic for topic, card in self._cards.items() if card.due <= now),
            key=lambda topic: self._cards[topic].due,
        )

    def mastery(self, lesson: Outline, now: datetime | None = None) -> float | None:
        """The mean chance of recalling the lesson's templates. One never met, or last missed, counts as 0."""
        cards = [
            card for template in lesson.templates if (card := self._cards.get(f"{lesson.id}/{template}"))
        ]
        if not cards:
            return None
        return sum(
            self._scheduler.get_card_retrievability(card, now) for card in cards if card.step is None
        ) / len(lesson.templates)
