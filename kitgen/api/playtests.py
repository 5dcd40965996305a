"""Bots play a kit's own deck and board."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path

from kitgen.api.results import PathLike, Result, Written
from kitgen.games.creative_writer import content
from kitgen.games.creative_writer.cards import MOST_PLAYERS
from kitgen.games.creative_writer.play.pieces import VARIANTS, Box, unpack
from kitgen.games.creative_writer.play.strategies import STRATEGIES
from kitgen.games.creative_writer.playtest import tally
from kitgen.games.creative_writer.playtest.figures import MAIN, Figures, figures
from kitgen.games.creative_writer.playtest.flags import flags
from kitgen.games.creative_writer.playtest.scribe import as_log
from kitgen.kit.finding import find_kit
from kitgen.kit.loading import Kit, load_kit
from kitgen.kit.sizes import Paper, parse_paper
from kitgen.press.output import own_folder, write_all, write_new
from kitgen.reading.problems import Place, Problems, refusal, suggestion

MOST_GAMES = 10_000_000
# Each other strategy plays this share as many games again, against sensible bots.
SIDE_SHARE = 10


def playtest(
    kit: PathLike,
    *,
    players: int | None = None,
    games: int = 1000,
    seed: int = 1,
    bots: Sequence[str] = (),
    variants: Sequence[str] = (),
    output: PathLike | None = "output",
    log: PathLike | None = None,
    paper: str = "a4",
    strict: bool = False,
    jobs: int = 1,
    progress: Callable[[int, int], None] | None = None,
) -> Result:
    """The result's `data` has the figures and its `notes` a summary. With no `output`, no report is written."""
    players = (len(bots) or 4) if players is None else players
    _check(players, games, bots, variants)
    problems, chosen_paper = Problems(), parse_paper(paper)
    loaded = load_kit(find_kit(kit), problems)
    box = _box(loaded, variants, problems)
    problems.stop_if_failed(strict=strict)
    seated = tuple(bots) or ("sensible",) * players
    matches = [tally.Match(MAIN, box, seated, seed, range(games), rotates=bool(bots))]
    for name in [] if bots or games < SIDE_SHARE else list(STRATEGIES)[1:]:
        matches.append(tally.Match(name, box, (name, *seated[1:]), seed, range(games // SIDE_SHARE), rotates=True))
    found = figures(tally.run(matches, jobs, progress), box, players)
    flagged, written = flags(found), []
    data = {
        **asdict(found),
        "seat_wins": [each.share if found.finished else 1 / players for each in found.seats],
        "flags": flagged,
    }
    if log:
        table, seated_as, _ = tally.play_game(matches[0], 0)
        write_new({Path(log): as_log(table, seated_as, f"Game 1 of seed {seed}").encode()})
        written.append(Written(Path(log), contents="the first game, as a log"))
        data["logged_scores"] = [table.score(each) for each in table.players]
    if output is not None:
        path = own_folder(output, loaded.name) / "playtest.pdf"
        write_all({path: _report(loaded, found, flagged, seed, chosen_paper, problems)}, loaded.sources)
        written.append(Written(path, contents="the report"))
    return Result(
        tuple(written),
        tuple(problems),
        json.loads(json.dumps(data)),
        (*_summary(found), "", *(flagged or ["Nothing is out of line."])),
    )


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


def _box(kit: Kit, variants: Sequence[str], problems: Problems) -> Box:
    if kit.game != "creative-writer":
        raise refusal(
            Place(kit.file, 1), 'this kit has no rules engine; bots can play only kits with "game: creative-writer"'
        )
    with problems.collecting():
        read = content.read(kit, problems)
    problems.stop_if_failed()
    if not read.deck or not read.board:
        raise refusal(Place(kit.file, 1), 'bots need a deck called "cards" and a board called "board"')
    return unpack(read, variants)


def _summary(found: Figures) -> list[str]:
    length = f"The median game took {found.median_rounds:g} rounds." if found.median_rounds else ""
    lines = [f"Bots played {found.games:,} games of {found.players} players, and finished {found.finished:,}. {length}"]
    if found.finished:
        lines.append("Wins by seat: " + ", ".join(f"{each.share:.1%}" for each in found.seats))
        lines += [
            f"  {name:<9} wins {each.share:6.1%}  ({each.low:.0%} to {each.high:.0%})"
            for name, each in found.strategies.items()
        ]
    return lines


def _report(kit: Kit, found: Figures, flagged: list[str], seed: int, paper: Paper, problems: Problems) -> bytes:
    # Imported here, so that figures alone do not wait for the press.
    from kitgen.assembly.reports import report

    return report(kit, "playtest", paper, problems, found=found, flags=flagged, seed=seed)
