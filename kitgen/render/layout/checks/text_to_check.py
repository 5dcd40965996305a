"""Find the text whose visibility must be checked by drawing the page.

Dark type alone on a flat light background, or the reverse, needs no such check.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from weasyprint.formatting_structure import boxes

from kitgen.base.geometry.rectangles import Rect, bounds
from kitgen.render.layout.engine.boxes import Colour, Contents, Run, ValuePicture, border_edge, padding_edge, srgb
from kitgen.render.layout.faces import SLACK
from kitgen.render.svg.pixels import words_in

# A contrast ratio at which no stroke is too thin to show.
PLAIN = 2.5
# Below this one, text is too faint to spoil what is printed on it.
TEXTURE = 1.8
WHITE = (1.0, 1.0, 1.0)


@dataclass(frozen=True)
class TextToCheck:
    """The `runs` of a page that something may hide, with all its runs and the words of its inline drawings."""

    runs: Sequence[Run]
    every_run: Sequence[Run]
    drawn_words: str


def contrast(first: Colour, second: Colour) -> float:
    """The ratio of the web's accessibility guidelines, from 1 to 21."""

    def linear(channel: float) -> float:
        return channel / 12.92 if channel < 0.04 else ((channel + 0.055) / 1.055) ** 2.4

    def luminance(colour: Colour) -> float:
        red, green, blue = map(linear, colour)
        return float(0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)

    darker, lighter = sorted((luminance(first), luminance(second)))
    return lighter / darker


def possibly_hidden(contents: Contents, runs: list[Run], *, has_canvas: bool) -> list[Run]:
    """Those of a page's runs that something else may hide. `has_canvas` if the page itself has a background."""
    painted = [(box, matrix, _reach(box, matrix)) for box, matrix in contents.painted]
    found = []
    for run in runs:
        nearby = painted if contents.has_raised_boxes else _uncovered(run, painted)
        if not _is_plain(run, nearby, has_canvas=has_canvas):
            found.append(run)
    return found


def is_plainly_seen(shown: ValuePicture, contents: Contents, *, has_canvas: bool) -> bool:
    """Whether an icon of one colour is alone on a flat ground that it stands out from."""
    others = [(box, matrix) for box, matrix in contents.painted if box is not shown.box]
    return not possibly_hidden(replace(contents, painted=others), [shown.place], has_canvas=has_canvas)


def ground_under(edges: Rect, painted: Sequence[tuple[Any, Any]], within: Sequence[int] = ()) -> Colour | None:
    """The colour of the last flat ground that holds these edges, or None if a picture may be what shows there."""
    ground: Colour | None = WHITE
    for box, matrix in painted:
        if (matrix or not border_edge(box).holds(edges, SLACK)) and id(box) not in within:
            continue
        if box.background and box.background.color.alpha == 1:
            ground = srgb(box.background.color)
        elif isinstance(box, boxes.ReplacedBox) or (box.background and ground == WHITE):
            ground = None
    return ground


def is_a_texture(run: Run, contents: Contents, below: float = TEXTURE) -> bool:
    """Whether the text is nearly the colour of the flat ground that it lies on."""
    ground = ground_under(run.bounds, contents.painted, run.within)
    if ground is None or run.has_effects:
        return False
    red, green, blue = (under + (own - under) * run.opacity for own, under in zip(run.colour, ground, strict=True))
    return contrast((red, green, blue), ground) < below


def drawn_words(contents: Contents) -> str:
    """The text of the drawings that are written in the page."""
    inline = (picture for picture in contents.picture_boxes if picture.box.element_tag.endswith("svg"))
    checked = (drawing.box.element for drawing in inline if not drawing.allowed & {"hidden-text", "low-contrast"})
    return " ".join(filter(None, map(words_in, checked)))


def _reach(box: Any, matrix: Any) -> Rect:
    """The area of the page that a box paints, with its shadows."""
    edge = border_edge(box)
    shadows = (
        abs(x.value) + abs(y.value) + blur.value + spread.value for x, y, blur, spread, *_ in box.style["box_shadow"]
    )
    edge = edge.grown(max(shadows, default=0))
    return bounds(edge.quad(matrix)) if matrix else edge


def _uncovered(run: Run, painted: list[tuple[Any, Any, Rect]]) -> list[tuple[Any, Any, Rect]]:
    """The painted boxes that can show behind the text, on a page with no z-index.

    A positioned, opaque box round the text hides all that comes before it.
    """
    covers = [
        at
        for at, (box, _, _) in enumerate(painted)
        if id(box) in run.within
        and box.is_absolutely_positioned()
        and box.background
        and box.background.color.alpha == 1
    ]
    return painted[max(covers, default=0) :]


def _is_plain(run: Run, painted: list[tuple[Any, Any, Rect]], *, has_canvas: bool) -> bool:
    if run.opacity < 1 or run.is_layered:
        return False
    ground: Colour | None = None if has_canvas else WHITE
    for box, matrix, reach in painted:
        if not reach.meets(run.bounds):
            continue
        if (
            matrix
            or isinstance(box, boxes.ReplacedBox)
            or box.style["box_shadow"]
            or not _inside(box).holds(run.bounds, SLACK)
        ):
            return False
        if background := box.background:
            if (
                id(box) not in run.within
                or background.color.alpha < 1
                or any(layer.image for layer in background.layers)
            ):
                return False
            ground = srgb(background.color)
    return ground is not None and contrast(ground, run.colour) >= PLAIN


def _inside(box: Any) -> Rect:
    """A rectangle that is clear of a box's border and of its rounded corners."""
    corners = box.rounded_padding_box()[4:] if hasattr(box, "border_top_left_radius") else ()
    return padding_edge(box).grown(-0.3 * max((max(corner) for corner in corners), default=0))
