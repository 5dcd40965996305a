"""Turn a list, however it is arranged, into entries whose fields have names that a template can use."""

import re
from collections.abc import Mapping, Sequence

from kitgen.base.problems import Problems, refusal
from kitgen.base.reading.column_names import NAME_FIELDS
from kitgen.base.reading.values import Header, Items, Record, Text, Value, field_name, number

MOST_PIECES = 50_000


def entries_of(listed: Value, problems: Problems) -> list[Record]:
    """One record for each entry. One with an error is reported and left out."""
    listed = _as_list(listed, problems)
    if listed == "" or listed == []:
        raise refusal(listed.place, "nothing-to-print", "the list is empty; it needs at least one entry")
    if not isinstance(listed, Items):
        raise refusal(
            listed.place, "wrong-structure", 'expected a list, each entry starting with "- ", such as "- name: Pilot"'
        )
    if len(listed) > MOST_PIECES:
        raise refusal(
            listed.place, "past-limit", f"the list has {len(listed):,} entries, and the limit is {MOST_PIECES:,}"
        )
    entries, headers = [], dict[object, list[Header]]()
    for entry in listed:
        with problems.collecting():
            if entry != "":
                record = _as_record(entry)
                # The rows of a table share their keys.
                keys = tuple(map(id, record))
                if keys not in headers or isinstance(entry, Text):
                    headers[keys] = _headers(list(record), record)
                fields = zip(headers[keys], _with_nested_keys_labelled(record, set()), strict=True)
                entries.append(Record(record.place, fields))
    return entries


def _with_nested_keys_labelled(record: Record, seen: set[str]) -> list[Value]:
    """The record's values.

    A nested key that repeats an earlier one gets its outer key in its label: "upgrade damage".
    """
    values = list(record.values())
    if not any(isinstance(value, Record) for value in values):
        return values
    seen.update(record)
    for index, (outer, value) in enumerate(record.items()):
        if isinstance(value, Record):
            keys = [Header.of(key, f"{outer} {key}", value.place_of(key)) if key in seen else key for key in value]
            seen.update(value)
            values[index] = Record(value.place, zip(keys, _with_nested_keys_labelled(value, seen), strict=True))
    return values


def _as_list(listed: Value, problems: Problems) -> Value:
    """Find the list of entries.

    They may be keyed by name or number, grouped by type, both, or under one key among others.
    """
    if not isinstance(listed, Record) or not listed:
        return listed
    inner = list(listed.values())
    if _is_keyed_twice(listed):
        return _with_types(listed, {key: _keyed(group) for key, group in listed.items() if isinstance(group, Record)})
    if all(isinstance(value, Record) for value in inner) and (len(inner) > 1 or not _holds_entries(inner[0])):
        return _keyed(listed)
    if len(inner) == 1:
        return _as_list(inner[0], problems)
    lists = {key: value for key, value in listed.items() if isinstance(value, Items)}
    if len(lists) < len(listed):
        lists = {key: items for key, items in lists.items() if _holds_entries(items)}
    if not lists:
        return listed
    if others := [key for key in listed if key not in lists]:
        problems.note(listed.place, f"the entries are under {', '.join(lists)}; left out: {', '.join(others)}")
    if len(lists) == 1:
        return next(iter(lists.values()))
    return _with_types(listed, lists)


def _is_keyed_twice(listed: Record) -> bool:
    """Whether the entries are keyed by type and then by name. Names differ between groups, whereas fields recur."""
    groups = [value for value in listed.values() if value != ""]
    if len(groups) < 2 or not all(isinstance(group, Record) and _holds_entries(group) for group in groups):
        return False
    keys = [key for group in groups for key in group]
    return len(set(keys)) > 0.75 * len(keys)


def _keyed(listed: Record) -> Items:
    return Items(listed.place, (_with_key(key, entry) for key, entry in listed.items() if isinstance(entry, Record)))


def _with_types(listed: Record, groups: Mapping[str, Items]) -> Items:
    """Each group's key is the `type` of its entries, or their `group` if all have types of their own."""
    entries = [(key, _as_record(entry)) for key, group in groups.items() for entry in group if entry != ""]
    field = "group" if all("type" in map(field_name, entry) for _, entry in entries) else "type"
    return Items(listed.place, (_with_field(entry, field, key) for key, entry in entries))


def _holds_entries(value: Value) -> bool:
    inner = value.values() if isinstance(value, Record) else value
    return bool(value) and not isinstance(value, Text) and all(isinstance(item, Record) for item in inner)


def _with_key(key: str, entry: Record) -> Record:
    has_a_name = any(field_name(key) in NAME_FIELDS for key in entry)
    return _with_field(entry, "id" if has_a_name or number(key) is not None else "name", key)


def _with_field(entry: Record, field: str, text: str) -> Record:
    """The entry with one more field, unless it has that."""
    if any(field_name(key) == field for key in entry):
        return entry
    return Record(entry.place, [(Text(field, entry.place), Text(text, entry.place)), *entry.items()])


def _as_record(entry: Value) -> Record:
    if isinstance(entry, Items):
        message = 'expected an entry such as "- name: Pilot", and found a list inside the list'
        raise refusal(entry.place, "wrong-structure", message)
    return Record(entry.place, [("name", entry)]) if isinstance(entry, Text) else entry


def _headers(keys: Sequence[str], entry: Record) -> list[Header]:
    """Give each key a field name.

    Keys that differ only in their signs, as `+1` and `-1` do, keep those signs where their names would clash.
    """
    plain = {key: re.sub(r"[\s_]+", "_", key.strip().casefold()) for key in keys}
    headers: list[Header] = []
    for key in keys:
        name = field_name(key)
        if name != plain[key] and (name in headers or name in plain.values()):
            name = plain[key]
        if name in headers:
            raise refusal(entry.place_of(key), "repeated-key", f'"{key}" is a second field called "{name}"; rename one')
        headers.append(Header.of(name, key, entry.place))
    return headers
