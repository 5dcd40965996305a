"""Guess which column gives the number of copies, in a list that has none of the `COUNT_FIELDS`."""

from collections.abc import Sequence

from kitgen.base.reading.values import Record, label_of
from kitgen.kit.model.lists.columns import keys_of
from kitgen.kit.model.lists.headers import is_a_known_header, means
from kitgen.kit.model.lists.rows import COUNT_FIELDS, copies_in

MOST_USUAL_COPIES = 60


def column_of_copies(entries: Sequence[Record]) -> str | None:
    """A column whose header and values both look like the number of copies."""
    keys = keys_of(entries)
    if any(key in COUNT_FIELDS for key in keys):
        return None
    for key in sorted(keys, key=lambda key: not means(key, "copies")):
        if not (means(key, "copies") or means(key, "amount")):
            continue
        counts = _counts_under(key, entries)
        if len(counts) * 2 <= len(entries) or None in counts:
            continue
        numbers = [count for count in counts if count is not None]
        is_rising = len(set(numbers)) == len(numbers) > 2 and numbers == sorted(numbers)
        if means(key, "copies") or not (is_rising or _is_serial(numbers) or max(numbers) > MOST_USUAL_COPIES):
            return key
    return None


def possible_copies(entries: Sequence[Record]) -> list[str]:
    """The columns that could give the number of copies, the likeliest first. Empty if one plainly does."""
    keys = keys_of(entries)
    if any(key in COUNT_FIELDS for key in keys):
        return []
    possible = [key for key in keys if _may_be_copies(key, entries)]
    return sorted(possible, key=lambda key: (not means(key, "copies"), not label_of(key)))


def copies_in_another_language(entries: Sequence[Record]) -> list[str]:
    """The columns that could give the number of copies, in a list whose headers kitgen cannot read at all."""
    keys = keys_of(entries)
    if any(key in COUNT_FIELDS or is_a_known_header(key) for key in keys):
        return []
    return [key for key in reversed(keys) if _has_usual_counts(key, entries)]


def _has_usual_counts(key: str, entries: Sequence[Record]) -> bool:
    numbers = [count for count in _counts_under(key, entries) if count]
    return len(numbers) == len(entries) and 1 < max(numbers) <= MOST_USUAL_COPIES and not _is_serial(numbers)


def columns_of_counts(entries: Sequence[Record]) -> list[str]:
    """Every column that has mostly whole numbers, whatever its header. Empty if one plainly gives the copies."""
    keys = keys_of(entries)
    if any(key in COUNT_FIELDS for key in keys):
        return []
    counts = {key: _counts_under(key, entries) for key in keys}
    return [key for key in keys if 2 * counts[key].count(None) < len(counts[key])]


def _may_be_copies(key: str, entries: Sequence[Record]) -> bool:
    is_named_so = means(key, "copies") or means(key, "perhaps_copies")
    if label_of(key) and not (is_named_so or means(key, "amount")):
        return False
    counts = _counts_under(key, entries)
    numbers = [count for count in counts if count is not None]
    if 2 * len(numbers) <= len(counts) or set(numbers) == {1}:
        return False
    if is_named_so:
        return True
    is_full = bool(label_of(key)) or len(numbers) == len(entries)
    return is_full and 1 < max(numbers) <= MOST_USUAL_COPIES and not _is_serial(numbers)


def _counts_under(key: str, entries: Sequence[Record]) -> list[int | None]:
    return [copies_in(entry[key]) for entry in entries if entry.get(key, "") != ""]


def _is_serial(numbers: list[int]) -> bool:
    """Whether the numbers look like serial numbers: all different, and either many or consecutive."""
    counts_up = numbers == [*range(numbers[0], numbers[-1] + 1)]
    return len(set(numbers)) == len(numbers) > 1 and (len(numbers) > 6 or counts_up)
