"""Variables that release 0.1.0 kept as commands are made again."""

import numpy as np
import pytest
from workspaces import TOPIC, lesson_supply, said, value_of

from tutor.r.errors import RError
from tutor.records.events import CommandRun


@pytest.fixture
def earlier(learner):
    """Give a function that records commands as release 0.1.0 did."""

    def add(*commands, level=0):
        for code in commands:
            state = np.random.default_rng(7).bit_generator.state
            learner.log.add(CommandRun(TOPIC, code=code, rng=state, level=level))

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
def test_values_are_made_again(earlier, reopen, database, commands, expected):
    with database.transaction():
        earlier(*commands)
    assert value_of(reopen(), "z") == expected


def test_only_what_is_needed_is_run(earlier, reopen):
    earlier('slow <- stop("was run")', "x <- 2", "y <- x * 2")
    workspace = reopen()
    assert not workspace.contents().transcript
    assert value_of(workspace, "y") == [4]
    with pytest.raises(RError, match="could not be run again"):
        workspace.run("slow")


def test_a_function_sees_the_present_variables(earlier, reopen):
    earlier("k <- 1", "f <- function() k")
    assert value_of(reopen(), "k <- 9; f()") == [9]


def test_new_work_is_not_undone(earlier, reopen):
    earlier("x <- 1", "y <- x", "z <- 3")
    reopen().run("x <- 5; rm(z)")
    assert value_of(reopen(), "c(x, y, length(ls()))") == [5, 1, 2]


def test_lesson_variables_are_those_of_the_time(earlier, reopen):
    earlier("z <- a", "a <- 10", "b <- 0")
    earlier("y <- a + b", "rm(b)", level=2)
    workspace = reopen(lesson_supply())
    workspace.reach(4)
    assert value_of(workspace, "c(z, y, a, length(ls()))") == [1, 12, 3, 3]


def test_a_file_is_read_once_more_and_never_silently(earlier, reopen, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    earlier('d <- read.csv("trial.csv")', "total <- sum(d$x)", 'typed <- read.csv(text = "x\\n1")')
    assert "could not be run again" in said(reopen(), "total")
    (tmp_path / "trial.csv").write_text("x\n1\n2\n")
    assert 'read by: d <- read.csv("trial.csv")' in said(reopen(), "total + missing")
    (tmp_path / "trial.csv").write_text("x\n5\n")
    assert said(reopen(), "total; typed$x") == "[1] 3\n[1] 1\n"


def test_a_script_gives_its_variables(earlier, reopen, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.R").write_text("x <- 2\n")
    earlier("x <- 1", 'source("own.R")')
    assert said(reopen(), "x").endswith('source("own.R")\n[1] 2\n')
