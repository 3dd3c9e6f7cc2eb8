"""These properties hold for random figures, read back from their characters."""

import random
import re
from dataclasses import replace

import numpy as np
import pytest
from readings import Reading, dots_in
from support import PLANTS, Console

from tutor.figures.figure import Axis, Figure, Legend, LegendEntry, Panel
from tutor.figures.layers import Area, Bars, Line, Pen, Points
from tutor.figures.text.render import render

SEEDS = range(60)
HALF_A_DOT = 0.5 + 1e-6
RED = Pen("#FF0000")
BLUE = Pen("#0000FF", dash=2)


def random_axis(rng):
    if rng.random() < 0.2:
        low = 10 ** rng.uniform(-3, 2)
        limits = (low, low * 10 ** rng.uniform(2.1, 4))
        return Axis(limits, is_log=True)
    size = 10 ** rng.uniform(-2, 4)
    low = rng.choice([0, rng.uniform(-2, 2) * size])
    return Axis((low + size, low) if rng.random() < 0.1 else (low, low + size))


def random_values(rng, axis, count):
    low, high = axis.limits
    shares = [rng.choice([0, 1, rng.random(), rng.random(), rng.random()]) for _ in range(count)]
    return [low * (high / low) ** share if axis.is_log else low + share * (high - low) for share in shares]


def random_panel(seed):
    rng = random.Random(seed)
    return rng, Panel(random_axis(rng), random_axis(rng)), (rng.randint(50, 160), rng.randint(12, 45))


def read(panel, layers, size):
    return Reading(Figure([replace(panel, layers=layers)]), *size)


def random_layer(kind, rng, panel, count, pen):
    return kind(random_values(rng, panel.x, count), random_values(rng, panel.y, count), pen)


def figure_of(code):
    return Console(code).outputs[-1][1]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_middle_of_every_symbol_is_within_half_a_dot_of_its_value(seed):
    rng, panel, size = random_panel(seed)
    for symbol in (1, 3, 4, 0):
        point = random_layer(Points, rng, panel, 1, Pen(symbol=symbol))
        reading = read(panel, [point], size)
        dots = np.array(list(reading.dots))
        middle = (dots.min(axis=0) + dots.max(axis=0)) / 2
        assert np.abs(middle - reading.place(point.x[0], point.y[0])).max() <= HALF_A_DOT


@pytest.mark.parametrize("seed", SEEDS)
def test_a_line_has_no_gap_and_no_dot_more_than_half_a_dot_away(seed):
    rng, panel, size = random_panel(seed)
    line = random_layer(Line, rng, panel, 4, RED)
    reading = read(panel, [line], size)
    corners = np.array([reading.place(x, y) for x, y in zip(line.x, line.y, strict=True)])
    true_line = np.vstack([np.linspace(corners[index], corners[index + 1], 1500) for index in range(3)])
    distances = np.abs(np.array(list(reading.dots))[:, None] - true_line).max(axis=2)
    step = np.abs(np.diff(true_line, axis=0)).max()
    assert distances.min(axis=1).max() <= HALF_A_DOT + step / 2
    assert distances.min(axis=0).max() <= 1 + 1e-6


@pytest.mark.parametrize("seed", SEEDS)
def test_no_layer_erases_another_or_takes_its_colour(seed):
    rng, panel, size = random_panel(seed)
    points = random_layer(Points, rng, panel, 40, Pen())
    red = random_layer(Line, rng, panel, 5, RED)
    blue = random_layer(Line, rng, panel, 5, BLUE)
    layers = [points, red, blue]
    point_dots, red_dots, blue_dots = (read(panel, [layer], size).dots for layer in layers)
    rng.shuffle(layers)
    together = read(panel, layers, size)
    assert together.dots == point_dots | red_dots | blue_dots
    assert not any("red" in together.style_at(dot) for dot in blue_dots)
    assert not any("blue" in together.style_at(dot) for dot in red_dots)
    area = random_layer(Area, rng, panel, 5, Pen(fill="#00FF00"))
    # An area that reached zero would stand on the axis, which gives the panel another scale.
    shaded = read(panel, [*layers, replace(area, y=[y or 1e-12 for y in area.y])], size)
    assert shaded.dots >= together.dots


