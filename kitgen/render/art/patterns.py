"""The quiet picture for a subject that kitgen is not sure of: a pattern in one ink, with an initial on it."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from random import Random
from typing import Any

from kitgen.render.art.canvas import Canvas
from kitgen.render.fonts.bundled import font_file

PITCH = 14
_ARTICLE = re.compile(r"(?i)^(?:(?:the|an?|der|die|das|les?|la|el|los|las) +|l['’])(?=\w)")


def _lattice(canvas: Canvas, ink: str) -> None:
    height = canvas.height
    starts = [PITCH * index for index in range(-int(height / PITCH) - 1, int((canvas.width + height) / PITCH) + 2)]
    canvas.lines((((x, 0), (x + lean, height)) for x in starts for lean in (-height, height)), ink, 0.9)


def _rows_of(wave: str) -> Callable[[Canvas, str], None]:
    """A pattern of rows, each of which repeats one piece of a path that is `PITCH` wide."""

    def draw(canvas: Canvas, ink: str) -> None:
        row = wave * len(canvas.across(PITCH))
        levels = range(0, int(canvas.height) + PITCH, PITCH * 2 // 3)
        path = "".join(f"M{-PITCH / 2 * (number % 2)} {y}{row}" for number, y in enumerate(levels))
        canvas.shapes.append(f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="0.9"/>')

    return draw


_PATTERNS = (_lattice, _rows_of("q7 12 14 0"), _rows_of("l7 5l7 -5"))


def draw_pattern(canvas: Canvas) -> None:
    """Cover the canvas with a pattern, which is the same for every picture of one colour."""
    inks = canvas.inks
    canvas.fill(inks.tint(0.3))
    Random(inks.main).choice(_PATTERNS)(canvas, inks.tint(0.48) if inks.strength == 1 else inks.main)


def draw_initial(canvas: Canvas, name: str) -> None:
    """Draw a name's first letter on a disc, skipping a word such as "The". One that the font lacks is left out."""
    name = _ARTICLE.sub("", name)
    letter = next((letter for letter in name if letter.isalnum()), "").upper()
    if not (outline := _outline_of(letter)):
        return
    inks, (x, y) = canvas.inks, canvas.focus
    canvas.disc(x, y, 31, inks.light)
    ring = f'fill="none" stroke="{inks.tint(0.7) if inks.strength == 1 else inks.dark}" stroke-width="0.9"'
    canvas.shapes.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="27.5" {ring}/>')
    ink = inks.shade(0.3) if inks.strength == 1 else inks.dark
    canvas.shapes.append(f'<path transform="translate({x:.1f} {y:.1f})" d="{outline}" fill="{ink}"/>')


@cache
def _font() -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(font_file("DM Serif Display", "Regular"), lazy=True)


@lru_cache(maxsize=256)
def _outline_of(letter: str) -> str:
    """A letter as path data, 46 units to the em, with its middle at the origin."""
    from fontTools.pens.boundsPen import BoundsPen
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.pens.transformPen import TransformPen

    name = _font().getBestCmap().get(ord(letter)) if len(letter) == 1 else None
    if name is None:
        return ""
    glyphs, scale = _font().getGlyphSet(), 46 / _font()["head"].unitsPerEm
    glyphs[name].draw(measured := BoundsPen(glyphs))
    left, bottom, right, top = measured.bounds
    pen = SVGPathPen(glyphs, lambda number: f"{number:.1f}")
    glyphs[name].draw(TransformPen(pen, (scale, 0, 0, -scale, -scale * (left + right) / 2, scale * (bottom + top) / 2)))
    return str(pen.getCommands())
