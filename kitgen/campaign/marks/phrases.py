"""Deciding whether a few words say "not for the players".

Headings, callouts, comments, tags, front matter and the names of files and folders are all judged here, by the words
in `content/privacy.yaml`. A phrase is a mark if it has no other words, so "Secrets" is one and "Secrets of the Deep"
is not. Each caller decides how strong a mark must be in its own place.
"""

import re
from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise

from kitgen.campaign.marks.vocabulary import kinds_in, listed, plain_words

SIGNS = listed("signs")
BRACKETED = re.compile(r"[(\[{]([^()\[\]{}]*)[)\]}]")
# Where one phrase ends and the next begins. A hyphen does that only with a space beside it.
_BREAK = re.compile(r"[^\w\s'’&-]+|\s-+|-+\s|-{2,}")
# Three or more words in capitals are a phrase of their own.
_SHOUTED = re.compile(r"\b[A-Z']{2,}(?:[ _-][A-Z']{2,}){2,}\b")
_OWNED_BY_A_RUNNER = frozenset(("only", "notes", "things", "secret", "prep", "unready", "plans"))
_SMALL = frozenset(("filler", "article"))


class Mark(IntEnum):
    """How surely a phrase says that something is private."""

    NONE = 0
    # "Plans", which the players may have made.
    PLANS = 1
    # "Keeper", who may be someone in the story.
    ROLE = 2
    # "Draft" or "upcoming".
    UNREADY = 3
    # "Secrets" or "GM", with nothing else.
    SECRET = 4
    # "GM only" or "do not share".
    SURE = 5


def phrases_in(text: str) -> list[str]:
    """The parts of a text between its punctuation."""
    text = re.sub(r"(?i)\b([gd])\.m\.?", r"\1m", text)
    text = _SHOUTED.sub(r",\g<0>,", text) if not text.isupper() else text
    return [phrase.strip() for phrase in _BREAK.split(text) if re.search(r"[^\W\d_]", phrase)]


def mark_in(text: str) -> Mark:
    """The strongest mark among the phrases of a heading, a name or a tag."""
    if any(sign in text for sign in SIGNS):
        return Mark.SECRET
    return max(map(mark_of, phrases_in(text)), default=Mark.NONE)


def bracketed_mark_in(text: str) -> Mark:
    """The strongest mark that is in brackets, where it cannot be part of a title."""
    return max(map(mark_in, BRACKETED.findall(text)), default=Mark.NONE)


def mark_of(phrase: str) -> Mark:
    """What one phrase of a heading or a name says. A sure mark counts even among other words: "GM notes on Orla"."""
    kinds = kinds_in(phrase)
    meanings = frozenset().union(*kinds)
    if _denies_a_secret(kinds) or _is_for_everyone(meanings):
        return Mark.NONE
    keeps_players_out = meanings & {"players", "group"} and "not" in meanings and meanings & {"learn", "publish"}
    if keeps_players_out or ("runner" in meanings and _names_the_runners_own(kinds)) or _opens_with_a_mark(phrase):
        return Mark.SURE
    return _whole_mark(kinds)


def whole_mark_of(phrase: str) -> Mark:
    """What a phrase says if it has nothing but a mark's words. Sentences of prose are judged by this."""
    return _whole_mark(kinds_in(phrase))


def whole_mark_in(text: str) -> Mark:
    """The strongest mark in a text that has nothing but marks' words in any of its phrases."""
    if not all(kinds_in(text)):
        return Mark.NONE
    phrases = phrases_in(text)
    has_a_title = any("article" in kinds[0] for kinds in map(kinds_in, phrases[1:]) if kinds)
    return max(map(whole_mark_of, phrases if has_a_title else [text, *phrases]))


def has_word(text: str, *kinds: str) -> bool:
    """Whether any word of the text is of one of these kinds of the table."""
    return not frozenset().union(*kinds_in(text)).isdisjoint(kinds)


def denies_a_secret(text: str) -> bool:
    """Whether any phrase of the text says that there is nothing secret."""
    return any(_denies_a_secret(kinds_in(phrase)) for phrase in phrases_in(text)) or "spoiler-free" in text.casefold()


def _is_for_everyone(meanings: frozenset[str]) -> bool:
    """As in "GM note to players"."""
    return "to-all" in meanings and meanings.isdisjoint(("not", "secret", "only", "conceal", "begone", "prep"))


def _denies_a_secret(kinds: Sequence[frozenset[str]]) -> bool:
    """Whether "no" or "without" comes just before a secret, as in "no spoilers" and "no GM secrets here"."""
    weighty = [meanings for meanings in kinds if not meanings or not meanings <= {"runner", "article"}]
    is_denied = any("not" in first and second & {"secret", "notes"} for first, second in pairwise(weighty))
    return is_denied and not any(meanings & {"publish", "learn"} for meanings in kinds)


def _opens_with_a_mark(phrase: str) -> bool:
    """As in "Prep for Saturday", "Private notes on Orla" and "Spoilers for the finale"."""
    first, second, *_ = *kinds_in(phrase), frozenset[str](), frozenset[str]()
    is_a_spoiler = phrase.casefold().split()[:2] == ["spoilers", "for"]
    return (
        is_a_spoiler
        or ("prep" in first and "filler" in second)
        or ("secret" in first and plain_words(phrase)[1:2] == ["notes"])
    )


def _names_the_runners_own(kinds: Sequence[frozenset[str]]) -> bool:
    """Whether "GM" stands next to a word such as "notes" or "only", with at most little words between."""
    weighty = [meanings for meanings in kinds if not meanings or not meanings <= _SMALL]
    return any(
        ("runner" in first and second & _OWNED_BY_A_RUNNER) or ("runner" in second and first & _OWNED_BY_A_RUNNER)
        for first, second in pairwise(weighty)
    )


def _whole_mark(kinds: Sequence[frozenset[str]]) -> Mark:
    meanings = frozenset().union(*kinds)
    if not kinds or not all(kinds) or "group" in meanings or _denies_a_secret(kinds):
        return Mark.NONE
    is_to_the_table = meanings & {"from", "players"} and meanings.isdisjoint(("not", "secret", "only", "begone"))
    if is_to_the_table and meanings & {"runner", "role"}:
        return Mark.NONE
    if {"remove", "publish"} <= meanings or ("players" in meanings and meanings & {"begone", "conceal"}):
        return Mark.SURE
    if "not" in meanings and meanings & {"publish", "players"}:
        return Mark.SURE
    if meanings & {"saying", "myself", "prep"} or ("runner" in meanings and meanings & _OWNED_BY_A_RUNNER):
        return Mark.SURE
    if "article" in kinds[0] or meanings & {"publish", "learn"}:
        # A title such as "The Secret" or "Secrets revealed".
        return Mark.NONE
    is_addressed = len(kinds) > 1 and "filler" in kinds[0] and bool(kinds[-1] & {"runner", "role"})
    if (
        is_addressed
        or ("role" in meanings and meanings & {"only", "notes", "things"})
        or {"secret", "players"} <= meanings
    ):
        return Mark.SURE
    if "secret" in meanings and meanings & {"things", "plans"}:
        return Mark.NONE
    weaker = (
        ("secret", Mark.SECRET),
        ("runner", Mark.SECRET),
        ("unready", Mark.UNREADY),
        ("role", Mark.ROLE),
        ("plans", Mark.PLANS),
    )
    return next((mark for kind, mark in weaker if kind in meanings), Mark.NONE)
