"""The bundled fonts, which come from declared dependencies so that every machine prints the same."""

from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

WEIGHTS = {"Regular": 400, "Medium": 500, "Bold": 700, "Black": 900}
FAMILIES = {
    "Fira Sans": ("Regular", "Italic", "Medium", "Bold", "BoldItalic"),
    "Alegreya Sans": ("Regular", "Italic", "Medium", "MediumItalic", "Bold", "BoldItalic", "Black"),
    "Zilla Slab": ("Regular", "Italic", "Bold", "BoldItalic"),
    "DM Serif Display": ("Regular", "Italic"),
    "Righteous": ("Regular",),
    "Kalam": ("Regular", "Bold"),
}
# These stand in for card suits, stars and ticks.
SYMBOLS = {"Source Sans 3": "SourceSans3[wght].ttf", "Inter": "Inter[opsz,wght].ttf"}


@dataclass(frozen=True)
class Font:
    family: str
    weight: int
    italic: bool
    path: Path


def _files(family: str) -> Path:
    spec = find_spec("fontpkg_" + family.lower().replace(" ", "_"))
    assert spec and spec.origin
    return Path(spec.origin).parent / "files"


def font_file(family: str, cut: str = "Regular") -> Path:
    return _files(family) / f"{family.replace(' ', '')}-{cut}.ttf"


@cache
def bundled_fonts() -> tuple[Font, ...]:
    text = [
        Font(family, WEIGHTS[cut.removesuffix("Italic") or "Regular"], cut.endswith("Italic"), font_file(family, cut))
        for family, cuts in FAMILIES.items()
        for cut in cuts
    ]
    return *text, *(Font(family, 400, False, _files(family) / file) for family, file in SYMBOLS.items())


def font_faces() -> str:
    return "".join(
        f'@font-face {{ font-family: "{font.family}"; font-weight: {font.weight}; '
        f'font-style: {"italic" if font.italic else "normal"}; src: url("{font.path.as_uri()}") }}\n'
        for font in bundled_fonts()
    )
