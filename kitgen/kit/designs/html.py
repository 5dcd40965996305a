"""Write arranged boxes as absolutely positioned HTML, which is the quickest kind to lay out."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kitgen.base.geometry.rectangles import CornerAndSize
from kitgen.base.reading.values import Text
from kitgen.kit.designs.arranging import MOST_LINES_CENTRED, share_before, text_height
from kitgen.kit.designs.face_css import FaceCss, columns_attribute
from kitgen.kit.designs.files import smallest_size_of
from kitgen.kit.designs.filling import Node
from kitgen.kit.designs.picture_html import PictureWriter
from kitgen.render.layout.faces import PIP_OF, SHOWS
from kitgen.render.templating.vocabulary import svg_address

_STAR = [
    (50 + r * math.sin(at * math.pi / 5), 55 - r * math.cos(at * math.pi / 5)) for at, r in enumerate((54, 29) * 5)
]
# On a square of 100 units.
OUTLINES = {
    "diamond": "M50 0L100 50L50 100L0 50z",
    "hexagon": "M50 0L96 25V75L50 100L4 75V25z",
    "shield": "M50 0Q72 10 96 10V48Q94 82 50 100Q6 82 4 48V10Q28 10 50 0z",
    "star": "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in _STAR) + "z",
    "banner": "M0 0H100L96 50L100 100H0L4 50z",
}
# In millimetres. A box this thin counts as a line, and keeps its colour in low ink.
THICKEST_LINE = 1.2
# In millimetres: how far the tail of a letter may hang below a tight line.
DESCENDERS = 0.3


@dataclass(frozen=True)
class Writer:
    """Writes one face. In one that `is_steady`, a word with a "g" is not set smaller than a word without."""

    css: FaceCss
    pictures: PictureWriter
    smallest_type: float
    is_steady: bool

    def html(self, nodes: Sequence[Node], origin: tuple[float, float] = (0, 0)) -> str:
        return "".join(self._box(node, origin) for node in nodes)

    def _box(self, node: Node, origin: tuple[float, float]) -> str:
        box, rect = node.box, node.rect
        if node.is_a_gap:
            return ""
        if node.copies:
            return self.html(node.copies, origin)
        if not node.has_room:
            return ""
        is_square = not (node.turn or box.radius) and box.shape in (None, "rectangle")
        bleeds = is_square and any(self.css.edges_touched(rect))
        ground, edge = self._background_css(node), self._border(node, bleeds=bleeds)
        effects = f"transform:rotate({node.turn:g}deg);" if node.turn else ""
        if box.opacity < 1:
            effects += f"opacity:{box.opacity:g};"
        rounds_its_contents = box.radius and (node.art or node.children)
        needs_wrapper = bool(effects or (not bleeds and (ground or rounds_its_contents)))
        inner_origin = rect[:2] if needs_wrapper else origin
        parts = [*self._shape(node, inner_origin), *self.pictures.picture(node, inner_origin, bleeds=bleeds)]
        parts += self.pictures.ruling(node, inner_origin) if box.ruled else ()
        if ground and bleeds:
            parts.insert(0, f'<div style="{self.css.position_css(rect, inner_origin, bleeds=True)}{ground}"></div>')
        parts += [self._content(node, inner_origin), self.html(node.children, inner_origin)]
        if edge:
            parts.append(f'<div style="{self.css.position_css(rect, inner_origin)}{edge}{self._corners(node)}"></div>')
        # A pip's icon or text carries the attribute. If it has neither, the box itself does.
        is_a_bare_pip = node.pip_of and not (node.icon or node.lettering)
        pip = columns_attribute(PIP_OF, node.pip_of) if is_a_bare_pip else ""
        if not needs_wrapper:
            return _with_attribute("".join(parts), pip)
        clip = "overflow:hidden;" if self._corners(node) and (node.art or box.column or box.row) else ""
        style = f"{self.css.position_css(rect, origin)}{'' if bleeds else ground}{self._corners(node)}{clip}{effects}"
        return f'<div{pip} style="{style}">{"".join(parts)}</div>'

    def _fills(self, node: Node) -> list[str]:
        box = node.box
        given = [self.css.colour(node, colour) for colour in box.fill]
        if box.shape and not (given or box.border or node.art or box.cut):
            given = [
                self.css.colour(node, box.colour) if box.colour and not node.lettering else Text("main", box.place)
            ]
        is_a_line = min(node.rect[2:]) <= THICKEST_LINE
        return [
            self.css.palette.for_marks(colour) if is_a_line else self.css.palette.for_ground(colour) for colour in given
        ]

    def _background_css(self, node: Node) -> str:
        box, fills = node.box, self._fills(node)
        if not fills or box.shape in OUTLINES:
            return ""
        shadow = f"box-shadow:{self.css.shadow(node)};" if self.css.shadow(node) and not node.lettering else ""
        if box.fade:
            fills = [f"{fills[0][:7]}00", f"{fills[0]} {self.css.mm(box.fade)}", *fills[1:]]
        background = f"linear-gradient({','.join(fills)}) no-repeat" if len(fills) > 1 else fills[0]
        return f"{shadow}background:{background};"

    def _corners(self, node: Node) -> str:
        if node.box.shape == "circle":
            return f"border-radius:{self.css.mm(min(node.rect[2:]) / 2)};"
        return f"border-radius:{' '.join(map(self.css.mm, node.box.radius))};" if node.box.radius else ""

    def _line(self, node: Node) -> tuple[float, str] | None:
        """The width and colour of a box's border. In low ink, a box that has lost its fill gets a thin one."""
        box = node.box
        if box.border:
            return box.border[0], self.css.palette.for_marks(self.css.colour(node, box.border[1]))
        has_a_shape = (box.fill or (box.shape and not box.cut)) and min(node.rect[2:]) > THICKEST_LINE and not box.fade
        return (
            (0.25, self.css.palette.for_marks(Text("main", box.place)))
            if self.css.palette.low_ink and has_a_shape
            else None
        )

    def _border(self, node: Node, *, bleeds: bool) -> str:
        line = self._line(node)
        if not line or node.box.shape in OUTLINES or (bleeds and not node.box.border):
            return ""
        return f"border:{self.css.mm(line[0])} solid {line[1]};"

    def _shape(self, node: Node, origin: tuple[float, float]) -> Iterator[str]:
        if node.box.shape not in OUTLINES:
            return
        (width, height), (thickness, ink) = node.rect[2:], self._line(node) or (0, "none")
        path = stretched(OUTLINES[node.box.shape], thickness / 2, (width - thickness) / 100, (height - thickness) / 100)
        paint = f'fill="{next(iter(self._fills(node)), "none")}" stroke="{ink}" stroke-width="{thickness}"'
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.2f} {height:.2f}">'
        address = svg_address(f'{svg}<path d="{path}" {paint} stroke-linejoin="round"/></svg>')
        yield f'<img src="{address}" alt="" style="{self.css.position_css(node.rect, origin)}">'

    def _content(self, node: Node, origin: tuple[float, float]) -> str:
        box, (top, right, bottom, left) = node.box, node.box.padding
        x, y, width, height = node.rect
        inner = x + left, y + top, width - left - right, height - top - bottom
        if not (node.icon or node.lettering):
            return ""
        ink = self.css.palette.for_marks(self.css.colour(node, box.colour or Text("ink", box.place)))
        if node.lettering:
            return self._text(node, inner, origin, ink)
        shadow = f";filter:drop-shadow({self.css.shadow(node)})" if self.css.shadow(node) and not box.fill else ""
        style = f"{self.css.position_css(inner, origin)}color:{ink};object-fit:contain{shadow}"
        tint = self.css.tint(node) if node.icon.startswith("<img") else ""
        shows = columns_attribute(PIP_OF, node.pip_of) or columns_attribute(SHOWS, node.card.columns_in(box.icon or ""))
        return node.icon.replace('class="icon"', f'class="icon"{tint}{shows} style="{style}"', 1)

    def _text(self, node: Node, inner: CornerAndSize, origin: tuple[float, float], ink: str) -> str:
        box, (x, y, width, height) = node.box, inner
        assert node.lettering and node.face
        spare = max(0, height - text_height(node, width, node.size)) * share_before(box.valign)
        weight = 700 if box.bold else node.face.weight
        font = f"{'italic ' if box.italic else ''}{weight} {node.size * self.css.scale:.2f}pt/{box.leading:g}"
        is_short = len(node.lettering.lines(width, node.size)) <= MOST_LINES_CENTRED
        auto = "center" if (is_short if node.is_centred is None else node.is_centred) else "start"
        align = {None: "start", "centre": "center", "auto": auto}.get(box.align, box.align)
        if align == "center" and is_short:
            even = node.lettering.even_width(width, node.size)
            x, width = x + (width - even) / 2, even
        style = f"font:{font} '{node.face.family}';font-variant-numeric:lining-nums;color:{ink};"
        style += "overflow-wrap:break-word;"
        style += f"text-align:{'center' if box.each and align == 'justify' else align};"
        if box.caps:
            style += "text-transform:uppercase;"
        if box.spacing:
            style += f"letter-spacing:{box.spacing:g}em;"
        if box.outline and not self.css.palette.low_ink:
            outline = self.css.palette.code(self.css.colour(node, box.outline[1]))
            style += f"-webkit-text-stroke:{self.css.mm(2 * box.outline[0])} {outline};paint-order:stroke;"
        if self.css.shadow(node):
            style += f"text-shadow:{self.css.shadow(node)};"
        html = node.lettering.html
        if box.gap and not node.copies:
            html = html.replace("<br>", f'<span style="display:block;height:{self.css.mm(box.gap)}"></span>')
        # The measured widths may be a little out, so layout may shrink the text slightly further.
        floor = max(self.smallest_type, min(smallest_size_of(box), node.size) * self.css.scale - 0.75)
        fit = f' data-fit="{floor:.2f}"' if smallest_size_of(box) < box.size or not box.fit else ""
        fit += columns_attribute(SHOWS, node.pip_of or node.columns)
        position = self.css.position_css((x, y + spare, width, height - spare + DESCENDERS * self.is_steady), origin)
        return f'<div{fit} style="{position}{style}">{html}</div>'


def _with_attribute(html: str, attribute: str) -> str:
    """Add an attribute to the first element of the HTML."""
    return re.sub(r"<\w+", lambda tag: tag[0] + attribute, html, count=1) if attribute else html


def stretched(outline: str, inset: float, across: float, down: float) -> str:
    """One of `OUTLINES` at another size. It is not scaled as a whole, as that would stretch its border too."""
    path, axis = [], 0
    for token in re.findall(r"[A-Za-z]|-?[\d.]+", outline):
        if token.isalpha():
            path.append(token)
            axis = int(token == "V")
        else:
            path.append(f"{inset + float(token) * (across, down)[axis]:.2f}")
            axis = 1 - axis
    return " ".join(path)
