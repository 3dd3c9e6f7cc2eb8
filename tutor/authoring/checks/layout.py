"""Check that a page fits the smallest usual terminal."""

from collections.abc import Iterator

from tutor.activities.views import ExperimentView, QuestionView, ReadingView
from tutor.lessons.evaluation import PAGE_HEIGHT, PAGE_WIDTH
from tutor.typesetting.pages import lay_out, least_height

StepView = ReadingView | QuestionView | ExperimentView


def layout_problems(view: StepView) -> Iterator[str]:
    lay_out(view, PAGE_WIDTH, PAGE_HEIGHT)  # This fails if the figure cannot be drawn.
    rows = least_height(view, PAGE_WIDTH)
    if rows > PAGE_HEIGHT:
        yield (
            f"the page needs {rows} rows, and an 80×24 terminal has {PAGE_HEIGHT}. Shorten it, or "
            "split the step."
        )
    columns = max(map(len, view.page.output.splitlines()), default=0)
    if columns > PAGE_WIDTH:
        yield (
            f"a line of output is {columns} columns wide, and an 80×24 terminal has {PAGE_WIDTH}. Show "
            "less, or break the line."
        )
