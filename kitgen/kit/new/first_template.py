"""Write the starter's card template, with each column of a list where the guess for that list puts it."""

from collections.abc import Callable, Sequence

from kitgen.base.reading.values import Record
from kitgen.kit.model.lists.rows import COUNT_FIELDS
from kitgen.kit.model.lists.workbook_formatting import is_hidden
from kitgen.kit.new.guessing.columns import Column, columns_of
from kitgen.kit.new.guessing.slots import Guess
from kitgen.kit.new.guessing.unprinted import why_unprinted
from kitgen.render.art import icons, inks
from kitgen.render.pictures.finding import is_picture
from kitgen.render.templating.new_files import render_starter

# The template's variables, and the column that each one reads if the list has none for it yet.
USUAL_COLUMNS = {
    "name": "name",
    "type": "type",
    "cost": "cost",
    "text": "text",
    "flavour": "flavour",
    "picture_file": "art",
    "motif": "icon",
    "own_colour": "colour",
}
# In letters: the longest value in the row of stats at the card's foot, and the width of that row.
LONGEST_STAT, STATS_WIDTH = 4, 30


class FirstTemplate:
    """A front that shows every column that the guess prints. The template has fewer places than a design has slots."""

    def __init__(self, entries: Sequence[Record], guess: Guess) -> None:
        self._guess = guess
        self._columns = [column for column in columns_of(entries) if self._belongs_in_template(column)]
        self._placed: dict[str, Column] = {}
        self._place_columns()

    @property
    def types(self) -> Sequence[str]:
        """The type of each card that has one."""
        return self._placed["type"].values if "type" in self._placed else ()

    def front(self) -> bytes:
        """The content of `front.html.j2`."""
        stats: dict[str, str] = {}
        details: dict[str, str] = {}
        unprinted = []
        for column in self._columns:
            if column in self._placed.values():
                continue
            label = column.key.replace("_", " ").capitalize()
            if self._is_unprinted(column):
                unprinted.append(f'{_field(column.key)} | default("")')
            elif _is_short(column) and _fit_in_a_row([*stats, label]):
                stats[label] = _field(column.key)
            else:
                details[label] = _field(column.key)
        shown = {variable: self._expression_for(variable) for variable in USUAL_COLUMNS}
        return render_starter(
            "new-kit/front.html.j2.j2", shown=shown, stats=stats, details=details, unprinted=unprinted
        )

    def _belongs_in_template(self, column: Column) -> bool:
        """kitgen reads copies and translations itself, and would take a hidden column as wanted if it were named."""
        guess = self._guess
        if column.header == guess.columns.get("name"):
            return True
        is_copies = column.key in COUNT_FIELDS or column.header in (guess.columns.get("count"), guess.perhaps_copies)
        return not (is_copies or column.header in guess.translations or is_hidden(column.values))

    def _place_columns(self) -> None:
        named = self._guess.columns
        self._place("name", [column for column in self._columns if column.header == named.get("name")])

        colours = [column for column in self._columns if column.means("colour") and _are_colours(column)]
        self._place("own_colour", [column for column in colours if column.header == named.get("colour")] + colours)
        self._place("type", [column for column in self._in_slot("type") if not column.means("colour")])
        self._place("cost", self._in_slot("top_left"))
        self._place("flavour", self._in_slot("flavour"))

        texts = [column for column in self._columns if column.is_plain_text or column.header == named.get("text")]
        self._place("text", [column for column in texts if column.values] + texts)

        pictures = [column for column in self._in_slot("art") if _can_be_drawn(column)]
        self._place("motif", [column for column in pictures if column.means("icon")] + self._empty_columns("icon"))
        self._place("picture_file", pictures)

    def _place(self, variable: str, candidates: Sequence[Column]) -> None:
        """Give a variable the first of these columns that no other has."""
        free = [column for column in candidates if column not in self._placed.values()]
        if free:
            self._placed[variable] = free[0]

    def _in_slot(self, slot: str) -> list[Column]:
        """The columns that were guessed for a slot, and then the empty ones that are headed like it."""
        by_header = {column.header: column for column in self._columns}
        guessed = [by_header[header] for header in self._guess.slots[slot] if header in by_header]
        return guessed + self._empty_columns(slot)

    def _empty_columns(self, meaning: str) -> list[Column]:
        return [column for column in self._columns if not column.values and column.means(meaning)]

    def _is_unprinted(self, column: Column) -> bool:
        if not column.values:
            return bool(why_unprinted(column, is_calculated=False))
        is_about_art = column.means("art") or any(map(is_picture, column.values))
        return is_about_art or column.header in self._guess.ignored

    def _expression_for(self, variable: str) -> str:
        """A variable with no column reads its usual one, unless the list has that for something else."""
        if variable in self._placed:
            return _field(self._placed[variable].key)
        usual = USUAL_COLUMNS[variable]
        is_in_use = any(column.key == usual for column in self._columns)
        return '""' if is_in_use else _field(usual)


def _field(key: str) -> str:
    """How a template spells a column."""
    return f"card.{key}" if key.isascii() and key.isidentifier() else f"card[{key!r}]"


def _is_short(column: Column) -> bool:
    return not column.is_nested and all(len(value) <= LONGEST_STAT for value in column.values)


def _fit_in_a_row(labels: Sequence[str]) -> bool:
    return sum(max(len(label), LONGEST_STAT) + 2 for label in labels) <= STATS_WIDTH


def _are_colours(column: Column) -> bool:
    return all(_accepts(inks.lightness, value) for value in column.values)


def _can_be_drawn(column: Column) -> bool:
    """Whether the template's `art()` takes every value: it needs a picture's whole name, or an icon's."""
    return all(is_picture(value) or _accepts(icons.known_icon, value) for value in column.values)


def _accepts(check: Callable[[str], object], value: str) -> bool:
    try:
        check(value)
    except ValueError:
        return False
    return True
