"""Paint a face's blocks, as a page that WeasyPrint can put in a PDF beside its own."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import Any

import pydyf
from weasyprint.draw.border import rounded_box

from kitgen.base.geometry.rectangles import Rect
from kitgen.render.layout.checks.markup_mistakes import printed_markup
from kitgen.render.layout.direct.blocks import Block, NeedsLayout, blocks_in
from kitgen.render.layout.direct.drawings import drawing_at
from kitgen.render.layout.direct.lines import NO_GLYPH, Piece, Shaper, pieces_of
from kitgen.render.layout.direct.soundness import is_sound
from kitgen.render.layout.engine.boxes import PIXELS_PER_MM, Colour
from kitgen.render.layout.engine.font_set import FontSet
from kitgen.render.layout.faces import Frame

# In millimetres: what comes this near to a face's edge may change the colour that is read there.
RIM = 2


class DirectPage:
    """A face with its text set. Raises NeedsLayout."""

    def __init__(self, html: str, frame: Frame, fonts: FontSet) -> None:
        if any(printed_markup(re.sub("<[^>]*>", " ", html))):
            raise NeedsLayout
        self.width, self.height = (
            (side + 2 * frame.bleed) * PIXELS_PER_MM for side in (frame.size.width, frame.size.height)
        )
        self._blocks = blocks_in(html, frame.bleed)
        self._texts: dict[int, Sequence[Piece]] = {}
        for block in _every(self._blocks):
            if block.style.type:
                self._texts[id(block)] = pieces_of(block, fonts, frame.lang)
            elif block.drawing:
                drawing_at(block.drawing)
        if not is_sound(self._blocks, self._texts, frame):
            raise NeedsLayout
        # The rest is what WeasyPrint asks of any page.
        self.bleed = dict.fromkeys(("top", "right", "bottom", "left"), 0)
        self.links: list[object] = []
        self.bookmarks: list[object] = []
        self.anchors: dict[str, object] = {}
        self.forms: dict[None, list[object]] = {None: []}

    @property
    def lines(self) -> list[Rect]:
        """Where its text is."""
        return [piece.ink for pieces in self._texts.values() for piece in pieces if piece.text.strip()]

    @property
    def rim(self) -> str:
        """Pages that have the same `rim` have the same colours at their edges."""
        middle = Rect(0, 0, self.width, self.height).grown(-RIM * PIXELS_PER_MM)
        outer = (block for block in _every(self._blocks) if not middle.holds(block.edges))
        return repr(
            (self.width, self.height, [(block.edges, block.style, block.drawing, block.paragraphs) for block in outer])
        )

    def paint(self, stream: Any, scale: float = 1) -> None:
        with stream.stacked():
            stream.transform(a=scale, d=scale)
            self._paint(self._blocks, stream)

    def _paint(self, blocks: Sequence[Block], stream: Any) -> None:
        steps = stream.stream
        for block in blocks:
            style, outline = block.style, _outline(block.edges, block.style.radius)
            if style.fill:
                steps += _set_colour(style.fill), outline, b"f"
            if style.border:
                width, colour = style.border
                steps += (
                    _set_colour(colour),
                    outline,
                    _outline(block.edges.grown(-width), max(0, style.radius - width)),
                    b"f*",
                )
            if style.clips:
                steps += b"q", outline, b"W", b"n"
            if block.drawing:
                self._paint_drawing(block, stream)
            elif self._texts.get(id(block)):
                steps += (
                    _set_colour(style.ink),
                    b"BT",
                    *(_shown(piece, stream) for piece in self._texts[id(block)]),
                    b"ET",
                )
            self._paint(block.children, stream)
            if style.clips:
                steps.append(b"Q")

    def _paint_drawing(self, block: Block, stream: Any) -> None:
        """Cover a block with its drawing, which is put in the PDF only once."""
        drawing, edges = drawing_at(block.drawing), block.edges
        drawing.add_to(stream)
        scale = max(edges.width / drawing.width, edges.height / drawing.height)
        left, top = edges.centre[0] - scale * drawing.width / 2, edges.centre[1] - scale * drawing.height / 2
        place = f"{scale:.5f} 0 0 {scale:.5f} {left:.3f} {top:.3f} cm"
        stream.stream.append(f"0 g {place} /{drawing.name} Do".encode())


def _every(blocks: Sequence[Block]) -> Iterator[Block]:
    for block in blocks:
        yield block
        yield from _every(block.children)


@lru_cache(maxsize=256)
def _set_colour(colour: Colour) -> bytes:
    return "{:.6g} {:.6g} {:.6g} rg".format(*colour).encode()


@lru_cache(maxsize=1024)
def _outline(edges: Rect, radius: float) -> bytes:
    path = pydyf.Stream()
    rounded_box(path, (edges.left, edges.top, edges.width, edges.height, *[(radius, radius)] * 4))
    return b"\n".join(path.stream)


def _shown(piece: Piece, stream: Any) -> bytes:
    """The steps that show a piece of text. Its glyphs are added to the PDF's font."""
    font, size = stream.add_font(piece.shaper.font)
    for glyph in sorted(set(piece.glyphs).difference(font.to_unicode, [NO_GLYPH])):
        at = piece.glyphs.index(glyph)
        joined = list(takewhile(NO_GLYPH.__eq__, piece.glyphs[at + 1 :]))
        font.to_unicode[glyph] = piece.text[at : at + 1 + len(joined)]
        font.widths[glyph] = round(1000 * piece.shaper.own_width(glyph) / size)
    codes = "".join(map(_codes_of(piece.shaper, size).__getitem__, zip(piece.glyphs, piece.widths, strict=True)))
    return f"1 0 0 -1 {piece.left:.3f} {piece.baseline:.3f} Tm /{font.hash} {size:.4f} Tf [<{codes}>] TJ".encode()


class _Codes(dict[tuple[int, float], str]):
    """What to write for a glyph that is to be so wide: its number, and any kerning."""

    def __init__(self, shaper: Shaper, size: float) -> None:
        self._shaper, self._size = shaper, size

    def __missing__(self, key: tuple[int, float]) -> str:
        glyph, width = key
        if glyph == NO_GLYPH:
            return ""
        kerning = round(round(1000 * self._shaper.own_width(glyph) / self._size) - 1000 * width / self._size)
        code = self[key] = f"{glyph:04x}>{kerning}<" if kerning else f"{glyph:04x}"
        return code


_codes_of = lru_cache(maxsize=256)(_Codes)
