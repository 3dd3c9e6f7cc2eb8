"""In a wide window, a page's output and figure stand beside its words."""

from rich.text import Text

from tutor.lessons.pages import Page
from tutor.text.wrapping import output_lines
from tutor.tui.figures import Figures
from tutor.tui.widgets.lines import Lines
from tutor.tui.widgets.scroller import Scroller
from tutor.typesetting.pages import figure_lines


class SidePane(Scroller):
    def __init__(self, figures: Figures) -> None:
        self.contents = Lines()
        super().__init__(self.contents)
        self._figures = figures

    def show(self, page: Page, width: int, height: int) -> None:
        lines = [Text(), *output_lines(page.output, width)]
        if page.figure:
            if page.output:
                lines.append(Text())
            lines += figure_lines(page.figure, width, height - len(lines), self._figures.lines)
        self.contents.show(lines)
