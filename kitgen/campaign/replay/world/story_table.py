"""A table with people, links and secrets, and no rules. A new game can start from this."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from kitgen.base.reading.characters import unquoted
from kitgen.campaign.model.editions import Edition, keepers
from kitgen.campaign.model.events import Event
from kitgen.campaign.replay.table import Verb
from kitgen.campaign.replay.world import links, people, secrets, views
from kitgen.campaign.replay.world.entries import Entry, Person
from kitgen.campaign.replay.world.views import Connection, Likeness
from kitgen.campaign.replay.world.world import World, known


@dataclass(frozen=True)
class Profile:
    """A person, as an edition sees them."""

    key: str
    name: str
    hidden: bool
    likeness: Likeness
    formerly: tuple[str, ...]
    thing: str = ""
    secret: str = ""


@dataclass(frozen=True)
class StoryView:
    """Where a campaign stands. `own` is whatever more the game's table has to say."""

    npcs: tuple[Profile, ...]
    connections: tuple[Connection, ...]
    merged: dict[str, str]
    merged_people: dict[str, Profile]
    own: Mapping[str, Any]
    leads: tuple[Profile, ...] = ()

    def as_json(self) -> dict[str, Any]:
        return {
            "npcs": {npc.name: {"thing": npc.thing, "secret": npc.secret, "hidden": npc.hidden} for npc in self.npcs},
            "connections": views.connections_as_json(self.connections),
            **self.own,
        }


class StoryTable(World[Entry, Person]):
    """To add rules, extend `VERBS`, and say where they stand in `own_state`."""

    def own_state(self, edition: Edition) -> Mapping[str, Any]:
        """What `kitgen state` prints beside the people, and templates get as `issue.state.own`."""
        return {}

    def view(self, edition: Edition) -> StoryView:
        seen = [entry for entry in self.entries if isinstance(entry, Person) and edition.sees(entry.keepers)]
        keys = {person: person.id for person in seen}
        profiles = {
            person: Profile(
                person.id,
                person.name,
                person.keepers is not None,
                **views.personal(person, ("thing", "secret"), edition),
            )
            for person in seen
        }
        return StoryView(
            npcs=tuple(profile for person, profile in profiles.items() if not person.merged_into),
            merged_people={person.id: profile for person, profile in profiles.items() if person.merged_into},
            connections=views.connections(self.links, keys, edition),
            merged=views.merged_keys(seen, keys, edition),
            own=self.own_state(edition),
        )

    def _player(self, event: Event) -> None:
        self.join(event.needs(event.words, "a name", "/player Ana"))

    def _npc(self, event: Event) -> None:
        self.introduce(event)

    def introduce(self, event: Event) -> Person:
        """Bring in the person that a line names, or say more of them."""
        name = unquoted(event.needs(event.words, "a name", f"/{event.verb} Marge: the landlady"))
        public = self.people.exactly(name) if self.secrecy is None else []
        if found := public or known(event, self.hidden_people.exactly(name)):
            person = found[0]
            self.hide(person.keepers)
        else:
            owner = self.owner(event, "")
            person = Person(name, owner, None if self.secrecy is None else self.secrecy | keepers(owner))
            people.enter(self, person)
            self.tell(event.verb, event, event.text, who=person.mention)
        people.describe(self, event, person, ())
        person.details["thing"] = event.text or person.details.get("thing", "")
        return person

    def _secret(self, event: Event) -> None:
        person = self.person(event, event.words)
        text = event.needs(event.text, "the secret", "/secret Marge: She reads his post.")
        self.secrecy = secrets.keepers_of(self, event, person.owner)
        self.hide(person.keepers)
        secrets.keep(self, event, person, "secret", text)

    def _reveal(self, event: Event) -> None:
        person = self.person(event, event.words)
        self.secrecy = None
        if was_hidden := secrets.bring_out_of_hiding(self, person):
            self.tell("unveiled", event, person.details.get("thing", ""), who=person.mention)
        if not event.flag("person"):
            held = secrets.give_up(person, "secret")
            secrets.tell_secret(self, event, person, "secret", event.text or held, was_hidden=was_hidden)

    def _link(self, event: Event) -> None:
        ends = links.ends_of(self, event, event.words)
        if event.flag("ended"):
            links.end(self, event, ends)
        elif event.flag("was") and (earlier := links.earlier_link(self, event, ends, event.stated("was"))):
            links.relabel(self, event, earlier, ends)
        else:
            links.draw(self, event, ends, event.text, self.owner(event, ""))

    VERBS: ClassVar[Mapping[str, Verb]] = {
        "player": Verb(_player),
        "npc": Verb(_npc, f"owner {people.LIKENESS}", can_hide=True, has_effects=True),
        "rename": Verb(people.rename, can_hide=True),
        "secret": Verb(_secret, "owner", can_hide=True),
        "reveal": Verb(_reveal, "person"),
        "link": Verb(_link, "owner was ended", can_hide=True, plain_form=links.PLAIN_FORM),
    }
    INTRODUCTIONS: ClassVar[tuple[str, ...]] = ("npc",)
