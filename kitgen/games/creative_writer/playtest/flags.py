"""Find the figures that suggest a fault in the design. Nothing is flagged that chance could explain."""

from collections.abc import Iterator
from statistics import median

from kitgen.base.words import bundled_words
from kitgen.games.creative_writer.cards import REQUIRED_PER_PLAYER
from kitgen.games.creative_writer.play.turns import MOST_ROUNDS
from kitgen.games.creative_writer.playtest.figures import LONG_GAME, Figures

SHORTEST, LONGEST = 15, 28
SEAT_SLACK = 0.03
STRONG_LIFT, STRONG_POPULARITY = 0.12, 4
RARELY = 0.05


class Flag(str):
    """One finding, in English for the terminal. The report says it again in the kit's words, by `key` and `values`."""

    key: str
    values: dict[str, object]


def flags(found: Figures) -> list[str]:
    """A `Flag` for everything in these figures that is out of line."""
    return [*_supply(found), *_length(found), *_fairness(found), *_cards(found)]


def _flag(finding: str, **values: object) -> Flag:
    key = f"playtest.flags.{finding}"
    flag = Flag(bundled_words("creative-writer").say(key, **values))
    flag.key, flag.values = key, values
    return flag


def _supply(found: Figures) -> Iterator[Flag]:
    for kind, waiting in found.waiting_for.items():
        gone = found.none_left.get(kind, 0)
        if gone > 2 * RARELY or (waiting > 0.55 and found.games >= 20):
            needed = REQUIRED_PER_PLAYER * found.players
            yield _flag(f"too_few_cards.{kind}", waiting=f"{waiting:.0%}", gone=f"{gone:.0%}", needed=needed)
    if found.ran_dry > RARELY:
        yield _flag("ran_dry", share=f"{found.ran_dry:.0%}")


def _length(found: Figures) -> Iterator[Flag]:
    if cut := found.games - found.finished:
        yield _flag("cut_off", count=cut, games=found.games, rounds=MOST_ROUNDS)
    elif (too_long := 1 - found.within_60_rounds) > 0.01:
        yield _flag("ran_long", share=f"{too_long:.1%}", rounds=LONG_GAME)
    if (rounds := found.median_rounds) and not SHORTEST <= rounds <= LONGEST:
        finding = "too_short" if rounds < SHORTEST else "too_long"
        yield _flag(finding, rounds=f"{rounds:g}", shortest=SHORTEST, longest=LONGEST)


def _fairness(found: Figures) -> Iterator[Flag]:
    fair = 1 / found.players
    for seat, wins in enumerate(found.seats, 1):
        interval = wins.surely()
        could_be_fair = interval.low - SEAT_SLACK <= fair <= interval.high + SEAT_SLACK
        if wins.out_of and not could_be_fair:
            yield _flag("unfair_seat", seat=seat, share=f"{wins.share:.0%}", fair=f"{fair:.0%}")
    for name, sensible in found.against.items():
        wins = found.strategies[name]
        if wins.surely().low > max(sensible.share, fair):
            yield _flag("strong_strategy", name=name, share=f"{wins.share:.0%}", sensible=f"{sensible.share:.0%}")


def _cards(found: Figures) -> Iterator[Flag]:
    for card in found.cards:
        alike = [other.popularity for other in found.cards if other.type == card.type and other.popularity is not None]
        is_huge = card.popularity is not None and card.popularity >= median(alike) + STRONG_POPULARITY
        margin_of_error = card.wins.share - card.wins.surely().low
        if is_huge or card.lift - margin_of_error > STRONG_LIFT:
            yield _flag(
                "strong_card",
                name=card.name,
                adds=f"{card.popularity:+.1f}" if is_huge else None,
                usual=f"{median(alike):+.1f}" if is_huge else None,
                share=f"{card.wins.share:.0%}",
                lift=f"{100 * card.lift:+.0f}",
            )
        elif card.played.out_of >= 20 and card.played.share < RARELY and card.played.high < 3 * RARELY:
            yield _flag("dead_card", name=card.name, share=f"{card.played.share:.0%}")
    for publisher in found.publishers:
        if found.finished >= 50 and publisher.deals < found.finished * 0.02:
            yield _flag("idle_publisher", name=publisher.name, count=publisher.deals, games=found.finished)
