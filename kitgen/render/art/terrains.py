"""The colour, icon and texture that a map gives to a kind of land, by an English word for it."""

import re
from typing import NamedTuple


class Terrain(NamedTuple):
    """How one kind of land looks. Its `texture` tells it from the others without colour."""

    colour: str
    icon: str
    texture: str


# Each is the path of one small mark, about 6 units wide, which goes on from wherever the pen is.
RIPPLE = "m-4 0q1 -1.6 2 0t2 0t2 0t2 0"
FIR = "m-2 1.6l2 -4l2 4zm2 0v1.4"
TUFT = "m0 1.6v-3.6m-1 3.6l-1.4 -2.6m3.4 2.6l1.4 -2.6"
FURROW = "m-3.5 1.5l3 -3m-0.5 3l3 -3m-0.5 3l3 -3"
MOUND = "m-3.2 1.2q3.2 -5 6.4 0"
PEAK = "m-3 1.8l3 -4l3 4"
GRAINS = "m-2 1h0.3m1.7 -2.4h0.3m1.7 2.8h0.3"
REEDS = "m-3.4 1.4h6.8m-4.4 0v-2.6m2 2.6v-3.6"
CROSS = "m-1.8 0h3.6m-1.8 -1.8v3.6"
BRICK = "m-2.6 -1.2h5.2v2.4h-5.2z"


TERRAINS = {
    Terrain("#2f7bab", "waves", RIPPLE): "water sea ocean lake river coast bay shallows reef lagoon",
    Terrain("#35703f", "tree-evergreen", FIR): "forest wood woodland jungle grove",
    Terrain("#9cbb5a", "plant", TUFT): "grass grassland plain meadow pasture steppe moor",
    Terrain("#e2bb4c", "grains", FURROW): "field farm farmland wheat",
    Terrain("#b2703c", "mountains", MOUND): "hill badland canyon quarry",
    Terrain("#6c6974", "mountains", PEAK): "mountain peak cliff rock crag",
    Terrain("#e8cf96", "cactus", MOUND): "desert dune waste wasteland",
    Terrain("#eedcaa", "island", GRAINS): "beach sand shore island",
    Terrain("#55694d", "drop", REEDS): "swamp marsh bog fen",
    Terrain("#d5e5ee", "snowflake", CROSS): "snow ice glacier tundra",
    Terrain("#a23a26", "fire", PEAK): "volcano lava",
    Terrain("#b5432e", "house-line", BRICK): "village town city camp",
    Terrain("#1f6f85", "anchor", BRICK): "port harbour harbor",
    Terrain("#62479a", "castle-turret", BRICK): "castle fort keep tower ruin",
    Terrain("#23254a", "star-four", CROSS): "space void",
}
_BY_WORD = {word: terrain for terrain, words in TERRAINS.items() for word in words.split()}


def terrain_for(*texts: str) -> Terrain | None:
    """That of the last such word in the first text that has one."""
    words = (word for text in texts for word in reversed(re.findall(r"[a-z]+", text.lower())))
    found = (_BY_WORD.get(word) or _BY_WORD.get(word.removesuffix("s")) for word in words)
    return next(filter(None, found), None)
