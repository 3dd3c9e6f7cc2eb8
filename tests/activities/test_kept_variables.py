"""What comes back in a console is what was left there."""

import random

import numpy as np
import pytest
from stored_kinds import EVERY_KIND, USES

from tutor.activities.activity import Learner
from tutor.activities.console import kept_variables
from tutor.activities.console.workspace import Desk
from tutor.r.errors import RError
from tutor.r.runtime.scope import Pending
from tutor.r.values.objects import number
from tutor.records.database import DatabaseError
from tutor.records.files import export_record
from tutor.records.log import Event, Log
from tutor.records.variables import VariableTables

TOPIC = "(console)"


def said(desk, code):
    written = desk.written
    desk.enter(code)
    return "".join(output for _stream, output in desk.since(written)[1:])


def value(desk, code):
    return desk.run(code).data.tolist()


def used_bytes(learner):
    return VariableTables(learner.log, TOPIC).learners_bytes()


def lesson():
    """Gives a at step 0, b at step 2 and a new a at step 4."""
    steps = [{"a": number(1)}, {}, {"b": number(2)}, {}, {"a": number(3)}]
    given = 0

    def supply(level):
        nonlocal given
        variables = {}
        for step in steps[given : level + 1]:
            variables |= step
        given = max(given, level + 1)
        return variables

    return supply


@pytest.fixture
def reopen(learner):
    return lambda *supply: Desk(learner, TOPIC, *supply)


def test_every_kind_comes_back(reopen):
    first = reopen()
    first.run(EVERY_KIND)
    second = reopen()
    for name in first.session.scope.variables:
        assert said(second, name) == said(first, name)
    assert said(second, USES) == said(first, USES)


def test_files_are_not_read_again(reopen, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "trial.csv").write_text("x,y\n0,1\n1,3\n")
    reopen().run('fit <- glm(y ~ x, poisson, read.csv("trial.csv"))')
    (tmp_path / "trial.csv").write_text("x,y\n0,3\n1,1\n")
    assert value(reopen(), "coef(fit)[2]") == pytest.approx([np.log(3)])


def test_a_variable_is_loaded_when_used_and_not_written_again(reopen, database):
    reopen().run("x <- runif(100); y <- runif(100)")
    stored = database.rows("SELECT rowid, * FROM variables")
    desk = reopen()
    desk.run("mean(x)")
    assert isinstance(desk.session.scope.variables["y"], Pending)
    assert database.rows("SELECT rowid, * FROM variables") == stored


def test_columns_complete_at_once(reopen):
    reopen().run("d <- data.frame(dose = 1:3)")
    assert reopen().session.completions("d$do") == ("do", ["dose"])


def test_functions_go_on_sharing_what_they_enclose(reopen):
    reopen().run("make <- function() { n <- 0; function() n <<- n + 1 }; one <- make(); same <- one; one()")
    reopen().run("same()")
    desk = reopen()
    assert value(desk, "c(one(), same(), make()())") == [3, 4, 1]


def test_saving_leaves_the_random_numbers_alone(reopen):
    desk = reopen()
    desk.run("make <- function(unused = print(runif(1))) function() 1")
    expected = value(desk, "set.seed(1); runif(1)")
    assert said(desk, "set.seed(1); f <- make()") == ""
    assert value(desk, "runif(1)") == expected


def test_any_run_of_commands_comes_back(reopen):
    rng = random.Random(3)
    forms = [
        "{a} <- runif(20)",
        "{a} <- {b}",
        "rm({a})",
        "{a} <- list({b}, 1)",
        "{a} <- NULL",
        "{a}[[1]] <- 0",
    ]
    forms += ['{{ {a} <- 1; stop("no") }}', "{a} <- (function(v) function() v)({b})", "{a} <- {b}()"]
    desk = reopen()
    for _round in range(12):
        for _command in range(5):
            desk.enter(rng.choice(forms).format(a=rng.choice("uvw"), b=rng.choice("uvw")))
        left = said(desk, "ls()") + "".join(said(desk, name) for name in "uvw")
        back = reopen()
        assert said(back, "ls()") + "".join(said(back, name) for name in "uvw") == left
        desk = reopen()


