"""Telling the teacher of learners whose screens cannot open what the class was set."""

from tutor.classroom.state import CLASS, ClassState, read_state
from tutor.records.database import Database
from tutor.records.log import Log
from tutor.text.cleaning import one_line
from tutor.text.language import _


def what_is_set(state: ClassState) -> str:
    """Give the id of the exam or poll, or the step that the class was brought to, or nothing."""
    if state.exam:
        return state.exam.id
    if state.poll:
        return state.poll.id
    return state.lead.topic if state.lead else ""


def note_trouble(log: Log, task: str, problem: str) -> None:
    """An empty problem says that the learner has now got in."""
    Log(log.database, CLASS).add("trouble", task, name=log.learner, problem=problem)


def _problems(database: Database) -> dict[str, str]:
    events = Log(database, CLASS).events("trouble", what_is_set(read_state(database)))
    latest = {event.body["name"]: event.body["problem"] for event in events}
    return {name: problem for name, problem in latest.items() if problem}


def trouble_report(database: Database, with_details: bool = True) -> str:
    """The details hold names, and may quote a key, so the projector does without them."""
    problems = _problems(database)
    if not problems:
        return ""
    count = _("Learners who cannot open this: {count}.", count=len(problems))
    if not with_details:
        return count
    advice = _(
        "Mend the lesson, or put it in a --lessons folder of the server. They then get in by themselves."
    )
    first_problem = one_line(next(iter(problems.values())))[:200]
    return "\n".join([f"{count} {', '.join(list(problems)[:5])}", first_problem, advice])
