"""Finding text that would be cut off or overprinted."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from kitgen.reading.problems import quoted
from kitgen.render.boxes import POINTS_PER_PIXEL, Rect, Run
from kitgen.render.faces import Fault, Quad

# Text rectangles are estimates, so two must share this much of the smaller font size to count as overprinting.
LEAST_OVERLAP = 0.15


@dataclass(frozen=True)
class Trim:
    edges: Rect
    is_round: bool = False

    def holds(self, run: Run) -> bool:
        if not self.is_round:
            return self.edges.holds(run.bounds)
        left, top, right, bottom = self.edges
        return all(
            math.dist(corner, ((left + right) / 2, (top + bottom) / 2)) <= (right - left) / 2 for corner in run.quad
        )


def is_lost(run: Run, trim: Trim) -> bool:
    return bool(run.overflow) or not trim.holds(run)


def text_faults(runs: list[Run], trim: Trim, page: int) -> list[Fault]:
    lost: dict[object, list[Run]] = {}
    for run in runs:
        if is_lost(run, trim):
            lost.setdefault(run.block if run.fitted is None else run.fitted, []).append(run)
    faults = [Fault("error", _lost_message(each), page, each[0].quad) for each in lost.values()]
    reported = set()
    for first, second in _overprinted([run for run in runs if not is_lost(run, trim)]):
        if (first.block, second.block) not in reported:
            reported.add((first.block, second.block))
            message = f"{quoted(first.text)} is printed over {quoted(second.text)}; shorten or move one"
            faults.append(Fault("error", message, page, first.quad))
    return faults


def _lost_message(runs: list[Run]) -> str:
    first = runs[0]
    text = quoted(" ".join(run.text for run in runs))
    if first.fitted is not None:
        size = round(first.size * POINTS_PER_PIXEL, 1)
        return f"{text} does not fit, even at {size:g} pt; shorten the text or enlarge its box"
    what = {"wide": "is too wide for its box", "tall": "runs out of its box", "": "runs off the edge"}[first.overflow]
    return f"{text} {what}; shorten the text, enlarge the box, or give it data-fit"


def _overprinted(runs: list[Run]) -> Iterator[tuple[Run, Run]]:
    runs = sorted(runs, key=lambda run: run.bounds.top)
    for index, first in enumerate(runs):
        for later in range(index + 1, len(runs)):
            second = runs[later]
            if second.bounds.top >= first.bounds.bottom:
                break
            if second.bounds.left >= first.bounds.right or first.bounds.left >= second.bounds.right:
                continue
            least = LEAST_OVERLAP * min(first.size, second.size)
            if (
                first.line != second.line
                and not _is_shadow(first, second)
                and _overlap(first.quad, second.quad) > least
            ):
                yield first, second


def _is_shadow(first: Run, second: Run) -> bool:
    """The same words a hair apart are a drop shadow, drawn on purpose."""
    apart = max(abs(a - b) for a, b in zip(first.bounds, second.bounds, strict=True))
    return first.text == second.text and apart < first.size / 5


def _overlap(first: Quad, second: Quad) -> float:
    """How far two rectangles, turned any way, must move to come apart."""
    depths = []
    for quad in (first, second):
        for (x1, y1), (x2, y2) in pairwise(quad[:3]):
            length = ((x2 - x1) ** 2 + (y2 - y1) ** 2) ** 0.5 or 1
            a, b = ([(x * (x2 - x1) + y * (y2 - y1)) / length for x, y in each] for each in (first, second))
            depths.append(min(max(a), max(b)) - max(min(a), min(b)))
    return float(min(depths))
