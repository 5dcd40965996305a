"""Whose tracker or roll a line means: the "Kael" of `/track Kael hp -7`."""

import re
from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import lru_cache
from itertools import dropwhile, takewhile

from kitgen.base.problems import InputError, quoted
from kitgen.base.reading.values import unaccented
from kitgen.campaign.any_game.scores.trackers import Trackers
from kitgen.campaign.model.events import Event
from kitgen.campaign.model.names import either
from kitgen.campaign.model.note_words import note_words
from kitgen.campaign.replay.world.entries import Entry, Person
from kitgen.campaign.replay.world.world import World, known

Words = tuple[str, ...]

PEOPLE = ("pc", "npc")
# The owner of what the player characters share. It needs no entry.
PARTY = ("party",)
_ARTICLES = note_words("owners", "articles")
_PARTICLES = note_words("owners", "particles")
_JOINING = (*_ARTICLES, *note_words("owners", "connectives"))
_POSSESSIVE = re.compile(r"(?:['’]s|(?<=s)['’])$")


class Fit(IntEnum):
    """How well some typed words name an entry. The lowest is the best."""

    PERSON = 1
    PART_OF_A_PC = 2
    OTHER_ENTRY = 3
    PART_OF_AN_NPC = 4
    PART_OF_A_LINK = 5
    PART_OF_A_THING = 6


@lru_cache(maxsize=16384)
def plain(text: str) -> Words:
    """The words of a name, without case, accents or a possessive: "Zoë's" is the same owner as "zoe"."""
    words = (_POSSESSIVE.sub("", word) for word in unaccented(text).split())
    return tuple(part for word in words for part in re.findall(r"\w+", word) or [word])


@lru_cache(maxsize=16384)
def own_words(name: str) -> Words:
    """The words that stand for a name by themselves.

    "Thorin" stands for "Thorin of Erebor", but not for "Tomb of Thorin", "Thorin's axe" or "Who killed Thorin?".
    """
    words = list(dropwhile(lambda word: word.casefold() in _ARTICLES, name.split()))
    if name.endswith("?") or any(_POSSESSIVE.search(word) for word in words):
        return ()
    head = list(takewhile(lambda word: word.casefold() not in _JOINING, words))
    is_a_phrase = not name.islower() and any(word.islower() and word not in _PARTICLES for word in head)
    return () if is_a_phrase else plain(" ".join(head))


def is_slip(typed: str, meant: str, *, counts_a_wrong_letter: bool = True) -> bool:
    """Whether one word is the other with two letters swapped, or with one letter added, dropped or wrong."""
    if typed == meant or not (typed + meant).isalpha():
        return False
    start = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(typed, meant, strict=False))))
    typed_rest, meant_rest = typed[start:], meant[start:]
    if typed_rest[1::-1] + typed_rest[2:] == meant_rest:
        return True
    if max(len(typed), len(meant)) < 4:
        return False
    has_a_wrong_letter = counts_a_wrong_letter and typed_rest[1:] == meant_rest[1:]
    return typed_rest[1:] == meant_rest or typed_rest == meant_rest[1:] or has_a_wrong_letter


def _is_near(typed: Words, name: Words) -> bool:
    """Whether the typed words would all be in the name but for slips."""
    strange = [word for word in typed if word not in name]
    return bool(strange) and all(any(is_slip(word, meant) for meant in name) for word in strange)


def _kind(person: Person) -> str:
    """Such as "pc" or "place". Empty for an entry that only a link has made."""
    return person.details.get("kind", "")


