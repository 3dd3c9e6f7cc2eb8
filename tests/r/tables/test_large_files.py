"""A large file gives exactly what the same content gives when it counts as small."""

import random
import subprocess
import sys

import pytest

from tutor.r.errors import RError
from tutor.r.tables import text
from tutor.r.tables.options import Reading
from tutor.r.tables.reading import frame_from_sheet

CELL_MAKERS = [
    lambda rng: str(rng.randint(-5, 900)),
    lambda rng: repr(rng.gauss(0, 1) * 10 ** rng.randint(-8, 8)),
    lambda rng: f"{rng.uniform(-1, 9):.2f}",
    lambda rng: f"{rng.uniform(1, 9):.3f}",
    lambda rng: f"{rng.randint(1, 9)}.{rng.randint(1, 9)}",
    lambda rng: f'"{rng.randint(1, 9)},{rng.randint(1, 99)}"',
    lambda rng: rng.choice(["3", "14", "NA", ""]),
    lambda rng: rng.choice(["oak", "ash", "施肥", '"elm, old"', '"a ""b"""', "NA", ""]),
    lambda rng: rng.choice(["TRUE", "FALSE"]),
    lambda rng: "",
]
ODD_CELLS = [
    *("?", "007", "1E5", "1.10", "1.200", "850", "-0", "-0.0", "1e-05", "1e+999", "Inf", "nan", "n/a", "-99"),
    *("-99.0", "3000000000", "12345678901234567", "１２", " 7 ", '"7"', ' "7"', "5%", "", "NA", "Oak", "#1"),
    *('"two\nlines"', '"open', 'in"ch', "\u3000", "\ufeffx", "+3", ".5", "2.", "Total", "a\x0cb", "\\"),
]
ODD_LINES = ["", "# new battery", "Counted twice", "\nCounted twice", "7", ",,", '""', "a,1,2,3,4,5,note"]
ARGUMENTS = [
    {},
    {},
    {},
    {"missing": ["?", "NA"]},
    {"missing": ["-99"]},
    {"header": False},
    {"header": True, "skip": 3},
    {"decimal": ","},
    {"decimal": "."},
    {"can_ask": False},
    {"factors": True},
    {"fill": False},
    {"most_rows": 520},
    {"classes": [("", "character")]},
    {"classes": [("", "numeric")]},
    {"row_names_stated": True},
]


def random_table(rng):
    separator = rng.choice(",,;\t|")
    makers = rng.choices(CELL_MAKERS, k=rng.randint(2, 5))
    rows = []
    for _row in range(rng.randint(520, 580)):
        rows.append([make(rng) for make in makers])
    places = [*range(495, len(rows)), 5, 50, 300, -1, -1, -2]
    for _cell in range(rng.choice([0, 1, 2, 4])):
        rows[rng.choice(places)][rng.randrange(len(makers))] = rng.choice(ODD_CELLS)
    name_count = len(makers) + rng.choice([0, 0, 0, 0, 0, 0, 1, -1])
    lines = [separator.join("abcdef"[:name_count])]
    lines += [separator.join(row) for row in rows]
    if rng.random() < 0.4:
        lines.insert(rng.choice([*places, 0, len(lines), len(lines)]), rng.choice(ODD_LINES))
    return "\n".join(lines) + rng.choice(["", "\n"])


def outcome(content, arguments):
    """Give every value to the last bit and every message, and say whether there was a bulk."""
    results = []
    reading = Reading(notice=results.append, **arguments)
    has_bulk = False
    try:
        sheet = text.text_sheet(content, reading)
        has_bulk = sheet.bulk is not None
        results.append(repr(sheet.rows))
        frame = frame_from_sheet(sheet, reading)
    except RError as error:
        return [*results, error.message], has_bulk
    for name, column in frame.columns.items():
        values = column.data.tolist() if column.kind == "character" else column.data.tobytes()
        results.append((name, column.kind, column.levels, column.stray, values))
    return [*results, frame.row_names], has_bulk


@pytest.mark.filterwarnings("error")
def test_the_size_of_a_file_changes_neither_its_frame_nor_its_messages(monkeypatch):
    with_bulk = 0
    seeds = range(200)
    for seed in seeds:
        rng = random.Random(seed)
        content = random_table(rng)
        arguments = rng.choice(ARGUMENTS)
        as_small, _has_bulk = outcome(content, arguments)
        with monkeypatch.context() as patch:
            patch.setattr(text, "LARGE_TEXT", 0)
            as_large, has_bulk = outcome(content, arguments)
        assert as_large == as_small, f"seed {seed}"
        if has_bulk:
            with_bulk += 1
    assert with_bulk > len(seeds) / 2


@pytest.mark.parametrize(
    ("usual", "rare"),
    [
        ("1.1", "1.10"),
        ("1.200", "850"),
        ("850", "1.200"),
        ("7", "2.5"),
        ("7", "1e-05"),
        ("7", "007"),
        ("7", "?"),
    ],
)
def test_one_cell_deep_in_a_large_file_decides_its_column_as_in_a_small_one(monkeypatch, usual, rare):
    cells = [usual] * 700
    cells[600] = rare
    content = "site,y\n" + "".join(f"a,{cell}\n" for cell in cells)
    as_small, _has_bulk = outcome(content, {})
    monkeypatch.setattr(text, "LARGE_TEXT", 0)
    assert outcome(content, {}) == (as_small, True)


def test_a_total_below_a_large_table_is_refused_by_its_line(monkeypatch):
    monkeypatch.setattr(text, "LARGE_TEXT", 0)
    content = "site,y\n" + "a,2\nb,5\n" * 500 + "Overall,3500\n"
    results, has_bulk = outcome(content, {})
    assert has_bulk
    assert "Line 1002 (Overall)" in results[-1]


def test_small_files_and_the_courses_data_do_not_import_pandas():
    code = (
        "import sys; from tutor.r.tables import datasets, reading;"
        "reading.frame_from_bytes(b'x,y' + b'\\n1,2' * 5000); datasets.catalogue()['plants'].load();"
        "print('pandas' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
