"""Points, upright boxes and straight lines. Millimetres, from the top left corner."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    """An upright rectangle."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> list[Point]:
        return [(self.left, self.top), (self.right, self.top), (self.right, self.bottom), (self.left, self.bottom)]

    def grown(self, each_side: float) -> "Box":
        return Box(self.left - each_side, self.top - each_side, self.right + each_side, self.bottom + each_side)

    def moved(self, x: float, y: float) -> "Box":
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def has(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def holds(self, other: "Box") -> bool:
        return self.has((other.left, other.top)) and self.has((other.right, other.bottom))

    def meets_any(self, others: Iterable["Box"]) -> bool:
        """Whether it shares any area with one of the others."""
        return bool(self.among(others))

    def among(self, others: Iterable["Box"]) -> list["Box"]:
        """Those of the others that it shares any area with."""
        left, top, right, bottom = self
        return [each for each in others if each[0] < right and left < each[2] and each[1] < bottom and top < each[3]]


def box_round(centre: Point, width: float, height: float) -> Box:
    x, y = centre
    return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def span_of(points: Sequence[Point]) -> Box:
    """The smallest box that has all the points."""
    across, down = zip(*points, strict=True)
    return Box(min(across), min(down), max(across), max(down))


def between(start: Point, end: Point, share: float) -> Point:
    """The point that is this share of the way along."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def crossed(start: Point, end: Point, boxes: Iterable[Box]) -> list[Box]:
    """The boxes that a straight line passes through."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    left, right = (x, end[0]) if across > 0 else (end[0], x)
    top, bottom = (y, end[1]) if down > 0 else (end[1], y)
    wide, tall = right - left, bottom - top
    # Of the boxes within its span, it passes through those that have corners on both of its sides.
    return [
        Box(x1, y1, x2, y2)
        for x1, y1, x2, y2 in boxes
        if x1 < right
        and left < x2
        and y1 < bottom
        and top < y2
        and abs(across * (y1 + y2 - 2 * y) - down * (x1 + x2 - 2 * x)) <= wide * (y2 - y1) + tall * (x2 - x1)
    ]


def crossed_by_path(path: Sequence[Point], boxes: Sequence[Box]) -> list[Box]:
    """The boxes that a line with corners passes through."""
    near = span_of(path).grown(0.01).among(boxes)
    return [box for start, end in pairwise(path) for box in crossed(start, end, near)] if near else []


def crossings(start: Point, end: Point, lines: Iterable[tuple[Point, Point]]) -> int:
    """How many of the straight lines this one cuts. To share an end is not to cut."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    return sum(
        (across * (y1 - y) - down * (x1 - x)) * (across * (y2 - y) - down * (x2 - x)) < -1e-6
        and ((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) * ((x2 - x1) * (end[1] - y1) - (y2 - y1) * (end[0] - x1))
        < -1e-6
        for (x1, y1), (x2, y2) in lines
    )


def cell_of(point: Point, others: Iterable[Point], area: Box) -> list[Point]:
    """The corners of the part of an area that is nearer to this point than to any other."""
    (x, y), corners = point, area.corners
    reach = float("inf")
    for distance, other_x, other_y in sorted(((a - x) ** 2 + (b - y) ** 2, a, b) for a, b in others):
        if distance > 4 * reach:
            break
        if not distance:
            continue
        beyond = [(a - x) * (other_x - x) + (b - y) * (other_y - y) - distance / 2 for a, b in corners]
        kept = []
        for index, corner in enumerate(corners):
            if (beyond[index - 1] > 0) != (beyond[index] > 0):
                kept.append(
                    between(corners[index - 1], corner, beyond[index - 1] / (beyond[index - 1] - beyond[index]))
                )
            if beyond[index] <= 0:
                kept.append(corner)
        corners = kept
        reach = max(((a - x) ** 2 + (b - y) ** 2 for a, b in corners), default=0)
    return corners


def middle_of(corners: Sequence[Point]) -> Point:
    """A polygon's centre of gravity."""
    area = x = y = 0.0
    for (x1, y1), (x2, y2) in pairwise([*corners, corners[0]]):
        part = x1 * y2 - x2 * y1
        area, x, y = area + part, x + (x1 + x2) * part, y + (y1 + y2) * part
    return (x / (3 * area), y / (3 * area)) if abs(area) > 1e-9 else corners[0]
