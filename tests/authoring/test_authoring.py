"""A teacher's own lesson, starting from the guide's example, and the checker on broken ones."""

import json
import re

import pytest
from support import ROOT, cli, enter, shown

from tutor.activities.activity import Learner
from tutor.activities.home import open_lesson
from tutor.activities.navigator import Guide
from tutor.authoring.checks.run import check_lesson, check_together
from tutor.lessons.catalogue import Course
from tutor.lessons.loader import load_lesson
from tutor.lessons.translation import texts
from tutor.progress.summary import Progress
from tutor.records.log import Log

EXAMPLE = re.search(
    r"```yaml\n(.*?)```", (ROOT / "docs/writing-lessons.md").read_text(encoding="utf-8"), re.S
)[1]
TEMPLATE = """quiz:
  - id: ratio
    teaches: per-day
    setup: b <- round(runif(1, 0.2, 0.9), 3)
    text: The slope is {{b | .3f}}.
    parts:
      - {id: factor, kind: number, question: By what factor, answer: exp(b), digits: 3, explanation: Take exp,
         wrong: [{id: no-exp, value: b, feedback: Still a log}]}
"""


@pytest.fixture
def write(tmp_path):
    folder = tmp_path / "mine"
    folder.mkdir()
    (folder / "aphids.csv").write_text(
        "count,age\n"
        + "".join(f"{count},{3 * at}\n" for at, count in enumerate([2, 3, 6, 4, 9, 12, 11, 20, 18, 31]))
    )

    def written(text):
        (folder / "aphids.yaml").write_text(text, encoding="utf-8")
        return folder / "aphids.yaml"

    return written


def test_the_guides_example_passes_and_plays(write):
    folder = write(EXAMPLE + TEMPLATE).parent
    assert cli("check", folder).returncode == 0
    listed = json.loads(cli("lessons", "--json", "--lessons", folder).stdout)[-1]
    assert listed == {
        "id": "aphids",
        "title": "Aphids and leaf age",
        "steps": 2,
        "questions": 1,
        "figures": 1,
        "experiments": 0,
        "languages": ["en"],
    }
    played = cli("--lessons", folder, "learn", "17", "--lang", "ja", typed="\nexp(coef(fit)[2])\n")
    assert "aphids on 10 leaves" in played.stdout and "✓" in played.stdout


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("answer: exp(slope)", "answer: 1.09", ["per-day", "stays the same"]),
        ("answer: exp(slope)", "answer: exp(slop)", ["per-day", "Did you mean slope"]),
        ("value: slope,", "value: exp(slope) + 0.001,", ["per-day", "no-exp", "within tolerance"]),
        ("slope > 0", "slope < 0", ["look", "does not hold"]),
        ("carry more.", "carry more, significantly.", ["look", "claims"]),
        ("plot(d$age, d$count,", "lines(d$age, d$count,", ["look", "no plot"]),
        (
            "[The model adds on the log scale.]",
            '["It is {{exp(slope)}}."]',
            ["per-day", "gives the answer away"],
        ),
        ("digits: 3\n", "digitz: 3\n", ["per-day", "digitz"]),
        (
            "    wrong:\n      - {id: no-exp, value: slope, feedback: That is still on the log scale.}\n",
            "",
            ["per-day", "typical wrong answer"],
        ),
        ("id: per-day", "id: look", ["look", "rename"]),
        ("title: The counts", "title: The: counts", ["aphids.yaml:11", "quotation marks"]),
        ("format: 1", "format: 2", ["newer"]),
        ("the mean count grow", "the # of aphids grow", ["comment"]),
        ("{{nrow(d)}}", "{{nrow(d)}", ["look", "brace"]),
        ("adds on the log scale.]", "adds logs, so undo the log.]", ["per-day", "half a hint"]),
        ("value: slope,", "value: round(slope, 4),", ["per-day", "comma"]),
        ("aphids.csv", "../aphids.csv", ["outside"]),
        ("setup: fit", 'setup: e <- read.csv("aphids.csv"); fit', ["cannot be opened"]),
        ("leaves. Older", "leaves." + " And so on." * 120 + " Older", ["look", "80×24"]),
        ("round(runif(1, 0.2, 0.9), 3)", "0.5", ["ratio", "same key"]),
        ("    text: The slope", "    require: [b > 2]\n    text: The slope", ["ratio", "b > 2"]),
    ],
    ids=lambda value: str(value)[:24],
)
def test_check_names_the_file_the_step_and_the_fix(write, old, new, words):
    assert old in EXAMPLE + TEMPLATE
    path = write((EXAMPLE + TEMPLATE).replace(old, new, 1))
    report = "\n".join(check_lesson(path, 20))
    assert [word for word in [path.name, *words] if word not in report] == []


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda sheet, key: None, ""),
        (lambda sheet, key: sheet.pop(key), "is missing"),
        (lambda sheet, key: sheet.update({"look/text@0000": sheet.pop(key)}), "has changed"),
        (lambda sheet, key: sheet.update({key: "葉は {{nrow(d) + 1}} 枚です。"}), "placeholders differ"),
    ],
)
def test_check_holds_a_translation_to_its_source(write, change, words):
    path = write(EXAMPLE)
    sheet = texts(load_lesson(path).plain)
    change(sheet, next(key for key in sheet if key.startswith("look/text@")))
    (path.parent / "ja").mkdir()
    (path.parent / "ja" / path.name).write_text(json.dumps(sheet, ensure_ascii=False), encoding="utf-8")
    report = "\n".join(check_lesson(path, 1))
    assert words in report and bool(words) == bool(report)


def test_a_broken_file_or_step_gets_a_message_and_spares_the_rest(write, database):
    folder = write("steps: [").parent
    assert "aphids.yaml" in shown(Guide(Learner(Course([folder]), Log(database))))
    assert cli("check", folder).returncode == 1
    write(EXAMPLE.replace("nrow(d)", "nrow(dd)"))
    learner = Learner(Course([folder]), Log(database))
    guide = Guide(learner, lambda: open_lesson(learner, learner.course.find("aphids")))
    assert "cannot be shown" in shown(guide) and "By what factor" in enter(guide, "")


def test_editing_and_reordering_keeps_progress(write, database):
    def opened(text):
        learner = Learner(Course([write(text).parent]), Log(database))
        return Guide(learner, lambda: open_lesson(learner, learner.course.find("aphids")))

    enter(opened(EXAMPLE), "", "exp(coef(fit)[2])")
    head, look, per_day = EXAMPLE.split("  - id: ")
    guide = opened(f"{head}  - id: {per_day.replace('each day', 'a day')}  - id: {look}")
    assert "with a day" in shown(guide) and "✓ Right" in shown(guide)
    assert "aphids" in Progress(guide.learner).finished


@pytest.mark.parametrize(("right", "word"), [("A rather long option", "longest"), ("No", "shortest")])
def test_check_notices_when_length_gives_choices_away(write, right, word):
    options = (
        f"[{{id: a, text: {right}, feedback: So, right: true}}, {{id: b, text: Middling, feedback: Not so}}]"
    )
    steps = "".join(
        f"  - {{id: q{at}, kind: choice, question: Which, explanation: Why, options: {options}}}\n"
        for at in range(6)
    )
    (problem,) = check_together([write(EXAMPLE + steps)])
    assert f"{word} option is right in 6 of 6" in problem
