"""Our widgets and containers derive from Pane, which mends three habits of Textual."""

from typing import Self

from textual import events
from textual.geometry import Region, Size
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widget import Widget


class Pane(Widget):
    virtual_size = Reactive(Size(), repaint=False)
    """The layout sets this. By default that would ask for another layout, and another paint."""
    _last_width = 0
    _rendered: tuple[Region, Size, list[Strip]] | None = None

    def refresh(
        self, *regions: Region, repaint: bool = True, layout: bool = False, recompose: bool = False
    ) -> Self:
        self._rendered = None
        return super().refresh(*regions, repaint=repaint, layout=layout, recompose=recompose)

    def render_lines(self, crop: Region) -> list[Strip]:
        """At each key Textual asks all the neighbours too, so one that has not changed must cost nothing."""
        if self._rendered is None or self._rendered[:2] != (crop, self.outer_size):
            self.prepare_to_render()
            self._rendered = (crop, self.outer_size, super().render_lines(crop))
        return self._rendered[2]

    def prepare_to_render(self) -> None:
        """A subclass may work out here what all its rows need."""

    def on_resize(self, event: events.Resize) -> None:
        """Textual would next repaint only the old width, and blank any Japanese character on its edge."""
        if 0 < self._last_width < event.size.width:
            self.refresh()
        self._last_width = event.size.width
