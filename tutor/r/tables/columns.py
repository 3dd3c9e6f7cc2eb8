"""Deciding what each column of a table holds. Text becomes a number only where nothing is lost by it."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

import numpy as np

from tutor.r.errors import RError, suggestion
from tutor.r.tables import numbers as table_numbers
from tutor.r.tables.bulk import Content, LongColumn
from tutor.r.tables.numbers import NO_NUMBER, PATTERNS, in_r_spelling, marks_that_fit, tidy
from tutor.r.tables.options import Cells, ErrorCell, Reading, Table, TextCell
from tutor.r.values.coercion import TRUTH_VALUES, as_factor, stray_advice
from tutor.r.values.objects import NA, DataFrame, StrayCell, Vector, logical, strings, unique_names
from tutor.stats.links import Array
from tutor.text.cleaning import INVISIBLE, inert, narrow
from tutor.text.language import _

_RESERVED = {
    *("if", "else", "for", "in", "while", "repeat", "function", "next", "break"),
    *("TRUE", "FALSE", "NULL", "NA", "Inf", "NaN"),
}
_NOT_PLAIN_NUMBERS = re.compile(r"[^-+.\deE\n]")
_THREE_DECIMALS = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")
_LONGEST_QUOTED = 40


def syntactic_name(name: str) -> str:
    """R's make.names(): seed count becomes seed.count."""
    if not re.match(r"[^\W\d_]|\.(?!\d)", name):
        name = "X" + name
    name = re.sub(r"[^\w.]", ".", name)
    return name + "." if name in _RESERVED else name


def to_frame(table: Table, reading: Reading) -> DataFrame:
    names = _column_names(table, reading)
    classes = _stated_classes(names, reading.classes)
    evidence = _decimal_evidence(table)
    columns = {}
    for name, cells in zip(names, table.columns, strict=True):
        column = _Column(name, cells, table, reading, evidence)
        if table.has_row_labels and name == names[0]:
            columns[name] = strings(map(_label, cells))
        elif classes.get(name) != "NULL":
            columns[name] = column.read(classes.get(name))
    return DataFrame(columns)


def _label(cell: str) -> str:
    return inert(INVISIBLE.sub("", cell))


def _column_names(table: Table, reading: Reading) -> list[str]:
    names = [" ".join(_label(name).split()) for name in table.names]
    if reading.column_names is not None:
        start = 1 if table.has_row_labels else 0
        given, wanted = len(reading.column_names), len(names) - start
        if given != wanted:
            raise RError(_("{given} values cannot fill {wanted} places.", given=given, wanted=wanted))
        names[start:] = reading.column_names
    if not reading.can_ask:
        # Lessons call the column "% cover" ..cover, without the X that R puts before it.
        names = [re.sub(r"[^\w.]", ".", name) for name in names]
    if not any(names):
        names = [f"V{at + 1}" for at in range(len(names))]
    return unique_names([syntactic_name(name) if reading.tidy_names or not name else name for name in names])


def _stated_classes(names: list[str], classes: Sequence[tuple[str, str]]) -> dict[str, str]:
    """Classes without names go to the columns in turn, and are reused if they are too few."""
    if not classes:
        return {}
    if not any(name for name, _kind in classes):
        if len(classes) > len(names):
            raise RError(
                _("{given} values cannot fill {wanted} places.", given=len(classes), wanted=len(names))
            )
        return {name: classes[at % len(classes)][1] for at, name in enumerate(names)}
    for name, _kind in classes:
        if not name:
            raise RError(_('Name the columns, as in colClasses = c(dose = "factor").'))
        if name not in names:
            raise RError(_("There is no column {name}.", name=name) + suggestion(name, names))
    return dict(classes)


def _decimal_evidence(table: Table) -> set[str]:
    """The decimal marks that the top of some column of numbers can only be read with."""
    evidence = set()
    for column in table.columns:
        top = set(islice(column, 300))
        joined = tidy("".join(top))
        if "," not in joined and ("." not in joined or "." in evidence):
            continue
        marks = marks_that_fit([text for text in map(tidy, top) if text.lower() not in NO_NUMBER])
        if len(marks) == 1:
            evidence.add(marks[0])
    return evidence


