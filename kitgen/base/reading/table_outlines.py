"""Which row of a table is its header, and which rows are its totals."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from statistics import median_low

from kitgen.base.reading.values import Text, field_name, folded, number
from kitgen.base.word_tables import word_table

ROWS_SAMPLED = 30
NO_HEADER = 0
# What a row of totals is called if it has only numbers.
UNNAMED = "unnamed"

Row = list[Text]


@dataclass(frozen=True)
class Outline:
    """What a kit states about a table's layout. Whatever is None is guessed.

    `header_row` is a line's number, or `NO_HEADER`. `totals` are the labels of the rows of totals.
    """

    header_row: int | None = None
    totals: tuple[str, ...] | None = None


@cache
def usual_headers() -> frozenset[str]:
    """The headers, such as `name`, that show a row to be the row of headers."""
    return frozenset(word_table("spreadsheets.yaml")["usual_headers"].split())


def count_filled(row: Row) -> int:
    return sum(map(bool, row))


def has_a_usual_header(row: Sequence[str]) -> bool:
    return not usual_headers().isdisjoint(map(field_name, row))


def likely_header(rows: list[Row]) -> int | None:
    """The index of the header, if there is one. Titles and notes above it fill fewer cells than the table's rows do."""
    if _has_no_header(rows):
        return None
    sample = rows[:ROWS_SAMPLED]
    usually_filled = median_low(map(count_filled, sample[len(sample) // 2 :]))
    first_full = next(index for index, row in enumerate(sample) if count_filled(row) >= usually_filled)
    named = [index for index, row in enumerate(sample[:6]) if has_a_usual_header(row)]
    if first_full in named:
        return first_full
    if named and (named[0] < first_full or count_filled(sample[named[0]]) > 1):
        return named[0]
    if first_full and _heads_with_gaps(sample[first_full - 1], sample[first_full:]):
        return first_full - 1
    return first_full


def _heads_with_gaps(row: Row, below: list[Row]) -> bool:
    """Whether a row with empty cells is the header, as `,Cost,Effect` is, and not a title or a row of groups."""
    if _may_name_columns(below[0], below[1:]):
        return False
    lacks_only_the_first = not row[0] and count_filled(row) == count_filled(below[0]) - 1
    return lacks_only_the_first or (count_filled(row) > 1 and is_like_the_rest(below[0], below[1:]))


def _may_name_columns(row: Row, below: list[Row]) -> bool:
    """Whether the row has words above a column of numbers or file names."""
    for index, cell in enumerate(row):
        kinds = [_kind_of(other[index]) for other in below if index < len(other) and other[index]]
        if cell and not _kind_of(cell) and kinds and all(kinds):
            return True
    return False


def _has_no_header(rows: list[Row]) -> bool:
    """Whether the first row looks like data.

    It does if it has numbers or files where the others do, is a sentence, or has values that recur in their columns.
    """
    first, rest = rows[0], rows[1 : ROWS_SAMPLED + 1]
    if any(map(has_a_usual_header, rows[:6])):
        return False
    if is_like_the_rest(first, rest) and not _has_numbers_for_headers(first, rest):
        return True
    if first in rest:
        return False
    is_a_sentence = bool(re.search(r"\S\s+\S.*[.?!…]$|__", first[0])) or len(first[0].split()) > 5
    is_as_full = all(count_filled(row) == count_filled(first) for row in rest[:3])
    if is_a_sentence and is_as_full and len(first) <= 3:
        return True
    recurring = sum(_is_in_column(cell, index, rest) for index, cell in enumerate(first) if cell)
    return recurring >= 2 and 2 * recurring >= count_filled(first)


def _is_in_column(cell: Text, index: int, rows: list[Row]) -> bool:
    return any(row[index : index + 1] == [cell] for row in rows)


def is_like_the_rest(first: Row, rest: list[Row]) -> bool:
    """Whether a row has numbers or files, and has them just where the others do."""
    kinds = list(map(_kind_of, first))
    pairs = (pair for row in rest for pair in zip(row, kinds, strict=False))
    return bool(rest) and any(kinds) and all(_kind_of(cell) == kind for cell, kind in pairs if cell and kind)


def _has_numbers_for_headers(first: Row, rest: list[Row]) -> bool:
    """Whether the row's numbers could be headers, as in a table by die roll or by number of players."""
    if "file" in map(_kind_of, first):
        return False
    numbers = [number(cell) or 0 for cell in first if _kind_of(cell)]
    is_a_series = all(later - earlier == 1 for earlier, later in pairwise(numbers))
    has_a_phrase = any(len(cell.split()) > 2 for cell in first)
    heads_a_die = [number(row[0]) for row in rest[:2]] == [1, 2] and number(first[0]) == len(rest)
    return heads_a_die or (len(numbers) > 1 and (is_a_series or not has_a_phrase))


def _kind_of(cell: str) -> str:
    if re.fullmatch(r"\d+", cell):
        return "number"
    return "file" if re.search(r"(?i)\w\.(?:png|jpe?g|svg|webp|gif)$", cell) else ""


def label_of_row(row: Row) -> str:
    """A row's first cell that is not a number. `totals_row` names a row by this, so that the row can be moved."""
    return next((cell.rstrip(": ") for cell in row if cell and number(cell) is None), UNNAMED)


def stated_totals(rows: list[Row], labels: Sequence[str]) -> list[Row]:
    """The rows with these labels. A row of only numbers must also have the greatest number of some column."""
    wanted = {folded(label).rstrip(": ") for label in labels}
    found = (row for row in rows if folded(label_of_row(row)) in wanted) if wanted else ()
    return [row for row in found if label_of_row(row) != UNNAMED or _has_a_greatest_number(row, rows)]


def _has_a_greatest_number(row: Row, rows: list[Row]) -> bool:
    def is_greatest(index: int) -> bool:
        others = (other[index] for other in rows if other is not row and index < len(other))
        return all((number(row[index]) or 0) > (number(cell) or 0) for cell in others)

    return any(is_greatest(index) for index, cell in enumerate(row) if cell)


def sure_totals(rows: list[Row]) -> list[Row]:
    """The rows that are called totals and add up the rows above them, and a last row that has nothing but sums."""
    found: list[Row] = []
    whole: list[Row] = []
    section: list[Row] = []
    for row in rows:
        if is_called_totals(row) and (_adds_up(row, whole) or _adds_up(row, section)):
            found.append(row)
            section = []
        else:
            whole.append(row)
            section.append(row)
    if len(whole) > 3 and whole[-1] is rows[-1] and _is_only_sums(whole[-1], whole[:-1]):
        found.append(whole[-1])
    return found


def is_called_totals(row: Row) -> bool:
    pattern = word_table("spreadsheets.yaml")["totals_label"]
    return bool(re.fullmatch(pattern, label_of_row(row).casefold()))


def _adds_up(row: Row, above: list[Row]) -> bool:
    """Whether the row has only a label and numbers, one of which is the sum of its column."""
    words = [cell for cell in row if cell and number(cell) is None]
    return len(words) == 1 and len(above) > 1 and any(_is_a_sum(row, index, above) for index in range(len(row)))


def _is_only_sums(row: Row, above: list[Row]) -> bool:
    stands_out = not row[0] or UNNAMED not in map(label_of_row, above)
    return stands_out and all(_is_a_sum(row, index, above) for index, cell in enumerate(row) if cell)


def _is_a_sum(row: Row, index: int, above: list[Row]) -> bool:
    amount = number(row[index])
    return amount is not None and amount == sum(number(other[index]) or 0 for other in above if index < len(other))
