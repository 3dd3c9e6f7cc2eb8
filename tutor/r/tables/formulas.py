"""Find the formulas that a workbook holds without their values, as one written by a script does.

calamine gives such a cell as empty, so they are looked for in the sheet's XML.
"""

import html
import io
import re
import zipfile
from dataclasses import dataclass
from xml.etree import ElementTree

_RELATION_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_FORMULA_WITHOUT_VALUE = re.compile(
    rb"<c (?P<attributes>[^<>]*)>\s*"
    rb"<f\b[^<>]*(?:/>|>(?P<formula>[^<]*)</f>)\s*"
    rb"(?P<empty_value><v ?/>|<v></v>)?\s*</c>"
)
_ADDRESS = re.compile(rb'\br="(?P<letters>[A-Z]{1,3})(?P<digits>\d{1,7})"')


@dataclass(frozen=True)
class Formula:
    """A formula stands at an address such as C2, whose row and column are counted from 0."""

    address: str
    row: int
    column: int
    text: str


def uncalculated_formulas(content: bytes, sheet_name: str) -> list[Formula]:
    """Give the formulas that lack a value in one sheet of an .xlsx file."""
    xml = _sheet_xml(content, sheet_name)
    if b"<f" not in xml:
        return []
    formulas = []
    for cell in _FORMULA_WITHOUT_VALUE.finditer(xml):
        gave_empty_text = b't="str"' in cell["attributes"] and cell["empty_value"]
        address = _ADDRESS.search(cell["attributes"])
        if gave_empty_text or address is None:
            continue
        letters = address["letters"].decode()
        row_number = int(address["digits"])
        text = html.unescape((cell["formula"] or b"").decode(errors="replace"))
        formulas.append(Formula(f"{letters}{row_number}", row_number - 1, _column_of(letters), f"={text}"))
    return formulas


def _column_of(letters: str) -> int:
    number = 0
    for letter in letters:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1


def _sheet_xml(content: bytes, sheet_name: str) -> bytes:
    """Give the XML of a sheet, or nothing if the workbook is in another format."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            book = ElementTree.fromstring(archive.read("xl/workbook.xml"))
            relations = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
            ids = {sheet.get("name"): sheet.get(_RELATION_ID) for sheet in book.iterfind(".//{*}sheet")}
            targets = {relation.get("Id"): relation.get("Target", "") for relation in relations}
            target = targets[ids[sheet_name]]
            return archive.read(target[1:] if target.startswith("/") else f"xl/{target}")
    except (zipfile.BadZipFile, KeyError, ElementTree.ParseError):
        return b""
