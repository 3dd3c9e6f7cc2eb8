"""A terminal that is set up for Japanese may draw signs such as ─, ● and β two cells wide.

Everything is laid out with each in one cell, so such a terminal is sent a narrow sign in its place.
"""

import re
import unicodedata
from functools import cache

WIDTH_QUESTION = "\x1b[2;1H●\x1b[6n\x1b[2K"
"""This draws one such sign on the second row, asks where the cursor then is, and rubs the sign out."""
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_SUBSTITUTES = {
    "─━┄┈—–―": "-",
    "│┃┆┊▌": "|",
    "●○◎": "o",
    "◆◇★☆": "*",
    "█▓■▇▆▅": "#",
    "▄▃▂▁▒□": "=",
    "▲△": "▴",
    "▼▽": "▾",
    "↑⇧": "⇡",
    "↓": "⇣",
    "←": "⇠",
    "→": "⇢",
    "×": "x",
    "·•": "∙",
    "…": "⋯",
    "≤": "⩽",
    "≥": "⩾",
    "≈": "~",
    "‘’′": "'",
    "“”": '"',
}
_MATHEMATICAL_LETTERS = ((range(0x391, 0x3AA), 0x1D6E2), (range(0x3B1, 0x3CA), 0x1D6FC))
"""Unicode has the Greek capitals and small letters again among its symbols, where they are always narrow."""


@cache
def _narrow_form(sign: str) -> str:
    if unicodedata.east_asian_width(sign) != "A" or unicodedata.combining(sign):
        return sign
    for signs, substitute in _SUBSTITUTES.items():
        if sign in signs:
            return substitute
    for letters, first_symbol in _MATHEMATICAL_LETTERS:
        if ord(sign) in letters:
            return chr(first_symbol + ord(sign) - letters.start)
    if unicodedata.name(sign, "").startswith("BOX DRAWINGS"):
        return "+"
    plainer = unicodedata.normalize("NFKD", sign)  # A digit for ², or a letter and then its accent for é.
    if plainer[0].isascii() and all(map(unicodedata.combining, plainer[1:])):
        return plainer
    return f"{sign}\b"  # Its right half is then written over, but the columns stay true.


def with_narrow_signs(output: str) -> str:
    return _NOT_ASCII.sub(lambda sign: _narrow_form(sign[0]), output)
