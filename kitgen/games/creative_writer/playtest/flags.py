"""What is out of line, and what a designer might do about it. Nothing is flagged that chance could explain."""

from collections.abc import Iterator
from statistics import median

from kitgen.games.creative_writer.cards import REQUIRED_PER_PLAYER
from kitgen.games.creative_writer.play.turns import MOST_ROUNDS
from kitgen.games.creative_writer.playtest.figures import LONG_GAME, Figures

SHORTEST, LONGEST = 15, 28
SEAT_SLACK = 0.03
STRONG_LIFT, STRONG_POPULARITY = 0.12, 4
RARELY = 0.05


def flags(found: Figures) -> list[str]:
    return [*_supply(found), *_length(found), *_fairness(found), *_cards(found)]


def _supply(found: Figures) -> Iterator[str]:
    for kind, waiting in found.waiting_for.items():
        gone = found.none_left.get(kind, 0)
        if gone > 2 * RARELY or (waiting > 0.55 and found.games >= 20):
            yield (
                f"Too few {kind.title()} cards: they are {waiting:.0%} of what players wait for, "
                f"and in {gone:.0%} of games none was left to draw. "
                f"Add more: at least {REQUIRED_PER_PLAYER * found.players}, and about as many as of the other two."
            )
    if found.ran_dry > RARELY:
        yield f"The deck and the discards both ran out in {found.ran_dry:.0%} of games. Add cards."


def _length(found: Figures) -> Iterator[str]:
    if cut := found.games - found.finished:
        yield (
            f"{cut} of {found.games} games could not end, and were cut off after {MOST_ROUNDS} rounds. "
            "Check that there are enough of each required card, and that publishers' scores can be reached."
        )
    elif (too_long := 1 - found.within_60_rounds) > 0.01:
        yield f"{too_long:.1%} of games ran past {LONG_GAME} rounds. Make deals or required cards easier to get."
    if (rounds := found.median_rounds) and not SHORTEST <= rounds <= LONGEST:
        advice = "Raise" if rounds < SHORTEST else "Lower"
        yield f"A game takes {rounds:g} rounds, outside {SHORTEST} to {LONGEST}. {advice} the publishers' scores."


def _fairness(found: Figures) -> Iterator[str]:
    fair = 1 / found.players
    for seat, wins in enumerate(found.seats, 1):
        if wins.out_of and not wins.surely().low - SEAT_SLACK <= fair <= wins.surely().high + SEAT_SLACK:
            yield f"Seat {seat} wins {wins.share:.0%} of games, and {fair:.0%} is fair. Try other starting cash for it."
    for name, sensible in found.against.items():
        wins = found.strategies[name]
        if wins.surely().low > max(sensible.share, fair):
            yield f"The {name} bot wins {wins.share:.0%}, a sensible one {sensible.share:.0%}. Make its trick pay less."


def _cards(found: Figures) -> Iterator[str]:
    for card in found.cards:
        alike = [each.popularity for each in found.cards if each.type == card.type and each.popularity is not None]
        is_huge = card.popularity is not None and card.popularity >= median(alike) + STRONG_POPULARITY
        if is_huge or card.lift - (card.wins.share - card.wins.surely().low) > STRONG_LIFT:
            worth = f"it adds {card.popularity:+.1f} where its type adds {median(alike):+.1f}, and " if is_huge else ""
            yield (
                f'"{card.name}" is too strong: {worth}whoever draws it wins {card.wins.share:.0%} of games '
                f"({100 * card.lift:+.0f} points). Lower its number."
            )
        elif card.played.out_of >= 20 and card.played.share < RARELY and card.played.high < 3 * RARELY:
            yield (
                f'"{card.name}" is never worth playing: {card.played.share:.0%} of those who drew it did. '
                "Improve it or cut it."
            )
    for each in found.publishers:
        if found.finished >= 50 and each.deals < found.finished * 0.02:
            yield f"{each.name} made {each.deals} deals in {found.finished} games. Lower its score, or add media."
