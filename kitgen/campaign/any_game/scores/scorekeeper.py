"""`/roll` and `/track`: whose numbers a line is about, and who may see them."""

import re
from collections.abc import Iterator
from dataclasses import replace

from kitgen.base.problems import quoted
from kitgen.campaign.any_game.scores.changes import read_change
from kitgen.campaign.any_game.scores.owners import PARTY, PEOPLE, Owners, is_slip, plain
from kitgen.campaign.any_game.scores.rolls import read_roll, roller_and_roll
from kitgen.campaign.any_game.scores.trackers import Change, Tracker, Trackers
from kitgen.campaign.marks import spoiler_spans
from kitgen.campaign.model.editions import Edition
from kitgen.campaign.model.events import Event
from kitgen.campaign.model.story import Mention
from kitgen.campaign.read.campaign import Campaign
from kitgen.campaign.read.vaults.wikilinks import without_links
from kitgen.campaign.replay.world.entries import Entry, Person
from kitgen.campaign.replay.world.world import World

_LOOKS = dict.fromkeys(("number", "bar", "clock"), ())


def _public_names(campaign: Campaign, verbs: tuple[str, ...]) -> Iterator[str]:
    """The names that the log introduces in the open, in any session."""
    events = (event for session in campaign.sessions if not session.is_private for event in session.events)
    for event in events:
        is_news_of_someone = event.get("status") and not event.text
        if event.verb in verbs and not (event.is_withheld or event.is_marked_hidden or is_news_of_someone):
            yield without_links(event.words)