@pytest.mark.parametrize("seed", SEEDS)
def test_ticks_are_evenly_spaced(seed):
    _rng, panel, size = random_panel(seed)
    reading = read(panel, [], size)
    for ticks, axis in ((reading.x_ticks, panel.x), (reading.y_ticks, panel.y)):
        values, places = np.array(ticks).T
        steps = np.diff(np.log(values) if axis.is_log else values)
        assert len(set(np.diff(places))) == 1
        assert np.allclose(steps, steps[0])


def random_histogram(seed):
    rng = random.Random(seed)
    count = rng.randint(4, 40)
    width = rng.choice([0.25, 0.5, 1, 2, 5, 0.04, 0.37, 3])
    edges = width * (rng.choice([0, 0, -0.5, 3, -7]) + np.arange(count + 1))
    counts = [rng.randint(1, 300) for _ in range(count)]
    tops = [float(each) for each in counts]
    bars = Bars(
        edges[:-1].tolist(), edges[1:].tolist(), [0.0] * count, tops, Pen(fill="#D3D3D3"), counts=counts
    )
    panel = Panel(Axis((edges[0], edges[-1])), Axis((0, max(counts))), layers=[bars])
    return bars, Reading(Figure([panel]), rng.randint(70, 160), rng.randint(12, 45))


@pytest.mark.parametrize("seed", SEEDS)
def test_bars_stand_on_the_axis_with_equal_widths_and_true_heights(seed):
    bars, reading = random_histogram(seed)
    assert len(set(np.diff([place for _value, place in reading.x_ticks]))) == 1
    _left, baseline = reading.place(bars.starts[0], 0)
    assert baseline == 4 * reading.axis_row + 2
    widths = set()
    for start, end, top in zip(bars.starts, bars.ends, bars.tops, strict=True):
        left, height = reading.place(start, top)
        right, _height = reading.place(end, top)
        # A tick can be half a dot from its value, and then it misplaces every bar alike.
        own = {(x, y) for x, y in reading.dots if left - 0.25 < x < right - 0.25 and y < baseline}
        columns = {x for x, _y in own}
        highest = min(y for _x, y in own) - 0.5
        assert own == {(x, y) for x in columns for y in np.arange(highest + 0.5, baseline)}
        assert abs(highest - min(height, baseline - 1)) <= HALF_A_DOT
        widths.add(len(columns))
    assert len(widths) == 1


@pytest.mark.parametrize("seed", SEEDS)
def test_what_is_outside_is_marked_on_its_side_and_counted(seed):
    rng = random.Random(seed)
    beyond = {"◄": (-5, 0.5), "►": (9, 0.5), "▼": (0.5, -3), "▲": (0.5, 1e300)}
    counts = {arrow: rng.randrange(4) for arrow in beyond}
    points = [(0.5, 0.5)]
    for arrow, point in beyond.items():
        points += [point] * counts[arrow]
    x, y = map(list, zip(*points, strict=True))
    panel = Panel(Axis((0, 1)), Axis((0, 1)), layers=[Points(x, y)])
    text = "\n".join(
        line.plain for line in render(Figure([panel]), rng.randint(50, 120), rng.randint(10, 30))
    )
    for arrow, count in counts.items():
        assert text.count(arrow) == (2 if count else 0)
        assert (f"{arrow}{count}" in text) == (count > 0)


@pytest.mark.parametrize(
    ("code", "mark"),
    [
        ("hist(c(1, 2, 2, 30, 31, 40), 0:40, xlim = c(0, 10))", "►3"),
        ("hist(c(1, 2, 2, 30, 31, 40), 0:40, xlim = c(0, 10), freq = FALSE)", "►3"),
        ("barplot(c(1, 9), ylim = c(0, 2))", "▲"),
        ("curve(x^2, 0, 3, ylim = c(0, 1))", "▲"),
        ("plot(1:3); abline(v = 10)", "►"),
        ("plot(c(1, 2, Inf))", "▲1"),
        ('plot(c(0, 1, 100), log = "y")', "▼1"),
    ],
)
def test_bars_lines_and_infinities_outside_are_marked(code, mark):
    assert any(mark in line.plain for line in render(figure_of(code), 70, 14))


