"""What a beat of the story can be `about`."""

from dataclasses import dataclass

from kitgen.campaign.model.story import Mention, Staging
from kitgen.games.left_coast.dice import Die, Outcome


@dataclass(frozen=True, slots=True)
class Change:
    """A rating's move. `before` and `after` are None if the log never gave the rating."""

    rating: str
    before: int | None
    after: int | None
    step: int = 0
    by: str = ""

    @property
    def has_moved(self) -> bool:
        return self.before != self.after or (self.after is None and self.step != 0)

    @property
    def direction(self) -> str:
        """The last word of the key of the phrase that tells it."""
        if self.after is None:
            return "up" if self.step > 0 else "down"
        if self.before is None:
            return "set"
        if self.after == self.before:
            return "same"
        return "up_to" if self.after > self.before else "down_to"


@dataclass(frozen=True, slots=True)
class Roll:
    """A conflict's roll. With no dice, the result is as the scribe gave it."""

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


@dataclass(frozen=True)
class TurnStaging(Staging):
    """Whose scene it was, and how things stood after it."""

    reset: str = ""
    author: Mention | None = None
    sidekick: Mention | None = None
    genre: str = ""
    after: Standing | None = None

    @property
    def named(self) -> tuple[Mention, ...]:
        return *filter(None, (self.author, self.sidekick)), *self.cast

    @property
    def present(self) -> tuple[Mention, ...]:
        """The Weird's cutaway is played without the Author."""
        return self.named[1:] if self.reset == "weird" else self.named
