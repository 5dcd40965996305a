"""Telling a GM who speaks from a label. "GM: It opens." is speech when it is part of an exchange with someone else."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from kitgen.base.problems import Place
from kitgen.campaign.marks import cue_words
from kitgen.campaign.marks.vocabulary import listed, plain_words

SPEAKER = re.compile(
    r"^[ \t>*_-]*(?:\[?\d\d?:\d\d[\d:]*\]? +)?[*_\[]*(?P<name>[^\W\d_][\w'’.-]*(?: [\w'’.-]+){0,2})(?:\]\(@[^()\s]*\))?"
    r"(?: \([^()\n]*\))?[*_]* ?:[*_]* +(?=\S)",
    re.MULTILINE,
)
_RECORDS, _FIRST_PERSON = listed("records"), listed("first_person") | listed("the_party")
# An exchange goes on over this many lines that are nobody's speech.
LONGEST_PAUSE = 3


def speaker_of(line: str) -> str:
    """Who a line such as `Wren: I go in.` is said by, in lower case. Empty for any other, such as `Loot: a rope`."""
    found = SPEAKER.match(line)
    if not found or not found["name"][0].isupper():
        return ""
    words = plain_words(found["name"])
    is_a_heading = any(word in _RECORDS or word in cue_words.QUALIFIERS or cue_words.is_cue(word) for word in words)
    return "" if is_a_heading else " ".join(words)


def is_a_transcript(lines: Sequence[str]) -> bool:
    """Whether most lines are speech, and someone speaks more than once."""
    turns = Counter(filter(None, map(speaker_of, lines)))
    return len(turns) < turns.total() >= max(3, len(lines) / 2)


def lines_said_by_the_runner(lines: Iterable[tuple[Place, str]]) -> set[Place]:
    """Of these lines, those on which whoever runs the game speaks with someone else."""
    said: set[Place] = set()
    exchange: list[tuple[Place, str, str]] = []
    pause = 0
    for place, line in lines:
        if speaker := speaker_of(line):
            exchange.append((place, speaker, line))
            pause = 0
        elif line.strip() and (pause := pause + 1) > LONGEST_PAUSE:
            said |= _runners_lines(exchange)
            exchange = []
    return said | _runners_lines(exchange)


def _runners_lines(exchange: Sequence[tuple[Place, str, str]]) -> set[Place]:
    """A list of people with the GM's remarks among them is no exchange. Someone must say "I", ask, or answer back."""
    others = [(speaker, line) for _, speaker, line in exchange if speaker not in cue_words.RUNNERS]
    is_spoken = any(
        re.search(r'[?!"“«„]', line) or not _FIRST_PERSON.isdisjoint(plain_words(line)) for _, line in others
    )
    answers_back = len({speaker for speaker, _ in others}) < len(others)
    if not (is_spoken or answers_back):
        return set()
    return {place for place, speaker, _ in exchange if speaker in cue_words.RUNNERS}


def without_the_runners_name(text: str) -> str:
    """The text with the GM's speeches given to no one."""
    return SPEAKER.sub(lambda said: "" if speaker_of(f"{said[0]}…") in cue_words.RUNNERS else said[0], text)
