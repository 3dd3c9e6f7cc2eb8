"""The views that lessons, quizzes, polls and the checker have in common."""

import math

from tutor.activities.views import Note, Slider, View
from tutor.lessons.evaluation import blaming
from tutor.lessons.placeholders import fill
from tutor.lessons.questions import Page, Posed
from tutor.lessons.schema import Experiment
from tutor.lessons.seeded_lesson import Stage
from tutor.marking.reading import instruction
from tutor.r.session import Session
from tutor.stats.links import Array
from tutor.text.language import _
from tutor.text.numbers import written


def question_view(title: str, page: Page, posed: Posed) -> View:
    stated = (
        f"{posed.question} *{instruction(posed)}*"
        if posed.kind in ("number", "several", "order")
        else posed.question
    )
    return View(
        title, page, posed.kind, stated, [option.text for option in posed.options], instruction(posed)
    )


def solution_note(posed: Posed, with_key: bool) -> Note:
    key = f"`{posed.model_answer}`" if posed.kind == "console" else posed.model_answer
    return Note("plain", _("The answer:") if with_key else "", f"{key} — " * with_key + posed.explanation)


def prediction_view(stage: Stage, step: Experiment, session: Session, page: Page) -> View:
    with blaming(stage.where(step)):
        question, options = fill(step.question, session), [fill(each, session) for each in step.predictions]
    how = (
        _("Type a letter. A prediction is never marked.")
        if options
        else _("Type your guess. A prediction is never marked.")
    )
    return View(step.title, page, "prediction", question, options, how)


def play_view(
    stage: Stage, step: Experiment, session: Session, notches: list[tuple[Array, int]]
) -> tuple[View, Session]:
    """With each control's values and current notch. Also gives the variables at that setting."""
    page, moved = stage.play(step, session, [values[notch] for values, notch in notches])
    sliders = []
    for control, (values, notch) in zip(step.controls, notches, strict=True):
        decimals = next(
            (
                count
                for count in range(6)
                if all(math.isclose(round(each, count), each, abs_tol=1e-9) for each in values[:2])
            ),
            4,
        )
        shown = control.labels[notch] if control.labels else written(values[notch], f".{decimals}f")
        sliders.append(Slider(control.label, shown, notch, len(values), f"{values[0]:g}…{values[-1]:g}"))
    with blaming(stage.where(step)):
        readout = fill(step.readout, moved)
    return View(
        step.title,
        page,
        "play",
        sliders=sliders,
        draw_sizes=step.draw.sizes if step.draw else [],
        readout=readout,
    ), moved
