"""The workbench's tabs stand in the rule above it."""

from rich.text import Text

from tutor.text.language import _, later
from tutor.tui.widgets.lines import FittedLines, clickable

TABS = {
    "console": later("Console"),
    "script": later("Script"),
    "variables": later("Variables"),
    "data": later("Data"),
}


class Tabs(FittedLines):
    def __init__(self) -> None:
        super().__init__()
        self.active = "console"

    def fit(self, width: int, height: int) -> list[Text]:
        line = Text().append("─", "blue")
        for tab, label in TABS.items():
            style = clickable(f"screen.open_tab('{tab}')", "bold reverse" if tab == self.active else "")
            line.append(f" {_(label)} ", style).append("─", "blue")
        ending = Text(" ").append("^F", "bold magenta").append(f" {_('Next tab')} ").append("─", "blue")
        ending.append(" × ", clickable("screen.act('close')", "bold"))
        return [line.append("─" * max(width - line.cell_len - ending.cell_len, 0), "blue") + ending]
