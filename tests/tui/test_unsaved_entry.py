"""The app says when an answer could not be saved, and leaves it in the entry."""

import asyncio

from learners import at

from tutor.tui.app import TutorApp


async def test_the_app_keeps_an_answer_that_could_not_be_saved(learner, rival):
    app = TutorApp(at(learner, "chi-squared/p-value"))
    async with app.run_test() as pilot:
        rival.execute("BEGIN IMMEDIATE")
        await pilot.press(*"0.034", "enter")
        async with asyncio.timeout(60):
            while app.waiting:
                await pilot.pause(0.01)
        assert "locked" in app.shown.view.notes[-1].plain
        assert app.entry.value == "0.034"
