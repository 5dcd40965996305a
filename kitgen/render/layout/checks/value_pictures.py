"""Whether the icons, pips and pictures that show a row's values can be seen.

Their places are checked from their boxes. Those that something else may hide are tagged in the PDF, so that the page
can be drawn with them, without them and with nothing else.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from weasyprint import draw
from weasyprint.formatting_structure import boxes

from kitgen.base.geometry.rectangles import Rect, bounds
from kitgen.render.layout.checks.text_placement import Trim
from kitgen.render.layout.checks.text_to_check import is_plainly_seen
from kitgen.render.layout.engine.boxes import PIXELS_PER_MM, Contents, ValuePicture, border_edge
from kitgen.render.layout.faces import Fault, Frame
from kitgen.render.layout.pictures.decoding_last import Picture

# The shares of an icon and of a picture that must be on the card. A backdrop, which fills this share of it, needs none.
ICON_ON_THE_CARD, PICTURE_ON_THE_CARD, BACKDROP = 0.75, 0.5, 0.35
# In millimetres. A narrower picture is a sliver, if it has been cropped to less than this share.
SMALLEST_ICON, SMALLEST_PICTURE, SLIVER, LEAST_UNCROPPED = 1.8, 5, 8, 0.25
_draw_replacedbox = draw.draw_replacedbox


@dataclass(frozen=True)
class Tagged:
    """An icon or a picture that must be judged by its pixels. `tag` marks it in the PDF."""

    tag: str
    shown: ValuePicture
    is_a_backdrop: bool


def check_and_tag(contents: Contents, frame: Frame, *, has_canvas: bool) -> tuple[list[Fault], list[Tagged]]:
    """Report the icons and pictures that are cut off or too small, and tag those that something may hide."""
    trim = Trim.of(frame).edges
    in_words = {run.column for run in contents.runs if run.opacity > 0.5}
    faults: list[Fault] = []
    tagged: list[Tagged] = []
    for shown in contents.value_pictures:
        if shown.kind in ("icon", "picture") and shown.place.column in in_words:
            continue
        if trouble := _misplaced(shown, trim):
            faults.append(fault_of(shown, trouble))
        elif _may_be_hidden(shown, contents, has_canvas=has_canvas):
            shown.box.tag_in_pdf = f"Value{len(tagged)}"
            tagged.append(Tagged(shown.box.tag_in_pdf, shown, shown.place.bounds.area > 0.6 * trim.area))
    return faults, tagged


def fault_of(shown: ValuePicture, trouble: str) -> Fault:
    """The error for an icon or a picture that cannot be seen. `trouble` ends the sentence."""
    what = {"picture": "its picture", "pip": "one of its pips"}.get(shown.kind, "an icon")
    place = shown.place
    return Fault(
        "error", "hidden-picture", f"{what} {trouble}", 0, (place.quad,), allowed=place.allowed, column=place.column
    )


def _misplaced(shown: ValuePicture, trim: Rect) -> str:
    whole = in_sight = shown.place.bounds
    for limit in (trim, *shown.clips):
        in_sight = in_sight.clipped_to(limit)
    narrow, wide = sorted(side / PIXELS_PER_MM for side in (whole.width, whole.height))
    if shown.kind == "picture":
        is_cut_off = in_sight.area < min(PICTURE_ON_THE_CARD * whole.area, BACKDROP * trim.area)
        is_too_small = wide < SMALLEST_PICTURE or (narrow < SLIVER and _uncropped_share(shown.box) < LEAST_UNCROPPED)
    else:
        is_cut_off = in_sight.area < ICON_ON_THE_CARD * whole.area
        is_too_small = shown.kind != "letter" and (wide if shown.kind == "pip" else narrow) < SMALLEST_ICON
    if is_cut_off:
        return "is cut off; move its box on to the card"
    return "is too small to make out; enlarge its box" if is_too_small else ""


def _uncropped_share(box: Any) -> float:
    if box.style["object_fit"] != "cover" or not isinstance(box.replacement, Picture) or not (box.width and box.height):
        return 1
    ratio: float = box.replacement.ratio / (box.width / box.height)
    return min(ratio, 1 / ratio)


def _may_be_hidden(shown: ValuePicture, contents: Contents, *, has_canvas: bool) -> bool:
    if shown.kind != "picture":
        has_own_colours = shown.box.element_tag == "img" and shown.kind != "letter"
        return has_own_colours or not is_plainly_seen(shown, contents, has_canvas=has_canvas)
    own = shown.place.bounds
    covers = (own.clipped_to(edge).area for edge in _solid_edges_after(shown.box, contents.painted))
    return shown.place.opacity < 0.3 or sum(covers) > own.area / 2


def _solid_edges_after(earlier: Any, painted: Sequence[tuple[Any, Any]]) -> Iterator[Rect]:
    first = next(index for index, (box, _) in enumerate(painted) if box is earlier) + 1
    for box, matrix in painted[first:]:
        if box.background or isinstance(box, boxes.ReplacedBox):
            yield bounds(border_edge(box).quad(matrix))


def patches() -> Iterator[tuple[dict[str, Any], str, Any]]:
    """What takes the place of WeasyPrint's function for an icon in a line of text."""
    yield vars(draw), "draw_replacedbox", _replaced_box


def _replaced_box(stream: Any, box: Any) -> None:
    with tagging(stream, box):
        _draw_replacedbox(stream, box)


@contextmanager
def tagging(stream: Any, box: Any) -> Iterator[None]:
    """Mark what the block draws with the box's tag, if it has one."""
    tag = getattr(box, "tag_in_pdf", "")
    if tag:
        stream.begin_marked_content(tag)
    yield
    if tag:
        stream.end_marked_content()
