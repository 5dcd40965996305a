"""A sheet as rows of cells, as it looks: without what is hidden or struck out, and with its pictures in their rows."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from itertools import count
from pathlib import Path

from kitgen.base.problems import Place, Problems
from kitgen.base.reading.emphasis import Emphasised
from kitgen.base.reading.spreadsheets.grids import Grid, Position, cell_name
from kitgen.base.reading.spreadsheets.picture_files import SUFFIXES, Picture
from kitgen.base.reading.tables import BrokenCell, check_size
from kitgen.base.reading.values import Text, in_letters

MOST_LISTED, ROWS_SAMPLED = 8, 10


class SheetCell(Emphasised):
    """A cell with formatting that affects how a card list treats its column."""

    is_hidden = False
    # Whether all of its text is struck out.
    is_struck = False
    # Whether it is the name of a picture, in a column that was added to hold it.
    is_added = False


class _HiddenBrokenCell(BrokenCell):
    is_hidden = True


def visible_rows(grid: Grid, path: Path, problems: Problems) -> list[list[Text]]:
    """The sheet's rows, without empty rows or columns. Hidden columns with headers stay, since a kit may use them."""
    if grid.remark:
        problems.note(Place(path), grid.remark)
    filled = grid.cells.keys() | grid.faults.keys()
    header_line = _header_line(filled, grid.hidden_columns)
    left_out = _rows_left_out(grid, filled, header_line, path, problems)
    positions = {position for position in filled if position[0] not in left_out}
    unheaded = grid.hidden_columns - {column for line, column in filled if line <= header_line}
    if dropped := sorted(unheaded & {column for _, column in positions}):
        problems.note(Place(path), f"hidden columns are left out: {_listed(map(in_letters, dropped))}")
    positions = {position for position in positions if position[1] not in unheaded}
    pictures = _PictureColumns(grid, positions, header_line)
    pictures.place([pair for pair in grid.pictures if pair[0][0] not in left_out], path, problems)
    positions |= pictures.cells.keys() | pictures.faults.keys()
    lines, columns = (sorted({position[axis] for position in positions}) for axis in (0, 1))
    check_size(len(lines), len(columns), Place(path))
    places = {line: Place(path, line) for line in lines}
    return [[_cell(grid, pictures, (line, column), places[line]) for column in columns] for line in lines]


def _rows_left_out(
    grid: Grid, filled: Collection[Position], header_line: int, path: Path, problems: Problems
) -> set[int]:
    """Find and report the rows that are hidden or struck out. Filtered rows stay, as filters are often left on."""
    lines = {line for line, _ in (*filled, *grid.struck)}
    filtered = {line for line in grid.hidden_rows & lines if line in grid.filtered_rows}
    hidden = (grid.hidden_rows & lines) - filtered - {header_line}
    standing = {line for line, column in filled if column not in grid.hidden_columns}
    struck = {line for line, _ in grid.struck} - standing - hidden
    cells = sorted(position for position in grid.struck if position[0] not in struck | hidden)
    for what, listed in (
        ("hidden rows are left out", sorted(hidden)),
        ("rows that are struck out are left out", sorted(struck)),
        ("text that is struck out is left out", list(map(cell_name, cells))),
        ('rows that a filter hides are still read, since "where" in kit.yaml chooses rows', sorted(filtered)),
    ):
        if listed:
            problems.note(Place(path), f'in the sheet "{grid.name}", {what}: {_listed(listed)}')
    return hidden | struck


def _header_line(positions: Collection[Position], hidden_columns: Collection[int]) -> int:
    """The first line that is nearly as full as any near it. It is read even if it is hidden."""
    counts = sorted(Counter(line for line, column in positions if column not in hidden_columns).items())[:ROWS_SAMPLED]
    fullest = max((cells for _, cells in counts), default=0)
    return next((line for line, cells in counts if 3 * cells >= 2 * fullest), 1)


class _PictureColumns:
    """Puts each picture's name in its cell, or in an added column if its own is for other things."""

    def __init__(self, grid: Grid, positions: Collection[Position], header_line: int) -> None:
        self._grid, self._positions, self._header_line = grid, positions, header_line
        self.cells: dict[Position, str] = {}
        self.faults: dict[Position, str] = {}
        self.added: list[int] = []

    def place(self, pictures: list[tuple[Position, Picture]], path: Path, problems: Problems) -> None:
        if not pictures:
            return
        texts: dict[int, list[str]] = defaultdict(list)
        for line, column in self._positions:
            if line > self._header_line:
                texts[column].append(self._grid.cells.get((line, column), ""))
        lines = {line for line, _ in self._positions if line > self._header_line}
        strays = []
        for position, picture in sorted(pictures, key=lambda pair: pair[0]):
            line, column = position
            is_for_pictures = (self._header_line, column) in self._positions and all(map(_is_a_file, texts[column]))
            is_free = is_for_pictures and position not in self._positions and position not in self.cells
            if line in lines or (is_free and line > self._header_line):
                self._put(picture, position if is_free else (line, self._added_column(line)), position)
            else:
                strays.append(cell_name(position))
        if strays:
            message = f'in the sheet "{self._grid.name}", pictures that are on no row of the list are left out'
            problems.note(Place(path), f"{message}: {_listed(strays)}")

    def _put(self, picture: Picture, position: Position, seen_at: Position) -> None:
        self.cells[position] = picture.name
        if not picture.is_printable:
            kind, advice = picture.suffix[1:].upper(), "insert it as PNG, JPEG or SVG"
            self.faults[position] = f"the picture at {cell_name(seen_at)} is {kind}, which cannot be printed; {advice}"

    def _added_column(self, line: int) -> int:
        for column in self.added:
            if (line, column) not in self.cells:
                return column
        cells = self._grid.cells | self.cells
        column = max(column for _, column in (*cells, *self._positions, *dict(self._grid.pictures))) + 1
        taken = {text.casefold() for (row, _), text in cells.items() if row == self._header_line}
        headers = (f"Picture {number}" if number else "Art" for number in count())
        self.cells[self._header_line, column] = next(name for name in headers if name.casefold() not in taken)
        self.added.append(column)
        return column


def _is_a_file(text: str) -> bool:
    return text.lower().endswith(SUFFIXES)


def _cell(grid: Grid, pictures: _PictureColumns, position: Position, place: Place) -> Text:
    text = pictures.cells.get(position) or grid.cells.get(position, "")
    is_hidden, is_added = position[1] in grid.hidden_columns, position[1] in pictures.added
    if fault := grid.faults.get(position) or pictures.faults.get(position):
        return (_HiddenBrokenCell if is_hidden or is_added else BrokenCell).of(text or "#", place, fault)
    if not (is_hidden or is_added or position in grid.marked or position in grid.struck):
        return Text(text, place)
    cell = SheetCell(text, place)
    cell.marked = grid.marked.get(position, text)
    cell.is_hidden = is_hidden and not is_added
    cell.is_added = is_added
    cell.is_struck = not text and position in grid.struck
    return cell


def _listed(things: Iterable[object]) -> str:
    names = list(map(str, things))
    more = f" and {len(names) - MOST_LISTED} more" if len(names) > MOST_LISTED else ""
    return ", ".join(names[:MOST_LISTED]) + more
