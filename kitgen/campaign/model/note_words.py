"""The words of `content/campaign-notes.yaml`, which kitgen looks for in a campaign's notes."""

from typing import Any

from kitgen.base.word_tables import word_table


def note_table(key: str) -> Any:
    """Whatever the file has under a key."""
    return word_table("campaign-notes.yaml")[key]


def note_words(key: str, *inner_keys: str) -> tuple[str, ...]:
    """The list of words under a key, in the file's order."""
    words = note_table(key)
    for inner_key in inner_keys:
        words = words[inner_key]
    return tuple(words.split())


def any_note_word(key: str, *inner_keys: str) -> str:
    """A pattern for any word of a list. It needs brackets round it to be part of a longer pattern."""
    return "|".join(note_words(key, *inner_keys))
