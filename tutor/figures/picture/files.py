"""This module gives the bytes of a figure's file."""

import io
import warnings
from collections.abc import Sequence

import matplotlib
from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure as Sheet

from tutor.figures.colours import channels
from tutor.figures.figure import Figure
from tutor.figures.paper import Paper
from tutor.figures.picture.page import MATPLOTLIB_LOCK, paint
from tutor.figures.picture.painter import Style, point_length

_LINE_POINTS = 0.75
_PILLOW_OPTIONS: dict[str, dict[str, object]] = {
    "jpeg": {"quality": 95},
    "tiff": {"compression": "tiff_lzw"},
    "png": {},
}


class _Drawing(Artist):
    def __init__(self, figure: Figure, paper: Paper) -> None:
        super().__init__()
        self._drawn = figure
        self._paper = paper

    def draw(self, renderer: RendererBase) -> None:
        paper = self._paper
        point = point_length(renderer)
        style = Style(paper.point_size * point, _LINE_POINTS * point, places_legends=paper.places_legends)
        paint(self._drawn, renderer, 72 * point * paper.width, 72 * point * paper.height, style)


def _sheet(figure: Figure, paper: Paper) -> Sheet:
    # Without the small addition, rounding could lose a row of pixels.
    size = (paper.width + 1e-9, paper.height + 1e-9)
    sheet = Sheet(size, paper.dots_per_inch, facecolor=channels(paper.background), linewidth=0)
    sheet.add_artist(_Drawing(figure, paper))
    return sheet


def file_content(pages: Sequence[Figure], paper: Paper) -> bytes:
    """Only a PDF has several pages. It embeds its fonts, and an SVG has its letters as outlines."""
    content = io.BytesIO()
    with MATPLOTLIB_LOCK, matplotlib.rc_context(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        matplotlib.rcdefaults()  # The user's own settings for matplotlib are for other programs.
        matplotlib.rcParams["pdf.fonttype"] = 42  # Many publishers refuse the default, Type 3.
        if paper.format == "pdf":
            with PdfPages(content, metadata={"Creator": "glm-tutor"}) as document:
                for figure in pages:
                    document.savefig(_sheet(figure, paper))
        elif paper.format == "svg":
            _sheet(pages[-1], paper).savefig(content, format="svg")
        else:
            options = dict(_PILLOW_OPTIONS[paper.format])
            _sheet(pages[-1], paper).savefig(content, format=paper.format, pil_kwargs=options)
    return content.getvalue()
