"""A quiz paper comes back whole from its stored form, or is refused."""

import json
from dataclasses import replace

import pytest
from pydantic import ValidationError
from support import Console

from tutor.errors import TutorError
from tutor.lessons.pages import Page
from tutor.lessons.papers import Paper
from tutor.lessons.questions import KnownAnswer, NumberQuestion, OrderQuestion, Precision, ShownOption
from tutor.lessons.topics import Topic
from tutor.quizzes.drawing import draw_items
from tutor.records.files import export_record, read_record
from tutor.records.papers import read_paper, starting_event, stored_paper

EVERY_PART_OF_A_FIGURE = """
hist(c(1, 2, 2, 3, 5))
shade_tail(3)
lines(1:3, c(1, NA, 2), col = "red", lty = 2)
text(2, 1, "peak")
legend("topright", legend = "fit", lty = 2, col = "red")
points(1, Inf, pch = 21, bg = rgb(0, 0, 1, 0.5), cex = 2)
polygon(1:3, c(0, 2, 0), col = "gold")
arrows(1, 1, 2, 2)
abline(0, 1, h = 1)
rug(1:2)
boxplot(1:5, add = TRUE)
axis(4, 1, expression(italic(m)^2))
mtext("(a)", adj = 0)
mtext("all", outer = TRUE)
"""


def through_the_log(log, quiz_id, paper):
    """Store a paper and read it back. Compare it by repr(), as the NaN in a broken line equals nothing."""
    log.add(starting_event(quiz_id, paper))
    return stored_paper(log, quiz_id)


@pytest.fixture
def full_paper(course):
    """Give a small paper in which every class of the stored form occurs."""
    console = Console(EVERY_PART_OF_A_FIGURE)
    console.session.show_figure()
    _stream, figure = console.outputs[-1]
    wording = {"text": "What?", "explanation": "So.", "hints": ["Look."]}
    known = KnownAnswer("no-exp", 0.5, "That is on the log scale.")
    parts = {
        "size": NumberQuestion(key=1.6, precision=Precision(3), accepted=[known], wrong=[known], **wording),
        "steps": OrderQuestion(options=[ShownOption("fit", "Fit.", "Not yet.", 1)], **wording),
    }
    (item,) = draw_items(course, [Topic("bootstrap", "own-bootstrap")], 1)
    item = replace(item, page=Page("Text.", "Output.", figure), parts=parts)
    return Paper("set", 1, ["bootstrap"], 1, [item])


def field_places(stored):
    """List each field at any depth of a stored form, as the dictionary that holds it and its name."""
    places = []
    if isinstance(stored, list):
        for element in stored:
            places += field_places(element)
    elif isinstance(stored, dict):
        for name, value in stored.items():
            places.append((stored, name))
            # The keys of `parts` are the ids of questions, and not fields.
            places += field_places(list(value.values()) if name == "parts" else value)
    return places


def test_every_templates_paper_survives_being_stored(learner, course):
    items = []
    for lesson in course.lessons.values():
        paper = Paper("set", 1, [lesson.id], 100, draw_items(course, lesson.template_topics, 1))
        restored = through_the_log(learner.log, f"quiz-{lesson.id}", paper)
        assert repr(restored) == repr(paper)
        items += paper.items
    assert len(items) >= 60
    assert any(item.page.figure for item in items)


def test_every_part_of_a_figure_survives_being_stored(learner, full_paper):
    assert repr(through_the_log(learner.log, "quiz-1", full_paper)) == repr(full_paper)


@pytest.mark.parametrize(
    ("name", "value"), [("x", [1.0]), ("pen", ["\x1b[2J", "#000000", 1, 1, 1.0, 1.0, 0.0, 45.0])]
)
def test_a_figure_that_could_not_be_drawn_is_refused(full_paper, name, value):
    event = starting_event("quiz-1", full_paper)
    line = next(holder for holder, field in field_places(event.items) if field == "has_gaps")
    line[name] = value
    with pytest.raises(ValidationError):
        read_paper(event)


def test_a_paper_that_lacks_any_one_field_is_refused(full_paper):
    event = starting_event("quiz-1", full_paper)
    places = field_places(event.items)
    assert {"key", "rank", "digits", "pen", "total", "entries", "boxes", "slope"} <= {
        name for _holder, name in places
    }
    for holder, name in places:
        value = holder.pop(name)
        with pytest.raises(ValidationError, match=name):
            read_paper(event)
        holder[name] = value


def test_a_record_whose_paper_lacks_any_one_field_is_called_damaged(learner, full_paper, tmp_path):
    learner.log.add(starting_event("quiz-1", full_paper))
    content = json.loads(export_record(learner.log, "Student"))
    path = tmp_path / "record.json"
    for holder, name in field_places(content["events"][0]["body"]):
        value = holder.pop(name)
        path.write_text(json.dumps(content))
        with pytest.raises(TutorError, match="is damaged"):
            read_record(path)
        holder[name] = value
    path.write_text(json.dumps(content))
    assert len(read_record(path).events) == 1
