"""The console's messages, limits and guards."""

import contextlib
import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import PLANTS, Console, cli

from tutor.figures.description import describe
from tutor.figures.figure import Figure
from tutor.figures.text.render import render
from tutor.r.errors import FaultError, InterruptError, RError
from tutor.r.runtime.registry import BUILTINS
from tutor.r.syntax.deparse import deparse
from tutor.r.syntax.parser import is_unfinished, parse
from tutor.r.values.objects import RObject


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        ("sumary(fit1)", "Did you mean summary?"),
        ("Fit1", "Did you mean fit1?"),
        ("d$yy", "Did you mean y?"),
        ("fit1$devaince", "Did you mean deviance?"),
        ("glm(y ~ x, famly = poisson, data = d)", "Did you mean family?"),
        ("mean(y)", "write d$y"),
        ('d[d$f = "C", ]', "=="),
        ('subset(d, f = "C")', "=="),
        ('filter(d, f = "C")', "=="),
        ("if (pi = 3) 1", "=="),
        ("d[d$y > 5]", "comma"),
        ("anova(fit0, fit1, test = “Chisq”)", "straight"),
        ("lm(y ~ x, d)", "family = gaussian"),
        ("library(ggplot2)", "outside the part of R"),
        ("2 pi", "may be missing"),
        ("> head(d)", "prompt"),
        ("mean(1, 2, 3)", "c()"),
        ("mean(d$y, weights = d$x)", "no argument weights"),
        ("pchisq(3.84, 1, 2)", "lower.tail"),
        ("quantile(d$y, 95)", "0.95"),
        ('read.csv("C:\\Users\\a.csv")', "write /"),
        ("predict(fit1, data.frame(X = 10))", "no column x"),
    ],
)
def test_a_mistake_gets_its_fix_and_a_pointer(code, advice):
    message = Console(PLANTS).error(code)
    assert advice in message and message.endswith("^")


def test_the_pointer_stands_under_the_mistake():
    *_message, line, caret = Console().error("x <- 1\n種子 <- x + zz").splitlines()
    assert line == "  2: 種子 <- x + zz" and caret == " " * 17 + "^"


def test_full_width_code_runs_but_strings_keep_their_width():
    console = Console()
    assert console.number("ｘ　＜ー　ｃ（１，２）；ｓｕｍ（ｘ）ー０．５") == 2.5
    assert console.numbers('データ <- c("ＡＢ"、"ー"); データ') == ["ＡＢ", "ー"]
    assert (
        console.number('d <- read.csv(text = "ＢＭＩ,y\\n21,1\\n23,2"); mean(d$ＢＭＩ) + with(d, ＢＭＩ[1])')
        == 43
    )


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
    assert limit in Console(seconds=2 if "seconds" in limit else 60).error(code)


@pytest.mark.parametrize(
    "call",
    [
        'read.csv("{}")',
        'read.table("{}")',
        'source("{}")',
        'read_excel("{}")',
        'sapply("{}", read.csv)',
        'list.files("{}")',
        "getwd()",
    ],
)
def test_files_are_out_of_reach_unless_granted(call, tmp_path):
    (path := tmp_path / "marks.csv").write_text("a,b\n1,2\n")
    assert "Files cannot be opened here" in Console().error(call.format(path.as_posix()))


def test_cancelling_stops_long_work_and_keeps_the_variables():
    console = Console(PLANTS + "kept <- 1")
    threading.Timer(0.2, console.session.context.monitor.cancel.set).start()
    with pytest.raises(InterruptError):
        console.run("{kept <- 2; lr_bootstrap(fit0, fit1, 1e7)}")
    console.session.context.monitor.cancel.clear()
    assert console.number("kept") == 1


def test_every_function_has_help_whose_example_runs():
    for name, function in BUILTINS.items():
        console = Console()
        assert function.example.splitlines()[-1] in console.run(f"?{name}") and function.summary
        console.run(function.example)


