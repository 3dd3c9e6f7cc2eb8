"""This is the size and format of a figure in a file."""

from typing import Literal, NamedTuple

Format = Literal["png", "jpeg", "tiff", "pdf", "svg"]


class Paper(NamedTuple):
    format: Format
    width: float = 7
    """The width and the height are in inches."""
    height: float = 5
    dots_per_inch: float = 300
    point_size: float = 12
    background: str = "#FFFFFF"
    places_legends: bool = True
    """Legends stand where the code put them. Otherwise they stand below, as on the screen."""
