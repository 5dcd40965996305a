"""The state of one game, with a method for each move. A move that breaks a rule raises IllegalMove."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from kitgen.games.creative_writer.cards import EXTRAS
from kitgen.games.creative_writer.play.pieces import Card, GameBox, Manuscript, Player, Publisher
from kitgen.games.creative_writer.scoring import BESTSELLER_BONUS, BOOKS_TO_FINISH, STARTING_CASH

HAND, MOST_DRAFTS = 5, 3
DECLINES_UP_TO = 4
# The "word limit" variant.
MOST_EXTRAS, MOST_HOSTILE = 3, 2


class IllegalMove(Exception):
    """A bot chose something that the rules do not allow. The message is the rule."""


def require(allowed: object, rule: str) -> None:
    """Raise IllegalMove, with the rule, unless the move is allowed."""
    if not allowed:
        raise IllegalMove(rule)


@dataclass(frozen=True, slots=True)
class Happening:
    """Something that a log would note. Its `kind` is "publish", "tour", "restore" or "cash"."""

    kind: str
    round: int
    seat: int
    amounts: tuple[int, ...] = ()
    book: Manuscript | None = None
    declined: bool = False


class BotTable:
    """One game in play. All its shuffles and dice come from `chance`, so a seed gives the same game."""

    def __init__(self, box: GameBox, players: int, chance: Random) -> None:
        self.box, self.chance = box, chance
        self.deck, self.discards = list(box.deck), list[Card]()
        chance.shuffle(self.deck)
        self.players = [Player(seat, box.corners["home"], STARTING_CASH) for seat in range(players)]
        self.lasting: Card | None = None
        self.closed: Publisher | None = None
        self.bestseller: Player | None = None
        self.round = 0
        self.history: list[Happening] = []
        # For playtests: who has held and used each card, the deals that fell through, and draws from empty piles.
        self.held: set[tuple[int, Card]] = set()
        self.used: set[tuple[int, Card]] = set()
        self.failed_deals: list[Publisher] = []
        self.empty_draws = 0
        for player in self.players:
            self.draw(player, HAND)

    def die(self) -> int:
        """Roll one die."""
        return int(self.chance.random() * 6) + 1

    def draw(self, player: Player, count: int) -> None:
        """Deal cards to a player. When the deck runs out, the discards are shuffled to make a new one."""
        for _ in range(count):
            if not self.deck:
                self.deck, self.discards = self.discards, []
                self.chance.shuffle(self.deck)
            if not self.deck:
                self.empty_draws += 1
                return
            player.hand.append(card := self.deck.pop())
            self.held.add((player.seat, card))

    def take(self, player: Player, card: Card, *, is_used: bool = True) -> Card:
        """Take a card out of a player's hand: to play it, or if not `is_used`, to throw it away."""
        require(card in player.hand, "a card is played from the hand")
        player.hand.remove(card)
        if is_used:
            self.used.add((player.seat, card))
        return card

    def pay(self, player: Player, amount: int) -> None:
        """Add to a player's cash, or take from it. Nobody goes into debt."""
        player.cash = max(0, player.cash + amount)

    def fetch(self, player: Player, card: Card) -> None:
        """Take a card from the discards, at the Library."""
        require(card in self.discards and card.type != "event", "the Library lends any discard but an Event")
        self.discards.remove(card)
        player.hand.append(card)

    def can_add(self, draft: Manuscript, card: Card) -> bool:
        """Whether the draft has a place for this card."""
        if card.is_required:
            return card.type not in draft.required
        is_full = "word-limit" in self.box.variants and len(draft.extras) >= MOST_EXTRAS
        return card.type in EXTRAS and not is_full

    def build(self, player: Player, card: Card, draft: Manuscript | None) -> None:
        """Play a card onto one of the player's drafts. With no draft, start one."""
        require(self.box.board[player.square].publisher is None, "nobody builds on a publisher's square")
        is_allowed = draft in player.drafts if draft else len(player.drafts) < MOST_DRAFTS
        require(is_allowed, "a writer has up to three drafts")
        draft = draft or Manuscript()
        has_a_place = self.can_add(draft, card)
        require(has_a_place, "a draft has one each of Media Type, Genre and Setting, and Plots and Characters")
        self.take(player, card)
        if draft not in player.drafts:
            player.drafts.append(draft)
        if card.is_required:
            draft.required[card.type] = card
        else:
            draft.extras.append(card)

    def can_attack(self, draft: Manuscript) -> bool:
        """Whether the draft has room for another hostile card."""
        return "word-limit" not in self.box.variants or len(draft.hostile) < MOST_HOSTILE

    def attack(self, player: Player, card: Card, draft: Manuscript) -> None:
        """Play a card as a hostile one, onto a rival's draft."""
        require(card.type in EXTRAS and card.harm is not None, "only a Plot or Character is hostile")
        is_a_rivals = any(draft in rival.drafts for rival in self.players if rival is not player)
        require(is_a_rivals, "only a rival's draft is attacked")
        require(self.can_attack(draft), "a draft holds two hostile cards")
        draft.hostile.append(self.take(player, card))

    def scrap(self, player: Player, draft: Manuscript, card: Card, *, is_hostile: bool) -> None:
        """Discard a card from one of the player's drafts. A draft with no cards left is gone."""
        stack = draft.hostile if is_hostile else draft.cards
        require(draft in player.drafts and card in stack, "scrap a card of your own draft")
        if card.is_required:
            del draft.required[card.type]
        elif is_hostile:
            draft.hostile.remove(card)
        else:
            draft.extras.remove(card)
        self.discards.append(card)
        if not (draft.cards or draft.hostile):
            player.drafts.remove(draft)
            self.discards += draft.events

    def restore(self, player: Player, book: Manuscript) -> None:
        """Make a Remaindered book fresh again."""
        require(book in player.books and book.is_remaindered, "only your own Remaindered book is made fresh")
        book.is_remaindered = False
        self.history.append(Happening("restore", self.round, player.seat, book=book))

    def leave_event(self, player: Player, card: Card, affected: Manuscript | None) -> None:
        """Lay an Event that has acted with the manuscript that it `affected`, or else with its player."""
        if affected is None:
            player.events.append(card)
        elif affected in player.drafts or affected in player.books:
            affected.events.append(card)
        else:
            # The Event scrapped the draft's last card, so it is discarded too.
            self.discards.append(card)

    def make_lasting(self, card: Card, closed: Publisher | None) -> None:
        """Put a lasting Event in play, in place of the last. `closed` is the company that it closes, if any."""
        require((card.op == "close") == (closed is not None), "closing needs a company")
        require(not (closed and closed.is_self), "no Event touches Self Publishing")
        if self.lasting:
            self.discards.append(self.lasting)
        self.lasting, self.closed = card, closed

    def base(self, publisher: Publisher, family: str) -> int:
        """The publisher's base royalty for this family of media, as a lasting Event may have moved it."""
        event = self.lasting
        if event and event.op == "market" and event.family == family and not publisher.is_self:
            return publisher.base + event.amount
        return publisher.base

    def accepts(self, publisher: Publisher, draft: Manuscript, *, similar: bool = False) -> bool:
        """Whether the publisher will look at the draft. With `similar`, a medium of the same family will do."""
        if publisher is self.closed or not draft.is_complete:
            return False
        medium = draft.required["media"]
        return medium.medium in publisher.media or (similar and medium.family in publisher.families)

    def succeeds(self, publisher: Publisher, modifier: int) -> bool:
        """Roll for a deal."""
        die = self.die()
        return die + modifier >= publisher.score or (die == 6 and "genius" in self.box.variants)

    def royalty(self, player: Player, book: Manuscript) -> int:
        """Roll and pay a book's royalty, and return it. A closed company pays nothing."""
        assert book.publisher
        if book.publisher is self.closed:
            return 0
        earned = book.popularity + self.base(book.publisher, book.family) + self.die()
        if book.is_remaindered:
            earned -= 1
        self.pay(player, earned)
        return earned

    def publish(self, player: Player, draft: Manuscript, publisher: Publisher) -> None:
        """Turn a draft into a book, and pay its first royalty. A player's fifth makes them the BestSeller."""
        player.drafts.remove(draft)
        player.books.append(draft)
        player.career += 1
        draft.publisher, draft.number = publisher, player.career
        earned = self.royalty(player, draft)
        self.history.append(Happening("publish", self.round, player.seat, (earned,), draft))
        if player.career == BOOKS_TO_FINISH:
            self.bestseller = player

    def tour(self, player: Player) -> None:
        """Pay a royalty on each of the player's books, then roll to see whether they all decline."""
        if not player.books:
            return
        earned = tuple(self.royalty(player, book) for book in player.books)
        declined = self.die() <= DECLINES_UP_TO
        self.history.append(Happening("tour", self.round, player.seat, earned, declined=declined))
        if not declined:
            return
        for book in list(player.books):
            if book.is_remaindered:
                player.books.remove(book)
                self.discards += book.cards + book.hostile + book.events
            book.is_remaindered = True

    def score(self, player: Player) -> int:
        """A player's cash, and the bonus if they are the BestSeller."""
        return player.cash + (BESTSELLER_BONUS if player is self.bestseller else 0)

    def winners(self) -> Sequence[Player]:
        """Whoever has the best score. A tie goes to the most books published, or else is shared."""
        best = max((self.score(player), player.career) for player in self.players)
        return [player for player in self.players if (self.score(player), player.career) == best]
