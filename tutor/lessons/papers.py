"""A quiz paper holds all that is needed to show and mark it, whatever becomes of its templates."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tutor.lessons.pages import Page
from tutor.lessons.questions import AnyQuestion
from tutor.lessons.topics import QuizMode, Topic

USUAL_LENGTH = 8


@dataclass(frozen=True)
class Item:
    """An item is one draw of a template: a page, and the questions that are asked about it."""

    topic: Topic
    teaches: str
    seed: int
    title: str
    page: Page
    parts: dict[str, AnyQuestion]
    data_hash: str
    version: str


class PaperPart(NamedTuple):
    """Each part of an item is answered by itself, and is worth one mark."""

    item: Item
    id: str

    @property
    def question(self) -> AnyQuestion:
        return self.item.parts[self.id]

    @property
    def topic(self) -> Topic:
        return self.item.topic.with_part(self.id)


@dataclass(frozen=True)
class Paper:
    mode: QuizMode
    seed: int
    lessons: list[str]
    count: int
    """This is the number of items that was asked for, which the lessons may not have."""
    items: list[Item]

    @cached_property
    def parts(self) -> list[PaperPart]:
        """List the parts of all the items, in the order in which they are asked."""
        parts = []
        for item in self.items:
            parts += [PaperPart(item, part_id) for part_id in item.parts]
        return parts

    def positions(self, item: Item) -> dict[str, int]:
        """Say where each of an item's parts stands in the paper."""
        return {part.id: position for position, part in enumerate(self.parts) if part.item is item}
