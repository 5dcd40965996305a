"""The words of `content/privacy.yaml`, by what each one means in a mark."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from kitgen.base.reading.values import unaccented
from kitgen.base.word_tables import word_table

_TABLE = word_table("privacy.yaml")
_CAPITAL_INSIDE = re.compile(r"[A-Z](?:(?<=[a-z].)|(?<=[A-Z]{3})(?=[a-z]{2}))")
_POSSESSIVE = re.compile(r"['’](?<!what.)s\b")
# Only a word with one of these in it is read as two that have been run together.
_STEMS_OF_COMPOUNDS = frozenset(("runner", "role", "secret", "not"))
LONGEST_PHRASE, LONGEST_COMPOUND = 5, 30


def listed_in_order(*path: str) -> tuple[str, ...]:
    """The words under a key of the table, in the table's order."""
    value: Any = _TABLE
    for key in path:
        value = value[key]
    return tuple(value.split())


def listed(*path: str) -> frozenset[str]:
    """The words under a key of the table."""
    return frozenset(listed_in_order(*path))


def any_listed(*path: str) -> str:
    """A pattern for any of the words under a key. It needs brackets round it to be part of a longer pattern."""
    return "|".join(listed_in_order(*path))


def of_kind(kind: str) -> frozenset[str]:
    """The words of one kind, such as "secret", in every language."""
    return frozenset(word for language in _TABLE["languages"].values() for word in language.get(kind, "").split())


def plain_words(text: str) -> list[str]:
    """The words of a text as the table has them: folded, and without numbers and possessive endings."""
    return re.findall(r"[^\W\d_]+", _POSSESSIVE.sub("", unaccented(_CAPITAL_INSIDE.sub(r" \g<0>", text))))


@cache
def _kinds_by_phrase() -> dict[str, frozenset[str]]:
    found: dict[str, frozenset[str]] = {}
    for language in _TABLE["languages"].values():
        for kind, phrases in language.items():
            for phrase in unaccented(phrases).split():
                for spelling in (phrase, phrase.replace("-", "")):
                    found[spelling] = found.get(spelling, frozenset()) | {kind}
    return found


@cache
def _first_words_of_phrases() -> frozenset[str]:
    return frozenset(phrase.partition("-")[0] for phrase in _kinds_by_phrase() if "-" in phrase)


@lru_cache(maxsize=8192)
def kinds_in(text: str) -> tuple[frozenset[str], ...]:
    """What each word or set phrase of a text can mean. One that the table lacks means nothing."""
    return tuple(meanings for word in _with_phrases_joined(plain_words(text)) for meanings in _kinds_of(word))


def _with_phrases_joined(words: list[str]) -> Iterator[str]:
    known, first_words = _kinds_by_phrase(), _first_words_of_phrases()
    end = 0
    for start, word in enumerate(words):
        if start >= end:
            lengths = range(LONGEST_PHRASE, 1, -1) if word in first_words else ()
            phrases = ("-".join(words[start : start + length]) for length in lengths)
            phrase = next((phrase for phrase in phrases if phrase in known), word) if lengths else word
            end = start + 1 + phrase.count("-")
            yield phrase


@lru_cache(maxsize=20_000)
def _kinds_of(word: str) -> tuple[frozenset[str], ...]:
    """A word's meanings, or those of the two words that it is made of, as "gmonly" is."""
    known = _kinds_by_phrase()
    if word in known:
        return (known[word],)
    for cut in range(2, len(word) - 3 if len(word) <= LONGEST_COMPOUND else 0):
        first, second = known.get(word[:cut], frozenset()), known.get(word[cut:], frozenset())
        if first & _STEMS_OF_COMPOUNDS and second - {"filler", "article", "learn", "begin", "end", "below", "players"}:
            return first, second
    return (frozenset(),)
