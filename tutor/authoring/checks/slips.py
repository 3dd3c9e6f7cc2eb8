"""Slips of YAML that parse, and silently change the text."""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from tutor.lessons.loader import LessonFile
from tutor.lessons.placeholders import PLACEHOLDER
from tutor.lessons.translation import TEXT_FIELDS, texts
from tutor.lessons.yaml_files import read_yaml
from tutor.text.language import LANGUAGES

_SENTENCE_ENDS = (".", "?", "!", "。")


def _cut_short(path: Path, all_text: bool = False) -> Iterator[str]:
    """Text without quotation marks that YAML ends at a # or a comma, where the author may have gone on."""
    file = read_yaml(path)
    lines = file.content.decode("utf-8-sig", errors="replace").splitlines()
    for address, event in file.events.items():
        if not isinstance(event, yaml.ScalarEvent) or event.style or not event.end_mark:
            continue
        end = event.end_mark
        rest = "".join(lines[end.line : end.line + 1])[end.column :]
        is_text = all_text or "translations" in address or not TEXT_FIELDS.isdisjoint(address)
        lost_words = is_text and rest.lstrip().startswith("#") and not event.value.endswith(_SENTENCE_ENDS)
        lost_silent = "show" in address and rest.strip() == "# silent"
        if lost_words or lost_silent:
            yield (
                f"{file.where(address)}: # begins a comment, so the text ends there. Put it in "
                "quotation marks."
            )
        if is_text and event.value[-1:].isdigit() and re.match(r",\d{3}\b", rest):
            yield (
                f"{file.where(address)}: a comma splits this number in two. Put the text in quotation marks, "
                "or a space after the comma."
            )


def slips(file: LessonFile) -> Iterator[str]:
    yield from _cut_short(file.path)
    for code in LANGUAGES:
        translation = file.path.parent / code / file.path.name
        if translation.exists():
            yield from _cut_short(translation, all_text=True)
    previous = ""
    for key, text in texts(file.plain).items():
        where, prose = (
            f"{file.path}: {key.partition('@')[0]}",
            re.sub(r"`+[^`]*`+", "", PLACEHOLDER.sub("", text)),
        )
        if re.search("[{}]", prose):
            yield (
                f"{where}: a brace is not part of a placeholder. Write {{{{expression}}}}, with two on "
                "each side."
            )
        if re.search(r"/hints/[2-9]@", key) and previous[-1:].isalnum() and text[0].islower():
            yield (
                f"{where}: this reads as half a hint. Inside [ ], put quotation marks around a hint "
                "with a comma."
            )
        previous = text.strip()