def test_replaced_and_removed_values_are_not_kept(reopen, learner):
    desk = reopen()
    for _round in range(5):
        desk.run("x <- runif(10000); f <- (function(v) { self <- function() v; self })(x)")
    assert used_bytes(learner) < 90_000
    desk.run("rm(x, f)")
    assert used_bytes(learner) == 0


def test_a_reset_clears_only_its_own_console(reopen, learner):
    reopen().run("x <- 1")
    Desk(learner, "other").run("x <- 2")
    learner.log.add("reset", TOPIC)
    assert not reopen().session.scope.variables
    assert value(Desk(learner, "other"), "x") == [2]


def test_an_old_reset_from_another_machine_clears_nothing(reopen, learner):
    reopen().run("x <- 1")
    learner.log.merge([Event("0" * 32, "reset", TOPIC, 5.0, 5.0, {})])
    assert value(reopen(), "x") == [1]


def test_variables_are_not_exported(reopen, learner):
    reopen().run('x <- "confidential"')
    assert "confidential" not in export_record(learner.log, "me")


def test_what_was_last_seen_of_a_lessons_variables_returns(reopen):
    desk = reopen(lesson())
    desk.run("a <- 10; b <- 20")
    desk.reach(2)
    assert value(reopen(lesson()), "c(a, b)") == [10, 2]
    desk.reach(4)
    assert value(reopen(lesson()), "c(a, b)") == [3, 2]
    desk.run("rm(b); a <- 30")
    back = reopen(lesson())
    back.reach(4)
    assert value(back, "c(a, length(ls()))") == [30, 1]


def test_a_failed_write_loses_nothing(reopen, database):
    desk = reopen()
    database.rows("PRAGMA query_only = ON")
    with pytest.raises(DatabaseError):
        desk.run("x <- runif(50); y <- 2")
    database.rows("PRAGMA query_only = OFF")
    left = value(desk, "c(x, y)")
    assert value(reopen(), "c(x, y)") == left


def test_two_windows_do_not_spoil_each_others_values(reopen):
    first = reopen()
    first.run("x <- runif(50)")
    second = reopen()
    reopen().run("rm(x)")
    first.run("y <- list(x)")
    assert value(reopen(), "y[[1]]") == value(first, "x")
    first.run("rm(y)")
    assert "another window" in said(second, "x")


class TestTheLimit:
    @pytest.fixture
    def learner(self, course, database, monkeypatch):
        monkeypatch.setattr(kept_variables, "REMOTE_BYTES", 100_000)
        return Learner(course, Log(database, "ann"))

    def test_a_value_past_it_stays_usable_but_no_older_one_returns(self, reopen):
        desk = reopen()
        desk.run("x <- 1")
        assert "0.1 MB in all" in said(desk, "{ x <- runif(20000); y <- 2 }")
        assert said(desk, "length(x)") == "[1] 20000\n"
        assert "too large to keep" in said(reopen(), "x")
        assert value(reopen(), "y") == [2]

    def test_it_covers_all_consoles(self, reopen, learner):
        Desk(learner, "other").run("x <- runif(8000)")
        assert "MB in all" in said(reopen(), "y <- runif(8000)")
        assert used_bytes(learner) < 100_000

    def test_removing_makes_room(self, reopen):
        reopen().run("x <- runif(8000); y <- runif(8000); rm(x)")
        assert value(reopen(), "length(y)") == [8000]

    def test_it_covers_what_functions_enclose(self, reopen):
        desk = reopen()
        desk.run("f <- (function(v) function(n) { if (n) v <<- runif(n); length(v) })(1)")
        assert "MB in all" in said(desk, "f(20000)")
        assert "too large to keep" in said(reopen(), "f(0)")


