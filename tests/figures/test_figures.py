"""Figures and wrapped text."""

import math
import subprocess
import sys
import unicodedata
from pathlib import Path

import plotext
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.text import Text
from support import Console

from tutor.figures.description import describe
from tutor.figures.figure import Figure, Layer, Panel
from tutor.figures.text.render import render
from tutor.text.numbers import written
from tutor.text.prose import prose
from tutor.text.wrapping import NO_LINE_START, output_lines, wrap

anything = st.floats() | st.floats(-5, 5)
finite = st.floats(allow_nan=False, allow_infinity=False)


def drawn(code, width=60, height=14):
    figure = Console(code).outputs[-1][1]
    return figure, [line.plain for line in render(figure, width, height)]


@given(
    st.sampled_from(["points", "line", "vertical", "horizontal"]),
    st.lists(st.tuples(anything, anything), min_size=1, max_size=6),
    st.tuples(finite, finite),
    st.integers(16, 120),
    st.integers(5, 30),
)
def test_any_values_draw_within_the_width(shape, points, limits, width, height):
    x, y = map(list, zip(*points, strict=True))
    panel = Panel(
        (min(limits), max(limits)),
        (-5, 5),
        "体サイズ",
        "種子数",
        layers=[Layer(shape, x, y), Layer("slope", [], [x[0], y[0]])],
    )
    lines = render(Figure([panel]), width, height)
    assert len(lines) == max(height, 8) and {line.cell_len for line in lines} == {width}


def test_no_odd_figure_ends_the_process():
    program = [sys.executable, "-W", "error", Path(__file__).with_name("odd_figures.py"), "1", "200"]
    done = subprocess.run(program, capture_output=True, encoding="utf-8", timeout=300)
    last_line = done.stdout.splitlines()[-1]
    assert done.returncode == 0, f"{last_line}\n{done.stderr}"
    assert int(last_line) > 100


def test_many_crowded_layers_give_plotext_no_more_than_the_canvas_holds(monkeypatch):
    counts = []
    signal = plotext.figure.signal

    def counting_signal(x, y, **options):
        counts.append(len(x))
        return signal(x, y, **options)

    monkeypatch.setattr(plotext.figure, "signal", counting_signal)
    drawn('plot(0:1, 0:1, type = "n"); for (i in 1:30) lines(runif(500), runif(500), col = i)', 60, 14)
    assert 1000 < sum(counts) <= 60 * 14 * 8


def marked_rows(code):
    """The part inside the axes of each row that has a mark, from the top down."""
    _figure, lines = drawn(code)
    insides = [line.replace("┤", "│").partition("│")[2] for line in lines]
    return [inside for inside in insides if inside.strip()]


@pytest.mark.parametrize(
    "code",
    [
        "curve(qlogis(x), 0, 1)",
        "curve(x, -1.7e308, 1.7e308)",
        "curve(x, 0, 1e-320)",
        'plot(c(1:9, Inf), c(1:9, Inf), type = "l")',
        'plot(c(-1e308, 1e308), c(-1e308, 1e308), type = "l", xlim = 0:1, ylim = 0:1)',
    ],
)
def test_a_rising_line_is_drawn_whatever_its_ends(code):
    starts = [len(row) - len(row.lstrip()) for row in marked_rows(code)]
    assert len(starts) >= 7
    assert starts == sorted(starts, reverse=True)
    assert starts[0] - starts[-1] > 30


@pytest.mark.parametrize("value", ["1e308", "-1.797e308", "5e-324", "0", "1e17", "-1e-300"])
def test_a_point_is_drawn_at_any_size(value):
    assert "".join(marked_rows(f"plot({value}, {value})")).split() == ["o"]


def test_ticks_name_huge_values():
    _figure, lines = drawn("plot(1, 1e308)")
    assert next(line for line in lines if "┤" in line and "o" in line).lstrip().startswith("1e+308┤")


@pytest.mark.parametrize(
    "code",
    [
        'plot(c(-5, 5), 0:1, type = "n"); abline(0, 1e308)',
        'plot(as.numeric(1:1e5 == 777), type = "l")',
        'plot(0:1, 0:1, type = "n"); abline(v = c(rep(5, 300), 0.5))',
        "boxplot(c(1:3, Inf, Inf), ylim = c(0, 4))",
    ],
)
def test_upright_marks_are_not_lost(code):
    assert len(marked_rows(code)) >= 5


@pytest.mark.parametrize(
    ("code", "shapes"),
    [
        ('plot(1:3, pch = NA, type = "b")', ["line"]),
        ('plot(1:3, lty = 0, type = "b")', ["points"]),
        ("plot(1:3, col = NA)", []),
        ("plot(gl(2, 3))", ["bars"]),
        ('curve(x, 0, 1, type = "p")', ["points"]),
    ],
)
def test_arguments_draw_what_they_draw_in_r(code, shapes):
    figure, _lines = drawn(code)
    assert [layer.shape for layer in figure.panels[0].layers] == shapes


