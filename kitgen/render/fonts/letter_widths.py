"""Breaking a short text into lines without laying it out, for diagrams with hundreds of labels."""

from collections.abc import Callable
from functools import cache, partial

from reportlab.pdfbase.ttfonts import TTFontFile

from kitgen.base.geometry.sizes import POINTS_PER_MM
from kitgen.render.fonts.bundled import font_file

# Of the font size: wide enough for whichever font stands in.
UNKNOWN_WIDTH = 1.05
ELLIPSIS = "…"
# In thousandths of the font size: how much wider a straight quote may be once it is curled.
CURLING = {"'": 80, '"': 80}


@cache
def _widths(family: str, cut: str) -> dict[int, float]:
    return dict(TTFontFile(str(font_file(family, cut))).charWidths)


def width(text: str, size: float, family: str, cut: str = "Regular") -> float:
    """How many millimetres wide text is at a size in points, with a little to spare for kerning and curled quotes."""
    widths = _widths(family, cut)
    ems = sum(widths.get(ord(each), 1000 * UNKNOWN_WIDTH) + CURLING.get(each, 0) for each in text) / 1000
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
