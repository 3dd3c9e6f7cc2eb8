"""This program draws seeded figures of odd data. It runs alone, because a fault in plotext ends the process.

Each case is printed before it is tried, so the last line names the one that failed.
"""

import math
import random
import sys
from typing import get_args

from tutor.figures.description import describe
from tutor.figures.figure import Axis, Corner, Figure, Legend, LegendEntry, MarginText, Panel, Tail, Tick
from tutor.figures.labels import Run
from tutor.figures.layers import (
    SIDES,
    Area,
    Arrows,
    Bars,
    Box,
    Boxes,
    Labels,
    Line,
    Pen,
    Points,
    Rug,
    Rules,
    Slope,
)
from tutor.figures.paper import Paper
from tutor.figures.picture.files import file_content
from tutor.figures.text.render import render
from tutor.r.errors import RError
from tutor.r.session import Session
from tutor.records.figures import StoredFigure
from tutor.text.cleaning import inert
from tutor.tui.pictures.encoding import picture_code
from tutor.tui.pictures.report import Report

LARGEST = sys.float_info.max
NUMBERS = [
    0.0, 1.0, 0.5, 3.0, 1 + 1e-15, 1 + 1e-9, 1e9, 1e17, 1e199, 1e201, 1e308, LARGEST,
    1e-9, 1e-199, 1e-201, 1e-308, 5e-324, math.inf, math.nan,
]  # fmt: skip
WORDS = [
    "", "a", "種子数" * 30, "x" * 300, "a\nb\t", "\x1b[2J\x07\x00", "\ud800",
    "e\u0301\u0301", "\u0301", "👨\u200d👩\u200d👧",
]  # fmt: skip
WIDTHS = [0, 1, 2, 5, 14, 15, 31, 40, 78, 110, 250]
HEIGHTS = [0, 1, 5, 8, 10, 14, 24, 60]
SHARE_AS_PICTURES = 0.3

VECTORS = [
    "1:4", "c(0, 0, 0, 0)", "rep(1e308, 4)", "c(-1.7e308, 0, 1, 1.7e308)", "c(1, Inf, -Inf, 2)",
    "rep(Inf, 4)", "c(1e-300, 1, 1e300, 2)",
    "c(NA, 1, NaN, 2)", "rep(NA, 4)", "c(0, 5e-324, 1e-323, 0)", "1 + (0:3) * 1e-15",
    "-(1:4)", "1e17 + (0:3) * 16", "c(0.1, 0.2, 0.2, 0.9)", "c(TRUE, FALSE, NA, TRUE)", "rep(5e-324, 4)",
]  # fmt: skip
MISFITS = [
    "numeric(0)",
    "NULL",
    "5",
    'factor(c("a", NA, "b", "a"))',
    "factor(rep(NA, 4))",
    'c("a", "b", NA, "")',
    "matrix(0, 0, 2)",
    "matrix(0, 2, 0)",
    "list()",
    "cbind(1:2, c(NA, Inf))",
]
SCALARS = ["0", "1", "-1", "0.5", "1e308", "-1.7e308", "5e-324", "Inf", "-Inf", "NA", "1e17"]
# In these templates, {v} is a vector, {s} a scalar, {t} a type of plot and {o} further options.
BEGINNINGS = [
    "plot({v}{o})", "plot({v}, {v}, type = {t}{o})", "plot({v} ~ x, data = list(x = {v}){o})",
    "plot(gl(2, 2), {v}{o})", "matplot({v}, cbind({v}, {v}), type = {t}{o})", "matplot({v}{o})",
    "hist({v}{o})", "hist({v}, {s}, freq = FALSE{o})", "hist({v}, {v}, right = FALSE{o})",
    "barplot({v}{o})",
    "barplot({v}, names.arg = {v}{o})", "boxplot({v}{o})", "boxplot(list({v}, {v}){o})",
    "boxplot(y ~ f, data = data.frame(y = {v}, f = {v}){o})", "curve(qlogis(x), {s}, {s}{o})",
    "curve({s} / x, {s}, {s}{o})", "curve(exp(x), {s}, {s}, n = {s}{o})",
    "barplot(rbind({v}, {v}), legend.text = {v}{o})",
    "barplot(cbind({v}, {v}), beside = TRUE, horiz = TRUE{o})",
    "barplot({v}, {v}, {s}{o})", "boxplot({v}, {v}, horizontal = TRUE, at = c({s}, {s}){o})",
    "pairs(cbind({v}, {v}){o})", "qqnorm({v}{o})", "interaction.plot(gl(2, 2), gl(2, 1, 4), {v}{o})",
    'hist({v}, "FD", labels = TRUE{o})', "plot(jitter({v}), {v}{o})",
    "plot(table({v}){o})", "plot(hist({v}, plot = FALSE){o})", "plot(exp, {s}, {s}{o})",
]  # fmt: skip
ADDITIONS = [
    "points({v}, {v})", "lines({v}, {v}, type = {t})", "abline({s}, {s})", "abline(h = {v}, v = {v})",
    "segments({v}, {v}, {v}, {v})", "text({v}, {v}, labels = {v}, pos = 4)", "shade_tail({s})",
    'legend("top", legend = {v}, pch = {v}, lty = {v})', "curve(1 / x, add = TRUE)", "par(mfrow = c(2, 3))",
    'polygon({v}, {v}, col = "red")', "rect({v}, {v}, {v}, {v}, col = 2)",
    "arrows({v}, {v}, {v}, {v}, code = 3)",
    "axis(1, {v})", "axis(2, {v}, {v})", "axis(3)", "axis(4, {v})", "mtext({v}, 1, at = {v})",
    "rug({v}, side = 2)",
    "mtext({v}, 2, outer = TRUE, cex = {s})", "qqline({v})", "grid()",
    "legend({s}, {s}, {v}, fill = {v}, ncol = {s})",
    "abline({s}, {s}, untf = TRUE)", "text({s}, {s}, expression(x^2), srt = {s}, adj = {s}, cex = {s})",
    "par(mfcol = c(2, 2))", "hist({v}, add = TRUE, col = 2)",
]  # fmt: skip
OPTIONS = [
    "", "", "", ", xlim = c({s}, {s})", ", ylim = c({s}, {s})", ", xlim = c(0, 1), ylim = c(0, 1)",
    ", col = {v}", ", pch = {v}", ", lty = {v}", ", main = {v}", ", axes = FALSE",
    ', log = "xy"', ', log = "x"', ', log = "y"', ", cex = {v}, lwd = {v}",
    ", density = {v}, angle = {v}", ", las = 2, cex.axis = {s}",
]  # fmt: skip


