"""The quiet picture for a subject that kitgen is not sure of: a pattern in one ink, with an initial on a seal."""

import math
import re
from collections.abc import Callable
from functools import cache, lru_cache
from random import Random
from typing import Any

from kitgen.base.geometry.rectangles import Point
from kitgen.render.art.canvas import Canvas
from kitgen.render.fonts.bundled import font_file

PITCH = 14
# A picture that is wider than this has room for a rule on each side of the seal.
WIDE = 135
# How many leaves each seal has, and whether they are pointed. A letter has its own, so that neighbours differ.
_SEALS = ((4, False), (6, False), (8, False), (12, False), (8, True), (12, True))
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


def _rays(canvas: Canvas, ink: str) -> None:
    reach = canvas.width + canvas.height
    canvas.lines(((canvas.focus, _at(canvas.focus, reach, ray / 48)) for ray in range(48)), ink, 0.9)


_PATTERNS = (_lattice, _rows_of("q7 12 14 0"), _rows_of("l7 5l7 -5"), _rows_of("q3.5 5 7 0q3.5 -5 7 0"), _rays)


def draw_pattern(canvas: Canvas) -> None:
    """Cover the canvas with a pattern, which is the same for every picture of one colour."""
    inks = canvas.inks
    canvas.fill(inks.tint(0.72 if inks.strength == 1 else 0.3))
    Random(inks.main).choice(_PATTERNS)(canvas, inks.tint(0.6) if inks.strength == 1 else inks.main)


def draw_initial(canvas: Canvas, name: str, scale: float) -> None:
    """Draw a name's first letter on a seal, skipping a word such as "The". One that the font lacks is left out."""
    name = _ARTICLE.sub("", name)
    letter = next((letter for letter in name if letter.isalnum()), "").upper()
    if not (outline := _outline_of(letter)):
        return
    inks = canvas.inks
    seal = Canvas(canvas.width / scale, canvas.height / scale, inks, canvas.chance, focus=(0, 0))
    line = inks.glow(0.55) if inks.strength == 1 else inks.dark
    for side in (-1, 1) if seal.width > WIDE else ():
        end = side * min(seal.width / 2 - 14, 88), 0
        seal.lines([(seal.focus, end)], line, 1.1)
        seal.polygons([[_at(end, 4.5, corner / 4) for corner in range(4)]], line)
    rim = _rosette(*_SEALS[ord(letter) % len(_SEALS)])
    seal.shapes.append(f'<path d="{rim}" fill="{inks.shade(0.3)}" stroke="{line}" stroke-width="1.1"/>')
    seal.disc(0, 0, 26, inks.light)
    seal.path(outline, inks.shade(0.45) if inks.strength == 1 else inks.dark)
    place = "translate({:.1f} {:.1f}) scale({:.3f})".format(*canvas.focus, scale)
    canvas.shapes.append(f'<g transform="{place}">{"".join(seal.shapes)}</g>')


def _at(centre: Point, radius: float, turns: float) -> Point:
    """A point on a circle, clockwise from its top."""
    return centre[0] + radius * math.sin(turns * math.tau), centre[1] - radius * math.cos(turns * math.tau)


def _rosette(leaves: int, is_pointed: bool) -> str:
    """The outline of a seal round the origin, as path data."""

    def point(radius: float, step: float) -> str:
        return "{:.1f} {:.1f}".format(*_at((0, 0), radius, step / leaves))

    if is_pointed:
        steps = (f"L{point(42, leaf)}L{point(33, leaf + 0.5)}" for leaf in range(leaves))
    else:
        bulge = 45 / math.cos(0.35 * math.tau / leaves)
        steps = (
            f"C{point(bulge, leaf - 0.35)} {point(bulge, leaf + 0.35)} {point(33, leaf + 0.5)}"
            for leaf in range(leaves)
        )
    return f"M{point(33, -0.5)}{''.join(steps)}z"


@cache
def _font() -> Any:
    from fontTools.ttLib import TTFont

    return TTFont(font_file("DM Serif Display", "Regular"), lazy=True)


@lru_cache(maxsize=256)
def _outline_of(letter: str) -> str:
    """A letter as path data, 42 units to the em, with its middle at the origin."""
    from fontTools.pens.boundsPen import BoundsPen
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.pens.transformPen import TransformPen

    name = _font().getBestCmap().get(ord(letter)) if len(letter) == 1 else None
    if name is None:
        return ""
    glyphs, scale = _font().getGlyphSet(), 42 / _font()["head"].unitsPerEm
    glyphs[name].draw(measured := BoundsPen(glyphs))
    left, bottom, right, top = measured.bounds
    pen = SVGPathPen(glyphs, lambda number: f"{number:.1f}")
    glyphs[name].draw(TransformPen(pen, (scale, 0, 0, -scale, -scale * (left + right) / 2, scale * (bottom + top) / 2)))
    return str(pen.getCommands())
