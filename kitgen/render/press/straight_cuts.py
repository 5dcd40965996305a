"""Straight cut lines across a sheet of hexagons, each along the edges of many pieces."""

import math
from collections.abc import Sequence

from kitgen.base.geometry.rectangles import Point
from kitgen.base.geometry.shapes import Hexagon
from kitgen.render.press.marks import Line
from kitgen.render.press.slots import Slot

# How far a line goes on past its last tile, to lay a ruler by.
OVERRUN = 4


def straight_cuts(slots: Sequence[Slot], shape: Hexagon) -> list[Line]:
    """One cut for each set of edges that lie on the same straight line."""
    ends: dict[tuple[int, int], list[Point]] = {}
    for slot in slots:
        corners = shape.corners(slot.x, slot.y, slot.size)
        for direction in range(3):
            across, down = _heading(corners[direction], corners[direction + 1])
            for side in (direction, direction + 3):
                x, y = corners[side]
                # Lines of one direction differ in their distance from the page's corner.
                distance = round(50 * (x * down - y * across))
                known = (nearby for nearby in range(distance - 1, distance + 2) if (direction, nearby) in ends)
                line = direction, next(known, distance)
                ends.setdefault(line, []).extend((corners[side], corners[(side + 1) % 6]))
    return [_through(points) for points in ends.values()]


def _heading(start: Point, end: Point) -> Point:
    length = math.dist(start, end)
    return (end[0] - start[0]) / length, (end[1] - start[1]) / length


def _through(points: Sequence[Point]) -> Line:
    across, down = _heading(points[0], points[1])
    first, *_, last = sorted(points, key=lambda point: point[0] * across + point[1] * down)
    x, y = OVERRUN * across, OVERRUN * down
    return first[0] - x, first[1] - y, last[0] + x, last[1] + y
