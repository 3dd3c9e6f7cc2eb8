"""Code is coloured by what R would make of it, however unfinished it is."""

import random

import pytest
from rich.text import Text

from tutor.text.code import MATCHED, STRAY, bracket_styles, colour


def columns(styles, row, wanted):
    return sorted(column for (at, column), style in styles.items() if at == row and style == wanted)


def test_each_kind_of_token_has_its_own_style():
    code = Text('if (TRUE) glm(y, 2, "a#b") # why')
    colour(code)
    styles = {code.plain[span.start : span.end]: span.style for span in code.spans}
    assert styles["if"] == "magenta"
    assert styles["glm"] == "bold"
    assert styles["2"] == "cyan"
    assert styles['a#b"'] == "green"
    assert styles["# why"] == "dim italic"
    assert "y" not in styles


@pytest.mark.parametrize(
    ("typed", "cursor", "earlier_lines", "matched", "strays"),
    [
        ("f(g(x))", 7, "", [1, 6], []),
        ("f(g(x))", 6, "", [3, 5], []),
        ('f(")")', 6, "", [1, 5], []),
        ("x[[1]]", 6, "", [1, 5], []),
        ("ｆ（ｘ）", 4, "", [1, 3], []),
        ("f(x))", 5, "", [], [4]),
        ("f(x]", 4, "", [], [3]),
        ("x)", 2, "f(\n", [1], []),
    ],
)
def test_brackets_are_paired(typed, cursor, earlier_lines, matched, strays):
    lines = (earlier_lines + typed).split("\n")
    row = len(lines) - 1
    styles = bracket_styles(lines, (row, cursor))
    assert columns(styles, row, MATCHED) == matched
    assert columns(styles, row, STRAY) == strays


def test_any_text_keeps_its_characters():
    chance = random.Random(1)
    for _turn in range(500):
        typed = "".join(chance.choices("()[]{}\"'`#\\ x1.%（あ…", k=chance.randrange(12)))
        code = Text(typed)
        colour(code)
        for _row, column in bracket_styles([typed], (0, chance.randint(0, len(typed)))):
            assert typed[column] in "()[]{}（"
        assert code.plain == typed
        assert all(0 <= span.start <= span.end <= len(typed) for span in code.spans)
