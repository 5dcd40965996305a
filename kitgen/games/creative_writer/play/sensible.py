"""A bot that plays as a thoughtful newcomer might. It sees only its own hand and what is face up."""

from collections.abc import Iterator
from random import Random

from kitgen.games.creative_writer.cards import EXTRAS, REQUIRED
from kitgen.games.creative_writer.play.pieces import Card, Manuscript, Player, Publisher
from kitgen.games.creative_writer.play.table import MOST_DRAFTS, BotTable
from kitgen.games.creative_writer.scoring import BESTSELLER_BONUS, BOOKS_TO_FINISH


class Sensible:
    """The usual `Strategy`. Most other bots change its numbers, or one of its judgements."""

    books_before_touring = 4
    cards_kept_for_deals = 2
    # How much of the leading rival's loss counts as its own gain.
    spite = 1.05

    def __init__(self, chance: Random) -> None:
        self.chance = chance

    def wants_to_tour(self, table: BotTable, me: Player) -> bool:
        """Whether to go on Tour: with four books in print, or when finishing now would not win."""
        if len(me.books) >= self.books_before_touring:
            return True
        if me.career < BOOKS_TO_FINISH - 1 or not me.books:
            return False
        if not self.is_ready(me):
            return True
        most_cash = max(rival.cash for rival in self.rivals(table, me))
        return me.cash + BESTSELLER_BONUS < most_cash

    def is_ready(self, me: Player) -> bool:
        """Whether it has a draft to offer."""
        return any(draft.is_complete for draft in me.drafts)

    def rivals(self, table: BotTable, me: Player) -> list[Player]:
        """The other players."""
        return [player for player in table.players if player is not me]

    def corner(self, table: BotTable, me: Player) -> str | None:
        """Tour if that pays, roll if a draft is ready, and otherwise go for cards."""
        if self.wants_to_tour(table, me):
            return "tour"
        if self.is_ready(me):
            return None
        missing = self.missing(me)
        if len(missing) == 1 and any(card.type in missing for card in table.discards):
            return "library"
        return "home"

    def missing(self, me: Player) -> list[str]:
        """What the nearest draft still needs, beyond what is in hand."""
        held = {card.type for card in me.hand}
        needs: Iterator[list[str]] = (
            [kind for kind in REQUIRED if kind not in draft.required and kind not in held] for draft in me.drafts
        )
        return min(needs, key=len, default=[kind for kind in REQUIRED if kind not in held])

    def gain(self, draft: Manuscript, card: Card) -> int:
        """What the card adds, with the bonuses that it turns on."""
        family, theme = draft.family, draft.theme
        if card.type not in ("media", "setting"):
            return card.worth(family, theme)
        before = sum(card.worth(family, theme) for card in draft.cards)
        if card.type == "media":
            family = card.family
        else:
            theme = card.theme or "?"
        return card.worth(family, theme) + sum(card.worth(family, theme) for card in draft.cards) - before

    def borrow(self, table: BotTable, me: Player) -> Card | None:
        """Take the best card of a type that is missing, or else the best Plot or Character."""
        missing = self.missing(me)
        wanted = [card for card in table.discards if card.type in missing]
        if not wanted:
            wanted = [card for card in table.discards if card.type in EXTRAS]
        draft = max(me.drafts, key=lambda draft: len(draft.required), default=None) or Manuscript()
        return max(wanted, key=lambda card: self.gain(draft, card), default=None)

    def scrap(self, table: BotTable, me: Player) -> tuple[Manuscript, Card, bool] | None:
        """Get rid of the most harmful hostile card, or else make room for a better card."""
        harmful = [(draft, card, True) for draft in me.drafts for card in draft.hostile if (card.harm or 0) < 0]
        return min(harmful, key=lambda choice: choice[1].harm or 0, default=None) or self.upgrade(table, me)

    def upgrade(self, table: BotTable, me: Player) -> tuple[Manuscript, Card, bool] | None:
        """A required card to throw out for a better one in hand, where it can build at once."""
        if table.box.board[me.square].publisher:
            return None
        for card in me.hand:
            if not card.is_required:
                continue
            for draft in me.drafts:
                if old := draft.required.get(card.type):
                    others = {kind: kept for kind, kept in draft.required.items() if kept is not old}
                    without = Manuscript(others, draft.extras)
                    if self.gain(without, card) > self.gain(without, old):
                        return draft, old, False
        return None

    def restore(self, table: BotTable, me: Player) -> Manuscript | None:
        """Choose the most popular of its Remaindered books."""
        return max((book for book in me.books if book.is_remaindered), key=lambda book: book.popularity, default=None)

    def event(self, table: BotTable, me: Player, *, has_moved: bool) -> tuple[Card, Publisher | None] | None:
        """Play the first Event in hand that would help. Before moving, play only one that adds to a Tour's takings."""
        for card in me.hand:
            if card.type != "event" or not (has_moved or card.op in ("market", "restore")):
                continue
            if card.op == "close":
                company = self.company_to_close(table, me)
                if company:
                    return card, company
            elif self.likes_event(table, me, card):
                return card, None
        return None

    def likes_event(self, table: BotTable, me: Player, card: Card) -> bool:
        """Whether an Event would help it now. One that moves a market must help it more than the average player."""
        if card.op == "market":
            works = [(*player.books, *player.drafts) for player in table.players]
            counts = [sum(work.family == card.family for work in own) for own in works]
            return card.amount * (counts[me.seat] - sum(counts) / len(counts)) > 0
        if card.op == "restore":
            return self.restore(table, me) is not None
        if card.op == "scrap":
            return self.scrap(table, me) is not None
        return card.amount > 0

    def company_to_close(self, table: BotTable, me: Player) -> Publisher | None:
        """The publisher of the rivals' most popular book, leaving out those that publish the bot too."""
        own = [book.publisher for book in me.books]
        books = [book for rival in self.rivals(table, me) for book in rival.books]
        targets = [
            book for book in books if book.publisher and not book.publisher.is_self and book.publisher not in own
        ]
        return max(targets, key=lambda book: book.popularity).publisher if targets else None

    def has_room(self, me: Player) -> bool:
        """Whether another draft is allowed, and could still be published."""
        return len(me.drafts) < min(MOST_DRAFTS, BOOKS_TO_FINISH - me.career)

    def builds(self, table: BotTable, me: Player) -> Iterator[tuple[Card, Manuscript | None]]:
        """Build for as long as any card is worth it."""
        while best := self.best_build(table, me):
            yield best

    def best_build(self, table: BotTable, me: Player) -> tuple[Card, Manuscript | None] | None:
        """The card most worth building with, and its draft or None for a new one."""
        best: tuple[Card, Manuscript | None] | None = None
        best_merit = -99.0
        drafts = [*me.drafts, Manuscript()] if self.has_room(me) else me.drafts
        for card in me.hand:
            if not (card.is_required or card.type in EXTRAS):
                continue
            for draft in drafts:
                if not table.can_add(draft, card):
                    continue
                gain = self.gain(draft, card)
                # Required cards first and the fullest draft first, so that something is always nearly ready.
                if card.is_required:
                    is_worth_it = gain >= -1
                    merit: float = gain + 20 + 3 * len(draft.required)
                else:
                    is_worth_it = gain >= 1 and not self.is_better_as_attack(card, gain)
                    merit = gain + 0.4 * len(draft.required)
                if is_worth_it and merit > best_merit:
                    best = card, (draft if draft in me.drafts else None)
                    best_merit = merit
        return best

    def is_better_as_attack(self, card: Card, gain: int) -> bool:
        """Whether the card would cost a rival more than the `gain` of building with it."""
        return -(card.harm or 0) * self.spite > gain

    def attack(self, table: BotTable, me: Player) -> tuple[Card, Manuscript] | None:
        """Play its most harmful card on the fullest draft of the leading rival."""
        weapons = [card for card in me.hand if card.type in EXTRAS and (card.harm or 0) < 0]
        # Elsewhere it has just built, so these cards are spare. On a publisher's square it could not build, so it
        # keeps those that are worth more in a draft of its own.
        if table.box.board[me.square].publisher:
            weapons = [card for card in weapons if -(card.harm or 0) * self.spite > card.amount]
        if not weapons:
            return None
        drafts = [
            (rival, draft) for rival in self.rivals(table, me) for draft in rival.drafts if table.can_attack(draft)
        ]
        if not drafts:
            return None

        def threat(candidate: tuple[Player, Manuscript]) -> tuple[int, int, float]:
            rival, draft = candidate
            return rival.career * 10 + rival.cash, len(draft.required), self.chance.random()

        _, target = max(drafts, key=threat)
        return min(weapons, key=lambda card: card.harm or 0), target

    def discards(self, table: BotTable, me: Player) -> list[Card]:
        """Keep the best few cards of each type that it has a use for, and throw away the rest."""
        kept: list[Card] = []
        for card in sorted(me.hand, key=lambda card: -card.amount):
            alike = sum(other.type == card.type for other in kept)
            if card.is_required:
                is_needed = self.has_room(me) or any(card.type not in draft.required for draft in me.drafts)
                is_kept = is_needed and not alike and card.amount >= -1
            elif card.type == "publishing":
                is_useful = card.op != "pitch" or card.amount > 0 or (card.harm or 0) < 0
                is_kept = is_useful and alike < self.cards_kept_for_deals
            elif card.type == "event":
                is_useful = card.op == "scrap" or (card.op in ("restore", "close") and bool(me.books))
                is_kept = is_useful and not alike
            else:
                is_kept = alike < 2 and card.amount > 0
            if is_kept:
                kept.append(card)
        if len(kept) > 3 and not self.is_ready(me):
            kept = sorted(kept, key=lambda card: not card.is_required)[:3]
        spare = list(me.hand)
        for card in kept:
            spare.remove(card)
        return spare

    def offer(self, table: BotTable, me: Player, publisher: Publisher) -> tuple[Manuscript, Card | None] | None:
        """Offer its most popular draft that the publisher takes. Spend a card on a similar medium only if it must."""
        if drafts := [draft for draft in me.drafts if table.accepts(publisher, draft)]:
            return max(drafts, key=lambda draft: draft.popularity), None
        opener = next((card for card in me.hand if card.op == "similar_media"), None)
        drafts = [draft for draft in me.drafts if opener and table.accepts(publisher, draft, similar=True)]
        return (max(drafts, key=lambda draft: draft.popularity), opener) if drafts else None

    def pitch(self, table: BotTable, me: Player, needed: int) -> Card | None:
        """Play the card that comes nearest to making the deal certain, unless it nearly is already."""
        helpful = [card for card in me.hand if card.op == "pitch" and card.amount > 0] if needed > 2 else []
        return min(helpful, key=lambda card: abs(needed - 1 - card.amount), default=None)

    def respond(self, table: BotTable, me: Player, rival: Player, needed: int) -> Card | None:
        """Spoil a deal that it fears and that the die can still make, with the card that it needs least."""
        if not 1 <= needed <= 6 or not self.fears(table, me, rival):
            return None
        weapons = [card for card in me.hand if card.type == "publishing" and (card.harm or 0) < 0]
        return min(weapons, key=lambda card: card.amount, default=None)

    def fears(self, table: BotTable, me: Player, rival: Player) -> bool:
        """Whether this deal would end the game with the rival ahead of it."""
        return rival.career == BOOKS_TO_FINISH - 1 and rival.cash + BESTSELLER_BONUS > me.cash

    def reroll(self, table: BotTable, me: Player, needed: int) -> Card | None:
        """Roll again whenever it has the card, and the roll can be made."""
        return next((card for card in me.hand if card.op == "reroll"), None) if needed <= 6 else None
