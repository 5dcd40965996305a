"""Finding something by any unambiguous whole words of its name."""

import re
from collections.abc import Hashable, Iterable
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)
MOST_COMPARED = 2000


@lru_cache(maxsize=4096)
def words_of(name: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+(?:'\w+)*", name.casefold())) or tuple(name.split())


class Index(Generic[T]):
    """Look-ups take the same time however many names there are."""

    def __init__(self) -> None:
        self._names: dict[T, list[str]] = {}
        self._by_word: dict[str, dict[T, None]] = {}
        self._by_name: dict[tuple[str, ...], dict[T, None]] = {}

    def add(self, item: T, *names: str) -> None:
        for name in names:
            self._names.setdefault(item, []).append(name)
            self._by_name.setdefault(words_of(name), {})[item] = None
            for word in words_of(name):
                self._by_word.setdefault(word, {})[item] = None

    def remove(self, item: T) -> None:
        for name in self._names.pop(item, ()):
            self._by_name[words_of(name)].pop(item, None)
            for word in words_of(name):
                self._by_word[word].pop(item, None)

    def exactly(self, typed: str) -> list[T]:
        return list(self._by_name.get(words_of(typed), ()))

    def matching(self, typed: str, most: int = 8) -> list[T]:
        """Those with just this name, or else the first few that have all of its words."""
        words = words_of(typed)
        if (exact := self._by_name.get(words)) or not words:
            return list(islice(exact or (), most))
        rarest, *others = sorted((self._by_word.get(word, {}) for word in words), key=len)
        return list(islice((item for item in rarest if all(item in each for each in others)), most))

    def nearest(self, typed: str) -> list[T]:
        known = [word for word, items in islice(self._by_word.items(), MOST_COMPARED) if items]
        close = (match for word in words_of(typed)[:5] for match in get_close_matches(word[:50], known, 2))
        return list(dict.fromkeys(item for word in close for item in self._by_word[word]))[:3]


def either(names: Iterable[str]) -> str:
    *others, last = (f'"{each}"' for each in names)
    return f"{', '.join(others)} or {last}" if others else last
