"""The language of messages. A process serves one person, so it is one setting."""

import gettext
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
    _language, _catalogue = code, gettext.translation("tutor", CATALOGUES, [code], fallback=True)


def locale_language() -> str:
    setting = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG")
    if not setting:  # Windows sets none of these.
        import locale

        setting = locale.getlocale()[0] or ""
    return "ja" if setting.lower().startswith("ja") else "en"


def _(message: str, /, **values: object) -> str:
    """`message` in the current language, with its {names} filled in."""
    translated = _catalogue.gettext(message) if message else ""
    return translated.format(**values) if values else translated


def later(message: str) -> str:
    """Marks a constant for the catalogue; `_` translates it when it is shown."""
    return message
