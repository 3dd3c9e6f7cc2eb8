"""Checks that a translation is whole and current."""

import re
from collections import Counter
from collections.abc import Iterator

from tutor.lessons.placeholders import PLACEHOLDER


def _placeholders(text: str) -> Counter[tuple[str, ...]]:
    fields = [(each,) for each in re.findall(r"%[\d.]*[dfgs]\b", text)]
    return Counter(
        {("".join(match[1].split()), match[2] or "") for match in PLACEHOLDER.finditer(text)}
    ) + Counter(fields)


def translation_problems(source: dict[str, str], translated: dict[str, str]) -> Iterator[str]:
    unused = {key.partition("@")[0]: key for key in translated if key not in source}
    for key, text in source.items():
        if key in translated:
            if _placeholders(text) != _placeholders(translated[key]):
                yield f"{key}: the placeholders differ from the source's. Copy each {{{{…}}}} unchanged."
        elif old := unused.pop(key.partition("@")[0], None):
            yield f"{old}: the source has changed. Revise the translation, and rename its key to {key}."
        else:
            yield f"{key}: the translation is missing. Add it; glm-tutor export translation lists every key."
    for key in unused.values():
        yield f"{key}: the source has no such text. Remove it."
