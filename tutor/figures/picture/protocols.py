"""This module writes a picture in the two languages that terminals know: sixel, and kitty's."""

import base64
import io
from itertools import pairwise

import numpy as np
from PIL import Image

_BAND = 6
"""Each character of sixel stands for this many pixels, one above another."""
_KITTY_CHUNK = 4096
_CHARACTERS = [chr(63 + bits) for bits in range(64)]


def _planes(indices: np.ndarray, colours: int) -> np.ndarray:
    """For each band of rows and each colour, give the bits of the pixels that have it in each column."""
    height, width = indices.shape
    planes = np.zeros((-(-height // _BAND), colours, width), np.uint8)
    for offset in range(_BAND):
        rows = indices[offset::_BAND]
        planes[: len(rows), 0] |= (
            1 << offset
        )  # The paper is laid first, all in one run, and then overprinted.
        bands, columns = np.nonzero(rows)
        planes[bands, rows[bands, columns], columns] |= 1 << offset
    return planes


def _runs(rows: np.ndarray) -> list[str]:
    """Write each row, with repeats counted and without the blanks at its end."""
    width = rows.shape[1]
    begins = np.ones(rows.shape, bool)
    begins[:, 1:] = rows[:, 1:] != rows[:, :-1]
    starts = np.flatnonzero(begins)
    lengths = np.diff(np.r_[starts, rows.size])
    bits = rows.ravel()[starts]
    lengths[(bits == 0) & ((starts + lengths) % width == 0)] = 0
    pieces = [
        f"!{length}{_CHARACTERS[value]}" if length > 3 else _CHARACTERS[value] * length
        for value, length in zip(bits.tolist(), lengths.tolist(), strict=True)
    ]
    firsts = [*np.flatnonzero(starts % width == 0).tolist(), len(pieces)]
    return ["".join(pieces[first:last]) for first, last in pairwise(firsts)]


def sixel(picture: Image.Image) -> str:
    """Write a picture that has a palette. It covers every one of its own pixels, and no others."""
    palette = np.reshape(picture.getpalette() or [], (-1, 3))
    planes = _planes(np.asarray(picture), len(palette))
    # The 1 asks the terminal to leave alone the pixels that are not set, below the last row.
    parts = [f'\x1bP0;1;0q"1;1;{picture.width};{picture.height}']
    for number, (red, green, blue) in enumerate(np.round(palette / 2.55).astype(int).tolist()):
        parts.append(f"#{number};2;{red};{green};{blue}")
    bands, colours = np.nonzero(planes.any(axis=2))
    for band, colour, row in zip(
        bands.tolist(), colours.tolist(), _runs(planes[bands, colours]), strict=True
    ):
        if colour:
            parts.append("$")
        elif band:
            parts.append("-")
        parts.append(f"#{colour}{row}")
    return "".join(parts) + "\x1b\\"


def kitty(picture: Image.Image, number: int, columns: int, rows: int) -> str:
    """Send a picture under this number, and show it at the cursor, which stays where it is."""
    file = io.BytesIO()
    picture.save(file, "PNG", compress_level=4)
    data = base64.b64encode(file.getvalue()).decode()
    keys = f"a=T,f=100,i={number},c={columns},r={rows},C=1,q=2,"
    chunks = []
    for start in range(0, len(data), _KITTY_CHUNK):
        has_more = start + _KITTY_CHUNK < len(data)
        chunks.append(f"\x1b_G{keys}m={has_more:d};{data[start : start + _KITTY_CHUNK]}\x1b\\")
        keys = "q=2,"
    return "".join(chunks)
