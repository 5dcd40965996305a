"""The text and pictures in WeasyPrint's box tree, which is not public API. Lengths are CSS pixels."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure import boxes

from kitgen.base.geometry.rectangles import Quad, Rect, bounds
from kitgen.render.layout.checks.markup_mistakes import waived_by
from kitgen.render.layout.faces import PIP_OF, SHOWS, SLACK

# Letters fill less than their line: about this much of the font size above and below the baseline.
ASCENT, DESCENT = 0.7, 0.2
NO_DESCENDER = re.compile(r"[^gjpqyQ,;()\[\]\u0180-\u1fff\u2e80-\U0010ffff]*")
NO_ROOM = Rect(-math.inf, 0, math.inf, 0)
SIDES = ("top", "left", "right", "bottom")
PIXELS_PER_MM = 96 / 25.4
POINTS_PER_PIXEL = 0.75
# From this size, type may be an ornament.
LARGE_TYPE = 36

# Text that is marked as not meant to be read is excused these.
DECORATION = frozenset(
    ("hidden-text", "low-contrast", "text-overlap", "text-overflow", "outside-safe-zone", "small-type")
)

Colour = tuple[float, float, float]


@dataclass(frozen=True, slots=True)
class Run:
    """One line's worth of one element's text.

    `overflow` is "wide" or "tall" if a box around it cannot hold it, and "broken" if it follows a page break.
    `share` is how much of its width is held. `within` has the ids of the painted boxes round it, and `allowed` the
    codes of the checks that it is excused. It `is_layered` if it is turned, clipped, blended or put behind something.
    """

    text: str
    size: float
    quad: Quad
    bounds: Rect
    overflow: str
    share: float
    fitted: Element | None
    block: Element | None
    line: int
    families: Sequence[str]
    opacity: float
    colour: Colour = (0, 0, 0)
    within: tuple[int, ...] = ()
    allowed: frozenset[str] = frozenset()
    is_layered: bool = False
    has_effects: bool = False
    is_clipped: bool = False
    is_mirrored: bool = False
    # The width of an outline that is drawn over its letters, as a share of its size.
    outline: float = 0
    # What is added between its letters, as a share of its size.
    spacing: float = 0
    # The column whose value it shows. It `is_needed` if nothing plainer on the face shows that too.
    column: str = ""
    is_needed: bool = False


class _Surroundings(NamedTuple):
    """What a box takes from the boxes around it.

    Its text must stay inside `limits`, which are before any transformation, and inside `clips`, which are on the page.
    """

    matrix: Any = None
    limits: tuple[Rect, ...] = ()
    clips: tuple[Rect, ...] = ()
    fitted: Element | None = None
    block: Element | None = None
    line: int = 0
    opacity: float = 1
    painted: tuple[int, ...] = ()
    allowed: frozenset[str] = frozenset()
    is_layered: bool = False
    casts_a_shadow: bool = False
    depth: tuple[int, ...] = ()
    column: str = ""


def children_of(box: Any) -> Iterator[Any]:
    """The boxes directly inside one, with each positioned box in place of its placeholder."""
    return (getattr(child, "_box", child) for child in getattr(box, "children", ()))


def descendants(box: Any) -> Iterator[Any]:
    """A box and every box inside it, in the order of the document."""
    yield box
    for child in children_of(box):
        yield from descendants(child)


def combined(box: Any, matrix: Any) -> Any:
    """A box's own transformation combined with that of the boxes around it. None if there is neither."""
    own = box.transformation_matrix
    if own and matrix:
        return own @ matrix
    return own or matrix


def scale_of(matrix: Any) -> float:
    """How many times a transformation enlarges lengths."""
    return math.sqrt(abs(matrix.determinant)) if matrix else 1


def padding_edge(box: Any) -> Rect:
    """The rectangle just inside a box's border, before any transformation."""
    x, y = box.padding_box_x(), box.padding_box_y()
    return Rect(x, y, x + box.padding_width(), y + box.padding_height())


def border_edge(box: Any) -> Rect:
    """The rectangle just outside a box's border, before any transformation."""
    x, y = box.border_box_x(), box.border_box_y()
    return Rect(x, y, x + box.border_width(), y + box.border_height())


