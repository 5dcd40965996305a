"""The columns of a card list, and what their headers and their values look like."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import mean

from kitgen.base.reading.values import Record, Text, field_name, label_of, name_by_position, number, texts_in
from kitgen.kit.designs.slots import PLAIN_TEXT, are_ticks
from kitgen.kit.model.lists.columns import keys_of
from kitgen.kit.model.lists.headers import means
from kitgen.kit.model.lists.rows import COUNT_FIELDS
from kitgen.kit.new.guessing.symbols import COST_SIGN, PLACEHOLDER
from kitgen.render.pictures.finding import is_picture

# The most letters in a name.
NAME = 45
_SENTENCE_END = re.compile(r"\w[.?!…。！？]$|__")
_CODE = re.compile(r"[A-Za-z]{1,5}[-_ ]?\d{2,4}[a-z]?")


@dataclass(frozen=True)
class Column:
    """A list's column. `values` are its cells that are not blank, and `header` is its name in `kit.yaml`.

    One that `is_nested` has cells with keys of their own.
    """

    key: str
    header: str
    values: Sequence[Text]
    is_nested: bool = False

    @property
    def longest(self) -> int:
        return max(map(_printed_length, self.values), default=0)

    @property
    def usual_length(self) -> float:
        return mean(map(_printed_length, self.values)) if self.values else 0

    @property
    def distinct(self) -> int:
        return len(set(self.values))

    def means(self, meaning: str) -> bool:
        return means(label_of(self.key), meaning)

    def mostly(self, test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(value)) for value in self.values) > len(self.values)

    @property
    def is_words(self) -> bool:
        return self.mostly(lambda text: sum(map(str.isalpha, text)) > 1 and not is_picture(text))

    @property
    def is_prose(self) -> bool:
        return self.is_words and self.mostly(lambda text: len(text.split()) > 3 or _SENTENCE_END.search(text))

    @property
    def is_numbers(self) -> bool:
        return self.mostly(lambda text: number(text) is not None)

    @property
    def is_codes(self) -> bool:
        """Whether it numbers the cards as a collector would, with `N01` or `SP-112`."""
        if not self.values or not all(map(_CODE.fullmatch, self.values)):
            return False
        return self.means("identifier") or self.distinct == len(self.values) > 7

    @property
    def is_ticks(self) -> bool:
        return are_ticks(self.values)

    @property
    def is_plain_text(self) -> bool:
        return bool(PLAIN_TEXT.fullmatch(field_name(label_of(self.key))))


def _printed_length(text: str) -> int:
    return len(COST_SIGN.sub("*", PLACEHOLDER.sub("*", text)))


def columns_of(entries: Sequence[Record]) -> list[Column]:
    """Each column that any entry has, in order."""
    keys = keys_of(entries)
    labels = [label_of(key) for key in keys]
    columns = []
    for key, label in zip(keys, labels, strict=True):
        cells = [entry[key] for entry in entries if key in entry]
        texts = (cell if isinstance(cell, Text) else Text(", ".join(texts_in(cell)), cell.place) for cell in cells)
        is_its_own = labels.count(label) == 1 and (label == key or label not in keys)
        is_clear = label and is_its_own and not re.search("[{}]", label)
        is_nested = any(isinstance(cell, Record) for cell in cells)
        header = label if is_clear else str(key) if label else name_by_position(key) or str(key)
        columns.append(Column(key, header, [text for text in texts if text], is_nested))
    return columns


def name_column(columns: Sequence[Column], rows: int) -> Column | None:
    """Choose the column that names the cards: the one that tells most of them apart, by its header if possible."""
    if headed := [column for column in columns if column.means("name") and column.values]:
        return max(
            headed, key=lambda column: (column.is_words, min(column.distinct, 0.8 * rows), -column.usual_length // 8)
        )
    other_uses = ("helper", "identifier", "layout", "main_text", "type", "flavour", "art", "icon")
    others = (
        column for column in columns if not (any(map(column.means, other_uses)) or column.is_codes or column.is_nested)
    )
    fits = (column for column in others if column.is_words and column.usual_length < NAME and not column.is_plain_text)
    telling = (column for column in fits if column.distinct > (0.5 if label_of(column.key) else 0.3) * rows)
    return next(telling, None) or _short_text_column(columns, rows)


def _short_text_column(columns: Sequence[Column], rows: int) -> Column | None:
    """A few words that differ on each card are its name, if it has numbers too. Without those, they are a prompt."""
    if not any(
        column.is_numbers and not column.means("identifier") and column.key not in COUNT_FIELDS for column in columns
    ):
        return None
    texts = (column for column in columns if column.is_plain_text and column.is_words and column.longest <= NAME)
    labels = (
        column
        for column in texts
        if not column.mostly(lambda text: re.search(r"\d", text) or _SENTENCE_END.search(text))
    )
    return next((label for label in labels if label.distinct > 0.8 * rows and label.usual_length < 25), None)
