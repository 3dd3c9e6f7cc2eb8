"""These helpers read a text figure as a person would: from its characters and its tick labels alone."""

import re

import numpy as np

from tutor.figures.text.render import render

# Unicode numbers the dots of a Braille character in this order, as (column, row from the top).
_DOTS = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)]


def dots_in(lines):
    """Give the middle of each dot, in dots from the left and from the top."""
    dots = set()
    for row, line in enumerate(lines):
        for column, character in enumerate(line):
            bits = ord(character) - 0x2800
            for bit, (across, down) in enumerate(_DOTS):
                if 0 < bits < 256 and bits >> bit & 1:
                    dots.add((2 * column + across + 0.5, 4 * row + down + 0.5))
    return dots


class Reading:
    """This reads a figure of one panel, whose labels are all narrow characters."""

    def __init__(self, figure, width, height):
        self.texts = render(figure, width, height)
        self.lines = [line.plain for line in self.texts]
        self.dots = dots_in(self.lines)
        self._axes = figure.panels[0].x, figure.panels[0].y
        self.y_ticks = []
        for row, line in enumerate(self.lines):
            if tick := re.match(r" *([-+.e0-9]+)[┤┴◄]", line):
                self.y_ticks.append((float(tick[1]), 4 * row + 2))
        self.axis_row = next(row for row, line in enumerate(self.lines) if re.search("[└┴]", line))
        self.x_ticks = self._x_ticks()

    def _x_ticks(self):
        axis = self.lines[self.axis_row]
        places = [2 * column + 1 for column, character in enumerate(axis) if character == "┬"]
        if "┴" in axis:  # Under bars, a tick is the lowest dot, just right of its value.
            places = sorted(x - 0.5 for x, y in self.dots if y == 4 * self.axis_row + 3.5)
        labels = self.lines[self.axis_row + 1].split()
        return list(zip(map(float, labels), places, strict=True))

    def place(self, x, y):
        """Say where the outermost ticks put a point."""
        position = []
        for value, ticks, axis in zip((x, y), (self.x_ticks, self.y_ticks), self._axes, strict=True):
            reading = np.log if axis.is_log else float
            (first, first_place), *_between, (last, last_place) = ticks
            share = (reading(value) - reading(first)) / (reading(last) - reading(first))
            position.append(first_place + share * (last_place - first_place))
        return tuple(position)

    def style_at(self, dot):
        text = self.texts[int(dot[1]) // 4]
        return " ".join(span.style for span in text.spans if span.start <= int(dot[0]) // 2 < span.end)
