"""Choosing among a list's columns and rows, as `columns`, `ignore` and `where` ask."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain

from kitgen.base.problems import Problems, nearest, refusal, suggestion
from kitgen.base.reading.column_names import column_called
from kitgen.base.reading.values import (
    Header,
    Record,
    Text,
    Value,
    field_name,
    folded,
    label_of,
    texts_in,
    untranslated,
)
from kitgen.kit.model.lists.rows import COUNT_FIELDS

ANYTHING, NOT = "*", "not "


def keys_of(entries: Iterable[Record]) -> list[str]:
    """Every field that any entry has, in order."""
    return list(dict.fromkeys(chain.from_iterable(entries)))


def known_column(name: Text, keys: Collection[str]) -> str:
    """As `column_called`, but refuses a name that no column has."""
    if key := column_called(name, keys):
        return key
    raise refusal(name.place, "unknown-column", f'there is no column "{name}"{suggestion(name, map(label_of, keys))}')


def unheaded(keys: Sequence[str]) -> list[str]:
    """The columns that have no header, in a list where others have."""
    return [key for key in keys if not label_of(key)] if any(map(label_of, keys)) else []


def numbers_the_rows(key: str, entries: Sequence[Record]) -> bool:
    """Whether a column only counts the rows, from 0 or from 1."""
    cells = [entry.get(key) for entry in entries]
    return any(cells == [str(index) for index, _ in enumerate(cells, first)] for first in (0, 1))


def renamed(entries: Sequence[Record], names: Mapping[str, str]) -> list[Record]:
    """Rename the columns as `names` says. A column that already has one of the new names gets the prefix `own_`."""
    if not names:
        return list(entries)
    taken = {*names.values(), *(COUNT_FIELDS if "count" in names.values() else ())}
    new_keys: dict[str, Header] = {}
    for entry in entries:
        for key in entry.keys() - new_keys.keys():
            name = names.get(key) or (f"own_{key}" if key in taken else key)
            new_keys[key] = Header.of(name, key, entry.place)
    return [Record(entry.place, ((new_keys[key], value) for key, value in entry.items())) for entry in entries]


def without(entries: Sequence[Record], keys: Collection[str]) -> list[Record]:
    """The entries, with none of these columns."""
    if not keys:
        return list(entries)
    return [Record(entry.place, (pair for pair in entry.items() if pair[0] not in keys)) for entry in entries]


def _heading_in(entry: Record) -> Text | None:
    """The text of the entry's first cell, if all its other cells are blank."""
    first, *others = entry.values() or [""]
    return first if isinstance(first, Text) and first and others and not any(others) else None


def has_heading_rows(entries: Sequence[Record]) -> bool:
    """Whether a list starts with a lone cell, and each such row is followed by fuller ones."""
    headings = [bool(_heading_in(entry)) for entry in entries]
    are_apart = not any(
        is_heading and following for is_heading, following in zip(headings, [*headings[1:], True], strict=True)
    )
    return headings[0] and are_apart and 2 <= sum(headings) <= len(entries) / 3


def under_headings(entries: Sequence[Record], name: str) -> list[Record]:
    """Remove the rows that hold only a heading, and give each other row its heading in the column `name`."""
    kept, heading = [], Text("", entries[0].place)
    key = Header.of(field_name(name), name, heading.place)
    for entry in entries:
        if found := _heading_in(entry):
            heading = found
        else:
            kept.append(Record(entry.place, [*entry.items(), (key, heading)]))
    return kept


def is_wanted(found: Iterable[str], wanted: Value) -> bool:
    """Whether a cell's texts suit a condition: a value, `*` for any, `not` and a value, or a list of those."""
    texts = {folded(untranslated(text)) for text in found} - {""}
    options = [folded(text) for text in texts_in(wanted)]

    def has(option: str) -> bool:
        return bool(texts) if option == ANYTHING else option in (texts or {""})

    barred = [option.removeprefix(NOT) for option in options if option.startswith(NOT) and option not in texts]
    allowed = [option for option in options if option.removeprefix(NOT) not in barred]
    return not any(map(has, barred)) and (not allowed or any(map(has, allowed)))


def chosen(entries: Sequence[Record], where: Mapping[Text, Value], problems: Problems) -> list[Record]:
    """Keep the entries that meet every condition of `where`. Report a wanted value that no entry has."""
    keys, kept = keys_of(entries), list(entries)
    for name, wanted in where.items():
        key = known_column(name, keys)
        values = dict.fromkeys(text for entry in entries if key in entry for text in texts_in(entry[key]))
        for option in texts_in(wanted):
            if option and not folded(option).startswith(NOT) and not is_wanted(values, option):
                hint = suggestion(option, filter(None, values))
                # A near miss is probably a typo, so it is an error. Any other value may be for cards still to come.
                report = problems.error if nearest(option, filter(None, values), closeness=0.75) else problems.warn
                report(option.place, "unknown-word", f'no row has "{option}" under "{name}"{hint}')
        kept = [entry for entry in kept if is_wanted(texts_in(entry[key]) if key in entry else (), wanted)]
    return kept
