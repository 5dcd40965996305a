"""Find the subjects that a text mentions."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, takewhile

from kitgen.render.art.subject_table import SHORTEST_STEM, Language, Sense, folded, language

LONGEST_PHRASE = 3
# In letters. A shorter part of a compound is too often there by chance.
SHORTEST_PART = 4
_CAMEL_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_CONTRACTION = re.compile(r"['’]s\b|\w+n['’]t\b")
_AS_IN_SPEECH = re.compile(r"[!?]|['’](?:re|ll|t|m|ve)\b")
_ROMAN_NUMBER = re.compile(r"[ivx]+")


@dataclass(frozen=True)
class Mention:
    """Some words of a text, and what they may mean. One that `is_head` says what the text as a whole names."""

    words: str
    senses: tuple[Sense, ...]
    is_head: bool = False


@lru_cache(maxsize=16384)
def mentions_in(text: str, code: str, *, is_prose: bool = False) -> tuple[Mention, ...]:
    """What a text mentions: in order if it is prose, and otherwise with each phrase's head first."""
    grammar = language(code)
    found: list[Mention] = []
    is_head = True
    for clause in re.split(r"[,:;.!?()\[\]/|\n–—]| - ", folded(_CAMEL_HUMP.sub(" ", text))):
        words = [word for word in re.findall(r"[^\W\d_]+", _CONTRACTION.sub("", clause)) if not _is_a_number(word)]
        if is_prose:
            words = list(takewhile(lambda word: word not in grammar.denials, words))
        for phrase in _phrases(words, code):
            ordered = phrase[::-1] if grammar.is_head_last and not is_prose else phrase
            for spelling, senses in ordered:
                if senses:
                    found.append(Mention(spelling, senses, is_head))
                is_head &= spelling in grammar.bearers
    return tuple(found)


def telling_words(name: str, code: str) -> list[str]:
    """The words of a name, without numbers and those such as "of"."""
    words = re.findall(r"[^\W\d_]{2,}", folded(_CONTRACTION.sub("", name)))
    return [word for word in words if word not in language(code).breaks and not _is_a_number(word)]


def is_a_saying(name: str, code: str) -> bool:
    """Whether a name of several words is a sentence, or ends like one."""
    words = re.findall(r"\w+", folded(name))
    is_one_phrase = " ".join(words) in language(code).senses
    has_its_words = not language(code).words_of_sayings.isdisjoint(words)
    return len(words) > 1 and not is_one_phrase and (has_its_words or bool(_AS_IN_SPEECH.search(name)))


def self_mentions_in(text: str, code: str) -> tuple[Mention, ...]:
    """What a card's text calls the card itself, as in "this spacecraft"."""
    words, selves = re.findall(r"[^\W\d_]+", folded(text)), language(code).selves
    called = (word for before, word in pairwise(words) if before in selves)
    return tuple(mention for word in called for mention in mentions_in(word, code))


def _is_a_number(word: str) -> bool:
    return bool(_ROMAN_NUMBER.fullmatch(word))


def _phrases(words: Sequence[str], code: str) -> Iterator[list[tuple[str, tuple[Sense, ...]]]]:
    """Split words at the language's breaks. Each word, or run of words with one meaning, comes with its senses."""
    grammar, start = language(code), 0
    phrase: list[tuple[str, tuple[Sense, ...]]] = []
    while start < len(words):
        runs = (" ".join(words[start:end]) for end in range(min(len(words), start + LONGEST_PHRASE), start + 1, -1))
        if run := next((run for run in runs if _plain_form(run, grammar)), ""):
            phrase.append(_look_up(run, grammar))
        elif words[start] not in grammar.breaks:
            phrase += _parts_of(words[start], code)
        elif phrase:
            yield phrase
            phrase = []
        start += run.count(" ") + 1
    if phrase:
        yield phrase


def _plain_form(word: str, grammar: Language) -> str:
    """The form of a word that the language lists, or blank text if there is none."""
    if word in grammar.senses:
        return word
    for ending, plain, shortest in grammar.endings:
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) >= shortest:
            # Three letters are a safe stem only for a plural: "cars", but not "caring".
            if len(stem + plain) == SHORTEST_STEM and not ending.endswith("s"):
                continue
            undoubled = stem[:-1] if stem[-1] == stem[-2] and ending in ("ing", "ed", "er") else stem
            for form in (stem + plain, undoubled + plain):
                if form in grammar.senses:
                    return form
    return ""


def _look_up(word: str, grammar: Language) -> tuple[str, tuple[Sense, ...]]:
    form = _plain_form(word, grammar)
    senses = tuple(grammar.senses.get(form, ()))
    if form != word and _is_derived(word, form, grammar):
        # Burning is about fire, but training is not about a train, and a destroyer may be a ship.
        is_a_doer = word.endswith(("er", "ers", "or")) and not form.endswith(("er", "or"))
        senses = tuple(sense for sense in senses if sense.subject.is_an_idea and not (sense.is_vague or is_a_doer))
    return form or word, senses


def _is_derived(word: str, form: str, grammar: Language) -> bool:
    """Whether a word is made from another, and is not just its plural or the like."""
    inflections = (
        ending for ending in grammar.endings if ending[2] == SHORTEST_STEM and ending[0] not in ("ing", "ed")
    )
    return not any(word.removesuffix(ending) + plain == form for ending, plain, _ in inflections)


@lru_cache(maxsize=8192)
def _parts_of(word: str, code: str) -> tuple[tuple[str, tuple[Sense, ...]], ...]:
    """A word with its senses: as it stands, as its English twin, or as the two parts of a compound."""
    grammar = language(code)
    if _plain_form(word, grammar):
        return (_look_up(word, grammar),)
    for ending, english, shortest in grammar.cognates:
        for form in (word, word.removesuffix("s")):
            twin = form.removesuffix(ending) + english
            if form.endswith(ending) and len(form) - len(ending) >= shortest and twin in language("en").senses:
                return (_look_up(twin, language("en")),)
    splits = [(word[:at], word[at:]) for at in range(SHORTEST_STEM, len(word) - SHORTEST_STEM + 1)]
    splits = [(start, end) for start, end in splits if end not in grammar.nonwords]
    known = [(_look_up(start, grammar), _look_up(end, grammar)) for start, end in splits if grammar.is_head_last]
    for start, end in known:
        is_whole = code == "de" or word.startswith(start[0] + end[0][:SHORTEST_STEM])
        if start[1] and end[1] and is_whole and len(start[0]) >= (SHORTEST_STEM if code == "de" else SHORTEST_PART):
            return start, _as_an_ending(end, code)
    # German makes compounds so freely that a known last part is enough.
    for start, end in known if code == "de" else ():
        # Hamburg is no castle.
        may_be_a_name = any(sense.subject.kind == "places" for sense in end[1])
        if end[1] and not may_be_a_name and min(len(start[0]), len(end[0])) >= SHORTEST_PART:
            return start, _as_an_ending(end, code)
    return ((word, ()),)


def _as_an_ending(part: tuple[str, tuple[Sense, ...]], code: str) -> tuple[str, tuple[Sense, ...]]:
    """A shieldmage is surely a mage, but a snowglobe may be no globe. German compounds are more literal."""
    word, senses = part
    return word, tuple(sense for sense in senses if (code == "de" or sense.subject.is_a_being) and not sense.is_vague)
