"""Choosing a quiz or a review."""

import secrets
import time
from functools import partial

from tutor.activities.activity import Activity, Choice, Learner, Menu, Prompt
from tutor.activities.home import unfinished_quiz
from tutor.activities.quiz.sitting import begin, resume_quiz, start_quiz
from tutor.activities.views import Entry
from tutor.lessons.questions import Page
from tutor.progress.summary import Progress
from tutor.quizzes.papers import Paper, draw_items
from tutor.text.language import _
from tutor.text.prose import escape

_REVIEW_LENGTH = 5


def _past_quizzes(learner: Learner) -> list[Choice]:
    log = learner.log
    released = {event.topic for event in log.events("released")}
    handed_in = [
        event for event in log.events("hand-in") if event.body["mode"] != "exam" or event.topic in released
    ]
    return [
        (
            Entry(
                f"p{at}",
                _("Results of {date}", date=time.strftime("%Y-%m-%d %H:%M", time.localtime(event.time))),
                f"{event.body['score']}/{event.body['total']}"
                + f"  {_('Exam')}" * (event.body["mode"] == "exam"),
            ),
            partial(resume_quiz, learner, event.topic),
        )
        for at, event in enumerate(handed_in[:-11:-1], 1)
    ]


def quiz_menu(learner: Learner) -> Menu:
    course = learner.course

    def several() -> Activity:
        ask = _("Which lessons? Give their numbers, such as `5 6 7` or `1-4`.")
        return Prompt(_("Quiz"), ask, lambda typed: start_quiz(learner, course.find_all(typed)), menu)

    def choices() -> list[Choice]:
        found: list[Choice] = []
        if open_quiz := unfinished_quiz(learner):
            found.append(
                (
                    Entry("c", _("Continue"), _("your unfinished quiz")),
                    partial(resume_quiz, learner, open_quiz[0]),
                )
            )
        if finished := Progress(learner).finished:
            found.append(
                (
                    Entry("f", _("The lessons that you have finished"), str(len(finished))),
                    partial(start_quiz, learner, finished),
                )
            )
        found.append((Entry("a", _("The whole course")), partial(start_quiz, learner, list(course.lessons))))
        found.append((Entry("s", _("Several lessons")), several))
        found += [
            (Entry(course.key_of(each), each.title), partial(start_quiz, learner, [each.id]))
            for each in course.lessons.values()
            if each.templates
        ]
        return found + _past_quizzes(learner)

    menu = Menu(lambda: _("Quiz"), choices)
    return menu


def review_menu(learner: Learner) -> Menu:
    progress = Progress(learner)
    due = progress.due()[:_REVIEW_LENGTH]

    def start() -> Activity:
        seed = secrets.randbelow(10**9)
        return begin(
            learner,
            Paper("review", seed, [], len(due), draw_items(learner.course, due, seed, learner.monitor)),
        )

    def page() -> Page:
        lines = [_("Mistakes that you have made more than once:")] if progress.recurring else []
        for mistake, count in progress.recurring:
            attempts = learner.log.events(*progress.where_last[mistake])
            feedback = next(
                event.body["feedback"] for event in reversed(attempts) if event.body["mistake"] == mistake
            )
            lines.append(f"- **{escape(mistake)}** ×{count}: {' '.join(feedback.split())}")
        return Page(
            "\n".join(lines)
            + (
                ""
                if due
                else "\n\n"
                + _(
                    "Nothing is due. Questions come back here when you miss them, and again as you begin "
                    "to forget."
                )
            )
        )

    return Menu(
        lambda: _("Review"),
        lambda: [(Entry("s", _("Start the review ({count})", count=len(due))), start)] * bool(due),
        None,
        page,
    )
