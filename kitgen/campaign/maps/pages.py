"""Draw a part of a web on one page at the largest scale that fits, or else split it over several pages."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from kitgen.base.geometry.rectangles import Rect
from kitgen.campaign.maps.labels import place_labels
from kitgen.campaign.maps.lettering import Sizes
from kitgen.campaign.maps.routes import Router
from kitgen.campaign.maps.seating import GAP, NoRoom, Seat, Seating
from kitgen.campaign.maps.webs import Edge, Lettering, MapPage, Marker, Node, Web

# The share of a page that portraits and labels take, with their gaps: at ease, and at the very most.
AT_EASE, AT_MOST = 0.4, 0.72
SHRINKING = 0.88


@dataclass(frozen=True)
class Part:
    """The nodes that have their own place on a page, and the edges that are drawn there."""

    nodes: Sequence[Node]
    edges: Sequence[Edge]

    def halves(self) -> tuple["Part", "Part"]:
        """Two smaller parts: half of the nodes each or, if it is the edges that crowd it, half of those."""
        if len(self.nodes) < 2 or len(self.edges) > 4 * len(self.nodes):
            middle = len(self.edges) // 2
            return Part(self.nodes, self.edges[:middle]), Part((), self.edges[middle:])
        middle = len(self.nodes) // 2
        later = {node.key for node in self.nodes[middle:]}
        return (
            Part(self.nodes[:middle], [edge for edge in self.edges if later.isdisjoint(edge.ends)]),
            Part(self.nodes[middle:], [edge for edge in self.edges if not later.isdisjoint(edge.ends)]),
        )


@dataclass(frozen=True)
class Canvas:
    """What a map is drawn on. `seats` says where the nodes of a page belong, and `fixed` are on every page."""

    area: Rect
    family: str
    largest_scale: float
    seats: Callable[[Sequence[Node], Sequence[Edge]], Mapping[str, Seat]]
    fixed: Sequence[Marker] = ()
    ease: float = AT_EASE
    # Lines that are printed on it already. An edge may cross one, but no words may.
    rules: Sequence[Rect] = ()


def pages_of(part: Part, web: Web, canvas: Canvas) -> Iterator[MapPage]:
    """Draw a part, in halves if need be. The far end of an edge that leaves a page is a visitor on it."""
    here = {node.key for node in (*part.nodes, *(marker.node for marker in canvas.fixed))}
    absent = dict.fromkeys(key for edge in part.edges for key in edge.ends if key not in here)
    if not canvas.fixed:
        absent |= dict.fromkeys(node.world for node in part.nodes if node.world in web.nodes and node.world not in here)
    nodes = [*part.nodes, *(_visiting(web.nodes[key]) for key in absent)]
    if page := _largest(nodes, part.edges, canvas):
        yield page
    elif len(part.nodes) < 2 and len(part.nodes) + len(part.edges) < 2:
        raise ValueError("this paper is too small for a filled-in chart; use a5 or larger")
    else:
        for half in part.halves():
            yield from pages_of(half, web, canvas)


def _visiting(node: Node) -> Node:
    return replace(node, role="note" if node.role == "note" else "visitor", is_new=False, is_away=True)


def _largest(nodes: Sequence[Node], edges: Sequence[Edge], canvas: Canvas) -> MapPage | None:
    """The page at the largest scale that has room, or None if even the smallest has none."""
    share = _share_taken(nodes, edges, canvas)
    if share > AT_MOST:
        return None
    seats = canvas.seats(nodes, edges)
    scale = max(1.0, min(canvas.largest_scale, math.sqrt(canvas.ease / (share or canvas.ease / 100))))
    while True:
        try:
            return _drawn(nodes, edges, canvas, seats, Sizes(canvas.family, round(scale, 2)))
        except NoRoom:
            if scale == 1:
                return None
            scale = max(1.0, scale * SHRINKING)


def _share_taken(nodes: Sequence[Node], edges: Sequence[Edge], canvas: Canvas) -> float:
    sizes = Sizes(canvas.family, 1)
    things: list[Rect | Lettering] = [
        *(sizes.marker(node).bounds for node in nodes),
        *(sizes.labels(edge.label)[0] for edge in edges),
    ]
    taken = sum((thing.width + GAP) * (thing.height + GAP) for thing in things)
    return taken / (canvas.area.width * canvas.area.height)


def _drawn(
    nodes: Sequence[Node], edges: Sequence[Edge], canvas: Canvas, seats: Mapping[str, Seat], sizes: Sizes
) -> MapPage:
    scales = {key: round(max(1, min(sizes.scale, seat.largest_scale)), 2) for key, seat in seats.items()}
    wordings = {
        edge: replace(sizes, scale=min(map(scales.__getitem__, edge.ends))).labels(edge.label) for edge in edges
    }
    unseated = [*canvas.fixed, *(replace(sizes, scale=scales[node.key]).marker(node) for node in nodes)]
    widest = {edge: ways[0] for edge, ways in wordings.items()}
    markers = Seating(unseated, seats, widest, canvas.area, canvas.rules).seated()
    router = Router(markers, place_labels(markers, wordings, canvas.area.grown(-GAP), canvas.rules), sizes.scale)
    return MapPage(canvas.area, sizes.scale, list(markers.values()), [router.line(edge) for edge in edges])
