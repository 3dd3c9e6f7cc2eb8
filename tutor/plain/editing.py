"""Plain mode's prompt has the usual keys for editing and history, and Tab completes names in R."""

import sys
from collections.abc import Callable

Complete = Callable[[str], tuple[str, list[str]]]
"""This gives the word that ends a line, and the names that it could become."""


def enable_editing(complete: Complete) -> None:
    if sys.platform == "win32":  # Its console edits lines by itself.
        return
    import readline

    lines: list[str] = []

    def nth_completion(before_cursor: str, position: int) -> str | None:
        if position == 0:
            word, names = complete(readline.get_line_buffer()[: readline.get_endidx()])
            lines[:] = [before_cursor.removesuffix(word) + name for name in names]
        return lines[position] if position < len(lines) else None

    readline.set_completer_delims(" \t\n()[]{},;=<>~+-*/^!&|:")
    readline.set_completer(nth_completion)
    is_libedit = "libedit" in (readline.__doc__ or "")
    readline.parse_and_bind("bind ^I rl_complete" if is_libedit else "tab: complete")
