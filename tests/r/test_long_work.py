"""No command may hold up an interrupt, or fill the memory before it is refused."""

import tracemalloc

import pytest
from support import Console

from tutor.r.errors import InterruptError

LONG = 's <- paste(rep("a", 3e5), collapse = ""); many <- rep(s, 1e5)'


@pytest.fixture(scope="module")
def console():
    return Console(LONG)


@pytest.mark.parametrize(
    ("code", "limit"),
    [
        ("1:1e9", "10,000,000"),
        ("rep(1:1000, 1e6)", "10,000,000"),
        ("matrix(0, 1e5, 1e5)", "10,000,000"),
        ("x <- 1; x[1e12] <- 1", "10,000,000"),
        ("f <- function(n) f(n + 1); f(1)", "100 deep"),
        ("(" * 60 + "1" + ")" * 60, "50 deep"),
        ("+".join(["1"] * 20_000), "too deeply"),
        ("1;" * 150_000, "200,000"),
        ('s <- "ab"; repeat s <- paste(s, s)', "characters"),
        ("repeat print(1:1000)", "characters"),
        ("glm(1:2000 ~ factor(1:2000))", "500"),
        ("repeat {}", "limit of 2 seconds"),
        ("x <- 1; repeat x <- list(x, x)", "limit of 2 seconds"),
    ],
    ids=lambda value: value[:30],
)
def test_work_past_a_limit_is_refused(code, limit):
    seconds = 2 if "seconds" in limit else 60
    assert limit in Console(seconds=seconds).error(code)


@pytest.mark.parametrize("pattern", ["a*b", "(a+)+b", "(a|aa)*c$", ".*.*.*=", "^(a?){20}b", "\\\\w+!"])
def test_patterns_that_backtrack_elsewhere_are_answered(console, pattern):
    assert console.numbers(f'c(grepl("{pattern}", s), nchar(gsub("{pattern}", "", s)))') == [0, 3e5]


@pytest.mark.parametrize(
    ("code", "word"),
    [
        ('grepl("a{1000}b", s)', "too complex"),
        ('grepl("(a{1000}){1000}", "a")', "not valid"),
        ('grepl("(", "a")', "not valid"),
        ('grepl("[a", "a")', "not valid"),
        ('grepl(paste0(s, "."), "a")', "at most"),
        ('grepl("(a)\\\\1", "aa")', "outside the part of R"),
        ('grepl("\\\\bé", "é")', "beyond ASCII"),
        ('grepl("[\\\\d]", "1")', "[[:digit:]]"),
    ],
)
def test_patterns_that_cannot_be_run_as_r_would_are_refused(console, code, word):
    assert word in console.error(code)


@pytest.mark.parametrize(
    "code",
    [
        "many",
        "matrix(many, 100)",
        "c(s, rep('a', 9000))",
        "setNames(1:9000, many[1:9000])",
        "matrix(1, 1, 9000, dimnames = list(s, NULL))",
        "data.frame(many)",
        "print(data.frame(many), row.names = FALSE)",
        "lapply(1:1000, function(i) s)",
        "cat(many)",
        "cat(1:1e5, sep = s)",
        "message(many)",
        "paste(many)",
        "paste(1:1e5, collapse = s)",
        "paste(1:1e5, 1, sep = s)",
        "toupper(many)",
        "format(many)",
        "format(c(s, rep('a', 9000)))",
        "format(1:1e5, width = 1e6)",
        "format(1e300, scientific = FALSE, big.mark = s)",
        "sprintf('%s', many)",
        "sprintf(s, 1:1e5)",
        "gsub('a', s, s)",
    ],
)
def test_too_much_text_is_refused_before_it_is_made(console, code):
    tracemalloc.start()
    try:
        message = console.error(code)
        _size, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert "at most" in message
    assert peak < 40e6


class InterruptedSoon:
    """This event stands for Ctrl-C, pressed once the call is under way."""

    def __init__(self):
        self.looks = 0

    def is_set(self):
        self.looks += 1
        return self.looks > 3


@pytest.mark.parametrize(
    "code",
    [
        "qbeta(u, 2, 3)",
        "qpois(u, 1e9)",
        "choose(u, 20)",
        "paste(u)",
        "format(u)",
        "sprintf('%f', u)",
        "nchar(u)",
        "as.character(u)",
        "factor(u)",
        "table(u)",
        "cat(u)",
        "grepl('.', u)",
        "gsub('a.*b|a', '', s)",
    ],
)
def test_a_long_call_can_be_interrupted(code):
    console = Console('u <- runif(5e4); s <- paste(rep("a", 3e4), collapse = "")')
    console.session.context.monitor.cancel = InterruptedSoon()
    with pytest.raises(InterruptError):
        console.session.value(code)
