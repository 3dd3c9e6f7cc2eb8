"""These helpers drive the Textual app through its pilot, and read what it has painted."""

import asyncio
import re

from rich.cells import cell_len
from textual import events


def rows(app):
    """Give the rows of the whole window as they are painted."""
    return [strip.text.rstrip() for strip in app.screen._compositor.render_strips()]


def page_text(app):
    return "\n".join(rows(app)[1:-1])


def words(app):
    """Give the words between the header and the footer."""
    return " ".join(re.sub("[▌▁-▇]", " ", page_text(app)).split())


def _is_at_rest(app):
    pumps = [app, *app.screen.walk_children(with_self=True)]
    return not app.is_busy and not any(pump.message_queue_size for pump in pumps) and not app._batch_count


async def settled(app):
    """Wait until all work is shown, and give the words of the page."""
    async with asyncio.timeout(60):
        quiet_turns = 0
        while quiet_turns < 4 and not app.navigator.finished:
            await asyncio.sleep(0 if _is_at_rest(app) else 0.001)
            app.screen._on_timer_update()  # This paints now, and not at the next frame.
            quiet_turns = quiet_turns + 1 if _is_at_rest(app) else 0
    return "" if app.navigator.finished else words(app)


def key_event(key):
    return events.Key("space" if key == " " else key, key if len(key) == 1 else None)


async def press(pilot, *keys, at_once=False):
    """Press keys, each once the last has been shown, or all in one packet."""
    for key in keys:
        pilot.app.post_message(key_event(key))
        if not at_once:
            await settled(pilot.app)
    return await settled(pilot.app)


async def say(pilot, line):
    """Enter a whole line at once, in place of anything that is typed."""
    pilot.app.post_message(key_event("ctrl+c"))
    pilot.app.post_message(events.Paste(line))
    return await press(pilot, "enter")


def find(app, text):
    """Give the column and row at which some text is painted."""
    for number, row in enumerate(rows(app)):
        if text in row:
            return cell_len(row[: row.index(text)]), number
    raise AssertionError(f"{text!r} is not in:\n" + "\n".join(rows(app)))


async def mouse(pilot, kind, where):
    pilot.app.post_message(kind(None, *where, 0, 0, 1, False, False, False))
    return await settled(pilot.app)


async def click(pilot, target):
    """Click on some text, or at a column and row."""
    where = find(pilot.app, target) if isinstance(target, str) else target
    await mouse(pilot, events.MouseDown, where)
    return await mouse(pilot, events.MouseUp, where)


def typed(app):
    """Give the text of the editor that has the focus."""
    return app.focused.text
