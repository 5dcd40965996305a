"""Finding a hidden person's name in a line that would otherwise be public."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache

from kitgen.base.bundled import CONTENT
from kitgen.base.problems import Place
from kitgen.base.reading.characters import straighten
from kitgen.base.reading.values import unaccented
from kitgen.campaign.marks.vocabulary import any_listed, listed
from kitgen.campaign.model.editions import Keepers

# A session's number, and a scene's.
Position = tuple[int, int]
NEVER: Position = (10**6, 0)
TITLES = listed("names", "titles")
JOINING = listed("names", "joining")
# After a word that starts a sentence, these show that it is someone's name.
_DOES = re.compile(rf"""\s*:\s*"|'s\b|,? (?:{any_listed("names", "after_a_name")}|[a-z]{{3,}}ed)\b""")
_AFTER_AN_OPENER = re.compile(rf"""(?:^|[.!?"] ?)(?:{any_listed("names", "sentence_openers")}) $""")
_EMPHASIS = re.compile(r"[*~`\\]")
_JOINT = re.compile(r"_|(?=[A-Z][a-z])(?<=[a-z]{2})")
_WORD = re.compile(r"[^\W_]+")


@dataclass
class HiddenName:
    """A name that was hidden from one scene `until` another. `keepers` knew it all along."""

    name: str
    place: Place
    keepers: Keepers
    since: Position
    until: Position = NEVER

    def is_hidden_at(self, position: Position) -> bool:
        """A name that has never come out is kept from the earlier scenes too."""
        return self.until == NEVER or self.since <= position < self.until


def bare_words(text: str) -> list[str]:
    """The words of a text, folded, whatever marks are among them."""
    return _WORD.findall(unaccented(text))


def _spaced(text: str) -> str:
    """Without emphasis, and with `IdaGrey` and `ida_grey` as two words."""
    return _EMPHASIS.sub("", _JOINT.sub(" ", straighten(text)))


def _resembles(typed: str, word: str) -> bool:
    return word.startswith(unaccented(typed)) or SequenceMatcher(None, unaccented(typed), word).ratio() >= 0.7


@cache
def _everyday_words() -> frozenset[str]:
    lines = (CONTENT / "everyday-words.txt").read_text("utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


class NameFinder:
    """Finds a whole name in any case, and one word of a name where it is written and used as one.

    `public` are the names that anyone may know.
    `texts` is the log, whose own use of a word can show it is everyday.
    """

    def __init__(self, hidden: Iterable[HiddenName], public: Iterable[str], texts: Iterable[str]) -> None:
        self._public = {word for name in public for word in bare_words(name)}
        self._by_word: dict[str, list[tuple[HiddenName, list[str]]]] = defaultdict(list)
        for hidden_name in hidden:
            words = bare_words(_spaced(hidden_name.name))
            for word in set(words) - JOINING:
                self._by_word[word].append((hidden_name, words))
        self._texts = texts
        self._in_lower_case: set[str] | None = None

    def may_be_in(self, text: str) -> bool:
        """A cheap test of whether the text has any word of a hidden name."""
        return not self._by_word.keys().isdisjoint(bare_words(_spaced(text)))

    def found_in(self, text: str, position: Position) -> Iterator[HiddenName]:
        """The names in the text that are hidden at that point of the campaign."""
        if not self.may_be_in(text):
            return
        text = _spaced(text)
        found = list(_WORD.finditer(text))
        words = [unaccented(match[0]) for match in found]
        for at, word in enumerate(words):
            for hidden, name in self._by_word.get(word, ()):
                if hidden.is_hidden_at(position) and (
                    self._is_whole(name, words, found, at) or self._is_used_as_a_name(name, found[at])
                ):
                    yield hidden

    def _is_whole(self, name: list[str], words: list[str], found: list[re.Match[str]], at: int) -> bool:
        start = at - name.index(words[at])
        if len(name) < 2 or start < 0 or words[start : start + len(name)] != name:
            return False
        between = found[0].string[found[start].end() : found[start + len(name) - 1].start()]
        if re.search(r"[,;!?]|\w{4}\.", between):
            return False
        # "The Gardener" is someone, and "the gardener" is anyone.
        return name[0] not in JOINING or any(match[0][0].isupper() for match in found[start + 1 : start + len(name)])

    def _is_used_as_a_name(self, name: list[str], found: re.Match[str]) -> bool:
        word, text = unaccented(found[0]), found.string
        is_all_of_it = len(name) == 1
        if word in self._public or ((word in TITLES or len(word) < 3) and not is_all_of_it):
            return False
        before, after = text[max(0, found.start() - 40) : found.start()], text[found.end() : found.end() + 60]
        if not found[0][0].isupper():
            is_a_first_name = word == name[0] and not is_all_of_it and word not in _everyday_words()
            return is_a_first_name and bool(_DOES.match(after)) and not re.search(r"(?i)\b(?:the|an?) $", before)
        previous = re.search(r"([^\W_]+)\.? $", before)
        if previous and unaccented(previous[1]) in TITLES and previous[1].istitle():
            return True
        # With an initial, or with the rest of the name misspelt: "R. Vane", "Rose Vain".
        at, following = name.index(word), re.match(r" ([A-Z]\w*)", after)
        if at and previous and previous[1][0].isupper() and _resembles(previous[1], name[at - 1]):
            return True
        if following and at + 1 < len(name) and _resembles(following[1], name[at + 1]):
            return True
        if not (name[0] in JOINING or self._is_everyday(word)):
            return True
        # As in "Earl Grey", "Rose Street" or a title in capitals, it is part of something else.
        is_in_another = re.search(r"\b[A-Z]\w+ $", before) and not _AFTER_AN_OPENER.search(before)
        if is_in_another or re.match(r"[ -][A-Z][a-z]", after) or found[0].isupper():
            return False
        starts_a_sentence = not re.search(r"\w,? +$", before)
        return bool(_DOES.match(after)) if starts_a_sentence else not re.search(r"(?i)\b(?:the|a|an) $", before)

    def _is_everyday(self, word: str) -> bool:
        if word in _everyday_words() or word.removesuffix("s") in _everyday_words():
            return True
        if self._in_lower_case is None:
            self._in_lower_case = {word for text in self._texts for word in _WORD.findall(text) if word.islower()}
        return word in self._in_lower_case
