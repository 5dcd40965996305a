"""How much shows of each tagged icon or picture, judged by drawing the page with it, without it and with it alone."""

import ctypes
import math
from collections.abc import Collection, Iterator, Sequence
from typing import Any

import pypdfium2
from PIL import Image, ImageChops
from pypdfium2 import raw

from kitgen.base.geometry.rectangles import Rect
from kitgen.render.layout.checks.text_visibility import lightness_of, stands_out
from kitgen.render.layout.checks.value_pictures import Tagged, fault_of
from kitgen.render.layout.engine.boxes import POINTS_PER_PIXEL
from kitgen.render.layout.faces import Fault

ICON_DPI, PICTURE_DPI = 150, 30
# An icon shows where it has this contrast ratio with its ground, or differs from it this much of 255 in one primary.
CONTRAST, OTHER_HUE = 1.45, 110
# A picture shows where it is this near to its own colours, or changes the page by this much.
NEARLY_ITSELF, LEAST_CHANGE = 24, 8
# The share of an icon's width and height that must show, and of the area of a picture and of a backdrop.
ICON, PIP, PICTURE, BACKDROP = 0.62, 0.45, 0.45, 0.22


def tagged_faults(document: Any, index: int, tagged: Sequence[Tagged]) -> Iterator[Fault]:
    """An error for each tagged icon or picture that cannot be seen on one page of a PDF."""
    page = document[index]
    objects = list(_objects(page.raw, raw.FPDFPage_CountObjects, raw.FPDFPage_GetObject, ""))
    icons = [item for item in tagged if item.shown.kind != "picture"]
    # An icon may lie on a picture, and one picture on another, so they are not taken away together.
    lone_pictures = [[item] for item in tagged if item not in icons]
    for group in filter(None, (icons, *lone_pictures)):
        scale = (ICON_DPI if group is icons else PICTURE_DPI) / 72
        tags = {item.tag for item in group}
        whole = _drawn(page, scale, [])
        without = _drawn(page, scale, [drawn for drawn, tag in objects if tag in tags])
        alone = _drawn(page, scale, [drawn for drawn, tag in objects if tag not in tags], is_clear=True)
        for item in group:
            left, top, right, bottom = (edge * scale * POINTS_PER_PIXEL for edge in item.shown.place.bounds)
            window = max(0, math.floor(left)), max(0, math.floor(top)), math.ceil(right), math.ceil(bottom)
            if not _shows(item, *(picture.crop(window) for picture in (whole, without, alone))):
                yield fault_of(item.shown, "cannot be seen: it is covered, or the colour of its background")
    page.close()


def _objects(holder: Any, count: Any, get: Any, outer_tag: str) -> Iterator[tuple[Any, str]]:
    """Each thing that is drawn, with its tag or that of the group that it is in."""
    for index in range(count(holder)):
        drawn = get(holder, index)
        tag = outer_tag or _tag_of(drawn)
        if raw.FPDFPageObj_GetType(drawn) == raw.FPDF_PAGEOBJ_FORM and not tag:
            yield from _objects(drawn, raw.FPDFFormObj_CountObjects, raw.FPDFFormObj_GetObject, tag)
        else:
            yield drawn, tag


def _tag_of(drawn: Any) -> str:
    if raw.FPDFPageObj_CountMarks(drawn) < 1:
        return ""
    name, length = (ctypes.c_ushort * 32)(), ctypes.c_ulong()
    raw.FPDFPageObjMark_GetName(raw.FPDFPageObj_GetMark(drawn, 0), name, ctypes.sizeof(name), ctypes.byref(length))
    return bytes(name).decode("utf-16-le").rstrip("\0")


def _drawn(page: Any, scale: float, left_out: Collection[Any], *, is_clear: bool = False) -> Image.Image:
    for drawn in left_out:
        raw.FPDFPageObj_SetIsActive(drawn, False)
    ground = (255, 255, 255, 0 if is_clear else 255)
    bitmap: pypdfium2.PdfBitmap = page.render(scale, fill_color=ground, may_draw_forms=False)
    for drawn in left_out:
        raw.FPDFPageObj_SetIsActive(drawn, True)
    picture: Image.Image = bitmap.to_pil().convert("RGBA" if is_clear else "RGB")
    return picture


def _shows(item: Tagged, whole: Image.Image, without: Image.Image, alone: Image.Image) -> bool:
    ink = _above(alone.getchannel("A"), 0.5 * _most(alone.getchannel("A")))
    change = _difference(whole, without)
    if item.shown.kind == "picture":
        is_itself = ImageChops.invert(_above(_difference(whole, alone.convert("RGB")), NEARLY_ITSELF))
        is_solid = _above(alone.getchannel("A"), 200)
        seen = ImageChops.lighter(ImageChops.darker(is_itself, is_solid), _above(change, LEAST_CHANGE))
        # A cut-out in the colour of its ground is itself everywhere, and still cannot be seen.
        is_there = _most(change) > LEAST_CHANGE
        least = BACKDROP if item.is_a_backdrop else PICTURE
        return is_there and _count(ImageChops.darker(seen, ink)) >= least * _count(ink)
    by_lightness = stands_out(ImageChops.difference(lightness_of(whole), lightness_of(without)), CONTRAST)
    seen_edges, own_edges = ImageChops.lighter(by_lightness, _above(change, OTHER_HUE)).getbbox(), ink.getbbox()
    if not (seen_edges and own_edges):
        return False
    least = PIP if item.shown.kind == "pip" else ICON
    showing, own = Rect(*seen_edges), Rect(*own_edges)
    return showing.width >= least * own.width and showing.height >= least * own.height


def _difference(first: Image.Image, second: Image.Image) -> Image.Image:
    red, green, blue = ImageChops.difference(first, second).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue)


def _above(grey: Image.Image, least: float) -> Image.Image:
    return grey.point([255 * (value > least) for value in range(256)])


def _most(grey: Image.Image) -> int:
    return max((value for value, count in enumerate(grey.histogram()) if count), default=0)


def _count(mask: Image.Image) -> int:
    return mask.histogram()[255]
