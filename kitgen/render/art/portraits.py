"""Open Peeps portraits: fixed by a seed, and steered by plain words such as "grey hair, glasses, beard"."""

import json
import re
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

from kitgen.base.problems import suggestion
from kitgen.render.art.emblems import kind_in
from kitgen.render.art.inks import Inks

SIDE = 704
SHORT = "short1 short2 short3 short4 short5 pomp shaved2 twists flatTop grayShort"
LONG = "long longBangs longCurly medium2 medium3 mediumBangs mediumBangs2 mediumBangs3 mediumStraight bangs bangs2"
DYEABLE = "grayShort short4 bangs mediumBangs2 grayBun grayMedium noHair3 mohawk cornrows"
# By chance a portrait gets only what suits anyone, since a name does not say who is behind it.
BY_CHANCE = {
    "head": "afro dreads1 dreads2 medium1 short3 short4 short5 twists hatBeanie hatHip mediumBangs3 bangs",
    "expression": "calm smile cute driven contempt serious",
    "facialHair": "",
    "accessories": "- - - glasses glasses3",
    "skin": "#ffdbb4 #f3c9a1 #edb98a #d99b6c #b9794a",
    "hair": "#d6b370 #b58143 #a55728 #8a5a3c",
}
LOOKS: dict[str, dict[str, str]] = {
    "short hair": {"head": SHORT},
    "long hair": {"head": LONG},
    "curly hair": {"head": "longCurly dreads1 dreads2 short3 mediumBangs2"},
    "grey hair": {"head": DYEABLE, "hair": "#d9d5d2"},
    "white hair": {"head": DYEABLE, "hair": "#f7f5f0"},
    "blond hair": {"head": DYEABLE, "hair": "#e9c879"},
    "red hair": {"head": DYEABLE, "hair": "#c9552b"},
    "brown hair": {"head": DYEABLE, "hair": "#8a5a3c"},
    "dark hair": {"hair": "#4a3a38"},
    "bald": {"head": "noHair1 noHair2 noHair3"},
    "bun": {"head": "bun grayBun"},
    "fringe": {"head": "bangs bangs2 mediumBangs mediumBangs3"},
    "afro": {"head": "afro"},
    "braids": {"head": "cornrows cornrows2"},
    "dreadlocks": {"head": "dreads1 dreads2"},
    "mohawk": {"head": "mohawk mohawk2"},
    "hat": {"head": "hatHip"},
    "beanie": {"head": "hatBeanie"},
    "hijab": {"head": "hijab"},
    "turban": {"head": "turban"},
    "man": {"head": f"{SHORT} afro noHair1 noHair2 noHair3"},
    "woman": {"head": f"{LONG} bun grayBun grayMedium medium1 afro"},
    "beard": {"facialHair": "full full2 full3"},
    "goatee": {"facialHair": "goatee1 goatee2"},
    "moustache": {"facialHair": "moustache2 moustache5 moustache6 moustache7"},
    "glasses": {"accessories": "glasses glasses2 glasses3 glasses5"},
    "no glasses": {"accessories": "-"},
    "sunglasses": {"accessories": "sunglasses sunglasses2"},
    "eyepatch": {"accessories": "eyepatch"},
    "old": {"expression": "old", "head": DYEABLE, "hair": "#d9d5d2"},
    "smiling": {"expression": "smile calm cute"},
    "serious": {"expression": "serious driven"},
    "worried": {"expression": "concerned concernedFear"},
    "angry": {"expression": "veryAngry"},
    "tired": {"expression": "tired"},
    "suspicious": {"expression": "suspicious"},
    "startled": {"expression": "awe"},
    "light skin": {"skin": "#ffdbb4"},
    "brown skin": {"skin": "#d08b5b"},
    "dark skin": {"skin": "#9a6240"},
}
SPELLINGS = {
    "gray": "grey",
    "blonde": "blond",
    "mustache": "moustache",
    "bangs": "fringe",
    "black hair": "dark hair",
    "blond": "blond hair",
    "redhead": "red hair",
}
DYED_WHISKERS = {"full": "full4", "moustache": "moustache9"}


