"""Cards and tokens onto sheets, with their backs wherever the user's printer can best put them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from kitgen.kit.sizes import Size
from kitgen.press import marks
from kitgen.press.forme import Forme, Placed
from kitgen.press.slots import Flip, Packing, Slot, behind, turns_sideways
from kitgen.render.faces import Drawn

Outline = Literal["rectangle", "round", "standee"]
Side = Literal["front", "back", "folded"]
Offset = tuple[float, float]
# Each of a standee's two feet, as a share of its height.
FOOT = 0.3


@dataclass(frozen=True)
class Piece:
    front: Drawn
    back: Drawn | None
    size: Size
    outline: Outline = "rectangle"

    @property
    def reverse(self) -> Drawn | None:
        """What goes on the other side of the paper. A standee's back is beside its front."""
        return None if self.outline == "standee" else self.back


def flat_size(size: Size, outline: Outline) -> Size:
    """How much paper a piece takes. A standee is its two sides head to head, with a foot under each."""
    return Size(size.width, 2 * size.height * (1 + FOOT)) if outline == "standee" else size


@dataclass(frozen=True)
class Imposition:
    pieces: Sequence[Piece]
    packing: Packing
    title: str
    bleed: float = 0
    flip: Flip = "long"
    offset: Offset = (0, 0)

    def pdf(self, *sides: Side) -> bytes:
        """A page for each of these sides of each sheet."""
        forme, packing = Forme(self.title), self.packing
        sheets: list[list[tuple[Piece, Slot]]] = [[] for _ in range(packing.sheets)]
        for piece, (sheet, slot) in zip(self.pieces, packing.places, strict=True):
            sheets[sheet].append((piece, slot))
        shapes = {(piece.size, piece.outline) for piece in self.pieces}
        is_grid = len(shapes) == 1 and self.pieces[0].outline == "rectangle"
        advice = ", cut the solid lines, fold the dashed" if any(outline == "standee" for _, outline in shapes) else ""
        for number, filled in enumerate(sheets, 1):
            for side in sides:
                forme.start_page(packing.page)
                if side == "back":
                    # No marks here: backs drift, and a mark that has drifted would stay on the card.
                    self._backs(forme, filled, lambda slot: behind(slot, packing.page, self.flip).moved(*self.offset))
                    words = f"back of sheet {number}, flip on the {self.flip} edge"
                    marks.caption(
                        forme.pen, packing.block.grown(max(map(abs, self.offset))), self.title, words, ruler=False
                    )
                    continue
                if side == "folded":
                    advice = ", fold on the dashed line, glue, then cut"
                    self._folded_backs(forme, filled)
                self._fronts(forme, filled, is_grid=is_grid)
                marks.caption(
                    forme.pen, packing.block, self.title, f"sheet {number} of {len(sheets)}, print at 100%{advice}"
                )
        return forme.finish(self.flip if len(sides) > 1 else None)

    def _fronts(self, forme: Forme, filled: list[tuple[Piece, Slot]], *, is_grid: bool) -> None:
        for piece, slot in filled:
            if piece.outline == "standee":
                _standee(forme, piece, slot, self.bleed)
            else:
                forme.place(self._placed(piece, piece.front, slot))
            if not is_grid:
                forme.pen.outline(slot, is_round=piece.outline == "round")
        if is_grid:
            marks.cut_marks(forme.pen, [slot for _, slot in filled], self.bleed)

    def _backs(self, forme: Forme, filled: list[tuple[Piece, Slot]], opposite: Callable[[Slot], Slot]) -> None:
        for piece, slot in filled:
            if piece.reverse:
                forme.place(self._placed(piece, piece.reverse, opposite(slot)))

    def _folded_backs(self, forme: Forme, filled: list[tuple[Piece, Slot]]) -> None:
        page, fold = self.packing.page, self.packing.fold
        assert fold
        self._backs(forme, filled, partial(behind, page=page, flip=fold))
        x, y = page.width / 2, page.height / 2
        forme.pen.folds([(x, 0, x, page.height) if turns_sideways(page, fold) else (0, y, page.width, y)])

    def _placed(self, piece: Piece, face: Drawn, slot: Slot) -> Placed:
        is_round = piece.outline == "round"
        return Placed(face, slot, window=slot.grown(self.bleed) if is_round else None, is_round=is_round)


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
