"""Prediction uses the fit's own transforms, or refuses."""

import random
from dataclasses import replace

import pytest
from support import Console

from tutor.r.values.objects import StrayCell, strings

DATA = """
d <- data.frame(y = c(2, 5, 3, 9, 4, 12, 7, 15, 6, 11, 1, 8, 10, 3, 14, 6),
  x = c(1.2, 2.5, 1.9, 4.1, 3.0, 5.2, 3.3, 6.4, 2.2, 4.8, 0.7, 3.9, 5.5, 1.4, 6.0, 2.9),
  a = c(1, 2, 1, 3, 2, 4, 2, 3, 1, 2, 1, 3, 2, 1, 4, 2), g = rep(c("p", "q", "r", "s"), each = 4))
d$f <- factor(d$g, levels = c("s", "r", "q", "p"))
nd <- data.frame(x = c(2, 3, 7), a = c(1, 5, 2))
k <- 2
sizes <- c(p = 1, q = 4, r = 2, s = 9)
hinge <- function(v) { v[v < k] <- k; v }
centred <- function(v) v - mean(v)
capped <- function(v) pmin(v, quantile(v, 0.95))
"""
R_AGREES = [
    "x + g", "f * x", "log(x)", "I(x - k)", "I(x > k)", "scale(x)", "poly(x, k)", "poly(log(x), 2)",
    "factor(a)", "hinge(x)", "pmin(x, 4)", "sizes[g]", 'I(g %in% c("p", "r"))', "cut(x, c(0, 3, 9))",
    "ifelse(x > 3, x, 0)", "x + offset(log(a))", "I(x |> sqrt())", "I(if (k > 1) x^2 else x)",
    "sapply(x, function(v) min(v, 4))", "cbind(x, a)", "round(x)", "as.numeric(f)", "I(x * pi)",
]  # fmt: skip
R_IS_WRONG = [
    "I(x - mean(x))", "I(x / sd(x))", "I(scale(x)^2)", "scale(x)[, 1]", "poly(x, 2)[, 2]", "I(x > median(x))",
    "as.numeric(factor(g))", "I(x / max(x))", "I(x - x[1])", "scale(x - mean(x))", "tapply(x, g, mean)[g]",
    "as.numeric(cut(x, 3))", "hinge(x - mean(x) + 2)", "x + offset(log(a / sum(a)))", "I(x / length(x))",
    "sapply(x, function(v) mean(x <= v))", "match(g, unique(g))", "pmin(x, quantile(x, 0.5))",
]  # fmt: skip
R_FAILS = ["cut(x, 3)", "cut(x, quantile(x), include.lowest = TRUE)", 'relevel(factor(g), "p")']
REFUSED = [
    "rank(x)", "cumsum(x)", "rev(x)", "sort(x)", "c(0, diff(x))", "seq_along(x)", "d$x", 'd[["x"]]',
    'd[, "x"]', "log(d$x)", "I(x * d$a)", "I(x * c(1, 2))", "centred(x)", "capped(x)", "gl(2, 8)", "I(1:16)",
    "x + offset(log(d$a))", "I(x + rnorm(16))", "I(x + rnorm(1))", "duplicated(g)", "with(d, x)", "cummax(x)",
    "x[16:1]", "I(x - mean(x) + cumsum(a))", "I({ m <- mean(x); x - m })",
]  # fmt: skip


def fitted(terms):
    return Console(f"{DATA}\nfit <- glm(y ~ {terms}, poisson, d)")


@pytest.mark.parametrize("terms", R_AGREES + R_IS_WRONG + R_FAILS)
def test_any_choice_of_the_fitted_rows_predicts_their_fitted_values(terms):
    console = fitted(terms)
    rng = random.Random(terms)
    for count in (1, 3, 16):
        positions = [str(rng.randint(1, 16)) for _row in range(count)]
        rows = f"c({', '.join(positions)})"
        expected = console.numbers(f"predict(fit)[{rows}]")
        assert console.numbers(f"predict(fit, d[{rows}, ])") == pytest.approx(expected)


@pytest.mark.parametrize("terms", R_AGREES + R_IS_WRONG)
def test_the_learner_is_told_just_when_r_would_be_wrong(terms):
    said = " ".join(fitted(terms).run("p <- predict(fit, d[c(12, 5, 6, 15, 13), ])").split())
    assert ("R would silently" in said) == (terms in R_IS_WRONG)


@pytest.mark.parametrize("terms", REFUSED)
def test_terms_that_depend_on_other_rows_are_refused(terms):
    message = fitted(terms).error("predict(fit, transform(d[16:1, ], x = x + 1))")
    assert "newdata" in message
    assert "R would silently" in message


@pytest.mark.parametrize(
    ("terms", "expected"),
    [
        ("I(x - mean(x))", [3.847552474, 5.349368399, 19.98822974]),
        ("scale(x) + I(scale(x)^2)", [3.609618943, 5.816281002, 14.61487084]),
    ],
)
def test_new_values_match_r_on_a_prepared_column(terms, expected):
    assert fitted(terms).numbers('predict(fit, nd, type = "response")') == pytest.approx(expected)


@pytest.mark.parametrize("change", ["k <- 5", "rm(k, hinge)", "hinge <- sqrt", "d$x <- 0"])
def test_later_changes_do_not_reach_the_fit(change):
    console = fitted("hinge(x) + I(a > k) + I(x^2 - mean(x))")
    before = console.numbers("predict(fit, nd)")
    console.run(change)
    assert console.numbers("predict(fit, nd)") == before


