"""Choose an icon to picture a text that names none."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from random import Random

from kitgen.base.word_tables import word_table
from kitgen.render.art.icons import icon_names

TABLE = "art/subjects.yaml"
# Phosphor's categories whose icons show things.
PICTORIAL = {"Nature", "Objects", "Games", "Weather", "Health", "Map", "Commerce"}
EMBLEMS = ("compass-rose", "flower-lotus", "crown", "shield-star", "sun", "moon-stars", "star-four", "key", "feather")


def stand_in_icons() -> list[str]:
    """The icons for things that games are full of, such as a sword and a skull."""
    return list(word_table(TABLE)["stand_ins"])


def _icons_by_stand_in() -> dict[str, str]:
    stand_ins = word_table(TABLE)["stand_ins"]
    return {word: icon for icon, words in stand_ins.items() for word in words.split()}


@cache
def _icons_by_word() -> dict[str, str]:
    """The icon for each word. The first word of a name beats a stand-in, which beats a tag; then short names win."""
    from py_phosphor_icons import all_icons

    abstract = re.compile("|".join(word_table(TABLE)["abstract"].split()))
    icons = [icon for icon in all_icons() if PICTORIAL & set(icon.categories)]
    icons = [icon for icon in icons if not abstract.search(icon.name)]
    icons.sort(key=lambda icon: (len(icon.name), icon.name), reverse=True)
    by_tag = {tag: icon.name for icon in icons for tag in icon.tags}
    by_first_word = {icon.name.split("-")[0]: icon.name for icon in icons}
    by_word = by_tag | _icons_by_stand_in() | by_first_word
    return {word: name for word, name in by_word.items() if name in icon_names()}


@cache
def _icons_by_name() -> dict[str, str]:
    """As `_icons_by_word`, but only for stand-ins and for words that an icon is named after."""
    names = set(_icons_by_word().values())
    longest_first = sorted(names, key=lambda name: (len(name), name), reverse=True)
    by_last_word = {name.split("-")[-1]: name for name in longest_first}
    by_whole_name = {name: name for name in by_last_word.values()}
    by_word = by_last_word | _icons_by_stand_in()
    vague = word_table(TABLE)["vague"].split()
    return {word: name for word, name in by_word.items() if word not in vague} | by_whole_name


def _first_icon(texts: Iterable[str], load_icons: Callable[[], dict[str, str]]) -> str | None:
    """The icon for the last known word of the first text that has one. Icons are loaded only if there is a word."""
    for text in texts:
        for word in reversed(re.findall(r"[a-z]{3,}", text.lower())):
            icons = load_icons()
            if icon := icons.get(word) or icons.get(word.removesuffix("s")):
                return icon
    return None


def motif_for(*texts: str) -> str | None:
    """The icon that best pictures a word of the first text that has such a word."""
    return _first_icon(texts, _icons_by_word)


def sure_motif_for(*texts: str) -> str | None:
    """As `motif_for`, but with no icon that is only associated with a word, as a pizza is with a party."""
    return _first_icon(texts, _icons_by_name)


def emblem_for(text: str) -> str:
    """An icon that suits anything, always the same one for the same text."""
    return Random(text).choice(EMBLEMS)