class Scorekeeper:
    """Plays rolls and changes to trackers, and keeps each tracker with its owner."""

    def __init__(self, world: World[Entry, Person], campaign: Campaign) -> None:
        self._world, self._outcomes = world, campaign.settings.outcomes
        self.trackers = Trackers(campaign.settings.trackers)
        self.owners = Owners(world, self.trackers, _public_names(campaign, world.INTRODUCTIONS))
        # Everyone who has a tracker, by the key that it is kept under.
        self._holders: dict[str, Person] = {}
        # The line that started each tracker whose words named no entry at the time, by those words.
        self._unclaimed: dict[str, Event] = {}

    def roll(self, event: Event) -> None:
        """`/roll Kael 1d20+5 = 17 vs 15`. Under `by`, the roller may be anyone, and needs no entry."""
        roller, written = roller_and_roll(event.words)
        faces = [int(face) for face in re.findall(r"-?\d{1,4}", event.get("dice"))]
        stated = written or event.get("dice") or event.get("outcome")
        event.needs(stated, "dice or a total", "/roll Kael 1d20+5 = 17 vs 15")
        person, skill = None, roller
        if by := event.get("by"):
            person = next(iter([*self._world.people.exactly(by), *self._world.hidden_people.exactly(by)]), None)
        elif not spoiler_spans.has_span(roller):
            person, skill = self.owners.split(event, roller, needs_a_rest=False)
        self._world.hide(person.keepers if person else None)
        try:
            roll = read_roll(written, faces, self._outcomes)
            added = read_roll(roll.sum.partition("=")[0], faces, {}).total if faces else None
        except ValueError as error:
            raise event.refusal("bad-value", str(error)) from None
        if added not in (None, roll.total):
            self._world.warn(event, "bad-value", f"these dice come to {added}, not {roll.total}")
        roll = replace(roll, outcome=event.get("outcome") or roll.outcome)
        who = person.mention if person else Mention("", by) if by else None
        self._world.tell("roll", event, event.text, who=who, detail=skill, about=roll)

    def track(self, event: Event) -> None:
        """`/track Kael hp -7`. A line with a hidden owner, or with hidden words, keeps a hidden tracker."""
        world = self._world
        if spoiler_spans.has_span(event.words):
            world.hide(frozenset())
        self._follow_owners()
        change = self._change_in(event)
        person, name = self._owner_and_name(event, change.name)
        world.hide(person.keepers if person else None)
        owner = self.key_of(person, name)
        change = replace(change, name=name, look=event.term_under("look", _LOOKS))
        if tracker := self.trackers.get(owner, name):
            self._check_against(event, change, tracker)
        else:
            self._check_new(event, change, owner)
        if not person and " " in name and not self.trackers.has_rule(name):
            self._unclaimed.setdefault(name.casefold(), event)
            if world.secrecy is None and not event.is_withheld:
                self.owners.note_stranger(name)
        moved = self.trackers.move(owner, change, world.secrecy)
        world.tell("track", event, event.text, who=person and person.mention, about=moved)

    def key_of(self, person: Person | None, name: str) -> str:
        """The key of a tracker's owner, who takes it over if it was started before they had an entry."""
        self._follow_owners()
        if person is None:
            return ""
        self._holders[person.id] = person
        if self.trackers.get(person.id, name):
            return person.id
        for tracker, claimant, rest in self._claims(ending=name):
            if claimant is person and plain(rest) == plain(name):
                self._give(tracker, person, rest)
        return person.id

    def trackers_seen_by(self, edition: Edition) -> tuple[Tracker, ...]:
        """The trackers in play, without those that the edition may not know of."""
        self.settle_claims()
        in_play = (tracker for tracker in self.trackers.all.values() if not tracker.is_over)
        return tuple(tracker for tracker in in_play if edition.sees(tracker.keepers))

    def _change_in(self, event: Event) -> Change:
        """The line's change. In `Kael -7 hp` the last word is the tracker's name, and in `gold +30 gp` its unit."""
        change = read_change(spoiler_spans.unwrapped(event.words))
        if change and change.unit and self._unit_is_the_name(event, change):
            change = replace(change, name=f"{change.name} {change.unit}".strip(), unit="")
        event.needs(change.name if change else "", "a name and one whole number", "/track Kael hp -7")
        assert change
        return change

    def _unit_is_the_name(self, event: Event, change: Change) -> bool:
        if self.trackers.get("", change.name) or self.trackers.has_rule(change.name):
            return False
        is_an_owner = plain(change.name) in ((), PARTY) or self.owners.find(event, change.name)
        is_a_tracker = self.trackers.has_rule(change.unit) and change.name.istitle()
        has_been_one = any(plain(change.unit) == plain(name)[-1:] for _, name in self.trackers.all)
        return bool(is_an_owner or is_a_tracker or (has_been_one and change.name.istitle()))

    def _owner_and_name(self, event: Event, label: str) -> tuple[Person | None, str]:
        """Split a tracker's label into its owner and its name.

        A label that is already the whole name of a tracker stays so, until a person is introduced who owns it.
        """
        threads = (entry for entry in self._world.people.exactly(label) if entry.details.get("kind") == "thread")
        if self.trackers.has_rule(label) or next(threads, None):
            return None, label
        spellings = (tracker.name for tracker in self.trackers.all.values() if not tracker.owner)
        if same := next((name for name in spellings if plain(name) == plain(label)), None):
            person, _ = self.owners.sole_owner(event, same) or (None, same)
            is_theirs = person and person.keepers is None and person.details.get("kind") in PEOPLE
            if not (is_theirs and same.casefold() in self._unclaimed):
                return None, same
        return self.owners.split(event, label, needs_a_rest=True)

    def _follow_owners(self) -> None:
        """Let trackers follow someone who has been revealed, or found to be someone else."""
        for key, person in list(self._holders.items()):
            if person.now.id != key:
                self.trackers.hand_over(key, person.now.id)
                self._holders[person.now.id] = self._holders.pop(key).now

    def settle_claims(self) -> None:
        """Give each tracker that was started before its owner was introduced to that person."""
        self._follow_owners()
        for tracker, person, name in self._claims():
            if person.details.get("kind") in PEOPLE:
                self._give(tracker, person, name)

    def _claims(self, ending: str = "") -> Iterator[tuple[Tracker, Person, str]]:
        """Each tracker with no owner whose first words now name a public entry, with that entry and the other words."""
        for label, event in list(self._unclaimed.items()):
            tracker = self.trackers.all["", label]
            if label.endswith(ending.casefold()) and (claim := self.owners.sole_owner(event, tracker.name)):
                person, name = claim
                if person.keepers is None and not self.trackers.get(person.id, name):
                    yield tracker, person, name

    def _give(self, tracker: Tracker, person: Person, name: str) -> None:
        self.owners.remember(tracker.name.removesuffix(name), person)
        self._holders[person.id] = person
        self.trackers.give(tracker, person.id, name)
        del self._unclaimed[tracker.name.casefold()]

    def _check_against(self, event: Event, change: Change, tracker: Tracker) -> None:
        if self._world.secrecy is not None and tracker.keepers is None:
            raise event.refusal("cannot-be-hidden", "a tracker that the players can see cannot change in secret")
        if change.unit and tracker.unit and plain(change.unit.rstrip("s")) != plain(tracker.unit.rstrip("s")):
            message = (
                f"this tracker was counted in another unit, so {quoted(change.unit)} cannot be added to it; "
                'keep a tracker for each unit, and put any remark after a colon, as in "/track Kael hp -7: poison"'
            )
            raise event.refusal("bad-value", message)
        if change.before not in (None, tracker.value) and tracker.keepers is None:
            self._world.warn(event, "bad-value", f"this tracker stood at {tracker.value}, not {change.before}")

    def _check_new(self, event: Event, change: Change, owner: str) -> None:
        """Refuse to start a tracker from what looks like a slip for one that there is."""
        shorter, _, last_word = change.name.rpartition(" ")
        if last_word.isdecimal() and (self.trackers.get(owner, shorter) or self.trackers.has_rule(shorter)):
            raise event.refusal("bad-value", 'this has two numbers; write one change, as in "hp -6" or "hp 24 -> 18"')
        if change.step is None or self.trackers.has_rule(change.name):
            return
        public = [tracker for tracker in self.trackers.all.values() if tracker.keepers is None]
        person = self._holders[owner] if owner else self.owners.find(event, change.name)
        if person and set(plain(change.name)) <= set(plain(person.name)):
            for tracker in public:
                if tracker.owner == person.id:
                    example = f"/track {person.name} {tracker.name} {change.step:+}"
                    raise event.refusal("incomplete-event", f"/track needs the name of a tracker, as in: {example}")
        for name in (*(tracker.name for tracker in public if tracker.owner == owner), *self.trackers.declared):
            typed, meant = ("".join(plain(spelling)) for spelling in (change.name, name))
            if len(plain(name)) == len(plain(change.name)) and is_slip(typed, meant, counts_a_wrong_letter=False):
                advice = f'did you mean "{name}"? If not, start it with "{change.name} = 0"'
                raise event.refusal("unknown-name", f"there is no tracker {quoted(change.name)}; {advice}")