@dataclass
class _Column:
    name: str
    source: Cells
    table: Table
    reading: Reading
    evidence: set[str]

    @cached_property
    def cells(self) -> Sequence[str]:
        return list(self.source) if isinstance(self.source, LongColumn) else self.source

    @cached_property
    def missing(self) -> set[str]:
        return self.reading.missing_cells(self.table.is_workbook)

    @cached_property
    def counts(self) -> dict[str, int]:
        """How often each cell that is not missing occurs, in the order of the file."""
        return {cell: count for cell, count in Counter(self.cells).items() if cell not in self.missing}

    @cached_property
    def texts(self) -> dict[str, str]:
        """The tidied form of each cell that should be a number, if this is a column of numbers."""
        tidied = {cell: tidy(cell) for cell in self.counts}
        return {cell: text for cell, text in tidied.items() if text.lower() not in NO_NUMBER}

    @cached_property
    def numerals(self) -> dict[str, str]:
        """Those of the texts that are numbers with one decimal mark or the other."""
        point, comma = PATTERNS["."].fullmatch, PATTERNS[","].fullmatch
        return {cell: text for cell, text in self.texts.items() if point(text) or comma(text)}

    def read(self, stated: str | None) -> Vector:
        if stated == "character":
            return self._text()
        if stated == "factor":
            return as_factor(self._text())
        if stated in ("numeric", "integer", "logical"):
            return self._as_stated(stated)
        vector = self._by_content()
        if vector.stray:
            self._announce(vector.stray)
        elif vector.kind == "character" and self.reading.factors:
            return as_factor(vector)
        return vector

    def _by_content(self) -> Vector:
        plain = self._converted_numbers()
        if plain is None:
            plain = self._plain_numbers()
        if plain is not None:
            return plain
        if self._is_logical():
            return self._logical()
        if not self._is_meant_as_numbers():
            return self._words()
        mark = self._decimal_mark()
        odd = self._first_odd_cell(mark)
        if odd is not None:
            return self._marked(odd, "word", mark)
        code = table_numbers.find_code(self.texts.values())
        if not self.reading.can_ask:
            is_lossy = code is not None and mark == "." and table_numbers.would_merge(self.texts.values())
            return self._text() if is_lossy else self._numbers(mark)
        if self._is_stored_as_text():
            return self._text() if code else self._marked(next(iter(self.texts)), "text", mark)
        if code is not None and not self._is_stored_as_number(code):
            return self._marked(self._cell_of(code), "code", mark)
        return self._numbers_or_pairs(mark)

    def _numbers_or_pairs(self, mark: str) -> Vector:
        """Read numbers whose commas or spaces may instead stand between the two halves of a label."""
        signs = [" "]
        if mark == "," and self.table.separator == "," and not self.reading.decimal:
            signs.append(",")
        for cell, text in self.texts.items():
            if not any(sign in text.rstrip(" %") for sign in signs):
                continue
            if table_numbers.are_paired_labels(self.texts.values()):
                return self._text()
            self.reading.notice(
                _(
                    'In column {name}, "{cell}" was read as the number {number}. If it is a label, add '
                    'colClasses = c("{name}" = "character").',
                    name=self.name,
                    cell=_label(cell),
                    number=in_r_spelling(text, mark),
                )
            )
            break
        return self._numbers(mark)

    def _converted_numbers(self) -> Vector | None:
        """Use the numbers that pandas made, if the cells around them leave no doubt about the column."""
        source = self.source
        if not isinstance(source, LongColumn) or source.content == Content.TEXT:
            return None
        edges = replace(self, source=[*source.above, *source.below])
        vector = edges._plain_numbers()
        if vector is None or table_numbers.may_be_numbered_parts(edges.counts):
            return None
        pointed = [cell for cell in edges.counts if "." in cell]
        has_decimals = bool(pointed) or source.content == Content.DECIMALS
        if has_decimals and all(map(_THREE_DECIMALS.fullmatch, pointed)):
            return None
        is_whole = vector.kind == "integer" and not has_decimals
        return self._numeric(source.with_bulk(vector.data), whole=is_whole)

    def _plain_numbers(self) -> Vector | None:
        """A clean column, which most are, is read in one step."""
        if "," in (self.reading.decimal or self.evidence):
            return None
        is_complete = self.missing.isdisjoint(self.cells)
        present = self.cells if is_complete else [cell for cell in self.cells if cell not in self.missing]
        joined = "\n".join(present)
        if not present or _NOT_PLAIN_NUMBERS.search(joined):
            return None
        if self.table.is_workbook:
            needs_care = TextCell in map(type, present)
        else:
            needs_care = table_numbers.holds_codes(present, joined)
        if needs_care or ("." in joined and self._may_be_thousands(present)):
            return None
        try:
            data = np.array(present, float)
        except ValueError:
            return None
        if not is_complete:
            padded = np.full(len(self.cells), NA)
            padded[[cell not in self.missing for cell in self.cells]] = data
            data = padded
        return self._numeric(data, whole=not any(sign in joined for sign in ".eE"))

    def _numeric(self, data: Array, whole: bool) -> Vector:
        is_integer = whole and not self.table.is_workbook and not (np.abs(data) >= 2**31).any()
        return Vector(data, "integer" if is_integer else "double")

    def _is_logical(self) -> bool:
        if not self.counts:
            return True
        if not self.texts or not all(text in TRUTH_VALUES for text in self.texts.values()):
            return False
        if not self.reading.can_ask:
            return set(self.texts) not in ({"T"}, {"F"})
        # T and F are also a treatment and a sex.
        return not self._is_stored_as_text() and any(len(text) > 1 for text in self.texts.values())

    def _logical(self) -> Vector:
        values = {cell: TRUTH_VALUES[text] for cell, text in self.texts.items()}
        return logical([values.get(cell, NA) for cell in self.cells])

    def _is_stored_as_text(self) -> bool:
        if not self.table.is_workbook:
            return False
        return all(isinstance(cell, TextCell) for cell in self.cells if cell in self.texts)

    def _is_stored_as_number(self, text: str) -> bool:
        return self.table.is_workbook and not isinstance(self._cell_of(text), TextCell)

    def _cell_of(self, text: str) -> str:
        return next(cell for cell, each in self.texts.items() if each == text)

    def _total(self, cells: Collection[str]) -> int:
        return sum(self.counts[cell] for cell in cells)

    def _is_meant_as_numbers(self) -> bool:
        if not self.numerals:
            return False
        if 2 * self._total(self.numerals) >= self._total(self.texts):
            return True
        if not self.reading.can_ask:
            return False
        # Most rows may say "ND" or "<0.1", but they say it in few ways.
        words = [text for cell, text in self.texts.items() if cell not in self.numerals]
        if all(map(table_numbers.is_limit, words)):
            return True
        return len(self.numerals) > len(words) or len(words) == 1

    def _words(self) -> Vector:
        """Text, which is marked if it is spoiled by a failed formula or is really measurements."""
        if not self.reading.can_ask:
            return self._text()
        errors = [cell for cell in self.counts if isinstance(cell, ErrorCell)]
        if errors:
            return self._marked(errors[0], "word", None)
        measured = [cell for cell, text in self.texts.items() if table_numbers.has_unit(text)]
        if len(measured) > 1 and 4 * self._total([*measured, *self.numerals]) > 3 * self._total(self.texts):
            return self._marked(measured[0], "unit", None)
        flags = {cell for cell, text in self.texts.items() if len(text) > 1 and text in TRUTH_VALUES}
        others = [cell for cell in self.texts if cell not in flags]
        if others and self._total(flags) > 2 * self._total(others):
            return self._marked(others[0], "word", None)
        if set(self.texts) == {"T", "F"}:
            self.reading.notice(
                _(
                    "Column {name} holds T and F, and was read as text. If they mean TRUE and FALSE, use "
                    "as.logical().",
                    name=self.name,
                )
            )
        return self._text()

    def _decimal_mark(self) -> str:
        if self.table.is_workbook and not self._is_stored_as_text():
            return "."
        if self.reading.decimal:
            return self.reading.decimal
        marked = [cell for cell, text in self.numerals.items() if "." in text or "," in text]
        if not marked:
            return "."
        fitting = {cell: marks_that_fit([self.numerals[cell]]) for cell in marked}
        points = self._total([cell for cell in marked if fitting[cell] == ["."]])
        commas = self._total([cell for cell in marked if fitting[cell] == [","]])
        unclear = [cell for cell in marked if len(fitting[cell]) == 2]
        # Cells that are written in the rarer way will be strays.
        if points != commas:
            return "." if points > commas else ","
        if not unclear:
            return "," if self.evidence == {","} else "."
        mark = None if points else self._mark_from_other_columns(unclear[0])
        if mark is not None:
            return mark
        raise RError(
            _(
                'In column {name} it is unclear what "{cell}" (line {line}) means: a comma or point '
                "may mark decimals or thousands. Write the column in one way, and say which marks "
                'decimals with dec = "." or dec = ",".',
                name=self.name,
                cell=unclear[0],
                line=self._line_of(unclear[0]),
            )
        )

    def _mark_from_other_columns(self, cell: str) -> str | None:
        if "," in self.numerals[cell]:
            return next(iter(self.evidence)) if len(self.evidence) == 1 else None
        # 1.250 beside decimal commas may be 1250, or a column pasted from elsewhere.
        if "," in self.evidence or self._may_be_thousands(self.numerals.values()):
            return None
        return "."

    def _may_be_thousands(self, texts: Collection[str]) -> bool:
        """Whether points that nothing else in the file explains may mark thousands: 850 and 1.200."""
        if self.evidence or self.reading.decimal or self.table.is_workbook or not self.reading.can_ask:
            return False
        pointed = [text for text in texts if "." in text]
        if not pointed or not all(map(_THREE_DECIMALS.fullmatch, pointed)):
            return False
        # Semicolons are used where the comma is the decimal mark.
        if self.table.separator == ";":
            return True
        has_hundreds = any(len(text) == 3 and text.isdigit() for text in texts)
        return has_hundreds and any(text.endswith("0") for text in pointed)

    def _first_odd_cell(self, mark: str) -> str | None:
        """A cell that is no number, or that differs from most in having or lacking a percent sign."""
        for cell, text in self.texts.items():
            if not PATTERNS[mark].fullmatch(text):
                return cell
        percents = [cell for cell, text in self.texts.items() if text.endswith("%")]
        if len(percents) in (0, len(self.texts)):
            return None
        if 2 * self._total(percents) <= self._total(self.texts):
            return percents[0]
        return next(cell for cell, text in self.texts.items() if not text.endswith("%"))

    def _numbers(self, mark: str) -> Vector:
        spelled = {cell: in_r_spelling(text, mark) for cell, text in self.texts.items()}
        values = {cell: float(text) for cell, text in spelled.items()}
        data = np.array([values.get(cell, NA) for cell in self.cells])
        if any(text.endswith("%") for text in self.texts.values()):
            self.reading.notice(_("Column {name} holds percentages: 50% was read as 0.5.", name=self.name))
            return Vector(data / 100)
        return self._numeric(data, whole=not re.search("[.eEI]", "".join(spelled.values())))

    def _as_stated(self, kind: str) -> Vector:
        if kind == "logical":
            self._refuse_as(kind, [cell for cell, text in self.texts.items() if text not in TRUTH_VALUES])
            return self._logical()
        mark = self._decimal_mark()
        odd = self._first_odd_cell(mark)
        self._refuse_as(kind, [] if odd is None else [odd])
        data = self._numbers(mark).data
        if kind == "numeric":
            return Vector(data)
        unfit = (np.floor(data) < data) | (np.abs(data) >= 2**31)
        self._refuse_as(kind, [self.cells[at] for at in np.flatnonzero(unfit).tolist()])
        return Vector(data, "integer")

    def _refuse_as(self, kind: str, unfit: list[str]) -> None:
        if unfit:
            raise RError(
                _(
                    'Column {name} cannot be read as {kind}: line {line} has "{cell}".',
                    name=self.name,
                    kind=kind,
                    line=self._line_of(unfit[0]),
                    cell=unfit[0][:_LONGEST_QUOTED],
                )
            )

    def _line_of(self, cell: str) -> int:
        return self.table.lines[self.cells.index(cell)]

    def _marked(self, cell: str, reason: str, mark: str | None) -> Vector:
        """Text that remembers why it is not numbers."""
        labels = {each: _label(each) for each in self.counts}
        if mark is not None:
            # The numbers are respelled so that as.numeric() reads them as they were meant.
            labels = {each: labels[each] for each in self.texts}
            for each, text in self.numerals.items():
                if PATTERNS[mark].fullmatch(text) and not text.endswith("%"):
                    labels[each] = in_r_spelling(text, mark)
        if reason == "word" and table_numbers.has_unit(tidy(cell)):
            reason = "unit"
        stray = StrayCell(self.name, _label(cell)[:_LONGEST_QUOTED], self._line_of(cell), reason)
        return replace(strings(map(labels.get, self.cells)), stray=stray)

    def _announce(self, stray: StrayCell) -> None:
        self.reading.notice(_("Note: {message}", message=stray_advice(stray)))
        if stray.reason != "word" or stray.line != self.table.lines[0]:
            return
        if not any(self.table.names):
            self.reading.notice(_("If the first line holds the column names, add header = TRUE."))
        elif self.counts[self.cells[0]] == 1:
            self.reading.notice(
                _(
                    "If the header takes several lines, keep only one of them, or leave lines out with "
                    "skip = ."
                )
            )

    def _text(self) -> Vector:
        labels = {cell: _label(cell) for cell in self.counts}
        self._point_out_gaps()
        spellings: dict[str, str] = {}
        for label in sorted(labels.values()):
            other = spellings.setdefault(" ".join(narrow(label).casefold().split()), label)
            if other != label:
                self.reading.notice(
                    _(
                        'Warning: column {name} has both "{one}" and "{other}", which count as different '
                        "levels. If they are the same, correct the file or use tolower().",
                        name=self.name,
                        one=other,
                        other=label,
                    )
                )
        return strings(map(labels.get, self.cells))

    def _point_out_gaps(self) -> None:
        blank = self.cells.count("")
        if blank and self.counts:
            self.reading.notice(
                _(
                    "Column {name} is empty in {count} rows, which count as missing. If its cells were "
                    "merged, fill each one in.",
                    name=self.name,
                    count=blank,
                )
            )
        if self.reading.missing is not None or "NA" not in self.missing or not self.counts:
            return
        if all(len(cell) == 2 and cell.isupper() for cell in self.counts) and "NA" in self.cells:
            self.reading.notice(
                _(
                    'In column {name}, NA was read as missing. If it is a level, add na.strings = "".',
                    name=self.name,
                )
            )
