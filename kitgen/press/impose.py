"""Cards and tokens onto sheets, each back on the page after its front."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from kitgen.kit.sizes import Size
from kitgen.press import marks
from kitgen.press.forme import Forme, Placed
from kitgen.press.slots import Flip, Packing, Slot, behind
from kitgen.render.faces import Drawn

Outline = Literal["rectangle", "round", "standee"]
# Each of a standee's two feet, as a share of its height.
FOOT = 0.3


@dataclass(frozen=True)
class Piece:
    front: Drawn
    back: Drawn | None
    size: Size
    outline: Outline = "rectangle"


def flat_size(size: Size, outline: Outline) -> Size:
    """How much paper a piece takes. A standee is its two sides head to head, with a foot under each."""
    return Size(size.width, 2 * size.height * (1 + FOOT)) if outline == "standee" else size


def is_two_sided(pieces: Sequence[Piece]) -> bool:
    return any(piece.back and piece.outline != "standee" for piece in pieces)


def impose(pieces: Sequence[Piece], packing: Packing, title: str, bleed: float, flip: Flip) -> bytes:
    forme, page = Forme(title), packing.page
    sheets: list[list[tuple[Piece, Slot]]] = [[] for _ in range(packing.sheets)]
    for piece, (sheet, slot) in zip(pieces, packing.places, strict=True):
        sheets[sheet].append((piece, slot))
    two_sided = is_two_sided(pieces)
    is_grid = len({(piece.size, piece.outline) for piece in pieces}) == 1 and pieces[0].outline == "rectangle"
    advice = ", cut the solid lines, fold the dashed" if any(piece.outline == "standee" for piece in pieces) else ""
    for number, filled in enumerate(sheets, 1):
        forme.start_page(page)
        for piece, slot in filled:
            if piece.outline == "standee":
                _standee(forme, piece, slot, bleed)
            else:
                forme.place(_placed(piece, piece.front, slot, bleed))
            if not is_grid:
                forme.pen.outline(slot, is_round=piece.outline == "round")
        if is_grid:
            marks.cut_marks(forme.pen, [slot for _, slot in filled], bleed)
        marks.caption(forme.pen, packing.block, title, f"sheet {number} of {len(sheets)}, print at 100%{advice}")
        if two_sided:
            # No marks here: backs drift, and a mark that has drifted would stay on the card.
            forme.start_page(page)
            for piece, slot in filled:
                if piece.back and piece.outline != "standee":
                    forme.place(_placed(piece, piece.back, behind(slot, page, flip), bleed))
            words = f"back of sheet {number}, flip on the {flip} edge"
            marks.caption(forme.pen, packing.block, title, words, ruler=False)
    return forme.finish(flip if two_sided else None)


def _placed(piece: Piece, face: Drawn, slot: Slot, bleed: float) -> Placed:
    return (
        Placed(face, slot, window=slot.grown(bleed), is_round=True) if piece.outline == "round" else Placed(face, slot)
    )


def _standee(forme: Forme, piece: Piece, slot: Slot, bleed: float) -> None:
    width, height = piece.size.width, piece.size.height
    head = slot.centre[1]
    for face, top, turn in ((piece.back or piece.front, head - height, 180), (piece.front, head, 0)):
        window = Slot(slot.x - bleed, top, Size(width + 2 * bleed, height))
        forme.place(Placed(face, Slot(slot.x, top, piece.size, turn), window=window))
    forme.pen.folds((slot.x, y, slot.right, y) for y in (head - height, head, head + height))
    for y, words in ((slot.y, "glue under"), (head + height, "fold under")):
        if marks.text_width(words) < width:
            forme.pen.text(slot.centre[0], y + height * FOOT / 2 + 0.8, words, align=0.5)