def number(rng):
    if rng.random() < 0.3:
        return rng.uniform(-1, 1) * 10.0 ** rng.choice([0, 0, 1, rng.randint(-320, 308)])
    return rng.choice(NUMBERS) * rng.choice([1, 1, -1])


def numbers(rng):
    count = rng.choice([0, 1, 2, 5, 10])
    if rng.random() < 0.2:
        return [number(rng)] * count
    return [number(rng) for _ in range(count)]


def character(rng):
    code_limit = rng.choice([0x400, 0x10000, 0x20000])
    return chr(rng.randrange(code_limit))


def word(rng):
    if rng.random() < 0.3:
        return "".join(character(rng) for _ in range(6))
    return rng.choice(WORDS)


def label(rng):
    if rng.random() < 0.2:
        return (Run(word(rng), is_italic=True), Run(word(rng), rng.choice([-1, 1])))
    return word(rng)


def pen(rng):
    colours = ["#000000", "#FF0000", "#0000FF40", "#FFFFFF", "#FFFFFF00"]
    symbol = rng.choice([rng.randrange(32), ord("."), ord("a"), ord("種"), 0xD800])
    sizes = [rng.choice([0, 1, 1, 3, 50]) for _ in range(2)]
    return Pen(rng.choice(colours), rng.choice(colours), symbol, rng.randrange(7), *sizes)


def coordinates(rng, axis, count):
    """Give odd numbers, among which the ends of the axis are common."""
    return [rng.choice([*axis.limits, number(rng), number(rng)]) for _ in range(count)]


