"""Where pieces go on a sheet. Millimetres, from the top left corner. No PDF here."""

from dataclasses import dataclass, replace
from typing import Literal

from kitgen.kit.sizes import Size

# What a home printer may leave blank at each edge.
MARGIN = 6.35

Flip = Literal["long", "short"]


@dataclass(frozen=True)
class Slot:
    """A piece's trim on the page. `turn` is how far its face is turned clockwise, in degrees."""

    x: float
    y: float
    size: Size
    turn: int = 0

    @property
    def right(self) -> float:
        return self.x + self.size.width

    @property
    def bottom(self) -> float:
        return self.y + self.size.height


@dataclass(frozen=True)
class Grid:
    page: Size
    slots: tuple[Slot, ...]


def printable(page: Size) -> Size:
    return page.grown(-MARGIN)


def grid(piece: Size, paper: Size, bleed: float = 0) -> Grid | None:
    """As many pieces as the paper holds, centred, upright unless landscape holds more. None if it holds none."""
    best = max((_grid(piece, page, bleed) for page in (paper.upright(), paper.upright().turned())), key=_capacity)
    return best if best.slots else None


def _capacity(layout: Grid) -> int:
    return len(layout.slots)


def _grid(piece: Size, page: Size, bleed: float) -> Grid:
    cell, room = piece.grown(bleed), printable(page)
    columns, rows = int(room.width / cell.width + 1e-6), int(room.height / cell.height + 1e-6)
    left, top = (page.width - columns * cell.width) / 2 + bleed, (page.height - rows * cell.height) / 2 + bleed
    slots = (Slot(left + x * cell.width, top + y * cell.height, piece) for y in range(rows) for x in range(columns))
    return Grid(page, tuple(slots))


def behind(slot: Slot, page: Size, flip: Flip) -> Slot:
    """Where a back goes so that it lands behind `slot`, and is upright when the piece is turned like a book's page."""
    turns_sideways = (flip == "long") != page.is_landscape
    if turns_sideways:
        return replace(slot, x=page.width - slot.right, turn=-slot.turn % 360)
    return replace(slot, y=page.height - slot.bottom, turn=(180 - slot.turn) % 360)
