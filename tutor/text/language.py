"""This module holds the language of messages. A process serves one person, so it is one setting."""

import gettext
import locale
import os
from pathlib import Path

LANGUAGES = ("en", "ja")
CATALOGUES = Path(__file__).parent / "locale"
_language = "en"
_catalogue = gettext.NullTranslations()


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language, _catalogue
    _catalogue = gettext.translation("tutor", CATALOGUES, [code], fallback=True)
    _language = code


def locale_language() -> str:
    """Give the language that the environment asks for, or English if it is not one of ours."""
    setting = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG")
    if not setting:  # Windows sets none of these.
        setting = locale.getlocale()[0] or ""
    return "ja" if setting.lower().startswith("ja") else "en"


def _(message: str, /, **values: object) -> str:
    """Give `message` in the current language, with its {names} filled in."""
    # gettext would answer an empty message with the catalogue's header.
    translated = _catalogue.gettext(message) if message else ""
    return translated.format(**values) if values else translated


def later(message: str) -> str:
    """Mark a constant for the catalogue. `_` translates it when it is shown."""
    return message
