"""This module draws a figure as pixels for a terminal, in few enough colours to be sent quickly."""

import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from PIL import Image

from tutor.figures.figure import Figure
from tutor.figures.picture.page import paint
from tutor.figures.picture.painter import Style
from tutor.figures.picture.theme import Theme

_TEXT_TO_ROW = 0.68
_SMALLEST_TEXT = 10
_MOST_CANDIDATES = 2000
_NEAR_ENOUGH = 8**2


def draw_picture(figure: Figure, width: int, height: int, row_height: float, theme: Theme) -> Image.Image:
    """Draw the figure in pixels, with letters that match the terminal's own rows."""
    em = max(round(_TEXT_TO_ROW * row_height), _SMALLEST_TEXT)
    renderer = RendererAgg(width, height, 72)
    pixels = np.asarray(renderer.buffer_rgba())
    paper = np.array([*(round(255 * share) for share in theme.paper), 255], np.uint8)
    pixels.view(np.uint32)[:] = paper.view(np.uint32)
    paint(figure, renderer, width, height, Style(em, max(em / 9, 1.3), theme))
    return Image.fromarray(pixels).convert("RGB")


def _palette(picture: Image.Image, paper: list[int], size: int) -> list[int]:
    """Choose colours one at a time, each the one that those before it serve worst.

    A colour counts for more if it is common, but only a little more, so that a lone red point stays red.
    """
    counted = sorted(picture.getcolors(picture.width * picture.height) or [], reverse=True)[:_MOST_CANDIDATES]
    weights = np.array([count for count, _colour in counted]) ** 0.4
    candidates = np.array([colour for _count, colour in counted])
    chosen = [paper]
    distances = np.full(len(candidates), np.inf)
    while len(chosen) < size:
        distances = np.minimum(distances, ((candidates - chosen[-1]) ** 2).sum(axis=1))
        worst_served = np.where(distances > _NEAR_ENOUGH, distances * weights, 0)
        if not worst_served.any():
            break
        chosen.append(candidates[worst_served.argmax()].tolist())
    return [channel for colour in chosen for channel in colour]


def with_few_colours(picture: Image.Image, theme: Theme, most_colours: int) -> Image.Image:
    """Give the picture with a palette, whose first colour is the paper's."""
    swatch = Image.new("P", (1, 1))
    swatch.putpalette(_palette(picture, [round(255 * share) for share in theme.paper], most_colours))
    return picture.quantize(palette=swatch, dither=Image.Dither.NONE)
