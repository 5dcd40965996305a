"""Excel's older XLS workbooks, which do not say which cells are formulas or what a filter hides."""

import io
from collections.abc import Iterator, Sequence
from typing import Any

from kitgen.base.reading.spreadsheets.cell_formats import shown
from kitgen.base.reading.spreadsheets.grids import Grid
from kitgen.base.reading.spreadsheets.runs import Look, Run

LEVELS = {1: "sup", 2: "sub"}
# How PNG and JPEG files start.
SIGNATURES = (b"\x89PNG\r\n", b"JFIF\0", b"Exif\0\0")


def xls_grids(data: bytes) -> Iterator[Grid]:
    """Each sheet of an XLS file."""
    import xlrd

    book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
    looks = [
        Look(font.weight >= 600, bool(font.italic), bool(font.struck_out), LEVELS.get(font.escapement, ""))
        for font in book.font_list
    ]
    has_pictures = any(signature in data for signature in SIGNATURES)
    for sheet in book.sheets():
        grid = Grid(sheet.name.strip(), is_hidden=bool(sheet.visibility))
        grid.remark = "the pictures in an .xls file are left out; save it as .xlsx" if has_pictures else ""
        for row, cells in enumerate(sheet.get_rows(), 1):
            for column, cell in enumerate(cells, 1):
                if cell.ctype == xlrd.XL_CELL_ERROR:
                    grid.note_error((row, column), xlrd.error_text_from_code[cell.value])
                elif cell.value != "":
                    changes = sheet.rich_text_runlist_map.get((row - 1, column - 1), ())
                    grid.write((row, column), _runs_of(cell, changes, book, looks))
        for top, bottom, left, right in sheet.merged_cells:
            if right - left == 1:
                grid.merge_down((top + 1, left + 1), bottom - top)
        grid.hidden_rows = {index + 1 for index, row in sheet.rowinfo_map.items() if row.hidden}
        grid.hidden_columns = {index + 1 for index, column in sheet.colinfo_map.items() if column.hidden}
        yield grid


def _runs_of(cell: Any, changes: Sequence[tuple[int, int]], book: Any, looks: Sequence[Look]) -> list[Run]:
    """A cell's runs of text. `changes` say where each new font starts, counted in UTF-16."""
    own_font = book.xf_list[cell.xf_index].font_index
    if not changes:
        return [(_text_of(cell, book), looks[own_font])]
    units, starts = cell.value.encode("utf-16-le"), [(0, own_font), *changes]
    ends = [*(start for start, _ in changes), len(units)]
    return [
        (units[2 * start : 2 * end].decode("utf-16-le", "ignore"), looks[font])
        for (start, font), end in zip(starts, ends, strict=True)
    ]


def _text_of(cell: Any, book: Any) -> str:
    import xlrd
    from openpyxl.styles.numbers import BUILTIN_FORMATS, is_timedelta_format
    from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

    key = book.xf_list[cell.xf_index].format_key
    pattern = BUILTIN_FORMATS.get(key) or book.format_map[key].format_str or "General"
    is_a_duration = cell.ctype in (xlrd.XL_CELL_DATE, xlrd.XL_CELL_NUMBER) and is_timedelta_format(pattern)
    if cell.ctype == xlrd.XL_CELL_DATE or is_a_duration:
        return shown(from_excel(cell.value, MAC_EPOCH if book.datemode else WINDOWS_EPOCH, is_a_duration), pattern)
    return shown(bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value, pattern)
