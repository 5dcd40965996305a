"""Choose where to cut something too large for one sheet: into the fewest tiles, then through the least text."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from kitgen.base.geometry.sizes import Size
from kitgen.base.reading.values import in_letters
from kitgen.render.press.slots import Slot, printable

# Each tile carries this much of its right and lower neighbours, as a flap to glue them on.
OVERLAP = 8
CAPTION_ROOM = 6
CLEARANCE = 1
NARROWEST = 20

Span = tuple[float, float]


@dataclass(frozen=True)
class Tiling:
    """How something is cut into tiles: the page that they print on, and their edges across and down."""

    page: Size
    across: tuple[float, ...]
    down: tuple[float, ...]

    @property
    def tiles(self) -> dict[str, Slot]:
        """Each tile's own part of the whole, by a label such as B2: row, then column."""
        return {
            f"{in_letters(row + 1)}{column + 1}": Slot(left, top, Size(right - left, bottom - top))
            for row, (top, bottom) in enumerate(pairwise(self.down))
            for column, (left, right) in enumerate(pairwise(self.across))
        }


def poster_size(columns: int, paper: Size) -> Size:
    """The largest poster that takes this many upright sheets across, and two down."""
    room = printable(paper)
    return Size(columns * int(room.width - OVERLAP), 2 * int(room.height - CAPTION_ROOM - OVERLAP))


def tiling(size: Size, paper: Size, text: Sequence[Slot]) -> Tiling:
    """The best way to tile something on this paper, upright or turned. `text` is where its lines of text are."""
    costs: dict[Tiling, tuple[int, int]] = {}
    weights = [_weight(line) for line in text]
    spans_across = [(line.x, line.right) for line in text]
    spans_down = [(line.y, line.bottom) for line in text]
    for page in (paper.upright(), paper.upright().turned()):
        room = printable(page)
        across, cut_across = seams(size.width, room.width, spans_across, weights)
        down, cut_down = seams(size.height, room.height - CAPTION_ROOM, spans_down, weights)
        tiles = (len(across) - 1) * (len(down) - 1)
        costs[Tiling(page, across, down)] = tiles, cut_across + cut_down
    return min(costs, key=lambda choice: costs[choice])


def _weight(line: Slot) -> int:
    """The cost of cutting through a line of text. It rises steeply with the type's size, so titles are spared first."""
    return max(1, round(min(line.size.width, line.size.height) ** 4))


class _Plan(NamedTuple):
    """The cuts so far. Plans compare field by field, and the least is the best."""

    text_cut: int
    unevenness: float
    cuts: tuple[float, ...]


def seams(
    length: float, room: float, text: Sequence[Span], weights: Sequence[int] = ()
) -> tuple[tuple[float, ...], int]:
    """Where to cut a length: both ends and the cuts between, on whole millimetres; and how much text is cut.

    Each span of text counts as 1, unless `weights` are given.
    """
    step = int(room - OVERLAP)
    if step < NARROWEST:
        raise ValueError("the paper is too small to tile on")
    cuts = max(0, math.ceil((length - room) / step - 1e-9))
    crossed = _spans_crossed(length, text, weights or [1] * len(text))
    # The best plan for each place that the latest cut could be.
    plans = {0: _Plan(text_cut=0, unevenness=0, cuts=(0,))}
    for cut in range(1, cuts + 1):
        earliest = max(cut * OVERLAP, math.ceil(length - room - (cuts - cut) * step - 1e-9))
        latest = min(cut * step, int(length) - OVERLAP)
        even = length * cut / (cuts + 1)
        earlier, plans = plans, {}
        for at in range(earliest, latest + 1):
            within_reach = [plan for previous, plan in earlier.items() if OVERLAP <= at - previous <= step]
            if within_reach:
                best = min(within_reach)
                plans[at] = _Plan(best.text_cut + crossed[at], best.unevenness + abs(at - even), (*best.cuts, at))
    best = min(plans.values())
    return (*best.cuts, length), best.text_cut


def _spans_crossed(length: float, text: Sequence[Span], weights: Sequence[int]) -> list[int]:
    """For each whole millimetre, the weight of the text that a cut there would cross or graze."""
    crossed = [0] * (int(length) + 1)
    for (start, end), weight in zip(text, weights, strict=True):
        first = max(0, math.floor(start - CLEARANCE) + 1)
        beyond = min(len(crossed), math.ceil(end + CLEARANCE))
        for at in range(first, beyond):
            crossed[at] += weight
    return crossed
