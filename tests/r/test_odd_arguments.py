"""Odd arguments get a message, and only a bug of ours is logged as a fault."""

import random

import pytest
from support import Console

from tutor.r.errors import FaultError, RError
from tutor.r.runtime.arguments import DOTS
from tutor.r.runtime.registry import BUILTINS, Builtin
from tutor.r.runtime.scope import Formula
from tutor.r.syntax.deparse import deparse
from tutor.r.syntax.parser import parse
from tutor.r.syntax.tree import Argument, Call, Name
from tutor.r.values.objects import StrayCell, strings

SETUP = """
odd <- data.frame(y = c(1, 4, 2, 7, 3, 9), x = 1:6, f = rep(c("a", "b"), 3))
odd_fit <- glm(y ~ x, poisson, odd)
odd_mixed <- glmer(y ~ x + (1 | f), odd, poisson)
"""
ODD = [
    *("0", "1", "-1", "2.5", "1e300", "-1e300", "NA", "NaN", "Inf", "-Inf", "NULL", "TRUE"),
    *('"a"', '""', 'c("a", NA)', "letters[0]", "1:3", "c(1, NA, -2)", "c(0, 0)", "c(a = 1, b = Inf)"),
    *("numeric(0)", "factor(odd$f)", "factor(NA)", "odd", "odd$y", "odd[0, ]", "odd[0]", "data.frame()"),
    *(
        "odd_fit",
        "odd_mixed",
        "summary(odd_fit)",
        "y ~ x",
        "~x",
        "y ~ 1",
        "sqrt",
        "function(x) x",
        "poisson()",
    ),
    *("list()", "list(a = 1)", "list(1:2, NULL)", "matrix(1:4, 2)", "matrix(1:6, 2)", "matrix(1:4, 2)[0, ]"),
    *('matrix("a")', "table(odd$f)", "table(odd$f, odd$x)"),
]
FORMS = [
    *(
        "{}[{}]",
        "{}[[{}]]",
        "{}[{}, {}]",
        "{}[[{}, {}]]",
        "{}$a",
        "-{}",
        "!{}",
        "if ({}) 1",
        "for (i in {}) i",
    ),
    *(f"v <- {{}}; {part} <- {{}}; v" for part in ("v[{}]", "v[[{}]]", "v[{}, {}]", "v$a", "v$a[{}]")),
    *(f"v <- {{}}; {name}(v) <- {{}}; v" for name in ("names", "levels", "rownames", "colnames")),
    *(f"{{}} {sign} {{}}" for sign in ("+", "^", "%/%", ":", "==", "<", "&&", "|", "%in%", "%*%", "%>%")),
    *(f'sapply({{}}, "{sign}", {{}})' for sign in ("$", "[", "<-", "for", "if", "~", "?", "!", "(", "|>")),
]


def odd_calls(name, rng, count):
    """Half are the function's example with one argument spoilt, which gets past its first checks."""
    function = BUILTINS[name]
    example = function.example if parse(function.example) else f"{name}()"  # Some are only a comment.
    *before, last = (statement.node for statement in parse(example))
    preparation = "".join(deparse(node) + "\n" for node in before)
    tags = [None if tag == DOTS else tag for tag in function.parameters] or [None]
    for turn in range(count):
        if turn % 2 and isinstance(last, Call) and last.name == name:
            tag = rng.choice(tags)
            kept = [each for each in last.arguments if tag is None or each.name != tag]
            position = list(function.parameters).index(tag) if tag else len(kept)
            if position < len(kept) and kept[position].name is None:
                del kept[position]
            spoilt = Argument(tag, parse(rng.choice(ODD))[0].node)
            yield preparation + deparse(Call(Name(name), (*kept, spoilt)))
        else:
            yield f"plot(1:3); {name}({', '.join(rng.choices(ODD, k=rng.randrange(4)))})"


def odd_forms(rng, count):
    for form in FORMS:
        for _turn in range(count):
            yield form.format(*(f"({each})" for each in rng.choices(ODD, k=4)))


def faults_of(programs):
    prepared = Console(SETUP, seconds=2)
    for code in programs:
        try:
            prepared.session.child(0).run(code)
        except FaultError as fault:
            yield code, fault.__cause__
        except RError:
            continue


def test_no_function_has_a_fault_on_odd_arguments():
    programs = []
    for name in BUILTINS:
        programs += odd_calls(name, random.Random(name), 14)
    assert list(faults_of(programs)) == []


def test_no_operator_has_a_fault_on_odd_operands():
    assert list(faults_of(odd_forms(random.Random(1), 30))) == []


@pytest.mark.parametrize("bug", [TypeError, AttributeError, KeyError, AssertionError])
def test_a_bug_is_logged_and_owned_and_loses_nothing(bug, home, monkeypatch):
    def broken():
        raise bug("a secret detail")

    monkeypatch.setitem(BUILTINS, "broken", Builtin("broken", "", "", broken, invisible=False))
    console = Console("kept <- 1")
    message = console.error("{kept <- 2; sapply(1, function(i) broken())}")
    assert "the fault is ours" in message
    assert "secret" not in message
    assert str(home) not in message
    log = (home / "errors.log").read_text(encoding="utf-8")
    assert "Traceback" in log
    assert bug.__name__ in log
    assert console.number("kept") == 1


def test_a_bug_in_printing_is_logged_too(home, monkeypatch):
    def broken(formula):
        raise AttributeError("a secret detail")

    monkeypatch.setattr(Formula, "show", broken)
    assert "the fault is ours" in Console().error("y ~ x")
    assert "a secret detail" in (home / "errors.log").read_text(encoding="utf-8")


def test_a_learners_mistake_is_not_logged(home):
    Console().error('sqrt("a")')
    assert not (home / "errors.log").exists()


@pytest.fixture
def with_stray_cell():
    console = Console()
    column = strings(["10", "lost", "9"])
    column.stray = StrayCell("y", "lost", 3)
    console.session.scope.variables["y"] = column
    console.run('d <- data.frame(x = 1:3, f = c("a", "a", "b")); d$y <- y')
    return console


@pytest.mark.parametrize(
    "code",
    [
        *("y + 1", "y > 9", 'y < "9"', "9 == y", "y %in% 9", "match(9, y)", "d > 1"),
        *("max(y)", "range(y)", "sort(y)", "order(y)", "rank(y)", "which.max(y)", "cor(d$x, y)"),
        *("tapply(y, d$f, mean)", "aggregate(d['y'], d['f'], max)", "xtabs(y ~ f, d)"),
        *("colMeans(d[-2])", "apply(d[-2], 1, sort)", "cbind(y, 1)[, 1] > 9", "t(y) > 9", "matrix(y) > 9"),
        *("d[-2, ]$y > 9", "y[1] <- NA; y > 9", "d$x[1] <- y[1]; d$x > 9", "d[1, 3] <- 1; d$y > 9"),
        *('ifelse(y == "lost", NA, y) > 9', "sapply(y, c) > 9", "unlist(split(y, d$f)) > 9", "rev(y) > 9"),
    ],
)
def test_a_column_with_a_stray_cell_is_never_used_as_numbers(with_stray_cell, code):
    assert 'line 3 of the file has "lost"' in with_stray_cell.error(code)


def test_a_stray_cell_can_be_found_and_mended(with_stray_cell):
    assert with_stray_cell.numbers('which(y == "lost")') == [2]
    assert with_stray_cell.numbers("table(y)") == [1, 1, 1]
    assert with_stray_cell.numbers('y[y == "lost"] <- "8"; sort(as.numeric(y))') == [8, 9, 10]
