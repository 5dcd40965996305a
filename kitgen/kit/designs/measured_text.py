"""Measure text and break it into lines from its font's widths, so that a card is laid out only once."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from html import unescape
from typing import NamedTuple

from kitgen.base.geometry.sizes import POINTS_PER_MM
from kitgen.render.fonts.bundled import Font, font_file
from kitgen.render.fonts.letter_widths import widths_in

# In ems: an icon, and a letter that no font at hand has, such as an emoji.
ICON, UNKNOWN = 1.1, 1.25
_PARTS = re.compile(r"<svg\b.*?</svg>|<[^<>]*>|[ \t\n]+|&#?\w+;|[\u2e80-\u9fff\uff00-\uffef]|[^<& \t\n\u2e80-\u9fff]+")


@dataclass(frozen=True, eq=False)
class Typeface:
    """A family, the cuts that it has, and the weight of its text where that is not bold."""

    family: str
    cuts: Sequence[Font]
    weight: int = 400
    _widths: dict[tuple[str, bool, bool], float] = field(default_factory=dict, repr=False)

    def ems(self, text: str, *, bold: bool, italic: bool) -> float:
        """The width of a text, in ems."""
        if (key := (text, bold, italic)) not in self._widths:
            self._widths[key] = self._measured(text, bold=bold, italic=italic)
        return self._widths[key]

    def _measured(self, text: str, *, bold: bool, italic: bool) -> float:
        weight = 700 if bold else self.weight
        cut = min(self.cuts, key=lambda font: (abs(font.weight - weight), font.italic != italic))
        widths = widths_in(cut.path).ems
        total = sum(widths[letter] if letter in widths else _fallback_width(letter, bold) for letter in text)
        return total * (1.07 if weight - cut.weight > 100 else 1)


def _fallback_width(letter: str, bold: bool) -> float:
    """The width in ems of a letter that the chosen font lacks."""
    if letter in "\ufe0f\u200d":
        return 0
    usual = 0.6 if "\u0590" <= letter <= "\u08ff" else UNKNOWN
    return widths_in(font_file("Fira Sans", "Bold" if bold else "Regular")).ems.get(letter, usual)


class Word(NamedTuple):
    """A measured word. `start` is its index in the HTML. Before it come a `space`, in ems, and some line `breaks`."""

    start: int
    ems: float
    space: float
    breaks: int


@dataclass(frozen=True)
class Lettering:
    """Marked-up text as HTML, and its words."""

    html: str
    words: Sequence[Word]
    _lines: dict[tuple[float, float], list[tuple[Word, float]]] = field(default_factory=dict, compare=False, repr=False)

    @classmethod
    @lru_cache(maxsize=4096)
    def of(cls, html: str, face: Typeface, *, bold: bool, italic: bool, caps: bool, spacing: float) -> "Lettering":
        words: list[Word] = []
        depth = {"b": int(bold), "i": int(italic)}
        space, breaks, is_apart, start = 0.0, 0, True, 0
        for part in _PARTS.finditer(html):
            token = part[0]
            if token == "<br>" or token.isspace():
                breaks += token == "<br>"
                space, is_apart, start = face.ems(" ", bold=bold, italic=italic) + spacing, True, part.end()
                continue
            if token[0] == "<" and not token.startswith(("<svg", "<img")):
                if (name := token.strip("</>")) in depth:
                    depth[name] += -1 if token[1] == "/" else 1
                continue
            if token[0] == "<":
                ems = ICON
            else:
                text = unescape(token).upper() if caps else unescape(token)
                ems = face.ems(text, bold=depth["b"] > 0, italic=depth["i"] > 0) + spacing * len(text)
            is_ideograph = len(token) == 1 and token >= "\u2e80"
            if is_apart or is_ideograph:
                words.append(Word(start if is_apart else part.start(), ems, space, breaks))
            else:
                words[-1] = Word(words[-1].start, words[-1].ems + ems, words[-1].space, words[-1].breaks)
            space, breaks, is_apart, start = 0, 0, is_ideograph, part.end()
        return cls(html, words)

    def lines(self, room: float, size: float) -> list[tuple[Word, float]]:
        """The first word of each line and the line's width, in a box so many millimetres wide."""
        if (room, size) not in self._lines:
            self._lines[room, size] = list(self._broken(room, size))
        return self._lines[room, size]

    def _broken(self, room: float, size: float) -> Iterator[tuple[Word, float]]:
        em = size / POINTS_PER_MM
        first, width = None, 0.0
        for word in self.words:
            if first and (word.breaks or width + (word.space + word.ems) * em > room):
                yield first, width
                first = None
            if first is None:
                first, width = word, word.ems * em
                # A word that is wider than its box is broken.
                while width > room > em:
                    yield first, room
                    first, width = Word(word.start, 0, 0, 0), width - room + em
            else:
                width += (word.space + word.ems) * em
        if first:
            yield first, width

    def even_width(self, room: float, size: float) -> float:
        """A narrower box that takes no more lines, so that centred text does not end on a stray word."""
        lines = len(self.lines(room, size))
        if lines > 1 and not any(word.breaks for word in self.words):
            for share in (0.6, 0.7, 0.8, 0.9):
                # Leave a margin, as the measured widths may be a little out.
                tight = 0.94 * share * room
                if self.widest_word(size) <= tight and len(self.lines(tight, size)) == lines:
                    return share * room
        return room

    def widest_word(self, size: float) -> float:
        return max((word.ems for word in self.words), default=0) * size / POINTS_PER_MM

    def split(self, at: int) -> tuple[str, str]:
        """Split the HTML at an index. Bold or italic that spans the split is closed and opened again."""
        head, tail = re.sub(r"(?:\s|<br>)+$", "", self.html[:at]), self.html[at:]
        for tag in "bi":
            if head.count(f"<{tag}>") > head.count(f"</{tag}>"):
                head, tail = f"{head}</{tag}>", f"<{tag}>{tail}"
        return head, tail