def test_completion_and_unfinished_commands():
    session = Console(PLANTS).session
    assert session.completions("summary(fit")[1][:2] == ["fit0", "fit1"]
    assert session.completions("fit1$nu") == ("nu", ["null.deviance"])
    assert "family = " in session.completions("glm(y ~ x, fam")[1]
    assert [is_unfinished(code) for code in ("f(1,", "x +", '"open', "if (x)", "f(1))", "1")] == [
        True
    ] * 4 + [False] * 2


def test_piped_code_behaves_like_rscript():
    done = cli("console", typed="1 + 1\nsqrt(-1)\nnope\n3\n")
    assert (done.returncode, done.stdout) == (1, "[1] 2\n[1] NaN\n")
    assert "NaNs produced" in done.stderr and "nope not found" in done.stderr
    assert cli("console", "-e", "1\n2 +* 3").stdout == "[1] 1\n"


VALUES = [
    *(
        "0",
        "1",
        "-1",
        "2.5",
        "1e300",
        "NA",
        "NaN",
        "Inf",
        "NULL",
        "TRUE",
        '"a"',
        '""',
        "1:3",
        "c(1, NA, -2)",
        "numeric(0)",
    ),
    *(
        "d",
        "d$y",
        "d$f",
        "d[0, ]",
        "factor(d$f)",
        "fit0",
        "fit1",
        "y ~ x",
        "~x",
        "sqrt",
        "list()",
        "list(a = 1)",
    ),
    *(
        "matrix(1:4, 2)",
        "table(d$f)",
        "function(x) x",
        "poisson",
        "__class__",
        '"__import__"',
        "summary(fit1)",
    ),
]
FORMS = [
    "{}[{}]",
    "{}[[{}]]",
    "{}[{}, 1]",
    "x <- {}; x[{}] <- 1; x",
    "x <- {}; names(x) <- {}; x",
    "x <- {}; x$a <- {}; x",
    "({})({})",
]
FORMS += [f"{{}} {sign} {{}}" for sign in ("+", "^", ":", "==", "<", "&&", "|", "%in%", "%*%", "%>%")]
values = st.sampled_from(VALUES).map("({})".format)
calls = st.builds(
    lambda name, arguments: f"{name}({', '.join(arguments)})",
    st.sampled_from(sorted(BUILTINS)),
    st.lists(values, max_size=3),
)
forms = st.builds(str.format, st.sampled_from(FORMS), values, values)
PREPARED = Console(PLANTS + "plot(1:3)", seconds=2)


@settings(max_examples=2500)
@given(calls | forms | st.text(alphabet="xd1. \n\"'`\\()[]{},;$<-=~%!:#ｘー", max_size=15))
def test_no_code_escapes_as_a_python_error_or_value(code):
    session, drawn = PREPARED.session.child(0), []
    with contextlib.suppress(RError), session.sending_output(drawn.append):
        session.run("plot(1:3)")
        try:
            result = session.run(code)
        except FaultError as fault:
            raise AssertionError(code) from fault
        assert result is None or isinstance(result, RObject)
    for figure in [each for _stream, each in drawn if isinstance(each, Figure)][1:]:
        assert render(figure, 60, 12) and isinstance(describe(figure), str)


atoms = st.sampled_from(["x", "2", '"a b"', "`odd name`", "TRUE"])
trees = st.recursive(
    atoms,
    lambda inner: st.builds(
        str.format,
        st.sampled_from(
            [
                "{} + {}",
                "-{}^{}",
                "f({}, k = {})",
                "({})[{}]",
                "({} < {})",
                "{}:{}",
                "function(v) {} * {}",
                "(if ({}) {} else 1)",
            ]
        ),
        inner,
        inner,
    ),
    max_leaves=8,
)


@given(trees)
def test_deparsed_code_parses_to_the_same_tree(code):
    text = deparse(parse(code)[0].node)
    assert deparse(parse(text)[0].node) == text and text.replace(" ", "") == code.replace(" ", "")
