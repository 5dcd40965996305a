"""The pictures of an XLSX file: those that lie over cells, and those that Excel places in them."""

import posixpath
from collections.abc import Iterator
from functools import cached_property
from typing import Any
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from kitgen.base.reading.spreadsheets.axes import Axis
from kitgen.base.reading.spreadsheets.grids import Position
from kitgen.base.reading.spreadsheets.picture_files import Picture

RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
UNITS_PER_POINT, POINTS_PER_LETTER = 12_700, 5.25
USUAL_HEIGHT, USUAL_WIDTH = 15, 9.14


class Package:
    """The parts of the file, and the links between them."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive, self._names = archive, set(archive.namelist())
        self._pictures: dict[str, Picture] = {}

    def _xml(self, part: str) -> Element:
        return fromstring(self._archive.read(part)) if part in self._names else Element("absent")

    def _links(self, part: str) -> dict[str | None, str]:
        """The parts that this one leads to. What is outside the file is never followed."""
        folder, name = posixpath.split(part)
        links = self._xml(posixpath.join(folder, "_rels", f"{name}.rels"))
        targets = {link.get("Id"): posixpath.join(folder, link.get("Target", "")) for link in links}
        parts = {key: posixpath.normpath(target).lstrip("/") for key, target in targets.items()}
        return {key: target for key, target in parts.items() if target in self._names}

    def _picture(self, part: str | None) -> Picture | None:
        if part and part not in self._pictures:
            self._pictures[part] = Picture(self._archive.read(part), posixpath.splitext(part)[1].lower())
        return self._pictures.get(part or "")

    @cached_property
    def _sheet_parts(self) -> dict[str | None, str]:
        links, sheets = self._links("xl/workbook.xml"), self._xml("xl/workbook.xml").iterfind(".//{*}sheet")
        return {sheet.get("name"): links.get(sheet.get(f"{RELATION}id"), "") for sheet in sheets}

    def over_cells(self, sheet: Any) -> Iterator[tuple[Position, Picture]]:
        """Each picture of an openpyxl sheet, with the cell under its middle."""
        for part in self._links(self._sheet_parts.get(sheet.title, "")).values():
            if not (part.startswith("xl/drawings/") and part.endswith(".xml")):
                continue
            links, (rows, columns) = self._links(part), _axes(sheet)
            for anchor in self._xml(part):
                for blip in anchor.iterfind(".//{*}pic/{*}blipFill/{*}blip"):
                    if picture := self._picture(links.get(blip.get(f"{RELATION}embed"))):
                        yield (_middle(anchor, rows, "row", "y"), _middle(anchor, columns, "col", "x")), picture

    def in_cells(self, sheet: Any) -> Iterator[tuple[Position, Picture]]:
        """Each picture that is placed in a cell. The cell holds #VALUE!, and the number of a "rich value"."""
        from openpyxl.utils.cell import coordinate_to_tuple

        if self._rich_values:
            for cell in self._xml(self._sheet_parts.get(sheet.title, "")).iterfind(".//{*}c[@vm][@r]"):
                if picture := self._rich_values.get(cell.attrib["vm"]):
                    yield coordinate_to_tuple(cell.attrib["r"]), picture

    @cached_property
    def _rich_values(self) -> dict[str, Picture | None]:
        """The pictures in cells, by the number that a cell gives. That leads to metadata, a value and then a file."""
        metadata, values = self._xml("xl/metadata.xml"), list(self._xml("xl/richData/rdrichvalue.xml"))
        structures = list(self._xml("xl/richData/rdrichvaluestructure.xml"))
        indexes = [int(block.attrib["i"]) for block in metadata.iterfind("{*}futureMetadata//{*}rvb")]
        files = {
            "_rvRel:LocalImageIdentifier": self._listed("xl/richData/richValueRel.xml", ".", "id"),
            "WebImageIdentifier": self._listed("xl/richData/rdRichValueWebImage.xml", "{*}blip", "id"),
        }
        pictures: dict[str, Picture | None] = {}
        for number, block in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc") if values else (), 1):
            value = values[indexes[int(block.attrib["v"])]]
            for key, entry in zip(structures[int(value.attrib["s"])], value.iterfind("{*}v"), strict=False):
                if parts := files.get(key.get("n", "")):
                    pictures[str(number)] = self._picture(parts[int(entry.text or 0)])
        return pictures

    def _listed(self, part: str, path: str, attribute: str) -> list[str | None]:
        """The file that each entry of a list links to."""
        links, entries = self._links(part), (entry.find(path) for entry in self._xml(part))
        return [None if entry is None else links.get(entry.get(RELATION + attribute)) for entry in entries]


def _axes(sheet: Any) -> tuple[Axis, Axis]:
    rows = Axis(sheet.sheet_format.defaultRowHeight or USUAL_HEIGHT)
    for line, row in sheet.row_dimensions.items():
        rows.sizes[line] = 0 if row.hidden else row.height or rows.usual
    columns = Axis((sheet.sheet_format.defaultColWidth or USUAL_WIDTH) * POINTS_PER_LETTER)
    for group in sheet.column_dimensions.values():
        columns.sizes |= dict.fromkeys(columns_in(group), 0 if group.hidden else group.width * POINTS_PER_LETTER)
    return rows, columns


def columns_in(group: Any) -> range:
    """The columns that one of openpyxl's column dimensions covers. Neighbours of one width share one."""
    return range(group.min or 1, min(group.max or 0, 16_384) + 1)


def _middle(anchor: Element, axis: Axis, name: str, letter: str) -> int:
    """The row or column under a picture's middle.

    Its anchor has a corner in a cell or on the sheet, and then either a size or a second corner.
    """

    def corner(which: str) -> tuple[int, float]:
        index, offset = (anchor.findtext(f"{{*}}{which}/{{*}}{tag}") or 0 for tag in (name, f"{name}Off"))
        return int(index) + 1, float(offset) / UNITS_PER_POINT

    def length(tag: str, attribute: str) -> float:
        return sum(float(element.get(attribute, 0)) for element in anchor.iterfind(f"{{*}}{tag}")) / UNITS_PER_POINT

    first, start = corner("from")
    start += length("pos", letter)
    last, past_last = corner("to")
    is_sized = anchor.find("{*}to") is None
    end = start + length("ext", f"c{letter}") if is_sized else axis.length(first, last) + past_last
    return axis.row_under(first, start, end) if name == "row" else axis.index_at(first, (start + end) / 2)
