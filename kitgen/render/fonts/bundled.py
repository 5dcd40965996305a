"""The bundled fonts, which come from declared dependencies so that every machine prints the same."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from kitgen.base.problems import refusal
from kitgen.base.reading.values import Text

WEIGHTS = {"Regular": 400, "Medium": 500, "Bold": 700, "Black": 900}
FAMILIES = {
    "Fira Sans": ("Regular", "Italic", "Medium", "Bold", "BoldItalic"),
    "Alegreya Sans": ("Regular", "Italic", "Medium", "MediumItalic", "Bold", "BoldItalic", "Black"),
    "Zilla Slab": ("Regular", "Italic", "Bold", "BoldItalic"),
    "DM Serif Display": ("Regular", "Italic"),
    "Righteous": ("Regular",),
    "Kalam": ("Regular", "Bold"),
}
# These are loaded only for a write-up whose theme asks for them.
THEME_FAMILIES = {
    "Chakra Petch": ("Regular", "Bold"),
    "Cinzel": ("Regular",),
    "Crimson Text": ("Regular", "Italic", "Bold", "BoldItalic"),
    "IBM Plex Mono": ("Regular", "Bold"),
    "Spectral": ("Regular", "Italic", "Bold", "BoldItalic"),
}
# These stand in for card suits, stars and ticks.
SYMBOLS = {"Source Sans 3": "SourceSans3[wght].ttf", "Inter": "Inter[opsz,wght].ttf"}
# And this for Hebrew and Arabic.
SCRIPTS = {"Rubik": "Rubik[wght].ttf"}
FALLBACKS = ("Fira Sans", *SYMBOLS, *SCRIPTS)
# Generic families get bundled fonts. For sans-serif, that is the first fallback.
GENERIC = {"serif": "Zilla Slab", "cursive": "Kalam"}


@dataclass(frozen=True)
class Font:
    """One font file, and the family, weight and slant that CSS knows it by."""

    family: str
    weight: int
    italic: bool
    path: Path


def _folder_of(family: str) -> Path:
    spec = find_spec("fontpkg_" + family.lower().replace(" ", "_"))
    assert spec and spec.origin
    return Path(spec.origin).parent / "files"


@cache
def font_file(family: str, cut: str = "Regular") -> Path:
    """The file of one cut of a bundled family, such as "BoldItalic"."""
    folder, stem = _folder_of(family), family.replace(" ", "")
    variable_font = folder / f"{stem}[wght].ttf"
    return variable_font if variable_font.is_file() else folder / f"{stem}-{cut}.ttf"


def cuts_of(family: str) -> dict[str, Font]:
    """Each cut of a bundled family, by its name."""
    fonts = {}
    for cut in (FAMILIES | THEME_FAMILIES)[family]:
        weight = WEIGHTS[cut.removesuffix("Italic") or "Regular"]
        fonts[cut] = Font(family, weight, italic=cut.endswith("Italic"), path=font_file(family, cut))
    return fonts


@cache
def bundled_files() -> frozenset[Path]:
    """The file of every font that comes with kitgen, a theme's or not."""
    of_themes = (font for family in THEME_FAMILIES for font in cuts_of(family).values())
    return frozenset(font.path for font in (*bundled_fonts(), *of_themes))


@cache
def code_points(file: Path) -> frozenset[int]:
    """The letters that a font has."""
    from fontTools.ttLib import TTFont

    with TTFont(file, lazy=True, fontNumber=0) as font:
        return frozenset(font.getBestCmap() or ())


@cache
def symbol_letters() -> frozenset[int]:
    """The code points that the fonts for symbols have."""
    return frozenset().union(*(code_points(_folder_of(family) / file) for family, file in SYMBOLS.items()))


@cache
def bundled_fonts() -> tuple[Font, ...]:
    """Every cut of every bundled family, and then the fonts for symbols."""
    fonts = [font for family in FAMILIES for font in cuts_of(family).values()]
    for family, file in (SYMBOLS | SCRIPTS).items():
        fonts.append(Font(family, weight=400, italic=False, path=_folder_of(family) / file))
    return tuple(fonts)


def own_font(name: Text, path: Path) -> Font:
    """A kit's font, under the family, weight and slant that the file itself gives."""
    from fontTools.ttLib import TTFont

    try:
        with TTFont(path, lazy=True, fontNumber=0) as font:
            family, traits = str(font["name"].getBestFamilyName()), font["OS/2"]
            weight = min(900, max(100, round(traits.usWeightClass, -2)))
            return Font(re.sub(r"[^\w .-]", "", family), weight, italic=bool(traits.fsSelection & 1), path=path)
    except Exception:  # fontTools reports a damaged file in many ways.
        raise refusal(
            name.place, "bad-font", f'"{name}" is not a font that kitgen can read; use a TTF, OTF or WOFF file'
        ) from None


def font_faces(fonts: Iterable[Font]) -> str:
    """The `@font-face` rules that declare these fonts."""
    return "".join(
        f'@font-face {{ font-family: "{font.family}"; font-weight: {font.weight}; '
        f'font-style: {"italic" if font.italic else "normal"}; src: url("{font.path.as_uri()}") }}\n'
        for font in fonts
    )
