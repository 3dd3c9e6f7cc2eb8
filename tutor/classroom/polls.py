"""A poll on one question: vote, see the distribution, discuss, vote again."""

from collections import Counter
from dataclasses import replace

from tutor.activities.activity import Activity, Learner
from tutor.activities.console.workspace import Desk, once
from tutor.activities.question_views import question_view, solution_note
from tutor.activities.views import Note, View
from tutor.classroom.state import Poll, read_state
from tutor.errors import TutorError
from tutor.lessons.catalogue import Course, LessonError
from tutor.lessons.loader import load_lesson
from tutor.lessons.questions import LETTERS, Page, Posed, Verdict
from tutor.lessons.seeded_lesson import Stage
from tutor.marking.posed_step import Rehearsal
from tutor.marking.reading import has_too_few_digits, instruction, read_letters, read_number
from tutor.records.database import Database
from tutor.records.log import class_events
from tutor.text.cleaning import one_line
from tutor.text.language import _
from tutor.text.numbers import written
from tutor.text.wrapping import fit

_MOST_GROUPS = 6


def posed_for_poll(course: Course, poll: Poll) -> Rehearsal:
    """With one seed for everyone, so that the letters and numbers agree."""
    lesson, _slash, step = poll.topic.partition("/")
    file = load_lesson(course.with_id(lesson).path)
    for each in file.lesson.steps:
        if each.id == step:
            return Rehearsal(Stage(file, poll.seed), each)
    raise LessonError(_("The lesson {lesson} has no step {step}.", lesson=lesson, step=step))


def _group(posed: Posed, raw: str, verdict: Verdict) -> str:
    """The bar that a vote counts towards. It is made here, so that nothing typed reaches other screens."""
    if verdict.value is not None:
        known = [posed.key] * (verdict.outcome == "right") + [
            each.value for each in posed.wrong if each.id in verdict.mistake.split("+")
        ]
        return written([*known, verdict.value][0], posed.precision.layout)
    if posed.kind == "console":
        return f"#{verdict.mistake}" if verdict.mistake or verdict.outcome == "right" else ""
    chosen = read_letters(raw, posed)
    return " ".join(LETTERS[at] for at in (chosen if posed.kind == "order" else sorted(chosen)))


def votes(database: Database, ballot: str) -> dict[str, tuple[str, str]]:
    """Each learner's last vote: its group, and its verdict."""
    rows = class_events(database, "vote", ballot, "group", "verdict")
    return {learner: (group, verdict) for learner, group, verdict in rows}


def distribution(database: Database, poll: Poll, posed: Posed) -> str:
    """Bars for this round, beside the last round's counts. The right one is marked only at the end."""
    now, before = (
        Counter(votes(database, poll.ballot(each)).values()) for each in (poll.round, poll.round - 1)
    )
    groups = [group for group, _count in (now + before).most_common() if group[0]][:_MOST_GROUPS]
    if posed.kind == "choice":
        groups = [
            (letter, "right" if option.rank else "wrong")
            for letter, option in zip(LETTERS, posed.options, strict=False)
        ]
    labels = [
        (label[1:] * poll.answered or _("result {number}", number=at)) if label.startswith("#") else label
        for at, (label, _verdict) in enumerate(groups, 1)
    ]
    width, lines = min(max(map(len, labels), default=0) + 3, 18), []
    for label, group in zip(labels, groups, strict=True):
        bar = "█" * -(-30 * now[group] // max(now.total(), 1))
        earlier = "  " + _("(before: {count})", count=before[group]) if before else ""
        lines.append(
            f"{'✓' if poll.answered and group[1] == 'right' else ' '} {fit(label, width)}{bar:·<30} "
            f"{now[group]:3}{earlier}"
        )
    if others := now.total() - sum(now[group] for group in groups):
        lines.append("  " + _("Other answers: {count}", count=others))
    return "\n".join(lines)


def poll_view(database: Database, poll: Poll, question: Rehearsal) -> View:
    assert question.posed
    # Once the bars are up, they take the place of the figure.
    page = replace(question.page, figure=None) if poll.revealed else question.page
    view = question_view(_("Poll, round {round}", round=poll.round), page, question.posed)
    if question.posed.kind == "console":
        view.instruction = _(
            "The command that you enter here is your vote. Try things out in the console first."
        )
    if poll.revealed:
        view.expects, view.instruction = "text", _("Voting is closed. Talk it over with a neighbour.")
        view.command_output = distribution(database, poll, question.posed)
    if poll.answered:
        view.page, view.instruction = Page(), _("Voting is closed.")
        view.notes.append(solution_note(question.posed, with_key=True))
    return view


class Voting(Activity):
    def __init__(self, learner: Learner, poll: Poll) -> None:
        self.learner, self.poll = learner, poll
        self._desk: Desk | None = None
        self._doubted = ""
        self.change_language()

    def change_language(self) -> None:
        self.question = posed_for_poll(self.learner.course, self.poll)

    @property
    def heading(self) -> str:
        return _("Class")

    @property
    def status(self) -> str:
        return _("simulated data") if self.question.stage.is_simulated else ""

    def view(self) -> View:
        log = self.learner.log
        view = poll_view(log.database, self.poll, self.question)
        if vote := log.latest("vote", self.poll.ballot(self.poll.round)):
            change = "" if self.poll.revealed else _("You may change it until the votes are shown.")
            view.notes.insert(
                0,
                Note(
                    "plain", _("Your vote: {answer}", answer=one_line(vote.body["answer"])[:40]), plain=change
                ),
            )
        return view

    def _is_too_short(self, raw: str) -> bool:
        posed = self.question.posed
        assert posed
        return posed.kind == "number" and has_too_few_digits(
            read_number(raw, posed.precision, self.question.visible), posed.precision
        )

    def submit(self, raw: str) -> None:
        assert self.question.posed
        verdict, log = self.question.mark(raw), self.learner.log
        if verdict.outcome == "unreadable":
            raise TutorError(verdict.remark)
        if self._is_too_short(raw) and raw != self._doubted:
            self._doubted = raw  # From the text alone, and once: typing it again insists.
            raise TutorError(
                f"{_('That has fewer digits than are asked for.')} {instruction(self.question.posed)}"
            )
        with log.database.transaction():
            if read_state(log.database).poll != self.poll or self.poll.revealed:
                raise TutorError(_("Voting is closed."))
            group = _group(self.question.posed, raw, verdict)
            log.add(
                "vote",
                self.poll.ballot(self.poll.round),
                answer=raw[:500],
                group=group,
                verdict=verdict.outcome,
                item=self.poll.topic,
            )

    def actions(self) -> dict[str, str]:
        return {"console": _("Console")}

    def desk(self) -> Desk:
        self._desk = self._desk or Desk(
            self.learner, self.poll.id, once(self.question.visible().scope.variables)
        )
        return self._desk
