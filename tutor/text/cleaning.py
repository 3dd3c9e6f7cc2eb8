"""This module keeps users' text inert, and reads what a Japanese keyboard types."""

import re

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\u2028\u2029\ud800-\udfff]")
# Unicode has the full-width forms in the order of ASCII, at a fixed distance from it.
_FULL_WIDTH_FORMS = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_LOOKALIKES = str.maketrans("\u3000\xa0−–—‐、。〜×÷￥", "  ----,.~*/\\")
_NARROW = _FULL_WIDTH_FORMS | _LOOKALIKES
# The long-vowel mark is part of a word after kana, and anywhere else it is the minus key.
_DASH_KEY = re.compile("(?<![\u3041-\u30ff])[ーｰ]")
INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff\xad]")


def inert(text: str) -> str:
    """Remove the characters that would command a terminal. Newlines and tabs stay."""
    return _CONTROLS.sub("", text)


def one_line(text: str) -> str:
    """Make the text inert, and turn each run of white space into one space."""
    return " ".join(inert(text).split())


def narrow(text: str) -> str:
    """Turn full-width letters, digits and signs into ASCII, one character for one."""
    return text if text.isascii() else _DASH_KEY.sub("-", text.translate(_NARROW))