def layer(rng, across, up):
    count = rng.choice([0, 1, 2, 5, 10])
    x, other_x = (coordinates(rng, across, count) for _ in range(2))
    y, other_y = (coordinates(rng, up, count) for _ in range(2))
    flag = rng.random() < 0.5
    boxes = [Box(at, *coordinates(rng, up, 5), rng.choice([0.8, number(rng)])) for at in x]
    layers = [
        Points(x, y, pen(rng)),
        Line(x, y, pen(rng), flag),
        Area(x, y, pen(rng)),
        Bars(x, other_x, y, other_y, pen(rng), flag, rng.choice([[], [1] * count])),
        Boxes(boxes, pen(rng), flag),
        Labels(
            x, y, [label(rng) for _ in x], pen(rng), rng.choice([None, *SIDES]), angle=rng.choice([0, 45])
        ),
        Rules(x, pen(rng), flag),
        Slope(number(rng), number(rng), pen(rng)),
        Arrows(x, y, other_x, other_y, pen(rng), flag),
        Rug(x, pen(rng), rng.choice(SIDES)),
    ]
    return rng.choice(layers)


def ticks(rng):
    return [Tick(position, label(rng)) for position in numbers(rng)]


def axis(rng):
    result = Axis((number(rng), number(rng)), label(rng), rng.random() < 0.2, rng.random() < 0.9)
    result.is_turned = rng.random() < 0.2
    if rng.random() < 0.3:
        result.ticks = ticks(rng)
    if rng.random() < 0.2:
        result.far_ticks = ticks(rng)
    return result


def margins(rng):
    places = [rng.choice([None, number(rng)]) for _ in range(rng.choice([0, 0, 0, 2]))]
    return [MarginText(label(rng), rng.choice(SIDES), pen(rng), at) for at in places]


def panel(rng):
    result = Panel(axis(rng), axis(rng), label(rng), margins=margins(rng))
    entries = []
    for _ in range(rng.randrange(5)):
        result.layers.append(layer(rng, result.x, result.y))
        entries.append(LegendEntry(label(rng), pen(rng), *(rng.random() < 0.5 for _ in range(3))))
    if rng.random() < 0.5:
        place = rng.choice([*get_args(Corner), (number(rng), number(rng))])
        result.legends.append(Legend(entries, label(rng), place))
    if rng.random() < 0.3:
        result.tail = Tail(number(rng), 1, 10, rng.random() < 0.5)
    result.frame = rng.choice(["box", "corner", "none"])
    return result


def filled(template, rng):
    code = template.replace("{o}", rng.choice(OPTIONS))
    while "{v}" in code:
        choices = MISFITS if rng.random() < 0.1 else VECTORS
        code = code.replace("{v}", rng.choice(choices), 1)
    while "{s}" in code:
        code = code.replace("{s}", rng.choice(SCALARS), 1)
    return code.replace("{t}", f'"{rng.choice("plbhsn")}"')


def figures_by_code(rng):
    outputs = []
    session = Session(1, emit=outputs.append)
    for template in [rng.choice(BEGINNINGS), *rng.sample(ADDITIONS, 3), rng.choice(BEGINNINGS)]:
        code = filled(template, rng)
        print(code, flush=True)
        try:
            session.value(code)
        except RError as error:
            if error.__cause__:  # A refusal comes from a check, and not from an exception that was caught.
                raise
    session.show_figure()
    return [output for _stream, output in outputs if isinstance(output, Figure)]


def check(figure, rng):
    width = rng.choice(WIDTHS)
    height = rng.choice(HEIGHTS)
    print(ascii((width, height, figure)), flush=True)
    description = describe(figure)
    assert description == inert(description)
    assert figure.least_height >= 0
    for line in render(figure, width, height):
        assert line.cell_len <= width
        assert line.plain == inert(line.plain)
    assert StoredFigure.of(figure).restored().rows == figure.rows
    if rng.random() < SHARE_AS_PICTURES:
        size = (max(width, 1), max(min(height, 20), 1))
        report = Report(has_sixel=True, has_kitty=rng.random() < 0.5, background=(0, 0, 0))
        assert picture_code(figure, size, (0, size[1]), 1, report, (6, 12))
    if figure.panels and rng.random() < SHARE_AS_PICTURES / 4:
        assert file_content([figure], Paper(rng.choice(["png", "pdf", "svg"]), 4, 3, 50))


def main(seed, rounds):
    rng = random.Random(seed)
    drawn_by_code = 0
    for _ in range(rounds):
        panel_count = rng.choice([0, 1, 1, 1, 3])
        panels = [panel(rng) for _ in range(panel_count)]
        check(Figure(panels, rng.randrange(1, 4), margins=margins(rng)), rng)
        for figure in figures_by_code(rng):
            check(figure, rng)
            drawn_by_code += 1
    print(drawn_by_code)


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]))
