"""Finding something by any unambiguous whole words of its name."""

import re
from collections.abc import Hashable, Iterable
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from typing import Generic, TypeVar

from kitgen.base.reading.values import unaccented

T = TypeVar("T", bound=Hashable)
MOST_COMPARED = 2000


@lru_cache(maxsize=4096)
def words_of(name: str) -> tuple[str, ...]:
    """The words that a name is found by."""
    return tuple(re.findall(r"\w+(?:'\w+)*", name.casefold())) or tuple(name.split())


class Index(Generic[T]):
    """Things by their names. Look-ups take the same time however many names there are."""

    def __init__(self) -> None:
        self._names: dict[T, list[str]] = {}
        self._by_word: dict[str, dict[T, None]] = {}
        # Only for words that have accents, under their spelling without.
        self._by_bare_word: dict[str, dict[T, None]] = {}
        self._by_name: dict[tuple[str, ...], dict[T, None]] = {}

    def add(self, item: T, *names: str) -> None:
        for name in names:
            self._names.setdefault(item, []).append(name)
            self._by_name.setdefault(words_of(name), {})[item] = None
            for word in words_of(name):
                self._by_word.setdefault(word, {})[item] = None
                if not word.isascii():
                    self._by_bare_word.setdefault(unaccented(word), {})[item] = None

    def remove(self, item: T) -> None:
        for name in self._names.pop(item, ()):
            self._by_name[words_of(name)].pop(item, None)
            for word in words_of(name):
                self._by_word[word].pop(item, None)
                self._by_bare_word.get(unaccented(word), {}).pop(item, None)

    def exactly(self, typed: str) -> list[T]:
        """Those with just this name."""
        return list(self._by_name.get(words_of(typed), ()))

    def matching(self, typed: str, most: int = 8) -> list[T]:
        """Those with just this name, or else the first few that have all of its words, with or without accents."""
        words = words_of(typed)
        if (exact := self._by_name.get(words)) or not words:
            return list(islice(exact or (), most))
        found = _in_all([self._by_word.get(word, {}) for word in words], most)
        if found or (typed.isascii() and not self._by_bare_word):
            return found
        bare = map(unaccented, words)
        return _in_all([self._by_word.get(word, {}) | self._by_bare_word.get(word, {}) for word in bare], most)

    def nearest(self, typed: str) -> list[T]:
        """Up to three that have a word like one of these."""
        known = [word for word, items in islice(self._by_word.items(), MOST_COMPARED) if items]
        close = (match for word in words_of(typed)[:5] for match in get_close_matches(word[:50], known, 2))
        return list(dict.fromkeys(item for word in close for item in self._by_word[word]))[:3]


def _in_all(groups: list[dict[T, None]], most: int) -> list[T]:
    if not all(groups):
        return []
    rarest, *others = sorted(groups, key=len)
    return list(islice((item for item in rarest if all(item in group for group in others)), most))


def either(names: Iterable[str]) -> str:
    """`"A", "B" or "C"`."""
    *others, last = (f'"{name}"' for name in names)
    return f"{', '.join(others)} or {last}" if others else last
