"""Find or make the entry that a link means, and decide its name and its kind."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache, partial
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from kitgen.base.reading.values import unaccented
from kitgen.campaign.marks.hidden_names import JOINING, TITLES
from kitgen.campaign.marks.vocabulary import listed
from kitgen.campaign.model.names import words_of
from kitgen.campaign.model.note_words import note_table, note_words
from kitgen.campaign.read.vaults.portraits import portrait_in
from kitgen.campaign.read.vaults.session_names import name_of_note, read_name
from kitgen.campaign.read.vaults.vault import Vault
from kitgen.campaign.read.vaults.wikilinks import ATTACHMENTS, PICTURES
from kitgen.campaign.replay.world import people
from kitgen.campaign.replay.world.entries import Entry, Person
from kitgen.campaign.replay.world.world import World

KINDS = ("pc", "npc", "place", "group", "item", "thread")
STATUSES = {status: note_words("statuses", status) for status in note_table("statuses")}
LONGEST_NAME = 8
_POINTERS = listed("pointers")
_POSSESSIVE = re.compile(r"['’]s\b")


@lru_cache(maxsize=4096)
def kind_of(path: PurePosixPath) -> str:
    """The kind of entry that a note's folders suggest, such as "place" for `Locations/`. The nearest folder counts."""
    for folder in reversed(path.parts[:-1]):
        words = " ".join(re.findall(r"[^\W\d_]+", folder)).casefold()
        for kind, pattern in note_table("entry_folders"):
            if re.search(rf"\b(?:{pattern})$", words):
                return str(kind)
    return ""


@lru_cache(maxsize=4096)
def is_a_file(target: str) -> bool:
    """Whether a link leads to something that is not a note, such as a picture or a recording."""
    return any(ending.lower() in PICTURES + ATTACHMENTS for ending in PurePosixPath(unquote(target)).suffixes)


