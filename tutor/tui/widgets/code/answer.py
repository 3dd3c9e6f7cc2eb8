"""The answer is typed beside its question."""

from dataclasses import dataclass

from textual.message import Message

from tutor.activities.stuck import asks_for_help
from tutor.text.cleaning import one_line
from tutor.tui.widgets.code.prompt import Prompt


class Answer(Prompt):
    longest = 5000

    @dataclass
    class Edited(Message):
        pass

    def __init__(self) -> None:
        self.reports_edits = False
        """Most pages have no use for a message at every key."""
        self.is_edited = False
        super().__init__()

    def update_suggestion(self) -> None:
        super().update_suggestion()
        if self.reports_edits:
            self.is_edited = True
            self.post_message(self.Edited())

    def paste(self, text: str) -> None:
        super().paste(text.strip("\r\n") if self.takes_lines else one_line(text))

    def wants_another_line(self, text: str) -> bool:
        """Enter on an empty line sends even an unfinished command, so that its fault is explained."""
        last_line = self.document.lines[-1].strip()
        return bool(last_line) and super().wants_another_line(text)

    def is_for_tutor(self, line: str) -> bool:
        return asks_for_help(line) or super().is_for_tutor(line)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "complete":
            return self.takes_r and bool(self.text)
        if action in ("cursor_left", "cursor_right"):  # On an empty line they move a slider.
            return bool(self.text)
        return super().check_action(action, parameters)