def srgb(colour: Any) -> Colour:
    """Red, green and blue, each from 0 to 1."""
    try:
        red, green, blue = (min(1, max(0, channel or 0)) for channel in colour.to("srgb").coordinates)
    except NotImplementedError:
        return 0, 0, 0
    return red, green, blue


@dataclass(frozen=True)
class PictureBox:
    """A box that shows a picture, as its content or its background. `depth` has the z-index of each box round it."""

    box: Any
    matrix: Any
    allowed: frozenset[str]
    casts_a_shadow: bool
    is_see_through: bool = False
    depth: tuple[int, ...] = ()
    clips: tuple[Rect, ...] = ()


@dataclass(frozen=True)
class ValuePicture:
    """Something other than words that shows a column's value. A "letter" is an icon in a line of text.

    `place` is where it is and what is round it, as for a run of text.
    """

    kind: Literal["icon", "letter", "pip", "picture"]
    box: Any
    place: Run
    clips: tuple[Rect, ...]


@dataclass
class Contents:
    """What is on a page. `painted` has each box with a background, a border or a picture, and its transformation."""

    runs: list[Run] = field(default_factory=list)
    text_boxes: list[Any] = field(default_factory=list)
    picture_boxes: list[PictureBox] = field(default_factory=list)
    painted: list[tuple[Any, Any]] = field(default_factory=list)
    framed: list[tuple[Any, frozenset[str]]] = field(default_factory=list)
    value_pictures: list[ValuePicture] = field(default_factory=list)
    has_raised_boxes: bool = False


def _layers(box: Any) -> Any:
    background = getattr(box, "background", None)
    return background.layers if background else ()


def contents(page: Any) -> Contents:
    """Collect the text and pictures on one of WeasyPrint's pages."""
    found = Contents()
    _collect(page._page_box, _Surroundings(), found)
    _mark_needed(found.runs, {shown.place.column for shown in found.value_pictures if shown.kind == "pip"})
    return found


def _mark_needed(runs: list[Run], shown_by_pips: set[str]) -> None:
    """Mark the large or faint text that is the clearest showing of its column, so that it is not taken for ornament."""
    plainest: dict[str, Run] = {}
    for run in sorted((run for run in runs if run.column), key=lambda run: (-run.opacity, run.size)):
        plainest.setdefault(run.column, run)
    for index, run in enumerate(runs):
        may_be_an_ornament = (
            run.column and run.column not in shown_by_pips and (run.opacity < 1 or run.size >= LARGE_TYPE)
        )
        if may_be_an_ornament and run.block is plainest[run.column].block:
            runs[index] = replace(run, is_needed=True, allowed=run.allowed - {"hidden-text"})


def _collect(box: Any, within: _Surroundings, found: Contents) -> None:
    if isinstance(box, boxes.TextBox):
        if box.text.strip() and box.style["visibility"] == "visible" and box.style["font_size"]:
            found.runs.append(_run(box, within))
            found.text_boxes.append(box)
        return
    if isinstance(box, boxes.LineBox):
        # An ellipsis at the end of a clamped block stands for text that is gone.
        limits = within.limits if box.block_ellipsis == "none" else (NO_ROOM,)
        within = within._replace(limits=limits, line=id(box))
    elif isinstance(box, boxes.ReplacedBox):
        within = _marked(box, within)
        found.painted.append((box, matrix := combined(box, within.matrix)))
        found.picture_boxes.append(_picture_box(box, within._replace(matrix=matrix)))
        if within.column:
            opacity = within.opacity * box.style["opacity"]
            found.value_pictures.append(_value_picture(box, within._replace(matrix=matrix, opacity=opacity)))
    elif not isinstance(box, boxes.PageBox):
        within = _entered(box, _marked(box, within))
        borders = [getattr(box, f"border_{side}_width", 0) for side in SIDES]
        if box.background or any(borders):
            found.painted.append((box, within.matrix))
            within = within._replace(painted=(*within.painted, id(box)))
        if within.column and box.element is not None and PIP_OF in box.element.attrib:
            found.value_pictures.append(_value_picture(box, within))
        if all(borders) and not within.matrix:
            found.framed.append((box, within.allowed))
        if any(layer.image for layer in _layers(box)):
            found.picture_boxes.append(_picture_box(box, within))
        # WeasyPrint breaks a positioned box like any other, and then drops the rest or prints it on another page.
        is_broken = "bottom" in box.remove_decoration_sides and box.is_absolutely_positioned()
        if is_broken and (rest := _dropped_text(box)):
            found.runs.append(_broken_run(rest, box, within))
    found.has_raised_boxes |= any(z_index > 0 for z_index in within.depth)
    for child in children_of(box):
        _collect(child, within, found)


