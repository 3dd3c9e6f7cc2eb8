"""Playing a whole lesson: every step, over several seeds, and on perturbed data."""

import contextlib
from collections.abc import Iterator
from functools import partial

import numpy as np

from tutor.activities.question_views import play_view, prediction_view, question_view
from tutor.activities.views import SMALLEST, View
from tutor.authoring.checks.answers import giveaways, marking_problems
from tutor.authoring.checks.claims import false_claims
from tutor.errors import TutorError
from tutor.lessons.evaluation import blaming, derived_seed
from tutor.lessons.loader import LessonFile
from tutor.lessons.placeholders import fill
from tutor.lessons.schema import ExperimentStep, ExplainStep, NumberStep, Step, CommandStep
from tutor.lessons.seeded_lesson import Stage
from tutor.marking.commands.results import same_value
from tutor.marking.posed_step import Rehearsal
from tutor.r.session import Session
from tutor.r.values.coercion import as_flag
from tutor.r.values.objects import DataFrame, Value
from tutor.typesetting.pages import lay_out, least_height

_PERTURBATIONS = 6


def fit_problems(view: View) -> Iterator[str]:
    width, height = SMALLEST
    lay_out(view, width, height)
    if (needed := least_height(view, width)) > height:
        yield (
            f"the page needs {needed} rows, and an 80×24 terminal has {height}. Shorten it, or "
            "split the step."
        )
    if widest := max((len(line) for line in view.page.output.splitlines() if len(line) > width), default=0):
        yield (
            f"a line of output is {widest} columns wide, and an 80×24 terminal has {width}. Show "
            "less, or break the line."
        )


def _holds(stage: Stage, step: Step, session: Session, code: str) -> bool:
    with blaming(stage.where(step)):
        return as_flag(session.value(code))


def _experiment_problems(rehearsal: Rehearsal, step: ExperimentStep, thorough: bool) -> Iterator[str]:
    stage, session = rehearsal.stage, rehearsal.session
    start = stage.control_values(step, session)
    views = [prediction_view(stage, step, session, rehearsal.page)]
    if step.draw and thorough:
        stage.runs[step.draw.into] = stage.more_draws(step, step.draw.sizes[0], None, 1)
        views.append(play_view(stage, step, session, start)[0])
    stage.fill_runs([step])
    view, moved = play_view(stage, step, session, start)
    with blaming(stage.where(step)):
        fill(step.explanation, moved)
    yield from false_claims(step, partial(_holds, stage, step, moved))
    if thorough:
        for at, (values, _notch) in enumerate(start):
            ends = [
                play_view(stage, step, session, [*start[:at], (values, notch), *start[at + 1 :]])[0]
                for notch in (0, len(values) // 2, len(values) - 1)
            ]
            if len({repr(each.page.figure) for each in ends}) == 1:
                yield (
                    f"the control {step.controls[at].name} does not change the figure. Use it in update or "
                    "figure."
                )
            views += ends
        for notch in (0, -1):
            views.append(
                play_view(stage, step, session, [(values, notch % len(values)) for values, _start in start])[
                    0
                ]
            )
        for each in [view, *views]:
            yield from fit_problems(each)


def step_problems(stage: Stage, step: Step, thorough: bool) -> Iterator[str]:
    """`thorough` adds what does not depend on the seed: the layout, the controls' ends, the wording."""
    rehearsal = Rehearsal(stage, step)
    page, posed = rehearsal.page, rehearsal.posed
    if isinstance(step, ExperimentStep):
        yield from _experiment_problems(rehearsal, step, thorough)
        return
    yield from false_claims(step, partial(_holds, stage, step, rehearsal.session))
    if posed is not None and not isinstance(step, ExplainStep):
        yield from marking_problems(step, posed, rehearsal.mark)
    if thorough:
        yield from giveaways(page, posed) if posed else ()
        yield from fit_problems(question_view(step.title, page, posed) if posed else View(step.title, page))


def simulates(stage: Stage, step: Step) -> bool:
    """Whether the step draws random numbers, or shows what did."""
    if isinstance(step, ExperimentStep) or stage.runs_needed(step):
        return True
    pages = [Rehearsal(each, step) for each in (stage, Stage(stage.file, stage.seed + 1))]
    seen = [
        (each.page, each.posed and (each.posed.key, each.posed.question, each.posed.explanation))
        for each in pages
    ]
    drew = (
        pages[0].session.context.rng.bit_generator.state
        != np.random.default_rng(derived_seed(stage.seed, step.id)).bit_generator.state
    )
    return drew or repr(seen[0]) != repr(seen[1]) or (isinstance(step, CommandStep) and bool(step.test))


def _perturbed(frame: DataFrame, number: int) -> DataFrame:
    """Whole rows are dropped or replaced by others, so that each row stays valid whatever it means."""
    rng, rows = np.random.default_rng(number), np.arange(frame.height)
    if number % 3 == 0:
        rows = rows[1:] if number else rows[:-1]
    else:
        changed = (
            rng.choice(rows, max(len(rows) // 4, 1), replace=False)
            if number % 3 == 1
            else rows[rows % 2 == number % 2]
        )
        rows[changed] = (
            np.roll(rows, number - 3)[changed] if number % 3 == 2 else rng.choice(rows, len(changed))
        )
    return DataFrame(frame.take(rows).columns)


def _key(stage: Stage, step: NumberStep | CommandStep) -> Value:
    stage.fill_runs(stage.runs_needed(step))
    with blaming(stage.where(step)):
        return stage.step_session(step).value(step.answer)


def frozen_keys(file: LessonFile) -> Iterator[tuple[str, str]]:
    original = Stage(file, 0)
    # A lesson with no data of its own simulates them, so there another seed is the perturbation.
    others = [
        Stage(
            file,
            0 if original.frames else number + 1,
            frames={name: _perturbed(frame, number) for name, frame in original.frames.items()},
        )
        for number in range(_PERTURBATIONS)
    ] + [Stage(file, 1)]
    for step in file.source.steps:
        if isinstance(step, NumberStep | CommandStep) and not step.constant:
            key = _key(original, step)
            for other in others:
                with contextlib.suppress(TutorError):  # The perturbed data may not suit this step's code.
                    if not same_value(_key(other, step), key):
                        break
            else:
                yield (
                    step.id,
                    "the key stays the same when the data change. Compute it from the data, or set "
                    "constant: true.",
                )
