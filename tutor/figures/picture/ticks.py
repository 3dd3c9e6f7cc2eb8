"""This module measures and paints the ticks of one side of a panel, and their labels."""

import math

import numpy as np

from tutor.figures.figure import Tick
from tutor.figures.geometry import segments_between
from tutor.figures.labels import Label
from tutor.figures.layers import Pen, Side
from tutor.figures.picture.lettering import height_of, width_of
from tutor.figures.picture.marks import ANCHORS, OUTWARDS, Plot
from tutor.figures.picture.painter import Painter
from tutor.stats.arrays import Array

# These lengths are in ems.
_LENGTH = 0.35
_GAP = 0.3
_LONGEST_LABEL = 14
_TEXT_SIZE = 0.9
_MOST_SHRINKING = 0.75


def _with_minus(label: Label) -> Label:
    if isinstance(label, str) and label[:1] == "-" and label[1:2].isdigit():
        return "−" + label[1:]
    return label


def ticks_depth(ticks: list[Tick], size: float, is_lengthwise: bool) -> float:
    """Give how many ems ticks and their labels reach from their axis."""
    extent = width_of if is_lengthwise else height_of
    longest = max((extent(_with_minus(tick.label)) for tick in ticks), default=0)
    gap = _GAP if is_lengthwise else 0.1
    return _LENGTH + gap + min(longest, _LONGEST_LABEL) * _TEXT_SIZE * size


def axis_pen(painter: Painter) -> Pen:
    return Pen(width=0.7 if painter.is_on_screen else 1)


def _with_room(places: Array, room: float) -> list[int]:
    """Choose the labels to write, if each needs this much room. Even ticks keep every second or third."""
    gaps = np.diff(places)
    if len(gaps) and np.allclose(gaps, gaps[0], rtol=0.01):
        return list(range(0, len(places), math.ceil(room / max(gaps[0], 1e-3) - 1e-6)))
    chosen = [0]
    for index in range(1, len(places)):
        if places[index] - places[chosen[-1]] >= room:
            chosen.append(index)
    return chosen


def paint_ticks(painter: Painter, plot: Plot, side: Side, ticks: list[Tick]) -> None:
    panel = plot.panel
    is_on_x = side in ("bottom", "top")
    axis, scale = (panel.x, plot.plane.across) if is_on_x else (panel.y, plot.plane.up)
    labels = {}
    for place, tick in zip(scale.place([tick.at for tick in ticks]).tolist(), ticks, strict=True):
        if -1e-6 <= place <= scale.length + 1e-6:
            labels[place] = _with_minus(tick.label)
    if not labels:
        return
    places = np.sort(list(labels))
    feet = plot.along_edge(side, places)
    outwards = np.array(OUTWARDS[side]) * painter.em
    painter.stroke(segments_between(*feet.T, *(feet + _LENGTH * outwards).T).path(), axis_pen(painter))

    is_turned = side == "bottom" and axis.is_turned
    room = painter.em
    if is_on_x and not is_turned:
        room *= max(map(width_of, labels.values())) + 0.5
    size = _TEXT_SIZE * panel.sizes.ticks
    if axis.ticks is not None:  # A name that is left out cannot be guessed, so names are made smaller first.
        closest = np.diff(places).min(initial=scale.length)
        size = max(min(size, closest / room), _MOST_SHRINKING * size)
    anchor = ANCHORS["left" if is_turned else side]
    for index in _with_room(places, room * size):
        x, y = feet[index] + (_LENGTH + _GAP) * outwards
        painter.write(labels[places[index]], x, y, size, anchor=anchor, angle=90 if is_turned else 0)
