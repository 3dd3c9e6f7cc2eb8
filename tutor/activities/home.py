"""The home screen and the glossary. The engine is imported only by the choices that need it."""

from functools import partial

from tutor.activities.activity import Activity, Choice, Learner, Menu
from tutor.activities.views import Entry, Note, View
from tutor.lessons.catalogue import Outline
from tutor.lessons.questions import Page
from tutor.progress.summary import Progress
from tutor.text.cleaning import one_line
from tutor.text.language import _, language

_BAR = 10


def open_lesson(learner: Learner, lesson: Outline, step: str | None = None) -> Activity:
    from tutor.activities.lesson import Walk

    return Walk(learner, lesson, step)


def open_console(learner: Learner) -> Activity:
    from tutor.activities.console.workspace import Console

    return Console(learner)


def _open_quizzes(learner: Learner, review: bool) -> Activity:
    from tutor.activities.quiz.menus import quiz_menu, review_menu

    return (review_menu if review else quiz_menu)(learner)


def _resume_quiz(learner: Learner, quiz_id: str) -> Activity:
    from tutor.activities.quiz.sitting import resume_quiz

    return resume_quiz(learner, quiz_id)


def unfinished_quizzes(learner: Learner) -> list[tuple[str, float]]:
    """With the rank of its last draft, the latest first. Exams belong to the class, and are left out."""
    log = learner.log
    rows = log.database.rows(
        "SELECT topic, rank FROM events q WHERE learner = ?1 AND kind = 'quiz' AND topic NOT LIKE 'exam-%'"
        " AND NOT EXISTS (SELECT 1 FROM events WHERE learner = ?1 AND kind = 'hand-in' AND topic = q.topic)",
        log.learner,
    )
    found = [
        (quiz, draft.rank if (draft := log.latest("draft", f"{quiz}/")) else begun) for quiz, begun in rows
    ]
    return sorted(found, key=lambda pair: -pair[1])


def unfinished_quiz(learner: Learner) -> tuple[str, float] | None:
    return next(iter(unfinished_quizzes(learner)), None)


def continuation(learner: Learner, quizzes: bool = True) -> Choice:
    """Where Continue leads."""
    course, log = learner.course, learner.log
    place, since = next(
        iter(log.database.rows("SELECT place, rank FROM standing WHERE learner = ?", log.learner)), ("", 0)
    )
    if quizzes and (quiz := unfinished_quiz(learner)) and quiz[1] > since:
        return Entry("c", _("Continue"), _("your unfinished quiz")), partial(_resume_quiz, learner, quiz[0])
    name, _slash, step = place.partition("/")
    lesson = course.lessons.get(name)
    if (
        lesson
        and (end := log.latest("finished", name))
        and end.rank > since
        and (following := course.after(name))
    ):
        lesson, step = following, ""
    if lesson is None:
        first = next(iter(course.lessons.values()))
        about = _("Sixteen short lessons, from counts to mixed models. No R is needed to begin.")
        return Entry("c", _("Start"), f"{first.number} {first.title}", about), partial(
            open_lesson, learner, first
        )
    detail = " · ".join(filter(None, (f"{lesson.number} {lesson.title}", step and lesson.step_title(step))))
    return Entry("c", _("Continue"), detail), partial(open_lesson, learner, lesson)


def _lesson_entry(lesson: Outline, progress: Progress, key: str) -> Entry:
    done, mastery = progress.steps_done(lesson), progress.mastery(lesson)
    filled = -(-done * (_BAR - 1) // len(lesson.steps)) + (done == len(lesson.steps))
    detail = f"{'█' * filled}{'·' * (_BAR - filled)} {done:2}/{len(lesson.steps):<2}"
    detail += "" if mastery is None else "  " + _("mastery {share:.0%}", share=mastery)
    return Entry(key, lesson.title, detail, one_line(lesson.summaries[language()]))


class Home(Menu):
    def __init__(self, learner: Learner) -> None:
        super().__init__(lambda: _("Generalized linear models"), self._entries)
        self.learner = learner

    def _entries(self) -> list[Choice]:
        learner, progress = self.learner, Progress(self.learner)
        often = ", ".join(f"{mistake} ×{count}" for mistake, count in progress.recurring[:2])
        review = " · ".join(
            filter(
                None,
                (
                    _("{count} due", count=len(progress.due())),
                    often and _("recurring: {mistakes}", mistakes=often),
                ),
            )
        )
        choices: list[Choice] = [
            continuation(learner),
            (
                Entry("q", _("Quiz"), about=_("Fresh data each time, marked when you hand in.")),
                partial(_open_quizzes, learner, review=False),
            ),
            (
                Entry(
                    "r", _("Review"), review, _("New variants of what you missed, or are about to forget.")
                ),
                partial(_open_quizzes, learner, review=True),
            ),
            (
                Entry("o", _("Console"), about=_("Type R, on the course's data or your own.")),
                partial(open_console, learner),
            ),
        ]
        for lesson in learner.course.lessons.values():
            choices.append(
                (
                    _lesson_entry(lesson, progress, learner.course.key_of(lesson)),
                    partial(open_lesson, learner, lesson),
                )
            )
        return choices

    def view(self) -> View:
        view = super().view()
        if self.learner.is_local:
            view.notes = [
                Note("wrong", _("A lesson was left out."), plain=problem)
                for problem in self.learner.course.problems[:2]
            ]
        return view


def glossary_menu(parent: Activity) -> Menu:
    from tutor.lessons.loader import glossary
    from tutor.text.prose import prose

    def term_page(at: int) -> Activity:
        return Menu(
            lambda: glossary(language())[at].title, list, menu, lambda: Page(glossary(language())[at].text)
        )

    def choices() -> list[Choice]:
        return [
            (
                Entry(
                    str(at + 1), term.title, about=" ".join(line.plain for line in prose(term.text, 10_000))
                ),
                partial(term_page, at),
            )
            for at, term in enumerate(glossary(language()))
        ]

    menu = Menu(lambda: _("Glossary"), choices, parent)
    return menu
