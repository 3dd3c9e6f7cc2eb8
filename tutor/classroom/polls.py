"""A poll on one question: the class votes, sees the votes, talks them over, and votes again."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from tutor.activities.question_views import question_view, solution_note
from tutor.activities.views import Bar, QuestionView, Share, VotesView
from tutor.classroom.state import changing_state
from tutor.lessons.catalogue import Course
from tutor.lessons.loader import load_lesson
from tutor.lessons.pages import Page
from tutor.lessons.posed_steps import PosedQuestion, pose_question_step
from tutor.lessons.questions import NumberQuestion, OptionsQuestion, OrderQuestion, Question
from tutor.lessons.seeded_lesson import SeededLesson
from tutor.lessons.topics import Topic
from tutor.marking.options import read_letters
from tutor.marking.verdicts import Verdict
from tutor.records.class_events import Poll, Voted
from tutor.records.database import Database
from tutor.records.whole_class import contributions
from tutor.text.language import _
from tutor.text.numbers import written

_MOST_GROUPS = 6
_UNNAMED = "#"
"""A group that begins with this is named by its mistake, which stays hidden until the solution is shown."""


class _Group(NamedTuple):
    name: str
    verdict: str


def pose_for_class(course: Course, step: Topic, seed: int) -> PosedQuestion:
    """Pose a question with one seed for everyone, so that the letters and numbers agree."""
    file = load_lesson(course.with_id(step.lesson).path)
    return pose_question_step(SeededLesson(file, seed), step.name)


def _grouped_number(question: NumberQuestion, verdict: Verdict, value: float) -> float:
    """Answers that match the key, or one mistake, count together however they were rounded."""
    if verdict.outcome == "right":
        return question.key
    for wrong in question.wrong:
        if wrong.id in verdict.mistake.split("+"):
            return wrong.value
    return value


def vote_group(question: Question, raw: str, verdict: Verdict) -> str:
    """Name the bar that a vote counts towards. Nothing that was typed may reach other screens."""
    if isinstance(question, NumberQuestion) and verdict.value is not None:
        return written(_grouped_number(question, verdict, verdict.value), question.precision.layout)
    if isinstance(question, OptionsQuestion):
        letters = read_letters(raw, question)
        return " ".join(letters if isinstance(question, OrderQuestion) else sorted(letters))
    if verdict.mistake or verdict.outcome == "right":
        return _UNNAMED + verdict.mistake
    return ""


def votes(database: Database, ballot: str) -> dict[str, Voted]:
    return contributions(database, Voted, ballot)


def _count_votes(database: Database, ballot: str) -> Counter[_Group]:
    return Counter(_Group(vote.group, vote.verdict) for vote in votes(database, ballot).values())


def _groups_to_show(question: Question, both_rounds: Counter[_Group]) -> list[_Group]:
    if question.picks_one_option:
        options = question.lettered_options
        return [_Group(letter, "right" if option.rank else "wrong") for letter, option in options.items()]
    return [group for group, _count in both_rounds.most_common() if group.name][:_MOST_GROUPS]


def _label(group: _Group, number: int, poll: Poll, posed: PosedQuestion) -> str:
    if not group.name.startswith(_UNNAMED):
        return group.name
    mistake = group.name.removeprefix(_UNNAMED)
    if mistake and poll.answered:
        return posed.lesson.file.outline().mistake_name(mistake)
    return _("result {number}", number=number)


def _votes_view(database: Database, poll: Poll, posed: PosedQuestion, asking: QuestionView) -> VotesView:
    """The bars take the place of the figure. The right one is marked only at the end."""
    now = _count_votes(database, poll.ballot(poll.round))
    before = _count_votes(database, poll.ballot(poll.round - 1))
    bars = []
    for number, group in enumerate(_groups_to_show(posed.question, now + before), 1):
        bar = Bar(
            _label(group, number, poll, posed),
            Share(now[group], now.total()),
            is_right=poll.answered and group.verdict == "right",
            earlier_count=before[group] if before else None,
        )
        bars.append(bar)
    view = VotesView(
        title=asking.title,
        page=replace(posed.page, figure=None),
        question=asking.question,
        options=asking.options,
        bars=bars,
        other_votes=now.total() - sum(bar.share.count for bar in bars),
        instruction=_("Voting is closed. Talk it over with a neighbour."),
    )
    if poll.answered:
        solution = solution_note(posed.question, with_key=True)
        return replace(view, page=Page(), instruction=_("Voting is closed."), notes=[solution])
    return view


def poll_view(database: Database, poll: Poll, posed: PosedQuestion) -> QuestionView | VotesView:
    asking = question_view(_("Poll, round {round}", round=poll.round), posed.page, posed.question)
    if poll.revealed:
        return _votes_view(database, poll, posed, asking)
    if posed.question.takes_code:
        instruction = _("The command that you enter here is your vote. Try things out in the console first.")
        return replace(asking, instruction=instruction)
    return asking


def advance_poll(database: Database) -> None:
    """Take the next of these turns: show the votes, vote again, show the votes, show the solution, close."""
    with changing_state(database) as state:
        poll = state.poll
        if poll is None or poll.answered:
            state.poll = None
        elif not poll.revealed:
            poll.revealed = True
        elif poll.round == 1:
            poll.round = 2
            poll.revealed = False
        else:
            poll.answered = True


def show_solution(database: Database) -> None:
    with changing_state(database) as state:
        if state.poll:
            state.poll.revealed = True
            state.poll.answered = True
