"""Tell what belongs to the story from what was only said at the table. The words are in `content/records.yaml`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from kitgen.base.word_tables import word_table
from kitgen.campaign.marks import spoiler_spans
from kitgen.campaign.read.records.messages import Kind, Message

_WORD = re.compile(r"[^\W\d_]+")
_QUOTED = re.compile(r"""["“„«][^"“”„«»]*[^\W\d_][^"“”„«»]*["“”»]|^[-–—\\]+ ?[A-Z¿¡].*[.!?…]$""")
_ACTED = re.compile(r"\*[^*]*[^\W\d_] [^*]+\*|_[^_]+ [^_]+_")
_ALL_ASIDE = re.compile(r"(?i)[*_ ]*(?:\((?:[^()]|\([^()]*\))*\)*[*_. ]*$|\(\(|\\?//|(?:\\\[|\()?ooc\b)")
_ASIDE = re.compile(r"(?i) ?\(\(.*?\)\)| ?\(ooc\b[^)]*\)")
_SIGN_OF_TALK = re.compile(
    r"https?://|\w@\w+\.\w|\b\d*d\d+\b|(?<!\w)(?:\\?[:;=]-?[()DPpO3/]|[xX]D+|o\.O|\^\^)(?!\w)|(?<!\w)[+-]\d"
    r"|(?i:asdf|sdfg|jkl|qwer|^(?:test\W*)+$)"
    # A command that is being explained, and the correction of a slip.
    r'|(?<![^\s"])\\?/[a-z]+\b|^\\\*[^*]+$'
    # Part of a password, such as "f2P8". A droid's name is all in capitals.
    r"|\b(?=\w*[a-z])[A-Za-z]+\d+[A-Za-z]\w*"
)
# What a macro writes, such as "Initiative: 17".
_A_READING = re.compile(r"[\w ]{1,20}: -?\d+")
_COMMAND = re.compile(r"\\?[/!?][a-z]+\b")
_ENDS_A_SENTENCE = re.compile(r"[.!?…][*_]*$")
_ENDS_A_PARAGRAPH = re.compile(r"""[.!?…:]["”’»*_)]*$""")
# In letters. A shorter line is a heading, a line of verse or an item in a list.
SHORTEST_IN_A_BOOK = 30
# A passage may have one sign of table talk for so many words.
LONG = 30
# A line is judged by the company that it keeps: so many lines before it and after it, if there are enough.
NEARBY, FEWEST_TO_JUDGE = 20, 20
# How much of that company is table talk. A line with a sign of it counts 1, and one typed with no capital a little.
RARELY, OFTEN, WITH_NO_CAPITAL = 0.06, 0.25, 0.15
# A long line that comes again within so many others is the same one. A short one may well be said twice.
RESENT_WITHIN = 6
LARGEST_TOTAL = 10**8
_TYPED = (Kind.SPEECH, Kind.UNMARKED, Kind.ACTION)
_TOLD = (*_TYPED, Kind.ROLL, Kind.UNKNOWN)


class _Signs(NamedTuple):
    """How many of a text's words and marks belong to the table. A character may use the `everyday` ones too."""

    certain: int
    everyday: int


class _Shortest(NamedTuple):
    """The fewest words that are taken for story, in a whole sentence and in any other line."""

    sentence: int
    other: int


class _Company(NamedTuple):
    """What is story among some lines, from a character and from anyone else."""

    character: _Shortest
    unmarked: _Shortest
    allows_everyday_talk: bool = False


IN_CHARACTER = _Company(_Shortest(1, 1), _Shortest(2, 5), allows_everyday_talk=True)
MIXED = _Company(_Shortest(2, 5), _Shortest(5, 9))
CHATTING = _Company(_Shortest(6, 16), _Shortest(8, 16))


def is_told(message: Message) -> bool:
    """Whether some edition may print it."""
    return message.kind in _TOLD


def sorted_out(messages: Sequence[Message]) -> list[Message]:
    """Each message without its asides, or as table talk or a command if that is all it is.

    What is in a spoiler span has no say, and a secret is kept whatever it looks like.
    """
    tidied = list(map(_tidied, messages))
    typed = {
        place: spoiler_spans.without_spans(message.text).strip()
        for place, message in enumerate(tidied)
        if message.text and message.known_to is None and message.kind in _TYPED
    }
    signs = [_signs_in(text) for text in typed.values()]
    talk = list(map(_weight_as_talk, typed.values(), signs))
    told = []
    for (place, text), found, company in zip(typed.items(), signs, _companies(talk), strict=True):
        if _is_story(text, tidied[place].kind, found, company):
            told.append(place)
    for place in typed.keys() - set(told) | set(_sent_again(tidied, told)):
        tidied[place] = replace(tidied[place], kind=Kind.TABLE_TALK)
    return tidied


