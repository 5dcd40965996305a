"""Give each node its exact place: clear of the others, near its rough position, and out of the way of the lines."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from kitgen.base.geometry.rectangles import Point, Rect
from kitgen.campaign.maps.geometry import crossed, crossings
from kitgen.campaign.maps.webs import Edge, Lettering, Marker

# Between any two things, so that a line can always pass.
GAP = 2.6
# What each fault costs, in millimetres of straying from where a node belongs.
THROUGH_A_NODE, CROSSING, TOO_SHORT = 30, 9, 2.2
WELL_ENOUGH = 7
# How far a node looks in each round, as a share of the usual distance between two.
STEPS = (0.45, 0.3, 0.16)
_DIRECTIONS = [(math.cos(eighth * math.pi / 4), math.sin(eighth * math.pi / 4)) for eighth in range(8)]


class NoRoom(Exception):
    """The page cannot hold all that was asked of it at this size."""


@dataclass(frozen=True)
class Seat:
    """Where the middle of a node belongs, and the zone that it must stay in. With no zone it cannot move.

    In a crowded zone it is drawn at no more than the `largest_scale`, whatever the page's is.
    """

    target: Point
    zone: Rect | None
    largest_scale: float = math.inf


def places_round(point: Point, zone: Rect, step: float) -> Iterator[Point]:
    """Points in widening rings, as far as the zone goes."""
    yield point
    reach = max(math.dist(point, corner) for corner in zone.quad())
    for ring in range(1, int(reach / step) + 1):
        for spoke in range(6 * ring):
            angle = spoke * math.pi / (3 * ring)
            found = point[0] + ring * step * math.cos(angle), point[1] + ring * step * math.sin(angle)
            if zone.has(found):
                yield found


class Seating:
    """Seats the markers, which come with their anchors at 0, 0. `labels` are the edges' words."""

    def __init__(
        self,
        markers: Sequence[Marker],
        seats: Mapping[str, Seat],
        labels: Mapping[Edge, Lettering],
        area: Rect,
        rules: Sequence[Rect],
    ) -> None:
        self._markers = {marker.node.key: marker for marker in markers}
        self._shapes = {key: marker.bounds for key, marker in self._markers.items()}
        self._seats, self._labels, self._rules = seats, labels, rules
        self._spacing = math.sqrt(area.width * area.height / len(markers))
        self._anchors: dict[str, Point] = {}
        self._taken: dict[str, Rect] = {}

    def seated(self) -> dict[str, Marker]:
        """The markers in their places. Raises NoRoom."""
        for key in sorted(self._markers, key=lambda key: self._seats[key].zone is not None):
            self._sit(key, self._nearest_free(key))
        for step in STEPS:
            for key in self._markers:
                self._improve(key, step * self._spacing)
        return {key: marker.moved(*self._anchors[key]) for key, marker in self._markers.items()}

    def _target(self, key: str) -> Point:
        (x, y), middle = self._seats[key].target, self._shapes[key].centre
        return x - middle[0], y - middle[1]

    def _sit(self, key: str, anchor: Point) -> None:
        self._anchors[key], self._taken[key] = anchor, self._shapes[key].moved(*anchor)

    def _is_free(self, key: str, anchor: Point, others: Sequence[Rect]) -> bool:
        box, zone = self._shapes[key].moved(*anchor), self._seats[key].zone
        return (
            zone is not None
            and zone.holds(box)
            and not (box.grown(GAP).meets_any(others) or box.meets_any(self._rules))
        )

    def _nearest_free(self, key: str) -> Point:
        zone, others = self._seats[key].zone, list(self._taken.values())
        if zone is None:
            return self._target(key)
        for anchor in places_round(self._target(key), zone, 2.5):
            if self._is_free(key, anchor, others):
                return anchor
        raise NoRoom

    def _improve(self, key: str, step: float) -> None:
        others = [box for other, box in self._taken.items() if other != key]
        other_ends = (edge.ends for edge in self._labels if key not in edge.ends)
        lines = [(self._anchors[first], self._anchors[second]) for first, second in other_ends]
        own = [(end, words) for edge, words in self._labels.items() if key in edge.ends for end in edge.ends]
        own = [(end, words) for end, words in own if end != key]

        @cache
        def cost(anchor: Point) -> float:
            room = [self._shapes[key].moved(*anchor).grown(2.5)]
            total = math.dist(anchor, self._target(key)) ** 2 / self._spacing
            total += THROUGH_A_NODE * sum(len(crossed(start, end, room)) for start, end in lines)
            for other, words in own:
                end = self._anchors[other]
                # A line always passes into the node at its far end.
                nodes_crossed = len(crossed(anchor, end, others)) - 1
                total += THROUGH_A_NODE * nodes_crossed + CROSSING * crossings(anchor, end, lines)
                total += TOO_SHORT * self._shortfall(key, anchor, other, words) + math.dist(anchor, end) / 20
            return total

        x, y = now = self._anchors[key]
        if cost(now) < WELL_ENOUGH:
            return
        tried = ((x + step * across, y + step * down) for across, down in _DIRECTIONS)
        self._sit(key, min([now, *(anchor for anchor in tried if self._is_free(key, anchor, others))], key=cost))

    def _shortfall(self, key: str, anchor: Point, other: str, words: Lettering) -> float:
        """How much further apart two nodes must be, sideways or else up and down, for a label to fit between."""
        first, second = self._shapes[key].moved(*anchor), self._taken[other]
        across = max(first.left - second.right, second.left - first.right) - words.width
        down = max(first.top - second.bottom, second.top - first.bottom) - words.height
        return max(0, 4.2 * GAP - max(across, down))
