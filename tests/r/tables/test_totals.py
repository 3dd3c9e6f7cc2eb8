"""Rows of totals are known by their arithmetic, and honest rows are left alone."""

import numpy as np
import pytest

from tutor.r.errors import RError
from tutor.r.tables.options import Reading
from tutor.r.tables.reading import frame_from_sheet
from tutor.r.tables.text import text_sheet


def read(text, **stated):
    reading = Reading(**stated)
    return frame_from_sheet(text_sheet(text.replace("/", "\n"), reading), reading)


def is_refused(text):
    try:
        read(text)
    except RError as error:
        return "summary" in error.message
    return False


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("site,y/a,2/b,3/c,5/d,10/Total (all sites),20", 6),
        ("site,y/a,2/b,3/c,5/d,10/合　計,20", 6),
        ("site,y/North,2/South,3/East,5/Gesamt,10", 5),
        ("site,y/a,2/b,3/c,5/,10", 5),
        ("plot,y/1,2/2,3/3,5/4,1/alle,11", 6),
        ("plot,y/1,2/2,3/3,5/4,1/,11", 6),
        ("x,y/12,7/15,3/9,5/20,1/56,16", 6),
        ("trt,rep,y/A,1,4/A,2,6/B,1,3/B,2,8/Ensemble,,21", 6),
        ("site,n,rate/a,20,0.5/b,30,0.1/c,50,0.2/Overall,100,0.23", 5),
        ("site,w/a,1.23/b,4.56/c,7.89/Somme,13.69", 5),
        ("site,y/a,2/b,3/c,5/d,9/Promedio,4.75/DE,3.1", 6),
        ("area,y/Japan,1260/East,410/West,520/North,330", 2),
        ("trt,y/A,3/A,4/A,9/A subtotal,16/B,6/B,7/B,1/B subtotal,14", 5),
        ("trt,y/A,13/A,24/Teil,37/B,16/B,27/Teil,43", 4),
        ("site,y/a,2/b,3/c,5/All sites,10/Counted in May,", 5),
    ],
)
def test_a_summary_is_refused_whatever_it_is_called(text, line):
    with pytest.raises(RError, match=f"Line {line} .* summary"):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "season,y/Spr,2/Sum,9/Aut,5/Win,1/Spr,3/Sum,11/Aut,4/Win,0",
        "season,y/Win,1/Spr,2/Sum,3/Aut,5/Win,2/Spr,4/Sum,9/Aut,1",
        "site,y/a,2/b,3/c,5/d,10",
        "site,y/a,0/b,0/c,0/control,0",
        "dose,y/0,1/10,2/20,3/30,6",
        "dose/0/100/200/300/600",
        "removal,y/None,2/Partial,9/Total,4",
    ],
)
def test_an_honest_table_is_read_whole(text):
    assert read(text).height == text.count("/")


def test_a_stated_number_of_rows_is_obeyed():
    text = "site,y/a,2/b,3/c,5/Total,10"
    assert read(text, most_rows=3).height == 3
    assert read(text, most_rows=4).height == 4


def test_a_total_that_no_longer_adds_up_is_pointed_out():
    notices = []
    read("site,y/a,2/b,3/c,5/Total,14", notice=notices.append)
    assert "nrows = 3" in notices[0]


def test_small_counts_seldom_raise_an_alarm_and_their_totals_nearly_always_do():
    rng = np.random.default_rng(1)
    names = ["North", "Riverside", "Hill", "Old wood", "Marsh", "East", "Quarry", "Dunes"]
    alarms = 0
    found = 0
    for _table in range(400):
        counts = rng.poisson(rng.choice([2, 5, 10]), rng.integers(4, 9))
        honest = "site,y/" + "/".join(f"{name},{count}" for name, count in zip(names, counts, strict=False))
        alarms += is_refused(honest)
        found += is_refused(f"{honest}/Insgesamt,{counts.sum()}")
    assert alarms <= 4
    assert found >= 360
