"""Opening a workbook within limits, and choosing one of its sheets."""

import io
import warnings
import zipfile
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from kitgen.base.problems import Place, Problems, refusal, suggestion
from kitgen.base.processes.limits import watched
from kitgen.base.reading.spreadsheets.grids import Grid
from kitgen.base.reading.spreadsheets.ods import ods_grids
from kitgen.base.reading.spreadsheets.picture_files import SUFFIXES, take_out
from kitgen.base.reading.spreadsheets.visible_rows import visible_rows
from kitgen.base.reading.spreadsheets.xls import xls_grids
from kitgen.base.reading.spreadsheets.xlsx import xlsx_grids
from kitgen.base.reading.table_outlines import Outline
from kitgen.base.reading.tables import records
from kitgen.base.reading.text import read_bytes
from kitgen.base.reading.values import Items, Text

WORKBOOKS = (".xlsx", ".xlsm", ".ods", ".xls")
# Pictures make a file large, but take no time to read, so they have a limit of their own.
MOST_UNPACKED, MOST_WITH_PICTURES = 40_000_000, 100_000_000
SECONDS, MEGABYTES = 10, 280


def read_workbook(path: Path, sheet: Text | None, problems: Problems, outline: Outline | None = None) -> Items:
    """Read a sheet as one record a row: the sheet that is named, or else the first that holds anything."""
    grids = grids_in(path)
    take_out((picture for grid in grids for _, picture in grid.pictures), path)
    return records(visible_rows(_chosen(grids, path, sheet, problems), path, problems), path, problems, outline)


def grids_in(path: Path) -> Sequence[Grid]:
    """Every sheet of a workbook."""
    return _grids(read_bytes(path, MOST_WITH_PICTURES), path)


@lru_cache(maxsize=2)
def _grids(data: bytes, path: Path) -> Sequence[Grid]:
    """Read every sheet. The kind of workbook is told from its content, since its ending may be wrong."""
    try:
        with watched(SECONDS, MEGABYTES), warnings.catch_warnings(action="ignore"):
            if not zipfile.is_zipfile(io.BytesIO(data)) or data.startswith(b"\xd0\xcf"):
                return tuple(xls_grids(data))
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                sizes = [(part.file_size, part.filename.lower().endswith(SUFFIXES)) for part in archive.infolist()]
                is_ods = "content.xml" in archive.namelist()
            limit = _limit_passed(sizes)
            if not limit:
                return tuple(ods_grids(data) if is_ods else xlsx_grids(data))
    except TimeoutError as error:
        raise refusal(Place(path), "past-limit", f"reading the workbook {error}; save the sheet as CSV") from None
    except Exception:  # The libraries report a damaged file in many ways.
        raise refusal(
            Place(path), "unreadable-file", "this is not a workbook that kitgen can read; save it again as .xlsx"
        ) from None
    raise refusal(Place(path), "past-limit", f"the workbook unpacks to more than {limit // 1_000_000} MB")


def _limit_passed(sizes: Sequence[tuple[int, bool]]) -> int:
    """The limit that the unpacked parts pass, or 0. Each part is given as its size and whether it is a picture."""
    if sum(size for size, is_a_picture in sizes if not is_a_picture) > MOST_UNPACKED:
        return MOST_UNPACKED
    return MOST_WITH_PICTURES if sum(size for size, _ in sizes) > MOST_WITH_PICTURES else 0


def _chosen(grids: Sequence[Grid], path: Path, wanted: Text | None, problems: Problems) -> Grid:
    if wanted:
        for grid in grids:
            if grid.name.casefold() == wanted.casefold():
                return grid
        hint = suggestion(wanted, (grid.name for grid in grids))
        raise refusal(wanted.place, "unknown-sheet", f'{path.name} has no sheet "{wanted}"{hint}')
    filled = [grid for grid in grids if grid.cells and not grid.is_hidden]
    if len(filled) > 1:
        problems.note(Place(path), f'no sheet is named, so the first is read: "{filled[0].name}"')
    return next(iter((*filled, *grids)), Grid("", is_hidden=False))
