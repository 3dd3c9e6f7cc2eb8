"""Find the slips of YAML that parse, and silently change the text."""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from tutor.lessons.files.folders import translation_path
from tutor.lessons.files.translation import place_of, texts
from tutor.lessons.files.yaml_files import Address, YamlFile, read_yaml
from tutor.lessons.loader import LessonFile
from tutor.lessons.placeholders import PLACEHOLDER
from tutor.lessons.schema import TEXT_FIELDS
from tutor.text.language import LANGUAGES

_SENTENCE_ENDS = (".", "?", "!", "。")
_CODE_SPAN = re.compile(r"`+[^`]*`+")
_THOUSANDS = re.compile(r",\d{3}\b")
_KEY_OF_LATER_HINT = re.compile(r"/hints/[2-9]@")


def _unquoted_values(file: YamlFile) -> Iterator[tuple[Address, str, str]]:
    """Give the address of each value without quotation marks, its text, and the rest of its last line."""
    lines = file.content.decode("utf-8-sig", errors="replace").splitlines()
    for address, event in file.events.items():
        if isinstance(event, yaml.ScalarEvent) and not event.style and event.end_mark:
            end = event.end_mark
            last_line = lines[end.line] if end.line < len(lines) else ""
            yield address, event.value, last_line[end.column :]


def _values_cut_short(path: Path, is_translation: bool) -> Iterator[str]:
    """Report text that YAML ends at a # or a comma, where the author may have gone on."""
    file = read_yaml(path)
    for address, value, rest in _unquoted_values(file):
        is_text = is_translation or "translations" in address or not TEXT_FIELDS.isdisjoint(address)
        lost_words = is_text and rest.lstrip().startswith("#") and not value.endswith(_SENTENCE_ENDS)
        lost_silent = "show" in address and rest.strip() == "# silent"
        if lost_words or lost_silent:
            yield (
                f"{file.where(address)}: # begins a comment, so the text ends there. Put it in "
                "quotation marks."
            )
        if is_text and value[-1:].isdigit() and _THOUSANDS.match(rest):
            yield (
                f"{file.where(address)}: a comma splits this number in two. Put the text in quotation marks, "
                "or a space after the comma."
            )


def _has_stray_brace(text: str) -> bool:
    prose = _CODE_SPAN.sub("", PLACEHOLDER.sub("", text))
    return "{" in prose or "}" in prose


def _continues(previous: str, text: str) -> bool:
    return previous.strip()[-1:].isalnum() and text[0].islower()


def slips(file: LessonFile) -> Iterator[str]:
    """Report the slips in a lesson and in its translations, each with its place."""
    yield from _values_cut_short(file.path, is_translation=False)
    for code in LANGUAGES:
        translation = translation_path(file.path, code)
        if translation.exists():
            yield from _values_cut_short(translation, is_translation=True)

    previous = ""
    for key, text in texts(file.plain).items():
        where = f"{file.path}: {place_of(key)}"
        if _has_stray_brace(text):
            yield (
                f"{where}: a brace is not part of a placeholder. Write {{{{expression}}}}, with two on "
                "each side."
            )
        if _KEY_OF_LATER_HINT.search(key) and _continues(previous, text):
            yield (
                f"{where}: this reads as half a hint. Inside [ ], put quotation marks around a hint "
                "with a comma."
            )
        previous = text
