"""These tests check which layers R's plotting functions make, and what they refuse."""

import math

import pytest
from support import Console

from tutor.figures.text.render import render


def layers_of(code):
    """Give the layers of the first panel, after checking that the figure can be drawn."""
    _stream, figure = Console(code).outputs[-1]
    assert render(figure, 60, 14)
    return figure.panels[0].layers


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
    assert [layer.shape for layer in layers_of(code)] == shapes


def test_a_matrix_is_plotted_by_its_columns():
    points = layers_of("plot(cbind(1:2, 8:9))")[0]
    assert points.x == [1, 2]
    assert points.y == [8, 9]
    boxes = layers_of("boxplot(cbind(1:3, 7:9))")[0]
    medians = boxes.y[2::5]
    assert medians == [2, 8]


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


def test_a_box_plot_shows_outliers():
    boxes, outliers = layers_of("boxplot(c(1:9, 50))")
    assert boxes.y == [1, 3, 5.5, 8, 9]
    assert outliers.y == [50]


def test_histogram_breaks_are_those_of_r():
    assert Console().numbers("hist(c(0.2, 1, 2, 2.5, 19.87), plot = FALSE)$counts") == [4, 0, 0, 1]
    assert math.isclose(Console().number("diff(hist(c(0, 19.87), 100, plot = FALSE)$breaks)[1]"), 0.2)
