"""The money race as a plot. Every position is a percentage of the plot, from its top left."""

from dataclasses import dataclass
from itertools import count
from math import ceil

from kitgen.base.geometry.rectangles import Point
from kitgen.games.creative_writer.log.view import Balance, GameView, LoggedPlayer
from kitgen.games.creative_writer.scoring import STARTING_CASH

LABEL_HEIGHT = 9


@dataclass(frozen=True)
class Lane:
    """One player's line on the plot, with a point for each book and the height of their label.

    `finish` is the height of the score, which is above the line's end for the BestSeller.
    """

    player: LoggedPlayer
    line: list[Point]
    books: list[Point]
    finish: float
    label: float


@dataclass(frozen=True)
class Race:
    """The whole plot. `times` and `amounts` are the ticks on its two axes, each with its position."""

    lanes: list[Lane]
    is_in_rounds: bool
    times: dict[int, float]
    amounts: dict[int, float]


def _step(span: int, most: int) -> int:
    """A round interval that divides the span into no more than `most` parts."""
    round_numbers = (digit * int(10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in round_numbers if step * most >= span)


def _spread(heights: list[float]) -> list[float]:
    """The same heights, in order, moved apart so that their labels are clear of each other."""
    gap = min(LABEL_HEIGHT, 100 / len(heights))
    placed: list[float] = []
    for index, height in enumerate(heights):
        if placed:
            height = max(height, placed[-1] + gap)
        lowest = 100 - gap * (len(heights) - 1 - index)
        placed.append(min(lowest, height))
    return placed


def _cash_over_time(balances: list[tuple[int, Balance]], last: int) -> dict[int, int]:
    """One player's cash at each bend in their line, which stays level until just before a change."""
    cash, held = {0: STARTING_CASH}, STARTING_CASH
    for time, balance in balances:
        cash.setdefault(time - 1, held)
        cash[time] = held = balance.cash
    cash[last] = held
    return cash


def race(view: GameView) -> Race | None:
    """Plot each player's cash through the game. None if no money changed hands."""
    if all(balance.cash == STARTING_CASH for balance in view.balances):
        return None
    # Time is counted in rounds if the log gives them, and otherwise in events.
    if view.round:
        timed = [(balance.round or 1, balance) for balance in view.balances]
    else:
        timed = list(enumerate(view.balances, 1))
    last = view.round or len(timed)
    scores = [player.score for player in view.players]
    richest = max(STARTING_CASH, *scores, *(balance.cash for balance in view.balances))
    step = _step(richest, 7)
    top = ceil(richest / step) * step

    def at(time: int, cash: int) -> Point:
        return round(100 * time / last, 2), round(100 - 100 * cash / top, 2)

    finishes = [at(last, player.score)[1] for player in view.ranking]
    lanes = []
    for player, finish, label in zip(view.ranking, finishes, _spread(finishes), strict=True):
        own = [(time, balance) for time, balance in timed if balance.name == player.name]
        cash = _cash_over_time(own, last)
        line = [at(time, amount) for time, amount in cash.items()]
        books = [at(time, cash[time]) for time, balance in own if balance.is_publication]
        lanes.append(Lane(player, line, books, finish, label))
    stride = _step(last, 14)
    times = {time: at(time, 0)[0] for time in range(stride, last + 1, stride)}
    amounts = {amount: at(0, amount)[1] for amount in range(0, top + 1, step)}
    return Race(lanes, is_in_rounds=bool(view.round), times=times, amounts=amounts)
