"""Code is read as R reads it, and written back as it was read."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import Console

from tutor.r.syntax.deparse import deparse
from tutor.r.syntax.parser import is_unfinished, parse


def test_the_pointer_stands_under_the_mistake():
    *_message, line, caret = Console().error("x <- 1\n種子 <- x + zz").splitlines()
    assert line == "  2: 種子 <- x + zz"
    assert caret == " " * 17 + "^"


def test_full_width_code_runs_but_strings_keep_their_width():
    console = Console()
    assert console.number("ｘ　＜ー　ｃ（１，２）；ｓｕｍ（ｘ）ー０．５") == 2.5
    assert console.numbers('データ <- c("ＡＢ"、"ー"); データ') == ["ＡＢ", "ー"]
    console.run('d <- read.csv(text = "ＢＭＩ,y\\n21,1\\n23,2")')
    assert console.number("mean(d$ＢＭＩ) + with(d, ＢＭＩ[1])") == 43


@pytest.mark.parametrize("code", ["f(1,", "x +", '"open', "if (x)"])
def test_code_that_another_line_could_complete_is_unfinished(code):
    assert is_unfinished(code)


@pytest.mark.parametrize("code", ["f(1))", "1"])
def test_whole_or_broken_code_is_not_unfinished(code):
    assert not is_unfinished(code)


ATOMS = ["x", "2", '"a b"', "`odd name`", "TRUE"]
TEMPLATES = [
    "{} + {}",
    "-{}^{}",
    "f({}, k = {})",
    "({})[{}]",
    "({} < {})",
    "{}:{}",
    "function(v) {} * {}",
    "(if ({}) {} else 1)",
]


def compound_code(operands):
    return st.builds(str.format, st.sampled_from(TEMPLATES), operands, operands)


@given(st.recursive(st.sampled_from(ATOMS), compound_code, max_leaves=8))
def test_deparsed_code_parses_to_the_same_tree(code):
    text = deparse(parse(code)[0].node)
    assert deparse(parse(text)[0].node) == text
    assert text.replace(" ", "") == code.replace(" ", "")
