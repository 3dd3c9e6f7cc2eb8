"""Check that a translation is whole and current."""

import re
from collections import Counter
from collections.abc import Iterator

from tutor.lessons.files.translation import place_of
from tutor.lessons.placeholders import PLACEHOLDER

_SPRINTF_FIELD = re.compile(r"%[\d.]*[dfgs]\b")


def _placeholders(text: str) -> set[tuple[str, str]]:
    """Give the code and the format of each placeholder. A translation may repeat or reorder them."""
    placeholders = set()
    for code, layout in PLACEHOLDER.findall(text):
        placeholders.add(("".join(code.split()), layout))
    return placeholders


def _fill_in_alike(source: str, translation: str) -> bool:
    same_fields = Counter(_SPRINTF_FIELD.findall(source)) == Counter(_SPRINTF_FIELD.findall(translation))
    return same_fields and _placeholders(source) == _placeholders(translation)


def translation_problems(source: dict[str, str], translated: dict[str, str]) -> Iterator[str]:
    """Compare the texts of a lesson with those of its translation, both by key."""
    stale_keys = {place_of(key): key for key in translated if key not in source}
    for key, text in source.items():
        if key in translated:
            if not _fill_in_alike(text, translated[key]):
                yield f"{key}: the placeholders differ from the source's. Copy each {{{{…}}}} unchanged."
        elif place_of(key) in stale_keys:
            stale_key = stale_keys.pop(place_of(key))
            yield f"{stale_key}: the source has changed. Revise the translation, and rename its key to {key}."
        else:
            yield f"{key}: the translation is missing. Add it; glm-tutor export translation lists every key."
    for key in stale_keys.values():
        yield f"{key}: the source has no such text. Remove it."
