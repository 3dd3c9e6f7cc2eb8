"""This module sets a menu as lines. It needs no Markdown or plotting, so the home screen paints at once."""

import math

from rich.cells import cell_len
from rich.text import Text

from tutor.activities.views import Entry, Tick
from tutor.text.cleaning import one_line
from tutor.text.wrapping import fit, wrap
from tutor.typesetting.tallies import progress_bar

_TICKS: dict[Tick, str] = {"right": "✓", "wrong": "✗", "blank": " "}
_WIDEST_MENU = 100
_MOST_ABOUT_ROWS = 6


def label_text(entry: Entry) -> str:
    """Give an entry's label on one line, after its tick if it has one."""
    label = one_line(entry.label)
    return f"{_TICKS[entry.tick]} {label}" if entry.tick else label


def detail_text(entry: Entry) -> str:
    """Give an entry's detail on one line, after its count of steps if it has one."""
    # A detail that is safe as it is keeps the spaces that align its columns.
    detail = entry.detail if entry.detail.isprintable() else one_line(entry.detail)
    if entry.progress is None:
        return detail
    steps = f"{entry.progress.count:2}/{entry.progress.total:<2}"
    return f"{steps}  {detail}" if detail else steps


def _detail_with_bar(entry: Entry) -> str:
    if entry.progress is None:
        return detail_text(entry)
    return f"{progress_bar(entry.progress)} {detail_text(entry)}"


def _label_width(label: str, detail: str, usual_width: int, room: int) -> int:
    """Give a label the usual width, unless it has no detail, or a long one that needs the spare room."""
    if not detail:
        return room
    if cell_len(detail) <= room - usual_width:
        return usual_width
    return min(usual_width, cell_len(label) + 2)


def entry_lines(entries: list[Entry], width: int, cursor: int | None = None) -> list[Text]:
    """Give a line for each entry, with the keys, labels and details in columns."""
    if not entries:
        return []
    labels = [label_text(entry) for entry in entries]
    details = [_detail_with_bar(entry) for entry in entries]
    key_width = max(len(entry.key) for entry in entries)
    room = width - key_width - 4
    grouped_details = [detail for entry, detail in zip(entries, details, strict=True) if entry.group]
    room_for_labels = max(room - max(map(cell_len, grouped_details or details)), room * 11 // 20)
    usual_width = min(max(map(cell_len, labels)) + 2, room_for_labels)

    lines = []
    for row, (entry, label, detail) in enumerate(zip(entries, labels, details, strict=True)):
        # The rows of a group are read down their columns.
        label_width = usual_width if entry.group else _label_width(label, detail, usual_width, room)
        fitted_label = fit(label, label_width - 1)
        line = Text("▸ " if row == cursor else "  ")
        line.append(entry.key.rjust(key_width), "bold")
        line.append(f"  {fitted_label} ")
        line.append(fit(detail, room - label_width), "cyan")
        if row == cursor:
            label_end = key_width + 4 + min(len(label), len(fitted_label))
            line.stylize("reverse", 1, label_end + 1)
        lines.append(line)
    return lines


def _about_rows(entries: list[Entry], list_rows: int, width: int, height: int) -> int:
    """Count the rows that are kept for what is said about an entry, so that the list never shifts."""
    longest = max(cell_len(entry.about) for entry in entries)
    if not longest:
        return 0
    rows = min(math.ceil(longest / (width - 8)) + 1, _MOST_ABOUT_ROWS)
    if list_rows < height:  # It is better to see every entry than all that is said of one.
        return min(rows, height - list_rows)
    return rows


def _about_lines(entry: Entry, width: int, rows: int) -> list[Text]:
    lines = wrap(Text(one_line(entry.about), "italic"), width, "  ") if entry.about else []
    if len(lines) < rows:
        return [Text(), *lines]
    if len(lines) > rows:
        cut_line = fit(lines[rows - 1].plain, width - 1).rstrip() + "…"
        return [*lines[: rows - 1], Text(cut_line, "italic")]
    return lines


def with_arrow(line: Text, width: int, arrow: str) -> Text:
    """Put an arrow in the margin, to say that more is hidden that way."""
    line = line.copy()
    line.truncate(width, pad=True)
    return line.append(arrow, "bold")


def menu_lines(entries: list[Entry], width: int, height: int, cursor: int) -> list[Text]:
    """Give the stretch of entries round the cursor, and below it what is said about the chosen one."""
    width = min(width, _WIDEST_MENU)
    lines = []
    cursor_row = 0
    for index, line in enumerate(entry_lines(entries, width, cursor)):
        group = entries[index].group
        if group != (entries[index - 1].group if index else ""):
            lines.append(Text(fit(f" {one_line(group)}", width).rstrip(), "bold"))
        if index == cursor:
            cursor_row = len(lines)
        lines.append(line)
    about_rows = _about_rows(entries, len(lines), width, height)
    rows = max(height - about_rows, 1)
    start = min(max(cursor_row - rows // 2, 0), max(len(lines) - rows, 0))
    shown = lines[start : start + rows]
    if start > 0:
        shown[0] = with_arrow(shown[0], width, "▲")
    if start + rows < len(lines):
        shown[-1] = with_arrow(shown[-1], width, "▼")
    return shown + _about_lines(entries[cursor], width, about_rows)
