"""The games: each folder of `kitgen/games`, and the game without rules. None is imported until it is played."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from kitgen.base.problems import Place, Problems, refusal, suggestion
from kitgen.base.reading.values import Text

if TYPE_CHECKING:
    from kitgen.base.plugins.game import Game
    from kitgen.kit.model.kits import Kit

# The game of `kitgen chart` and `kitgen new campaign`, unless another is named.
DEFAULT_GAME = "left-coast"
# The game without rules, which stands for every one that is not bundled.
ANY_GAME = "any"


def game_names() -> list[str]:
    """The names that `game:` can give, in a kit or a log."""
    modules = Path(__file__).parents[2].glob("games/*/game.py")
    return sorted([ANY_GAME, *(module.parent.name.replace("_", "-") for module in modules)])


def find_game(name: str, place: Place) -> Game:
    """The game of that name. An unknown one is an error where the name was written, or else at `place`."""
    if name not in (names := game_names()):
        raise refusal(
            name.place if isinstance(name, Text) else place,
            "unknown-game",
            f'unknown game "{name}"{suggestion(name, names)}',
        )
    package = "kitgen.campaign.any_game" if name == ANY_GAME else f"kitgen.games.{name.replace('-', '_')}"
    game: Game = import_module(f"{package}.game").GAME
    return game


def read_by_rules(kit: Kit, problems: Problems) -> object:
    """Check a kit's content by its game's rules, if it has a game. Templates get the result as `game`."""
    return find_game(kit.game, kit.game.place).read_kit(kit, problems) if kit.game else None
