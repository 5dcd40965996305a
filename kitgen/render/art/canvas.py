"""The few SVG shapes that grounds are drawn with."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random

from kitgen.base.geometry.rectangles import CornerAndSize, Point
from kitgen.render.art.inks import Inks


@dataclass
class Canvas:
    """A picture being drawn. Its shorter side is 100 units long, and `focus` is where the main motif will stand."""

    width: float
    height: float
    inks: Inks
    chance: Random
    focus: Point
    has_motif: bool = True
    shapes: list[str] = field(default_factory=list)

    @property
    def floor(self) -> float:
        """The level that the main motif stands on."""
        return self.focus[1] + 29

    def fill(self, ink: str) -> None:
        """Cover the whole picture."""
        self.below(0, ink)

    def below(self, top: float, ink: str) -> None:
        """Cover everything from `top` down."""
        self.boxes([(0, top, self.width, self.height - top)], ink)

    def boxes(self, boxes: Iterable[CornerAndSize], ink: str) -> None:
        """Fill rectangles, each given as left, top, width and height."""
        self.path("".join(f"M{x:.1f} {y:.1f}h{w:.1f}v{h:.1f}h{-w:.1f}z" for x, y, w, h in boxes), ink)

    def polygons(self, polygons: Iterable[Iterable[Point]], ink: str) -> None:
        """Fill polygons, each given as its corners."""
        outlines = ("L".join(f"{x:.1f} {y:.1f}" for x, y in corners) for corners in polygons)
        self.path("".join(f"M{outline}z" for outline in outlines), ink)

    def disc(self, x: float, y: float, radius: float, ink: str) -> None:
        """Fill a circle round a point."""
        self.shapes.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" fill="{ink}"/>')

    def halo(self, ink: str) -> None:
        """Draw a plain disc behind the motif, so that it shows against a busy ground."""
        if self.has_motif:
            self.disc(*self.focus, 42, ink)

    def path(self, data: str, ink: str) -> None:
        """Fill SVG path data, if there is any."""
        if data:
            self.shapes.append(f'<path d="{data}" fill="{ink}"/>')

    def lines(self, lines: Iterable[tuple[Point, Point]], ink: str, width: float, dashes: str = "") -> None:
        """Draw straight lines with round ends. `dashes` is an SVG dash array."""
        data = "".join(f"M{x1:.1f} {y1:.1f}L{x2:.2f} {y2:.1f}" for (x1, y1), (x2, y2) in lines)
        dashed = f' stroke-dasharray="{dashes}"' if dashes else ""
        pen = f'fill="none" stroke="{ink}" stroke-width="{width:.2f}" stroke-linecap="round"{dashed}'
        if data:
            self.shapes.append(f'<path d="{data}" {pen}/>')

    def dots(self, points: Iterable[Point], ink: str, width: float) -> None:
        """Draw round dots, as lines of almost no length."""
        self.lines((((x, y), (round(x, 1) + 0.01, y)) for x, y in points), ink, width)

    def halftone(self, start: float, end: float, ink: str, pitch: float = 4.5) -> None:
        """Dots that swell from nothing at `start` to nearly touching at `end`. A row is one dotted line."""
        rows = max(1, round(abs(end - start) / (pitch * 0.6)))
        for row in range(1, rows + 1):
            y = start + (end - start) * row / rows
            left = -pitch * (1.5 if row % 2 else 1)
            dot_width = pitch * 0.72 * row / rows
            self.lines([((left, y), (self.width + pitch, y))], ink, dot_width, dashes=f"0.01 {pitch}")

    def scatter(self, per_square: float, bottom: float | None = None) -> list[Point]:
        """Random points, so many to each 100 by 100 units."""
        bottom = self.height if bottom is None else bottom
        count = round(per_square * self.width * bottom / 10_000)
        return [(self.chance.uniform(0, self.width), self.chance.uniform(0, bottom)) for _ in range(count)]

    def across(self, step: float, start: float = 0) -> list[float]:
        """Positions `step` apart, from beyond the left edge to beyond the right."""
        return [start + step * index for index in range(-1, int(self.width / step) + 2)]
