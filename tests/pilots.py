"""These helpers drive the Textual app through its pilot."""

import asyncio

from textual import events


async def settled(app):
    """Wait until all work is shown, and give the words of the page."""
    async with asyncio.timeout(60):
        while app.waiting:
            await asyncio.sleep(0.002)
    return " ".join(app.body.text.replace("▌", " ").split())


async def press(pilot, *keys):
    for key in keys:
        await pilot.press(key)
        await settled(pilot.app)
    return await settled(pilot.app)


async def say(pilot, line):
    """Enter a whole line at once, which is far quicker than the pilot's typing."""
    pilot.app.entry.put(line)
    await pilot.app.on_event(events.Key("enter", None))
    return await settled(pilot.app)
