"""What a Left Coast campaign is made of, with its secrets still in it. Only `view.py` lets any of it out."""

from dataclasses import dataclass, field
from typing import Self

from kitgen.campaign.model.editions import Keepers, jointly, keepers
from kitgen.campaign.model.events import Event
from kitgen.campaign.model.names import Index
from kitgen.campaign.replay.world.entries import Entry, Person
from kitgen.games.left_coast.dice import Outcome
from kitgen.games.left_coast.terms import AFTER_RESET, STEPS_IN_A_GOAL


@dataclass(eq=False)
class ChartEntry(Entry):
    """Something written on the chart. `order` counts from its first public appearance, and is 0 until then."""

    author: "Author | None" = None
    quadrant: str = ""
    order: int = 0
    # The places that it has left, as (Author, quadrant, order), so that its neighbours keep theirs.
    vacated: list[tuple["Author | None", str, int]] = field(default_factory=list)
    upcoming: dict["Upcoming", None] = field(default_factory=dict)

    def hidden_for_its_sake(self) -> list[str]:
        return [*super().hidden_for_its_sake(), *(row.note for row in self.upcoming if row.keepers is None)]

    def keep_hidden(self) -> None:
        super().keep_hidden()
        for row in self.upcoming:
            row.keepers = row.secrecy

    def merge_into(self, other: Self) -> None:
        super().merge_into(other)
        other.upcoming |= self.upcoming
        self.upcoming = {}


@dataclass(eq=False)
class Character(ChartEntry, Person):
    """An NPC or an Author. Their secrets are "secret", "stance" and "want" and, for an Author, "agenda"."""


@dataclass(eq=False)
class Goal:
    """What an Author is working towards, and how many of its steps are `done`."""

    text: str
    steps: list[str]
    done: int = 0

    @property
    def is_complete(self) -> bool:
        return self.done >= (len(self.steps) or STEPS_IN_A_GOAL)


@dataclass(eq=False)
class Trouble:
    """One of an Author's problems."""

    text: str
    session: int


@dataclass(eq=False)
class Work:
    """A story that was sold, and the bonus dice that it still has to give."""

    title: str
    format: str
    genre: str
    points: int
    dice_left: int
    session: int


@dataclass(eq=False)
class Author(Character):
    """A player's own character."""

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
    def is_lead(self) -> bool:
        return True

    @property
    def owners(self) -> frozenset[str]:
        return keepers(self.gm, self.player)

    @property
    def resets_due(self) -> list[str]:
        """The ratings that are at 0 or 7."""
        return resets_due(self.ratings)


def resets_due(ratings: dict[str, int]) -> list[str]:
    """The ratings that are at 0 or 7, with the Weird's first."""
    return sorted((key for key, value in ratings.items() if value in AFTER_RESET), key=lambda key: key != "weird")


@dataclass(eq=False)
class Upcoming:
    """A row of the Next Scenes list."""

    subject: ChartEntry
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
    """A roll that someone won, and how its victory points were spent. `left` of them are still unspent."""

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

    @property
    def is_a_failed_sale(self) -> bool:
        """Whether it is a Money roll that the GM won."""
        return self.rating == "money" and self.outcome.winner == "gm"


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
    cast: list[ChartEntry] = field(default_factory=list)
    frozen: dict[str, int] = field(default_factory=dict)
    conflicts: list[Conflict] = field(default_factory=list)
    # How often each thing that a rule limits or asks for has happened, by a name for it.
    tally: dict[str, int] = field(default_factory=dict)
    review_events: list[Event] = field(default_factory=list)
    is_over: bool = False

    @property
    def unspent(self) -> int:
        return sum(conflict.left for conflict in self.conflicts)

    def count(self, what: str) -> int:
        self.tally[what] = self.tally.get(what, 0) + 1
        return self.tally[what]
