"""The built-in course as a whole."""

import re
import subprocess

import numpy as np
import pytest
from support import ROOT, needs

from tutor import paths
from tutor.authoring.exports import handout, r_script
from tutor.lessons.catalogue import lesson_paths
from tutor.lessons.loader import glossary, load_lesson
from tutor.lessons.schema import ChoiceStep, ExperimentStep, NumberStep, OrderStep, CommandStep
from tutor.lessons.seeded_lesson import Stage
from tutor.marking.posed_step import Rehearsal
from tutor.r.models.glm import Model
from tutor.r.models.glmer import MixedModel
from tutor.r.models.reports import Report
from tutor.r.values.coercion import as_flag
from tutor.r.values.objects import DataFrame, RList
from tutor.text.language import set_language

PATHS = lesson_paths(paths.LESSONS)
IDS = (
    "poisson likelihood regression deviance testing bootstrap chi-squared power logit "
    "odds-ratios residuals intervals links dispersion mixed-models bayes"
)
WRONG_ANSWERS = """lower-tail double-tail one-sided density df-total df-resid
df-one df-empty df-trials df-intercept gof-for-lrt wald-for-lrt sequential z-unsquared
crit-lower crit-975 no-two g-sign g-aic g-ratio null-for-resid
dev-convention ll-sign ll-log10 ll-kernel ll-sum-prob aic-resid aic-k aic-minus no-exp exp-parts no-intercept
odds-for-p p-for-odds complement or-inverse or-invlogit rr-for-or or-crude or-add early-round unit-step
linear-pct ratio-vs-drop observed cbind-total wrong-link ld50-log ld50-cloglog ci-one-se ci-90 ci-root-n
ci-kind ci-or-scale res-raw res-pearson res-unsigned res-sum pois-term boot-count boot-alt beta-for-power
power-from-p phi-deviance phi-marginal se-phi p-null-true p-chance p-is-alpha p-size ns-no-effect bright-line
replication test-till-sig ci-prob lik-prob fit-is-merit aic-truth gof-proves or-is-risk boot-adds-data
rows-are-units sig-causal"""


def test_the_course_has_its_promised_extent(course):
    assert " ".join(course.lessons) == IDS and not course.problems
    lessons = [load_lesson(path).source for path in PATHS]
    steps = [step for lesson in lessons for step in lesson.steps]
    questions = [step for step in steps if isinstance(step, NumberStep | ChoiceStep | OrderStep | CommandStep)]
    assert len(steps) >= 220 and len(questions) >= 130 and sum(bool(step.figure) for step in steps) >= 50
    assert 3 * sum(isinstance(step, ChoiceStep | OrderStep) for step in questions) >= len(questions)
    assert sum(len(lesson.quiz) for lesson in lessons) >= 60
    for lesson in lessons:
        assert (
            lesson.quiz
            and lesson.steps[-1].id == "recap"
            and any(isinstance(step, ExperimentStep) for step in lesson.steps)
        )
    assert all(each.languages == ["en", "ja"] for each in course.lessons.values())
    taught = {
        each.id
        for step in questions
        for field in ("wrong", "accepted", "options")
        for each in getattr(step, field, [])
    }
    assert set(WRONG_ANSWERS.split()) - taught == set()


def test_the_docs_map_every_lesson():
    text = (ROOT / "docs/course.md").read_text(encoding="utf-8")
    assert [name for name in IDS.split() if f"`{name}`" not in text] == []


def numbers_in(value):
    """As key() in the exported script lists them."""
    value = value.subject if isinstance(value, Report) else value
    if isinstance(value, Model):
        return value.fit.coefficients
    if isinstance(value, MixedModel):
        return value.mixed.coefficients
    if isinstance(value, DataFrame | RList):
        parts = value.columns.values() if isinstance(value, DataFrame) else value.items
        return np.concatenate([each.data for each in parts if each.kind in ("double", "integer")])
    return value.data if value.is_numeric else np.zeros(0)


def our_keys(file, seed):
    stage, keys = Stage(file, seed), {}
    for step in file.source.steps:
        if isinstance(step, NumberStep | CommandStep):
            keys[step.id] = numbers_in(Rehearsal(stage, step).session.value(step.answer))
        elif isinstance(step, ChoiceStep) and any(each.right not in ("TRUE", "FALSE") for each in step.options):
            rehearsal = Rehearsal(stage, step)
            other = Rehearsal(Stage(file, seed + 1), step)
            # A verdict on simulated data can be the same by chance, but the numbers behind it cannot.
            if repr((rehearsal.page, rehearsal.posed.explanation)) == repr(
                (other.page, other.posed.explanation)
            ):
                keys[step.id] = np.array(
                    [as_flag(rehearsal.session.value(each.right)) for each in step.options], float
                )
    return keys


