"""What comes back in a console is what was left there."""

import random

import numpy as np
import pytest
from stored_kinds import EVERY_KIND, USES
from workspaces import TOPIC, lesson_supply, said, value_of

from tutor.activities.console import kept_variables
from tutor.activities.console.workspace import Workspace
from tutor.activities.learner import Learner
from tutor.r.runtime.scope import Pending
from tutor.records.database import DatabaseError
from tutor.records.events import CommandRun, Reset
from tutor.records.files import export_record
from tutor.records.log import Log
from tutor.records.variables import VariableTables


def used_bytes(learner):
    return VariableTables(learner.log, TOPIC).learners_bytes()


def said_of_each_variable(workspace):
    return [said(workspace, code) for code in ("ls()", "u", "v", "w")]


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
    assert value_of(reopen(), "coef(fit)[2]") == pytest.approx([np.log(3)])


def test_a_variable_is_loaded_when_used_and_not_written_again(reopen, database):
    reopen().run("x <- runif(100); y <- runif(100)")
    stored = database.rows("SELECT rowid, * FROM variables")
    workspace = reopen()
    workspace.run("mean(x)")
    assert isinstance(workspace.session.scope.variables["y"], Pending)
    assert database.rows("SELECT rowid, * FROM variables") == stored


def test_the_latest_commands_come_back_in_order_and_unchanged(reopen, learner):
    commands = [f"x <- {number}" for number in range(250)] + ['"a\0b"', '"\udc80"', '"あ"']
    with learner.log.database.transaction():
        for code in commands:
            learner.log.add(CommandRun(TOPIC, code=code))
    assert list(reopen().contents().history) == commands[-200:]


def test_columns_complete_at_once(reopen):
    reopen().run("d <- data.frame(dose = 1:3)")
    assert reopen().session.completions("d$do") == ("do", ["dose"])


def test_functions_go_on_sharing_what_they_enclose(reopen):
    reopen().run("make <- function() { n <- 0; function() n <<- n + 1 }; one <- make(); same <- one; one()")
    reopen().run("same()")
    workspace = reopen()
    assert value_of(workspace, "c(one(), same(), make()())") == [3, 4, 1]


def test_saving_leaves_the_random_numbers_alone(reopen):
    workspace = reopen()
    workspace.run("make <- function(unused = print(runif(1))) function() 1")
    expected = value_of(workspace, "set.seed(1); runif(1)")
    assert said(workspace, "set.seed(1); f <- make()") == ""
    assert value_of(workspace, "runif(1)") == expected


def test_any_run_of_commands_comes_back(reopen):
    rng = random.Random(3)
    forms = [
        "{a} <- runif(20)",
        "{a} <- {b}",
        "rm({a})",
        "{a} <- list({b}, 1)",
        "{a} <- NULL",
        "{a}[[1]] <- 0",
        '{{ {a} <- 1; stop("no") }}',
        "{a} <- (function(v) function() v)({b})",
        "{a} <- {b}()",
    ]
    workspace = reopen()
    for _round in range(12):
        for _command in range(5):
            workspace.enter(rng.choice(forms).format(a=rng.choice("uvw"), b=rng.choice("uvw")))
        left = said_of_each_variable(workspace)
        assert said_of_each_variable(reopen()) == left
        workspace = reopen()


def test_replaced_and_removed_values_are_not_kept(reopen, learner):
    workspace = reopen()
    for _round in range(5):
        workspace.run("x <- runif(10000); f <- (function(v) { self <- function() v; self })(x)")
    assert used_bytes(learner) < 90_000
    workspace.run("rm(x, f)")
    assert used_bytes(learner) == 0


def test_a_reset_clears_only_its_own_console(reopen, learner):
    reopen().run("x <- 1")
    Workspace(learner, "other").run("x <- 2")
    learner.log.add(Reset(TOPIC))
    assert not reopen().session.scope.variables
    assert value_of(Workspace(learner, "other"), "x") == [2]


def test_an_old_reset_from_another_machine_clears_nothing(reopen, learner):
    reopen().run("x <- 1")
    learner.log.merge([Reset(TOPIC, id="0" * 32, time=5.0, rank=5.0)])
    assert value_of(reopen(), "x") == [1]


def test_variables_are_not_exported(reopen, learner):
    reopen().run('x <- "confidential"')
    assert "confidential" not in export_record(learner.log, "me")


def test_what_was_last_seen_of_a_lessons_variables_returns(reopen):
    workspace = reopen(lesson_supply())
    workspace.run("a <- 10; b <- 20")
    workspace.reach(2)
    assert value_of(reopen(lesson_supply()), "c(a, b)") == [10, 2]
    workspace.reach(4)
    assert value_of(reopen(lesson_supply()), "c(a, b)") == [3, 2]
    workspace.run("rm(b); a <- 30")
    back = reopen(lesson_supply())
    back.reach(4)
    assert value_of(back, "c(a, length(ls()))") == [30, 1]


def test_a_failed_write_loses_nothing(reopen, database):
    workspace = reopen()
    database.rows("PRAGMA query_only = ON")
    with pytest.raises(DatabaseError):
        workspace.run("x <- runif(50); y <- 2")
    database.rows("PRAGMA query_only = OFF")
    left = value_of(workspace, "c(x, y)")
    assert value_of(reopen(), "c(x, y)") == left


def test_two_windows_do_not_spoil_each_others_values(reopen):
    first = reopen()
    first.run("x <- runif(50)")
    second = reopen()
    reopen().run("rm(x)")
    first.run("y <- list(x)")
    assert value_of(reopen(), "y[[1]]") == value_of(first, "x")
    first.run("rm(y)")
    assert "another window" in said(second, "x")


class TestTheLimit:
    @pytest.fixture
    def learner(self, course, database, monkeypatch):
        monkeypatch.setattr(kept_variables, "REMOTE_BYTES", 100_000)
        return Learner(course, Log(database, "ann"))

    def test_a_value_past_it_stays_usable_but_no_older_one_returns(self, reopen):
        workspace = reopen()
        workspace.run("x <- 1")
        assert "0.1 MB in all" in said(workspace, "{ x <- runif(20000); y <- 2 }")
        assert said(workspace, "length(x)") == "[1] 20000\n"
        assert "too large to keep" in said(reopen(), "x")
        assert value_of(reopen(), "y") == [2]

    def test_it_covers_all_consoles(self, reopen, learner):
        Workspace(learner, "other").run("x <- runif(8000)")
        assert "MB in all" in said(reopen(), "y <- runif(8000)")
        assert used_bytes(learner) < 100_000

    def test_removing_makes_room(self, reopen):
        reopen().run("x <- runif(8000); y <- runif(8000); rm(x)")
        assert value_of(reopen(), "length(y)") == [8000]

    def test_it_covers_what_functions_enclose(self, reopen):
        workspace = reopen()
        workspace.run("f <- (function(v) function(n) { if (n) v <<- runif(n); length(v) })(1)")
        assert "MB in all" in said(workspace, "f(20000)")
        assert "too large to keep" in said(reopen(), "f(0)")
