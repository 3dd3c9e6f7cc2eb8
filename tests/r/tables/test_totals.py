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
        ("trt,y/A,12/B,31/C,17/D,9/Gesamt,75/E,6", 6),
        ("site,plot,n/A,1,12/A,2,15/A,3,31/A,all,58/B,1,22/B,2,17/B,3,40/B,all,79", 5),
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
        "removal,dead,n/None,2,20/Partial,9,20/Total,18,20",
        "season,y/Win,1/Spr,2/Sum,9/Aut,5",
        "quality,n/Poor,3/Average,5/Good,9",
        "trt,dead,alive/low,4,16/high,16,4/mid,10,10",
        "trt,dead,alive/low,13,87/high,71,29/mid,42,58",
        "trt,germ,n/control,12,50/light,25,50/heat,13,50/both,50,50",
        "trt,germ,n/control,12,58/light,25,60/heat,13,62/both,50,61",
        "trt,germ,percent/control,13,26/light,24,48/both,37,74",
        "trt,y/low,13/mid,24/high,37",
        "dose,n/0,12/10,25/20,31/30,68",
        "week,n/1,113/2,224/3,337",
        "age,n/seedling,160/sapling,80/young,40/mature,25/old,15",
        "age,n/seedling,163/sapling,81/young,42/mature,25/old,15",
    ],
)
def test_an_honest_table_is_read_whole(text):
    assert read(text).height == text.count("/")


def test_a_stated_number_of_rows_is_obeyed():
    text = "site,y/a,2/b,3/c,5/Total,10"
    assert read(text, most_rows=3).height == 3
    assert read(text, most_rows=4).height == 4


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("site,y/a,2/b,3/c,5/Total,14", 5),
        ("trt,y/A,12/B,31/C,17/D,9/Total,75/E,6", 6),
        ("trt,y/A,12/B,31/Total,50/C,17/D,9/E,6/F,8/G,3", 4),
        ("trt,dead,n/A,2,20/B,7,20/C,13,20/D,9,20/Total,32,81", 6),
        ("trt,y,x/A,12,1/B,31,2/C,17,3/D,9,4/Total,75,", 6),
        ("plot,y/1,12/2,31/3,17/4,9/Total,75", 6),
        ("trt,y/A,12/B,310/C,17/D,9/Total,69", 6),
        ("site,y/North,12/Riverside,31/Hill,90/Total,43", 5),
        ("site,y/North,12/South,31/合計,45", 4),
        ("site,y/Total,70/North,12/Riverside,31/Hill,17", 2),
        ("trt,y/A,12/B,31/C,17/Sum,64", 5),
        ("trt,y/A,12/B,31/C,17/Total,", 5),
        ("plant,h/p1,12.1/p2,14.5/p3,11.2/p4,15.8/Mean,13.9", 6),
        ("trt,y/A,3/A,4/A,9/Subtotal,17/B,6/B,7/B,1/Subtotal,15", 5),
    ],
)
def test_a_summary_that_says_so_is_refused_though_it_is_out_of_date(text, line):
    with pytest.raises(RError, match=f"Line {line} .* summary"):
        read(text)


def test_cutting_the_table_short_is_not_advised_when_data_follow_the_total():
    with pytest.raises(RError, match=r"Delete such rows\. To keep"):
        read("trt,y/A,12/B,31/C,17/D,9/Total,75/E,6")


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("trt,y/A,12/B,31/C,17/D,9/Median,14.5", "nrows = 4"),
        ("trt,y/A,12/B,31/C,17/D,9/Max,31/Min,9", "nrows = 4"),
        ("trt,y/A,12/B,31/C,17/D,9/SD,9.74", "nrows = 4"),
        ("site,y/A,3/A,5/A,9/Median,5/Max,9", "nrows = 3"),
        ("site,y,z/North,12,3/Riverside,31,8/Hill,17,4/Höchstwert,31,8", "nrows = 3"),
        ("removal,y/None,2/Partial,9/Total,4", "nrows = 2"),
        ("removal,y/None,12/Total,4/Partial,9", "delete it"),
        ("trt,y/A,3/A,4/Total,7/B,6/B,70/Total,13", "line 4"),
    ],
)
def test_a_row_that_may_be_a_summary_is_pointed_out(text, advice):
    notices = []
    read(text, notice=notices.append)
    assert advice in notices[0]


def test_a_tie_under_an_ordinary_label_is_passed_in_silence():
    notices = []
    read("trt,y/A,12/B,31/C,17/D,9/E,31", notice=notices.append)
    assert notices == []


def test_small_counts_seldom_raise_an_alarm_and_their_totals_nearly_always_do():
    rng = np.random.default_rng(1)
    names = ["North", "Riverside", "Hill", "Old wood", "Marsh", "East", "Quarry", "Dunes"]
    alarms = 0
    totals_refused = 0
    for _table in range(400):
        counts = rng.poisson(rng.choice([2, 5, 10]), rng.integers(4, 9))
        honest = "site,y/" + "/".join(f"{name},{count}" for name, count in zip(names, counts, strict=False))
        if is_refused(honest):
            alarms += 1
        if is_refused(f"{honest}/Insgesamt,{counts.sum()}"):
            totals_refused += 1
    assert alarms <= 4
    assert totals_refused >= 360
