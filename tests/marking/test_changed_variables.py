"""An answer that fails only because the learner changed the lesson's variables costs no attempt."""

import pytest
from learners import at, console_output, enter
from marked_steps import last_verdict, prepare

DOUBLING = "d$y <- d$y * 2"


@pytest.mark.parametrize(
    ("topic", "change", "answer", "names"),
    [
        ("poisson/variance", DOUBLING, "var(d$y)", "d"),
        ("poisson/variance", "d <- d[-1, ]", "var(d$y)", "d"),
        ("poisson/variance", "rm(d)", "var(d$y)", "d"),
        ("poisson/variance", 'names(d)[1:2] <- c("x", "y")', "var(d$y)", "d"),
        ("poisson/variance", f"{DOUBLING}; spread <- function() var(d$y)", "spread()", "d"),
        ("poisson/mean", DOUBLING, "mean = mean(d$y)", "d"),
        ("regression/fit", "d$x <- log(d$x)", "glm(y ~ x, poisson, d)", "d"),
        ("bootstrap/draw-counts", DOUBLING, "rpois(100, mean(d$y))", "d"),
        ("bootstrap/critical-value", "g <- g + 1", "quantile(g, 0.95)", "g"),
        ("chi-squared/anova", "fit1 <- glm(y ~ f, poisson, d)", "anova(fit0, fit1)", "fit1"),
        ("chi-squared/anova", "fit0 <- 1; fit1 <- 2", "anova(fit0, fit1)", "fit0, fit1"),
        ("chi-squared/anova", "d$extra <- 1; fit1 <- fit0", "anova(fit0, fit1)", "fit1"),
    ],
)
def test_the_changed_variable_is_named_at_no_cost(learner, topic, change, answer, names):
    navigator = at(learner, topic)
    prepare(navigator, change)
    assert f"but {names} changed in the console. Type :reset" in enter(navigator, answer)
    assert navigator.current.work.tries.misses == 0


@pytest.mark.parametrize(
    ("change", "answer", "outcome"),
    [
        (DOUBLING, "sd(d$y)", "wrong"),
        ("mine <- 3", "mine", "wrong"),
        ("mine <- 3", f"{DOUBLING}; var(d$y)", "wrong"),
        ("d$extra <- 1", "var(d$y)", "right"),
    ],
)
def test_other_answers_are_marked_as_usual(learner, change, answer, outcome):
    navigator = at(learner, "poisson/variance")
    prepare(navigator, change)
    assert last_verdict(navigator, answer).outcome == outcome


def test_the_change_stays_until_a_reset_makes_the_answer_right(learner):
    navigator = at(learner, "poisson/variance")
    prepare(navigator, "d <- d[1:10, ]")
    navigator.enter("var(d$y)")
    assert console_output(navigator, "nrow(d)") == "[1] 10\n"
    enter(navigator, ":close", ":reset", "y", ":steps variance")
    assert last_verdict(navigator, "var(d$y)").outcome == "right"
