"""Excel's XLSX workbooks."""

import io
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from kitgen.base.reading.spreadsheets.cell_formats import shown
from kitgen.base.reading.spreadsheets.grids import Grid, cell_name
from kitgen.base.reading.spreadsheets.runs import Look, Run
from kitgen.base.reading.spreadsheets.xlsx_pictures import Package, columns_in

LEVELS = {"superscript": "sup", "subscript": "sub"}


def xlsx_grids(data: bytes) -> Iterator[Grid]:
    """Each sheet of an XLSX file."""
    from openpyxl import load_workbook

    with ZipFile(io.BytesIO(data)) as archive:
        package, cells_only = Package(archive), _without_drawings(archive)
        # Once for what the formulas came to, and once to know which cells are formulas.
        values = load_workbook(cells_only, data_only=True, keep_links=False, rich_text=True)
        formulas = load_workbook(cells_only, data_only=False, keep_links=False)
        for sheet, written in zip(values.worksheets, formulas.worksheets, strict=True):
            yield _grid_of(sheet, written, package)


def _without_drawings(archive: ZipFile) -> io.BytesIO:
    """A copy of the file without its drawings: openpyxl would load every picture twice, and fails on some."""
    with ZipFile(file := io.BytesIO(), "w") as copy:
        for name in set(archive.namelist()):
            if name.startswith("xl/drawings/") and name.endswith(".xml"):
                copy.writestr(name, "<wsDr/>")
            elif not name.startswith("xl/media/"):
                copy.writestr(name, archive.read(name))
    return file


def _grid_of(sheet: Any, written: Any, package: Package) -> Grid:
    grid = Grid(sheet.title.strip(), is_hidden=sheet.sheet_state != "visible")
    grid.formulas = {position for position, cell in written._cells.items() if cell.data_type == "f"}
    in_cells = dict(package.in_cells(sheet))
    grid.pictures = [*in_cells.items(), *package.over_cells(sheet)]
    looks: dict[int, Look] = {}
    for position, cell in sheet._cells.items():
        if position in in_cells:
            continue
        if cell.value is not None:
            if (font := cell._style.fontId if cell.has_style else 0) not in looks:
                looks[font] = _look_of(cell.font)
            grid.write(position, _runs_of(cell, looks[font]))
        if cell.data_type == "e":
            grid.note_error(position, cell.value)
        elif cell.value is None and cell.data_type == "n" and position in grid.formulas:
            advice = "open the workbook in a spreadsheet and save it"
            grid.faults[position] = f"the formula in {cell_name(position)} has no saved result; {advice}"
    for merged in sheet.merged_cells.ranges:
        if merged.min_col == merged.max_col:
            grid.merge_down((merged.min_row, merged.min_col), merged.max_row - merged.min_row + 1)
    _note_hidden(sheet, grid)
    return grid


def _runs_of(cell: Any, look: Look) -> list[Run]:
    """A cell's runs of text. A run with no font of its own has the cell's."""
    if not isinstance(cell.value, list):
        return [(shown(cell.value, cell.number_format), look)]
    return [(run, look) if isinstance(run, str) else (run.text or "", _look_of(run.font)) for run in cell.value]


def _look_of(font: Any) -> Look:
    return Look(bool(font.b), bool(font.i), bool(font.strike), LEVELS.get(font.vertAlign, ""))


def _note_hidden(sheet: Any, grid: Grid) -> None:
    from openpyxl.utils.cell import range_boundaries

    grid.hidden_rows = {line for line, row in sheet.row_dimensions.items() if row.hidden}
    for group in sheet.column_dimensions.values():
        grid.hidden_columns.update(columns_in(group) if group.hidden else ())
    for row_filter in (sheet.auto_filter, *(table.autoFilter for table in sheet.tables.values())):
        if row_filter and row_filter.ref and any(map(_has_a_condition, row_filter.filterColumn)):
            _, top, _, bottom = range_boundaries(row_filter.ref)
            grid.filtered_rows = range(top or 1, (bottom or sheet.max_row) + 1)


def _has_a_condition(column: Any) -> bool:
    """Whether a filter's column hides any rows. A filter also lists columns that only have their buttons hidden."""
    kinds = ("filters", "top10", "customFilters", "dynamicFilter", "colorFilter", "iconFilter")
    return any(getattr(column, kind) is not None for kind in kinds)
