"""The lists of cards in a file. A workbook may have several, among sheets that are only the designer's workings."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from kitgen.base.problems import Place, Problems, refusal
from kitgen.base.reading.spreadsheets.grids import Grid
from kitgen.base.reading.spreadsheets.workbooks import WORKBOOKS, grids_in
from kitgen.base.reading.values import Record, field_name, label_of
from kitgen.kit.model.lists.columns import has_heading_rows, keys_of, under_headings
from kitgen.kit.model.lists.entries import entries_of
from kitgen.kit.model.lists.headers import means
from kitgen.kit.model.lists.rows import COUNT_FIELDS
from kitgen.kit.model.translating import with_own_language
from kitgen.kit.new.guessing.columns import Column, columns_of, name_column
from kitgen.kit.new.outline_lines import OutlineLine, read_with_outline


@dataclass
class CardList:
    """One table. `problems` are those of reading it, and `calculated` are the keys of columns of formulas."""

    sheet: str
    entries: list[Record] = field(default_factory=list)
    problems: Problems = field(default_factory=Problems)
    calculated: set[str] = field(default_factory=set)
    aside: set[str] = field(default_factory=set)
    # The column that its rows of headings become, if it has any.
    headings: str = ""
    outline: list[OutlineLine] = field(default_factory=list)


def card_lists(path: Path) -> tuple[list[CardList], dict[str, str]]:
    """The lists of cards, and why each other sheet is not one."""
    if path.suffix.lower() not in WORKBOOKS:
        return [_read(path, None)], {}
    grids = [grid for grid in grids_in(path) if grid.cells or grid.faults]
    if not grids:
        raise refusal(Place(path), "nothing-to-print", "the workbook is empty")
    lists = [_read(path, grid) for grid in grids]
    left_out = {grid.name: why for grid, own in zip(grids, lists, strict=True) if (why := _why_not(grid, own, lists))}
    # Only a sheet of cards can have a glossary: a log of playtests also repeats the names in another sheet.
    likely = [card_list for card_list in lists if card_list.sheet not in left_out]
    left_out |= {
        card_list.sheet: "it explains the words of another sheet"
        for card_list in likely
        if _is_looked_up(card_list, likely)
    }
    kept: list[CardList] = []
    for own in (card_list for card_list in lists if card_list.sheet not in left_out):
        if twin := next((card_list for card_list in kept if _is_a_version_of(own, card_list)), None):
            left_out[own.sheet] = f'it looks like another version of "{twin.sheet}"'
        else:
            kept.append(own)
    kept = kept or [max(lists, key=lambda card_list: (len(_names_in(card_list)), len(card_list.entries)))]
    return kept, {name: why for name, why in left_out.items() if name != kept[0].sheet}


def _read(path: Path, grid: Grid | None) -> CardList:
    own = CardList(grid.name if grid else "")
    with own.problems.collecting():
        listed, own.outline = read_with_outline(path, own.sheet, own.problems)
        own.entries = with_own_language(entries_of(listed, own.problems), "en")
    if own.entries and has_heading_rows(own.entries):
        own.headings = next(name for name in ("type", "group", "heading", "part") if name not in keys_of(own.entries))
        own.entries = under_headings(own.entries, own.headings)
    if grid and own.entries:
        _note_workings(own, grid)
    return own


def _note_workings(own: CardList, grid: Grid) -> None:
    """Find the columns of formulas, and those of a small table that stands apart at the side."""
    first = own.entries[-1]
    line = min(first.place_of(key).line or 1 for key in first)
    headers = {column: text for (row, column), text in grid.cells.items() if row == line}
    gap = next((at for at in range(min(headers, default=0), max(headers, default=0)) if at not in headers), None)
    formulas = Counter(column for _, column in grid.formulas)
    for key in first:
        columns = [column for column, text in headers.items() if text == label_of(key)]
        if 2 * sum(formulas[column] for column in columns) > len(own.entries):
            own.calculated.add(key)
        is_sparse = 3 * sum(bool(entry.get(key)) for entry in own.entries) < len(own.entries)
        if gap and min(columns, default=0) > gap and is_sparse:
            own.aside.add(key)


def _names_in(own: CardList) -> set[str]:
    name = name_column(columns_of(own.entries), len(own.entries))
    return {value.casefold() for value in name.values} if name else set()


def _is_a_version_of(own: CardList, earlier: CardList) -> bool:
    """Whether both are called by a version's number, or most of their cards have the same names."""
    names, others = _names_in(own), _names_in(earlier)
    are_numbered = all(re.search(r"(?i)\d\.\d|\bv(?:ersion)? ?\d", card_list.sheet) for card_list in (own, earlier))
    is_alike = keys_of(own.entries)[:3] == keys_of(earlier.entries)[:3] or bool(names & others)
    share_most_names = len(names) >= 15 and len(names & others) > 0.8 * max(len(names), len(others))
    return (are_numbered and is_alike) or share_most_names


