"""What a campaign is made of, with its secrets still in it. Only `view.py` lets any of it out."""

from dataclasses import dataclass, field
from typing import TypeVar, cast

from kitgen.games.left_coast.dice import Outcome
from kitgen.games.left_coast.terms import AFTER_RESET
from kitgen.journal.editions import Keepers, jointly
from kitgen.journal.events import Event
from kitgen.journal.names import Index
from kitgen.journal.story import Mention
from kitgen.reading.values import Text

E = TypeVar("E", bound="Entry")


@dataclass(frozen=True)
class Secret:
    text: str
    keepers: frozenset[str]


@dataclass(eq=False)
class Entry:
    """Something written on the chart. `order` counts from its first public appearance, and is 0 until then."""

    name: str
    author: "Author | None" = None
    quadrant: str = ""
    owner: str = ""
    keepers: Keepers = None
    order: int = 0
    session: int = 0
    merged_into: "Entry | None" = None
    # The places that it has left, as (Author, quadrant, order), so that its neighbours keep theirs.
    vacated: list[tuple["Author | None", str, int]] = field(default_factory=list)
    links: list["Link"] = field(default_factory=list)
    upcoming: dict["Upcoming", None] = field(default_factory=dict)

    @property
    def now(self: E) -> E:
        entry: Entry = self
        while entry.merged_into:
            entry = entry.merged_into
        return cast(E, entry)

    @property
    def secrecy(self) -> Keepers:
        return self.keepers

    @property
    def mention(self) -> Mention:
        return Mention("", self.name)


@dataclass(eq=False)
class Person(Entry):
    id: str = ""
    seed: str = ""
    aliases: list[str] = field(default_factory=list)
    former_names: list[str] = field(default_factory=list)
    details: dict[str, str] = field(default_factory=dict)
    picture: Text | None = None
    # Under "secret", "stance" and "want"; for an Author, "agenda" too. Players may each hold one; the latest is last.
    secrets: dict[str, list[Secret]] = field(default_factory=dict)
    revealed: dict[str, str] = field(default_factory=dict)
    is_met: bool = False
    # The id that they had until they were revealed.
    hidden_id: str = ""
    is_from_private_file: bool = False

    @property
    def mention(self) -> Mention:
        return Mention(self.id, self.name)


@dataclass(eq=False)
class Goal:
    text: str
    steps: list[str]
    done: int = 0

    @property
    def is_complete(self) -> bool:
        return self.done >= (len(self.steps) or 3)


@dataclass(eq=False)
class Trouble:
    """One of an Author's problems."""

    text: str
    session: int


@dataclass(eq=False)
class Work:
    title: str
    format: str
    genre: str
    points: int
    dice_left: int
    session: int


@dataclass(eq=False)
class Author(Person):
    player: str = ""
    gm: str = ""
    ratings: dict[str, int] = field(default_factory=dict)
    goals: list[Goal] = field(default_factory=list)
    goal_index: Index[Goal] = field(default_factory=Index)
    active_goal: Goal | None = None
    goals_earned: int = 0
    problems: dict[Trouble, None] = field(default_factory=dict)
    problem_index: Index[Trouble] = field(default_factory=Index)
    works: list[Work] = field(default_factory=list)
    work_index: Index[Work] = field(default_factory=Index)
    banked: int = 0
    money_unlocked: bool = False
    need: str = ""
    must_play_family: bool = False
    dodged: int = 0
    designated: dict["Upcoming", None] = field(default_factory=dict)
    created: Event | None = None

    @property
    def resets_due(self) -> list[str]:
        """The Weird's comes first."""
        return sorted(
            (key for key, value in self.ratings.items() if value in AFTER_RESET), key=lambda key: key != "weird"
        )


@dataclass(eq=False)
class Link:
    ends: tuple[Entry, Entry]
    label: str
    owner: str
    keepers: Keepers
    session: int

    @property
    def secrecy(self) -> Keepers:
        return jointly(self.keepers, *(end.now.keepers for end in self.ends))


@dataclass(eq=False)
class Upcoming:
    """A row of the Next Scenes list."""

    subject: Entry
    note: str
    author: Author
    asked: str
    is_designated: bool
    keepers: Keepers
    # The table saw the point or the reset that made it, even if not what it says.
    is_earned: bool

    @property
    def secrecy(self) -> Keepers:
        return jointly(self.keepers, self.subject.now.keepers)

    @property
    def is_awaited(self) -> bool:
        return self.is_earned or self.secrecy is None


@dataclass(eq=False)
class Conflict:
    event: Event
    author: Author
    gm: str
    rating: str
    outcome: Outcome
    left: int
    is_verified: bool
    session: int
    options: list[str] = field(default_factory=list)
    directions: dict[tuple[Author, str], int] = field(default_factory=dict)
    outside_share: int = 0
    is_reviewed: bool = False


@dataclass(eq=False)
class Play:
    """The scene being played. `author` is in focus; `turn` is whose turn it uses, which differs in a Forgo scene."""

    event: Event
    kind: str
    author: Author
    turn: Author
    story: int
    reset: str = ""
    option: str = ""
    genre: str = ""
    stand_in: str = ""
    cast: list[Entry] = field(default_factory=list)
    frozen: dict[str, int] = field(default_factory=dict)
    conflicts: list[Conflict] = field(default_factory=list)
    # How often each thing that a rule limits or asks for has happened, by a name for it.
    tally: dict[str, int] = field(default_factory=dict)
    review_events: list[Event] = field(default_factory=list)
    is_over: bool = False

    def count(self, what: str) -> int:
        self.tally[what] = self.tally.get(what, 0) + 1
        return self.tally[what]
