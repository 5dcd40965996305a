"""Where to cut something too large for one sheet: the fewest tiles, then the least text under the knife."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from kitgen.kit.sizes import Size
from kitgen.press.slots import Slot, printable

# Each tile carries this much of its right and lower neighbours, as a flap to glue them on.
OVERLAP = 8
CAPTION_ROOM = 6
CLEARANCE = 1
NARROWEST = 20

Span = tuple[float, float]


@dataclass(frozen=True)
class Tiling:
    page: Size
    across: tuple[float, ...]
    down: tuple[float, ...]

    @property
    def tiles(self) -> dict[str, Slot]:
        """Each tile's own part of the whole, by a label such as B2: row, then column."""
        return {
            f"{_letters(row)}{column + 1}": Slot(left, top, Size(right - left, bottom - top))
            for row, (top, bottom) in enumerate(pairwise(self.down))
            for column, (left, right) in enumerate(pairwise(self.across))
        }


def _letters(row: int) -> str:
    return (_letters(row // 26 - 1) if row >= 26 else "") + chr(ord("A") + row % 26)


def tiling(size: Size, paper: Size, text: Sequence[Slot]) -> Tiling:
    choices = []
    for page in (paper.upright(), paper.upright().turned()):
        room = printable(page)
        across, cut_across = seams(size.width, room.width, [(each.x, each.right) for each in text])
        down, cut_down = seams(size.height, room.height - CAPTION_ROOM, [(each.y, each.bottom) for each in text])
        choices.append(((len(across) - 1) * (len(down) - 1), cut_across + cut_down, Tiling(page, across, down)))
    return min(choices, key=lambda each: each[:2])[2]


def seams(length: float, room: float, text: Sequence[Span]) -> tuple[tuple[float, ...], int]:
    """Both ends and the cuts between, on whole millimetres, and how many spans of text are cut."""
    step = int(room - OVERLAP)
    if step < NARROWEST:
        raise ValueError("the paper is too small to tile on")
    cuts = max(0, math.ceil((length - room) / step - 1e-9))
    crossed = [0] * (int(length) + 1)
    for start, end in text:
        for at in range(max(0, math.floor(start - CLEARANCE) + 1), min(len(crossed), math.ceil(end + CLEARANCE))):
            crossed[at] += 1
    # For each place that the latest cut could be: text cut so far, unevenness so far, and the cuts.
    best: dict[int, tuple[int, float, tuple[float, ...]]] = {0: (0, 0, (0,))}
    for cut in range(1, cuts + 1):
        earliest = max(cut * OVERLAP, math.ceil(length - room - (cuts - cut) * step - 1e-9))
        even = length * cut / (cuts + 1)
        best = {
            at: (before[0] + crossed[at], before[1] + abs(at - even), (*before[2], at))
            for at in range(earliest, min(cut * step, int(length) - OVERLAP) + 1)
            if (before := min((best[each] for each in best if OVERLAP <= at - each <= step), default=None))
        }
    count, _, found = min(best.values())
    return (*found, length), count
