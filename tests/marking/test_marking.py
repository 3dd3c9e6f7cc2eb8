"""The rules of docs/learning.md, on Kubo's P-value and on made-up keys."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import cli

from tutor.lessons.loader import load_lesson
from tutor.lessons.questions import KnownAnswer, Posed, Precision
from tutor.lessons.seeded_lesson import Stage
from tutor.marking.marker import mark
from tutor.marking.posed_step import Rehearsal
from tutor.r.session import Session


def rehearse(course, topic, seed=0):
    lesson, step = topic.split("/")
    file = load_lesson(course.lessons[lesson].path)
    return Rehearsal(Stage(file, seed), next(each for each in file.lesson.steps if each.id == step))


def outcome(raw, key, wrong=(), **precision):
    posed = Posed(
        "number",
        "",
        "",
        key=key,
        precision=Precision(**precision),
        wrong=[KnownAnswer(*each, "why") for each in wrong],
    )
    verdict = mark(posed, raw, Session)
    return f"{verdict.outcome} {verdict.mistake}".strip()


@pytest.mark.parametrize(
    ("expected", "answers"),
    [
        (
            "right",
            [
                "0.034",
                ".0336",
                "3.4%",
                "3.36e-2",
                "P(G ≥ 4.51) = 0.034",
                "34/1000 = 0.034",
                "0,034",
                "P = 0.034",
                "０．０３４",
                "1 - pchisq(4.51, 1)",
                "0.033",
            ],
        ),
        (
            "right",
            [
                "p-value: 0.034.",
                "3.4 × 10⁻²",
                "0.0\u200b34",
                "Ｐ＝３．４％",
                "pchisq(2.125², 1, lower.tail = FALSE)",
                "34/1000",
            ],
        ),
        ("imprecise", ["0.03", "3%", "3e-2"]),
        ("wrong", ["0.030", "0.04", "3.4", "−0.034", "0"]),
        ("wrong lower-tail", ["0.966", "0.97", "pchisq(4.51, 1)"]),
        ("wrong double-tail", ["0.067"]),
        ("wrong one-sided", ["0.017"]),
        ("wrong density", ["0.020"]),
        ("wrong df-total", ["0.10", "0.105"]),
        (
            "unreadable",
            [
                "",
                "small",
                "1,000",
                "P < 0.05",
                "c(0.034, 0.9)",
                "0.034 0.9",
                "NaN",
                "answer",
                "0.0.34",
                "9" * 600,
            ],
        ),
        (
            "unreadable",
            ['read.csv("marks.csv")', "d[x==1]", "1e999", "0.034 million", "0.034万", "0.034 or 0.966"],
        ),
    ],
)
def test_the_chi_squared_p_value(course, expected, answers):
    step = rehearse(course, "chi-squared/p-value")
    verdicts = {raw: step.mark(raw) for raw in answers}
    assert {raw: f"{each.outcome} {each.mistake}".strip() for raw, each in verdicts.items()} == dict.fromkeys(
        answers, expected
    )
    assert all(each.feedback or each.remark for each in verdicts.values() if each.outcome != "right")


def test_minus_signs_units_and_percentages():
    assert {outcome(raw, -2.22, digits=3) for raw in ("−2.22", "ー2.22", "－２．２２", "- 2.22")} == {"right"}
    assert {outcome(raw, 59.1, digits=3) for raw in ("59.1 mg/l", "59.1個", "10^1.772")} == {"right"}
    assert {outcome(raw, 16.6, digits=3, percent=True) for raw in ("16.6", "16.6%", "16.6 per cent")} == {
        "right"
    }
    assert outcome("1,234.5", 1234.5, decimals=1) == "right"


def test_counts_are_exact():
    assert [outcome(raw, 48) for raw in ("48", "48.0", "50 - 2", "49", "50", "48.2")] == ["right"] * 3 + [
        "wrong"
    ] * 3


def test_two_matching_mistakes_are_both_named():
    assert (
        outcome("0.105", 0.0336, [("df-total", 0.1047), ("inverted", 0.1047)], digits=2)
        == "wrong df-total+inverted"
    )


@given(st.floats(1e-12, 1e9), st.sampled_from([-1, 1]), st.integers(2, 6))
def test_a_correct_rounding_is_never_wrong(size, sign, digits):
    key = sign * size
    assert outcome(f"{key:.{digits - 1}e}", key, digits=digits) == "right"
    assert outcome(f"{key:.{digits - 2}e}", key, digits=digits) in ("right", "imprecise")
    assert outcome(f"{key * 1.5:.9e}", key, digits=digits) == "wrong"


def test_a_command_is_marked_by_its_value(course):
    step = rehearse(course, "bootstrap/critical-value")
    assert step.mark("unname(quantile(sort(g), probs = 1 - 0.05))").outcome == "right"
    assert step.mark("quantile(g, 0.975)").mistake == "crit-975"
    assert step.mark("g <- g + 1; quantile(g, 0.95)").outcome == "wrong"
    assert step.mark("quantile(g, 0.95)").outcome == "right"


def test_the_bootstrap_p_is_marked_against_the_run_that_was_seen(course):
    keys = set()
    for seed in range(6):
        step = rehearse(course, "bootstrap/p-value", seed)
        tail = step.page.figure.panels[0].tail
        keys.add(tail.count)
        assert {step.mark(f"{tail.count} / 1000").outcome, step.mark(f"{tail.count + 1} / 1001").outcome} == {
            "right"
        }
        assert step.mark(f"{tail.count + 4} / 1000").outcome == "wrong"
    assert len(keys) > 2


def test_the_mark_command_prints_the_verdict_and_records_nothing(home):
    assert cli("mark", "chi-squared/p-value", "--", "0.966").stdout.startswith("wrong lower-tail ")
    assert cli("mark", "7/p-value", "--", "-1", "+", "1.034").stdout.split() == ["right"]
    assert "p-value" in cli("mark", "chi-squared/nope", "--", "1").stderr
    assert not (home / "progress.sqlite").exists()


def test_an_answer_cannot_use_unbounded_memory():
    posed = Posed("number", "", "", key=1)
    assert "memory" in mark(posed, "length(lapply(1:999, function(i) numeric(1e6) + i))", Session).remark


@pytest.mark.parametrize(
    ("key", "precision", "unit"), [(7.83, {"digits": 3}, 0.01), (-235.4, {"decimals": 1}, 0.1)]
)
def test_the_tolerance_is_one_unit_of_the_last_digit(key, precision, unit):
    for units, expected in ((1, "right"), (-1, "right"), (1.05, "wrong"), (-1.05, "wrong")):
        assert outcome(f"{key + units * unit:.4f}", key, **precision) == expected
