"""A lesson as a Markdown handout, as a script for real R, or as a sheet for its translator."""

import json
import re
from pathlib import Path

from tutor.activities.question_views import play_view, prediction_view, question_view, solution_note
from tutor.activities.views import View
from tutor.figures.description import describe
from tutor.figures.text.render import render
from tutor.lessons.loader import LessonFile, translation_file
from tutor.lessons.placeholders import fill
from tutor.lessons.questions import LETTERS, Page, Posed
from tutor.lessons.schema import ChoiceStep, ExperimentStep, NumberStep, Step, CommandStep
from tutor.lessons.seeded_lesson import Stage
from tutor.lessons.translation import texts
from tutor.lessons.yaml_files import read_yaml
from tutor.marking.posed_step import Rehearsal
from tutor.quizzes.variants import Item
from tutor.r.syntax.deparse import quote, quote_name
from tutor.r.values.coercion import as_texts
from tutor.r.values.objects import DataFrame, Vector
from tutor.text.language import _


def page_markdown(page: Page) -> list[str]:
    blocks = [page.text, page.output and f"```\n{page.output}\n```"]
    if page.figure:
        drawn = "\n".join(
            line.plain.rstrip() for line in render(page.figure, 76, page.figure.least_height + 4)
        )
        blocks += [f"```\n{drawn}\n```", f"*{describe(page.figure)}*"]
    return [block for block in blocks if block]


def question_markdown(label: str, view: View) -> list[str]:
    options = "\n".join(f"- ({letter}) {text}" for letter, text in zip(LETTERS, view.options, strict=False))
    return [f"**{label}** {view.question}", *[options] * bool(options)]


def solution_markdown(label: str, posed: Posed) -> str:
    unit = posed.precision.unit(posed.key)
    band = _("Accept {low:.6g} to {high:.6g}.", low=posed.key - unit, high=posed.key + unit) if unit else ""
    return f"**{label}** {solution_note(posed, with_key=True).markdown} {band}".rstrip()


def handout(file: LessonFile, seed: int) -> str:
    lesson, stage = file.lesson, Stage(file, seed)
    blocks = [
        f"# {lesson.number}. {lesson.title}",
        lesson.summary,
        *(f"> {each.provenance}" for each in stage.datasets),
    ]
    answers: list[str] = []
    for step in lesson.steps:
        rehearsal = Rehearsal(stage, step)
        blocks += [f"## {step.title or step.id}", *page_markdown(rehearsal.page)]
        if isinstance(step, ExperimentStep):
            stage.fill_runs([step])
            blocks += question_markdown(
                _("Predict:"), prediction_view(stage, step, rehearsal.session, rehearsal.page)
            )
            view, moved = play_view(
                stage, step, rehearsal.session, stage.control_values(step, rehearsal.session)
            )
            settings = ", ".join(f"{each.label}: {each.value}" for each in view.sliders)
            blocks += [*page_markdown(view.page), settings, view.readout, fill(step.explanation, moved)]
        elif rehearsal.posed:
            label = _("Question {number}.", number=len(answers) + 1)
            blocks += question_markdown(label, question_view("", rehearsal.page, rehearsal.posed))
            answers.append(solution_markdown(label, rehearsal.posed))
    return "\n\n".join(block for block in [*blocks, f"## {_('Answers')}", *answers] if block) + "\n"


def paper_quiz(items: list[Item], seed: int) -> str:
    blocks, answers = (
        [f"# {_('Quiz')} {seed}", _("Name:") + " " + "\\_" * 30, _("All data here are simulated.")],
        [],
    )
    for number, item in enumerate(items, 1):
        blocks += [f"## {number}. {item.title}", *page_markdown(item.page)]
        for at, posed in enumerate(item.parts.values(), 1):
            label = f"{number}.{at}"
            blocks += question_markdown(label, question_view("", item.page, posed))
            answers.append(solution_markdown(label, posed))
    return "\n\n".join([*blocks, "---", f"# {_('Answers')}", *answers]) + "\n"


