"""Conflicts. The log's replay, the worked examples and the odds table all go through `resolve`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import Literal

DICE_IN_ALL = 7
Side = Literal["player", "gm"]


@dataclass(frozen=True)
class Die:
    """One rolled die, and what it counted for."""

    value: int
    fate: Literal["tied", "scores", "idle"]


@dataclass(frozen=True)
class Outcome:
    """How a conflict came out. No `winner` means that every die tied, and the roll is made again."""

    winner: Side | None
    points: int
    critical: bool
    ties: int = 0


def resolve(player: Sequence[int], gm: Sequence[int]) -> Outcome:
    """Decide a conflict.

    Highest dice that tie are set aside, and the highest that is left wins. The winner scores a point for each die left
    that beats the loser's best. It is critical if all of their dice beat all of the loser's.
    """
    ours, theirs = sorted(player, reverse=True), sorted(gm, reverse=True)
    ties = 0
    while ties < min(len(ours), len(theirs)) and ours[ties] == theirs[ties]:
        ties += 1
    if ours == theirs:
        return Outcome(None, 0, False, ties)
    winner, loser = (ours, theirs) if ours > theirs else (theirs, ours)
    to_beat = loser[ties] if ties < len(loser) else 0
    points = sum(die > to_beat for die in winner[ties:])
    critical = winner[-1] > max(loser, default=0)
    return Outcome("player" if winner is ours else "gm", points, critical, ties)


def marked(dice: Sequence[int], side: Side, outcome: Outcome) -> list[Die]:
    """One side's dice, highest first, with what became of each."""
    values = sorted(dice, reverse=True)
    tied, rest = values[: outcome.ties], values[outcome.ties :]
    points = outcome.points if outcome.winner == side else 0
    return [
        *(Die(value, "tied") for value in tied),
        *(Die(value, "scores") for value in rest[:points]),
        *(Die(value, "idle") for value in rest[points:]),
    ]


def pools(rating: int, bonus: int = 0) -> tuple[int, int]:
    """How many dice each side rolls. A rating at 0 or 7 rolls as 1 or 6, so that both sides have a die."""
    rating = min(max(rating, 1), DICE_IN_ALL - 1)
    return rating + bonus, DICE_IN_ALL - rating


@dataclass(frozen=True)
class Odds:
    """The player's exact chances, once full ties have been rolled again. A loss counts as no points."""

    dice: int
    against: int
    win: Fraction
    critical: Fraction
    mean_points: Fraction
    gm_critical: Fraction


@cache
def odds(rating: int, bonus: int = 0) -> Odds:
    """Work out a player's chances by resolving every roll that there could be."""
    dice, against = pools(rating, bonus)
    wins: Counter[Side] = Counter()
    criticals: Counter[Side] = Counter()
    points: Counter[Side] = Counter()
    for ours, our_ways in _rolls(dice):
        for theirs, their_ways in _rolls(against):
            outcome, ways = resolve(ours, theirs), our_ways * their_ways
            if outcome.winner:
                wins[outcome.winner] += ways
                points[outcome.winner] += ways * outcome.points
                if outcome.critical:
                    criticals[outcome.winner] += ways
    decided = wins.total()
    return Odds(
        dice=dice,
        against=against,
        win=Fraction(wins["player"], decided),
        critical=Fraction(criticals["player"], decided),
        mean_points=Fraction(points["player"], decided),
        gm_critical=Fraction(criticals["gm"], decided),
    )


@cache
def _rolls(dice: int) -> list[tuple[tuple[int, ...], int]]:
    """Each distinct handful, and in how many orders it can fall."""
    handfuls = combinations_with_replacement(range(1, 7), dice)
    return [(handful, factorial(dice) // prod(map(factorial, Counter(handful).values()))) for handful in handfuls]