def _sent_again(messages: Sequence[Message], told: Sequence[int]) -> Iterator[int]:
    """The lines that are typed once more, as by someone who first had the wrong voice or the wrong window."""

    def words_of(message: Message) -> tuple[str, str]:
        text = message.text.removeprefix(f"{message.character} ")
        return message.account, text if len(text) >= SHORTEST_IN_A_BOOK else f"{message.character}: {text}"

    for at, place in enumerate(told):
        reach = RESENT_WITHIN if len(messages[place].text) >= SHORTEST_IN_A_BOOK else 1
        soon_after = (messages[later] for later in told[at + 1 : at + 1 + reach] if later - place <= reach)
        if words_of(messages[place]) in map(words_of, soon_after):
            yield place


def _weight_as_talk(text: str, found: _Signs) -> float:
    return 1 if found.certain > len(text.split()) / LONG else WITH_NO_CAPITAL * text[:1].islower()


def _companies(talk: list[float]) -> Iterator[_Company]:
    """A group may chat before a session and act during it, so the lines nearby count, as well as the whole log."""
    so_far = [0, *accumulate(talk)]
    for place in range(len(talk)):
        first, end = max(0, place - NEARBY), min(len(talk), place + NEARBY + 1)
        nearby, overall = (so_far[end] - so_far[first]) / (end - first), so_far[-1] / len(talk)
        if len(talk) < FEWEST_TO_JUDGE:
            yield MIXED
        elif nearby >= OFTEN:
            yield CHATTING
        else:
            yield IN_CHARACTER if min(nearby, overall) <= RARELY else MIXED


def _tidied(message: Message) -> Message:
    if not all(abs(roll.total) < LARGEST_TOTAL for roll in message.rolls):
        return replace(message, kind=Kind.SYSTEM)
    if not message.text or not is_told(message):
        return replace(message, kind=Kind.SYSTEM) if is_told(message) and not message.rolls else message
    if message.known_to is not None or message.kind is Kind.UNKNOWN:
        return message
    if _COMMAND.match(message.text):
        return replace(message, kind=Kind.COMMAND)
    if _A_READING.fullmatch(message.text):
        return replace(message, kind=Kind.SYSTEM)
    lines = (_without_asides(line) for line in message.text.split("\n") if not _ALL_ASIDE.match(line))
    text = _unbroken([line for line in lines if line])
    if not text:
        return replace(message, kind=Kind.TABLE_TALK)
    if not spoiler_spans.without_spans(text).strip():
        return replace(message, text=spoiler_spans.unwrapped(text), known_to=frozenset([message.account]))
    return message if text == message.text else replace(message, text=text)


def _unbroken(lines: list[str]) -> str:
    """Text that is pasted from a book keeps the book's line ends, most of them in the middle of a sentence."""
    shown = [spoiler_spans.without_spans(line).strip() for line in lines]
    are_open = [len(line) >= SHORTEST_IN_A_BOOK and not _ENDS_A_PARAGRAPH.search(line) for line in shown[:-1]]
    run_on = sum(is_open and line[:1].islower() for is_open, line in zip(are_open, shown[1:], strict=True))
    if not run_on or run_on < len(are_open) / 3:
        return "\n".join(lines)
    ends = [" " if is_open else "\n" for is_open in are_open]
    return "".join(line + end for line, end in zip(lines, [*ends, ""], strict=True))


def _without_asides(line: str) -> str:
    return line if spoiler_spans.has_span(line) or "(" not in line else _ASIDE.sub("", line).strip()


@cache
def _words_of_the_table() -> frozenset[str]:
    return frozenset(word for words in word_table("records.yaml")["table_talk"].values() for word in words.split())


@cache
def _everyday_words() -> frozenset[str]:
    return frozenset(word_table("records.yaml")["everyday_talk"].split())


def signs_of_talk(text: str) -> int:
    """How many of a text's words and marks may belong to the table, and not to the story."""
    return sum(_signs_in(text))


def _signs_in(text: str) -> _Signs:
    words = _WORD.findall(text.casefold())
    certain = sum(word in _words_of_the_table() for word in words) + len(_SIGN_OF_TALK.findall(text))
    return _Signs(certain, sum(word in _everyday_words() for word in words))


def _is_story(text: str, kind: Kind, found: _Signs, company: _Company) -> bool:
    words = _WORD.findall(text.casefold())
    is_a_sentence = not text.lstrip("*_")[:1].islower() and bool(_ENDS_A_SENTENCE.search(text))
    allows_everyday_talk = company.allows_everyday_talk and (is_a_sentence or kind is not Kind.UNMARKED)
    signs = found.certain + (0 if allows_everyday_talk or kind is Kind.ACTION else found.everyday)
    if not words or signs > max(len(words) / LONG, kind is Kind.ACTION):
        return bool(_QUOTED.match(text)) and len(words) > 2 * signs
    if kind is Kind.ACTION or _QUOTED.search(text) or _ACTED.search(text):
        return True
    # Some scripts put no spaces between words.
    length = max(len(words), sum(letter > "\u2e80" for letter in text) // 2)
    shortest = company.character if kind is Kind.SPEECH else company.unmarked
    return length >= (shortest.sentence if is_a_sentence else shortest.other)
