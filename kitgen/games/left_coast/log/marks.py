"""What a beat of the story can be `about`."""

from dataclasses import dataclass

from kitgen.games.left_coast.dice import Die, Outcome
from kitgen.journal.story import Mention


@dataclass(frozen=True, slots=True)
class Change:
    """A rating's move. `before` and `after` are None if the log never gave the rating."""

    rating: str
    before: int | None
    after: int | None
    step: int = 0
    by: str = ""


@dataclass(frozen=True, slots=True)
class Roll:
    """With no dice, the result is as the scribe gave it."""

    outcome: Outcome
    player: tuple[Die, ...] = ()
    gm: tuple[Die, ...] = ()
    bonuses: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Sale:
    format: str
    genre: str
    points: int


@dataclass(frozen=True, slots=True)
class Standing:
    """The Story rating and each Author's, by id."""

    story: int
    ratings: dict[str, dict[str, int]]


@dataclass(frozen=True, slots=True)
class Staging:
    """What kind of scene it was, and how things stood after it."""

    kind: str = ""
    reset: str = ""
    author: Mention | None = None
    sidekick: Mention | None = None
    cast: tuple[Mention, ...] = ()
    place: str = ""
    weather: str = ""
    genre: str = ""
    after: Standing | None = None
