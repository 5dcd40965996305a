"""Find the font that a design names by its family, its family and weight, or its file."""

import re
from collections.abc import Sequence

from kitgen.base.problems import refusal, suggestion
from kitgen.base.reading.values import Text
from kitgen.kit.designs.measured_text import Typeface
from kitgen.render.fonts.bundled import FAMILIES, THEME_FAMILIES, Font, cuts_of

_NAMES = ("thin", "extralight", "light", "regular", "medium", "semibold", "bold", "extrabold", "black")
WEIGHTS = dict(zip(_NAMES, range(100, 1000, 100), strict=True))
_ENDS_IN_A_WEIGHT = re.compile(rf"(.+?)[ -]({'|'.join(_NAMES)}|[1-9]00)")


def typeface_called(name: Text, own_fonts: Sequence[Font]) -> Typeface:
    """Look among the kit's own fonts first, and then the bundled ones."""
    families: dict[str, list[Font]] = {}
    for font in own_fonts:
        families.setdefault(font.family.casefold(), []).append(font)
    for family in FAMILIES | THEME_FAMILIES:
        families.setdefault(family.casefold(), list(cuts_of(family).values()))
    wanted, weight = name.casefold(), 400
    file = wanted.replace("\\", "/").rpartition("/")[2]
    if named := next((font for font in own_fonts if font.path.name.casefold() == file), None):
        wanted, weight = named.family.casefold(), named.weight
    elif wanted not in families and (found := _ENDS_IN_A_WEIGHT.fullmatch(re.sub(r"(extra|semi)[ -]", r"\1", wanted))):
        wanted, weight = found[1], WEIGHTS.get(found[2]) or int(found[2])
    if wanted not in families:
        hint = suggestion(name, [cuts[0].family for cuts in families.values()])
        message = f'there is no font "{name}" (one of your own is listed under "fonts" in kit.yaml){hint}'
        raise refusal(name.place, "unknown-font", message)
    return Typeface(families[wanted][0].family, families[wanted], weight)
