"""A later part earns its mark from an earlier slip, and not from any number at all."""

from tutor.lessons.topics import Topic
from tutor.quizzes.drawing import variant_of
from tutor.quizzes.variants import mark_item

# For each template with follow-through, the answers that a search found to score most without being read.
BEST_FIXED_SHEET = {
    "poisson/exact-count": "3.44 0.18972",
    "poisson/check-spread": "2.38 wider",
    "likelihood/small-sample": "2.8 -8.9372",
    "regression/predict-mean": "1.62 5.0531",
    "deviance/aic-and-choice": "181 smaller",
    "testing/g-from-fit": "1.16 1.786",
    "bootstrap/tail-share": "0.966 keep",
    "chi-squared/p-from-deviances": "0.99 keep",
    "power/simulated-power": "0.749 5.02",
    "power/formula-power": "0.071 enlarge",
    "logit/counts-to-logit": "2.8 1.0296",
    "logit/forecast": "1.56 0.82635",
    "odds-ratios/read-slopes": "1.72 4.7932",
    "residuals/grouped-test": "5 0.35055 no-evidence",
    "intervals/wald-test": "0.0122 excludes",
    "intervals/adjusted-test": "2.13 0.54587",
    "links/half-dose": "1.27 18.621",
    "dispersion/judge-scatter": "0.27 too-large",
    "mixed-models/rescale": "4.32 0.061855",
    "mixed-models/quasi-test": "5.62 reject",
    "bayes/beta-update": "10 0.56522",
}


def drawn(course, topic, seed=1):
    return variant_of(course, Topic.parse(topic), seed)


def second_outcome(variant, eta):
    return variant.mark({"eta": f"{eta:.4f}", "mean": f"exp({eta:.4f})"})["mean"].outcome


def test_a_recognised_mistake_or_a_near_miss_follows_through(course):
    variant = drawn(course, "regression/predict-mean")
    question = variant.item.parts["eta"]
    slips = [question.wrong[0].value, question.key * 1.045, -question.key]
    assert [second_outcome(variant, eta) for eta in slips] == ["right"] * 3


def test_an_arbitrary_number_does_not_follow_through(course):
    variant = drawn(course, "regression/predict-mean")
    key = variant.item.parts["eta"].key
    assert [second_outcome(variant, eta) for eta in (0, key * 1.2, 9.876)] == ["wrong"] * 3


def test_a_right_answer_needs_no_earlier_one(course):
    variant = drawn(course, "logit/forecast")
    verdicts = variant.mark({"eta": "99", "p": variant.item.parts["p"].model_answer})
    assert verdicts["p"].outcome == "right"


def test_a_mistake_follows_through_two_later_parts(course):
    variant = drawn(course, "residuals/grouped-test")
    df = variant.item.parts["df"].wrong[1].value
    p = variant._key_session.value(f"pchisq(D, {df}, lower.tail = FALSE)").data[0]
    assert variant.mark({"df": str(df), "p": str(p)})["p"].outcome == "right"


def test_a_fixed_sheet_gains_next_to_nothing_from_follow_through(course):
    gained = 0
    parts = 0
    for topic, line in BEST_FIXED_SHEET.items():
        for seed in range(100, 106):
            variant = drawn(course, topic, seed)
            answers = dict(zip(variant.item.parts, line.split(), strict=True))
            unaided = mark_item(variant.item, answers)
            for part, verdict in variant.mark(answers).items():
                parts += 1
                if verdict.outcome != unaided[part].outcome:
                    gained += 1
    assert gained / parts < 0.04
