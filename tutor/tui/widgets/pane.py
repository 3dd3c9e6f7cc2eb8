"""Our widgets and containers derive from Pane, which mends two habits of Textual's layout."""

from textual import events
from textual.geometry import Size
from textual.reactive import Reactive
from textual.widget import Widget


class Pane(Widget):
    virtual_size = Reactive(Size(), repaint=False)
    """The layout sets this. By default that would ask for another layout, and another paint."""
    _last_width = 0

    def on_resize(self, event: events.Resize) -> None:
        """Textual would next repaint only the old width, and blank any Japanese character on its edge."""
        if 0 < self._last_width < event.size.width:
            self.refresh()
        self._last_width = event.size.width
