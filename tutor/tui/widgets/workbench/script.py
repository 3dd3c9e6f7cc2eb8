"""The script editor runs a command or the whole script, and has it kept as it changes."""

from dataclasses import dataclass
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message

from tutor.activities.console.script import command_at, is_code
from tutor.text.language import _, later
from tutor.tui.widgets.code.editor import CodeEditor

_INDENT = "  "


class ScriptEditor(CodeEditor):
    # Many terminals send Ctrl-Enter as Ctrl-J.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "new_line", show=False),
        Binding("tab", "complete", show=False),
        Binding("ctrl+j", "run_line", later("Run line")),
        Binding("ctrl+o", "run_all", later("Run all")),
        Binding("ctrl+s", "export", later("Save as a file")),
    ]

    @dataclass
    class Edited(Message):
        pass

    @dataclass
    class Run(Message):
        code: str

    @dataclass
    class Exported(Message):
        pass

    def __init__(self) -> None:
        self.is_kept = True
        super().__init__(has_line_numbers=True)

    def open(self, text: str) -> None:
        self.load_text(text)
        self.is_kept = True

    def show_instruction(self) -> None:
        self.placeholder = Content(
            " " + _("Write a script here, one command on each line. It is kept as you type.")
        )

    def update_suggestion(self) -> None:
        super().update_suggestion()
        if self.is_kept and self.is_mounted:
            self.is_kept = False
            self.post_message(self.Edited())

    def action_new_line(self) -> None:
        line = self.before_cursor
        indent = line[: len(line) - len(line.lstrip(" "))]
        self.type_text("\n" + indent + (_INDENT if line.rstrip().endswith(("{", "(")) else ""))

    def action_complete(self) -> None:
        if self.before_cursor.strip():
            super().action_complete()
        else:
            self.type_text(_INDENT)

    def action_run_line(self) -> None:
        """Run the selection, or else the whole command at the cursor, and move on to the next."""
        if self.selected_text:
            self.post_message(self.Run(self.selected_text))
            return
        lines = self.document.lines
        rows = command_at(lines, self.cursor_location[0])
        if not rows:
            return
        self.post_message(self.Run("\n".join(lines[rows.start : rows.stop])))
        if rows.stop == len(lines):
            self.move_cursor(self.document.end)
            self.type_text("\n")
        else:
            following = (row for row in range(rows.stop, len(lines)) if is_code(lines[row]))
            self.move_cursor((next(following, rows.stop), 0))

    def action_run_all(self) -> None:
        self.post_message(self.Run(self.text))

    def action_export(self) -> None:
        self.post_message(self.Exported())
