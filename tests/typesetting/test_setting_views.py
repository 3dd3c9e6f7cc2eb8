"""These tests set views as lines of text."""

from typing import get_args

import pytest

from tutor.activities import views
from tutor.activities.views import Bar, Entry, Note, Share, StuckLearner
from tutor.lessons.pages import Page
from tutor.typesetting.menus import ListSetter
from tutor.typesetting.pages import lay_out, least_height
from tutor.typesetting.parts import with_help
from tutor.typesetting.tallies import progress_bar

NOTES = [Note("caution", "!", plain="Look out.")]
PAGE = Page("Some text.")
PLACES = [Bar("Home", Share(1, 4))]
EXAMPLES = [
    views.ReadingView(page=PAGE, notes=NOTES),
    views.PromptView(page=PAGE, notes=NOTES),
    views.QuestionView(page=PAGE, question="Why?", options=["So."], picks_one_option=True, notes=NOTES),
    views.ExperimentView(page=PAGE, readout="It reads 3.", notes=NOTES),
    views.MenuView(page=PAGE, entries=[Entry("a", "One")], notes=NOTES),
    views.ConsoleView(notes=NOTES),
    views.HelpView(notes=NOTES),
    views.VotesView(page=PAGE, question="Why?", options=[], bars=PLACES, other_votes=0, notes=NOTES),
    views.WhereaboutsView(joining="Join us.", places=PLACES, notes=NOTES),
    views.BoardView(announcements=["Join us."], places=PLACES, stuck=[], entries=[], notes=NOTES),
]


def plain(lines):
    return [line.plain.rstrip() for line in lines]


def test_there_is_an_example_of_every_kind_of_view():
    assert {type(view) for view in EXAMPLES} == set(get_args(views.View))


@pytest.mark.parametrize("view", EXAMPLES, ids=lambda view: type(view).__name__)
def test_every_view_fits_its_least_height_and_ends_with_its_notes(view):
    height = least_height(view, 78)
    lines = plain(lay_out(view, 78, height))
    assert len(lines) == height
    assert lines[-1] == "!  Look out."


def test_gaps_are_given_from_the_bottom_up():
    view = views.ReadingView(page=Page("Text.", "output"), notes=NOTES)
    assert plain(lay_out(view, 78, 4)) == ["Text.", "output", "", "!  Look out."]


def test_help_is_filled_with_the_front_ends_text():
    view = with_help(views.HelpView(notes=NOTES), lambda: "Press a key.")
    assert plain(lay_out(view, 78, 2)) == ["Press a key.", "!  Look out."]


@pytest.mark.parametrize(("done", "filled"), [(0, 0), (1, 1), (50, 5), (99, 9), (100, 10)])
def test_a_progress_bar_is_empty_only_at_the_start_and_full_only_at_the_end(done, filled):
    assert progress_bar(Share(done, 100)) == "█" * filled + "·" * (10 - filled)


def test_entries_show_their_ticks_and_progress():
    entries = [
        Entry("1", "Done", tick="right"),
        Entry("2", "Missed", tick="wrong"),
        Entry("3", "Left", "new", tick="blank", progress=Share(3, 9)),
    ]
    setter = ListSetter(entries, 78)
    assert plain(setter.line(entry, is_chosen=entry.key == "2") for entry in entries) == [
        "  1  ✓ Done",
        "▸ 2  ✗ Missed",
        "  3    Left    ███·······  3/9   new",
    ]


def test_votes_are_bars_beside_the_earlier_counts():
    bars = [Bar("a", Share(1, 3), is_right=True, earlier_count=0), Bar("b", Share(0, 3), earlier_count=2)]
    view = views.VotesView(page=Page(), question="", options=[], bars=bars, other_votes=2)
    assert plain(lay_out(view, 78, 21)) == [
        f"✓ a   {'█' * 10}{'·' * 20}   1  (before: 0)",
        f"  b   {'·' * 30}   0  (before: 2)",
        "  Other answers: 2",
    ]


def test_the_board_counts_all_who_are_stuck_and_names_four():
    stuck = [StuckLearner(f"name{number}", "Home", "5 min") for number in range(6)]
    lines = plain(lay_out(views.BoardView(announcements=[], places=[], stuck=stuck, entries=[]), 78, 21))
    assert lines[0] == "Stuck: 6"
    assert [line.split()[0] for line in lines[1:]] == ["name0", "name1", "name2", "name3"]
