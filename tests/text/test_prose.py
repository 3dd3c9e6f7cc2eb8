"""These tests check how prose sets tables and writes numbers."""

import math

import pytest

from tutor.text.numbers import written
from tutor.text.prose import prose


@pytest.mark.parametrize("layout", ["", "d", ".3g", ".2f"])
def test_prose_can_write_infinite_and_missing_numbers(layout):
    assert [written(value, layout) for value in (math.inf, -math.inf, math.nan)] == ["Inf", "−Inf", "NA"]


def test_wide_characters_align_in_tables():
    lines = prose("| モデル | D |\n|---|--:|\n| 帰無 | 89.5 |\n| x | 5.0 |", 40)
    widths = {line.cell_len for line in lines}
    assert len(widths) == 1
