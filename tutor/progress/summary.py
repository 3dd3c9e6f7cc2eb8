"""One pass over a learner's log gives their work, their recurring mistakes and their review."""

from collections import Counter

from tutor.lessons.catalogue import Course
from tutor.progress.review import Recall, Review
from tutor.progress.tries import Tries, Work
from tutor.records.log import Log, Result

_MOST_RECURRING = 5


class Progress:
    def __init__(self, course: Course, log: Log) -> None:
        self._course = course
        self._mistakes: Counter[str] = Counter()
        self.work = Work(log.steps_read(), {})
        self.last_made: dict[str, Result] = {}
        """This has the answer that last made each mistake."""
        recalls = []
        for result in log.results():
            if self._is_recall(result):
                recalls.append(Recall(result.topic, result.verdict == "right", result.time))
            if not result.in_quiz:
                self.work.tries.setdefault(result.topic, Tries()).add(result.verdict)
            self._count_mistake(result)
        self.review = Review(course, recalls)

    def _is_recall(self, result: Result) -> bool:
        return result.in_quiz or self.work.tries.get(result.topic, Tries()).would_be_first(result.verdict)

    def _count_mistake(self, result: Result) -> None:
        """An answer that fits several mistakes is not counted, nor is a repeat at one step of a lesson."""
        if not result.mistake or "+" in result.mistake:
            return
        last = self.last_made.get(result.mistake)
        if last and not last.in_quiz and last.topic == result.topic:
            return
        self._mistakes[result.mistake] += 1
        self.last_made[result.mistake] = result

    @property
    def finished(self) -> list[str]:
        """List the ids of the lessons whose every step is done."""
        return [lesson.id for lesson in self._course.lessons.values() if self.work.has_finished(lesson)]

    @property
    def recurring(self) -> list[tuple[str, int]]:
        """List the mistakes that were made more than once, with their counts, the commonest first."""
        return [
            (mistake, count) for mistake, count in self._mistakes.most_common(_MOST_RECURRING) if count > 1
        ]
