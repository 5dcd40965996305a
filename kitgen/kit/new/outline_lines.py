"""The lines of a new kit that say which rows of its list are the header and the totals."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kitgen.base.problems import Place, Problems, quoted
from kitgen.base.reading.files import read_unchecked
from kitgen.base.reading.table_outlines import NO_HEADER, Outline, has_a_usual_header, label_of_row
from kitgen.base.reading.tables import Table
from kitgen.base.reading.values import Header, Items, Record, Text, Value, name_by_position, number
from kitgen.kit.model.components import ASK, NONE
from kitgen.kit.model.lists.headers import is_a_known_header
from kitgen.kit.new.guessing.columns import Column, columns_of
from kitgen.render.pictures.finding import is_picture

# The most words in a header that is not a known one.
LONGEST_HEADER = 4


@dataclass(frozen=True)
class OutlineLine:
    """A key and its value, with what the report calls it and says of it. One with no value is left to be asked."""

    key: str
    value: Sequence[str]
    what: str
    said: str

    @property
    def is_a_question(self) -> bool:
        return list(self.value) in ([], [ASK])


def read_with_outline(path: Path, sheet: str, problems: Problems) -> tuple[Value, list[OutlineLine]]:
    """A list, and its lines if it is a table.

    If its header may be a card, its columns are called by their positions, which suits either answer.
    """
    named = Text(sheet, Place(path)) if sheet else None
    table = read_unchecked(path, problems, named, outline=Outline())
    if not isinstance(table, Table):
        return table, []
    if not table.header:
        header = OutlineLine("header_row", [NONE], "headers", "none, so the first row is a card")
    elif _is_surely_headed(table):
        line = str(table.header[0].place.line)
        above = ", and the rows above it are not printed" if table.above else ""
        header = OutlineLine("header_row", [line], "headers", f"row {line}{above}")
    else:
        said = f"in doubt: the build will ask whether {quoted(', '.join(filter(None, table.header)))} is a card"
        lines = [OutlineLine("header_row", [ASK], "headers", said), _totals_line(table)]
        whole = table if table.above else read_unchecked(path, problems, named, outline=Outline(NO_HEADER))
        return _without_labels(whole), lines
    return table, [header, _totals_line(table)]


def _totals_line(table: Table) -> OutlineLine:
    if table.perhaps_totals:
        said = f"in doubt: the build will ask whether {quoted(label_of_row(table.perhaps_totals[0]))} is a card"
        return OutlineLine("totals_row", [], "totals", said)
    labels = list(dict.fromkeys(map(label_of_row, table.totals)))
    lines = ", ".join(str(row[0].place.line) for row in table.totals)
    return OutlineLine("totals_row", labels or [NONE], "totals", f"row {lines}, not printed" if labels else "none")


def _is_surely_headed(table: Table) -> bool:
    """Whether the header has the words that headers have, or is plainly unlike the rows below it."""
    cells = [cell for cell in table.header if cell]
    if not table or has_a_usual_header(cells) or 2 * sum(map(is_a_known_header, cells)) > len(cells):
        return True
    if table.is_header_like_a_card or any(cell.endswith((".", "!")) and " " in cell for cell in cells):
        return False
    columns = columns_of([record for record in table if isinstance(record, Record)])
    return any(_is_unlike_its_header(column) for column in columns if column.key in cells)


def _is_unlike_its_header(column: Column) -> bool:
    if number(column.key) is not None or column.key in column.values or not column.values:
        return False
    words = len(column.key.split())
    is_shorter = words <= LONGEST_HEADER and column.mostly(lambda text: len(text.split()) > 2 * words + 1)
    has_few_values = len(column.values) >= 8 and 3 * column.distinct <= len(column.values)
    return column.is_numbers or is_shorter or has_few_values or column.mostly(is_picture)


def _without_labels(table: Value) -> Items:
    records = [record for record in table if isinstance(record, Record)]
    keys = [Header.of(name_by_position(key), "", table.place) for key in records[0]]
    return Items(table.place, (Record(record.place, zip(keys, record.values(), strict=True)) for record in records))