class TestCommandsOfTheFirstRelease:
    @pytest.fixture
    def earlier(self, learner):
        def add(*commands, level=0):
            for code in commands:
                state = np.random.default_rng(7).bit_generator.state
                learner.log.add("command", TOPIC, code=code, rng=state, level=level)

        return add

    @pytest.mark.parametrize(
        ("commands", "expected"),
        [
            (["x <- 1", "y <- x", "x <- 5", "z <- c(x, y)"], [5, 1]),
            (["f <- function() k", "k <- 2", "z <- f()", "k <- 3"], [2]),
            (["z <- 1:2", "z[2] <- 7", "if (FALSE) z <- 0"], [1, 7]),
            (["z <- 0", "for (i in 1:3) z <- z + i"], [6]),
            (["z <- 0", "add <- function() z <<- z + 1", "add()", "add()"], [2]),
            (["z <- 0", "w <- sapply(1:3, function(i) z <<- z + i)"], [6]),
            (["m <- function() { n <- 0; function() n <<- n + 1 }", "f <- m()", "y <- f()", "z <- f()"], [2]),
            (["x <- 1", "y <- 2", 'rm(list = c("x"))', "z <- length(ls())"], [1]),
            (["x <- 1", "rm(list = ls())", "z <- length(ls())"], [0]),
            (["z <- 0", *["z <- z + 1"] * 500], [500]),
            (["z <- runif(1)"], [np.random.default_rng(7).random()]),
        ],
    )
    def test_values_are_made_again(self, earlier, reopen, database, commands, expected):
        with database.transaction():
            earlier(*commands)
        assert value(reopen(), "z") == expected

    def test_only_what_is_needed_is_run(self, earlier, reopen):
        earlier('slow <- stop("was run")', "x <- 2", "y <- x * 2")
        desk = reopen()
        assert not desk.transcript
        assert value(desk, "y") == [4]
        with pytest.raises(RError, match="could not be run again"):
            desk.run("slow")

    def test_a_function_sees_the_present_variables(self, earlier, reopen):
        earlier("k <- 1", "f <- function() k")
        assert value(reopen(), "k <- 9; f()") == [9]

    def test_new_work_is_not_undone(self, earlier, reopen):
        earlier("x <- 1", "y <- x", "z <- 3")
        reopen().run("x <- 5; rm(z)")
        assert value(reopen(), "c(x, y, length(ls()))") == [5, 1, 2]

    def test_lesson_variables_are_those_of_the_time(self, earlier, reopen):
        earlier("z <- a", "a <- 10", "b <- 0")
        earlier("y <- a + b", "rm(b)", level=2)
        desk = reopen(lesson())
        desk.reach(4)
        assert value(desk, "c(z, y, a, length(ls()))") == [1, 12, 3, 3]

    def test_a_file_is_read_once_more_and_never_silently(self, earlier, reopen, tmp_path, monkeypatch):
        monkeypatch.chdir(tmp_path)
        earlier('d <- read.csv("trial.csv")', "total <- sum(d$x)", 'typed <- read.csv(text = "x\\n1")')
        assert "could not be run again" in said(reopen(), "total")
        (tmp_path / "trial.csv").write_text("x\n1\n2\n")
        assert 'read by: d <- read.csv("trial.csv")' in said(reopen(), "total + missing")
        (tmp_path / "trial.csv").write_text("x\n5\n")
        assert said(reopen(), "total; typed$x") == "[1] 3\n[1] 1\n"

    def test_a_script_gives_its_variables(self, earlier, reopen, tmp_path, monkeypatch):
        monkeypatch.chdir(tmp_path)
        (tmp_path / "own.R").write_text("x <- 2\n")
        earlier("x <- 1", 'source("own.R")')
        assert said(reopen(), "x").endswith('source("own.R")\n[1] 2\n')
