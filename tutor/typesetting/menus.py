"""A menu as lines of text. It needs neither Markdown nor plotting, so the home screen paints at once."""

from rich.cells import cell_len
from rich.text import Text

from tutor.activities.views import Entry
from tutor.text.cleaning import narrow, one_line
from tutor.text.wrapping import fit, wrap


def _folded(text: str) -> str:
    return narrow(one_line(text)).casefold().replace("-", " ")


def matching(entries: list[Entry], typed: str) -> list[Entry]:
    """By key; failing that, by label; failing that, by what is said about them."""
    wanted = _folded(typed)
    return (
        [each for each in entries if _folded(each.key) == wanted]
        or sorted(
            (each for each in entries if wanted in _folded(each.label)),
            key=lambda each: _folded(each.label) != wanted,
        )
        or [each for each in entries if wanted in _folded(each.about)]
    )


def entry_lines(entries: list[Entry], width: int, cursor: int | None = None) -> list[Text]:
    keys = max((len(each.key) for each in entries), default=0)
    details = max((cell_len(each.detail) for each in entries), default=0)
    room = width - keys - 4
    labels = min(
        max((cell_len(each.label) for each in entries), default=0) + 2, max(room - details, room * 11 // 20)
    )
    lines = []
    for at, entry in enumerate(entries):
        label, detail = (
            one_line(entry.label),
            entry.detail if entry.detail.isprintable() else one_line(entry.detail),
        )
        label = "  " + label if entry.label.startswith("  ") else label
        # A short label gives its spare room to a long detail.
        own = labels if cell_len(detail) <= room - labels else min(labels, cell_len(label) + 2)
        own = own if detail else room
        line = Text.assemble(
            "▸ " if at == cursor else "  ",
            (entry.key.rjust(keys), "bold"),
            "  ",
            fit(label, own - 1),
            " ",
            (fit(detail, room - own), "blue"),
        )
        if at == cursor:
            line.stylize("reverse", 1, keys + 5 + min(len(label), len(fit(label, own - 1))))
        lines.append(line)
    return lines


def menu_lines(entries: list[Entry], width: int, height: int, cursor: int) -> list[Text]:
    """The stretch of entries round the cursor, and below it more about the one chosen."""
    width = min(width, 100)
    about = (
        wrap(Text(one_line(entries[cursor].about), "italic"), width, "  ")
        if entries and entries[cursor].about
        else []
    )
    longest = max((-(-cell_len(each.about) // (width - 8)) for each in entries), default=0)
    reserved = min(longest + 1, 6) if longest else 0
    if len(entries) < height:  # Better to see every entry than all that is said of one.
        reserved = min(reserved, height - len(entries))
    rows = max(height - reserved, 1)
    start = min(max(cursor - rows // 2, 0), max(len(entries) - rows, 0))
    lines = entry_lines(entries, width, cursor)[start : start + rows]
    if len(about) > reserved:
        about = about[:reserved]
        about[-1] = Text(fit(about[-1].plain, width - 1).rstrip() + "…", "italic")
    return lines + [Text()] * (len(about) < reserved) + about
