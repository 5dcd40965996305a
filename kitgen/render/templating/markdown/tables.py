"""Making a table fit: across both columns of the page, in smaller type, and with smaller figures."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from kitgen.base.problems import Problems, quoted
from kitgen.render.templating.markdown.source import Source

# A table of so many columns spans the page, and one of so many is set smaller.
WIDE_TABLE, CROWDED_TABLE = 4, 6
# In millimetres: a letter of ordinary text, the padding of a cell, and the margins of a figure.
LETTER, PADDING, FIGURE_MARGINS = 1.7, 4, 3
SMALLEST_FIGURE = 12


@dataclass(frozen=True)
class Widths:
    """The room for text in millimetres: in one column, and across the page."""

    column: float
    page: float


def fit_tables(blocks: Sequence[Token], widths: Widths) -> None:
    """Give each table a `class`, and each figure in a cell its `most_width`, in their `meta`."""
    for table, rows in _tables(blocks):
        columns = list(zip(*rows, strict=True))
        least = sum(LETTER * max(map(_longest_word, cells)) + PADDING for cells in columns)
        is_wide = len(columns) >= WIDE_TABLE or least > widths.column
        room = widths.page if is_wide and not table.level else widths.column
        classes = {"wide": is_wide, "crowded": len(columns) >= CROWDED_TABLE or least > room}
        table.meta["class"] = " ".join(name for name, applies in classes.items() if applies)
        for cell in (cell for row in rows for cell in row):
            figures = [span for span in cell.children or () if span.type == "embed"]
            for figure in figures:
                share = (room / len(columns) - PADDING) / len(figures) - FIGURE_MARGINS
                figure.meta["most_width"] = max(share, SMALLEST_FIGURE)


def check_tables(blocks: Sequence[Token], source: Source, problems: Problems) -> None:
    """Report each cell that has no column, since Markdown would drop it."""
    lines = source.text.split("\n")
    for _, (head, *rows) in _tables(blocks):
        for first, *_ in rows:
            assert first.map
            cells = escapedSplit(lines[first.map[0]].lstrip("> \t").removeprefix("|"))
            if lost := " ".join(cells[len(head) :]).strip():
                advice = "add a column, or write \\| for a bar in a cell"
                message = f"{quoted(lost)} is past the table's last column; {advice}"
                problems.error(first.meta["place"], "wrong-structure", message)


def _tables(blocks: Sequence[Token]) -> Iterator[tuple[Token, list[list[Token]]]]:
    """Each table's opening token, and its rows of cells."""
    for index, table in enumerate(blocks):
        if table.type == "table_open":
            rows: list[list[Token]] = []
            for block in takewhile(lambda block: block.type != "table_close", blocks[index:]):
                if block.type == "tr_open":
                    rows.append([])
                elif block.type == "inline":
                    rows[-1].append(block)
            yield table, rows


def _longest_word(cell: Token) -> int:
    texts = (span.content for span in cell.children or () if span.type in ("text", "code_inline"))
    return max((len(word) for text in texts for word in text.split()), default=0)
