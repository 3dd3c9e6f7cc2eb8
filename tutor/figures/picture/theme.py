"""A theme turns a figure's colours, which are meant for white paper, into ones that suit a terminal."""

import colorsys
from functools import lru_cache
from typing import NamedTuple

from tutor.figures.colours import Rgb, Rgba, channels, is_grey

_WHITE = (1.0, 1.0, 1.0)
_BLACK = (0.0, 0.0, 0.0)
_PALEST_GREY_STROKE = 0.42
_PALEST_GREY_FILL = 0.78


def _mixed(first: Rgb, second: Rgb, share: float) -> Rgb:
    red, green, blue = (own + share * (other - own) for own, other in zip(first, second, strict=True))
    return red, green, blue


def _luminance(colour: Rgb) -> float:
    red, green, blue = (share**2.2 for share in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(first: Rgb, second: Rgb) -> float:
    """Give the ratio of contrast that the web's accessibility guidelines use, from 1 to 21."""
    darker, lighter = sorted([_luminance(first), _luminance(second)])
    return (lighter + 0.05) / (darker + 0.05)


class Theme(NamedTuple):
    paper: Rgb
    ink: Rgb

    @classmethod
    def of_terminal(cls, background: Rgb | None, foreground: Rgb | None) -> "Theme":
        """A terminal that does not tell its background gets black on white."""
        paper = background or _WHITE
        if background and foreground and contrast(background, foreground) >= 3:
            return cls(paper, foreground)
        return cls(paper, _BLACK if contrast(paper, _BLACK) > contrast(paper, _WHITE) else _WHITE)

    @property
    def is_dark(self) -> bool:
        return _luminance(self.paper) < _luminance(self.ink)


def _legible(colour: Rgb, theme: Theme, least_contrast: float) -> Rgb:
    """Lighten or darken a colour just until it stands out from the paper."""
    for step in range(16):
        moved = _mixed(colour, _WHITE if theme.is_dark else _BLACK, step / 20)
        if contrast(moved, theme.paper) >= least_contrast:
            break
    return moved


@lru_cache(1024)
def adapted(colour: str, theme: Theme | None, is_fill: bool = False) -> Rgba:
    """Give the colour to draw with. With no theme, as in a file, it is the figure's own."""
    red, green, blue, opacity = channels(colour)
    shown = (red, green, blue)
    if theme is None:
        return (*shown, opacity)
    if is_grey(colour):
        paleness = (red + green + blue) / 3
        if paleness < 0.99:  # White stays the colour of the paper.
            paleness = min(paleness, _PALEST_GREY_FILL if is_fill and opacity == 1 else _PALEST_GREY_STROKE)
        return (*_mixed(theme.ink, theme.paper, paleness), opacity)
    if not is_fill:
        return (*_legible(shown, theme, 4.5 if theme.is_dark else 3), opacity)
    hue, lightness, saturation = colorsys.rgb_to_hls(*shown)
    if theme.is_dark and lightness > 0.65:  # A pale fill is meant to stay behind what is drawn over it.
        shown = colorsys.hls_to_rgb(hue, 0.3, min(saturation, 0.6))
    elif theme.is_dark:
        shown = _legible(shown, theme, 3.5)
    return (*shown, opacity)