def _r_vector(vector: Vector) -> str:
    items = [
        "NA" if text is None else text if vector.is_numeric else quote(text) for text in as_texts(vector)
    ]
    listed = (
        "c(\n"
        + ",\n".join("    " + ", ".join(items[start : start + 12]) for start in range(0, len(items), 12))
        + ")"
    )
    return (
        f"factor({listed}, levels = c({', '.join(map(quote, vector.levels))}))" if vector.levels else listed
    )


def _r_frame(name: str, frame: DataFrame) -> str:
    return (
        f"{name} <- data.frame(\n"
        + ",\n".join(f"  {quote_name(key)} = {_r_vector(column)}" for key, column in frame.columns.items())
        + ")"
    )


def _r_step(step: Step) -> list[str]:
    code = [step.compute]
    if isinstance(step, ExperimentStep):
        code += [f"{control.name} <- {control.start or control.low}" for control in step.controls]
        if step.draw:
            code += [
                f"n <- {step.draw.at_least}",
                f"{step.draw.into} <- numeric(0)",
                f"{step.draw.into} <- {{{step.draw.code.strip()}}}",
            ]
            code.append(f'assign("{step.draw.into}", {step.draw.into}, globalenv())')
        code.append(step.update)
    if step.show:
        code.append(f"withAutoprint({{\n{step.show.strip()}\n}})")
    if step.figure:
        code += ["par(mfrow = c(1, 1))", step.figure]
    if isinstance(step, NumberStep | CommandStep):
        code.append(
            f'key("{step.id}", {{{step.answer.strip()}\n}})'.replace("\n})", "})", "#" not in step.answer)
        )
    elif isinstance(step, ChoiceStep):
        code.append(
            f'key("{step.id}", c({", ".join(f"({option.right.strip()})" for option in step.options)}))'
        )
    body = "\n".join(each.strip() for each in code if each)
    return [f"## {step.id}: {' '.join(step.title.split())}\ninvisible(local({{\n{body}\n}}))"] if body else []


def r_script(file: LessonFile) -> str:
    lesson, stage = file.lesson, Stage(file, 0)
    header = [
        f"Lesson {lesson.number}: {lesson.title}",
        "Run it with Rscript. Lines that begin with KEY give the answers.",
        *(each.provenance for each in stage.datasets),
    ]
    steps = [
        lesson.setup,
        *(step.setup for step in lesson.steps),
        lesson.compute,
        *(block for step in lesson.steps for block in _r_step(step)),
    ]
    body = "\n\n".join(block.strip() for block in steps if block)
    helpers = Path(__file__).with_name("helpers.R").read_text(encoding="utf-8").split("\n\n")
    used = [
        block
        for block in helpers
        if (name := re.search(r"^([\w.]+) <- ", block, re.M))
        and (f"{name[1]}(" in body or (name[1] == "lr_simulate" and "lr_bootstrap(" in body))
    ]
    packages = ['if (!interactive() && capabilities("cairo")) cairo_pdf("Rplots.pdf", onefile = TRUE)']
    packages += ["set.seed(1)"] + ["suppressMessages(library(lme4))"] * ("glmer(" in body)
    comments = "\n".join(f"# {' '.join(line.split())}" for line in header)
    return (
        "\n\n".join(
            [
                comments,
                *packages,
                *map(str.strip, used),
                *(_r_frame(*pair) for pair in stage.frames.items()),
                body,
            ]
        )
        + "\n"
    )


def translation_sheet(path: Path, plain: object | None, code: str) -> str:
    """Every key with its source text as a comment, and the translation if a current one exists."""
    done = translation_file(path, code)
    entries = []
    for key, source in texts(read_yaml(path).data if plain is None else plain).items():
        comment = "".join(f"# {line}\n" for line in source.strip().splitlines())
        entries.append(f"{comment}{key}: {json.dumps(done.get(key, ''), ensure_ascii=False)}\n")
    return "".join(entries)
