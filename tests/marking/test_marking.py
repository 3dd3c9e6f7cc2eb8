"""These tests hold the rules of docs/learning.md, on Kubo's P-value and on made-up keys."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from marked_steps import label, pose
from support import cli

from tutor.lessons.questions import KnownAnswer, NumberQuestion, Precision
from tutor.marking.marker import mark_answer, mark_step
from tutor.r.session import Session


def verdict_on(raw, key, wrong=(), **precision):
    question = NumberQuestion(
        text="",
        explanation="",
        hints=[],
        key=key,
        precision=Precision(**precision),
        accepted=[],
        wrong=[KnownAnswer(name, value, "why") for name, value in wrong],
    )
    return mark_answer(question, raw, Session)


def outcome(raw, key, wrong=(), **precision):
    return label(verdict_on(raw, key, wrong, **precision))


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
    posed = pose(course, "chi-squared/p-value")
    for raw in answers:
        verdict = mark_step(posed, raw)
        assert label(verdict) == expected, raw
        if expected != "right":
            assert verdict.feedback + verdict.remark != "", raw


def test_minus_signs_units_and_percentages():
    for raw in ("−2.22", "ー2.22", "－２．２２", "- 2.22"):
        assert outcome(raw, -2.22, digits=3) == "right"
    for raw in ("59.1 mg/l", "59.1個", "10^1.772"):
        assert outcome(raw, 59.1, digits=3) == "right"
    for raw in ("16.6", "16.6%", "16.6 per cent"):
        assert outcome(raw, 16.6, digits=3, percent=True) == "right"
    assert outcome("1,234.5", 1234.5, decimals=1) == "right"


def test_counts_are_exact():
    for raw in ("48", "48.0", "50 - 2"):
        assert outcome(raw, 48) == "right"
    for raw in ("49", "50", "48.2"):
        assert outcome(raw, 48) == "wrong"


def test_two_matching_mistakes_are_both_named():
    mistakes = [("df-total", 0.1047), ("inverted", 0.1047)]
    assert outcome("0.105", 0.0336, mistakes, digits=2) == "wrong df-total+inverted"


@given(st.floats(1e-12, 1e9), st.sampled_from([-1, 1]), st.integers(2, 6))
def test_a_correct_rounding_is_never_wrong(size, sign, digits):
    key = sign * size
    assert outcome(f"{key:.{digits - 1}e}", key, digits=digits) == "right"
    assert outcome(f"{key:.{digits - 2}e}", key, digits=digits) in ("right", "imprecise")
    assert outcome(f"{key * 1.5:.9e}", key, digits=digits) == "wrong"


def test_a_command_is_marked_by_its_value(course):
    posed = pose(course, "bootstrap/critical-value")
    assert mark_step(posed, "unname(quantile(sort(g), probs = 1 - 0.05))").outcome == "right"
    assert mark_step(posed, "quantile(g, 0.975)").mistake == "crit-975"
    assert mark_step(posed, "g <- g + 1; quantile(g, 0.95)").outcome == "wrong"
    assert mark_step(posed, "quantile(g, 0.95)").outcome == "right"


def test_the_bootstrap_p_is_marked_against_the_run_that_was_seen(course):
    keys = set()
    for seed in range(6):
        posed = pose(course, "bootstrap/p-value", seed)
        tail = posed.page.figure.panels[0].tail
        keys.add(tail.count)
        assert mark_step(posed, f"{tail.count} / 1000").outcome == "right"
        assert mark_step(posed, f"{tail.count + 1} / 1001").outcome == "right"
        assert mark_step(posed, f"{tail.count + 4} / 1000").outcome == "wrong"
    assert len(keys) > 2


def test_the_mark_command_prints_the_verdict_and_records_nothing(home):
    assert cli("mark", "chi-squared/p-value", "--", "0.966").stdout.startswith("wrong lower-tail ")
    assert cli("mark", "7/p-value", "--", "-1", "+", "1.034").stdout.split() == ["right"]
    assert "p-value" in cli("mark", "chi-squared/nope", "--", "1").stderr
    assert not (home / "progress.sqlite").exists()


def test_an_answer_cannot_use_unbounded_memory():
    verdict = verdict_on("length(lapply(1:999, function(i) numeric(1e6) + i))", key=1)
    assert "memory" in verdict.remark


@pytest.mark.parametrize(
    ("key", "precision", "unit"), [(7.83, {"digits": 3}, 0.01), (-235.4, {"decimals": 1}, 0.1)]
)
def test_the_tolerance_is_one_unit_of_the_last_digit(key, precision, unit):
    for units, expected in ((1, "right"), (-1, "right"), (1.05, "wrong"), (-1.05, "wrong")):
        assert outcome(f"{key + units * unit:.4f}", key, **precision) == expected
