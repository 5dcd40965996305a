"""Pieces onto sheets, each back on the page after its front."""

from collections.abc import Sequence
from dataclasses import dataclass

from kitgen.press import marks
from kitgen.press.forme import Forme
from kitgen.press.slots import Flip, Grid, behind
from kitgen.render.faces import Drawn


@dataclass(frozen=True)
class Piece:
    front: Drawn
    back: Drawn | None = None


def sheets_needed(pieces: int, layout: Grid) -> int:
    return -(-pieces // len(layout.slots))


def impose(pieces: Sequence[Piece], layout: Grid, title: str, bleed: float, flip: Flip) -> bytes:
    forme = Forme(title)
    each, sheets = len(layout.slots), sheets_needed(len(pieces), layout)
    two_sided = any(piece.back for piece in pieces)
    block = marks.block_edges(layout.slots, bleed)
    for sheet in range(sheets):
        filled = list(zip(pieces[sheet * each : (sheet + 1) * each], layout.slots, strict=False))
        forme.start_page(layout.page)
        for piece, slot in filled:
            forme.place(piece.front, slot)
        marks.cut_marks(forme.pen, [slot for _, slot in filled], bleed)
        marks.caption(forme.pen, block, title, f"sheet {sheet + 1} of {sheets}, print at 100%")
        if two_sided:
            # No marks here: backs drift, and a mark that has drifted would stay on the card.
            forme.start_page(layout.page)
            for piece, slot in filled:
                if piece.back:
                    forme.place(piece.back, behind(slot, layout.page, flip))
            marks.caption(forme.pen, block, title, f"back of sheet {sheet + 1}, flip on the {flip} edge", ruler=False)
    return forme.finish(flip if two_sided else None)
