"""Playing games and counting what happens. Only whole numbers are kept, so the order of adding does not matter."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from kitgen.base.processes.sharing import share_out
from kitgen.base.results import Progress
from kitgen.games.creative_writer.cards import REQUIRED
from kitgen.games.creative_writer.play.pieces import Card, GameBox, Player
from kitgen.games.creative_writer.play.strategies import STRATEGIES
from kitgen.games.creative_writer.play.table import BotTable
from kitgen.games.creative_writer.play.turns import play

# A win counts as 60, so that up to six players who tie can share it in whole numbers.
ONE_WIN = 60
# The games are shared between processes in tasks of at least this many, and in about this many tasks at most.
PER_TASK, MOST_TASKS = 50, 400

# For each thing that is counted, such as "seat wins", its counts by seat, bot, card, publisher or round.
Tally = defaultdict[str, Counter[object]]


@dataclass(frozen=True)
class Match:
    """A run of games between the same bots. With `rotates`, they move up a seat each game."""

    name: str
    box: GameBox
    bots: tuple[str, ...]
    seed: int
    games: range
    rotates: bool = False


def play_game(
    match: Match, number: int, after_round: Callable[[BotTable], None] | None = None
) -> tuple[BotTable, Sequence[str], bool]:
    """Play one game of a match. Returns the table, the bots by seat, and whether the game came to an end."""
    shift = number % len(match.bots) if match.rotates else 0
    bots = match.bots[shift:] + match.bots[:shift]
    seed = f"{match.seed}/{match.name}/{number}"
    table = BotTable(match.box, len(bots), Random(seed))
    bots_chance = Random(f"bots/{seed}")
    strategies = [STRATEGIES[bot](bots_chance) for bot in bots]
    ended = play(table, strategies, partial(after_round, table) if after_round else None)
    return table, bots, ended


def _count(match: Match) -> Tally:
    tally: Tally = defaultdict(Counter)
    for number in match.games:
        _count_game(match, number, tally)
    return tally


def _count_game(match: Match, number: int, tally: Tally) -> None:
    cash_by_round: list[list[int]] = []
    run_out: set[str] = set()

    def after_round(table: BotTable) -> None:
        cash_by_round.append([player.cash for player in table.players])
        for player in table.players:
            if missing := _types_awaited(player):
                tally["waits"].update(missing)
                run_out.update(kind for kind in missing if not _can_be_drawn(kind, table))

    table, bots, ended = play_game(match, number, after_round)
    tally["games"].update(all=1, ended=ended, ran_dry=table.empty_draws > 0)
    tally["dry"].update(run_out)
    tally["rounds"][table.round if ended else None] += 1
    if not ended:
        return
    winners = table.winners()
    wins = [ONE_WIN // len(winners) if player in winners else 0 for player in table.players]
    tally["games"].update(bestseller_won=table.bestseller in winners, winning_score=table.score(winners[0]))
    for seat, bot in enumerate(bots):
        tally["seat wins"][seat] += wins[seat]
        tally["bot wins"][bot] += wins[seat]
        tally["bot games"][bot] += 1
    for index, cash in enumerate(cash_by_round, 1):
        tally["race games"][index] += 1
        tally["winner's cash"][index] += cash[winners[0].seat]
        tally["all cash"][index] += sum(cash)
    _count_cards(table, wins, tally)
    _count_deals(table, wins, tally)


def _types_awaited(player: Player) -> list[str]:
    """The required types that the player's fullest draft lacks."""
    fullest: dict[str, Card] = {}
    for draft in player.drafts:
        if len(draft.required) > len(fullest):
            fullest = draft.required
    return [kind for kind in REQUIRED if kind not in fullest]


def _can_be_drawn(kind: str, table: BotTable) -> bool:
    return any(card.type == kind for pile in (table.deck, table.discards) for card in pile)


def _count_cards(table: BotTable, wins: Sequence[int], tally: Tally) -> None:
    for seat, card in table.held:
        tally["held"][card.name] += 1
        tally["held wins"][card.name] += wins[seat]
        tally["used"][card.name] += (seat, card) in table.used


def _count_deals(table: BotTable, wins: Sequence[int], tally: Tally) -> None:
    tally["refusals"].update(publisher.name for publisher in table.failed_deals)
    for happening in table.history:
        tally["earned"][happening.kind] += sum(happening.amounts)
        book = happening.book
        if happening.kind == "publish" and book and book.publisher:
            tally["deals"][book.publisher.name] += 1
            tally["deal wins"][book.publisher.name] += wins[happening.seat]
            tally["first royalties"][book.publisher.name] += happening.amounts[0]
            family, theme = book.family, book.theme
            for card in book.cards:
                tally["published"][card.name] += 1
                tally["popularity"][card.name] += card.worth(family, theme)


def run(matches: Sequence[Match], jobs: int, progress: Progress | None) -> dict[str, Tally]:
    """Play the matches on up to `jobs` processes, and return each one's tally by its name."""
    tallies: dict[str, Tally] = {match.name: defaultdict(Counter) for match in matches}
    total = sum(len(match.games) for match in matches)

    def add_up(task: Match, tally: Tally) -> None:
        for name, counts in tally.items():
            tallies[task.name][name].update(counts)
        if progress:
            progress(sum(so_far["games"]["all"] for so_far in tallies.values()), total)

    size = max(PER_TASK, total // MOST_TASKS)
    tasks = [
        replace(match, games=match.games[at : at + size])
        for match in matches
        for at in range(0, len(match.games), size)
    ]
    share_out(_count, tasks, add_up, jobs if total > 4 * PER_TASK else 1)
    return tallies