def read_look(look: str) -> tuple[list[str], list[str]]:
    """The known looks in a description, and a message about each phrase that has none."""
    known: list[str] = []
    objections = []
    for phrase in filter(None, map(str.strip, re.split(r"[,;]| and ", look.lower()))):
        for other, ours in SPELLINGS.items():
            phrase = re.sub(rf"\b{other}\b", ours, phrase)
        words = set(re.findall(r"\w+", phrase))
        found = [name for name in LOOKS if set(name.split()) <= words]
        known += found
        if not found and not kind_in(phrase):
            objections.append(f'a portrait cannot show "{phrase}"{suggestion(phrase, LOOKS)}')
    return known, objections


@cache
def _style() -> Any:
    """DiceBear's Open Peeps style."""
    from dicebear import Style
    from dicebear.validator import StyleValidator

    definition = json.loads(files("dicebear_styles").joinpath("open-peeps.json").read_text("utf-8"))
    # Checking DiceBear's own pinned file against its schema would add half a second to every run.
    validate = vars(StyleValidator)["validate"]
    StyleValidator.validate = lambda data: None  # type: ignore[method-assign]
    try:
        return Style(definition)
    finally:
        StyleValidator.validate = validate  # type: ignore[method-assign]


def _choose(seed: str, looks: list[str]) -> dict[str, str]:
    """A variant or a colour for each feature. "-" leaves the feature out."""
    # Each feature has its own chance, so that steering one leaves the others as they were.
    chosen = {feature: Random(f"{seed}/{feature}").choice(_options(feature, looks)) for feature in BY_CHANCE}
    if any("hair" in LOOKS[name] for name in looks) and chosen["head"] in DYEABLE.split():
        whiskers = chosen["facialHair"]
        chosen["facialHair"] = DYED_WHISKERS.get(whiskers.rstrip("0123456789"), whiskers)
    return chosen


def _options(feature: str, looks: list[str]) -> list[str]:
    """What a feature may be: the narrowest wish for it, narrowed by each other wish that leaves something."""
    wishes = sorted((LOOKS[name][feature].split() for name in looks if feature in LOOKS[name]), key=len)
    if not wishes:
        return BY_CHANCE[feature].split() or ["-"]
    if feature == "head" and wishes == [DYEABLE.split()]:
        has_whiskers = any("facialHair" in LOOKS[name] for name in looks)
        return ["grayShort", "short4"] if has_whiskers else ["short4", "grayMedium", "bangs"]
    options = wishes[0]
    for wish in wishes[1:]:
        options = [option for option in options if option in wish] or options
    return options


def outline(seed: str, look: str) -> tuple[str, str, str]:
    """What tells a portrait from others at a glance: its head, its whiskers and its glasses."""
    chosen = _choose(seed, read_look(look)[0])
    return chosen["head"], chosen["facialHair"], chosen["accessories"]


def bust(seed: str, look: str, inks: Inks) -> str:
    """Head and shoulders as SVG shapes, standing on the lower edge of a square `SIDE` units wide."""
    from dicebear import Avatar

    looks, _ = read_look(look)
    chosen = _choose(seed, looks)
    options: dict[str, Any] = {"seed": "peep", "maskProbability": 0, "inkColor": [inks.dark]}
    options |= {"skinColor": [chosen["skin"]], "headContrastColor": [chosen["hair"]], "clothingColor": [inks.accent]}
    for feature in ("head", "expression", "facialHair", "accessories"):
        options[f"{feature}Probability"] = 0 if chosen[feature] == "-" else 100
        if chosen[feature] != "-":
            options[f"{feature}Variant"] = [chosen[feature]]
    svg = Avatar(_style(), options).to_string()
    shapes = svg.partition("</metadata>")[2].removesuffix("</svg>")
    return re.sub(r' clip-path="[^"]*"', "", shapes).replace('fill="black"', f'fill="{inks.dark}"')
