"""A scroller holds a stack of widgets that may be taller than itself. Its parent's keys scroll it."""

from textual.widget import Widget

from tutor.tui.widgets.pane import Pane


class Scroller(Pane):
    def start_at(self, row: int) -> None:
        """Put this row at the top, of contents that are about to be laid out.

        `scroll_to` would wait for the layout, and so would paint the page, and send its picture, twice.
        """
        if row != self.scroll_y:
            self.set_reactive(Widget.scroll_y, row)
            self.set_reactive(Widget.scroll_target_y, row)
            self.vertical_scrollbar.position = row
            self.refresh(repaint=False, layout=True)

    def scroll_rows(self, rows: int) -> None:
        self.scroll_relative(y=rows, animate=False, immediate=True)
