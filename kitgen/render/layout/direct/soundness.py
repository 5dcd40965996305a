"""Decide whether a face is so plainly right that none of layout's checks could find fault with it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from kitgen.base.geometry.rectangles import Rect, bounds
from kitgen.render.layout.checks.text_placement import Trim
from kitgen.render.layout.checks.text_to_check import PLAIN, WHITE, contrast
from kitgen.render.layout.direct.blocks import Block
from kitgen.render.layout.direct.lines import Piece
from kitgen.render.layout.engine.boxes import POINTS_PER_PIXEL, Colour
from kitgen.render.layout.faces import SLACK, Frame

# How far a rounded corner cuts into its box, as a share of its radius.
CORNER = 0.3
# Lines that are closer than this, as a share of their size, may touch.
CLOSEST_LEADING = 0.8

_contrast = lru_cache(maxsize=256)(contrast)


class _Placed(NamedTuple):
    """A block, and what the blocks round it let it show in."""

    block: Block
    windows: tuple[Rect, ...]


def is_sound(blocks: Sequence[Block], texts: Mapping[int, Sequence[Piece]], frame: Frame) -> bool:
    """Whether all text is legible, in its box, in the safe zone, and alone on a flat ground that it stands out from.

    `texts` has the text of each block that has some, by the block's id.
    """
    placed = list(_in_painting_order(blocks, ()))
    inks = {key: _reach(pieces) for key, pieces in texts.items() if pieces}
    safe = Trim.of(frame, frame.safe)
    for block, windows in placed:
        if not (ink := inks.get(id(block))):
            continue
        assert block.style.type
        if round(block.style.type.size * POINTS_PER_PIXEL, 1) < frame.smallest_type:
            return False
        if block.style.type.leading < CLOSEST_LEADING or not safe.shape.holds(safe.edges, ink.quad(), SLACK):
            return False
        if not all(limit.holds(ink, SLACK) for limit in (block.edges, *windows)):
            return False
        if any(ink.meets(other) for key, other in inks.items() if key != id(block)):
            return False
        ground = _ground_of(block, ink, placed)
        if ground is None or _contrast(ground, block.style.ink) < PLAIN:
            return False
    return bool(inks) or any(block.drawing or block.style.fill for block, _ in placed)


def _in_painting_order(blocks: Sequence[Block], windows: tuple[Rect, ...]) -> Iterator[_Placed]:
    for block in blocks:
        yield _Placed(block, windows)
        if block.children:
            yield from _in_painting_order(block.children, (*windows, _inside(block)) if block.style.clips else windows)


def _reach(pieces: Sequence[Piece]) -> Rect:
    inks = [piece.ink for piece in pieces]
    return bounds([*(ink[:2] for ink in inks), *(ink[2:] for ink in inks)])


def _inside(block: Block) -> Rect:
    """A rectangle that is clear of a block's border and of its rounded corners."""
    border = block.style.border[0] if block.style.border else 0
    return block.edges.grown(-border - CORNER * block.style.radius)


def _ground_of(text: Block, ink: Rect, placed: Sequence[_Placed]) -> Colour | None:
    """The one colour that is under some text. None if there are several, or if anything is on top of it."""
    ground: Colour | None = WHITE
    is_on_top = False
    for block, windows in placed:
        is_on_top |= block is text
        style = block.style
        if not (block.drawing or style.fill or style.border) or not block.edges.meets(ink):
            continue
        is_all_round = not block.drawing and all(limit.holds(ink, SLACK) for limit in (_inside(block), *windows))
        if is_all_round and not style.fill:
            continue
        if is_on_top:
            return None
        ground = style.fill if is_all_round else None
    return ground
