"""Cells that can be taken in two ways are settled by the rest of the table."""

import pytest
from support import Console

from tutor.r.syntax.deparse import quote


def reading(text):
    """Give the call that reads a table whose lines end in slashes."""
    lines = text.replace("/", "\n")
    return f"d <- read.csv(text = {quote(lines)})"


@pytest.mark.parametrize(
    "cells", [["1,2", "3,4", "5,6"], ["9,10", "11,12"], ["1 101", "1 102", "2 101"], ["1 001", "2 002"]]
)
def test_pairs_of_numbers_stay_labels(cells):
    rows = "/".join(f'"{cell}",1' for cell in cells)
    assert Console(reading(f"plots,y/{rows}")).numbers("d$plots") == cells


@pytest.mark.parametrize(
    ("text", "values"), [('x,y/"8,3",1/"9,1",5', [8.3, 9.1]), ("x,y/1 250,1/980,5", [1250, 980])]
)
def test_numbers_that_may_be_pairs_are_read_with_a_note(text, values):
    console = Console()
    assert "was read as the number" in console.run(reading(text))
    assert console.numbers("d$x") == values


def test_decimal_commas_between_semicolons_need_no_note():
    console = Console()
    assert console.run(reading("x;y/1,2;3/3,4;5")) == ""
    assert console.numbers("d$x") == [1.2, 3.4]


@pytest.mark.parametrize(
    "cells",
    [
        ["1E5", "2.5E5", "1E6"],
        ["1E-5", "3E4"],
        ["1.1", "1.10", "2.35", "3.4", "2.2"],
        ["4.2", "4.20", "4.75"],
    ],
)
def test_other_cells_show_that_a_column_is_measurements(cells):
    assert Console(reading("/".join(["x", *cells]))).numbers("d$x") == [float(cell) for cell in cells]


def test_a_long_run_of_numbered_plots_stays_text():
    cells = [f"1.{plot}" for plot in range(1, 36) if plot not in (14, 15)]
    assert Console(reading("/".join(["plot", *cells]))).numbers("d$plot") == cells


@pytest.mark.parametrize(
    "text",
    ["id,x,y/a,1,2/b,2,5,check/c,3,4/d,5,1", "id;x;y/a;1;2/b;2;5;check/c;3;4/d;5;1;odd"],
)
def test_a_note_beside_a_row_is_kept_and_pointed_out(text):
    console = Console()
    assert 'Line 3 has "check"' in console.run(reading(text))
    assert console.numbers("d$y") == [2, 5, 4, 1]
    assert console.numbers("d$X[2]") == ["check"]


@pytest.mark.parametrize(
    "text",
    ["x,y/1,2/3,4,5/5,1", "who,y,soil/Ito,2,wet/Smith, J,3,dry/Abe,4,wet", "x,soil/1,wet/2,5,dry/3,wet"],
)
def test_a_row_that_a_comma_has_shifted_is_refused(text):
    assert "Line 3 has" in Console().error(reading(text))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("species,,/Poa,3,4/Carex,5,9/Juncus,1,2", ["species", "X", "X.1"]),
        ("species,count,/Poa,3,4/Carex,5,9/Juncus,1,2", ["species", "count", "X"]),
        ("y,,/1,a,b/2,c,d/5,e,f", ["y", "X", "X.1"]),
        ("Results,,/dose,10,20/a,3,4/b,5,9/c,1,2", ["dose", "X10", "X20"]),
        ("Seed trial,,/week,1,2/a,3,4/b,5,9/c,1,2", ["week", "X1", "X2"]),
    ],
)
def test_a_header_with_blanks_is_told_from_a_title(text, names):
    console = Console(reading(text))
    assert console.numbers("names(d)") == names
    assert console.number("nrow(d)") == 3