def test_a_matrix_is_plotted_by_its_columns():
    points = drawn("plot(cbind(1:2, 8:9))")[0].panels[0].layers[0]
    assert (points.x, points.y) == ([1, 2], [8, 9])
    boxes = drawn("boxplot(cbind(1:3, 7:9))")[0].panels[0].layers[0]
    assert boxes.y[2::5] == [2, 8]


@pytest.mark.parametrize(
    ("code", "word"),
    [
        ("barplot(1:3, horiz = TRUE)", "horiz"),
        ("barplot(1:3, names.arg = 1:2)", "each bar"),
        ("hist(1:3, freq = TRUE, probability = TRUE)", "not both"),
        ("hist(1:3, NA)", "breaks"),
        ("curve(x, 0, Inf)", "ordinary"),
        ("plot(1:3); abline(0, NA)", "slope"),
        ("plot(1:3); text(1:5000, 1, labels = 1)", "at most"),
        ("plot(numeric(5e6))", "at most"),
    ],
)
def test_what_cannot_be_drawn_as_asked_is_refused(code, word):
    assert word in Console().error(code)


@pytest.mark.parametrize(
    ("data", "breaks"),
    [("5", [0, 5]), ("0", [-1, 0]), ("-3", [-4, -2]), ("1234.5", [1200, 1300]), ("c(1, 1 + 1e-15)", [0, 1])],
)
def test_constant_data_get_the_one_bar_that_r_gives(data, breaks):
    assert Console().numbers(f"hist({data}, plot = FALSE)$breaks") == breaks


@given(
    st.text(st.characters(exclude_categories=()) | st.sampled_from("\x1b\t\n 漢。\u0301")), st.integers(1, 40)
)
def test_any_printed_text_becomes_inert_lines(text, width):
    for line in output_lines(text, width):
        assert line.cell_len <= max(width, 4)
        assert not {"Cc", "Cs"} & set(map(unicodedata.category, line.plain))


@pytest.mark.parametrize("layout", ["", "d", ".3g", ".2f"])
def test_prose_can_write_infinite_and_missing_numbers(layout):
    assert [written(value, layout) for value in (math.inf, -math.inf, math.nan)] == ["Inf", "−Inf", "NA"]


def test_a_point_lands_on_its_ticks():
    _figure, lines = drawn("plot(c(0, 4, 10), c(0, 20, 40))")
    row = next(line for line in lines if line.startswith("20┤"))
    assert lines[-2][row.index("o")] == "4"


def test_the_tail_is_counted_in_words_and_on_the_plot():
    figure, lines = drawn("hist(c(rep(0.5, 966), rep(6, 34)), 20); shade_tail(4.51)")
    assert "34 of 1,000 replicates lie at or beyond 4.51" in describe(figure)
    assert any("≥ 4.51: 34 of 1,000" in line for line in lines)


def test_series_that_differ_only_in_colour_get_other_symbols():
    _figure, lines = drawn(
        'matplot(cbind(1:3, 3:1), pch = 1); legend("top", legend = c("up", "down"), pch = 1, col = 1:2)'
    )
    assert lines[-1].split() == ["o", "up", "x", "down"] and sum(line.count("x") for line in lines[1:-3]) == 3


def test_a_box_plot_shows_outliers():
    figure, _lines = drawn("boxplot(c(1:9, 50))")
    boxes, outliers = figure.panels[0].layers
    assert boxes.y == [1, 3, 5.5, 8, 9] and outliers.y == [50]


def test_histogram_breaks_are_those_of_r():
    assert Console().numbers("hist(c(0.2, 1, 2, 2.5, 19.87), plot = FALSE)$counts") == [4, 0, 0, 1]
    assert math.isclose(Console().number("diff(hist(c(0, 19.87), 100, plot = FALSE)$breaks)[1]"), 0.2)


@given(
    st.lists(
        st.sampled_from(["逸脱度は", "モデルです。", "G ", "= 4.51、", "（有意）", "likelihood ", "λ。"]),
        max_size=40,
    ),
    st.integers(14, 78),
)
def test_wrapping_keeps_the_text_and_the_rules(pieces, width):
    text = "".join(pieces)
    lines = [line.plain for line in wrap(Text(text), width)]
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert all(Text(line).cell_len <= width and not line.startswith(tuple(NO_LINE_START)) for line in lines)


def test_wide_characters_align_in_tables():
    assert (
        len({line.cell_len for line in prose("| モデル | D |\n|---|--:|\n| 帰無 | 89.5 |\n| x | 5.0 |", 40)})
        == 1
    )
    assert (
        len(
            {
                Text(line).cell_len
                for line in Console().run('data.frame(処理 = c("対照", "A"), y = 1:2)').splitlines()
            }
        )
        == 1
    )