class Owners:
    """Finds the entry that a line's first words name. Words that have meant someone go on meaning them.

    `expected` are the names that the log introduces at some point, which are no slips even before then.
    """

    def __init__(self, world: World[Entry, Person], trackers: Trackers, expected: Iterable[str]) -> None:
        self._world, self._trackers = world, trackers
        self._expected = [plain(name) for name in expected]
        self._by_word: dict[str, dict[Person, None]] = {}
        self._meant: dict[Words, Person] = {}
        # The first words of trackers that belong to no entry, such as "Kael" before he is introduced.
        self._strangers: dict[Words, str] = {}

    def split(self, event: Event, words: str, *, needs_a_rest: bool) -> tuple[Person | None, str]:
        """Split a line's words into their owner, if they name one, and the rest.

        Raises InputError for a misspelt or an ambiguous name. A roll passes `needs_a_rest=False`: its words may be only
        a name, and an ambiguous one is printed as it was typed.
        """
        for typed, rest, found in self._readings(event, words, needs_a_rest=needs_a_rest):
            if len(found) > 1 and not needs_a_rest:
                self._world.hide(found[0].keepers)
                return None, words
            person = self._world.only_match(event, typed, found, "person")
            self._refuse_a_slip_in_the_surname(event, typed, rest, person)
            if needs_a_rest:
                self._refuse_a_change_of_owner(event, typed, person)
                self.remember(typed, person)
            return person, rest
        for typed, rest in _cuts(words, needs_a_rest=needs_a_rest):
            if not _continues_a_name(rest):
                self._refuse_a_slip(event, typed)
        return None, words

    def sole_owner(self, event: Event, words: str) -> tuple[Person, str] | None:
        """As `split`, but gives None unless exactly one entry fits, and neither raises nor remembers anything."""
        _, rest, found = next(self._readings(event, words, needs_a_rest=True), ("", "", []))
        return (found[0], rest) if len(found) == 1 else None

    def remember(self, typed: str, person: Person) -> None:
        """Keep these words for this owner, whatever entries are made later."""
        self._meant[plain(typed)] = person

    def _readings(self, event: Event, words: str, *, needs_a_rest: bool) -> Iterator[tuple[str, str, list[Person]]]:
        """The first words that name some entries, the rest, and those entries. The longest name comes first."""
        for typed, rest in _cuts(words, needs_a_rest=needs_a_rest):
            found = self._named(event, typed, tracker=rest)
            # There is only one of a player character, so in `Kael Rage uses` the name has ended.
            is_a_pc = [_kind(person) for person in found] == ["pc"]
            if found and (is_a_pc or not _continues_a_name(rest)):
                yield typed, rest, found

    def find(self, event: Event, typed: str) -> Person | None:
        """The one entry that these words name, if there is one. They are not checked for slips."""
        found = self._named(event, typed)
        return found[0] if len(found) == 1 else None

    def note_names(self, person: Person) -> None:
        """File an entry under each word of the names that it has now."""
        for name in (person.name, *person.aliases):
            for word in plain(name):
                self._by_word.setdefault(word, {})[person] = None

    def note_stranger(self, label: str) -> None:
        """Note a tracker such as "Kael hp" that has no entry for its owner, so that "Kale hp" is still a slip."""
        typed = label.rpartition(" ")[0]
        if typed[:1].isupper():
            self._strangers[plain(typed)] = _POSSESSIVE.sub("", typed)

    def _named(self, event: Event, typed: str, tracker: str = "") -> list[Person]:
        """The entries that the words fit best. Someone public comes before someone hidden who fits no better."""
        first_word = next(iter(plain(typed)), "")
        namesakes = _within_reach(event, self._by_word.get(first_word, ()))
        fits = {person: self._fit(typed, person, tracker) for person in namesakes}
        ranks = {person: (fit, person.keepers is not None) for person, fit in fits.items() if fit}
        best_rank = min(ranks.values(), default=None)
        best = [person for person, rank in ranks.items() if rank == best_rank]
        earlier = self._meant.get(plain(typed))
        is_a_whole_name = any(ranks[person] == (Fit.PERSON, False) for person in best)
        return best if earlier is None or (is_a_whole_name and earlier.now not in best) else [earlier.now]

    def _refuse_a_change_of_owner(self, event: Event, typed: str, person: Person) -> None:
        earlier = self._meant.get(plain(typed), person).now
        if earlier is not person and earlier.keepers is None:
            message = (
                f'{quoted(typed)} has meant "{earlier.name}", and is now the whole name of someone else; '
                f'write "{earlier.name}" on each line that means them, from the first on'
            )
            raise event.refusal("ambiguous-name", message)

    def _fit(self, typed: str, person: Person, tracker: str) -> Fit | None:
        words, kind = plain(typed), _kind(person)
        names = person.name, *person.aliases, *person.former_names
        if any(words == plain(name) for name in names):
            return Fit.PERSON if kind in PEOPLE else Fit.OTHER_ENTRY
        if words == PARTY or not any(set(words) <= set(own_words(name)) for name in names):
            return None
        if kind in PEOPLE:
            return Fit.PART_OF_A_PC if kind == "pc" else Fit.PART_OF_AN_NPC
        if words in self._expected:
            return None
        if not kind and (not typed.islower() or person in self._meant.values()):
            return Fit.PART_OF_A_LINK
        return Fit.PART_OF_A_THING if kind != "thread" and self._trackers.get(person.id, tracker) else None

    def _refuse_a_slip_in_the_surname(self, event: Event, typed: str, rest: str, person: Person) -> None:
        next_word, _, more = rest.partition(" ")
        if more and next_word.istitle() and _is_near(plain(next_word), plain(person.name)):
            raise _slip(event, f"{typed} {next_word}", [person.name] if person.keepers is None else [])

    def _refuse_a_slip(self, event: Event, typed: str) -> None:
        words = plain(typed)
        is_known = words in self._strangers or any(set(words) <= set(name) for name in self._expected)
        if is_known or words == PARTY:
            return
        everyone = _within_reach(event, (entry for entry in self._world.entries if isinstance(entry, Person)))
        near = [person for person in everyone if self._could_be_meant(typed, person)]
        names = [person.name for person in near if person.keepers is None]
        names += [name for stranger, name in self._strangers.items() if _is_near(words, stranger)]
        if near or names:
            raise _slip(event, typed, list(dict.fromkeys(names))[:3])

    def _could_be_meant(self, typed: str, person: Person) -> bool:
        """A word in small letters, or one near the name of a place or thing, is a slip only for a known owner."""
        is_an_owner = person in self._meant.values()
        is_likely = is_an_owner or (_kind(person) in (*PEOPLE, "") and not typed.islower())
        names = (person.name, *person.aliases) if is_likely else ()
        return any(_is_near(plain(typed), own_words(name)) for name in names)


