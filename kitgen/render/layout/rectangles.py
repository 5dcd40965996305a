"""Rectangles on a page, upright or turned. Lengths are CSS pixels."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from kitgen.render.layout.faces import Quad

SLACK = 0.5


class Rect(NamedTuple):
    """An upright rectangle, by its edges."""

    left: float
    top: float
    right: float
    bottom: float

    def holds(self, other: "Rect") -> bool:
        """Whether the other is inside this one, give or take `SLACK`."""
        return self.holds_across(other) and other.top >= self.top - SLACK and other.bottom <= self.bottom + SLACK

    def holds_across(self, other: "Rect") -> bool:
        """Whether the other is between this one's left and right edges, give or take `SLACK`."""
        return other.left >= self.left - SLACK and other.right <= self.right + SLACK

    def meets(self, other: "Rect") -> bool:
        """Whether the two share any area."""
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def within(self, other: "Rect") -> "Rect":
        """The part of this one that is in the other. It has no area if there is none."""
        return Rect(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    @property
    def area(self) -> float:
        return max(0, self.right - self.left) * max(0, self.bottom - self.top)

    def grown(self, each_side: float) -> "Rect":
        return Rect(self.left - each_side, self.top - each_side, self.right + each_side, self.bottom + each_side)

    def quad(self, matrix: Any = None) -> Quad:
        """The corners, clockwise from the top left, after any transformation."""
        left, top, right, bottom = self
        corners = (left, top), (right, top), (right, bottom), (left, bottom)
        if not matrix:
            return corners
        a, b, c, d = (tuple(matrix.transform_point(x, y)) for x, y in corners)
        return a, b, c, d


def bounds(quad: Sequence[tuple[float, float]]) -> Rect:
    """The smallest upright rectangle round some corners."""
    xs, ys = zip(*quad, strict=True)
    return Rect(min(xs), min(ys), max(xs), max(ys))


def overlap(first: Quad, second: Quad) -> float:
    """How far two rectangles, turned any way, must move to come apart."""
    depths = []
    for quad in (first, second):
        for (x1, y1), (x2, y2) in pairwise(quad[:3]):
            first_start, first_end = _extent_along(first, x2 - x1, y2 - y1)
            second_start, second_end = _extent_along(second, x2 - x1, y2 - y1)
            depths.append(min(first_end, second_end) - max(first_start, second_start))
    return float(min(depths))


def _extent_along(quad: Quad, across: float, down: float) -> tuple[float, float]:
    """Where a rectangle starts and ends, measured in that direction."""
    length = (across**2 + down**2) ** 0.5 or 1
    distances = [(x * across + y * down) / length for x, y in quad]
    return min(distances), max(distances)