def _picture_box(box: Any, within: _Surroundings) -> PictureBox:
    is_see_through = within.is_layered or within.opacity * box.style["opacity"] < 1
    return PictureBox(
        box, within.matrix, within.allowed, within.casts_a_shadow, is_see_through, within.depth, within.clips
    )


def _value_picture(box: Any, within: _Surroundings) -> ValuePicture:
    attributes, quad = box.element.attrib, border_edge(box).quad(within.matrix)
    kind: Literal["icon", "letter", "pip", "picture"]
    if PIP_OF in attributes:
        kind = "pip"
    elif SHOWS not in attributes:
        kind = "letter"
    else:
        kind = "icon" if "icon" in attributes.get("class", "") else "picture"
    place = Run(
        text="",
        size=0,
        quad=quad,
        bounds=bounds(quad),
        overflow="",
        share=1,
        fitted=None,
        block=None,
        line=0,
        families=(),
        opacity=within.opacity * (box.background.color.alpha if box.background else box.style["color"].alpha),
        colour=srgb(box.background.color if box.background else box.style["color"]),
        within=within.painted,
        allowed=within.allowed,
        is_layered=within.is_layered,
        column=within.column,
    )
    return ValuePicture(kind, box, place, within.clips)


def _broken_run(text: str, box: Any, within: _Surroundings) -> Run:
    """A run that stands for text lost at a page break. It lies along the top of its box."""
    size = box.style["font_size"]
    ink = Rect(box.position_x, box.position_y, box.position_x + box.width, box.position_y + size)
    return Run(
        text=text,
        size=size,
        quad=ink.quad(),
        bounds=ink,
        overflow="broken",
        share=1,
        fitted=within.fitted,
        block=None,
        line=0,
        families=box.style["font_family"],
        opacity=1,
        allowed=within.allowed,
    )


def _marked(box: Any, within: _Surroundings) -> _Surroundings:
    """The surroundings, with what the box's own element waives and the effects that it has."""
    if box.element is not None and (waived := waived_by(box.element)):
        within = within._replace(allowed=within.allowed | set(waived))
    if box.element is not None and box.element.get("aria-hidden") == "true":
        within = within._replace(allowed=within.allowed | DECORATION)
    if box.element is not None and (column := box.element.get(SHOWS) or box.element.get(PIP_OF)):
        within = within._replace(column=column)
    paint, layer = getattr(box, "box_paint", None), box.style["z_index"]
    if layer != "auto":
        within = within._replace(depth=(*within.depth, layer))
    if paint or (layer != "auto" and layer < 0) or box.style["clip"]:
        casts_a_shadow = within.casts_a_shadow or bool(paint and paint.shadows)
        within = within._replace(is_layered=True, casts_a_shadow=casts_a_shadow)
    return within


def _entered(box: Any, within: _Surroundings) -> _Surroundings:
    """The surroundings of a box's children."""
    style, matrix, limits, clips = box.style, within.matrix, within.limits, within.clips
    is_fitted = box.element is not None and "data-fit" in box.element.attrib
    fitted = box.element if is_fitted else within.fitted
    opacity = within.opacity * style["opacity"]
    if isinstance(box, boxes.InlineBox):
        return within._replace(fitted=fitted, opacity=opacity)
    matrix = combined(box, matrix)
    # A box that its author has moved is not held by the boxes that it was moved out of.
    if _is_moved(box):
        limits = ()
    edge = padding_edge(box)
    if style["overflow"] != "visible":
        clips = (*clips, bounds(edge.quad(matrix)))
    if is_fitted:
        edge = Rect(edge.left, edge.top, box.content_box_x() + box.width, box.content_box_y() + box.height)
    if not isinstance(box, boxes.TableRowBox | boxes.TableRowGroupBox | boxes.MarginBox):
        limits = (*limits, _limit_of(box, edge))
    if style["max_lines"] != "none" and _dropped_text(box):
        limits = (NO_ROOM,)
    return within._replace(
        matrix=matrix, limits=limits, clips=clips, fitted=fitted, block=box.element, line=0, opacity=opacity
    )


