"""These tests check the text that the built-in functions make of values."""

from rich.cells import cell_len
from support import Console


def test_wide_characters_align_in_a_printed_data_frame():
    printed = Console().run('data.frame(処理 = c("対照", "A"), y = 1:2)')
    widths = {cell_len(line) for line in printed.splitlines()}
    assert len(widths) == 1
