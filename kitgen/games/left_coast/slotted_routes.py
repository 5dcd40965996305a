"""Drawing a connection along the gutters between a page's boxes, with a clear place for its label."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product

from kitgen.base.geometry.rectangles import Point
from kitgen.base.geometry.sizes import Size
from kitgen.render.press.slots import Slot

GUTTER = 5.6
LABEL_HEIGHT = 4.2
# Lines that run side by side keep this far apart.
APART = 0.5
MOST_TRIED = 900


@dataclass(frozen=True)
class Route:
    """The corners of a line from one box to another, and the place for its label if it has one."""

    points: tuple[Point, ...]
    label: Slot | None


def overlap(a: Slot, b: Slot) -> bool:
    """Whether two rectangles share any area. Those that only touch do not."""
    return a.x < b.right - 1e-6 and b.x < a.right - 1e-6 and a.y < b.bottom - 1e-6 and b.y < a.bottom - 1e-6


def stretches(points: Sequence[Point]) -> list[Slot]:
    """The room that each straight part of a line takes up."""
    return [
        Slot(min(x1, x2), min(y1, y2), Size(abs(x2 - x1), abs(y2 - y1))).grown(APART)
        for (x1, y1), (x2, y2) in pairwise(points)
    ]


class Router:
    """Finds room on one page for line after line.

    `rules` are lines printed already, and `lanes` are where new ones may run up and down the page.
    """

    def __init__(self, boxes: Sequence[Slot], rules: Sequence[Slot], lanes: Sequence[float], bounds: Slot) -> None:
        self.obstacles, self.lanes, self.bounds = list(boxes), lanes, bounds
        self.lines = list(rules)

    def route(self, start: Slot, end: Slot, label_width: float) -> Route | None:
        """Find the shortest clear way between two boxes, if there is one. Later lines keep clear of it."""
        in_the_way = [each for each in self.obstacles if each not in (start, end)]
        in_the_way += [start.grown(-2 * APART), end.grown(-2 * APART)]
        for points in sorted(self._paths(start, end), key=_cost)[:MOST_TRIED]:
            parts = stretches(points)
            if any(overlap(part, each) for part in parts for each in in_the_way):
                continue
            if any(self._runs_along_a_line(part) for part in parts):
                continue
            label = None
            if label_width:
                label = next(self._label_places(points, label_width), None)
                if label is None:
                    continue
                self.obstacles.append(label)
            self.lines += parts
            return Route(points, label)
        return None

    def _paths(self, start: Slot, end: Slot) -> Iterator[tuple[Point, ...]]:
        for (a, a_out), (b, b_out) in product(_ports(start), _ports(end)):
            if abs(a_out[1] - b_out[1]) < 0.01:
                yield a, a_out, b_out, b
            else:
                for x in (a_out[0], b_out[0], *self.lanes):
                    yield tuple(dict.fromkeys((a, a_out, (x, a_out[1]), (x, b_out[1]), b_out, b)))

    def _runs_along_a_line(self, part: Slot) -> bool:
        return any(part.size.is_landscape == line.size.is_landscape and overlap(part, line) for line in self.lines)

    def _label_places(self, points: Sequence[Point], width: float) -> Iterator[Slot]:
        """Clear places for a label on the level parts of a line, the longest part first."""
        level = [(x1, x2, y1) for (x1, y1), (x2, y2) in pairwise(points) if y1 == y2]
        level.sort(key=lambda part: -abs(part[0] - part[1]))
        for x1, x2, y in level:
            for share in (0.5, 0.3, 0.7, 0, 1):
                place = Slot(x1 + (x2 - x1) * share - width / 2, y - LABEL_HEIGHT / 2, Size(width, LABEL_HEIGHT))
                is_inside = self.bounds.x <= place.x and place.right <= self.bounds.right
                if is_inside and not any(overlap(place, each) for each in (*self.obstacles, *self.lines)):
                    yield place


def _ports(box: Slot) -> Iterator[tuple[Point, Point]]:
    """Where a line can leave a box, and the point in the gutter that it goes to first."""
    for share in (0.5, 0.27, 0.73):
        x = round(box.x + box.size.width * share, 2)
        yield (x, box.y), (x, round(box.y - GUTTER / 2, 2))
        yield (x, box.bottom), (x, round(box.bottom + GUTTER / 2, 2))
    # Only the Author's box is tall enough to be left by its sides.
    if box.size.height <= 20:
        return
    for share in (0.42, 0.58):
        y = round(box.y + box.size.height * share, 2)
        yield (box.x, y), (box.x - 3, y)
        yield (box.right, y), (box.right + 3, y)


def _cost(points: Sequence[Point]) -> float:
    """A line's length, with 5 mm more for each part, so that fewer bends are preferred."""
    return sum(abs(x2 - x1) + abs(y2 - y1) + 5 for (x1, y1), (x2, y2) in pairwise(points))
