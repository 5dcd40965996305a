"""Write arranged boxes as absolutely positioned HTML, which is the quickest kind to lay out."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from markupsafe import escape

from kitgen.base.geometry.rectangles import CornerAndSize
from kitgen.base.geometry.sizes import Size
from kitgen.base.problems import refusal
from kitgen.base.reading.values import Text, Value, column_name
from kitgen.kit.designs.arranging import MOST_LINES_CENTRED, share_before, text_height
from kitgen.kit.designs.files import smallest_size_of
from kitgen.kit.designs.filling import Node
from kitgen.kit.designs.palette import ACCENT, Palette
from kitgen.kit.model.lists.rows import COUNT_FIELDS, Row
from kitgen.render.art import inks
from kitgen.render.art.subjects import PATTERN
from kitgen.render.layout.faces import PIP_OF, SHOWS
from kitgen.render.pictures.decoding import UnusablePicture
from kitgen.render.pictures.focus import position_for
from kitgen.render.templating.vocabulary import Vocabulary, blaming, svg_address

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
# In millimetres. A generated picture that is smaller than these has no motif, or is left out.
LEAST_FOR_A_MOTIF, LEAST_FOR_A_GROUND = 9, 4
# In millimetres. A box this thin counts as a line, and keeps its colour in low ink.
THICKEST_LINE = 1.2
# In millimetres: how far apart the lines on a blank card are on paper, and how far its panel is from the edge.
RULING, PANEL_INSET = 7.5, 3.5
FITS = {"cover": "50% 25%", "contain": "50% 50%", "top": "50% 0", "bottom": "50% 100%"}


@dataclass(frozen=True)
class Writer:
    """Writes one face, which is `canvas` in the design's own lengths and `scale` times that on paper."""

    vocabulary: Vocabulary
    palette: Palette
    canvas: Size
    scale: float
    smallest_type: float
    # Whether pictures are cropped round their subjects even where the card does not say where those are.
    finds_subjects: bool = False

    def html(self, nodes: Sequence[Node], origin: tuple[float, float] = (0, 0)) -> str:
        return "".join(self._box(node, origin) for node in nodes)

    def _mm(self, length: float) -> str:
        return f"{length * self.scale:.2f}mm"

    def _position_css(self, rect: CornerAndSize, origin: tuple[float, float], *, bleeds: bool = False) -> str:
        """The CSS that places a rectangle. With `bleeds`, each side on the card's edge extends into the bleed."""
        x, y, width, height = rect
        left, top, right, bottom = self._edges_touched(rect) if bleeds else (False,) * 4
        lengths = (x - origin[0], -left), (y - origin[1], -top), (width, left + right), (height, top + bottom)
        values = (
            f"calc({self._mm(length)} + {bleed_count} * var(--bleed))" if bleed_count else self._mm(length)
            for length, bleed_count in lengths
        )
        return "position:absolute;left:{};top:{};width:{};height:{};box-sizing:border-box;".format(*values)

    def _edges_touched(self, rect: CornerAndSize) -> tuple[bool, ...]:
        x, y, width, height = rect
        return tuple(
            abs(distance) < 0.01 for distance in (x, y, self.canvas.width - x - width, self.canvas.height - y - height)
        )

    def _box(self, node: Node, origin: tuple[float, float]) -> str:
        box, rect = node.box, node.rect
        if node.is_a_gap:
            return ""
        if node.copies:
            return self.html(node.copies, origin)
        if not node.has_room:
            return ""
        is_square = not (node.turn or box.radius) and box.shape in (None, "rectangle")
        bleeds = is_square and any(self._edges_touched(rect))
        ground, edge = self._background_css(node), self._border(node, bleeds=bleeds)
        effects = f"transform:rotate({node.turn:g}deg);" if node.turn else ""
        if box.opacity < 1:
            effects += f"opacity:{box.opacity:g};"
        rounds_its_contents = box.radius and (node.art or node.children)
        needs_wrapper = bool(effects or (not bleeds and (ground or rounds_its_contents)))
        inner_origin = rect[:2] if needs_wrapper else origin
        parts = [*self._shape(node, inner_origin), *self._picture(node, inner_origin, bleeds=bleeds)]
        parts += self._ruling(node, inner_origin) if box.ruled else ()
        if ground and bleeds:
            parts.insert(0, f'<div style="{self._position_css(rect, inner_origin, bleeds=True)}{ground}"></div>')
        parts += [self._content(node, inner_origin), self.html(node.children, inner_origin)]
        if edge:
            parts.append(f'<div style="{self._position_css(rect, inner_origin)}{edge}{self._corners(node)}"></div>')
        # A pip's icon or text carries the attribute. If it has neither, the box itself does.
        is_a_bare_pip = node.pip_of and not (node.icon or node.lettering)
        pip = _columns_attribute(PIP_OF, node.pip_of) if is_a_bare_pip else ""
        if not needs_wrapper:
            return _with_attribute("".join(parts), pip)
        clip = "overflow:hidden;" if self._corners(node) and (node.art or box.column or box.row) else ""
        style = f"{self._position_css(rect, origin)}{'' if bleeds else ground}{self._corners(node)}{clip}{effects}"
        return f'<div{pip} style="{style}">{"".join(parts)}</div>'

    def _colour(self, node: Node, colour: Value) -> Text:
        """Resolve a colour that may name a column. A blank cell gives the card's main colour."""
        if not isinstance(colour, Text):
            raise refusal(colour.place, "wrong-structure", 'expected one colour, or "type: colour" for each type')
        return (node.card.filled(colour) or Text("main", colour.place)) if "{" in colour else colour

    def _fills(self, node: Node) -> list[str]:
        box = node.box
        given = [self._colour(node, colour) for colour in box.fill]
        if box.shape and not (given or box.border or node.art):
            given = [self._colour(node, box.colour) if box.colour and not node.lettering else Text("main", box.place)]
        is_a_line = min(node.rect[2:]) <= THICKEST_LINE
        return [self.palette.for_marks(colour) if is_a_line else self.palette.for_ground(colour) for colour in given]

    def _background_css(self, node: Node) -> str:
        box, fills = node.box, self._fills(node)
        if not fills or box.shape in OUTLINES:
            return ""
        shadow = f"box-shadow:{self._shadow(node)};" if self._shadow(node) and not node.lettering else ""
        if box.fade:
            fills = [f"{fills[0][:7]}00", f"{fills[0]} {self._mm(box.fade)}", *fills[1:]]
        background = f"linear-gradient({','.join(fills)}) no-repeat" if len(fills) > 1 else fills[0]
        return f"{shadow}background:{background};"

    def _corners(self, node: Node) -> str:
        if node.box.shape == "circle":
            return f"border-radius:{self._mm(min(node.rect[2:]) / 2)};"
        return f"border-radius:{' '.join(map(self._mm, node.box.radius))};" if node.box.radius else ""

    def _line(self, node: Node) -> tuple[float, str] | None:
        """The width and colour of a box's border. In low ink, a box that has lost its fill gets a thin one."""
        box = node.box
        if box.border:
            return box.border[0], self.palette.for_marks(self._colour(node, box.border[1]))
        has_a_shape = (box.fill or box.shape) and min(node.rect[2:]) > THICKEST_LINE and not box.fade
        return (0.25, self.palette.for_marks(Text("main", box.place))) if self.palette.low_ink and has_a_shape else None

    def _border(self, node: Node, *, bleeds: bool) -> str:
        line = self._line(node)
        if not line or node.box.shape in OUTLINES or (bleeds and not node.box.border):
            return ""
        return f"border:{self._mm(line[0])} solid {line[1]};"

    def _shape(self, node: Node, origin: tuple[float, float]) -> Iterator[str]:
        if node.box.shape not in OUTLINES:
            return
        (width, height), (thickness, ink) = node.rect[2:], self._line(node) or (0, "none")
        path = stretched(OUTLINES[node.box.shape], thickness / 2, (width - thickness) / 100, (height - thickness) / 100)
        paint = f'fill="{next(iter(self._fills(node)), "none")}" stroke="{ink}" stroke-width="{thickness}"'
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.2f} {height:.2f}">'
        address = svg_address(f'{svg}<path d="{path}" {paint} stroke-linejoin="round"/></svg>')
        yield f'<img src="{address}" alt="" style="{self._position_css(node.rect, origin)}">'

    def _picture(self, node: Node, origin: tuple[float, float], *, bleeds: bool) -> Iterator[str]:
        art, box, (x, y, width, height) = node.art, node.box, node.rect
        if art is None:
            return
        position, is_the_art = self._position_css(node.rect, origin, bleeds=bleeds), box.picture == "{art}"
        if is_the_art and not art.file and _is_blank(node.card.row):
            yield from self._writing_panel(node, origin, bleeds=bleeds)
            return
        if art.missing:
            panel = self.vocabulary.placeholder(art.missing, width * self.scale, height * self.scale)
            yield f'<img src="{panel}" alt="" style="{position}object-fit:cover">'
            return
        # In a box that has text, the text's element names the columns.
        shows = (
            "" if node.lettering or node.pip_of else _columns_attribute(SHOWS, node.card.columns_in(box.picture or ""))
        )
        is_inset = bool(art.icon or (art.is_a_cut_out and is_the_art and not box.fit))
        if art.file and is_inset:
            # A middle tone, on which both black and white can be seen.
            grey, share = ("#b4b4b4", 0.9) if self.palette.low_ink else ("#8c8c8c", 0.3)
            tone = inks.mix(self.palette.main, grey, share)
            yield f'<div style="{position}background:{tone}"></div>'
        elif not art.file:
            yield self._generated_picture(node, position)
        side = min(width, height)
        if art.icon and side >= LEAST_FOR_A_MOTIF / 2:
            left, top = x + width / 2 - 0.36 * side, y + height / 2 - 0.36 * side
            square = self._position_css((left, top, 0.72 * side, 0.72 * side), origin)
            ink = self.palette.code(Text("dark", box.place))
            style = f"{square}color:{ink};object-fit:contain"
            yield f'<img{shows} class="icon" src="{escape(art.icon)}" alt="" style="{style}">'
        elif art.file:
            fit = (box.fit.lower() if box.fit and not box.text else "") or ("contain" if art.is_a_cut_out else "cover")
            if fit not in FITS:
                raise refusal(box.place, "bad-value", f'for a picture, "fit" is one of {", ".join(FITS)}')
            position = self._position_css((x + 2, y + 2, width - 4, height - 4), origin) if is_inset else position
            style = f"{position}object-fit:{'contain' if fit == 'contain' else 'cover'};"
            style += f"object-position:{self._held_at(node, fit)}"
            shadow = f";filter:drop-shadow({self._shadow(node)})" if self._shadow(node) and art.is_a_cut_out else ""
            tint = self._tint(node) if art.is_a_cut_out and not node.lettering else ""
            if tint:
                ink = self.palette.for_marks(self._colour(node, box.colour or Text("deep", box.place)))
                tint, style = f'{tint} class="icon"', f"{style};color:{ink}"
            yield f'<img{shows} src="{escape(art.file.as_uri())}" alt=""{tint} style="{style}{shadow}">'

    def _held_at(self, node: Node, fit: str) -> str:
        """The CSS position of the user's picture in its box, which decides what is cropped."""
        art, (width, height) = node.art, node.rect[2:]
        assert art and art.file
        if fit != "contain" and (art.focus or (fit == "cover" and self.finds_subjects)):
            # Layout reports a damaged file.
            with suppress(UnusablePicture):
                return " ".join(f"{share:.0%}" for share in position_for(art.file, width / height, art.focus))
        return FITS[fit]

    def _writing_panel(self, node: Node, origin: tuple[float, float], *, bleeds: bool) -> Iterator[str]:
        """What a blank card has in place of a picture: a white panel, which is ruled unless it is narrow."""
        (x, y, width, height), place = node.rect, node.box.place
        if bleeds and min(width, height) > 3 * PANEL_INSET:
            frame = self.palette.for_ground(Text("deep", place))
            yield f'<div style="{self._position_css(node.rect, origin, bleeds=True)}background:{frame}"></div>'
            x, y, width, height = x + PANEL_INSET, y + PANEL_INSET, width - 2 * PANEL_INSET, height - 2 * PANEL_INSET
        ink, pitch = inks.mix(self.palette.code(Text("deep", place)), "#ffffff", 0.6), RULING / self.scale
        panel = f"background:#fff;border:0.2mm solid {ink};border-radius:{self._mm(2)}"
        yield f'<div style="{self._position_css((x, y, width, height), origin)}{panel}"></div>'
        if width > self.canvas.width * 0.45:
            for line in range(1, int(height / pitch - 0.8)):
                rule = x + width * 0.07, y + (line + 0.5) * pitch, width * 0.86, 0.2
                yield f'<div style="{self._position_css(rule, origin)}background:{ink}"></div>'

    def _ruling(self, node: Node, origin: tuple[float, float]) -> Iterator[str]:
        """Lines to write on. They are counted from the box's foot, so they are in the same places on every card."""
        (x, y, width, height), pitch = node.rect, RULING / self.scale
        ink = inks.mix(self.palette.code(Text("deep", node.box.place)), "#ffffff", 0.7)
        for line in range(int(height / pitch + 0.2)):
            rule = x, y + height - 0.6 - line * pitch, width, 0.2
            yield f'<div style="{self._position_css(rule, origin)}background:{ink}"></div>'

    def _tint(self, node: Node) -> str:
        """The attribute that gives a cut-out of one colour the box's. In low ink, a pale one would not show."""
        if node.box.colour:
            return ' data-tint="tint"'
        return ' data-tint="tint-if-pale"' if self.palette.low_ink else ""

    def _generated_picture(self, node: Node, position: str) -> str:
        art, box, (width, height) = node.art, node.box, node.rect[2:]
        assert art
        if min(width, height) < LEAST_FOR_A_GROUND:
            return ""
        has_room = min(width, height) >= LEAST_FOR_A_MOTIF
        motif, ground = art.choice.motif if has_room else "", box.ground or art.choice.ground
        if not (motif or box.ground):
            motif, ground = ("", "sunburst") if art.icon else (PATTERN, "")
        # Without a seed, a pattern has no initial.
        seed = art.seed if art.choice.motif and has_room else ""
        second = art.choice.second if width > 1.2 * height and has_room else ""
        # In whole millimetres, so that cards which are nearly alike share a picture.
        across, down = min(round(width), 11 * round(height)), min(round(height), 11 * round(width))
        main = self.palette.main if inks.lightness(self.palette.main) < 0.85 else "#8d8778"
        own_accent = [self.palette.accent] if self.palette.accent != ACCENT else []
        with blaming(box.ground):
            address = self.vocabulary.art(
                motif,
                across,
                down,
                inks=(main, *own_accent),
                second=second,
                ground=ground,
                seed=seed,
                scale=0.92 if height > 24 else 1.08,
            )
        return f'<img src="{address}" alt="" style="{position}object-fit:cover">'

    def _shadow(self, node: Node) -> str:
        if not node.box.shadow or self.palette.low_ink:
            return ""
        *lengths, colour = node.box.shadow
        return f"{' '.join(map(self._mm, lengths))} {self.palette.code(self._colour(node, colour))}"

    def _content(self, node: Node, origin: tuple[float, float]) -> str:
        box, (top, right, bottom, left) = node.box, node.box.padding
        x, y, width, height = node.rect
        inner = x + left, y + top, width - left - right, height - top - bottom
        if not (node.icon or node.lettering):
            return ""
        ink = self.palette.for_marks(self._colour(node, box.colour or Text("ink", box.place)))
        if node.lettering:
            return self._text(node, inner, origin, ink)
        shadow = f";filter:drop-shadow({self._shadow(node)})" if self._shadow(node) and not box.fill else ""
        style = f"{self._position_css(inner, origin)}color:{ink};object-fit:contain{shadow}"
        tint = self._tint(node) if node.icon.startswith("<img") else ""
        shows = _columns_attribute(PIP_OF, node.pip_of) or _columns_attribute(
            SHOWS, node.card.columns_in(box.icon or "")
        )
        return node.icon.replace('class="icon"', f'class="icon"{tint}{shows} style="{style}"', 1)

    def _text(self, node: Node, inner: CornerAndSize, origin: tuple[float, float], ink: str) -> str:
        box, (x, y, width, height) = node.box, inner
        assert node.lettering and node.face
        spare = max(0, height - text_height(node, width, node.size)) * share_before(box.valign)
        weight = 700 if box.bold else node.face.weight
        font = f"{'italic ' if box.italic else ''}{weight} {node.size * self.scale:.2f}pt/{box.leading:g}"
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
        if box.outline and not self.palette.low_ink:
            outline = self.palette.code(self._colour(node, box.outline[1]))
            style += f"-webkit-text-stroke:{self._mm(2 * box.outline[0])} {outline};paint-order:stroke;"
        if self._shadow(node):
            style += f"text-shadow:{self._shadow(node)};"
        html = node.lettering.html
        if box.gap and not node.copies:
            html = html.replace("<br>", f'<span style="display:block;height:{self._mm(box.gap)}"></span>')
        # The measured widths may be a little out, so layout may shrink the text slightly further.
        floor = max(self.smallest_type, min(smallest_size_of(box), node.size) * self.scale - 0.75)
        fit = f' data-fit="{floor:.2f}"' if smallest_size_of(box) < box.size or not box.fit else ""
        fit += _columns_attribute(SHOWS, node.pip_of or node.columns)
        return (
            f'<div{fit} style="{self._position_css((x, y + spare, width, height - spare), origin)}{style}">{html}</div>'
        )


def _columns_attribute(attribute: str, columns: frozenset[str]) -> str:
    """An attribute that tells layout's checks which columns an element shows."""
    return f' {attribute}="{escape(", ".join(sorted(map(column_name, columns))))}"' if columns else ""


def _with_attribute(html: str, attribute: str) -> str:
    """Add an attribute to the first element of the HTML."""
    return re.sub(r"<\w+", lambda tag: tag[0] + attribute, html, count=1) if attribute else html


def _is_blank(row: Row) -> bool:
    return all(value == "" for key, value in row.fields.items() if key not in COUNT_FIELDS)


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
