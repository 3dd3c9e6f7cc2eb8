"""The console may fill the screen, or stand with a page. This module has what is common to both."""

from collections.abc import Sequence
from functools import partial

from textual import events, on
from textual.app import ComposeResult

from tutor.activities.views import Note, Screen
from tutor.text.language import _
from tutor.tui.figures import Figures
from tutor.tui.requests import Requests
from tutor.tui.screens.base import TutorScreen
from tutor.tui.widgets.code.answer import Answer
from tutor.tui.widgets.code.editor import CodeEditor
from tutor.tui.widgets.code.prompt import Prompt
from tutor.tui.widgets.workbench.workbench import Workbench


class CodeScreen(TutorScreen):
    """R is typed on this screen. Its workbench is made when the console is first opened."""

    CSS_PATH = "code.tcss"

    def __init__(self, requests: Requests, figures: Figures, shown: Screen) -> None:
        super().__init__(requests, figures, shown)
        self.workbench: Workbench | None = None

    async def show_workbench(self, width: int, height: int, notes: Sequence[Note] = ()) -> None:
        assert self.shown.console
        if self.workbench is None:
            self.workbench = Workbench(self.requests, self.figures, self.shown.console)
            await self.mount(self.workbench)
        self.workbench.show(self.shown.console, notes, width, height)

    def take_focus(self) -> None:
        if self.workbench:
            self.workbench.take_focus()

    @property
    def editor(self) -> CodeEditor:
        """Give the editor that is typed into. From the variables or the table, typing goes to the console."""
        if isinstance(self.focused, CodeEditor):
            return self.focused
        assert self.workbench
        self.workbench.open_tab("console")
        return self.workbench.console.prompt

    def type_text(self, text: str) -> None:
        self.editor.type_text(text)

    def paste(self, text: str) -> None:
        self.editor.paste(text)

    def note_key(self, event: events.Key) -> None:
        if isinstance(self.focused, Prompt):
            self.focused.note_key(event)

    def save_typing(self) -> None:
        if self.workbench:
            self.workbench.keep_script()

    def leave(self) -> None:
        self.save_typing()

    def action_open_tab(self, tab: str) -> None:
        if self.workbench:
            self.workbench.open_tab(tab)

    def on_descendant_focus(self) -> None:
        self.show_shortcuts()

    @on(CodeEditor.CompletionWanted)
    def _complete(self, wanted: CodeEditor.CompletionWanted) -> None:
        def complete(completions: tuple[str, list[str]]) -> None:
            word, names = completions
            wanted.editor.complete(word, names)
            self.footer.show_notice(" · ".join(names) if len(names) > 1 else "")

        self.requests.complete(wanted.before_cursor, complete)

    @on(CodeEditor.TooLong)
    def _refuse(self, too_long: CodeEditor.TooLong) -> None:
        self.footer.show_notice(
            _("That was not added: {limit:,} characters is the most here.", limit=too_long.limit)
        )

    @on(Prompt.Paused)
    def _preview(self, paused: Prompt.Paused) -> None:
        prompt = paused.prompt
        self.requests.preview(
            paused.text, isinstance(prompt, Answer), partial(prompt.show_preview, paused.text)
        )


class ConsoleScreen(CodeScreen):
    def compose(self) -> ComposeResult:
        yield self.header
        yield self.footer

    async def show_body(self) -> None:
        await self.show_workbench(*self.room, self.shown.view.notes)
        if self.focused is None or not self.focused.display:
            self.take_focus()
