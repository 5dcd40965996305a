"""Shape a block's text with Pango, and break it into lines. Lengths are CSS pixels."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from weasyprint.css.properties import INITIAL_VALUES
from weasyprint.text import line_break
from weasyprint.text.ffi import FROM_UNITS, ffi, pango

from kitgen.base.geometry.rectangles import Rect
from kitgen.render.layout.direct.blocks import Block, NeedsLayout, Paragraph, Type
from kitgen.render.layout.engine.boxes import ASCENT, DESCENT, NO_DESCENDER
from kitgen.render.layout.engine.font_set import FontSet

# Pango describes each glyph with five integers: its id, its width, two offsets and some flags.
NUMBERS_A_GLYPH = 5
# What stands for each later letter of a ligature.
NO_GLYPH = -1
# Higher ids are Pango's own, for letters that are missing or invisible.
HIGHEST_GLYPH = 0xFFFF
# cffi is slow to read a type for the first time. Here it is done while a worker is getting ready.
_INTEGERS, _ = ffi.typeof("int *"), ffi.typeof("PangoLogAttr[]")


class _Style(dict[str, Any]):
    """As much of a computed style as WeasyPrint needs to set Pango up."""

    font_config: FontSet


class Shaper:
    """Turns text into the glyphs of one type. `baseline` is measured from the top of a line."""

    def __init__(self, type: Type, fonts: FontSet, lang: str) -> None:
        slant = "italic" if type.is_italic else "normal"
        if type.family.casefold() not in fonts.files or any(fonts.lacks([type.family], type.weight, slant)):
            raise NeedsLayout
        style = _Style(INITIAL_VALUES, font_family=(type.family,), font_weight=type.weight, font_style=slant, lang=lang)
        style.update(font_size=type.size, line_height=type.leading, font_variant_numeric=("lining-nums",))
        if type.spacing:
            style["font_variant_ligatures"] = ("no-common-ligatures",)
        style.font_config = fonts
        self.type, self.baseline = type, line_break.strut(style)[1]
        # This layout keeps Pango's font alive.
        self._sample, self._layout = line_break.Layout(style), line_break.Layout(style)
        self._sample.set_text(" ")
        self.font = self._sample.get_first_line()[0].runs[0].data.item.analysis.font

    def shaped(self, text: str) -> tuple[list[int], list[float]]:
        """The glyph and the width of each letter."""
        self._layout.set_text(text)
        line, next_line = self._layout.get_first_line()
        if next_line is not None or "\xad" in text:
            raise NeedsLayout
        starts: list[int] = []
        glyphs: list[int] = []
        widths: list[float] = []
        run = line.runs[0]
        while run != ffi.NULL:
            item, found = run.data.item, run.data.glyphs
            numbers = ffi.unpack(ffi.cast(_INTEGERS, found.glyphs), NUMBERS_A_GLYPH * found.num_glyphs)
            is_right_to_left = item.analysis.level % 2
            is_moved = any(numbers[2::NUMBERS_A_GLYPH]) or any(numbers[3::NUMBERS_A_GLYPH])
            if item.analysis.font != self.font or is_right_to_left or is_moved:
                raise NeedsLayout
            starts += map(item.offset.__add__, ffi.unpack(found.log_clusters, found.num_glyphs))
            glyphs += numbers[::NUMBERS_A_GLYPH]
            widths += [width * FROM_UNITS + self.type.spacing for width in numbers[1::NUMBERS_A_GLYPH]]
            run = run.next
        if max(glyphs) > HIGHEST_GLYPH or len(set(starts)) < len(starts):
            raise NeedsLayout
        if len(glyphs) < len(text):
            # A ligature counts as its first letter. Pango says where that is in bytes.
            offsets = accumulate((len(letter.encode()) for letter in text[:-1]), initial=0)
            for index in _indexes_lacking(offsets, set(starts)):
                glyphs.insert(index, NO_GLYPH)
                widths.insert(index, 0)
        return glyphs, widths

    def own_width(self, glyph: int) -> float:
        """A glyph's width without kerning."""
        ink, logical = ffi.new("PangoRectangle *"), ffi.new("PangoRectangle *")
        pango.pango_font_get_glyph_extents(self.font, glyph, ink, logical)
        return float(logical.width * FROM_UNITS)


shaper_for = lru_cache(maxsize=256)(Shaper)


def _indexes_lacking(offsets: Iterator[int], starts: set[int]) -> list[int]:
    return [index for index, offset in enumerate(offsets) if offset not in starts]


class Piece(NamedTuple):
    """As much of one span as is on one line, with a glyph and a width for each letter."""

    text: str
    shaper: Shaper
    glyphs: Sequence[int]
    widths: Sequence[float]
    left: float
    baseline: float

    @property
    def ink(self) -> Rect:
        """Where its letters are."""
        size = self.shaper.type.size
        descent = 0 if NO_DESCENDER.fullmatch(self.text) else DESCENT
        return Rect(
            self.left, self.baseline - ASCENT * size, self.left + sum(self.widths), self.baseline + descent * size
        )


def pieces_of(block: Block, fonts: FontSet, lang: str) -> tuple[Piece, ...]:
    """A block's text, in its places on the page. Raises NeedsLayout."""
    assert block.style.type
    usual = shaper_for(block.style.type, fonts, lang)
    return _set(tuple(block.paragraphs), block.edges, block.style.indent, usual, fonts, lang)


@lru_cache(maxsize=512)
def _set(
    paragraphs: Sequence[Paragraph], edges: Rect, indent: float, usual: Shaper, fonts: FontSet, lang: str
) -> tuple[Piece, ...]:
    pieces, baseline = [], edges.top + usual.baseline
    for paragraph in paragraphs:
        baseline += paragraph.gap
        text = "".join(span.text for span in paragraph.spans)
        glyphs: list[int] = []
        widths: list[float] = []
        stretches = []
        for span in paragraph.spans:
            shaper = shaper_for(span.type, fonts, lang)
            if abs(shaper.baseline - usual.baseline) > 0.01:
                raise NeedsLayout
            own_glyphs, own_widths = shaper.shaped(span.text)
            stretches.append((len(glyphs), len(glyphs) + len(own_glyphs), shaper))
            glyphs += own_glyphs
            widths += own_widths
        lefts = list(accumulate(widths, initial=0.0))
        for start, end in _lines(text, lefts, edges.width, lang):
            origin = edges.left + indent * (edges.width - lefts[end] + lefts[start]) - lefts[start]
            for first, last, shaper in stretches:
                own = slice(max(first, start), min(last, end))
                if own.start < own.stop:
                    pieces.append(
                        Piece(text[own], shaper, glyphs[own], widths[own], origin + lefts[own.start], baseline)
                    )
            baseline += usual.type.size * usual.type.leading
    return tuple(pieces)


def _lines(text: str, lefts: Sequence[float], room: float, lang: str) -> Iterator[tuple[int, int]]:
    """Where each line starts and ends, without its last space. `lefts` has how far along each letter starts."""

    def without_its_space(end: int) -> int:
        return end - (text[end - 1 : end] == " ")

    start, whole = 0, without_its_space(len(text))
    traits = line_break.get_log_attrs(text, lang) if lefts[whole] > room else None
    while traits and lefts[whole] - lefts[start] > room:
        end = min(bisect_right(lefts, lefts[start] + room), whole - 1)
        while not (traits[end].is_line_break and lefts[without_its_space(end)] - lefts[start] <= room):
            end -= 1
            if end <= start:
                raise NeedsLayout
        if end <= start:
            raise NeedsLayout
        yield start, without_its_space(end)
        start = end
    yield start, whole
