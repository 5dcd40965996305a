"""A table that has people on it, and how a line's words find them."""

from abc import ABC
from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from kitgen.base.problems import nearest, quoted, suggestion
from kitgen.base.reading.characters import unquoted
from kitgen.base.reading.values import Text
from kitgen.campaign.marks.labels import ADVICE
from kitgen.campaign.model.editions import Edition, keepers, player_key
from kitgen.campaign.model.events import PUBLIC, Event
from kitgen.campaign.model.names import Index, either, words_of
from kitgen.campaign.model.story import Mention
from kitgen.campaign.replay.table import Table, UnknownName
from kitgen.campaign.replay.world.entries import Entry, Link, Person

# A game's own kinds of fact and of person.
E = TypeVar("E", bound=Entry)
P = TypeVar("P", bound=Person)
T = TypeVar("T", bound=Entry)


def known(event: Event, hidden: list[T]) -> list[T]:
    """Those of some hidden entries that a line can name. A private file can name only those that its owner knows of."""
    return [entry for entry in hidden if not event.keeper or player_key(event.keeper) in (entry.keepers or ())]


class World(Table, ABC, Generic[E, P]):
    """The players, people, facts and links of a campaign."""

    def __init__(self) -> None:
        super().__init__()
        self.entries: list[E | P] = []
        self.links: list[Link] = []
        # Hidden people and facts have indexes of their own, so that they never make a public name ambiguous.
        self.people, self.hidden_people = Index[P](), Index[P]()
        self.facts, self.hidden_facts = Index[E](), Index[E]()
        self.link_index = Index[Link]()
        self.former_names = Index[P]()
        # How many people have had each stem of an id.
        self.ids: dict[str, int] = {}

    @property
    def session(self) -> int:
        return self.stories[-1].number

    def stem_for(self, name: str) -> str:
        """What the page of someone of this name is called."""
        return player_key(name.encode("ascii", "ignore").decode())

    def note_arrival(self, entry: E | P) -> None:
        """Called when an entry is made, revealed or moved."""
        entry.session = self.session

    def note_names(self, person: P) -> None:
        """Called when a person's names change, for a game that keeps an index of its own."""

    def entrust(self, owner: str) -> None:
        """If the event is hidden but known to nobody, give it to this player."""
        if self.secrecy is not None and not any(self.secrecy):
            self.secrecy = keepers(owner)

    def speaker(self, name: str) -> Mention:
        found = self.people.matching(name, 2)
        return found[0].mention if len(found) == 1 else Mention("", name)

    def likely_speaker(self, name: str) -> str | None:
        if self.people.matching(name, 2) or player_key(name) in self.players:
            return None
        known_words = {word: person.name for person in self.people.nearest(name) for word in words_of(person.name)}
        close = nearest(name, [*known_words, *known_words.values()], closeness=0.75)
        return known_words.get(close, close) if close else None

    def portraits(self, edition: Edition) -> list[Text]:
        return [
            entry.picture
            for entry in self.entries
            if isinstance(entry, Person) and entry.picture and edition.sees(entry.keepers)
        ]

    def join(self, name: str) -> str:
        """Add a player, if they are new. Returns their name as it was first written."""
        self.players.setdefault(player_key(name), name)
        self.introduced(name)
        return self.players[player_key(name)]

    def player(self, event: Event, typed: str) -> str:
        """The name of a player who has joined. Raises UnknownName for anyone else."""
        if name := self.players.get(player_key(typed)):
            return name
        advice = suggestion(typed, self.players.values()) or f"; introduce them with /player {typed}"
        raise UnknownName(event, typed, f"there is no player {quoted(typed)}{advice}")

    def owner(self, event: Event, default: str) -> str:
        """The player that a line's `owner` names, if it has one."""
        return self.player(event, event.get("owner")) if event.get("owner") else default

    def person(self, event: Event, typed: str) -> P:
        """The person named. Naming someone hidden hides the event too."""
        typed = unquoted(event.needs(typed, "a name", f"/{event.verb} Marge"))
        found = self.people.matching(typed) or known(event, self.hidden_people.matching(typed))
        person = self.only_match(event, typed, found, "person")
        self.hide(person.keepers)
        return person

    def entry(self, event: Event, typed: str) -> E | P:
        """The person named, or else the fact. Naming something hidden hides the event too."""
        typed = unquoted(typed)
        facts, hidden = self.facts.matching(typed), known(event, self.hidden_people.matching(typed))
        # A name that is a hidden person's, and a word of a public fact, is the person's unless the line says otherwise.
        means_the_fact = not event.is_marked_hidden and (event.flag(PUBLIC) or bool(self.facts.exactly(typed)))
        rest = (facts or hidden) if means_the_fact else (hidden or facts)
        if hidden and facts and not (means_the_fact or event.is_marked_hidden or self.people.matching(typed)):
            self.warn(event, "hidden-name", f"this could name someone who is hidden, {ADVICE}")
        found: Sequence[E | P] = self.people.matching(typed) or rest or known(event, self.hidden_facts.matching(typed))
        entry = self.only_match(event, typed, found, "person or fact")
        self.hide(entry.keepers)
        return entry

    def only_match(self, event: Event, typed: str, candidates: Iterable[T], what: str) -> T:
        """The only candidate. Otherwise an error, which names nothing hidden."""
        found = list(candidates)
        if len(found) == 1:
            return found[0]
        if public := [entry.name for entry in found if entry.keepers is None]:
            raise event.refusal("ambiguous-name", f"{quoted(typed)} could be {either(public)}; write more of the name")
        if found:
            raise event.refusal("ambiguous-name", f"{quoted(typed)} is not enough of a name; write more of it")
        # Near matches are slow to find, and a private line that can still wait has no use for them.
        names = [] if event.keeper and self.may_wait else [entry.now.name for entry in self.nearest(typed, what)]
        verb = "npc" if what.startswith("person") else what.lower()
        advice = f"did you mean {either(names)}?" if names else f"introduce them with /{verb}"
        raise UnknownName(event, typed, f"there is no {what} {quoted(typed)}; {advice}")

    def nearest(self, typed: str, what: str) -> Sequence[Entry]:
        """What an unknown name may have been meant for."""
        if what == "fact":
            return self.facts.nearest(typed)
        return self.former_names.matching(typed) or self.people.nearest(typed)
