"""The lengths, places and colours of one face, as CSS."""

from dataclasses import dataclass

from markupsafe import escape

from kitgen.base.geometry.rectangles import CornerAndSize
from kitgen.base.geometry.sizes import Size
from kitgen.base.problems import refusal
from kitgen.base.reading.values import Text, Value, column_name
from kitgen.kit.designs.filling import Node
from kitgen.kit.designs.palette import Palette


@dataclass(frozen=True)
class FaceCss:
    """For a face that is `canvas` in the design's own lengths, and `scale` times that on paper."""

    palette: Palette
    canvas: Size
    scale: float

    def mm(self, length: float) -> str:
        return f"{length * self.scale:.2f}mm"

    def position_css(self, rect: CornerAndSize, origin: tuple[float, float], *, bleeds: bool = False) -> str:
        """The CSS that places a rectangle. With `bleeds`, each side on the card's edge extends into the bleed."""
        x, y, width, height = rect
        left, top, right, bottom = self.edges_touched(rect) if bleeds else (False,) * 4
        lengths = (x - origin[0], -left), (y - origin[1], -top), (width, left + right), (height, top + bottom)
        values = (
            f"calc({self.mm(length)} + {bleed_count} * var(--bleed))" if bleed_count else self.mm(length)
            for length, bleed_count in lengths
        )
        return "position:absolute;left:{};top:{};width:{};height:{};box-sizing:border-box;".format(*values)

    def edges_touched(self, rect: CornerAndSize) -> tuple[bool, ...]:
        x, y, width, height = rect
        return tuple(
            abs(distance) < 0.01 for distance in (x, y, self.canvas.width - x - width, self.canvas.height - y - height)
        )

    def colour(self, node: Node, colour: Value) -> Text:
        """Resolve a colour that may name a column. A blank cell gives the card's main colour."""
        if not isinstance(colour, Text):
            raise refusal(colour.place, "wrong-structure", 'expected one colour, or "type: colour" for each type')
        return (node.card.filled(colour) or Text("main", colour.place)) if "{" in colour else colour

    def tint(self, node: Node) -> str:
        """The attribute that gives a cut-out of one colour the box's. In low ink, a pale one would not show."""
        if node.box.colour:
            return ' data-tint="tint"'
        return ' data-tint="tint-if-pale"' if self.palette.low_ink else ""

    def shadow(self, node: Node) -> str:
        if not node.box.shadow or self.palette.low_ink:
            return ""
        *lengths, colour = node.box.shadow
        return f"{' '.join(map(self.mm, lengths))} {self.palette.code(self.colour(node, colour))}"


def columns_attribute(attribute: str, columns: frozenset[str]) -> str:
    """An attribute that tells layout's checks which columns an element shows."""
    return f' {attribute}="{escape(", ".join(sorted(map(column_name, columns))))}"' if columns else ""
