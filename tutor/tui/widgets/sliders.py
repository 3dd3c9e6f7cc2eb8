"""The sliders of an experiment. One is active, and a click on a track moves its slider there."""

from dataclasses import dataclass

from textual.geometry import Offset
from textual.message import Message

from tutor.activities.views import Slider
from tutor.tui.widgets.lines import Lines
from tutor.typesetting.blocks import Track, slider_lines


class Sliders(Lines):
    @dataclass
    class Moved(Message):
        position: int
        notches: int

    def __init__(self) -> None:
        super().__init__()
        self.sliders: list[Slider] = []
        self.active = 0
        self._width = 0

    def offer(self, sliders: list[Slider], width: int) -> None:
        self.sliders = sliders
        self._width = width
        self.show(slider_lines(sliders, width, self.active))

    def activate(self, position: int) -> bool:
        """Make a slider the active one, and say whether there is such a slider."""
        if not 0 <= position < len(self.sliders):
            return False
        self.active = position
        self.offer(self.sliders, self._width)
        return True

    def clicked(self, where: Offset) -> None:
        if self.activate(where.y):
            slider = self.sliders[where.y]
            notch = Track.of(self.sliders, self._width).notch_at(where.x, slider)
            if notch != slider.notch:
                self.post_message(self.Moved(where.y, notch - slider.notch))
