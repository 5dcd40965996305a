"""An Author's own pages of the chart: each entry in its quadrant, and every connection that any of them has."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, product
from textwrap import shorten

from kitgen.base.geometry.rectangles import Point, Rect
from kitgen.campaign.maps.lettering import NOTHING, Sizes
from kitgen.campaign.maps.pages import Canvas, Part, pages_of
from kitgen.campaign.maps.seating import GAP, Seat
from kitgen.campaign.maps.webs import Edge, MapPage, Marker, Node, Web
from kitgen.campaign.publish.prose import plain_words
from kitgen.games.left_coast.chart_page import AuthorPage
from kitgen.games.left_coast.log.view import ChartItem, Npc

AUTHORS_FACE, LARGEST_SCALE = 22, 1.7
# The share of a quadrant that its entries take: at ease, and at the most before it goes on to another page.
AT_EASE, FULL = 0.5, 0.78
# In square millimetres at the smallest type, for a label and a share of the visitor that it may lead to.
FOR_A_LABEL = 240
MOST_DESCRIBED, MOST_LINES = 3, 28


def author_pages(web: Web, key: str, page: AuthorPage, family: str) -> Iterator[MapPage]:
    """The pages of the Author with this key."""
    plate = page.author.rect
    face = Rect.centred_on((plate.centre[0], plate.top - AUTHORS_FACE / 2 + 1), AUTHORS_FACE, AUTHORS_FACE)
    author = Marker(web.nodes[key], face, plate, NOTHING, NOTHING)
    first, last = page.quadrants[0].room, page.quadrants[-1].room
    area = Rect(first.x, first.y, last.right, last.bottom)
    down, across = Rect(first.right, area.top, last.x, area.bottom), Rect(area.left, first.bottom, area.right, last.y)
    canvas = Canvas(
        area,
        family,
        LARGEST_SCALE,
        seats=partial(_seats, page, author, area, family),
        fixed=[author.moved(-face.centre[0], -face.centre[1])],
        ease=AT_EASE,
        rules=[down.grown(0.7), across.grown(0.7)],
    )
    for part in _parts(web, key, FULL * first.size.width * first.size.height, family):
        yield from pages_of(part, web, canvas)


def described(node: Node) -> Node:
    """An NPC with their line under their name."""
    if not isinstance(node.subject, Npc):
        return node
    return replace(node, caption=shorten(plain_words(node.subject.thing), 90, placeholder="…"))


def _quadrant(node: Node) -> str:
    return node.subject.quadrant if isinstance(node.subject, ChartItem) else ""


def _room_taken(node: Node, edges: Sequence[Edge], family: str) -> float:
    bounds = Sizes(family, 1).marker(node).bounds
    return (bounds.width + GAP) * (bounds.height + GAP) + FOR_A_LABEL * sum(node.key in edge.ends for edge in edges)


def _parts(web: Web, key: str, room: float, family: str) -> list[Part]:
    """A full quadrant goes on to the next page. A connection between two pages is drawn on the less busy one."""
    own = [node for node in web.nodes.values() if node.world == key and _quadrant(node)]
    own.sort(key=lambda neighbour: getattr(neighbour.subject, "slot", 0))
    people = Counter(_quadrant(neighbour) for neighbour in own if neighbour.role == "person")
    own = [described(neighbour) if people[_quadrant(neighbour)] <= MOST_DESCRIBED else neighbour for neighbour in own]
    keys = {key, *(neighbour.key for neighbour in own)}
    edges = [edge for edge in web.edges if not keys.isdisjoint(edge.ends)]
    at_least = math.ceil(len(edges) / MOST_LINES)
    page_of: dict[str, int] = {}
    for quadrant in dict.fromkeys(map(_quadrant, own)):
        taken = {
            neighbour.key: _room_taken(neighbour, edges, family)
            for neighbour in own
            if _quadrant(neighbour) == quadrant
        }
        on_a_page = min(room, sum(taken.values()) / (at_least or 1) + 1)
        page_of |= {
            node_key: int(filled / on_a_page)
            for node_key, filled in zip(taken, accumulate(taken.values()), strict=True)
        }
    drawn: dict[int, list[Edge]] = {page: [] for page in sorted({*page_of.values()} or {0})}
    for edge in edges:
        pages = [page_of[end] for end in edge.ends if end in page_of] or drawn
        drawn[min(pages, key=lambda page: len(drawn[page]))].append(edge)
    return [Part([node for node in own if page_of[node.key] == page], lines) for page, lines in drawn.items()]


def _seats(
    page: AuthorPage, author: Marker, area: Rect, family: str, nodes: Sequence[Node], edges: Sequence[Edge]
) -> dict[str, Seat]:
    """A quadrant's entries zigzag away from the Author, in the order of their writing."""
    seats = {author.node.key: Seat(author.bounds.centre, None)}
    for quadrant in page.quadrants:
        room = quadrant.room.rect.grown(-GAP)
        own = [node for node in nodes if not node.is_away and _quadrant(node) == quadrant.rating]
        taken = sum(_room_taken(node, edges, family) for node in own)
        for index, node in enumerate(own):
            outward = (0.76, 0.24)[index % 2] if len(own) > 1 else 0.55
            along = 0.06 + 0.94 * (index + 0.5) / len(own)
            x = room.left + room.width * (outward if quadrant.is_right else 1 - outward)
            y = room.top + room.height * (along if quadrant.is_lower else 1 - along)
            seats[node.key] = Seat((x, y), room, math.sqrt(FULL * room.width * room.height / taken))
    for node in (node for node in nodes if node.is_away):
        ends = (key for edge in edges if node.key in edge.ends for key in edge.ends)
        partners = [seats[key].target for key in ends if key in seats]
        spot = _emptiest(area.grown(-14), [seat.target for seat in seats.values()], partners)
        seats[node.key] = Seat(spot, area.grown(-GAP))
    return seats


def _emptiest(area: Rect, taken: Sequence[Point], partners: Sequence[Point]) -> Point:
    """A place for a visitor: clear of the others, near those whom it is connected to, and towards a side."""

    def worth(spot: Point) -> float:
        clear = min(38, *(math.dist(spot, other) for other in taken))
        away = sum(math.dist(spot, other) for other in partners) / (len(partners) or 1)
        return clear - 0.2 * away + 0.06 * abs(spot[0] - area.centre[0])

    columns = (area.left + area.width * step / 5 for step in range(6))
    return max(product(columns, [area.top + area.height * step / 9 for step in range(10)]), key=worth)
