"""Text has few colours, and some readers see none. So each series gets its own stamp, dash or pattern."""

import colorsys
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from tutor.figures.colours import channels, is_grey
from tutor.figures.figure import Figure, LegendEntry, Panel
from tutor.figures.layers import FIRST_LETTER, Arrows, Layer, Line, Pen, Points, Rules, Slope
from tutor.figures.series import Series, series_in, series_of

Picture = tuple[str, ...]
"""These are rows of dots, from the top down, with # for a dot."""
STAMPS: dict[str, Picture] = {
    "block": ("##", "##"),
    "cross": ("#.#", ".#.", "#.#"),
    "plus": (".#.", "###", ".#."),
    "square": ("###", "#.#", "###"),
    "ring": (".##.", "#..#", "#..#", ".##."),
    "triangle": (".#.", ".#.", "###"),
    "disc": (".##.", "####", "####", ".##."),
    "dot": ("#",),
}
DASHES = {
    "solid": "#",
    "dashed": "####...",
    "dotted": "#..",
    "dotdash": "#####.#.",
    "longdash": "#######..",
    "twodash": "##..",
}
PATTERNS: dict[str, tuple[Picture, Picture]] = {
    "full": (("#",), ("#...", "....", "..#.", "....")),
    "checks": (("#.", ".#"), ("...#", "..#.", ".#..", "#...")),
    "stripes": (("#", "."), ("#", ".", ".", ".")),
    "uprights": (("#.",), ("#...",)),
    "specks": (("#.", "..", ".#", ".."), ("#.", "..")),
    "empty": ((".",), (".",)),
}
"""Each pattern has a heavy form, and a light one for where points or lines are drawn over it."""
_STAMPS_OF_SYMBOLS = {
    **dict.fromkeys((0, 7, 12, 14, 22), "square"),
    **dict.fromkeys((2, 6, 17, 24, 25), "triangle"),
    **dict.fromkeys((3, 5, 9, 10, 18, 23), "plus"),
    **dict.fromkeys((4, 8, 11, 13), "cross"),
}
_CROWDED = 1 / 32
"""With more points than this for each dot of the canvas, stamps would hide each other."""
_FEW_POINTS = 3
"""So few points are there to be noticed, and get a stamp that no line can swallow."""
_HUES = ((15, "red"), (70, "yellow"), (160, "green"), (195, "cyan"), (262, "blue"), (335, "magenta"))
_WHITE = "#FFFFFF"


@lru_cache(1024)
def terminal_colour(colour: str) -> str:
    """Name the nearest of a terminal's own colours. Black is whatever its text is, and has no name."""
    red, green, blue, _opacity = channels(colour)
    if is_grey(colour):
        return "" if red < 0.3 else "dim"
    degrees = 360 * colorsys.rgb_to_hsv(red, green, blue)[0]
    for limit, name in _HUES:
        if degrees < limit:
            return name
    return "red"


def is_letter(series: Series) -> bool:
    return series.form >= FIRST_LETTER and chr(series.form) != "."


def _wanted(series: Series, round_stamp: str = "block") -> str:
    if series.kind == "line":
        return list(DASHES)[(series.form - 1) % len(DASHES)]
    if series.kind == "fill":
        return "empty" if series.form or series.colour == _WHITE else "full"
    if round_stamp == "dot" or series.form >= FIRST_LETTER:
        return "dot"
    return _STAMPS_OF_SYMBOLS.get(series.form, round_stamp)


def _spares(series: Series) -> Sequence[str]:
    if series.kind == "line":
        return list(DASHES)
    return list(PATTERNS if series.kind == "fill" else STAMPS)


def _point_counts(panel: Panel) -> Counter[Series | None]:
    counts: Counter[Series | None] = Counter()
    for layer in panel.layers:
        if isinstance(layer, Points):
            counts[series_of(layer)] += len(layer.x)
    return counts


def _is_guide(layer: Layer) -> bool:
    """Upright rules, arrows and segments are told from curves by their shape, and need no other dash."""
    if isinstance(layer, Line):
        return len(layer.x) > 0 and math.isnan(layer.x[-1])
    return isinstance(layer, Arrows) or (isinstance(layer, Rules) and not layer.is_horizontal)


def _rivals(panel: Panel) -> list[list[Series]]:
    """List the groups of a panel's series that could be taken for each other.

    The earlier in a group keeps its look, so the most points come first, and rules come after curves.
    """
    counts = _point_counts(panel)
    layers = sorted(panel.layers, key=lambda layer: (-counts[series_of(layer)], isinstance(layer, Rules)))
    groups = []
    for are_guides in (False, True):
        distinct = dict.fromkeys(series_of(layer) for layer in layers if _is_guide(layer) == are_guides)
        groups.append([series for series in distinct if series])
    return groups


def _wishes(panel: Panel, canvas_dots: int) -> dict[Series, str]:
    counts = _point_counts(panel)
    has_curves = any(isinstance(layer, Line | Slope) and not _is_guide(layer) for layer in panel.layers)
    main, guides = _rivals(panel)
    wishes = {}
    for position, series in enumerate(main + guides):
        if position == 0 and counts.total() > _CROWDED * canvas_dots:
            wishes[series] = _wanted(series, "dot")
        elif has_curves and counts[series] <= _FEW_POINTS:
            wishes[series] = _wanted(series, "disc")
        else:
            wishes[series] = _wanted(series)
    return wishes


def _series_in_legends(figure: Figure) -> list[Series]:
    named = []
    for panel in figure.panels:
        for legend in panel.legends:
            for entry in legend.entries:
                named += series_in(entry)
    return named


def choose_looks(figure: Figure, canvas_dots: int) -> dict[Series, str]:
    """Name the look of each series. Two that share a panel or the legend differ, while the spares last."""
    wanted: dict[Series, str] = {}
    groups = []
    for panel in figure.panels:
        groups += _rivals(panel)
        wanted |= {
            series: wish for series, wish in _wishes(panel, canvas_dots).items() if series not in wanted
        }
    groups.append(_series_in_legends(figure))
    for series in groups[-1]:
        wanted.setdefault(series, _wanted(series))

    looks: dict[Series, str] = {}
    taken: list[set[str]] = [set() for _group in groups]
    members = [set(group) for group in groups]
    wishes = set(wanted.values())
    for series, wish in wanted.items():
        own_groups = [taken[index] for index, group in enumerate(members) if series in group]
        in_use = set().union(*own_groups)
        look = wish
        if wish in in_use and not is_letter(series):
            free = [spare for spare in _spares(series) if spare not in in_use]
            look = min(free, key=lambda spare: spare in wishes, default=wish)
        looks[series] = look
        for group_looks in own_groups:
            group_looks.add(look)
    return looks


def _matched(entry: LegendEntry, drawn: dict[Series, Pen]) -> LegendEntry:
    named = series_in(entry)
    if len(named) != 1 or named[0] in drawn:
        return entry
    same_colour = [series for series in drawn if series.colour == named[0].colour]
    candidates = [series for series in same_colour if series.kind == named[0].kind] or same_colour
    if len(candidates) != 1:
        return entry
    kind = candidates[0].kind
    return LegendEntry(entry.text, drawn[candidates[0]], kind == "points", kind == "line", kind == "fill")


def match_legends(panel: Panel) -> None:
    """Give an entry that names a series by colour alone the look of that series, which it would not share."""
    drawn = {series: layer.pen for layer in panel.layers if (series := series_of(layer))}
    for index, legend in enumerate(panel.legends):
        panel.legends[index] = replace(legend, entries=[_matched(entry, drawn) for entry in legend.entries])
