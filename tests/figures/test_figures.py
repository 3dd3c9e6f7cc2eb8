"""These tests check figures as they are drawn in text, and as they are described."""

import subprocess
import sys
from pathlib import Path

import plotext
import pytest
from hypothesis import given
from hypothesis import strategies as st
from readings import dots_in
from support import Console

from tutor.figures.description import describe
from tutor.figures.figure import Axis, Figure, Panel
from tutor.figures.layers import Line, Points, Rules, Slope
from tutor.figures.text.render import render

anything = st.floats() | st.floats(-5, 5)
finite = st.floats(allow_nan=False, allow_infinity=False)


def drawn(code, width=60, height=14):
    """Give the last figure that the code makes, and its lines of text."""
    _stream, figure = Console(code).outputs[-1]
    return figure, [line.plain for line in render(figure, width, height)]


@given(
    st.sampled_from(["points", "line", "vertical", "horizontal"]),
    st.lists(st.tuples(anything, anything), min_size=1, max_size=6),
    st.tuples(finite, finite),
    st.integers(16, 120),
    st.integers(5, 30),
)
def test_any_values_draw_within_the_width(shape, points, limits, width, height):
    x = [point[0] for point in points]
    y = [point[1] for point in points]
    layers = [
        {"points": Points(x, y), "line": Line(x, y), "vertical": Rules(x)}.get(shape),
        Slope(x[0], y[0]),
    ]
    if shape == "horizontal":
        layers[0] = Rules(y, is_horizontal=True)
    panel = Panel(Axis(limits, "体サイズ"), Axis((-5, 5), "種子数"), layers=layers)
    lines = render(Figure([panel]), width, height)
    assert len(lines) == max(height, 7)
    assert {line.cell_len for line in lines} == {width}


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
    assert 60 * 14 / 2 < sum(counts) <= 60 * 14 * 8


def marked_rows(code):
    """Give the part inside the axes of each row that has a mark, from the top down."""
    _figure, lines = drawn(code)
    insides = [line.replace("┤", "│").replace("◄", "│").partition("│")[2] for line in lines]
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
    _figure, lines = drawn(f"plot({value}, {value})")
    assert len(dots_in(lines)) == 4


def test_ticks_name_huge_values():
    _figure, lines = drawn("plot(1, 1e308)")
    row = next(line for line in lines if dots_in([line]))
    assert row.lstrip().startswith("1e+308┤")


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


def test_a_point_lands_on_its_ticks():
    _figure, lines = drawn("plot(c(0, 4, 10), c(0, 20, 40))")
    row = next(line for line in lines if line.startswith("20┤"))
    tick_labels = lines[-2]
    assert tick_labels[row.index("⠶")] == "4"


def test_the_tail_is_counted_in_words_and_on_the_plot():
    figure, lines = drawn("hist(c(rep(0.5, 966), rep(6, 34)), 20); shade_tail(4.51)")
    assert "34 of 1,000 replicates lie at or beyond 4.51" in describe(figure)
    assert any("≥ 4.51: 34 of 1,000" in line for line in lines)


def test_series_that_differ_only_in_colour_get_other_symbols():
    _figure, lines = drawn(
        "matplot(cbind(1:4, 4:1), pch = 1, ylim = c(0, 5)); "
        'legend("top", legend = c("up", "down"), pch = 1, col = 1:2)'
    )
    up_sample, up, down_sample, down = lines[-1].split()
    assert (up, down) == ("up", "down")
    assert len(dots_in([up_sample])) == 4
    assert len(dots_in([down_sample])) == 5
    assert len(dots_in(lines[:-1])) == 4 * 4 + 4 * 5
