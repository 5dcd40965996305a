"""Where one game stands. Nothing in it is secret, so every edition has the same view."""

from dataclasses import dataclass
from typing import Any

from kitgen.games.creative_writer.cards import DeckCard
from kitgen.games.creative_writer.scoring import STARTING_CASH

FRESH, REMAINDERED, OUT_OF_PRINT = "fresh", "remaindered", "out of print"


@dataclass(frozen=True)
class PublishedBook:
    """A book as the log gives it. `number` counts its writer's books from 1."""

    number: int
    title: str
    cards: tuple[DeckCard, ...]
    hostile: tuple[DeckCard, ...]
    publisher: str | None
    royalty: int | None
    round: int | None
    status: str = FRESH

    def first(self, *types: str) -> DeckCard | None:
        """A card of the earliest of these types that the book has."""
        return next((card for kind in types for card in self.cards if card.type == kind), None)

    def as_json(self) -> dict[str, Any]:
        """The book for `kitgen state`, with its cards by name."""
        return vars(self) | {
            "cards": [card.name for card in self.cards],
            "hostile": [card.name for card in self.hostile],
        }


@dataclass(frozen=True)
class LoggedPlayer:
    """A player in a logged game. `writer` is the character on their pawn."""

    name: str
    seat: int
    writer: str | None = None
    cash: int = STARTING_CASH
    bonus: int = 0
    tours: int = 0
    books: tuple[PublishedBook, ...] = ()

    @property
    def score(self) -> int:
        """Their cash, and the bonus if they are the BestSeller."""
        return self.cash + self.bonus

    @property
    def merit(self) -> tuple[int, int]:
        """What players are ranked by: the score, and then the number of books."""
        return self.score, len(self.books)

    def as_json(self) -> dict[str, Any]:
        """The player for `kitgen state`."""
        counts = {"cash": self.cash, "published": len(self.books), "score": self.score, "tours": self.tours}
        return {"writer": self.writer, **counts, "books": [book.as_json() for book in self.books]}


@dataclass(frozen=True)
class Balance:
    """A player's cash after one event."""

    name: str
    round: int | None
    cash: int
    is_publication: bool


@dataclass(frozen=True)
class GameView:
    """One game as it stands, for templates and for `kitgen state`."""

    players: tuple[LoggedPlayer, ...]
    balances: tuple[Balance, ...]
    round: int | None
    is_over: bool

    @property
    def ranking(self) -> list[LoggedPlayer]:
        """The players, the best first."""
        return sorted(self.players, key=lambda player: player.merit, reverse=True)

    def rank(self, player: LoggedPlayer) -> int:
        """A player's place, from 1. Those who tie share one."""
        return 1 + sum(other.merit > player.merit for other in self.players)

    @property
    def leaders(self) -> list[LoggedPlayer]:
        """Whoever is in first place."""
        return [player for player in self.players if self.rank(player) == 1]

    @property
    def bestseller(self) -> str | None:
        """The name of the first player to publish five books, if any has."""
        return next((player.name for player in self.players if player.bonus), None)

    def as_json(self) -> dict[str, Any]:
        """The game as `kitgen state` prints it."""
        return {
            "round": self.round,
            "ended": self.is_over,
            "players": {player.name: player.as_json() for player in self.players},
            "bestseller": self.bestseller,
            "winners": [player.name for player in self.leaders if self.is_over],
        }
