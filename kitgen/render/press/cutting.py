"""Cut lines for a machine, as SVG and DXF in millimetres, and the marks by which a Silhouette finds the print."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from kitgen.base.geometry.outlines import Outlined, grown, loops_of, path_data
from kitgen.base.geometry.rectangles import Point, Rect
from kitgen.base.geometry.shapes import Loops, Shape
from kitgen.base.geometry.sizes import Size
from kitgen.render.press.marks import Line, Pen
from kitgen.render.press.slots import Slot

# A Silhouette's marks: how far they are from the paper's edges, the square's side, and each L's arms and thickness.
INSET, SQUARE, ARM, THICKNESS = 10, 5, 20, 0.5
# The machine looks for each mark in a square as long as its arms. Either pair of margins keeps the pieces out of those.
SILHOUETTE_MARGINS = ((INSET + 2, INSET + ARM + 1), (INSET + ARM + 1, INSET + 2))


class CutFiles(NamedTuple):
    """The same lines in two formats, and the numbers of the sheets that they are for."""

    svg: bytes
    dxf: bytes
    sheets: tuple[int, ...]


@dataclass
class _Outlines:
    """Outlines as SVG path data, with their corners rounded."""

    radius: float
    paths: list[str] = field(default_factory=list)

    def rectangle(self, x: float, y: float, size: Size) -> None:
        right, bottom = x + size.width, y + size.height
        self.polygon([(x, y), (right, y), (right, bottom), (x, bottom)])

    def ellipse(self, x: float, y: float, size: Size) -> None:
        left, right = _pair((x, y + size.height / 2)), _pair((x + size.width, y + size.height / 2))
        half = f"A{_pair((size.width / 2, size.height / 2))} 0 0 1 "
        self.paths.append(f"M{left}{half}{right}{half}{left}Z")

    def polygon(self, corners: Sequence[Point]) -> None:
        """Add a polygon with rounded corners. The corners must go clockwise, and their angles must be equal."""
        sides = list(zip(corners, (*corners[1:], corners[0]), strict=True))
        slope = math.tan(math.pi / len(corners))
        # How far from a corner its arc begins.
        reach = min(self.radius * slope, *(math.dist(*side) / 2 for side in sides))
        arc = f"A{_pair((reach / slope,) * 2)} 0 0 1 "
        path = f"M{_pair(_towards(*sides[0], reach))}"
        for (start, end), following in zip(sides, (*sides[1:], sides[0]), strict=True):
            path += f"L{_pair(_towards(end, start, reach))}"
            if reach:
                path += arc + _pair(_towards(*following, reach))
        self.paths.append(f"{path}Z")

    def loops(self, loops: Loops) -> None:
        """Add the holes first, so that a piece is still held in the sheet while they are cut."""
        self.paths += [path_data([loop]) for loop in reversed(loops)]


def _towards(start: Point, end: Point, distance: float) -> Point:
    share = distance / math.dist(start, end)
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def _pair(point: Point) -> str:
    return f"{point[0]:.3f} {point[1]:.3f}"


@lru_cache(maxsize=256)
def svg_outline(shape: Shape, size: Size, inset: float = 0) -> str:
    """A shape as SVG path data, so far inside a face of that size."""
    outlines = _Outlines(radius=0)
    shape.grown(-inset).trace(outlines, inset, inset, size.grown(-inset))
    return "".join(outlines.paths)


def as_svg(page: Size, pieces: Sequence[tuple[Shape, Slot, float]], *, has_marks: bool) -> bytes:
    """An SVG file the size of the page, with one closed path for each piece. Each comes with its corners' radius."""
    outlines = _Outlines(0)
    for shape, slot, radius in pieces:
        outlines.radius = radius
        shape.trace(outlines, slot.x, slot.y, slot.size)
    width, height = f"{page.width:g}", f"{page.height:g}"
    lines = [
        "<!-- Cut lines by kitgen -->",
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"',
        f' width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">',
        *(_marks_layer(page) if has_marks else ()),
        '<g id="cut" inkscape:groupmode="layer" inkscape:label="Cut" fill="none" stroke="red" stroke-width="0.1">',
        *(f'<path d="{path}"/>' for path in outlines.paths),
        "</g>",
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def as_dxf(page: Size, pieces: Sequence[tuple[Shape, Slot, float]]) -> bytes:
    """The same as closed polylines. A DXF has no page, so the paper's outline has a layer of its own."""
    loops: list[tuple[str, Sequence[Point]]] = [("Paper", Rect(0, 0, page.width, page.height).quad())]
    for shape, slot, wanted in pieces:
        own, radius = loops_of(shape, slot.size), min(wanted, slot.size.width / 2.01, slot.size.height / 2.01)
        rounded = own if isinstance(shape, Outlined) or not radius else grown(grown(own, -radius), radius)
        loops += [("Cut", tuple((slot.x + x, slot.y + y) for x, y in loop)) for loop in reversed(rounded)]
    # Each pair is a code that says what follows, and its value. Units of 4 are millimetres, and y runs upwards.
    pairs: list[tuple[int, object]] = [
        (0, "SECTION"),
        (2, "HEADER"),
        (9, "$ACADVER"),
        (1, "AC1009"),
        (9, "$INSUNITS"),
        (70, 4),
    ]
    pairs += [(0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")]
    for layer, loop in loops:
        pairs += [(0, "POLYLINE"), (8, layer), (66, 1), (70, 1), (10, 0), (20, 0), (30, 0)]
        for x, y in loop:
            pairs += [(0, "VERTEX"), (8, layer), (10, f"{x:.3f}"), (20, f"{page.height - y:.3f}")]
        pairs.append((0, "SEQEND"))
    return "".join(f"{code}\n{value}\n" for code, value in (*pairs, (0, "ENDSEC"), (0, "EOF"))).encode()


def _corner_marks(page: Size) -> dict[str, tuple[Point, Point, Point]]:
    right, bottom = page.width - INSET, page.height - INSET
    return {
        "tr": ((right - ARM, INSET), (right, INSET), (right, INSET + ARM)),
        "bl": ((INSET + ARM, bottom), (INSET, bottom), (INSET, bottom - ARM)),
    }


def _marks_layer(page: Size) -> list[str]:
    """The registration marks as SVG, with the ids that the Silhouette plug-in for Inkscape looks for."""
    pen = f'fill="none" stroke="black" stroke-width="{THICKNESS}"'
    return [
        '<g id="regmark" inkscape:groupmode="layer" inkscape:label="Regmarks">',
        f'<rect id="regmark-tl" x="{INSET}" y="{INSET}" width="{SQUARE}" height="{SQUARE}"/>',
        *(
            f'<path id="regmark-{name}" d="M{"L".join(map(_pair, points))}" {pen}/>'
            for name, points in _corner_marks(page).items()
        ),
        "</g>",
    ]


def registration_marks(pen: Pen) -> None:
    """Print a Silhouette's three marks."""
    arms: list[Line] = [
        (*corner, *end) for start, corner, last in _corner_marks(pen.page).values() for end in (start, last)
    ]
    pen.lines(arms, THICKNESS)
    pen.canvas.setFillGray(0)
    pen.canvas.rect(INSET, INSET, SQUARE, SQUARE, stroke=0, fill=1)


def room_for_a_caption(page: Size) -> tuple[Point, float]:
    """Where a line of text can start, clear of the marks, and how long it can be."""
    start = INSET + ARM + 10
    return (start, page.height - INSET + 1.5), page.width - start - INSET