def _why_not(grid: Grid, own: CardList, every: Sequence[CardList]) -> str:
    """Why a sheet is not a list of cards, or nothing if it may be one."""
    if grid.is_hidden:
        return "it is hidden"
    if not own.entries:
        return "it is not a table"
    columns = columns_of(own.entries)
    name = name_column(columns, len(own.entries))
    has_text = any(column.is_plain_text and column.values for column in columns)
    has_copies = any(column.key in COUNT_FIELDS for column in columns)
    is_named = bool(name and name.means("name"))
    is_surely_cards = is_named and has_text and has_copies and "copy" not in grid.name.lower()
    if means(grid.name, "scratch_sheet") and not is_surely_cards:
        return "by its name it holds notes or workings"
    original = grid.name.rpartition(" (")[0]
    if any(card_list.sheet == original and card_list.entries for card_list in every):
        return f'it looks like another version of "{original}"'
    if 2 * len(own.calculated) >= len(columns) and not has_text:
        return "it is mostly calculations"
    if not (has_text or has_copies) and (source := _sheet_logged_in(name, own, every)):
        return f'it is a record of the cards in "{source}"'
    if name and name.means("glossary") and len(columns) == 2:
        return "it explains the words of another sheet"
    is_like_its_sheet = name and field_name(grid.name).startswith(name.key[:-1] or name.key) and len(columns) > 2
    is_prose = len(columns) <= 3 and len(own.entries) >= 8 and any(column.usual_length > 20 for column in columns)
    is_described = name and any(
        column.is_prose and not column.means("helper") for column in columns if column is not name
    )
    if not (is_named or has_text or is_described or (name and has_copies) or is_like_its_sheet or is_prose):
        return "it has no column of names or of text"
    return ""


def _sheet_logged_in(name: Column | None, own: CardList, every: Sequence[CardList]) -> str:
    """The sheet whose names this one repeats, in rows that have no names of their own."""
    if name and name.distinct > 0.7 * len(name.values):
        return ""
    columns = [name] if name else [column for column in columns_of(own.entries) if column.is_words]
    for other in (card_list for card_list in every if card_list is not own and card_list.entries):
        names = _names_in(other)
        if (
            len(names) > 0.7 * len(other.entries)
            and any({text.casefold() for text in column.values} <= names and column.distinct > 1 for column in columns)
            and not any(column.is_prose and not column.means("helper") for column in columns_of(own.entries))
        ):
            return other.sheet
    return ""


def _is_looked_up(own: CardList, every: Sequence[CardList]) -> bool:
    """Whether it is a narrow table, and most of its names are values that recur in the other sheets."""
    columns = columns_of(own.entries)
    name = name_column(columns, len(own.entries))
    if not name or means(own.sheet, "cards_sheet") or any(column.is_plain_text and column.values for column in columns):
        return False
    if name.means("name") and len(columns) > 4:
        return False
    elsewhere = (
        column
        for card_list in every
        if card_list is not own and card_list.entries
        for column in columns_of(card_list.entries)
    )
    recurring = {
        text for card_list in elsewhere if card_list.distinct < 0.7 * len(card_list.values) for text in card_list.values
    }
    return len(name.values) > 2 and 2 * sum(value in recurring for value in name.values) >= len(name.values)
