"""Trying a quiz template over many seeds."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from tutor.activities.question_views import question_view
from tutor.authoring.checks.answers import giveaways, marking_problems
from tutor.authoring.checks.claims import false_claims
from tutor.authoring.checks.lessons import fit_problems
from tutor.lessons.loader import LessonFile
from tutor.lessons.schema import NumberStep, Template
from tutor.marking.marker import mark
from tutor.quizzes.variants import Variant

_SEEDS_LAID_OUT = 4


def template_problems(file: LessonFile, template: Template, seeds: int) -> Iterator[str]:
    keys: dict[str, Counter[str]] = {part.id: Counter() for part in template.parts}
    told: Counter[str] = Counter()
    rejections: Counter[str] = Counter()
    for seed in range(seeds):
        variant = Variant(file, template.id, seed)
        item = variant.item
        rejections.update(variant.rejections)
        yield from false_claims(template, variant.holds)
        for part in template.parts:
            posed = item.parts[part.id]
            problems = list(marking_problems(part, posed, partial(mark, posed, scope=variant.visible)))
            if seed < _SEEDS_LAID_OUT:
                problems += fit_problems(question_view(item.title, item.page, posed))
            yield from (f"{part.id}: {problem}" for problem in problems)
            told[part.id] += any(giveaways(item.page, posed))
            keys[part.id][
                posed.model_answer
                if posed.kind == "number"
                else " ".join(sorted(each.id for each in posed.options if each.rank))
            ] += 1
    if seeds < 20:
        return
    if rejections.total() > 3 * seeds:
        yield (
            "over three quarters of the draws are discarded, mostly for: "
            f"{rejections.most_common(1)[0][0]}. Change the simulation to suit."
        )
    for part in template.parts:
        if told[part.id] > seeds / 2:
            yield f"{part.id}: the prompt gives the answer away. Move the number to the explanation."
        if isinstance(part, NumberStep) and not part.constant and max(keys[part.id].values()) > seeds * 0.6:
            yield (
                f"{part.id}: most draws have the same key, so a neighbour's answer would do. Vary the "
                "data more."
            )
    if all(len(each) == 1 for each in keys.values()):
        yield "every draw has the same answers. Let the simulated data decide at least one part."
