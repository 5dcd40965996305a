"""Numbers that a campaign keeps: hit points, coins, clocks."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from kitgen.campaign.model.editions import Keepers
from kitgen.campaign.read.settings import TrackerRule

MOST_SEGMENTS = 12


@dataclass(frozen=True)
class Tracker:
    """`owner` is the key of whoever it belongs to, if anyone. `look` is "number", "bar" or "clock"."""

    name: str
    owner: str = ""
    value: int = 0
    least: int | None = None
    most: int | None = None
    look: str = "number"
    is_over: bool = False
    # Who may know of it, while only hidden lines have moved it.
    keepers: Keepers = None
    # What its amounts are counted in, if a line has said.
    unit: str = ""

    @property
    def share(self) -> float:
        """How full it is, from 0 to 1."""
        least = self.least or 0
        if self.most is None or self.most <= least:
            return 0
        return min(1, max(0, (self.value - least) / (self.most - least)))


@dataclass(frozen=True)
class Change:
    """What a line asks of a tracker: a `step`, or else a `value`."""

    name: str
    step: int | None = None
    value: int | None = None
    most: int | None = None
    look: str = ""
    # What it stood at, if the line says.
    before: int | None = None
    # The word after the amount, as in `+30 gp`.
    unit: str = ""


@dataclass(frozen=True)
class Moved:
    """A tracker after a change, and its value before if it had one."""

    tracker: Tracker
    before: int | None
    unit: str = ""


class Trackers:
    """Every tracker, by its owner and its name. One that has no rule starts at 0 and has no ends."""

    def __init__(self, rules: Mapping[str, TrackerRule]) -> None:
        self._rules = {name.casefold(): rule for name, rule in rules.items()}
        self.declared = tuple(rules)
        self.all: dict[tuple[str, str], Tracker] = {}

    def has_rule(self, name: str) -> bool:
        """Whether `campaign.yaml` declares it."""
        return name.casefold() in self._rules

    def get(self, owner: str, name: str) -> Tracker | None:
        """A tracker that some line has moved."""
        return self.all.get((owner, name.casefold()))

    def copy(self) -> "Trackers":
        """Trackers that stand where these do, and can be moved without moving these."""
        copy = Trackers(self._rules)
        copy.all = dict(self.all)
        return copy

    def move(self, owner: str, change: Change, keepers: Keepers = None) -> Moved:
        """Make a change. A step stops at the tracker's ends, and a value is taken as stated."""
        key = owner, change.name.casefold()
        is_new = key not in self.all
        tracker = self.all.get(key) or self._new(owner, change.name)
        if change.most is not None:
            tracker = replace(tracker, least=tracker.least or 0, most=change.most)
        value = tracker.value if change.value is None else change.value
        if change.step is not None:
            value += change.step
            if tracker.most is not None:
                value = min(value, tracker.most)
            if tracker.least is not None:
                value = max(value, tracker.least)
        look, unit = self._look(tracker, change, is_new=is_new), tracker.unit or change.unit
        self.all[key] = replace(tracker, value=value, look=look, is_over=False, keepers=keepers, unit=unit)
        before = None if is_new and change.step is None else tracker.value
        return Moved(self.all[key], before if change.before is None else change.before, change.unit)

    def end(self, name: str) -> None:
        """Take one of the campaign's own trackers out of play."""
        if tracker := self.all.get(key := ("", name.casefold())):
            self.all[key] = replace(tracker, is_over=True)

    def hand_over(self, owner: str, heir: str) -> None:
        """Give someone's trackers to whoever they have turned out to be. Where both have one, the heir's stands."""
        for key in [key for key in self.all if key[0] == owner]:
            self.all.setdefault((heir, key[1]), replace(self.all.pop(key), owner=heir))

    def give(self, tracker: Tracker, owner: str, name: str) -> None:
        """Make a tracker such as "Kael hp", which had no owner, the "hp" of Kael."""
        del self.all["", tracker.name.casefold()]
        self.all[owner, name.casefold()] = replace(tracker, owner=owner, name=name)

    def _rule(self, owner: str, name: str) -> TrackerRule:
        """The rule for "hp" also holds for "Goblin 1 hp", whose owner has no entry."""
        words = name.casefold().split()
        starts = range(len(words) if not owner and name[:1].isupper() else 1)
        endings = (" ".join(words[start:]) for start in starts)
        return next((self._rules[ending] for ending in endings if ending in self._rules), TrackerRule())

    def _new(self, owner: str, name: str) -> Tracker:
        rule = self._rule(owner, name)
        start = max(rule.range.least or 0, 0) if rule.start is None else rule.start
        return Tracker(name, owner, start, rule.range.least, rule.range.most)

    def _look(self, tracker: Tracker, change: Change, *, is_new: bool) -> str:
        if tracker.most is None:
            return "number"
        stated = change.look or self._rule(tracker.owner, tracker.name).look
        earlier = "" if is_new or tracker.look == "number" else tracker.look
        look = stated or earlier or ("bar" if tracker.owner else "clock")
        return "bar" if look == "clock" and not 2 <= tracker.most - (tracker.least or 0) <= MOST_SEGMENTS else look
