"""The app says when an answer could not be saved, and leaves it in the entry."""

from learners import at
from pilots import press, typed

from tutor.tui.app import TutorApp


async def test_the_app_keeps_an_answer_that_could_not_be_saved(learner, rival):
    app = TutorApp(at(learner, "chi-squared/p-value"))
    async with app.run_test() as pilot:
        rival.execute("BEGIN IMMEDIATE")
        await press(pilot, *"0.034", "enter")
        assert "locked" in app.shown.view.notes[-1].plain
        assert typed(app) == "0.034"
