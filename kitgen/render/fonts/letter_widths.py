"""Measure text from its font's file, and break it into lines, without laying it out."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path

from kitgen.base.geometry.sizes import POINTS_PER_MM
from kitgen.render.fonts.bundled import font_file

ELLIPSIS = "…"
# In thousandths of an em: a letter that the font lacks, wide enough for whichever font stands in.
UNKNOWN_WIDTH = 1050
# In thousandths of an em: how much wider a straight quote may be once it is curled.
CURLING = {"'": 80, '"': 80}


@dataclass(frozen=True)
class LetterWidths:
    """The width of each letter that a font has. `missing` is that of the box which it draws for any other."""

    units: dict[str, int]
    missing: int
    units_per_em: int

    @cached_property
    def ems(self) -> dict[str, float]:
        return {letter: units / self.units_per_em for letter, units in self.units.items()}

    @cached_property
    def thousandths(self) -> dict[str, float]:
        """The widths in thousandths of an em, as a PDF gives them."""
        return {letter: units * 1000 / self.units_per_em for letter, units in self.units.items()}

    def of_text(self, text: str, size: float) -> float:
        """How wide the text is in this font alone and without kerning, in the same unit as `size`."""
        units = sum(self.units.get(letter, self.missing) for letter in text)
        return 1 / self.units_per_em * size * units


@cache
def widths_in(file: Path) -> LetterWidths:
    """Read the widths of a font's letters."""
    from fontTools.ttLib import TTFont

    with TTFont(file, lazy=True, fontNumber=0) as font:
        advances = {glyph: advance for glyph, (advance, _) in font["hmtx"].metrics.items()}
        glyphs = font.getBestCmap() or {}
        return LetterWidths(
            units={chr(code): advances[glyph] for code, glyph in glyphs.items()},
            missing=advances[font.getGlyphName(0)],
            units_per_em=font["head"].unitsPerEm,
        )


def width(text: str, size: float, family: str, cut: str = "Regular") -> float:
    """How many millimetres wide text is at a size in points, with a little to spare for kerning and curled quotes."""
    widths = widths_in(font_file(family, cut)).thousandths
    ems = sum(widths.get(letter, UNKNOWN_WIDTH) + CURLING.get(letter, 0) for letter in text) / 1000
    return 1.02 * ems * size / POINTS_PER_MM


def wrapped(
    text: str, room: float, most: int, size: float, family: str, cut: str = "Regular"
) -> tuple[list[str], bool]:
    """Break text into at most `most` lines, each `room` millimetres wide, and say whether they hold all of it.

    If they do not, the last ends in an ellipsis.
    """
    width_of = partial(width, size=size, family=family, cut=cut)
    lines: list[str] = []
    rest = " ".join(text.split())
    while rest and len(lines) < most:
        if len(rest) <= 200 and width_of(rest) <= room:
            end = len(rest)
        else:
            is_last = len(lines) == most - 1
            end = _line_end(rest, room - width_of(ELLIPSIS) if is_last else room, width_of)
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    if rest:
        lines[-1] += ELLIPSIS
    return lines, not rest


def _line_end(text: str, room: float, width_of: Callable[[str], float]) -> int:
    """Where to break: at the last space that fits, or else after as many letters as do, and at least one."""
    end = 1
    while end < len(text) and width_of(text[: end + 1]) <= room:
        end += 1
    space = text.rfind(" ", 0, end + 1)
    return space if space > 0 else end
