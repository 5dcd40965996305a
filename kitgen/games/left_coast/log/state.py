"""The state of a campaign, and how a line's words find the people and things in it."""

from abc import ABC
from collections.abc import Sequence

from kitgen.base.reading.characters import unquoted
from kitgen.campaign.model.editions import player_key
from kitgen.campaign.model.events import Event, find_term
from kitgen.campaign.model.names import Index
from kitgen.campaign.replay.table import UnknownName
from kitgen.campaign.replay.world.entries import Entry
from kitgen.campaign.replay.world.world import World
from kitgen.games.left_coast.log.things import Author, Character, ChartEntry, Conflict, Play, Upcoming
from kitgen.games.left_coast.terms import RATINGS, Terms


def term_and_name(words: list[str], terms: Terms) -> tuple[str | None, str]:
    """The term that is the last of the words or else the first, and the rest of them."""
    if words:
        for word, rest in ((words[-1], words[:-1]), (words[0], words[1:])):
            if term := find_term(word, terms):
                return term, " ".join(rest)
    return None, ""


class State(World[ChartEntry, Character], ABC):
    """Where a Left Coast campaign stands, with its secrets."""

    def __init__(self) -> None:
        super().__init__()
        self.pens: dict[str, str] = {}
        self.away: dict[str, str] = {}
        self.authors: list[Author] = []
        self.upcoming: dict[Upcoming, None] = {}
        self.loose_subjects: dict[tuple[tuple[str, ...], bool], ChartEntry] = {}
        self.unspent = 0
        # The ratings at the session's last line, before the end of its last scene changed any.
        self.ratings_in_play: dict[Author, dict[str, int]] = {}
        self.conflicts: list[Conflict] = []
        self.author_index = Index[Author]()
        self.written = 0
        self.is_setup, self.is_resumed, self.is_opening_round = True, False, True
        self.story_rating, self.round = 1, 1
        self.played: dict[Author, None] = {}
        self.current: Author | None = None
        self.play_now: Play | None = None
        self.last_play: Play | None = None
        self.ender: str | None = None
        self.has_ended = False
        self.session_tally: dict[object, int] = {}
        self.unearned_goals: list[Event] = []

    @property
    def present(self) -> list[Author]:
        """The Authors whose players are at the table."""
        return [author for author in self.authors if player_key(author.player) not in self.away]

    def count(self, what: str) -> int:
        """Note something in the scene being played. Hidden lines are no part of the open game's bookkeeping."""
        return self.play_now.count(what) if self.play_now and self.secrecy is None else 0

    def resetting(self, *ratings: str) -> bool:
        """Whether the scene being played resets one of these ratings or, with none given, any."""
        return self.play_now is not None and self.play_now.reset in (ratings or RATINGS)

    def note_arrival(self, entry: ChartEntry) -> None:
        super().note_arrival(entry)
        if entry.keepers is None:
            self.written += 1
            entry.order = self.written

    def note_names(self, person: Character) -> None:
        if isinstance(person, Author):
            self.author_index.remove(person)
            self.author_index.add(person, person.name, *person.aliases)

    def player(self, event: Event, typed: str) -> str:
        """A known player, who may be named by their Author."""
        return super().player(event, self.keeper_called(typed))

    def keeper_called(self, name: str) -> str:
        authors = [] if player_key(name) in self.players else self.author_index.matching(name, 2)
        return authors[0].player if len(authors) == 1 and authors[0].player else name

    def author_of(self, player: str) -> Author | None:
        return next((author for author in self.authors if player and author.player == player), None)

    def winning_author(self, conflict: Conflict) -> Author | None:
        """The Author of whoever won a conflict: the player's, or the GM's own."""
        return conflict.author if conflict.outcome.winner == "player" else self.author_of(conflict.gm)

    def gm_of(self, author: Author) -> str:
        """Their GM, or whoever stands in for this scene."""
        play = self.play_now
        return play.stand_in if play and play.stand_in and play.author is author else author.gm

    def author(self, event: Event, typed: str = "") -> Author:
        """The Author named, or else the scene's."""
        if typed := unquoted(typed or event.get("author")):
            by_player = self.author_of(self.players.get(player_key(typed), ""))
            return self.only_match(
                event, typed, self.author_index.matching(typed) or filter(None, [by_player]), "Author"
            )
        if default := self.default_author(event):
            return default
        if event.keeper:
            raise UnknownName(event, event.keeper, 'say whose Author this is about, with "| author: Name"')
        raise event.refusal(
            "incomplete-event", "no scene says which Author this is about; name them, or start with /scene"
        )

    def default_author(self, event: Event) -> Author | None:
        """Whom a line that names no Author is about: in a GM's private file theirs, or else the scene's."""
        if event.keeper:
            return next((author for author in self.authors if player_key(author.gm) == player_key(event.keeper)), None)
        if self.play_now:
            return self.play_now.author
        return self.authors[0] if len(self.authors) == 1 else None

    def nearest(self, typed: str, what: str) -> Sequence[Entry]:
        return (self.author_index.nearest(typed) or self.authors) if what == "Author" else super().nearest(typed, what)

    def author_and_rating(self, event: Event, words: list[str], example: str) -> tuple[Author, str]:
        """Read an Author and a rating from `Vern money`, `money Vern`, or just `money`."""
        if event.get("quadrant"):
            return self.author(event, " ".join(words)), event.term(event.get("quadrant"), "quadrant", RATINGS)
        event.needs(" ".join(words), "a quadrant", example)
        rating, name = term_and_name(words, RATINGS)
        if rating:
            return self.author(event, name), rating
        if self.author_index.matching(" ".join(words)):
            event.needs("", "a quadrant", example)
        return self.author(event, " ".join(words[:-1])), event.term(words[-1], "quadrant", RATINGS)
