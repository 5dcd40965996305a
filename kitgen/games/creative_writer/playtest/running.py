"""Run a playtest: check what was asked for, play the games, and write the report."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from kitgen.base.output.atomic_writes import own_folder, write_new
from kitgen.base.output.written_files import Update
from kitgen.base.plugins.game import Playtest
from kitgen.base.problems import Place, Problems, refusal, suggestion
from kitgen.base.results import PathLike, Result, Written
from kitgen.games.creative_writer import content
from kitgen.games.creative_writer.cards import MOST_PLAYERS
from kitgen.games.creative_writer.play.pieces import VARIANTS, GameBox, unpack
from kitgen.games.creative_writer.play.strategies import STRATEGIES
from kitgen.games.creative_writer.playtest import tally
from kitgen.games.creative_writer.playtest.figures import MAIN, Figures, figures
from kitgen.games.creative_writer.playtest.flags import flags
from kitgen.games.creative_writer.playtest.game_log import as_log
from kitgen.kit.build.kit_output import plan_kit_update, project_of
from kitgen.kit.model.kits import Kit

REPORT = "playtest.pdf"
USUAL_PLAYERS = 4
MOST_GAMES = 10_000_000
# Each other strategy plays one game against sensible bots for every this many of the main match.
MAIN_GAMES_PER_SIDE_GAME = 10


def run_playtest(wanted: Playtest, kit: Kit, problems: Problems) -> Result:
    """Play the games. The result's `data` has the figures, and its `notes` a summary."""
    players = (len(wanted.bots) or USUAL_PLAYERS) if wanted.players is None else wanted.players
    _check(players, wanted.games, wanted.bots, wanted.variants)
    box = _box(kit, wanted.variants, problems)
    problems.stop_if_failed(strict=wanted.strict)
    matches = _matches(wanted, box, players)
    found = figures(tally.run(matches, wanted.jobs, wanted.progress), box, players)
    flagged, written = flags(found), []
    data = {
        **asdict(found),
        "seat_wins": [seat.share if found.finished else 1 / players for seat in found.seats],
        "flags": flagged,
    }
    # The report is checked first, so that no log is written if it is refused.
    update = None if wanted.output is None else _plan_report(wanted, wanted.output, kit, found, flagged, problems)
    if wanted.log:
        table, seated_as, _ = tally.play_game(matches[0], 0)
        write_new({Path(wanted.log): as_log(table, seated_as, f"Game 1 of seed {wanted.seed}").encode()})
        written.append(Written(Path(wanted.log), contents="the first game, as a log"))
        data["logged_scores"] = [table.score(player) for player in table.players]
    edits = Problems()
    if update:
        update.write(edits)
        written.append(Written(update.destination.folder / REPORT, contents="the report"))
    notes = (*_summary(found), "", *(flagged or ["Nothing is out of line."]), *edits.notes)
    return Result(tuple(written), (*problems, *edits), json.loads(json.dumps(data)), notes)


def _plan_report(
    wanted: Playtest, output: PathLike, kit: Kit, found: Figures, flagged: Sequence[str], problems: Problems
) -> Update:
    # Imported here, so that figures alone do not load the layout engine.
    from kitgen.kit.build.reports import report

    folder = own_folder(output, kit.name)
    pdf = report(kit, "playtest", wanted.paper, problems, found=found, flags=flagged, seed=wanted.seed)
    return plan_kit_update(folder, project_of(kit), {folder / REPORT: pdf}, kit.sources, outdated=())


def _matches(wanted: Playtest, box: GameBox, players: int) -> list[tally.Match]:
    """The games asked for and, unless the bots were chosen, some for each other strategy against sensible ones."""
    seated = tuple(wanted.bots) or ("sensible",) * players
    matches = [tally.Match(MAIN, box, seated, wanted.seed, range(wanted.games), rotates=bool(wanted.bots))]
    if not wanted.bots and (side_games := range(wanted.games // MAIN_GAMES_PER_SIDE_GAME)):
        for name in list(STRATEGIES)[1:]:
            matches.append(tally.Match(name, box, (name, *seated[1:]), wanted.seed, side_games, rotates=True))
    return matches


def _check(players: int, games: int, bots: Sequence[str], variants: Sequence[str]) -> None:
    if not 2 <= players <= MOST_PLAYERS:
        raise ValueError(f"the game is for 2 to {MOST_PLAYERS} players, not {players}")
    if not 1 <= games <= MOST_GAMES:
        raise ValueError(f"play from 1 to {MOST_GAMES:,} games, not {games}")
    if bots and len(bots) != players:
        raise ValueError(f"{players} players need {players} bots, not {len(bots)}")
    for what, given, known in (("bot", bots, list(STRATEGIES)), ("variant", variants, list(VARIANTS))):
        for name in given:
            if name not in known:
                raise ValueError(f'unknown {what} "{name}"{suggestion(name, known)}')


def _box(kit: Kit, variants: Sequence[str], problems: Problems) -> GameBox:
    with problems.collecting():
        read = content.read(kit, problems)
    problems.stop_if_failed()
    if not read.deck or not read.board:
        raise refusal(
            Place(kit.file, 1), "unknown-component", 'bots need a deck called "cards" and a board called "board"'
        )
    return unpack(read, variants)


def _summary(found: Figures) -> list[str]:
    length = f"The median game took {found.median_rounds:g} rounds." if found.median_rounds else ""
    lines = [f"Bots played {found.games:,} games of {found.players} players, and finished {found.finished:,}. {length}"]
    if found.finished:
        lines.append("Wins by seat: " + ", ".join(f"{seat.share:.1%}" for seat in found.seats))
        lines += [
            f"  {name:<9} wins {wins.share:6.1%}  ({wins.low:.0%} to {wins.high:.0%})"
            for name, wins in found.strategies.items()
        ]
    return lines
