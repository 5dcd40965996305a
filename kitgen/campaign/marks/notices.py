"""Recognise a notice: a sentence in the writer's own words that tells the players to keep out.

An example is "If you are one of my players, close this file". A notice both speaks of the players or the file, and
forbids something. A sentence of the story does at most one of those. Words in brackets, in capitals or before a colon
need less to count as a notice.
"""

import re
from collections.abc import Iterator

from kitgen.campaign.marks.phrases import Mark, denies_a_secret, mark_in, whole_mark_of
from kitgen.campaign.marks.vocabulary import kinds_in, listed, plain_words

LONGEST_NOTICE = 400
_THE_PARTY, _PAST = listed("the_party"), listed("past")
_SPEECH = re.compile(r'"[^"]*"|“[^”]*”|«[^»]*»|„[^“”]*[“”]')
_BRACKETED = re.compile(r"\(([^()]{6,200})\)|\[([^\[\]]{6,200})\](?!\()|\{([^{}]{6,200})\}")
_SET_APART = re.compile(r">.*|\W*[*_].*[*_]\W*|[^\w\s*_#|\-\[].*", re.DOTALL)
# What opens a line in bold, in capitals, or before a colon, a dash or three dots.
_OPENING = re.compile(
    r"^[\s>+-]*(?:\* )?(?:(\*\*|__)(?P<bold>[^*_\n]{4,80})\1|(?P<capitals>[A-Z]{2,}(?: [A-Z']{2,})+)(?= [A-Z]?[a-z])"
    r"|(?P<plain>[^:.!?\n]{4,80}?)(?::|\.\.\.|…| [-–—] ))",
    re.MULTILINE,
)
_FOR_ONE_PLAYER = re.compile(r"\W*(?:[Ff]or [A-Z][a-z]+ [Oo]nly|(?:Just|Only) for [A-Z][a-z]+(?:['’]s player)?)\W*")


def has_a_notice(text: str) -> bool:
    """Whether a passage is a notice, or has one that is set apart or is a sentence."""
    unspoken = _SPEECH.sub("", text)
    if is_a_notice(text) or any(map(is_a_warning, _parts_set_apart(unspoken))):
        return True
    sentences = re.split(r"(?<=[.!?])\s+|\n", unspoken)
    return any(_keeps_out(sentence, is_set_apart=False) for sentence in sentences)


def _parts_set_apart(text: str) -> Iterator[str]:
    yield from ("".join(found.groups("")) for found in _BRACKETED.finditer(text))
    for found in _OPENING.finditer(text):
        yield found["bold"] or found["capitals"] or found["plain"]


def is_a_notice(text: str) -> bool:
    """Whether all of a short passage or line is a notice."""
    text = text.strip()
    if len(text) > LONGEST_NOTICE:
        return False
    return _keeps_out(_SPEECH.sub("", text), is_set_apart=text.isupper() or bool(_SET_APART.fullmatch(text)))


def is_a_warning(words: str) -> bool:
    """Whether a few words that stand apart, as a heading's or a file name's do, keep the players out."""
    meanings = frozenset().union(*kinds_in(words))
    if _FOR_ONE_PLAYER.fullmatch(words) or ({"role", "only"} <= meanings and whole_mark_of(words) == Mark.SURE):
        return True
    plain = plain_words(words)
    is_an_order = _THE_PARTY.isdisjoint(plain) and _PAST.isdisjoint(plain) and not denies_a_secret(words)
    is_concealed = "conceal" in meanings and not meanings.isdisjoint(("group", "here", "medium"))
    return (is_an_order and is_concealed) or _keeps_out(words, is_set_apart=True)


def _keeps_out(text: str, *, is_set_apart: bool) -> bool:
    meanings = frozenset().union(*kinds_in(text))
    steps_out = ("players", "here", "whole", "remove", "myself", "hush", "medium", "group" if is_set_apart else "")
    if meanings.isdisjoint(steps_out):
        return False
    words = plain_words(text)
    if not _THE_PARTY.isdisjoint(words) or denies_a_secret(text) or not (is_set_apart or _PAST.isdisjoint(words)):
        return False
    forbids = "conceal" in meanings or ("not" in meanings and not meanings.isdisjoint(("publish", "learn")))
    if "myself" in meanings or "hush" in meanings or ("players" in meanings and (forbids or "begone" in meanings)):
        return True
    if {"remove", "medium", "publish"} <= meanings or {"conceal", "medium"} <= meanings:
        return True
    if is_set_apart and (("group" in meanings and forbids and "here" in meanings) or {"remove", "publish"} <= meanings):
        return True
    is_about_the_text = not meanings.isdisjoint(("here", "whole"))
    is_out_of_story = not meanings.isdisjoint(("runner", "prep", "players"))
    is_private = mark_in(text) == Mark.SURE or not meanings.isdisjoint(("secret", "prep"))
    return is_about_the_text and is_out_of_story and is_private
