"""The rules of the bundled games, and the data that their templates need."""

from importlib import import_module

from kitgen.kit.loading import Kit
from kitgen.reading.problems import Problems, refusal, suggestion

GAMES = {"creative-writer": "kitgen.games.creative_writer.content", "left-coast": "kitgen.games.left_coast.content"}


def read_game(kit: Kit, problems: Problems) -> object:
    """Check the kit's content by its game's rules. The result is `game` in templates."""
    if kit.game is None:
        return None
    if kit.game not in GAMES:
        raise refusal(kit.game.place, f'unknown game "{kit.game}"{suggestion(kit.game, GAMES)}')
    return import_module(GAMES[kit.game]).read(kit, problems)
