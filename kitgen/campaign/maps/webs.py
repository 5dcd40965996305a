"""The values that a map is drawn from, and those that describe the finished drawing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from kitgen.base.geometry.rectangles import Point, Rect

# A visitor is a person who is away, and has a small portrait.
Role = Literal["lead", "person", "note", "visitor"]


@dataclass(frozen=True, eq=False, kw_only=True)
class Marked:
    """What decides the style of a node or an edge. `since` is the index of the session in which it first appeared."""

    since: int = 0
    owner: str = ""
    is_new: bool = False
    is_ended: bool = False
    is_hidden: bool = False


@dataclass(frozen=True, eq=False)
class Node(Marked):
    """A portrait with a name, or a note of words alone.

    `world` is the key of the lead that it belongs to, and `subject` is for the template that draws it. It
    `is_away` on a page that is not its own.
    """

    key: str
    name: str
    role: Role = "person"
    world: str = ""
    caption: str = ""
    subject: object = None
    is_away: bool = False


@dataclass(frozen=True, eq=False)
class Edge(Marked):
    """A connection from one node to another, by their keys."""

    ends: tuple[str, str]
    label: str = ""


@dataclass(frozen=True)
class Web:
    """Nodes by their keys, and the edges between them."""

    nodes: Mapping[str, Node]
    edges: Sequence[Edge]


@dataclass(frozen=True)
class Lettering:
    """Text in lines, at a size in points. It `is_cut` if they do not hold all of it."""

    lines: tuple[str, ...]
    points: float
    width: float
    height: float
    is_cut: bool = False


@dataclass(frozen=True)
class Marker:
    """A node in its place: a round `face` if it has one, and under that a `plate` for its words."""

    node: Node
    face: Rect | None
    plate: Rect
    name: Lettering
    caption: Lettering

    @property
    def anchor(self) -> Point:
        """What its lines point at."""
        return (self.face or self.plate).centre

    @property
    def boxes(self) -> list[Rect]:
        return [self.face, self.plate] if self.face else [self.plate]

    @property
    def bounds(self) -> Rect:
        face, plate = self.face or self.plate, self.plate
        return Rect(min(face.left, plate.left), face.top, max(face.right, plate.right), plate.bottom)

    def moved(self, x: float, y: float) -> "Marker":
        return Marker(self.node, self.face and self.face.moved(x, y), self.plate.moved(x, y), self.name, self.caption)


@dataclass(frozen=True)
class Line:
    """An edge as it is drawn. Its `path` runs under its own label, and ends in the triangle `arrow`."""

    edge: Edge
    path: Sequence[Point]
    arrow: Sequence[Point]
    label: Rect | None
    words: Lettering


@dataclass(frozen=True)
class MapPage:
    """One page of a map. `scale` is 1 at the smallest type.

    `lands` are the polygons that each world covers, and `frontiers` the lines where two worlds meet.
    """

    area: Rect
    scale: float
    markers: Sequence[Marker]
    lines: Sequence[Line]
    lands: Mapping[str, Sequence[Sequence[Point]]] = field(default_factory=dict)
    frontiers: Sequence[tuple[Point, Point]] = ()

    @property
    def cut_short(self) -> list[str]:
        """The texts that are too long to be written whole on any map."""
        names = [marker.node.name for marker in self.markers if marker.name.is_cut]
        return names + [line.edge.label for line in self.lines if line.words.is_cut]
