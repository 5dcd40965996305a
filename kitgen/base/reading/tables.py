"""Turn the rows of a CSV file or a sheet into records, keyed by the table's headers."""

from pathlib import Path

from kitgen.base.problems import Place, Problems, quoted, refusal
from kitgen.base.reading import table_outlines
from kitgen.base.reading.table_outlines import NO_HEADER, ROWS_SAMPLED, Outline, Row, count_filled
from kitgen.base.reading.values import Header, Items, Record, Text, Value, texts_in

MOST_ROWS, MOST_COLUMNS, MOST_CELLS = 100_000, 200, 500_000
TOO_LARGE = f"the table is past the limit of {MOST_ROWS:,} rows, {MOST_COLUMNS} columns or {MOST_CELLS:,} cells"


class Table(Items):
    """A table's records, and the rows that are not records.

    `above` are the rows above the header. `totals` were left out, and `perhaps_totals` look like totals but were kept.
    """

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self.above: list[Row] = []
        self.header: Row = []
        self.totals: list[Row] = []
        self.perhaps_totals: list[Row] = []
        self.is_header_like_a_card = False

    @property
    def lost_rows(self) -> list[Row]:
        """The rows above the header that are too full to be titles, apart from a row that groups the columns."""
        has_groups = bool(self.above) and not self.above[-1][0]
        return [row for row in self.above[: -1 if has_groups else None] if count_filled(row) > 2]


class BrokenCell(Text):
    """A cell whose formula has no proper result."""

    fault: str

    @classmethod
    def of(cls, text: str, place: Place, fault: str) -> "BrokenCell":
        made = cls(text, place)
        made.fault = fault
        return made


def report_broken_cells(value: Value, problems: Problems) -> None:
    """Note an error for each cell whose formula has no proper result."""
    for cell in texts_in(value):
        if isinstance(cell, BrokenCell):
            problems.error(cell.place, "bad-formula", cell.fault)


def check_size(rows: int, columns: int, place: Place) -> None:
    """Refuse a table with too many rows, columns or cells."""
    if rows > MOST_ROWS or columns > MOST_COLUMNS or rows * columns > MOST_CELLS:
        raise refusal(place, "past-limit", TOO_LARGE)


def records(rows: list[Row], path: Path, problems: Problems, outline: Outline | None = None) -> Table:
    """The rows under the header, each keyed by it. A repeat of the header and the totals are left out.

    Without an outline, `lost_rows` are errors. A caller that gives one, even a blank one, must report them itself.
    """
    table, stated = Table(Place(path, 1)), outline or Outline()
    if not rows:
        return table
    start = _header_index(rows, stated.header_row, path)
    if start is not None:
        table.above, table.header, rows = rows[:start], rows[start], rows[start + 1 :]
        table.is_header_like_a_card = table_outlines.is_like_the_rest(table.header, rows[:ROWS_SAMPLED])
    rows = _without_totals([row for row in rows if row != table.header], stated.totals, table, problems)
    keys = _keys_without_a_header(rows) if start is None else _keys(table, rows, problems)
    if start is None and stated.header_row is None and rows:
        message = f"this line reads like a card, not like headers, so the columns are called {', '.join(keys)}"
        problems.note(rows[0][0].place, message)
    for row in table.lost_rows if outline is None else ():
        message = f"this row is above the headers on line {table.header[0].place.line}; move it down, or remove it"
        problems.error(row[0].place, "row-left-out", message)
    for row in rows:
        place = row[0].place
        for cell in filter(None, row[len(keys) :]):
            advice = "name its column, or put quotes round the cell before it if it belongs there"
            problems.error(place, "bad-syntax", f"{quoted(cell)} is beyond the last column; {advice}")
        padded = row + [Text("", place)] * len(keys)
        table.append(Record(place, ((name, cell) for name, cell in zip(keys, padded, strict=False) if name)))
    return table


def _header_index(rows: list[Row], line: int | None, path: Path) -> int | None:
    if line is None:
        return table_outlines.likely_header(rows)
    if line == NO_HEADER:
        return None
    for index, row in enumerate(rows):
        if row[0].place.line == line:
            return index
    advice = 'change "header_row" in kit.yaml to the line that has the headers'
    raise refusal(Place(path, line), "bad-value", f"no row starts on line {line}; {advice}")


def _without_totals(rows: list[Row], labels: tuple[str, ...] | None, table: Table, problems: Problems) -> list[Row]:
    table.totals = table_outlines.sure_totals(rows) if labels is None else table_outlines.stated_totals(rows, labels)
    left_out = set(map(id, table.totals))
    kept = [row for row in rows if id(row) not in left_out]
    if labels is None:
        table.perhaps_totals = [row for row in kept[-1:] if table_outlines.is_called_totals(row)]
    else:
        table.perhaps_totals = table_outlines.sure_totals(kept)
    for row in table.totals:
        problems.note(row[0].place, "this row of totals is left out")
    return kept


def _keys_without_a_header(rows: list[Row]) -> Row:
    """The columns are called `column_1` and so on, or `text` if there is only one, and have no labels."""
    width = max(map(len, rows), default=0)
    return [
        Header.of(f"column_{position}" if width > 1 else "text", "", rows[0][0].place, position=position)
        for position in range(1, width + 1)
    ]


def _keys(table: Table, rows: list[Row], problems: Problems) -> Row:
    """A key for each column.

    Columns that share a header are told apart by their groups in the row above, or by a number. A column with no
    header is named by its position, unless it is empty.
    """
    header = table.header
    above = table.above[-1] if table.above else []
    titles = [str(cell) for cell in above] if above and not above[0] else []
    # A group's title applies to every column up to the next title.
    groups = [next(filter(None, reversed(titles[: index + 1])), "") for index in range(len(header))]
    folded = [name.casefold() for name in header]
    keys: Row = []
    for position, (name, group) in enumerate(zip(header, groups, strict=False), 1):
        if not name and any(any(row[position - 1 : position]) for row in rows):
            keys.append(Header.of(f"column_{position}", "", name.place, position=position))
            continue
        key = f"{group} {name}".strip() if name and folded.count(name.casefold()) > 1 else str(name)
        earlier = folded[: len(keys)].count(name.casefold())
        if key and earlier and key.casefold() in map(str.casefold, keys):
            key = f"{key} {earlier + 1}"
            problems.note(name.place, f'there are two columns called "{name}", so this one is "{key}"')
        keys.append(Header.of(key, name if group else key, name.place, group, position))
    return keys
