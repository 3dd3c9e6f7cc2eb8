"""lessons, mark, check, and the exports of a lesson."""

import json
import os
import sys
from argparse import Namespace
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tutor.commands.writing import deliver
from tutor.lessons.catalogue import GLOSSARY, Course, LessonError, Outline, lesson_paths
from tutor.lessons.topics import Topic
from tutor.marking.verdicts import Verdict
from tutor.paths import LESSONS
from tutor.text.language import _
from tutor.text.wrapping import pad

_UNWRAPPED_WIDTH = 10_000


def lessons(options: Namespace) -> int:
    course = Course(options.lessons)
    if options.json:
        listing = [
            {"id": each.id, "title": each.title, "steps": len(each.steps), "questions": len(each.questions)}
            | {"figures": each.figures, "experiments": each.experiments, "languages": each.languages}
            for each in course.lessons.values()
        ]
        print(json.dumps(listing, ensure_ascii=False, indent=2))
    else:
        for each in course.lessons.values():
            print(
                f"{each.number:3}  {each.id:13}",
                pad(each.title, 42),
                _("{count} steps", count=len(each.steps)),
            )
    for problem in course.problems + course.warnings:
        print(problem, file=sys.stderr)
    return bool(course.problems)


def _verdict(outline: Outline, topic: Topic, answer: str, seed: int) -> Verdict:
    """Mark an answer to a lesson's question, or to one part of a quiz template."""
    from tutor.lessons.loader import load_lesson
    from tutor.lessons.posed_steps import pose_question_step
    from tutor.lessons.seeded_lesson import SeededLesson
    from tutor.marking.marker import mark_step
    from tutor.quizzes.variants import Variant

    file = load_lesson(outline.path)
    if topic.name in outline.questions:
        return mark_step(pose_question_step(SeededLesson(file, seed), topic.name), answer)
    if topic.name in outline.templates:
        variant = Variant(file, topic.name, seed)
        if topic.part in variant.item.parts:
            return variant.mark({topic.part: answer})[topic.part]
    raise LessonError(
        _(
            "{lesson} has no question {step}. Its questions are: {questions}.",
            lesson=outline.id,
            step=topic.name,
            questions=", ".join(outline.questions),
        )
    )


def mark(options: Namespace) -> None:
    """Print the verdict on one answer, and record nothing."""
    from tutor.text.prose import prose

    topic = Topic.parse(options.step)
    outline = Course(options.lessons).find(topic.lesson)
    verdict = _verdict(outline, topic, " ".join(options.answer), options.seed)
    feedback = " ".join(line.plain.strip() for line in prose(verdict.feedback, _UNWRAPPED_WIDTH))
    pieces = [verdict.outcome, verdict.mistake.replace("+", " "), verdict.remark, feedback]
    print(" ".join(piece for piece in pieces if piece))


def check(options: Namespace) -> int:
    from tutor.authoring.checks.run import check_lesson, check_together

    targets = options.paths or options.lessons or [LESSONS]
    paths = [
        path
        for target in targets
        for path in ([target.resolve()] if target.is_file() else lesson_paths(target))
    ]
    if not paths:
        raise LessonError(_("There are no lessons (.yaml files) in {folder}.", folder=targets[0]))
    failures = 0
    with ProcessPoolExecutor(min(len(paths), os.cpu_count() or 1, 8)) as pool:
        for path, problems in zip(
            paths, pool.map(partial(check_lesson, seeds=options.seeds), paths), strict=True
        ):
            print("\n".join(problems) or f"ok  {path.name}", flush=True)
            failures += len(problems)
    if not failures:
        problems = check_together(paths) + Course([each for each in targets if each.is_dir()]).problems
        problems = list(dict.fromkeys(problems))  # Both report a shared id.
        failures = len(problems)
        print(*problems, sep="\n", end="\n" * bool(problems))
    print(_("Lessons checked: {count}. Problems: {problems}.", count=len(paths), problems=failures))
    return bool(failures)


def export_lesson(options: Namespace) -> None:
    from tutor.authoring.exports import handout, r_script
    from tutor.lessons.loader import load_lesson

    file = load_lesson(Course(options.lessons).find(options.lesson).path)
    for_r = options.format == "r" or (
        options.format is None and options.output and options.output.suffix.lower() == ".r"
    )
    deliver(r_script(file) if for_r else handout(file, options.seed), options.output)


def export_translation(options: Namespace) -> None:
    from tutor.authoring.exports import translation_sheet
    from tutor.lessons.loader import load_lesson

    if options.lesson == "glossary":
        deliver(translation_sheet(LESSONS / GLOSSARY, None, "ja"), options.output)
        return
    file = load_lesson(Course(options.lessons).find(options.lesson).path)
    deliver(
        translation_sheet(file.path, file.plain, "ja" if file.source.language == "en" else "en"),
        options.output,
    )