def _is_moved(box: Any) -> bool:
    if box.transformation_matrix or box.is_absolutely_positioned():
        return True
    style = box.style
    if style["position"] == "relative" and any(style[side] != "auto" for side in SIDES):
        return True
    # A block that is simply too wide gets a negative used margin too, so the computed one is what counts.
    return any(getattr(style[f"margin_{side}"], "value", 0) < 0 for side in SIDES)


def _limit_of(box: Any, edge: Rect) -> Rect:
    """What a box's text may not pass: the side where lines end, and its top and bottom if it cannot grow."""
    style = box.style
    is_pinned = box.is_absolutely_positioned() and "auto" not in (style["top"], style["bottom"])
    has_height = is_pinned or style["height"] != "auto" or box.height >= getattr(box, "max_height", math.inf) - 0.01
    top, bottom = (edge.top, edge.bottom) if has_height else (-math.inf, math.inf)
    if style["direction"] == "rtl":
        return Rect(edge.left, top, math.inf, bottom)
    return Rect(-math.inf, top, edge.right, bottom)


def _dropped_text(box: Any) -> str:
    """The end of an element's text, if its box holds fewer letters than it does."""
    laid_out = "".join(inner.text for inner in descendants(box) if isinstance(inner, boxes.TextBox))
    text = _source_text(box.element)
    letter_positions = [index for index, character in enumerate(text) if character.isalnum()]
    letters_held = sum(map(str.isalnum, laid_out))
    return text[letter_positions[letters_held] :] if letters_held < len(letter_positions) else ""


def _source_text(element: Element) -> str:
    if not isinstance(element.tag, str) or element.tag.endswith(("style", "script", "svg")):
        return ""
    return (element.text or "") + "".join(f"{_source_text(child)} {child.tail or ''}" for child in element)


def _run(box: Any, within: _Surroundings) -> Run:
    """Where a text box's ink is, and whether the boxes around it hold that."""
    size, baseline = box.style["font_size"], box.position_y + box.baseline
    descent = 0 if NO_DESCENDER.fullmatch(box.text) else DESCENT
    ink = Rect(box.position_x, baseline - ASCENT * size, box.position_x + _inked_width(box), baseline + descent * size)
    quad = ink.quad(within.matrix)
    on_page = bounds(quad) if within.matrix else ink
    overflow, share = _overflow(ink, within.limits) or _overflow(on_page, within.clips) or ("", 1.0)
    paint = getattr(box, "text_paint", None)
    colour = paint.fill if paint else box.style["color"]
    return Run(
        text=box.text,
        size=size * scale_of(within.matrix),
        quad=quad,
        bounds=on_page,
        overflow=overflow,
        share=share,
        fitted=within.fitted,
        block=within.block,
        line=within.line,
        families=box.style["font_family"],
        opacity=within.opacity * (1 if paint and (paint.ground or paint.stroke_width) else colour.alpha),
        colour=srgb(colour),
        within=within.painted,
        # Text with no opacity at all is hidden on purpose.
        allowed=within.allowed if within.opacity else within.allowed | {"hidden-text"},
        is_layered=within.is_layered or bool(within.matrix or paint),
        has_effects=bool(paint),
        is_clipped=bool(within.clips),
        is_mirrored=bool(within.matrix and within.matrix.determinant < 0),
        outline=paint.stroke_width / size if paint and not paint.is_stroke_under else 0,
        spacing=0 if box.style["letter_spacing"] == "normal" else box.style["letter_spacing"] / size,
        column=within.column,
    )


def _inked_width(box: Any) -> float:
    """Where spaces are kept, as in code, those at which a line wraps hang past its end."""
    has_hanging_spaces = box.style["white_space"] == "pre-wrap" and box.style["direction"] == "ltr"
    return float(box.width * len(box.text.rstrip(" ")) / len(box.text) if has_hanging_spaces else box.width)


def _overflow(ink: Rect, limits: Sequence[Rect]) -> tuple[str, float] | None:
    """How ink passes the first limit that does not hold it, and the share of its width that is held."""
    for limit in limits:
        if not limit.holds(ink, SLACK):
            share = 1.0
            if limit.right < ink.right:
                share = max(0, limit.right - ink.left) / (ink.width or 1)
            return "tall" if limit.holds_across(ink, SLACK) else "wide", share
    return None
