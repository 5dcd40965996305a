"""Remember what designs made of each row, so that an edit fills and arranges only the rows that it changed."""

from collections.abc import Callable
from hashlib import blake2b
from itertools import islice
from typing import Any, TypeVar

from kitgen.base.cache import store
from kitgen.base.reading.emphasis import marked_of
from kitgen.base.reading.values import Record, Text, Value, label_of, untranslated

T = TypeVar("T")
# A row has three entries: its measures, its front and its back.
SPARE_ENTRIES, MOST_DECKS = 2000, 8

# The entries of the decks that this process has worked on lately, by their keys in the cache.
_recent: dict[str, dict[bytes, Any]] = {}


class Memory:
    """What one deck has made before. `context` is everything, apart from a row, that the results depend on."""

    def __init__(self, context: object, *, is_cached: bool) -> None:
        self._key, self._is_cached = store.key_for("designed rows", repr(context)), is_cached
        self._entries = _recent.pop(self._key, None) or (store.load(self._key) if is_cached else None) or {}
        _recent[self._key] = self._entries
        for old in list(_recent)[:-MOST_DECKS]:
            del _recent[old]
        self._used: set[bytes] = set()
        self._has_news = False

    def recall(self, inputs: object, make: Callable[[], T], is_lasting: Callable[[T], bool] = lambda _: True) -> T:
        """What was made from these inputs before, or else what `make` gives now."""
        key = blake2b(repr(inputs).encode(errors="surrogatepass"), digest_size=16).digest()
        made: T | None = self._entries.pop(key, None)
        if made is None:
            made = make()
            if not is_lasting(made):
                return made
            self._has_news = True
        # The latest go last, so that the oldest are forgotten first.
        self._entries[key] = made
        self._used.add(key)
        return made

    def keep(self) -> None:
        """Forget what has long been unused, and save the rest for the next run."""
        for key in list(islice(self._entries, max(0, len(self._entries) - len(self._used) - SPARE_ENTRIES))):
            del self._entries[key]
        if self._is_cached and self._has_news:
            store.save(self._key, {key: self._entries[key] for key in self._used})


def as_printed(value: Value) -> object:
    """All of a value that can show on a card, without where it was written."""
    if isinstance(value, Text):
        return str(value), str(marked_of(value)), untranslated(value)
    if isinstance(value, Record):
        return [(str(key), label_of(key), getattr(key, "group", ""), as_printed(inner)) for key, inner in value.items()]
    return [as_printed(inner) for inner in value]
