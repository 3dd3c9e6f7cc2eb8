"""This module reads and writes the colours of a figure."""

from functools import lru_cache

Rgb = tuple[float, float, float]
Rgba = tuple[float, float, float, float]
TAIL_COLOUR = "#FF0000"
_GREYISH = 0.1


@lru_cache(1024)
def channels(colour: str) -> Rgba:
    """Give red, green, blue and opacity, each from 0 to 1."""
    red, green, blue, opacity = bytes.fromhex(colour[1:].ljust(8, "F"))
    return red / 255, green / 255, blue / 255, opacity / 255


def written(*shares: float) -> str:
    """Write three or four channels as R does."""
    return "#" + bytes(int(255 * share + 0.5) for share in shares).hex().upper()


def is_visible(colour: str) -> bool:
    return channels(colour)[3] > 0


def is_grey(colour: str) -> bool:
    """Black and white are greys too."""
    shares = channels(colour)[:3]
    return max(shares) - min(shares) < _GREYISH
