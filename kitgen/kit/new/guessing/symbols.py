"""The signs that a card list uses for line breaks, emphasis and icons, as a guess at its `symbols`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable

from kitgen.render.art.icons import icon_name, icon_names
from kitgen.render.fonts.bundled import symbol_letters
from kitgen.render.fonts.emoji import with_emoji_drawn
from kitgen.render.layout.checks.missing_scripts import script_lacking

MARKS = {"\\n": "\n", "%n": "\n", "<br>": "\n", "<br/>": "\n", "<br />": "\n", "<p>": "", "</p>": "\n", "<li>": "\n• "}
MARKS |= {f"<{end}{tag}>": "**" for tag in ("b", "strong") for end in ("", "/")}
MARKS |= {f"<{end}{tag}>": "*" for tag in ("i", "em") for end in ("", "/")}
MARKS |= {f"<{end}{tag}>": "" for tag in ("u", "ul", "div", "span") for end in ("", "/")} | {"</li>": ""}
MARKS |= {"&nbsp;": "\u00a0", "&amp;": "&", "&quot;": '"', "&#39;": "'"}
_WORD = r"([A-Za-z][\w -]{1,24})"
_TOKEN = re.compile(rf"@?\[\[?{_WORD}\]?\]|\{{{_WORD}\}}|<{_WORD}>|%{_WORD}%|:([a-z][a-z0-9-]+):")
# Another program would have filled this in, as with `{{icon_monster:small}}`.
PLACEHOLDER = re.compile(r"\{\{[^{}\n]{1,60}\}\}")
# A part of a cost, as trading card games write it: `{2}{R}`, `{W/U}`.
COST_SIGN = re.compile(r"(?<!\{)\{(?:\d{1,2}|[A-Z])(?:/[A-Z])?\}")
_ICON = re.compile(r"(?i)(?<![a-z])(?:icon|symbol|img|image)(?![a-z])")
_BAR_BETWEEN_WORDS = re.compile(r"[^\s|]\|+[^\s|]")
# Icons for a sign that no font has: by a word in its Unicode name, and failing that, one that is not in use.
_LOOKALIKES = {"backslash": "prohibit", "slash": "prohibit", "prohibited": "prohibit", "shogi": "house-simple"}
_SPARE_ICONS = ("pentagon", "hexagon", "octagon", "seal", "spiral", "asterisk", "parallelogram", "polygon")


def names_an_icon(placeholder: str) -> bool:
    """Whether a placeholder has a word such as "icon" in it."""
    return bool(_ICON.search(placeholder))


def _word_in(placeholder: str) -> str:
    """What a placeholder stands for, without the word "icon" and any options after it."""
    inner = placeholder.strip("{} ")
    return re.split("[:|]", _ICON.sub("", inner).strip("_-.: "))[0].strip() or inner


def _has_bars_for_breaks(text: str) -> bool:
    outside_brackets = re.sub(r"\[[^][]*\]|\{[^{}]*\}", "", text)
    return bool(_BAR_BETWEEN_WORDS.search(outside_brackets) and re.search(r"\w \S", outside_brackets))


def symbols_in(texts: Iterable[str], picture_for: Callable[[str], str]) -> dict[str, str]:
    """Each sign and its meaning. A word in brackets is an icon if there is a picture or an icon of that name.

    A placeholder that is neither means its own word, with a capital letter.
    """
    whole = "\n".join(texts)
    symbols = {mark: meaning for mark, meaning in MARKS.items() if mark in whole}
    if any(_has_bars_for_breaks(line) for line in whole.split("\n") if "|" in line):
        symbols["|"] = "\n"
    for token in dict.fromkeys(PLACEHOLDER.findall(whole)):
        word = _word_in(token)
        is_an_icon = icon_name(word) in icon_names() and (names_an_icon(token) or whole.count(token) > 1)
        symbols[token] = picture_for(word) or (icon_name(word) if is_an_icon else word.replace("_", " ").capitalize())
    for token in dict.fromkeys(COST_SIGN.findall(whole)):
        symbols[token] = picture_for(token[1:-1]) or f"({token[1:-1]})"
    others = _TOKEN.finditer(PLACEHOLDER.sub("", whole))
    tokens = Counter((found[0], next(filter(None, found.groups()))) for found in others)
    for (token, word), times in tokens.items():
        name, is_kitgens = icon_name(word), token.startswith(":")
        if token in symbols or (is_kitgens and name in icon_names() and not picture_for(word)):
            continue
        icon = next(
            (spelling for spelling in (name, name.removesuffix("s")) if spelling in icon_names() and times > 1), ""
        )
        # kitgen would refuse `:word:` if it had no such icon.
        if meaning := picture_for(word) or icon or (word.capitalize() if is_kitgens else ""):
            symbols[token] = meaning
    return symbols


def stand_ins_for(texts: Iterable[str]) -> dict[str, str]:
    """A different icon for each sign that kitgen has neither in a font nor as an emoji."""
    stand_ins: dict[str, str] = {}
    for sign in filter(_is_a_lacking_sign, dict.fromkeys("".join(texts))):
        words = reversed(unicodedata.name(sign, "").lower().split())
        icons = (*(_LOOKALIKES.get(word, word) for word in words if len(word) > 2), *_SPARE_ICONS)
        if icon := next((icon for icon in icons if icon in icon_names() and icon not in stand_ins.values()), ""):
            stand_ins[sign] = icon
    return stand_ins


def _is_a_lacking_sign(letter: str) -> bool:
    # The keycap's frame is part of an emoji.
    if letter.isascii() or letter == "\u20e3" or unicodedata.category(letter) not in ("So", "Sm", "Me"):
        return False
    is_an_emoji = letter >= "\U0001f000" or with_emoji_drawn(letter, lambda _: False) != letter
    return not (is_an_emoji or ord(letter) in symbol_letters() or script_lacking(letter))
