"""These helpers decode what a terminal is sent, by the protocols' own documents."""

import base64
import io
import re

import numpy as np
from PIL import Image

SIXEL = re.compile(r"\x1bP0;1;0q.*?\x1b\\", re.DOTALL)
KITTY = re.compile(r"\x1b_G([^;\x1b]*)(?:;([^\x1b]*))?\x1b\\")


def read_sixel(code):
    """Give the pixels, with -1 where none was set."""
    header = re.match(r'\x1bP0;1;0q"1;1;(\d+);(\d+)', code)
    width, height = map(int, header.groups())
    pixels = np.full((height + 12, width, 3), -1)
    palette = {}
    x = band = colour = 0
    for token in re.finditer(
        r"#(\d+)(?:;2;(\d+);(\d+);(\d+))?|(?:!(\d+))?([?-~])|[-$]", code[header.end() : -2]
    ):
        if token[1]:
            colour = int(token[1])
            if token[2]:
                palette[colour] = [round(2.55 * int(share)) for share in token.groups()[1:4]]
        elif token[6]:
            count = int(token[5] or 1)
            assert x + count <= width
            for bit in range(6):
                if (ord(token[6]) - 63) >> bit & 1:
                    pixels[6 * band + bit, x : x + count] = palette[colour]
            x += count
        else:
            x = 0
            band += token[0] == "-"
    assert (pixels[height:] == -1).all()
    return pixels[:height]


def read_kitty(code):
    chunks = [data for _keys, data in KITTY.findall(code)]
    assert max(map(len, chunks)) <= 4096
    return np.asarray(Image.open(io.BytesIO(base64.b64decode("".join(chunks)))).convert("RGB")).astype(int)
