"""Map a deck's columns to a design's slots, and turn a row's cells into each slot's text."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from kitgen.base.problems import Place, refusal, suggestion
from kitgen.base.reading.column_names import NAME_FIELDS, column_called
from kitgen.base.reading.emphasis import emphasised, marked_of
from kitgen.base.reading.values import Items, Record, Text, Value, field_name, label_of, texts_in, untranslated
from kitgen.base.word_tables import word_table
from kitgen.base.words import Words
from kitgen.kit.model.lists.columns import keys_of, known_column
from kitgen.kit.model.lists.rows import Row

_WORDS = word_table("card-lists.yaml")
# Each slot, and the groups of columns that fill it by default.
SLOTS: dict[str, Sequence[Sequence[str]]] = {"name": [NAME_FIELDS], **_WORDS["slot_columns"]}
# A playing card's pips show its rank.
STANDS_FOR = {"pips": "top_left"}
FIELD = re.compile(r"{{|}}|{([^{}]+)}")
TICKS, NO_TICKS, DASHES = set(_WORDS["ticks"]), set(_WORDS["no_ticks"]), set(_WORDS["dashes"])
PLAIN_TEXT = re.compile(_WORDS["plain_text_header"])
# What stands between a slot's columns.
JOINS = {"name": " ", "text": "\n", "flavour": "\n", "art": " "}


@dataclass(frozen=True)
class Entry:
    """One column's value in a slot. One that `is_a_tick` says only that its label applies."""

    label: str
    value: Text
    group: str = ""
    is_a_tick: bool = False
    column: str = ""


def label_for(key: str) -> str:
    """Turn a header into a label: underscores become spaces, and a header in small letters is capitalised."""
    label = " ".join(label_of(key).replace("_", " ").strip(": ").split())
    if re.fullmatch(_WORDS["abbreviated_header"], label):
        return label.upper()
    return label[:1].upper() + label[1:] if label.islower() else label


def are_ticks(cells: Iterable[str]) -> bool:
    """Whether a column's cells say only yes or no, and some say yes."""
    values = {cell.casefold() for cell in cells} - {""}
    return bool(values & TICKS) and values <= TICKS | NO_TICKS | DASHES


class Slots:
    """Which of a deck's columns fill each slot: those that `slots` gives in kit.yaml, or else the usual ones."""

    def __init__(self, given: Mapping[Text, Value], rows: Sequence[Row], words: Words) -> None:
        self.keys, self.words = keys_of(row.fields for row in rows), words
        self._columns_by_pattern: dict[str, frozenset[str]] = {}
        self._sources: dict[str, list[str]] = {}
        for slot, wanted in given.items():
            name = field_name(slot).replace("flavor", "flavour")
            if name not in SLOTS:
                raise refusal(slot.place, "unknown-key", f'unknown slot "{slot}"{suggestion(slot, SLOTS)}')
            self._sources[name] = [self._source(source) for source in texts_in(wanted) if source]
        patterns = (source for sources in self._sources.values() for source in sources if source not in self.keys)
        self._taken = taken = {
            column_called(name, self.keys) for pattern in patterns for name in FIELD.findall(pattern)
        }
        taken |= {source for sources in self._sources.values() for source in sources}
        for name, groups in SLOTS.items():
            free = (
                [key for usual in group for key in self.keys if key == usual and key not in taken] for group in groups
            )
            self._sources.setdefault(name, [keys[0] for keys in free if keys])
        self._tick_columns = {key for key in self.keys if are_ticks(str(row.fields.get(key, "")) for row in rows)}

    @cached_property
    def description(self) -> str:
        """Text that changes whenever a slot's columns, or the way that they are read, do."""
        return repr((self._sources, list(self.keys), sorted(self._tick_columns)))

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

    def columns_in(self, pattern: str) -> frozenset[str]:
        """The columns that a pattern's fields stand for, whether they name slots or columns."""
        if pattern not in self._columns_by_pattern:
            names = (STANDS_FOR.get(name.strip(), name.strip()) for name in FIELD.findall(pattern) if name)
            sources = [source for name in names for source in self.sources(name) or ()]
            inner = (name for source in sources if source not in self.keys for name in FIELD.findall(source))
            found = {*sources, *(column_called(name, self.keys) for name in inner if name)}
            self._columns_by_pattern[pattern] = frozenset(key for key in self.keys if key in found)
        return self._columns_by_pattern[pattern]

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
            is_plain = key == slot or (slot == "text" and PLAIN_TEXT.fullmatch(field_name(label_of(key))))
            phrase = f"labels.{key}"
            label = self.words.say(phrase) if self.words.has(phrase) else label_for(key)
            yield Entry("" if is_plain else label, value, getattr(key, "group", ""), is_a_tick, column or key)


