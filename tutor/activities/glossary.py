"""The glossary, and the page of each term."""

from functools import partial

from tutor.activities.activity import Activity
from tutor.activities.menus import Menu, MenuItem, TextPage
from tutor.activities.views import Entry
from tutor.lessons.loader import glossary
from tutor.lessons.pages import Page
from tutor.text.language import _, language
from tutor.text.prose import prose

_UNLIMITED_WIDTH = 10_000


class TermPage(TextPage):
    def __init__(self, position: int, parent: Activity) -> None:
        super().__init__(parent)
        self._position = position

    def title(self) -> str:
        return glossary(language())[self._position].title

    def page(self) -> Page:
        return Page(glossary(language())[self._position].text)


class GlossaryMenu(Menu):
    def title(self) -> str:
        return _("Glossary")

    def items(self) -> list[MenuItem]:
        items = []
        for position, term in enumerate(glossary(language())):
            without_markup = " ".join(line.plain for line in prose(term.text, _UNLIMITED_WIDTH))
            entry = Entry(str(position + 1), term.title, about=without_markup)
            items.append(MenuItem(entry, partial(TermPage, position, self)))
        return items


def open_glossary(parent: Activity, term: str) -> Activity:
    """Open the list of terms or, if one is named, its page, which then closes straight to the parent."""
    menu = GlossaryMenu(parent)
    page = menu.submit(term) if term else None
    if not isinstance(page, TermPage):
        return menu
    page.parent = parent
    return page
