"""The bundled icons, as glyphs in a line of text and as layers to build a picture from.

They are Phosphor's and game-icons.net's. Where both have a name, it means Phosphor's, and `gi-` before it the other.
"""

import re
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from kitgen.base.problems import suggestion
from kitgen.render.art import game_icons

WEIGHTS = ("fill", "bold", "regular", "light")
GRID = 256
GAME_PREFIX = "gi-"
FIRST_MOVE = re.compile(r"([Mm])\s*(-?(?:\d+\.?\d*|\.\d+))[\s,]*(-?(?:\d+\.?\d*|\.\d+))(.*)", re.DOTALL)


@dataclass(frozen=True)
class Layers:
    """An icon's parts from back to front, as path data on a 256-unit square."""

    silhouette: tuple[str, ...]
    shading: str
    outline: str


@cache
def _folder() -> Path:
    # Found without importing the package, which would load its search index.
    spec = find_spec("py_phosphor_icons")
    assert spec and spec.origin
    return Path(spec.origin).parent / "svgs" / "flat"


@cache
def icon_names() -> frozenset[str]:
    """The name of every icon of Phosphor's, which are the plainest at the size of text."""
    return frozenset(file.stem for file in (_folder() / "regular").iterdir())


def icon_name(typed: str) -> str:
    """A name as icons are filed: `Fire Ball` and `:fire_ball:` are `fire-ball`."""
    return re.sub(r"[\s_]+", "-", typed.strip(": ").lower())


def game_icon_called(name: str) -> str:
    """game-icons.net's own name for an icon. Blank if it is Phosphor's, or there is no such icon."""
    own = name.removeprefix(GAME_PREFIX)
    return own if name not in icon_names() and own in game_icons.names() else ""


def name_of_game_icon(own: str) -> str:
    """What kitgen calls one of game-icons.net's icons."""
    return GAME_PREFIX + own if own in icon_names() else own


def is_bundled(typed: str) -> bool:
    """Whether kitgen has an icon of that name."""
    return icon_name(typed) in icon_names() or bool(game_icon_called(icon_name(typed)))


def known_icon(name: str) -> str:
    """An icon's proper name, from one that is typed loosely. Raises ValueError if there is no such icon."""
    plain = icon_name(name)
    if not is_bundled(plain):
        hint = suggestion(plain, sorted(icon_names() | game_icons.names()))
        raise ValueError(f'there is no icon "{name}"{hint}')
    return plain


@cache
def _paths(name: str, weight: str) -> list[str]:
    file = name if weight == "regular" else f"{name}-{weight}"
    return re.findall(r'<path d="([^"]+)"', (_folder() / weight / f"{file}.svg").read_text(encoding="utf-8"))


def path_data(name: str, weight: str = "fill") -> str:
    """An icon's SVG path data, on a square `GRID` units wide."""
    if weight not in WEIGHTS:
        raise ValueError(f'unknown icon weight "{weight}"{suggestion(weight, WEIGHTS)}')
    if game_icon := game_icon_called(name := known_icon(name)):
        return game_icons.drawing(game_icon).path
    return "".join(_paths(name, weight))


def glyph(name: str, weight: str = "fill") -> str:
    """An inline SVG element in the colour of the text around it."""
    path = f'<path fill="currentColor" d="{path_data(name, weight)}"/>'
    return f'<svg class="icon" aria-hidden="true" viewBox="0 0 {GRID} {GRID}">{path}</svg>'


@cache
def layers(name: str) -> Layers:
    """Take one of Phosphor's icons apart into the layers that a picture prints in different inks."""
    name = known_icon(name)
    outline, duotone = _paths(name, "light"), _paths(name, "duotone")
    contours = tuple(contour for path in outline for contour in _contours(path))
    # Behind a bare sign such as a question mark, the second tone is a plate rather than a part of the thing.
    is_plate = len(duotone[0]) < 170 and duotone[0].lower().count("a16,16") == 4 and "a14,14" not in outline[0].lower()
    shading = duotone[0] if len(duotone) > 1 and not is_plate else ""
    return Layers(silhouette=contours, shading=shading, outline="".join(outline))


def _contours(path: str) -> list[str]:
    """A path's closed contours. Filled one by one, they cover its holes and make a silhouette."""
    x = y = 0.0
    found = []
    for contour in re.findall(r"[Mm][^Zz]+[Zz]?", path):
        move = FIRST_MOVE.fullmatch(contour)
        assert move
        command, across, down, rest = move.groups()
        is_relative = command == "m"
        if not is_relative:
            x = y = 0.0
        x, y = x + float(across), y + float(down)
        # Numbers straight after a move are a line, as relative as the move was.
        if not rest[:1].isalpha():
            rest = ("l" if is_relative else "L") + rest.lstrip(",")
        found.append(f"M{x:.2f},{y:.2f}{rest}")
    return found
