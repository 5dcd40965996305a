"""The rules of the bundled games, and the data that their templates need. Each is imported only when it is played."""

from importlib import import_module
from typing import Any

from kitgen.reading.problems import Place, refusal, suggestion
from kitgen.reading.values import Text

GAMES = {"creative-writer": "kitgen.games.creative_writer", "left-coast": "kitgen.games.left_coast"}


def part_of(game: str, module: str, place: Place) -> Any:
    """A game's `content` reads a kit; its `log.table` replays a campaign, and its `write_ups` list the documents."""
    if game not in GAMES:
        raise refusal(
            game.place if isinstance(game, Text) else place, f'unknown game "{game}"{suggestion(game, GAMES)}'
        )
    return import_module(f"{GAMES[game]}.{module}")