@needs("Rscript")
@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
def test_r_computes_the_same_keys(path, tmp_path):
    file = load_lesson(path)
    (tmp_path / "lesson.R").write_text(r_script(file), encoding="utf-8")
    done = subprocess.run(
        ["Rscript", "lesson.R"], capture_output=True, encoding="utf-8", cwd=tmp_path, timeout=400
    )
    assert done.returncode == 0, done.stderr
    lines = [line.split() for line in done.stdout.splitlines() if line.startswith("KEY ")]
    theirs = {name: [float(word.replace("NA", "nan")) for word in words] for _key, name, *words in lines}
    ours, *others = (our_keys(file, seed) for seed in range(5))
    fixed = [
        name
        for name in ours
        if all(np.array_equal(ours[name], other[name], equal_nan=True) for other in others)
    ]
    assert fixed and set(ours) <= set(theirs)
    for step in file.source.steps:
        if step.id in fixed:
            # R interpolates profile limits, and lme4 stops its search sooner.
            shared = "".join(each.setup for each in (file.source, *file.source.steps)) + file.source.compute
            code = shared + step.compute + getattr(step, "answer", "")
            tolerance = 2e-3 if re.search(r"confint\(|glmer\(", code) else 1e-6
            np.testing.assert_allclose(
                ours[step.id], theirs[step.id], rtol=tolerance, atol=1e-9, err_msg=step.id
            )


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.stem)
def test_a_handout_has_every_step_and_its_answers_last(path):
    file = load_lesson(path)
    body, answers = handout(file, 0).split("\n## Answers\n")
    assert body.count("\n## ") == len(file.source.steps) and "{{" not in body + answers
    assert answers.count("**Question ") == len(file.outline().questions)


def test_the_lessons_show_kubos_figures_on_his_data(course, originals):
    file = load_lesson(course.find("chi-squared").path)
    stage = Stage(file, 0)
    step = Rehearsal(stage, next(each for each in file.lesson.steps if each.id == "p-value"))
    assert "4.5139" in step.page.text and "0.0336" in step.posed.explanation
    assert not stage.datasets[0].is_simulated


def rehearsed(course, place):
    lesson, step = place.split("/")
    file = load_lesson(course.find(lesson).path)
    return Rehearsal(Stage(file, 0), next(each for each in file.lesson.steps if each.id == step))


DATA_PAGES = [
    "poisson/plants",
    "logit/outbreaks",
    "dispersion/cotton",
    "dispersion/zero-count",
    "dispersion/recap",
]


@pytest.mark.parametrize("place", DATA_PAGES)
def test_a_stand_in_is_called_simulated(course, place):
    assert "simulated" in rehearsed(course, place).page.text


@pytest.mark.parametrize("place", DATA_PAGES)
def test_an_original_is_not_called_simulated(course, originals, place):
    assert "simulated" not in rehearsed(course, place).page.text


@pytest.mark.parametrize("path", [*PATHS, paths.LESSONS / "glossary.yaml"], ids=lambda path: path.stem)
def test_no_lesson_calls_the_plants_real(path):
    assert not re.search(
        r"\breal (plants,|plants\.|seeds|counts|field|data)", path.read_text(encoding="utf-8")
    )


@pytest.mark.parametrize(
    ("code", "words"), [("en", "treatment is assigned independently"), ("ja", "処理を独立に割り付け")]
)
def test_the_lesson_and_the_glossary_define_the_unit_alike(course, code, words):
    set_language(code)
    assert words in rehearsed(course, "dispersion/pots").page.text
    assert words in next(term.text for term in glossary(code) if term.id == "experimental-unit")


def test_anova_is_right_without_naming_the_test(course):
    step = rehearsed(course, "chi-squared/anova")
    assert step.mark("anova(fit0, fit1)").outcome == "right"
    assert step.mark("anova(fit0, fit1, test = FALSE)").mistake == "no-test"


def test_the_cells_that_miss_are_those_of_r(course):
    step = rehearsed(course, "residuals/judge-cell")
    assert "here 4 cells do" in step.page.text
    assert step.page.output.split()[-4:] == ["-2.63", "2.83", "2.56", "-3.51"]