def test_each_fit_of_a_loop_keeps_its_own_constant():
    console = Console(DATA + "fits <- list(); for (k in 2:4) fits[[k]] <- glm(y ~ pmax(x, k), poisson, d)")
    assert console.numbers("predict(fits[[2]], d)") == pytest.approx(console.numbers("predict(fits[[2]])"))


def test_transforms_see_the_rows_that_the_fit_left_out():
    console = Console(DATA + "fit <- glm(y ~ I((x - mean(x))^2), poisson, d, subset = a > 1)")
    assert console.numbers("predict(fit, d[d$a > 1, ])") == pytest.approx(console.numbers("predict(fit)"))


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("y <- d$y; x <- d$x; predict(glm(y ~ x, poisson), data.frame(size = 1:16))", "no column x"),
        ("predict(glm(y ~ x, poisson, d, offset = log(d$a)), d)", "does not come from newdata"),
        ("predict(glm(y ~ I(x - k), poisson, d), data.frame(x = 1, k = 7))", "was a constant"),
        ("predict(glm(y ~ cut(x, 3), poisson, d), nd)", "outside the range"),
        ("predict(glm(y ~ factor(a), poisson, d), nd)", "no level 5"),
        ('predict(glm(y ~ I(x > 3), poisson, d), data.frame(x = "10"))', "was a number"),
        ("glm(y ~ x - offset(log(a)), poisson, d)", "offset cannot be subtracted"),
        ("update(glm(y ~ x, poisson, d), . ~ . - offset(a))", "offset cannot be subtracted"),
        ('glm(y - 1 ~ x, gaussian("log"), d)', "start ="),
        ("glm(y ~ x, poisson, d, control = list(epsilon = 1e-9), maxit = 2)", "ignores maxit"),
        ("glm(y ~ x, poisson, d, control = list(50))", "control takes"),
        ("summary(d, dispersion = 2)", "only to a glm"),
    ],
)
def test_what_r_would_get_silently_wrong_is_refused(code, words):
    assert words in Console(DATA).error(code)


def test_a_label_may_stand_for_the_number_in_a_factor():
    console = fitted("factor(a)")
    by_number = console.numbers("predict(fit, data.frame(a = 3))")
    assert console.numbers('predict(fit, data.frame(a = "3"))') == by_number


def test_a_null_subset_is_every_row():
    assert Console(DATA).number("nobs(glm(y ~ x, poisson, d, subset = NULL))") == 16


def test_the_name_of_a_link_is_that_link():
    assert '"probit"' in Console('probit <- "cloglog"').run("binomial(probit)$link")


def test_a_log_link_fits_zeros_from_a_given_start():
    console = Console(DATA + 'd$y[11] <- 0; fit <- glm(y ~ x + a, gaussian("log"), d, start = c(1, 0.3, 0))')
    console.run('simple <- glm(y ~ x, gaussian("log"), d, start = c(1, 0.3))')
    assert console.numbers("coef(simple)") == pytest.approx([0.7917284304, 0.3066874648], rel=1e-5)
    assert console.number('anova(fit)[["Resid. Dev"]][2]') == pytest.approx(
        console.number("deviance(simple)")
    )


def test_500_coefficients_are_allowed_and_501_are_not():
    console = Console("g <- gl(500, 2); y <- rnorm(1000); x <- runif(1000)")
    assert console.number("length(coef(glm(y ~ g)))") == 500
    assert "over 500" in console.error("glm(y ~ g + x)")


WITH_GAPS = DATA + "d$x[c(1, 3, 5, 7, 10, 12, 14, 16)] <- NA; fit <- glm(y ~ x, poisson, d)"


@pytest.mark.parametrize(
    "code",
    [
        "d$mu <- fitted(fit)",
        'd[["r"]] <- resid(fit)',
        'd[, "mu"] <- exp(predict(fit))',
        "d$mu <- as.numeric(fitted(fit))",
        "d$mu <- 0; d$mu[] <- round(fit$fitted.values)",
        "transform(d, h = hatvalues(fit))",
        "mutate(d, r = rstandard(fit))",
        "cbind(d, predict(fit, se.fit = TRUE)$se.fit)",
        "cbind(d$y, cooks.distance(fit))",
        "data.frame(y = d$y, mu = fitted(fit))",
        "d$y - fitted(fit)",
        "dpois(d$y, fitted(fit))",
        "ifelse(d$y > 3, fitted(fit), 0)",
        "d$mu <- fitted(glm(y ~ a, poisson, d, subset = y > 6))",
    ],
)
def test_results_for_some_rows_are_not_recycled_over_all(code):
    assert "only 8 of the 16 rows" in Console(WITH_GAPS).error(code)


def test_results_for_some_rows_can_be_put_in_those_rows():
    console = Console(WITH_GAPS)
    console.run(
        "d$mu[!is.na(d$x)] <- fitted(fit); d$all <- predict(fit, d, type = 'response'); d$w <- c(0.5, 2)"
    )
    assert console.numbers("d$mu") == pytest.approx(console.numbers("d$all"), nan_ok=True)


def test_a_column_with_a_stray_cell_enters_no_model():
    console = fitted("x")
    stray = StrayCell("x", "lost", 3)
    console.session.scope.variables["z"] = replace(strings(["1", "lost"] * 8), stray=stray)
    assert "line 3" in console.error("glm(y ~ z, poisson, d)")
    assert "line 3" in console.error("predict(fit, list(x = z))")
