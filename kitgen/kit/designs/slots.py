"""Map a deck's columns to a design's slots."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from kitgen.base.problems import refusal, suggestion
from kitgen.base.reading.column_names import NAME_FIELDS, column_called
from kitgen.base.reading.values import Items, Record, Text, Value, field_name, label_of, texts_in
from kitgen.base.word_tables import word_table
from kitgen.kit.designs.worked_out import OPERATOR, Calculator, names_in
from kitgen.kit.model.kits import Kit
from kitgen.kit.model.lists.columns import keys_of, known_column
from kitgen.kit.model.lists.rows import Row

_WORDS = word_table("card-lists.yaml")
# Each slot, and the groups of columns that fill it by default.
SLOTS: dict[str, Sequence[Sequence[str]]] = {"name": [NAME_FIELDS], **_WORDS["slot_columns"]}
# A playing card's pips show its rank, and a token's motif its art.
STANDS_FOR = {"pips": "top_left", "motif": "art"}
# The slots of a mat, and of a token or a space. A card's design reads them as it reads any column.
OTHER_SLOTS = ("tracks", "value")
FIELD = re.compile(r"{{|}}|{([^{}]+)}")
TICKS, NO_TICKS, DASHES = set(_WORDS["ticks"]), set(_WORDS["no_ticks"]), set(_WORDS["dashes"])
PLAIN_TEXT = re.compile(_WORDS["plain_text_header"])


@dataclass(frozen=True)
class Entry:
    """One column's value in a slot. One that `is_a_tick` says only that its label applies."""

    label: str
    value: Text
    group: str = ""
    is_a_tick: bool = False
    column: str = ""
    # The whole row, if the entry stands for one of a list.
    item: Record | None = None


def label_for(key: str) -> str:
    """Turn a header into a label: `hit_points`, `hitPoints` and `hit points` all become "Hit points"."""
    label = " ".join(label_of(key).replace("_", " ").strip(": ").split())
    if re.fullmatch("[a-z]{3,}(?:[A-Z][a-z]{2,})+", label):
        label = re.sub("[A-Z]", r" \g<0>", label).lower()
    if re.fullmatch(_WORDS["abbreviated_header"], label):
        return label.upper()
    return label[:1].upper() + label[1:] if label.islower() else label


def are_ticks(cells: Iterable[str]) -> bool:
    """Whether a column's cells say only yes or no, and some say yes."""
    has_a_tick = False
    for value in (cell.casefold() for cell in cells if cell):
        if not (value in TICKS or value in NO_TICKS or value in DASHES):
            return False
        has_a_tick |= value in TICKS
    return has_a_tick


