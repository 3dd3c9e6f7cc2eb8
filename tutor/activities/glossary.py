"""The glossary, and the page of each term."""

from functools import cache, partial

from tutor.activities.activity import Activity
from tutor.activities.menus import Menu, MenuItem, TextPage
from tutor.activities.views import Entry, ExperimentView, QuestionView, ReadingView
from tutor.lessons.loader import glossary
from tutor.lessons.pages import Page
from tutor.text.language import _, language
from tutor.text.prose import prose
from tutor.text.terms import Terms, linked_terms

_UNLIMITED_WIDTH = 10_000


class TermPage(TextPage):
    def __init__(self, position: int, parent: Activity) -> None:
        super().__init__(parent)
        self._position = position

    def title(self) -> str:
        return glossary(language())[self._position].title

    def page(self) -> Page:
        return Page(glossary(language())[self._position].text)


def terms() -> Terms:
    return _terms_in(language())


@cache
def _terms_in(code: str) -> Terms:
    return Terms([term.title for term in glossary(code)])


@cache
def _entries(code: str) -> list[Entry]:
    entries = []
    for number, term in enumerate(glossary(code), 1):
        without_markup = " ".join(line.plain for line in prose(term.text, _UNLIMITED_WIDTH))
        entries.append(Entry(str(number), term.title, about=without_markup))
    return entries


def _terms_on(page: Activity) -> list[int]:
    view = page.view()
    passages = [note.markdown for note in view.notes]
    if isinstance(view, QuestionView):
        passages.insert(0, view.question)
    if isinstance(view, ReadingView | QuestionView | ExperimentView):
        passages.insert(0, view.page.text)
    return linked_terms(prose("\n\n".join(passages), _UNLIMITED_WIDTH, terms=terms()))


class GlossaryMenu(Menu):
    """The terms of the page that it was opened over come first."""

    def __init__(self, parent: Activity) -> None:
        super().__init__(parent)
        self._on_page = _terms_on(parent)

    def title(self) -> str:
        return _("Glossary")

    def items(self) -> list[MenuItem]:
        entries = _entries(language())
        others = [position for position in range(len(entries)) if position not in self._on_page]
        items = []
        for position in self._on_page + others:
            entry = entries[position]
            if self._on_page:
                entry = entry._replace(
                    group=_("On this page") if position in self._on_page else _("Other terms")
                )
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
