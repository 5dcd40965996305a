"""Points and rectangles, in any one unit. `x` runs right and `y` runs down."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple, Protocol

Point = tuple[float, float]
# The corners of a rectangle that may be turned, clockwise from its own top left.
Quad = tuple[Point, Point, Point, Point]
# Left, top, width and height: the four numbers of a design's `at`, as design files and the studio write them.
# They are not made into a `Rect` and back, since `left + width - left` is not always exactly `width`.
CornerAndSize = tuple[float, float, float, float]


class Transformation(Protocol):
    """Whatever moves, turns or scales points."""

    def transform_point(self, x: float, y: float) -> Sequence[float]:
        """Where a point lands."""


class Rect(NamedTuple):
    """An upright rectangle, by its edges."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def centred_on(cls, centre: Point, width: float, height: float) -> "Rect":
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def area(self) -> float:
        return max(0, self.right - self.left) * max(0, self.bottom - self.top)

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def quad(self, matrix: Transformation | None = None) -> Quad:
        """The corners, clockwise from the top left, after any transformation."""
        left, top, right, bottom = self
        corners = (left, top), (right, top), (right, bottom), (left, bottom)
        if not matrix:
            return corners
        (x1, y1), (x2, y2), (x3, y3), (x4, y4) = (matrix.transform_point(x, y) for x, y in corners)
        return (x1, y1), (x2, y2), (x3, y3), (x4, y4)

    def grown(self, each_side: float) -> "Rect":
        return Rect(self.left - each_side, self.top - each_side, self.right + each_side, self.bottom + each_side)

    def moved(self, x: float, y: float) -> "Rect":
        return Rect(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def clipped_to(self, other: "Rect") -> "Rect":
        """The part of this one that is in the other. It has no area if there is none."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Rect(left, top, right, bottom)

    def has(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def holds(self, other: "Rect", slack: float = 0) -> bool:
        """Whether the other is inside this one, or passes its edges by no more than `slack`."""
        return self.holds_across(other, slack) and other.top >= self.top - slack and other.bottom <= self.bottom + slack

    def holds_across(self, other: "Rect", slack: float = 0) -> bool:
        """As `holds`, for the left and right edges alone."""
        return other.left >= self.left - slack and other.right <= self.right + slack

    def meets(self, other: "Rect") -> bool:
        """Whether the two share any area."""
        left, top, right, bottom = self
        return left < other.right and other.left < right and top < other.bottom and other.top < bottom

    def meets_any(self, others: Iterable["Rect"]) -> bool:
        return bool(self.those_met(others))

    def those_met(self, others: Iterable["Rect"]) -> list["Rect"]:
        """Those of the others that it shares any area with."""
        # `meets` is written out, because drawing a map spends much of its time here.
        left, top, right, bottom = self
        return [
            other for other in others if other[0] < right and left < other[2] and other[1] < bottom and top < other[3]
        ]


def bounds(points: Sequence[Point]) -> Rect:
    """The smallest upright rectangle that has all the points."""
    xs, ys = zip(*points, strict=True)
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