class Slots:
    """Which of a deck's columns fill each slot: those that `slots` gives in kit.yaml, or else the usual ones."""

    def __init__(self, given: Mapping[Text, Value], rows: Sequence[Row], kit: Kit) -> None:
        self.keys, self.words = keys_of(row.fields for row in rows), kit.words
        self.calculator = Calculator(lambda: kit.as_data)
        self._expressions: dict[str, bool] = {}
        self._columns_by_pattern: dict[tuple[str, bool], frozenset[str]] = {}
        self._labels: dict[tuple[str, str, str], str] = {}
        self._sources: dict[str, list[str]] = {}
        for slot, wanted in given.items():
            name = field_name(slot).replace("flavor", "flavour")
            if name not in (*SLOTS, *OTHER_SLOTS):
                raise refusal(slot.place, "unknown-key", f'unknown slot "{slot}"{suggestion(slot, SLOTS)}')
            self._sources[name] = [self._source(source) for source in texts_in(wanted) if source]
        patterns = (source for sources in self._sources.values() for source in sources if source not in self.keys)
        self._taken = taken = {
            column_called(name, self.keys) for pattern in patterns for name in self.names_in(pattern)
        }
        taken |= {source for sources in self._sources.values() for source in sources}
        for name, groups in SLOTS.items():
            free = (
                [key for usual in group for key in self.keys if key == usual and key not in taken] for group in groups
            )
            self._sources.setdefault(name, [keys[0] for keys in free if keys])
        for name in OTHER_SLOTS:
            self._sources.setdefault(name, [key for key in self.keys if key == name])
        self._tick_columns = {key for key in self.keys if are_ticks(str(row.fields.get(key, "")) for row in rows)}

    @cached_property
    def description(self) -> str:
        """Text that changes whenever a slot's columns, or the way that they are read, do."""
        return repr((self._sources, list(self.keys), sorted(self._tick_columns)))

    @cached_property
    def are_plain_columns(self) -> bool:
        """Whether no slot has a pattern, so that what each holds depends on a row's own cells alone."""
        return all(source in self.keys for sources in self._sources.values() for source in sources)

    def _source(self, name: Text) -> str:
        """A column's key, or a pattern such as `{amount} gold`."""
        return name if "{" in name and not column_called(name, self.keys) else known_column(name, self.keys)

    def holds(self, key: str) -> bool:
        """Whether a column is in some slot."""
        return key in self._taken

    def sources(self, name: str) -> list[str] | None:
        """What a slot, or else a column, of that name holds. None if there is neither."""
        if name in self._sources:
            return self._sources[name]
        key = column_called(name, self.keys)
        return [key] if key else self._sources.get(field_name(name))

    def is_an_expression(self, field: str) -> bool:
        """Whether what stands in braces is to be worked out. A column's header never is, whatever signs it has."""
        if field not in self._expressions:
            name = field.strip()
            is_a_header = any(name.casefold() == label_of(key).casefold() for key in self.keys)
            near = column_called(name, self.keys)
            if OPERATOR.search(name):
                is_readable = names_in(name) and all(self.sources(part) is not None for part in names_in(name))
                is_respelt = near is not None and OPERATOR.search(label_of(near)) and not is_readable
                self._expressions[field] = not (is_a_header or is_respelt)
            else:
                self._expressions[field] = near is None and bool(re.search(r"\w[.-]\w", name))
        return self._expressions[field]

    def names_in(self, pattern: str, *, in_expressions: bool = True) -> list[str]:
        """The names that a pattern's fields ask for."""
        fields = [field.strip() for field in FIELD.findall(pattern) if field]
        worked_out = (name for field in fields if self.is_an_expression(field) for name in sorted(names_in(field)))
        return [
            *(field for field in fields if not self.is_an_expression(field)),
            *(worked_out if in_expressions else ()),
        ]

    def columns_in(self, pattern: str, *, in_expressions: bool = True) -> frozenset[str]:
        """The columns that a pattern's fields stand for, whether they name slots or columns."""
        if (pattern, in_expressions) not in self._columns_by_pattern:
            names = self.names_in(pattern, in_expressions=in_expressions)
            sources = [source for name in names for source in self._sources_behind(name)]
            inner = (name for source in sources if source not in self.keys for name in self.names_in(source))
            found = {*sources, *(column_called(name, self.keys) for name in inner)}
            self._columns_by_pattern[pattern, in_expressions] = frozenset(key for key in self.keys if key in found)
        return self._columns_by_pattern[pattern, in_expressions]

    def _sources_behind(self, name: str) -> list[str]:
        sources = self.sources(name)
        return (self.sources(STANDS_FOR[name]) if sources is None and name in STANDS_FOR else sources) or []

    @cached_property
    def to_be_printed(self) -> frozenset[str]:
        """The columns in slots, which a design must print. The type is exempt, as a colour may be enough to show it."""
        return self.columns_in("".join(f"{{{slot}}}" for slot in SLOTS if slot not in ("type", "art_focus")))

    def entries(self, key: str, value: Value, slot: str, column: str = "") -> Iterator[Entry]:
        """Turn a cell into entries. A group of keys gives an entry for each key, all credited to the outer `column`."""
        if isinstance(value, Record):
            for inner, inner_value in value.items():
                yield from self.entries(inner, inner_value, slot, column or key)
            return
        if isinstance(value, Items):
            parts = [_as_line(item) for item in value]
            value = Text(("\n" if any(len(part) > 24 for part in parts) else ", ").join(parts), value.place)
        is_a_tick = key in self._tick_columns and slot in ("text", "stats", "type", "footer")
        is_a_dash = value.casefold() in DASHES and slot not in ("name", "")
        is_left_blank = is_a_dash or (slot == "text" and value == "x" and not is_a_tick)
        is_unticked = is_a_tick and value.casefold() not in TICKS
        if value and not is_left_blank and not is_unticked:
            yield Entry(self._label(key, slot), value, getattr(key, "group", ""), is_a_tick, column or key)

    def _label(self, key: str, slot: str) -> str:
        """What stands before a column's value in a slot."""
        if (wanted := (key, label_of(key), slot)) not in self._labels:
            is_plain = key == slot or (slot == "text" and PLAIN_TEXT.fullmatch(field_name(label_of(key))))
            phrase = f"labels.{key}"
            label = self.words.say(phrase) if self.words.has(phrase) else label_for(key)
            self._labels[wanted] = "" if is_plain else label
        return self._labels[wanted]


def _as_line(value: Value) -> str:
    if isinstance(value, Record):
        return ", ".join(f"{label_for(key)}: {_as_line(item)}" for key, item in value.items() if item != "")
    return str(value) if isinstance(value, Text) else ", ".join(map(_as_line, value))
