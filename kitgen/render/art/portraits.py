"""Open Peeps portraits: fixed by a seed, and steered by plain words such as "grey hair, glasses, beard"."""

import json
import re
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

from kitgen.base.problems import suggestion
from kitgen.base.word_tables import word_table
from kitgen.render.art.emblems import kind_in
from kitgen.render.art.inks import Inks

TABLE = "art/portraits.yaml"
SIDE = 704
# The option that leaves a feature out.
LEFT_OUT = "-"


def known_looks() -> dict[str, dict[str, str]]:
    """Each look, such as "grey hair", with the options that it allows for each feature."""
    looks: dict[str, dict[str, str]] = word_table(TABLE)["looks"]
    return looks


def read_look(look: str) -> tuple[list[str], list[str]]:
    """The known looks in a description, and a message about each phrase that has none."""
    known: list[str] = []
    objections = []
    phrases = map(str.strip, re.split(r"[,;]| and ", look.lower()))
    for phrase in filter(None, phrases):
        for other, ours in word_table(TABLE)["spellings"].items():
            phrase = re.sub(rf"\b{other}\b", ours, phrase)
        words = set(re.findall(r"\w+", phrase))
        found = [name for name in known_looks() if set(name.split()) <= words]
        known += found
        if not found and not kind_in(phrase):
            hint = suggestion(phrase, known_looks())
            objections.append(f'a portrait cannot show "{phrase}"{hint}')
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
    """A variant or a colour for each feature."""
    table = word_table(TABLE)
    # Each feature has its own random numbers, so that steering one leaves the others as they were.
    chosen = {feature: Random(f"{seed}/{feature}").choice(_options(feature, looks)) for feature in table["by_chance"]}
    if _wishes("hair", looks) and chosen["head"] in table["dyeable_heads"].split():
        kind = chosen["facialHair"].rstrip("0123456789")
        chosen["facialHair"] = table["dyeable_facial_hair"].get(kind, chosen["facialHair"])
    return chosen


def _wishes(feature: str, looks: list[str]) -> list[list[str]]:
    """The options for a feature in each look that steers it, the narrowest first."""
    known = known_looks()
    wishes = [known[name][feature].split() for name in looks if feature in known[name]]
    return sorted(wishes, key=len)


def _options(feature: str, looks: list[str]) -> list[str]:
    """What a feature may be: the narrowest wish for it, narrowed by each other wish that leaves something."""
    table = word_table(TABLE)
    wishes = _wishes(feature, looks)
    if not wishes:
        return table["by_chance"][feature].split() or [LEFT_OUT]
    if feature == "head" and wishes == [table["dyeable_heads"].split()]:
        key = "with_facial_hair" if _wishes("facialHair", looks) else "without"
        return str(table["heads_for_a_colour"][key]).split()
    options = wishes[0]
    for wish in wishes[1:]:
        options = [option for option in options if option in wish] or options
    return options


def outline(seed: str, look: str) -> tuple[str, str, str]:
    """The features that tell one portrait from another at a glance: head, facial hair and glasses."""
    chosen = _choose(seed, read_look(look)[0])
    return chosen["head"], chosen["facialHair"], chosen["accessories"]


def bust(seed: str, look: str, inks: Inks) -> str:
    """Head and shoulders as SVG shapes, standing on the lower edge of a square `SIDE` units wide."""
    from dicebear import Avatar

    looks, _ = read_look(look)
    chosen = _choose(seed, looks)
    options: dict[str, Any] = {
        "seed": "peep",
        "maskProbability": 0,
        "inkColor": [inks.dark],
        "skinColor": [chosen["skin"]],
        "headContrastColor": [chosen["hair"]],
        "clothingColor": [inks.accent],
    }
    for feature in ("head", "expression", "facialHair", "accessories"):
        is_shown = chosen[feature] != LEFT_OUT
        options[f"{feature}Probability"] = 100 if is_shown else 0
        if is_shown:
            options[f"{feature}Variant"] = [chosen[feature]]
    svg = Avatar(_style(), options).to_string()
    shapes = svg.partition("</metadata>")[2].removesuffix("</svg>")
    return re.sub(r' clip-path="[^"]*"', "", shapes).replace('fill="black"', f'fill="{inks.dark}"')
