"""Choosing a motif for a subject that names none."""

import re
from functools import cache
from random import Random

from kitgen.render.art.icons import icon_names

PICTORIAL = {"Nature", "Objects", "Games", "Weather", "Health", "Map", "Commerce"}
ABSTRACT = re.compile(
    r"logo|arrow|slash|simple|plus|minus|check|circle|square|number|text|file|-x$|^x$|low|high|gps|cross"
)
# These end icons' names, and say nothing of what they show.
VAGUE = {"open", "full", "half", "empty", "line", "down", "one", "two", "three", "four", "five", "six", "run", "card"}
EMBLEMS = ("compass-rose", "flower-lotus", "crown", "shield-star", "sun", "moon-stars", "star-four", "key", "feather")

# Words that games are full of, and that the icons' own tags miss.
STAND_INS = {
    "tree-evergreen": "forest wood oak grove elf ranger druid",
    "sword": "knight warrior soldier fighter blade attack strike guard",
    "skull": "death undead skeleton zombie poison curse pirate",
    "paw-print": "beast wolf bear creature monster animal",
    "fire": "dragon ember drake inferno",
    "flask": "potion elixir alchemist",
    "coins": "gold treasure merchant market tax",
    "sailboat": "ship vessel captain sailor harbour harbor",
    "map-trifold": "location quest journey explorer",
    "wine": "glassware goblet",
    "castle-turret": "tower fortress citadel",
    "waves": "river lake tide",
    "mountains": "cave cliff",
    "tent": "camp",
    "cloud-lightning": "storm thunder tempest",
    "cloud-snow": "hail blizzard",
}


@cache
def _icons_by_word() -> dict[str, str]:
    """The icon for each word. The first word of a name beats a stand-in, which beats a tag; then short names win."""
    from py_phosphor_icons import all_icons

    icons = [each for each in all_icons() if PICTORIAL & set(each.categories)]
    icons = [icon for icon in icons if not ABSTRACT.search(icon.name)]
    icons.sort(key=lambda each: (len(each.name), each.name), reverse=True)
    by_tag = {tag: icon.name for icon in icons for tag in icon.tags}
    by_first_word = {icon.name.split("-")[0]: icon.name for icon in icons}
    by_stand_in = {word: name for name, words in STAND_INS.items() for word in words.split()}
    by_word = by_tag | by_stand_in | by_first_word
    return {word: name for word, name in by_word.items() if name in icon_names()}


def motif_for(*texts: str) -> str | None:
    """The icon that best pictures a word of the first text that has such a word."""
    for text in texts:
        for word in reversed(re.findall(r"[a-z]{3,}", text.lower())):
            if found := _icons_by_word().get(word) or _icons_by_word().get(word.removesuffix("s")):
                return found
    return None


@cache
def _icons_by_name() -> dict[str, str]:
    """As `_icons_by_word`, but only for words that an icon is named after."""
    named = {
        word: name
        for name in sorted(set(_icons_by_word().values()), key=lambda each: (len(each), each), reverse=True)
        for word in name.split("-")[-1:]
    }
    stand_ins = {word: name for name, words in STAND_INS.items() for word in words.split()}
    return {word: name for word, name in (named | stand_ins).items() if word not in VAGUE} | {
        name: name for name in named.values()
    }


def sure_motif_for(*texts: str) -> str | None:
    """As `motif_for`, but with no icon that is only associated with a word, as a pizza is with a party."""
    words = (word for text in texts for word in reversed(re.findall(r"[a-z]{3,}", text.lower())))
    found = (_icons_by_name().get(word) or _icons_by_name().get(word.removesuffix("s")) for word in words)
    return next(filter(None, found), None)


def emblem_for(text: str) -> str:
    """An icon that suits anything, always the same one for the same text."""
    return Random(text).choice(EMBLEMS)