def _within_reach(event: Event, people: Iterable[Person]) -> list[Person]:
    """Those of these entries that the line may name, as they are now."""
    present = dict.fromkeys(person.now for person in people)
    return [person for person in present if person.keepers is None or known(event, [person])]


def _slip(event: Event, typed: str, public_names: list[str]) -> InputError:
    """With no public name to suggest, the words are close to a hidden one, so they are not repeated."""
    if not public_names:
        message = "nobody here has this name; check its spelling, or introduce them with /pc or /npc"
        return event.refusal("unknown-name", message)
    typed = _POSSESSIVE.sub("", typed)
    advice = f"did you mean {either(public_names)}? If not, introduce them first, as in: /npc {typed}"
    return event.refusal("unknown-name", f"nobody is called {quoted(typed)}; {advice}")


def _cuts(words: str, *, needs_a_rest: bool) -> Iterator[tuple[str, str]]:
    """Each way to cut the words into an owner and the rest, from the longest owner to the shortest."""
    parts = words.split()
    for count in range(len(parts) - needs_a_rest, 0, -1):
        yield " ".join(parts[:count]), " ".join(parts[count:])


def _continues_a_name(rest: str) -> bool:
    """Whether the words after "Goblin" make it another goblin, as "2 hp", "B hp" and "Archer hp" do."""
    first, *others = rest.split() or [""]
    is_a_number = first.lstrip("#").isdecimal()
    return is_a_number or (bool(others) and first.istitle() and (len(first) == 1 or others[-1].islower()))
