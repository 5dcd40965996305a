"""Opening a workbook within limits, and choosing one of its sheets."""

import io
import warnings
import zipfile
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from kitgen.reading.limits import watched
from kitgen.reading.outlines import Outline
from kitgen.reading.problems import Place, Problems, refusal, suggestion
from kitgen.reading.spreadsheets.grids import Grid
from kitgen.reading.spreadsheets.ods import ods_grids
from kitgen.reading.spreadsheets.xlsx import xls_grids, xlsx_grids
from kitgen.reading.tables import records
from kitgen.reading.text import read_bytes
from kitgen.reading.values import Items, Text

WORKBOOKS = (".xlsx", ".xlsm", ".ods", ".xls")
MOST_UNPACKED = 40_000_000
SECONDS, MEGABYTES = 10, 280


def read_workbook(path: Path, sheet: Text | None, problems: Problems, outline: Outline | None = None) -> Items:
    """Read a sheet as one record a row: the sheet that is named, or else the first that holds anything."""
    return records(_chosen(grids_in(path), path, sheet, problems).rows(path), path, problems, outline)


def grids_in(path: Path) -> Sequence[Grid]:
    """Every sheet of a workbook."""
    return _grids(read_bytes(path), path)


@lru_cache(maxsize=2)
def _grids(data: bytes, path: Path) -> Sequence[Grid]:
    """A file is known by its content, since its ending may be another program's."""
    try:
        with watched(SECONDS, MEGABYTES), warnings.catch_warnings(action="ignore"):
            if not zipfile.is_zipfile(io.BytesIO(data)) or data.startswith(b"\xd0\xcf"):
                return tuple(xls_grids(data))
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                unpacked = sum(each.file_size for each in archive.infolist())
                is_ods = "content.xml" in archive.namelist()
            if unpacked <= MOST_UNPACKED:
                return tuple(ods_grids(data) if is_ods else xlsx_grids(data))
    except TimeoutError as error:
        raise refusal(Place(path), "past-limit", f"reading the workbook {error}; save the sheet as CSV") from None
    except Exception:  # The libraries report a damaged file in many ways.
        raise refusal(
            Place(path), "unreadable-file", "this is not a workbook that kitgen can read; save it again as .xlsx"
        ) from None
    raise refusal(Place(path), "past-limit", f"the workbook unpacks to more than {MOST_UNPACKED // 1_000_000} MB")


def _chosen(grids: Sequence[Grid], path: Path, wanted: Text | None, problems: Problems) -> Grid:
    if wanted:
        for grid in grids:
            if grid.name.casefold() == wanted.casefold():
                return grid
        hint = suggestion(wanted, (each.name for each in grids))
        raise refusal(wanted.place, "unknown-sheet", f'{path.name} has no sheet "{wanted}"{hint}')
    filled = [each for each in grids if each.cells and not each.is_hidden]
    if len(filled) > 1:
        problems.note(Place(path), f'no sheet is named, so the first is read: "{filled[0].name}"')
    return next(iter((*filled, *grids)), Grid("", is_hidden=False))
