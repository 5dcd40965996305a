"""The kit's cards and squares, in the form that the engine plays with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from kitgen.games.creative_writer import cards
from kitgen.games.creative_writer.board import BoardSquare, PublisherTerms
from kitgen.games.creative_writer.content import Content
from kitgen.games.creative_writer.effects import ON_MANUSCRIPTS

VARIANTS = ("word-limit", "genius", "deadline")


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """A card, flattened so that it is quick to play with.

    `op`, `amount` and `family` are its first effect's. `likes` is extra popularity for a family or a theme, and `harm`
    is the amount of its hostile effect.
    """

    name: str
    type: str
    op: str
    amount: int
    family: str
    medium: str
    theme: str
    likes: tuple[tuple[str, str, int], ...]
    harm: int | None
    is_required: bool

    def worth(self, family: str, theme: str) -> int:
        """The popularity that it adds to a book of this family and theme."""
        worth = self.amount
        for liked_family, liked_theme, amount in self.likes:
            if liked_family in ("", family) and liked_theme in ("", theme):
                worth += amount
        return worth


@dataclass(frozen=True, slots=True, eq=False)
class Publisher:
    """A company to offer drafts to. `score` is the roll that a deal needs, and `base` is added to royalties."""

    name: str
    score: int
    base: int
    media: frozenset[str]
    families: frozenset[str]
    is_self: bool


@dataclass(frozen=True, slots=True)
class Square:
    """A square of the board. `op` and `amount` are an element's effect."""

    name: str
    type: str
    op: str = ""
    amount: int = 0
    publisher: Publisher | None = None


@dataclass(frozen=True)
class GameBox:
    """All that stays the same from game to game. `corners` gives each corner's index on the board."""

    deck: tuple[Card, ...]
    board: tuple[Square, ...]
    corners: dict[str, int]
    variants: frozenset[str] = frozenset()


def unpack(content: Content, variants: Sequence[str] = ()) -> GameBox:
    """Turn a kit's content into the pieces to play with. The copies of a card are one object."""
    families = {code: medium.family for code, medium in content.terms.media.items()}
    made = {id(card): _card(card, families) for card in content.deck}
    deck = tuple(made[id(card)] for card in content.deck)
    publishers = {str(publisher.name): _publisher(publisher, families) for publisher in content.publishers}
    board = tuple(_square(square, publishers) for square in content.board)
    corners = {square.type: index for index, square in enumerate(board) if square.type not in ("publisher", "element")}
    return GameBox(deck, board, corners, frozenset(variants))


def _card(written: cards.DeckCard, families: Mapping[str, str]) -> Card:
    first, *others = written.own
    medium = str(written.medium or "")
    bonuses = [effect for effect in others if effect.op in ON_MANUSCRIPTS]
    return Card(
        name=written.name,
        type=written.type,
        op=first.op,
        amount=first.amount,
        family=families.get(medium) or first.family or "",
        medium=medium,
        theme=str(written.theme or ""),
        likes=tuple((bonus.family or "", str(bonus.theme or ""), bonus.amount) for bonus in bonuses),
        harm=written.hostile.amount if written.hostile else None,
        is_required=written.type in cards.REQUIRED,
    )


def _publisher(terms: PublisherTerms, families: Mapping[str, str]) -> Publisher:
    return Publisher(
        name=str(terms.name),
        score=terms.score,
        base=terms.base,
        media=frozenset(map(str, terms.media)),
        families=frozenset(families[medium] for medium in terms.media),
        is_self=terms.is_self,
    )


def _square(written: BoardSquare, publishers: Mapping[str, Publisher]) -> Square:
    return Square(
        name=written.name,
        type=written.type,
        op=written.effect.op if written.effect else "",
        amount=written.effect.amount if written.effect else 0,
        publisher=publishers.get(written.name) if written.publisher else None,
    )


@dataclass(slots=True, eq=False)
class Manuscript:
    """A stack of cards on the table: a draft until it has a publisher, and then a book.

    `events` are the Events that have acted on it, and that stay with it.
    """

    required: dict[str, Card] = field(default_factory=dict)
    extras: list[Card] = field(default_factory=list)
    hostile: list[Card] = field(default_factory=list)
    publisher: Publisher | None = None
    is_remaindered: bool = False
    number: int = 0
    events: list[Card] = field(default_factory=list)

    @property
    def cards(self) -> list[Card]:
        """Its writer's own cards, without the hostile ones."""
        return [*self.required.values(), *self.extras]

    @property
    def is_complete(self) -> bool:
        """Whether it has a Media Type, a Genre and a Setting."""
        return len(self.required) == len(cards.REQUIRED)

    @property
    def family(self) -> str:
        """The family of its medium. Until it has one, "?", which no card likes."""
        return self.required["media"].family if "media" in self.required else "?"

    @property
    def theme(self) -> str:
        """The theme of its Setting. Without one, "?", which no card likes."""
        if "setting" not in self.required:
            return "?"
        return self.required["setting"].theme or "?"

    @property
    def popularity(self) -> int:
        """What all its cards come to, the hostile ones included."""
        family, theme = self.family, self.theme
        own = sum(card.worth(family, theme) for card in self.cards)
        return own + sum(card.harm or 0 for card in self.hostile)


@dataclass(slots=True, eq=False)
class Player:
    """A bot's seat at the table. `books` are those in print, and `career` counts all that it has published.

    `events` are the Events that have acted on the player alone, and that stay with them.
    """

    seat: int
    square: int
    cash: int
    hand: list[Card] = field(default_factory=list)
    drafts: list[Manuscript] = field(default_factory=list)
    books: list[Manuscript] = field(default_factory=list)
    career: int = 0
    events: list[Card] = field(default_factory=list)
