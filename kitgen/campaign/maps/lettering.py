"""How large each portrait, name and label is."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

from kitgen.base.geometry.rectangles import Rect
from kitgen.base.geometry.sizes import POINTS_PER_MM
from kitgen.campaign.maps.webs import Lettering, Marker, Node
from kitgen.render.fonts import letter_widths

SMALLEST_TYPE, LEADING = 7.05, 1.16
LONGEST_TEXT = 240
# A label is made narrower only while it stays within this many lines.
MOST_LINES = 3
# Millimetres, at a scale of 1.
FACES = {"lead": 14, "person": 10, "visitor": 7.5}
NAME_WIDTH, NOTE_WIDTH, LABEL_WIDTHS = 19, 24, (25, 16, 11)
# Beside a label, for the shape of its owner's pen.
MARK = 2
NOTHING = Lettering((), 0, 0, 0)


@dataclass(frozen=True)
class Sizes:
    """The measures of one page, in a font family."""

    family: str
    scale: float

    @property
    def points(self) -> float:
        return round(SMALLEST_TYPE * self.scale, 2)

    @property
    def small_points(self) -> float:
        return max(SMALLEST_TYPE, round(self.points * 0.8, 2))

    def marker(self, node: Node) -> Marker:
        """A node with its anchor at 0, 0."""
        scale = self.scale
        if node.role == "note":
            name = _lettered(node.name, NOTE_WIDTH * scale, self.points, self.family, "Regular")
            across, down = name.width / 2 + 1.5 * scale, name.height / 2 + 1.3 * scale
            return Marker(node, None, Rect(-across, -down, across, down), name, NOTHING)
        points = {"lead": round(self.points * 1.2, 2), "visitor": self.small_points}.get(node.role, self.points)
        name = _lettered(node.name, NAME_WIDTH * points / SMALLEST_TYPE, points, self.family, "Bold")
        caption = _lettered(node.caption, NOTE_WIDTH * scale, self.small_points, self.family, "Regular")
        radius, across = FACES[node.role] * scale**1.15 / 2, max(name.width, caption.width) / 2 + 0.4
        plate = Rect(-across, radius, across, radius + name.height + caption.height + 0.6)
        return Marker(node, Rect(-radius, -radius, radius, radius), plate, name, caption)

    def labels(self, text: str) -> list[Lettering]:
        """The ways to break a label into lines, the widest first."""
        widths = (width * self.scale for width in LABEL_WIDTHS)
        ways = dict.fromkeys(_lettered(text, width, self.points, self.family, "Regular") for width in widths)
        kept = [way for index, way in enumerate(ways) if not index or len(way.lines) <= MOST_LINES]
        return [replace(way, width=way.width + MARK * self.scale) if way.lines else way for way in kept]


@lru_cache(maxsize=8192)
def _lettered(text: str, room: float, points: float, family: str, cut: str) -> Lettering:
    """Text in lines of about this width. A long text, or a long word, gets wider lines."""
    text = " ".join(text.split())
    if not text:
        return NOTHING
    shown = text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT].rstrip() + letter_widths.ELLIPSIS
    pitch = points * LEADING / POINTS_PER_MM
    longest_word = max(letter_widths.width(word, points, family, cut) for word in shown.split())
    block = math.sqrt(letter_widths.width(shown, points, family, cut) * room / 4)
    room = max(room, min(block, 2 * room), min(longest_word + 0.01, 16 * pitch))
    lines, _ = letter_widths.wrapped(shown, room, LONGEST_TEXT, points, family, cut)
    width = max(letter_widths.width(line, points, family, cut) for line in lines)
    return Lettering(tuple(lines), points, width, pitch * len(lines), is_cut=shown != text)