@pytest.mark.parametrize("count", [2, 3, 12])
def test_coincident_points_are_counted_beside_their_mark(count):
    lines = render(figure_of(f"plot(c(rep(5, {count}), 0, 10), c(rep(5, {count}), 0, 10))"), 70, 14)
    raised = str(count).translate(str.maketrans("123", "¹²³"))
    assert [line.plain for line in lines[1:] if raised in line.plain and dots_in([line.plain])]


def test_too_many_piles_to_count_are_bold_and_explained():
    lines = render(figure_of("plot(rnorm(5000), rnorm(5000))"), 70, 14)
    assert "points coincide" in lines[0].plain
    assert {"bold", "dim"} <= {span.style for line in lines[1:] for span in line.spans}


@pytest.mark.parametrize("kind", ["has_point", "has_line", "has_fill"])
def test_five_series_that_differ_only_in_colour_have_five_looks(kind):
    pens = [Pen(colour, colour) for colour in ("#FF0000", "#FE0000", "#0000FF", "#00FF00", "#000000")]
    entries = [LegendEntry(f"|{index}|", pen, **{kind: True}) for index, pen in enumerate(pens)]
    panel = Panel(Axis((0, 1)), Axis((0, 1)), legends=[Legend(entries)])
    samples = render(Figure([panel]), 100, 14)[-1].plain.split("|")[:-1:2]
    assert len({sample.strip() for sample in samples}) == 5


def test_fitted_lines_leave_every_plant_in_sight():
    points = PLANTS + 'plot(d$x, d$y, col = "gray")\n'
    lines = 'abline(h = mean(d$y), col = "blue"); lines(sort(d$x), sort(fitted(fit1)), col = "red")'
    assert Reading(figure_of(points + lines), 78, 14).dots > Reading(figure_of(points), 78, 14).dots


def test_a_value_over_bars_is_drawn_where_the_ticks_say():
    code = "hist(rep(6, 15), seq(-0.5, 20.5), xlab = ''); points(c(12, 18), c(12.7, 0.01), col = 'red')"
    reading = Reading(figure_of(code), 78, 14)
    heights = [
        y for x, y in reading.dots if abs(x - reading.place(12, 0)[0]) < 2 and y < 4 * reading.axis_row
    ]
    assert abs(np.mean(heights) - reading.place(12, 12.7)[1]) <= HALF_A_DOT


def test_panels_with_the_same_limits_have_the_same_scales():
    code = 'par(mfrow = c(1, 2)); plot(1:9, main = "a", xlab = ""); plot(1:9, ylab = "")'
    lines = [line.plain for line in render(figure_of(code), 79, 14)]
    left = dots_in([line[:39] for line in lines])
    right = dots_in([line[39:] for line in lines])
    assert len({y for _x, y in left} ^ {y for _x, y in right}) == 0
    assert np.ptp([x for x, _y in left]) == np.ptp([x for x, _y in right])


def test_a_shaded_panel_and_a_bare_one_share_their_baseline():
    code = "par(mfrow = c(1, 2)); plot(0:4); polygon(c(1, 3, 5), c(0, 2, 0), col = 2); plot(0:4)"
    labels = [re.findall(r"([0-9.]+)[┤┴]", line.plain) for line in render(figure_of(code), 79, 14)]
    assert ["0", "0"] in labels
    assert all(len(set(row)) <= 1 and len(row) != 1 for row in labels)


def test_a_point_on_a_curve_stands_out_and_error_bars_leave_the_curve_solid():
    curve = 'plot(0:10, 0:10, type = "l", col = "red")'
    alone = Reading(figure_of(curve), 70, 14).dots
    assert len(Reading(figure_of(curve + "; points(5, 5, pch = 16)"), 70, 14).dots - alone) >= 6
    bars_first = 'plot(0:10, 0:10, type = "n"); arrows(2, 5, 2, 9); lines(0:10, 0:10, col = "red")'
    assert Reading(figure_of(bars_first), 70, 14).dots > alone


@pytest.mark.parametrize("keys", ["fill = 1:2", "pch = 15, col = 1:2"])
def test_a_legend_that_names_series_by_colour_shows_their_own_marks(keys):
    plot = 'plot(1:4, col = 1:2); legend("top", c("a", "b"), '
    exact = render(figure_of(plot + "pch = 1, col = 1:2)"), 70, 14)
    assert render(figure_of(f"{plot}{keys})"), 70, 14) == exact
