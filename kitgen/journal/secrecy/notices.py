"""Knowing a notice: a sentence of the writer's own words that keeps the players out.

"If you are one of my players, close this file" has words that no table could list. But it steps out of the story, to
speak of the players or of the file, and it forbids something. Story does at most one of the two.
"""

import re

from kitgen.journal.secrecy.phrases import Mark, denies_a_secret, mark_in
from kitgen.journal.secrecy.vocabulary import kinds_in, listed, plain_words

LONGEST_NOTICE = 400
_THE_PARTY, _PAST = listed("the_party"), listed("past")
_SPEECH = re.compile(r'"[^"]*"|“[^”]*”|«[^»]*»|„[^“”]*[“”]')
_BRACKETED = re.compile(r"\(([^()]{10,200})\)|\[([^\[\]]{10,200})\](?!\()|\{([^{}]{10,200})\}")
_SET_APART = re.compile(r">.*|\W*[*_].*[*_]\W*|[^\w\s*_#|\-\[].*", re.DOTALL)


def has_a_notice(text: str) -> bool:
    """Whether a passage is a notice, or has one in brackets or as a sentence."""
    unspoken = _SPEECH.sub("", text)
    asides = ("".join(found.groups("")) for found in _BRACKETED.finditer(unspoken))
    if is_a_notice(text) or any(_keeps_out(aside, is_set_apart=True) for aside in asides):
        return True
    sentences = re.split(r"(?<=[.!?])\s+|\n", unspoken)
    return any(_keeps_out(sentence, is_set_apart=False) for sentence in sentences)


def is_a_notice(text: str) -> bool:
    """Whether all of a short passage or line is a notice. One that stands out from the story needs less to be one."""
    text = text.strip()
    if len(text) > LONGEST_NOTICE:
        return False
    return _keeps_out(_SPEECH.sub("", text), is_set_apart=text.isupper() or bool(_SET_APART.fullmatch(text)))


def _keeps_out(text: str, *, is_set_apart: bool) -> bool:
    meanings = frozenset().union(*kinds_in(text))
    if meanings.isdisjoint(("players", "here", "whole", "remove", "group" if is_set_apart else "")):
        return False
    words = plain_words(text)
    if not _THE_PARTY.isdisjoint(words) or denies_a_secret(text) or not (is_set_apart or _PAST.isdisjoint(words)):
        return False
    forbids = "not" in meanings and not meanings.isdisjoint(("publish", "learn"))
    if "players" in meanings and (forbids or "begone" in meanings):
        return True
    if is_set_apart and (("group" in meanings and forbids and "here" in meanings) or {"remove", "publish"} <= meanings):
        return True
    is_about_the_text = not meanings.isdisjoint(("here", "whole"))
    is_out_of_story = not meanings.isdisjoint(("runner", "prep", "players"))
    is_private = mark_in(text) == Mark.SURE or not meanings.isdisjoint(("secret", "prep"))
    return is_about_the_text and is_out_of_story and is_private
