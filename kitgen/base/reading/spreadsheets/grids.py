"""One sheet of a workbook, whatever kind of file it came from."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from kitgen.base.reading.emphasis import unmarked
from kitgen.base.reading.spreadsheets.picture_files import Picture
from kitgen.base.reading.spreadsheets.runs import PLAIN, Run, marked_text
from kitgen.base.reading.values import in_letters

# A row and a column, each counted from 1.
Position = tuple[int, int]


@dataclass
class Grid:
    """A sheet. `cells` has the text of each cell that is not empty, and `faults` what is wrong with its formula."""

    name: str
    is_hidden: bool
    cells: dict[Position, str] = field(default_factory=dict)
    faults: dict[Position, str] = field(default_factory=dict)
    formulas: set[Position] = field(default_factory=set)
    # The text of each cell that has emphasis, with its marks.
    marked: dict[Position, str] = field(default_factory=dict)
    # The cells in which some or all of the text is struck out.
    struck: set[Position] = field(default_factory=set)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    # The rows that an active filter covers.
    filtered_rows: range = range(0)
    # Each picture, with the cell that holds it or lies under its middle.
    pictures: list[tuple[Position, Picture]] = field(default_factory=list)
    # Why some pictures could not be taken out.
    remark: str = ""

    def write(self, position: Position, runs: Sequence[Run]) -> None:
        """Fill a cell."""
        if len(runs) == 1 and runs[0][1] == PLAIN and (text := runs[0][0].strip()).isascii():
            self.cells |= {position: text} if text else {}
            return
        marked = marked_text(runs)
        if bare := unmarked(marked):
            self.cells[position] = bare
        if bare != marked:
            self.marked[position] = marked
        if any(look.is_struck and text.strip() for text, look in runs):
            self.struck.add(position)

    def note_error(self, position: Position, shown: str) -> None:
        self.faults[position] = f"the formula in {cell_name(position)} gives {shown}; mend it in the spreadsheet"

    def merge_down(self, top: Position, rows: int) -> None:
        """Give each row the text of a cell that is merged down a single column."""
        for texts in (self.cells, self.marked):
            if top in texts:
                texts |= {(top[0] + step, top[1]): texts[top] for step in range(rows)}


def cell_name(position: Position) -> str:
    """Such as `C7`."""
    row, column = position
    return f"{in_letters(column)}{row}"
