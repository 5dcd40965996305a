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
    value: int
    fate: Literal["tied", "scores", "idle"]


@dataclass(frozen=True)
class Outcome:
    """No `winner` means that every die tied, and the roll is made again."""

    winner: Side | None
    points: int
    critical: bool
    ties: int = 0


def resolve(player: Sequence[int], gm: Sequence[int]) -> Outcome:
    ours, theirs = sorted(player, reverse=True), sorted(gm, reverse=True)
    ties = 0
    while ties < min(len(ours), len(theirs)) and ours[ties] == theirs[ties]:
        ties += 1
    if ours == theirs:
        return Outcome(None, 0, False, ties)
    winner, loser = (ours, theirs) if ours > theirs else (theirs, ours)
    to_beat = loser[ties] if ties < len(loser) else 0
    points = sum(die > to_beat for die in winner[ties:])
    return Outcome("player" if winner is ours else "gm", points, winner[-1] > max(loser, default=0), ties)


def marked(dice: Sequence[int], side: Side, outcome: Outcome) -> list[Die]:
    """One side's dice, highest first, with what became of each."""
    scoring = outcome.ties + outcome.points * (outcome.winner == side)
    return [
        Die(value, "tied" if index < outcome.ties else "scores" if index < scoring else "idle")
        for index, value in enumerate(sorted(dice, reverse=True))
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
    dice, against = pools(rating, bonus)
    ways: Counter[tuple[Side | None, int, bool]] = Counter()
    for ours, our_ways in _rolls(dice):
        for theirs, their_ways in _rolls(against):
            outcome = resolve(ours, theirs)
            ways[outcome.winner, outcome.points, outcome.critical] += our_ways * their_ways
    decided = sum(count for (winner, _, _), count in ways.items() if winner)

    def mean(side: Side) -> list[Fraction]:
        won = [
            (count, critical * count, points * count) for (who, points, critical), count in ways.items() if who == side
        ]
        return [Fraction(sum(column), decided) for column in zip(*won, strict=True)]

    (win, critical, points), (_, gm_critical, _) = mean("player"), mean("gm")
    return Odds(dice, against, win, critical, points, gm_critical)


@cache
def _rolls(dice: int) -> list[tuple[tuple[int, ...], int]]:
    """Each distinct handful, and in how many orders it can fall."""
    handfuls = combinations_with_replacement(range(1, 7), dice)
    return [(each, factorial(dice) // prod(map(factorial, Counter(each).values()))) for each in handfuls]
