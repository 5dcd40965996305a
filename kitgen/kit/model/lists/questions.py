"""What kitgen asks about a list, where a wrong guess would spoil the print. Each answer is a line of `kit.yaml`."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from kitgen.base.problem_codes import Code
from kitgen.base.problems import Answer, Place, Problem, Problems, quoted
from kitgen.base.reading.table_outlines import Row, label_of_row
from kitgen.base.reading.tables import Table
from kitgen.base.reading.values import Text, label_of


@dataclass(frozen=True)
class Questions:
    """Asks about the list of one component."""

    component: str
    problems: Problems

    def about_header(self, table: Table) -> None:
        """Whether the row that was taken for the header is a card."""
        line = str(table.header[0].place.line)
        otherwise = str(table.above[-1][0].place.line) if table.above else "none"
        self._ask(
            table.header[0].place,
            "header-or-card",
            f"is {_shown(table.header)} the headers, or a card? {self._where_to_write}"
            f'"header_row: {line}" if it is the headers, or "header_row: {otherwise}" if it is a card',
            self._answer("It is the headers", ("header_row",), line),
            self._answer("It is a card", ("header_row",), otherwise),
        )

    def about_row_above(self, table: Table, row: Row) -> None:
        """Whether a full row above the header is to be left out."""
        line, own = str(table.header[0].place.line), str(row[0].place.line)
        self._ask(
            row[0].place,
            "row-left-out",
            f"{_shown(row)} is above the headers on line {line}, so it would not be printed. If it is a card, move it "
            f'down. {self._where_to_write}"header_row: {line}" to leave it out, '
            f'or "header_row: {own}" if it is the headers',
            self._answer("Leave it out", ("header_row",), line),
            self._answer("It is the headers", ("header_row",), own),
        )

    def about_totals(self, row: Row, stated: Sequence[str] | None) -> None:
        """Whether a row is the totals. `stated` are the labels that `totals_row` gives already, if it is there."""
        labels = (*(stated or ()), label_of_row(row))
        as_totals = self._answer("It is the totals", ("totals_row",), labels if stated else labels[0])
        line = f"totals_row: {json.dumps(labels, ensure_ascii=False) if stated else labels[0]}"
        if stated is None:
            message = (
                f"is {_shown(row)} a row of totals, or a card? {self._where_to_write}"
                f'"{line}" to leave it out, or "totals_row: none" to print it'
            )
            as_a_card = self._answer("It is a card", ("totals_row",), "none")
            self._ask(row[0].place, "totals-or-card", message, as_totals, as_a_card)
        else:
            message = (
                f"{_shown(row)} adds up the rows above it, but would be printed. If it is a card, move it to the top. "
                f"{self._where_to_write}{line} to leave it out"
            )
            self._ask(row[0].place, "totals-or-card", message, as_totals)

    def about_copies(self, key: str, place: Place) -> None:
        """Whether a column gives the number of copies."""
        header = label_of(key) or str(key)
        line = f"count: {header if header.isidentifier() else json.dumps(header, ensure_ascii=False)}"
        self._ask(
            place,
            "copies-or-not",
            f'does "{header}" give the number of copies? If so, write this under "columns" of "{self.component}" in '
            f'kit.yaml: {line}. If not, put it in one of the "slots" to print it, or under "ignore"',
            self._answer("It is the number of copies", ("columns", "count"), header),
            self._answer("Print it on the cards", ("slots", "stats"), header, is_added=True),
            self._answer("Leave it out", ("ignore",), header, is_added=True),
        )

    def about_unheaded(self, key: str, cell: Text) -> None:
        """Whether a column that has values and no header is to be printed."""
        self._ask(
            cell.place,
            "column-left-out",
            f'{quoted(cell)} is in a column with no header, and nothing prints it. Under "{self.component}" in '
            f'kit.yaml, put {key} in one of the "slots" to print it, or under "ignore"',
            self._answer("Print it on the cards", ("slots", "stats"), str(key), is_added=True),
            self._answer("Leave it out", ("ignore",), str(key), is_added=True),
        )

    def about_sheets(self, place: Place, first: str, others: Sequence[str]) -> None:
        """Which sheet of a workbook is meant."""
        self._ask(
            place,
            "sheets-left-out",
            f"nothing prints the sheet {' or '.join(map(quoted, others))}. {self._where_to_write}"
            f'"sheet: {first}" if that is the only one wanted. To print another too, give it a component of its own',
            *(self._answer(f"Print the sheet {quoted(name)}", ("sheet",), name) for name in (first, *others)),
        )

    @property
    def _where_to_write(self) -> str:
        return f'Under "{self.component}" in kit.yaml, write '

    def _answer(
        self, label: str, keys: tuple[str, ...], value: str | tuple[str, ...], *, is_added: bool = False
    ) -> Answer:
        return Answer(label, (self.component, *keys), value, is_added)

    def _ask(self, place: Place, code: Code, message: str, *answers: Answer) -> None:
        self.problems.add(Problem(place, "error", message, code, answers))


def _shown(row: Row) -> str:
    return quoted(", ".join(filter(None, row)))
