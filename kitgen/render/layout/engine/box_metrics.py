"""What fitting and forms need to know of WeasyPrint's boxes: the size of each element's type, and where blanks are."""

from dataclasses import dataclass
from typing import Any, Literal
from xml.etree.ElementTree import Element

from kitgen.base.geometry.rectangles import Rect, bounds
from kitgen.render.layout.engine.boxes import (
    PIXELS_PER_MM,
    POINTS_PER_PIXEL,
    children_of,
    combined,
    descendants,
    padding_edge,
    scale_of,
)
from kitgen.render.layout.faces import Blank

BLANKS: dict[str, Literal["text", "check", "choice", "figure"]] = {
    "data-field": "text",
    "data-check": "check",
    "data-choice": "choice",
    "data-figure": "figure",
}


@dataclass(frozen=True)
class Metrics:
    """An element's type as first laid out. `leading` is None unless it is a fixed length.

    `fixed` is CSS that holds its width and height as they are. One that `is_apart` has no effect on where anything
    outside it goes.
    """

    size: float
    leading: float | None
    fixed: str
    is_apart: bool


def _pixels(length: Any) -> float | None:
    return float(length.value) if getattr(length, "unit", None) == "px" else None


def metrics(pages: list[Any]) -> dict[Element, Metrics]:
    """The metrics of each element, taken from its first box."""
    found: dict[Element, Metrics] = {}
    for page in pages:
        for box in descendants(page._page_box):
            if box.element is not None and box.element not in found and "::" not in (box.element_tag or ""):
                found[box.element] = _metrics_of(box)
    return found


def _metrics_of(box: Any) -> Metrics:
    style = box.style
    fixed = ""
    for dimension in ("width", "height"):
        if pixels := _pixels(style[dimension]):
            fixed += f"{dimension}:{pixels}px;"
    is_apart = box.is_absolutely_positioned() or "whole-page" in box.element.get("class", "").split()
    return Metrics(size=style["font_size"], leading=_pixels(style["line_height"]), fixed=fixed, is_apart=is_apart)


def extent(page: Any) -> tuple[float, float, float]:
    """In millimetres down a page: the top of its margins' inside, the foot of what it holds, and the inside's foot."""
    sheet = page._page_box
    root, top = sheet.children[0], sheet.content_box_y()
    edges = top, root.position_y + root.margin_height(), top + sheet.height
    return edges[0] / PIXELS_PER_MM, edges[1] / PIXELS_PER_MM, edges[2] / PIXELS_PER_MM


def blanks(pages: list[Any]) -> list[Blank]:
    """The boxes that the template marked to be filled in on screen, in the order of the document."""
    found: dict[Element, Blank] = {}

    def search(box: Any, page: int, matrix: Any) -> None:
        matrix = combined(box, matrix)
        marks = {} if box.element is None or box.element in found else box.element.attrib
        for mark in BLANKS.keys() & marks:
            in_pixels = bounds(padding_edge(box).quad(matrix))
            edges = Rect._make(edge / PIXELS_PER_MM for edge in in_pixels)
            size = box.style["font_size"] * POINTS_PER_PIXEL * scale_of(matrix)
            found[box.element] = Blank(
                kind=BLANKS[mark],
                name=marks[mark],
                value=marks.get("data-value", ""),
                page=page,
                edges=edges,
                size=size,
            )
        for child in children_of(box):
            search(child, page, matrix)

    for index, page in enumerate(pages):
        search(page._page_box, index, None)
    return list(found.values())
