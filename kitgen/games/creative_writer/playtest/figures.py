"""Turn a playtest's counts into shares, averages and confidence intervals."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from kitgen.games.creative_writer.play.pieces import GameBox
from kitgen.games.creative_writer.playtest.tally import ONE_WIN, Tally

MAIN = "main"
LONG_GAME = 60


@dataclass(frozen=True)
class Share:
    """A proportion, with Wilson's 95% interval."""

    share: float
    low: float
    high: float
    out_of: int

    @classmethod
    def of(cls, count: float, out_of: int, z: float = 1.96) -> "Share":
        """The share that `count` is of `out_of`. `z` is the interval's reach, in standard deviations."""
        if not out_of:
            return cls(0, 0, 1, 0)
        share, pull = count / out_of, z * z / out_of
        middle = (share + pull / 2) / (1 + pull)
        reach = math.sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull)
        return cls(share, max(0, middle - reach), min(1, middle + reach), out_of)

    def surely(self) -> "Share":
        """The same share with a 99.9% interval. Among a hundred figures, some pass a 95% one by chance."""
        return Share.of(self.share * self.out_of, self.out_of, z=3.3)


@dataclass(frozen=True)
class CardFigures:
    """How one card did.

    `wins` is the win rate of the players who drew it. `lift` is that rate minus the average card's.
    """

    name: str
    type: str
    wins: Share
    lift: float
    played: Share
    popularity: float | None


@dataclass(frozen=True)
class PublisherFigures:
    """How one publisher did: its deals, the share of offers that it took, and its mean first royalty."""

    name: str
    deals: int
    accepted: float
    royalty: float
    wins: Share


@dataclass(frozen=True)
class Figures:
    """All that a playtest found, for the report, the flags and the JSON."""

    players: int
    games: int
    finished: int
    median_rounds: float | None
    rounds: dict[int, int]
    within_60_rounds: float
    seats: list[Share]
    # Each is against sensible bots in the other seats, whose wins in those same games are in `against`.
    strategies: dict[str, Share]
    against: dict[str, Share]
    bestseller_wins: float
    winning_score: float
    tour_share: float
    # For each round: the eventual winner's cash, and the others' mean.
    race: list[tuple[float, float]]
    cards: list[CardFigures]
    publishers: list[PublisherFigures]
    ran_dry: float
    none_left: dict[str, float]
    waiting_for: dict[str, float]


def _median(rounds: Counter[object], games: int) -> float | None:
    """The median length of a game. One that was cut off counts as longer than any, so there may be none."""
    passed, middle = 0, []
    for length in sorted(length for length in rounds if isinstance(length, int)):
        middle += [length for place in ((games - 1) // 2, games // 2) if passed <= place < passed + rounds[length]]
        passed += rounds[length]
    return sum(middle) / 2 if len(middle) == 2 else None


def figures(tallies: Mapping[str, Tally], box: GameBox, players: int) -> Figures:
    """Work out the figures. The `MAIN` match gives most; each other is one strategy against sensible bots."""
    main = tallies[MAIN]
    others = {name: tally for name, tally in tallies.items() if name != MAIN}
    games, ended = main["games"]["all"], main["games"]["ended"]
    lengths = sorted(length for length in main["rounds"] if isinstance(length, int))
    rounds = {length: main["rounds"][length] for length in lengths}
    strategies = {name: _bot_wins(main, name) for name in sorted(map(str, main["bot games"]))}
    strategies |= {name: _bot_wins(tally, name) for name, tally in others.items()}
    publishers = dict.fromkeys(square.publisher.name for square in box.board if square.publisher)
    return Figures(
        players=players,
        games=games,
        finished=ended,
        median_rounds=_median(main["rounds"], games),
        rounds=rounds,
        within_60_rounds=sum(count for length, count in rounds.items() if length <= LONG_GAME) / games,
        seats=[Share.of(main["seat wins"][seat] / ONE_WIN, ended) for seat in range(players)],
        strategies=strategies,
        against={name: _bot_wins(tally, "sensible") for name, tally in others.items()},
        bestseller_wins=main["games"]["bestseller_won"] / (ended or 1),
        winning_score=main["games"]["winning_score"] / (ended or 1),
        tour_share=main["earned"]["tour"] / (main["earned"]["tour"] + main["earned"]["publish"] or 1),
        race=_race(main, players),
        cards=_cards(main, box),
        publishers=[_publisher(main, name) for name in publishers],
        ran_dry=main["games"]["ran_dry"] / games,
        none_left=_shares(main["dry"], games),
        waiting_for=_shares(main["waits"], main["waits"].total()),
    )


def _bot_wins(tally: Tally, name: str) -> Share:
    return Share.of(tally["bot wins"][name] / ONE_WIN, tally["bot games"][name])


def _shares(counts: Counter[object], out_of: int) -> dict[str, float]:
    return {str(kind): count / out_of for kind, count in sorted(counts.items(), key=str)}


def _race(tally: Tally, players: int) -> list[tuple[float, float]]:
    """The winner's mean cash and the others', round by round, while a quarter of the games are still going."""
    race: list[tuple[float, float]] = []
    while True:
        number = len(race) + 1
        playing = tally["race games"][number]
        if not playing or playing < tally["games"]["ended"] / 4:
            return race
        winner = tally["winner's cash"][number] / playing
        everyone = tally["all cash"][number] / playing
        race.append((winner, (everyone - winner) / (players - 1)))


def _cards(tally: Tally, box: GameBox) -> list[CardFigures]:
    """The figures of each card, the greatest lift first. One that nobody drew has no lift."""
    usual_wins = tally["held wins"].total() / ONE_WIN / (tally["held"].total() or 1)
    types = {card.name: card.type for card in box.deck}
    found = []
    for name, kind in types.items():
        held, published = tally["held"][name], tally["published"][name]
        wins = Share.of(tally["held wins"][name] / ONE_WIN, held)
        found.append(
            CardFigures(
                name=name,
                type=kind,
                wins=wins,
                lift=(wins.share - usual_wins) * (1 if held else 0),
                played=Share.of(tally["used"][name], held),
                popularity=tally["popularity"][name] / published if published else None,
            )
        )
    return sorted(found, key=lambda card: -card.lift)


def _publisher(tally: Tally, name: str) -> PublisherFigures:
    deals = tally["deals"][name]
    offers = deals + tally["refusals"][name]
    return PublisherFigures(
        name=name,
        deals=deals,
        accepted=deals / (offers or 1),
        royalty=tally["first royalties"][name] / (deals or 1),
        wins=Share.of(tally["deal wins"][name] / ONE_WIN, deals),
    )
