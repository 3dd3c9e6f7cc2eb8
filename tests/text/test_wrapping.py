"""These tests check that wrapped text keeps its words, its width and the rules of Japanese."""

import unicodedata

from hypothesis import given
from hypothesis import strategies as st
from rich.text import Text

from tutor.text.wrapping import NO_LINE_START, output_lines, wrap

CHARACTERS = st.characters(exclude_categories=()) | st.sampled_from("\x1b\t\n 漢。\u0301")
PHRASES = st.sampled_from(["逸脱度は", "モデルです。", "G ", "= 4.51、", "（有意）", "likelihood ", "λ。"])


@given(st.text(CHARACTERS), st.integers(1, 40))
def test_any_printed_text_becomes_inert_lines(text, width):
    for line in output_lines(text, width):
        assert line.cell_len <= max(width, 4)
        categories = {unicodedata.category(character) for character in line.plain}
        assert categories.isdisjoint({"Cc", "Cs"})


@given(st.lists(PHRASES, max_size=40), st.integers(14, 78))
def test_wrapping_keeps_the_text_and_the_rules(pieces, width):
    text = "".join(pieces)
    lines = [line.plain for line in wrap(Text(text), width)]
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    for line in lines:
        assert Text(line).cell_len <= width
        assert not line.startswith(tuple(NO_LINE_START))
