"""What would spoil a face's pictures and grounds: too few pixels, a wrong shape, or something on top of them."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any
from urllib.parse import unquote
from xml.etree.ElementTree import tostring

from weasyprint.formatting_structure import boxes
from weasyprint.images import SVGImage

from kitgen.base.geometry.rectangles import bounds
from kitgen.base.problem_codes import Code
from kitgen.render.layout.checks.markup_mistakes import waived_by
from kitgen.render.layout.checks.text_placement import Trim
from kitgen.render.layout.checks.text_to_check import contrast, ground_under
from kitgen.render.layout.engine.boxes import PIXELS_PER_MM, Contents, PictureBox, border_edge, padding_edge
from kitgen.render.layout.faces import SLACK, Fault, Frame
from kitgen.render.layout.pictures.decoding_last import Picture
from kitgen.render.layout.placing import Bitmap
from kitgen.render.pictures.decoding import UnusablePicture

LEAST_DPI, LEGIBLE_DPI, MOST_STRETCH = 200, 60, 1.3
# In millimetres; and the share of a picture's height.
LARGEST_ICON, LEAST_SHOWN = 15, 0.5
BLACK, LOST_IN_THE_DARK = (0.0, 0.0, 0.0), 1.4
_SETS_A_COLOUR = re.compile(
    r"(?:fill|stroke|color)\W++(?!none|black|000(?:000)?\b|currentcolor|rule|width|line)\w|image"
)


def bitmap_faults(bitmaps: Iterable[Bitmap], frame: Frame, page: int) -> Iterator[Fault]:
    """A fault for each picture that has no size, has too few pixels for its size, or is out of shape."""
    trim = Trim.of(frame).edges
    for bitmap in bitmaps:
        edges = bounds(bitmap.quad)
        width = edges.width / PIXELS_PER_MM
        code: Code
        if not edges.meets(trim.grown(-SLACK)) and not frame.flowing:
            code, words = "box-overflow", "is wholly off the edge"
        elif bitmap.has_no_size and width > frame.size.width * 1.2:
            code = "box-overflow"
            words = f"has no width, so it is {width:.0f} mm wide; give it one, such as width: 100%"
        elif bitmap.dpi < LEAST_DPI - 0.5 and not bitmap.is_pixel_art:
            wanted = math.ceil(bitmap.pixels * LEAST_DPI / bitmap.dpi)
            code = "low-resolution"
            words = f"prints at {bitmap.dpi:.0f} dpi and will look blurred; it needs to be {wanted} pixels wide"
        elif bitmap.stretch > MOST_STRETCH and not edges.grown(4 * PIXELS_PER_MM).holds(trim, SLACK):
            code, words = "stretched-picture", "is stretched out of shape; give it object-fit: cover or contain"
        else:
            continue
        # The words of a finished card are in its picture.
        is_unreadable = code == "low-resolution" and bitmap.dpi < LEGIBLE_DPI and frame.is_a_finished_picture
        is_an_error = code == "box-overflow" or is_unreadable
        fault = Fault("error" if is_an_error else "warning", code, f"the picture {bitmap.name} {words}")
        yield replace(fault, page=page, outlines=(bitmap.quad,), shared=True, allowed=bitmap.allowed)


def frame_faults(contents: Contents, frame: Frame, page: int) -> Iterator[Fault]:
    """A warning for each border that starts on the face, and that its own padding and width push off the far side."""
    trim = Trim.of(frame).edges
    for box, allowed in contents.framed if not frame.flowing else ():
        edge = border_edge(box)
        extra = (edge.width - box.width, edge.height - box.height)
        excess = (edge.right - trim.right, edge.bottom - trim.bottom)
        starts_inside = edge.left >= trim.left - SLACK and edge.top >= trim.top - SLACK
        is_large = edge.width > 0.7 * trim.width
        is_pushed = any(
            1 < over <= added + edge.left - trim.left + SLACK for over, added in zip(excess, extra, strict=True)
        )
        if starts_inside and is_large and is_pushed and box.style["box_sizing"] == "content-box":
            message = "a border runs off the edge, as padding and borders add to a width; use box-sizing: border-box"
            yield Fault("warning", "box-overflow", message, page, (edge.quad(),), shared=True, allowed=allowed)


def ground_faults(contents: Contents, frame: Frame, page: int) -> Iterator[Fault]:
    """A warning for a ground that is moved into the bleed but not enlarged, or that repeats a fitted picture."""
    trim = Trim.of(frame).edges
    for box, matrix in contents.painted if not frame.flowing else ():
        if matrix or not box.background or box.element is None:
            continue
        edge = border_edge(box)
        moved = trim.left - edge.left, trim.top - edge.top
        short = trim.right - edge.right, trim.bottom - edge.bottom
        if all(by > 2 and abs(by - lack) < SLACK for by, lack in zip(moved, short, strict=True)):
            message = (
                "a ground is moved up and left but not enlarged, so two edges are bare; give it the class full-bleed"
            )
        elif any(map(_is_tiled_by_accident, box.background.layers, box.style["background_size"])):
            message = "a background picture is fitted to its box, and parts of it repeat; add no-repeat"
        else:
            continue
        allowed = frozenset(waived_by(box.element))
        yield Fault("warning", "box-overflow", message, page, (edge.quad(),), shared=True, allowed=allowed)


def _is_tiled_by_accident(layer: Any, size: Any) -> bool:
    is_fitted = size == "contain" or any(tuple(side) == (100, "%") for side in size if not isinstance(side, str))
    if not is_fitted or not isinstance(layer.image, Picture | SVGImage) or layer.repeat != ("repeat", "repeat"):
        return False
    # Many copies make a pattern, which may be meant.
    copies = max(room / own for room, own in zip(layer.positioning_area[2:], layer.size, strict=True))
    return bool(1.1 < copies < 3.5)


def unseen_pictures(contents: Contents, page: int) -> Iterator[Fault]:
    """An error for each picture that lies wholly under a solid one, and each black drawing on a ground as dark."""
    pictures = [picture for picture in contents.picture_boxes if not picture.matrix]
    for index, placed in enumerate(pictures):
        if placed.box.element_tag != "img":
            continue
        if any(_covers(later, placed) for later in pictures[index + 1 :]):
            why = "lies under one that has no clear parts; save that as a PNG with transparency"
        elif _is_black_on_black(placed, contents):
            why = "is black on a dark ground; lighten it, as with filter: invert(1)"
        else:
            continue
        where = (padding_edge(placed.box).quad(),)
        yield Fault(
            "error", "hidden-picture", f"{_called(placed)} {why}", page, where, shared=True, allowed=placed.allowed
        )


def lost_icons(contents: Contents, frame: Frame, page: int) -> Iterator[Fault]:
    """An error for a row of icons that starts in sight and runs out of it, so that they cannot be counted."""
    rows: dict[tuple[int, int], list[PictureBox]] = {}
    for icon in contents.picture_boxes if not frame.flowing else ():
        edge = padding_edge(icon.box)
        is_small = edge.width < LARGEST_ICON * PIXELS_PER_MM
        if is_small and icon.box.element_tag.endswith(("img", "svg")) and not (icon.matrix or icon.is_see_through):
            rows.setdefault((round(edge.top), round(edge.bottom)), []).append(icon)
    trim = Trim.of(frame).edges
    for (top, bottom), row in rows.items():
        is_alone = sum(other_bottom - other_top == bottom - top for other_top, other_bottom in rows) <= 3
        seen = [
            all(limit.grown(2).holds(padding_edge(icon.box), SLACK) for limit in (trim, *icon.clips)) for icon in row
        ]
        if is_alone and len(row) <= 30 and seen[0] and not all(seen):
            message = f"only {sum(seen)} of a row of {len(row)} icons can be seen; make them smaller, or let them wrap"
            where = tuple(padding_edge(icon.box).quad() for icon in row)
            yield Fault("error", "hidden-picture", message, page, where, allowed=row[-1].allowed)


def picture_advice(contents: Contents, frame: Frame, page: int) -> Iterator[Fault]:
    """Notes on two likely mistakes: a tall picture cropped to its middle, and a white box on top of a picture."""
    pictures = [placed for placed in contents.picture_boxes if _solid_bitmap(placed.box)]
    for index, placed in enumerate(pictures):
        box, picture = placed.box, _solid_bitmap(placed.box)
        if box.element_tag != "img" or not (picture and box.width and box.height):
            continue
        shown = picture.ratio / (box.width / box.height)
        is_centred = all(side.value == 50 for side in box.style["object_position"][0][1::2])
        is_on_a_picture = any(_holds(earlier, placed) for earlier in pictures[:index])
        if box.style["object_fit"] == "cover" and is_centred and shown < LEAST_SHOWN:
            mend = "fit: top" if frame.is_designed else "object-position: top"
            why = f"is cut to the middle {shown:.0%} of its height; if that loses a head, add {mend}"
            yield Fault("note", "box-overflow", f"{_called(placed)} {why}", page, shared=True, allowed=placed.allowed)
        elif is_on_a_picture and not placed.is_see_through and _has_a_white_rim(picture):
            why = "prints in a white box; if that is not meant, save it as a PNG with transparency"
            yield Fault("note", "bad-picture", f"{_called(placed)} {why}", page, shared=True, allowed=placed.allowed)


def _called(picture: PictureBox) -> str:
    return f'the picture "{unquote(picture.box.element.get("src", "")).rpartition("/")[2][:60]}"'


def _solid_bitmap(box: Any) -> Picture | None:
    """The bitmap that fills a box, if it has no clear parts."""
    if isinstance(box, boxes.ReplacedBox):
        image = box.replacement if box.style["object_fit"] in ("fill", "cover") else None
    else:
        layer = box.background.layers[0]
        is_full = layer.image and all(
            own >= room - 1 for own, room in zip(layer.size, layer.positioning_area[2:], strict=True)
        )
        image = layer.image if is_full else None
    header = image.original.header if isinstance(image, Picture) and not image.filters else None
    return image if header and header.is_opaque else None


def _holds(outer: PictureBox, inner: PictureBox) -> bool:
    """Whether one picture lies inside a larger one. Equal sizes do not count: that is how a default is replaced."""
    return padding_edge(outer.box).grown(-1).holds(padding_edge(inner.box), SLACK)


def _covers(upper: PictureBox, lower: PictureBox) -> bool:
    is_on_top = upper.box.style["position"] != "static" and upper.depth >= lower.depth
    return is_on_top and not upper.is_see_through and _holds(upper, lower) and bool(_solid_bitmap(upper.box))


def _has_a_white_rim(picture: Picture) -> bool:
    try:
        grey = picture.original.pixels_at((32, 32)).convert("L")
    except UnusablePicture:
        return False
    return all(grey.getpixel((x, y)) > 245 for x in (0, 31) for y in (0, 31))  # type: ignore[operator]


def _is_black_on_black(picture: PictureBox, contents: Contents) -> bool:
    box = picture.box
    if not isinstance(box.replacement, SVGImage) or picture.casts_a_shadow:
        return False
    position = next(index for index, (painted_box, _) in enumerate(contents.painted) if painted_box is box)
    painted = contents.painted[:position]
    ground = None if box.background else ground_under(padding_edge(box), painted)
    if ground is None or contrast(ground, BLACK) > LOST_IN_THE_DARK:
        return False
    return not _SETS_A_COLOUR.search(tostring(box.replacement._svg.tree._etree_node, "unicode").lower())
