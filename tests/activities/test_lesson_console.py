"""The console inside a lesson keeps the learner's variables, and keeps them apart from the keys."""

from learners import at, console_output, enter, resumed, right_line

from tutor.lessons.topics import Topic


def test_console_variables_return_with_their_random_numbers(learner):
    navigator = at(learner, "bootstrap/question")
    console_output(navigator, "x <- rpois(20, 7)")
    console_output(navigator, "{x <- 0; nope}")
    before = console_output(navigator, "x")
    assert len(before.split()) == 21
    assert console_output(resumed(learner), "x") == before


def test_the_console_can_neither_see_nor_change_a_key(learner):
    navigator = at(learner, "bootstrap/generating-mean")
    for code in ("answer", "lambda", "update(fit0, I(0 * y + lambda) ~ 1)"):
        assert "not found" in console_output(navigator, code)
    console_output(navigator, "d$y <- d$y + 50; update(fit0, . ~ I((fit0 <<- 1) * x)); fit0 <- 1")
    assert "✓ Right" in enter(navigator, ":close", ":skip", ":back", "7.83")


def test_reset_restores_the_data_and_keeps_the_marks(learner):
    navigator = at(learner, "bootstrap/generating-mean")
    enter(navigator, "7.83")
    console_output(navigator, "d <- 1")
    assert "✓" not in enter(navigator, ":close", ":reset", "y")
    assert console_output(navigator, "nrow(d)") == "[1] 100\n"
    assert learner.progress().work.is_done(Topic("bootstrap", "generating-mean"))


def test_an_old_variable_does_not_outlive_a_later_steps_setup(learner):
    navigator = at(learner, "odds-ratios/fit")
    enter(navigator, "fit <- glm(cbind(infection, noinfection) ~ antibio, family = binomial, data = d)")
    later = at(learner, "odds-ratios/empty-cell")
    assert "✓ Right" in enter(later, right_line(later))
