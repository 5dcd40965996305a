"""The other bots. Except for the random one, each is the sensible bot with one habit exaggerated."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import TypeVar

from kitgen.games.creative_writer.cards import EXTRAS
from kitgen.games.creative_writer.play.pieces import Card, Manuscript, Player, Publisher
from kitgen.games.creative_writer.play.sensible import Sensible
from kitgen.games.creative_writer.play.table import MOST_DRAFTS, BotTable
from kitgen.games.creative_writer.play.turns import Strategy

T = TypeVar("T")


class Rusher(Sensible):
    """Never tours: five books, as fast as may be."""

    def wants_to_tour(self, table: BotTable, me: Player) -> bool:
        return False


class Tourer(Sensible):
    """Tours whenever it has a book."""

    books_before_touring = 1


class Spoiler(Sensible):
    """Turns every card that it can against the others."""

    spite = 100

    def fears(self, table: BotTable, me: Player, rival: Player) -> bool:
        return True


class Milker(Sensible):
    """Piles Plots and Characters on its first book, tours until that is Out of Print, and then plays sensibly."""

    extras_wanted = 7
    last_round_of_piling = 14
    spite = 0

    def is_piling(self, table: BotTable, me: Player) -> bool:
        """Whether it is still adding to its first book."""
        is_big = any(len(draft.extras) >= self.extras_wanted for draft in me.drafts)
        return me.career == 0 and table.round <= self.last_round_of_piling and not is_big

    def has_room(self, me: Player) -> bool:
        return super().has_room(me) if me.career else not me.drafts

    def corner(self, table: BotTable, me: Player) -> str | None:
        if self.is_piling(table, me):
            can_borrow_an_extra = any(card.type in EXTRAS for card in table.discards)
            return "library" if can_borrow_an_extra and not self.missing(me) else "home"
        return "tour" if me.career == 1 and me.books else super().corner(table, me)


class Haphazard:
    """Picks among the legal moves by chance."""

    def __init__(self, chance: Random) -> None:
        self.chance = chance

    def maybe(self, options: Sequence[T], likelihood: float = 0.5) -> T | None:
        """One of the options at random, with this likelihood; otherwise None."""
        return self.chance.choice(options) if options and self.chance.random() < likelihood else None

    def corner(self, table: BotTable, me: Player) -> str | None:
        return self.maybe(list(table.box.corners), 0.4)

    def borrow(self, table: BotTable, me: Player) -> Card | None:
        return self.maybe([card for card in table.discards if card.type != "event"], 1)

    def scrap(self, table: BotTable, me: Player) -> tuple[Manuscript, Card, bool] | None:
        own = [(draft, card, False) for draft in me.drafts for card in draft.cards]
        hostile = [(draft, card, True) for draft in me.drafts for card in draft.hostile]
        return self.maybe(own + hostile, 0.2)

    def restore(self, table: BotTable, me: Player) -> Manuscript | None:
        return self.maybe([book for book in me.books if book.is_remaindered], 1)

    def event(self, table: BotTable, me: Player, *, has_moved: bool) -> tuple[Card, Publisher | None] | None:
        card = self.maybe([card for card in me.hand if card.type == "event"])
        if card is None:
            return None
        if card.op != "close":
            return card, None
        companies = [
            square.publisher for square in table.box.board if square.publisher and not square.publisher.is_self
        ]
        company = self.maybe(companies, 1)
        return (card, company) if company else None

    def builds(self, table: BotTable, me: Player) -> Iterator[tuple[Card, Manuscript | None]]:
        for card in list(me.hand):
            drafts = [*me.drafts, Manuscript()] if len(me.drafts) < MOST_DRAFTS else me.drafts
            if draft := self.maybe([draft for draft in drafts if table.can_add(draft, card)], 0.8):
                yield card, draft if draft in me.drafts else None

    def attack(self, table: BotTable, me: Player) -> tuple[Card, Manuscript] | None:
        card = self.maybe([card for card in me.hand if card.type in EXTRAS and card.harm is not None])
        if card is None:
            return None
        rivals = [player for player in table.players if player is not me]
        target = self.maybe([draft for rival in rivals for draft in rival.drafts if table.can_attack(draft)], 1)
        return (card, target) if target else None

    def discards(self, table: BotTable, me: Player) -> list[Card]:
        return [card for card in me.hand if self.chance.random() < 0.25]

    def offer(self, table: BotTable, me: Player, publisher: Publisher) -> tuple[Manuscript, Card | None] | None:
        opener = self.maybe([card for card in me.hand if card.op == "similar_media"])
        accepted = [draft for draft in me.drafts if table.accepts(publisher, draft, similar=opener is not None)]
        draft = self.maybe(accepted, 0.9)
        return (draft, opener) if draft else None

    def pitch(self, table: BotTable, me: Player, needed: int) -> Card | None:
        return self.maybe([card for card in me.hand if card.op == "pitch"])

    def respond(self, table: BotTable, me: Player, rival: Player, needed: int) -> Card | None:
        return self.maybe([card for card in me.hand if card.type == "publishing" and card.harm is not None], 0.25)

    def reroll(self, table: BotTable, me: Player, needed: int) -> Card | None:
        return self.maybe([card for card in me.hand if card.op == "reroll"])


STRATEGIES: dict[str, Callable[[Random], Strategy]] = {
    "sensible": Sensible,
    "random": Haphazard,
    "rusher": Rusher,
    "tourer": Tourer,
    "spoiler": Spoiler,
    "milker": Milker,
}