def _words_in(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", _POSSESSIVE.sub("", name))


@lru_cache(maxsize=4096)
def _stems(name: str) -> frozenset[str]:
    """The words that tell a name from others. A title counts only if there is nothing else, as in "The Count"."""
    return _stems_of(_words_in(name), leaving_out=TITLES) or _stems_of(_words_in(name))


def _stems_of(words: Iterable[str], leaving_out: frozenset[str] = frozenset()) -> frozenset[str]:
    little = JOINING | _POINTERS | leaving_out
    return frozenset(word.removesuffix("s") for word in map(unaccented, words) if word not in little)


def _is_shown_whole(name: str, words: str) -> bool:
    """Whether the words have all of a name, apart from its capitals and little words such as "the"."""
    return set(map(unaccented, _words_in(name))) - JOINING <= set(map(unaccented, _words_in(words)))


def _proper_words(words: str) -> frozenset[str]:
    """The stems of the words that have a capital, and so are part of a name."""
    return _stems_of(word for word in _words_in(words) if not word.islower())


class LinkedEntries:
    """Finds the entry for a link, and makes it if need be.

    A note's name may be a spoiler, and so may the fact that two links lead to one note. So an entry is called only by
    words that links have shown, and two links share an entry only if their words show that they do: "Marta" and
    "Marta Vell" are one, while "a stranger" and "The Count" are two. `published` has the name that each published note
    shows.
    """

    def __init__(
        self, world: World[Entry, Person], vault: Vault, published: Mapping[Path, str], portraits: Sequence[Path]
    ) -> None:
        self._world, self._vault, self._published = world, vault, published
        self.note_for, self._portrait_in = cache(self._note_for), cache(partial(portrait_in, vault=vault))
        self._folders_of_portraits = portraits
        self._by_note: dict[Path | str, list[Person]] = {}
        self._page_of: dict[Person, Path] = {}
        # The name that links gave to each entry. It grows as they show more, unless an event has changed it.
        self._linked_names: dict[Person, str] = {}
        # The entries that go by a part of their note's name, by the words of all of it.
        self._by_whole_name: dict[tuple[str, ...], tuple[Person, str]] = {}
        # Those that are called nothing but "a stranger" or "he". They have no page until an event is about them.
        self.nameless: set[Person] = set()

    def _note_for(self, target: str, source: Path) -> Path | None:
        """The file that a link leads to, by its path or one of its aliases."""
        return self._vault.find(unquote(target), source) or self._vault.note_called(unquote(target))

    def entry(self, target: str, words: str, source: Path, *, may_be_new: bool) -> Person | None:
        """The entry that a link means. None if it leads to someone hidden, or to something that is not an entry.

        A link with no words of its own makes a new entry only if its note is published.
        """
        note = self.note_for(target, source)
        path = PurePosixPath(note.relative_to(self._vault.root).as_posix() if note else f"{unquote(target)}.md")
        name, shown = name_of_note(path), re.sub(r"[*_\\]", "", words).strip()
        hidden = self._world.hidden_people
        if is_a_file(path.name) or not words_of(name) or hidden.exactly(name) or hidden.exactly(shown):
            return None
        names = [name, self._published[note]] if note and note in self._published else [name]
        if not shown:
            shown, may_be_new = names[-1], may_be_new and note in self._published
        elif may_be_new and not _stems(name) <= _stems(shown):
            self._world.record.unshown_names.append((self._world.place, name))
        own = frozenset().union(*map(_stems, names))
        is_its_name = bool(_stems(shown) & own) and _proper_words(shown) <= _stems_of(_words_in(" ".join(names)))
        if is_its_name:
            return self._entry_of_the_note(note or name.casefold(), path, names, shown, may_be_new=may_be_new)
        return self._entry_of_the_words(shown, may_be_new=may_be_new and not read_name(name).is_plainly_one)

    def _entry_of_the_note(
        self, key: Path | str, path: PurePosixPath, names: list[str], shown: str, *, may_be_new: bool
    ) -> Person | None:
        called = next((name for name in reversed(names) if _is_shown_whole(name, shown)), _as_a_name(shown))
        person = self._fitting(key, names, called)
        if not person and may_be_new and not read_name(names[0]).is_plainly_one:
            person = self._new(called)
        if not person or not may_be_new:
            return person and person.now
        if person not in self._by_note.setdefault(key, []):
            self._by_note[key].append(person)
        if isinstance(key, Path) and key in self._published:
            self._page_of.setdefault(person, key)
        if len(_words_in(called)) > len(_words_in(person.name)) and _stems(called) >= _stems(person.name):
            self._show_more_of(person, called)
        self._by_whole_name.setdefault(words_of(names[0]), (person, names[0]))
        self.nameless.discard(person)
        person.now.details.setdefault("kind", kind_of(path))
        if isinstance(key, Path) and any(map(key.is_relative_to, self._folders_of_portraits)):
            person.now.picture = person.now.picture or self._portrait_in(key)
        return person.now

    def _fitting(self, key: Path | str, names: list[str], called: str) -> Person | None:
        """The note's entry whose name is a longer or shorter form of this one, or else any entry with the same name."""
        own = frozenset().union(*map(_stems, names))
        wanted = _stems(called) & own
        for person in self._by_note.get(key, ()):
            known = own & _stems(self._linked_names.get(person, person.name)) or own
            if wanted <= known or known <= wanted:
                return person
        namesakes = (person for name in (*names, called) for person in self._world.people.exactly(name))
        # Two published notes are two pages, even if they have one name.
        is_a_page = key in self._published
        return next((person for person in namesakes if not is_a_page or self._page_of.get(person, key) == key), None)

    def _entry_of_the_words(self, shown: str, *, may_be_new: bool) -> Person | None:
        """The entry for a link such as `[[The Count|a stranger]]`. It is kept apart from the note's own entry."""
        if namesakes := self._world.people.exactly(_as_a_name(shown)):
            return namesakes[0]
        if not (may_be_new and _stems(shown)):
            return None
        person = self._new(_as_a_name(shown))
        if not _proper_words(shown):
            self.nameless.add(person)
        return person

    def note_named_in(self, words: str) -> None:
        """If these public words hold a note's whole name, give that name to the note's entry."""
        typed = words_of(words)
        for start in range(len(typed) if self._by_whole_name else 0):
            for end in range(start + 1, min(len(typed), start + LONGEST_NAME) + 1):
                if (found := self._by_whole_name.get(typed[start:end])) and not self._world.people.exactly(found[1]):
                    self._show_more_of(*found)

    def _show_more_of(self, person: Person, name: str) -> None:
        if self._linked_names.get(person) == person.name and not person.merged_into:
            self._linked_names[person] = person.name = name
            people.index(self._world, person)

    def _new(self, name: str) -> Person:
        person = Person(name)
        people.enter(self._world, person)
        self._linked_names[person] = name
        return person


def _as_a_name(words: str) -> str:
    """A link's words as an entry is called: "Kael's" is "Kael", and "his key" is "Key"."""
    first, _, rest = words.partition(" ")
    name = re.sub(r"['’]s$", "", rest if rest and first.casefold() in _POINTERS else words)
    return name[:1].upper() + name[1:]
