"""This module lays out a figure as lines of text: its panels, their axes and labels, and the legend."""

import math
from itertools import chain

from rich.cells import cell_len
from rich.text import Text

from tutor.figures.figure import Figure, Panel
from tutor.figures.text.canvas import canvas_lines
from tutor.figures.text.legend import legend_lines
from tutor.figures.text.scales import Scale, horizontal_scale, vertical_scale
from tutor.text.cleaning import one_line
from tutor.text.wrapping import fit

_NARROWEST_PANEL = 14
_SHORTEST_PANEL = 8


def _axis_lines(across: Scale, ticks: list[tuple[float, str]], margin: int, corner: str) -> list[Text]:
    """Give the bottom axis and its labels. A tick is left out if its label would touch the one before."""
    rule = ["─"] * across.cells
    labels = ""
    left_edge = margin + 1
    room_per_tick = across.cells // max(len(ticks), 1)
    positions = across.place([value for value, _label in ticks])
    for position, (_value, label) in zip(positions, ticks, strict=True):
        if not 0 <= position <= across.cells + 1e-6:
            continue
        column = min(int(position + 1e-6), across.cells - 1)
        label = fit(one_line(label), max(room_per_tick - 1, 7)).rstrip()
        centred_start = left_edge + column - (cell_len(label) - 1) // 2
        latest_start = left_edge + across.cells - cell_len(label)
        start = min(centred_start, latest_start)
        if start > cell_len(labels) or not labels:
            rule[column] = "┬"
            labels += " " * (start - cell_len(labels)) + label
    return [Text(corner.rjust(margin) + "└" + "".join(rule)), Text(labels)]


def _heading(panel: Panel, width: int) -> Text:
    """Give the line above a panel, which has the label of y at the left and the title in the middle."""
    heading = Text(one_line(panel.y_label), "italic")
    if not panel.title:
        return heading
    least_gap = 2 if heading else 0
    gap = max(least_gap, (width - cell_len(panel.title)) // 2 - heading.cell_len)
    return Text.assemble(heading, " " * gap, (one_line(panel.title), "bold"))


def _has_whole_heights(panel: Panel) -> bool:
    heights = chain.from_iterable(layer.y for layer in panel.layers)
    return all(float(height).is_integer() for height in heights)


def _tick_rows(up: Scale, from_zero: bool) -> dict[int, str]:
    """Give the label of each row that has a tick. Where bars stand on the axis, zero is row -1."""
    shift = 0.5 if from_zero else 0
    return {math.floor(up.place([value])[0] - shift): label for value, label in up.ticks}


def _panel_lines(panel: Panel, width: int, height: int) -> list[Text]:
    heading = _heading(panel, width)
    above = [heading] if heading else []
    below = []
    if panel.x_label:
        below.append(Text(fit(one_line(panel.x_label), width, "centre"), "italic"))
    axis_rows = 2 if panel.axes else 0
    rows = max(height - len(above) - len(below) - axis_rows, 3)
    has_bars = any(layer.shape == "bars" for layer in panel.layers)
    from_zero = has_bars and panel.y_range[0] == 0 and panel.y_range[1] >= 0
    up = vertical_scale(*panel.y_range, rows, from_zero, whole=has_bars and _has_whole_heights(panel))
    y_ticks = _tick_rows(up, from_zero)
    margin = 0
    if panel.axes:
        widest_tick = max(map(len, y_ticks.values()), default=0)
        margin = min(widest_tick, width // 2)
    columns = max(width - margin - 1, 4)
    across = horizontal_scale(*panel.x_range, columns, flush=has_bars or bool(panel.x_names))
    drawn = canvas_lines(panel, across, up)
    if not panel.axes:
        return above + drawn + below
    for index, line in enumerate(drawn):
        label = y_ticks.get(rows - 1 - index, "")
        drawn[index] = Text.assemble(fit(label, margin, "right"), "┤" if label else "│", line)
    corner = fit(y_ticks.get(-1, ""), margin, "right")
    x_ticks = panel.x_names or across.ticks
    return above + drawn + _axis_lines(across, x_ticks, margin, corner) + below


def _side_by_side(blocks: list[list[Text]], block_width: int) -> list[Text]:
    lines = []
    for row in range(max(map(len, blocks))):
        parts = []
        for block in blocks:
            part = block[row] if row < len(block) else Text()
            part.truncate(block_width, pad=True)
            parts.append(part)
        lines.append(Text(" ").join(parts))
    return lines


def render(figure: Figure, width: int, height: int) -> list[Text]:
    """Draw the figure in about `height` lines of at most `width` cells."""
    width = max(width, 0)
    legend = legend_lines(figure, width)
    # One space stands between each two panels.
    columns_that_fit = (width + 1) // (_NARROWEST_PANEL + 1)
    columns = max(1, min(figure.columns, len(figure.panels), columns_that_fit))
    panel_width = (width + 1) // columns - 1
    bands = [figure.panels[start : start + columns] for start in range(0, len(figure.panels), columns)]
    lines = []
    for band in bands:
        panel_height = max((height - len(legend)) // len(bands), _SHORTEST_PANEL)
        blocks = [_panel_lines(panel, panel_width, panel_height) for panel in band]
        lines += _side_by_side(blocks, panel_width)
    return lines + legend
