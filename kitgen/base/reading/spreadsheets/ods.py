"""OpenDocument spreadsheets, which hold each cell's text as it is shown."""

import io
import posixpath
import re
from collections.abc import Iterator
from functools import cache
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from kitgen.base.reading.spreadsheets.axes import FARTHEST, Axis
from kitgen.base.reading.spreadsheets.grids import Grid, Position
from kitgen.base.reading.spreadsheets.number_formats import formatted
from kitgen.base.reading.spreadsheets.ods_styles import OFFICE, STYLE, SVG, TABLE, TEXT, Styles, points
from kitgen.base.reading.spreadsheets.picture_files import Picture
from kitgen.base.reading.spreadsheets.runs import Look, Run
from kitgen.base.reading.tables import MOST_CELLS

VALUE_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
LINK = "{http://www.w3.org/1999/xlink}href"
USUAL_HEIGHT, USUAL_WIDTH, MOST_COLUMNS = 12.8, 64, 16_384
# A result such as 20/3, with every digit that the program has.
UNROUNDED = re.compile(r"-?\d+([.,])\d{10,}")


def ods_grids(data: bytes) -> Iterator[Grid]:
    """Each sheet of an ODS file."""
    with ZipFile(io.BytesIO(data)) as archive:
        names, root = set(archive.namelist()), fromstring(archive.read("content.xml"))
        styles = Styles([fromstring(archive.read("styles.xml")), root] if "styles.xml" in names else [root])

        @cache
        def picture_called(name: str) -> Picture:
            return Picture(archive.read(name), posixpath.splitext(name)[1].lower())

        for table in root.iterfind(f".//{{*}}spreadsheet/{TABLE}table"):
            sheet = _Sheet(table, styles)
            for position, frame in sheet.frames:
                # A frame may hold one picture in several forms.
                forms = (image.get(LINK, "") for image in frame.iterfind("{*}image"))
                pictures = [picture_called(name) for name in forms if name in names and name.startswith("Pictures/")]
                if pictures:
                    best = max(pictures, key=lambda picture: picture.is_printable)
                    sheet.grid.pictures.append((sheet.under(frame, position), best))
            yield sheet.grid


class _Sheet:
    """Reads one table. A run of identical rows, columns or cells is written once, with a count of up to a million."""

    def __init__(self, table: Element, styles: Styles) -> None:
        hiding = styles.get(table.get(f"{TABLE}style-name"), f"{TABLE}display")
        self.grid = Grid(table.get(f"{TABLE}name", "").strip(), is_hidden=hiding == "false")
        self.frames = [((1, 1), frame) for frame in table.iterfind(f"{TABLE}shapes//{{*}}frame")]
        self._styles, self._rows, self._columns = styles, Axis(USUAL_HEIGHT), Axis(USUAL_WIDTH)
        self._column_styles: dict[int, str | None] = {}
        for column, indexes, is_hidden in _numbered(table, "column"):
            indexes = indexes[: max(0, MOST_COLUMNS - indexes.start)]
            self._column_styles |= dict.fromkeys(indexes, column.get(f"{TABLE}default-cell-style-name"))
            self._measure(self._columns, column, indexes, "column-width", is_hidden=is_hidden)
            self.grid.hidden_columns.update(indexes if is_hidden else ())
        for row, lines, is_hidden in _numbered(table, "row"):
            if lines.start < FARTHEST:
                self._measure(self._rows, row, lines[:1000], "row-height", is_hidden=is_hidden)
            self._read_row(row, lines, is_hidden=is_hidden)

    def _measure(self, axis: Axis, element: Element, indexes: range, size: str, *, is_hidden: bool) -> None:
        length = points(self._styles.get(element.get(f"{TABLE}style-name"), STYLE + size)) or axis.usual
        axis.sizes |= dict.fromkeys(indexes, 0 if is_hidden else length)

    def _read_row(self, row: Element, lines: range, *, is_hidden: bool) -> None:
        grid, column = self.grid, 1
        if row.get(f"{TABLE}visibility") == "filter":
            grid.filtered_rows = range(grid.filtered_rows.start or lines.start, lines.stop)
        for cell in row:
            columns = range(column, column + _count(cell, "columns-repeated"))
            column = columns.stop
            self.frames += [((lines.start, columns.start), frame) for frame in cell.iterfind(".//{*}frame")]
            if cell.tag == f"{TABLE}table-cell" and any(text.strip() for text, _ in self._runs_of(cell, Look())):
                for position in ((down, across) for down in lines for across in columns):
                    self._read_cell(cell, position, row.get(f"{TABLE}default-cell-style-name"))
                grid.hidden_rows.update(lines if is_hidden else ())

    def _read_cell(self, cell: Element, position: Position, row_style: str | None) -> None:
        grid = self.grid
        if len(grid.cells) + len(grid.struck) > 2 * MOST_CELLS:
            raise TimeoutError("needs too much memory")
        style = cell.get(f"{TABLE}style-name") or row_style or self._column_styles.get(position[1])
        runs = self._runs_of(cell, self._styles.look(style, Look()))
        if cell.get(f"{OFFICE}value-type") == "float" and (number := UNROUNDED.fullmatch(runs[0][0])):
            decimal_mark, look = number[1], runs[0][1]
            rounded = formatted(float(number[0].replace(",", ".")), "General")
            runs = [(rounded.replace(".", decimal_mark), look)]
        grid.write(position, runs)
        if cell.get(f"{TABLE}formula"):
            grid.formulas.add(position)
        if cell.get(VALUE_TYPE) == "error":
            grid.note_error(position, grid.cells.get(position, ""))
        columns, rows = _count(cell, "columns-spanned"), _count(cell, "rows-spanned")
        if columns == 1 and rows > 1:
            grid.merge_down(position, rows)

    def _runs_of(self, cell: Element, look: Look) -> list[Run]:
        runs: list[Run] = []
        for paragraph in cell.iterfind(f"{TEXT}p"):
            runs += [("\n", look._replace(is_struck=False)), *self._runs_in(paragraph, look)]
        return runs[1:]

    def _runs_in(self, element: Element, outer: Look) -> Iterator[Run]:
        look = self._styles.look(element.get(f"{TEXT}style-name"), outer)
        if element.tag == f"{TEXT}s":
            yield " " * min(100, int(element.get(f"{TEXT}c", 1))), look
        else:
            yield {f"{TEXT}line-break": "\n", f"{TEXT}tab": "\t"}.get(element.tag, element.text or ""), look
        for child in element:
            yield from self._runs_in(child, look)
            yield child.tail or "", look

    def under(self, frame: Element, anchor: Position) -> Position:
        """The cell that a frame lies over. Its place is measured from the corner of its anchor."""
        x, y, width, height = (points(frame.get(SVG + name)) for name in ("x", "y", "width", "height"))
        return self._rows.row_under(anchor[0], y, y + height), self._columns.index_at(anchor[1], x + width / 2)


def _count(element: Element, of: str) -> int:
    return int(element.get(f"{TABLE}number-{of}", 1))


def _numbered(table: Element, kind: str) -> Iterator[tuple[Element, range, bool]]:
    """Each row or column, with the numbers that it stands for, and whether it is hidden."""
    first = 1
    for element in table.iter(f"{TABLE}table-{kind}"):
        indexes = range(first, first + _count(element, f"{kind}s-repeated"))
        first = indexes.stop
        yield element, indexes, element.get(f"{TABLE}visibility", "visible") != "visible"
