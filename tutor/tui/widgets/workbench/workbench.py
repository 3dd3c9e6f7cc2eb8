"""The workbench arranges its panes, and passes on what they ask for."""

from collections.abc import Sequence
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from tutor.activities.activity import Table
from tutor.activities.views import ConsoleContents, Entry, Note
from tutor.r.syntax.deparse import deparse
from tutor.r.syntax.tree import Name
from tutor.tui.figures import Figures
from tutor.tui.requests import Requests
from tutor.tui.widgets.code.prompt import Prompt
from tutor.tui.widgets.entry_list import EntryList
from tutor.tui.widgets.pane import Pane
from tutor.tui.widgets.workbench.console import Console
from tutor.tui.widgets.workbench.script import ScriptEditor
from tutor.tui.widgets.workbench.table import TableView
from tutor.tui.widgets.workbench.tabs import TABS, Tabs

_SECONDS_BEFORE_SAVING = 0.5
_CONSOLE_WIDTH = 82
_VARIABLES_WIDTHS = (30, 56)
_FEWEST_CONSOLE_ROWS = 6
_ROWS_FOR_TABLE_AND_CONSOLE = 26


class Workbench(Pane):
    """The console stays in sight under the script. In a wide window, so do the variables beside them."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+f", "next_tab", show=False)]

    def __init__(self, requests: Requests, figures: Figures, contents: ConsoleContents) -> None:
        super().__init__()
        self._requests = requests
        self.tabs = Tabs()
        self.console = Console(figures)
        self.script = ScriptEditor()
        self.table = TableView()
        self.variables = EntryList("variables")
        self._panes = Pane(self.script, self.table, self.console, id="panes")
        self._contents = contents._replace(serial=-1)
        self._notes: Sequence[Note] = ()
        self._width = 0
        self._height = 0

    def compose(self) -> ComposeResult:
        yield from (self.tabs, self._panes, self.variables)

    def on_mount(self) -> None:
        self._saving_timer = self.set_interval(_SECONDS_BEFORE_SAVING, self.keep_script, pause=True)

    def show(self, contents: ConsoleContents, notes: Sequence[Note], width: int, height: int) -> None:
        is_another_console = contents.serial != self._contents.serial
        if is_another_console:
            self.keep_script()
            self.script.open(contents.script)
            self.console.prompt.put("")
            self.table.show_table(None)
            self.tabs.active = "console"
        elif self._requests.commands_waiting and (width, height) == (self._width, self._height):
            return  # Commands that were typed ahead are set all at once.
        has_run = contents.written != self._contents.written
        self._contents = contents
        self._notes = notes
        self._width = width
        self._height = height
        self.script.show_instruction()
        self.variables.change([Entry("", variable.name, variable.summary) for variable in contents.variables])
        self.console.prompt.offer_to_mend(contents.failed)
        self._arrange_panes()
        if has_run and self.table.display:
            self._load_table()

    def _arrange_panes(self) -> None:
        tab = self.tabs.active
        narrowest, widest = _VARIABLES_WIDTHS
        beside = min(self._width - _CONSOLE_WIDTH, widest)
        is_wide = beside >= narrowest
        self.variables.display = is_wide or tab == "variables"
        self.variables.set_class(is_wide, "beside")
        self.variables.styles.width = beside if is_wide else self._width
        self.variables.shows_cursor = tab == "variables"
        self.variables.update()
        self._panes.display = is_wide or tab != "variables"

        rows = self._height - 1
        self.script.display = tab == "script"
        self.table.display = tab == "data"
        self.console.display = tab != "data" or rows >= _ROWS_FOR_TABLE_AND_CONSOLE
        self.table.set_class(self.console.display, "over-console")
        if tab in ("script", "data"):
            rows = max(rows * 9 // 20, _FEWEST_CONSOLE_ROWS)
        self.console.styles.height = rows
        width = self._width - (beside if is_wide else 0) - 2
        self.console.show(self._contents, self._notes, width, rows)
        self.tabs.update()

    def take_focus(self) -> None:
        panes = {
            "console": self.console.prompt,
            "script": self.script,
            "variables": self.variables,
            "data": self.table,
        }
        self.screen.set_focus(panes[self.tabs.active], scroll_visible=False)

    def open_tab(self, tab: str) -> None:
        self.tabs.active = tab
        self._arrange_panes()
        self.take_focus()
        if tab == "data":
            self._load_table()

    def action_next_tab(self) -> None:
        tabs = list(TABS)
        self.open_tab(tabs[(tabs.index(self.tabs.active) + 1) % len(tabs)])

    def _load_table(self) -> None:
        """Show the table that was chosen as it is now, or else the first that there is."""
        names = [variable.name for variable in self._contents.variables if variable.is_table]
        if self.table.table and self.table.table.name in names:
            names = [self.table.table.name]
        if names:
            self._requests.table(names[0], self.table.show_table)
        else:
            self.table.show_table(None)

    @on(EntryList.Chosen)
    def _inspect(self, chosen: EntryList.Chosen) -> None:
        """Open a data frame in the table, and print any other variable."""
        if chosen.entry is None:
            return
        name = chosen.entry.label

        def show(table: Table | None) -> None:
            if table:
                self.table.show_table(table)
                self.tabs.active = "data"
                self._arrange_panes()
                self.take_focus()
            else:
                self.open_tab("console")
                self._requests.command(deparse(Name(name)))

        self._requests.table(name, show)

    @on(Prompt.Submitted)
    def _run_command(self, submitted: Prompt.Submitted) -> None:
        if submitted.text.strip():
            self.keep_script()
            self.console.prompt.earlier.add(submitted.text)  # It can be recalled while it is still running.
            self._requests.command(submitted.text)

    @on(ScriptEditor.Run)
    def _run_script(self, run: ScriptEditor.Run) -> None:
        self.keep_script()
        self._requests.run_script(run.code)

    @on(ScriptEditor.Exported)
    def _export_script(self) -> None:
        self.keep_script()
        self._requests.export_script(self.script.text)

    @on(ScriptEditor.Edited)
    def _keep_script_soon(self) -> None:
        self._saving_timer.reset()

    def keep_script(self) -> None:
        """Have the script stored if it has changed. If that fails, it is tried again at the next request."""

        def note_failure() -> None:
            self.script.is_kept = False

        self._saving_timer.pause()
        if not self.script.is_kept and self._contents.serial >= 0:
            self.script.is_kept = True
            self._requests.keep_script(self.script.text, self._contents.serial, note_failure)