def _as_line(value: Value) -> str:
    if isinstance(value, Record):
        return ", ".join(f"{label_for(key)}: {_as_line(item)}" for key, item in value.items() if item != "")
    return str(value) if isinstance(value, Text) else ", ".join(map(_as_line, value))


@dataclass(frozen=True)
class Card:
    """A row as a design reads it.

    `extras` are values that no column holds, such as `number`. `inner` values, such as an `each` box's `label`, hide
    columns of the same name.
    """

    row: Row
    slots: Slots
    extras: Mapping[str, str]
    inner: Mapping[str, str] = field(default_factory=dict)
    # The columns that each of the `inner` values comes from.
    inner_columns: Mapping[str, frozenset[str]] = field(default_factory=dict)

    def columns_in(self, pattern: str) -> frozenset[str]:
        """The columns that have a value in this row, and that the pattern prints."""
        found = [columns for name, columns in self.inner_columns.items() if f"{{{name}}}" in pattern]
        columns = found[0] if found else self.slots.columns_in(pattern)
        return frozenset(key for key in columns if self.row.fields.get(key, "") != "")

    def entries(self, name: str, asked_at: Place) -> list[Entry]:
        """The values in a slot or a column that are not blank. An unknown name is refused at `asked_at`."""
        name, place = name.strip(), self.row.place
        sources = None if name in self.inner else self.slots.sources(name)
        if sources is None:
            known = {**self.extras, **self.inner}
            if name not in known:
                hint = suggestion(name, [*SLOTS, *map(label_of, self.slots.keys), *known])
                raise refusal(asked_at, "unknown-column", f'there is no slot or column "{name}"{hint}')
            text = known[name]
            return [Entry("", text if isinstance(text, Text) else Text(text, place))] if text else []
        found: list[Entry] = []
        for source in sources:
            if source in self.slots.keys:
                slot = name if name in SLOTS else ""
                found += self.slots.entries(source, self.row.fields.get(source, Text("", place)), slot)
            elif isinstance(source, Text) and (text := self._of_columns(source)):
                found.append(Entry("", text))
        return found

    def _of_columns(self, pattern: Text) -> Text:
        """Fill a pattern from `slots` in kit.yaml. Its names mean columns first, so a slot cannot refer to itself."""
        inner = dict(self.inner)
        for name in filter(None, FIELD.findall(pattern)):
            if key := column_called(name, self.slots.keys):
                cell = self.slots.entries(key, self.row.fields.get(key, Text("", pattern.place)), "pattern")
                inner[name.strip()] = emphasised(" ".join(marked_of(entry.value) for entry in cell), self.row.place)
            elif name.strip() not in self.extras:
                known_column(Text(name, pattern.place), self.slots.keys)
        return Card(self.row, self.slots, self.extras, inner).filled(pattern)

    def words(self, name: str, asked_at: Place) -> str:
        """A slot or a column as marked-up text. The text slot labels its columns, if it has several."""
        entries = self.entries(name, asked_at)
        has_several = len(self.slots.sources(name) or ()) > 1 or len(entries) > 1
        is_labelled = (name == "text" and has_several) or name in ("stats", "footer")
        if name == "type":
            entries = list({entry.value.casefold(): entry for entry in entries}.values())
        parts = []
        for (is_a_tick, group), alike in groupby(entries, lambda entry: (entry.is_a_tick, entry.group)):
            if is_a_tick:
                parts.append(self._labelled(group, ", ".join(entry.label for entry in alike), name))
            else:
                parts += [self._labelled(entry.label if is_labelled else "", entry.value, name) for entry in alike]
        return JOINS.get(name, " · ").join(parts)

    def _labelled(self, label: str, value: str, slot: str) -> str:
        value = marked_of(value)
        if not label:
            return value
        said = self.slots.words.say("designs.label", label=re.sub("[*:]", r"\\\g<0>", label))
        return f"**{said}** {value}" if slot == "text" else f"{said} {value}"

    def filled(self, pattern: Text) -> Text:
        """Fill in a pattern's fields. The result is empty if it has fields and all of them are blank."""
        values = {name: self.words(name.strip(), pattern.place) for name in FIELD.findall(pattern) if name}
        if values and not any(values.values()):
            return Text("", self.row.place)
        text = FIELD.sub(lambda found: values[found[1]] if found[1] else found[0][0], pattern)
        return emphasised(text.strip(), self.row.place if values else pattern.place)

    def original(self, slot: str) -> str:
        """A slot's first value before any translation."""
        return next((untranslated(entry.value) for entry in self.entries(slot, self.row.place)), "")
