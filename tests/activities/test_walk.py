"""A learner's way through a lesson, and what survives leaving it."""

from support import enter, shown

from tutor.activities.home import continuation, open_console, open_lesson
from tutor.activities.navigator import Guide
from tutor.progress.summary import Progress
from tutor.r.tables.datasets import install_original


def at(learner, topic):
    lesson, step = topic.split("/")
    return Guide(learner, lambda: open_lesson(learner, learner.course.find(lesson), step))


def resumed(learner):
    return Guide(learner, continuation(learner)[1])


def console_output(guide, code):
    enter(guide, *[":console"] * (guide.frame().desk is None), code)
    return guide.frame().desk.transcript[-1][1]


def test_only_wrong_answers_count_towards_the_solution(learner):
    guide = at(learner, "chi-squared/p-value")
    assert "The answer" not in enter(guide, "0.966", "0.03", "what", "", "0.5")
    assert "The answer: 0.034" in enter(guide, "0.7")
    assert [each.body["verdict"] for each in learner.log.events("attempt")] == [
        "wrong",
        "imprecise",
        "unreadable",
        "wrong",
        "wrong",
    ]
    assert Progress(learner).first_tries == {"chi-squared/p-value": False}
    assert {
        "seed",
        "question",
        "answer",
        "key",
        "tolerance",
        "mistake",
        "data",
        "version",
    } <= learner.log.events("attempt")[0].body.keys()


def test_enter_alone_passes_no_question(learner):
    guide = at(learner, "chi-squared/p-value")
    assert "take a hint" in enter(guide, *[""] * 5) and guide.current.state.step.id == "p-value"


def test_hints_come_one_at_a_time(learner):
    guide = at(learner, "chi-squared/p-value")
    assert "Hint 1" in (first := enter(guide, "?")) and "Hint 2" not in first
    assert "Hint 2" in enter(guide, "?") and "Hint 2" in shown(resumed(learner))


def test_a_run_grows_and_is_the_same_on_return(learner):
    guide = at(learner, "bootstrap/grow")
    assert guide.frame().view.page.figure is None
    totals = [
        enter(guide, line) and guide.frame().view.page.figure.panels[0].tail.total
        for line in ("c", ":draw 2", "1000")
    ]
    assert totals == [1, 11, 1011]
    assert resumed(learner).frame().view.page == guide.frame().view.page
    tail = guide.frame().view.page.figure.panels[0].tail
    assert "✓ Right" in enter(guide, "", "", f"{tail.count}/1011")


def test_console_variables_return_with_their_random_numbers(learner):
    guide = at(learner, "bootstrap/question")
    console_output(guide, "x <- rpois(20, 7)")
    console_output(guide, "{x <- 0; nope}")
    before = console_output(guide, "x")
    assert len(before.split()) == 21 and console_output(resumed(learner), "x") == before


def test_the_console_can_neither_see_nor_change_a_key(learner):
    guide = at(learner, "bootstrap/generating-mean")
    for code in ("answer", "lambda", "update(fit0, I(0 * y + lambda) ~ 1)"):
        assert "not found" in console_output(guide, code)
    console_output(guide, "d$y <- d$y + 50; update(fit0, . ~ I((fit0 <<- 1) * x)); fit0 <- 1")
    assert "✓ Right" in enter(guide, ":close", ":skip", ":back", "7.83")


def test_reset_restores_the_data_and_keeps_the_marks(learner):
    guide = at(learner, "bootstrap/generating-mean")
    enter(guide, "7.83")
    console_output(guide, "d <- 1")
    assert "✓" not in enter(guide, ":close", ":reset", "y")
    assert (
        console_output(guide, "nrow(d)") == "[1] 100\n"
        and "bootstrap/generating-mean" in Progress(learner).done
    )


def test_the_language_changes_in_place(learner):
    guide = at(learner, "chi-squared/p-value")
    english = enter(guide, "0.966")
    japanese = enter(guide, ":language")
    assert "有効数字" in japanese and "0.966" in japanese and "area" not in japanese
    assert enter(guide, ":language") == english


def test_installing_an_original_changes_no_past_mark(learner, originals, home):
    stored = (home / "originals/plants.txt").read_bytes()
    (home / "originals/plants.txt").unlink()
    assert "simulated data" in enter(at(learner, "chi-squared/p-value"), "0.034")
    before = learner.log.events("attempt")
    install_original(stored)
    assert "simulated data" not in shown(resumed(learner)) and learner.log.events("attempt") == before


def test_a_fault_in_the_tutor_is_a_sentence(learner, home, monkeypatch):
    guide = Guide(learner, lambda: open_console(learner))
    monkeypatch.setattr("tutor.activities.console.workspace.Desk.run", lambda self, code: 1 / 0)
    assert (
        "Something went wrong" in enter(guide, "1")
        and "ZeroDivisionError" in (home / "errors.log").read_text()
    )


def test_an_old_variable_does_not_outlive_a_later_steps_setup(learner):
    guide = at(learner, "odds-ratios/fit")
    enter(guide, "fit <- glm(cbind(infection, noinfection) ~ antibio, family = binomial, data = d)")
    later = at(learner, "odds-ratios/empty-cell")
    assert "✓ Right" in enter(later, later.current.state.posed.model_answer)


def test_copying_the_shown_solution_earns_nothing(learner):
    assert "✓ Right" in enter(at(learner, "chi-squared/p-value"), "0.5", "0.6", "0.7", "0.034")
    assert [each.body["verdict"] for each in learner.log.events("attempt")] == ["wrong"] * 3
