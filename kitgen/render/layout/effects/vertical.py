"""`writing-mode`, which WeasyPrint lacks: an element's contents are laid out across, and then turned."""

import math
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure import boxes

from kitgen.render.layout.effects import values
from kitgen.render.layout.engine.boxes import descendants

CLOCKWISE, ANTICLOCKWISE = ("vertical-rl", "vertical-lr", "sideways-rl"), ("sideways-lr",)
_KEPT = "align-items: inherit; justify-content: inherit; flex-direction: inherit; gap: inherit"


def turn_vertical_text(page_box: Any) -> None:
    """Rewrite each element that asks for vertical text. `page_box` is a first layout, which gives their sizes."""
    done = set()
    for box in descendants(page_box):
        if isinstance(box, boxes.ParentBox) and box.element is not None and "::" not in box.element_tag:
            mode = values.as_written(values.own_tokens(box.style, "writing-mode"))
            if mode in (*CLOCKWISE, *ANTICLOCKWISE) and box.element not in done:
                done.add(box.element)
                _turn(box, is_clockwise=mode in CLOCKWISE)


def _turn(box: Any, *, is_clockwise: bool) -> None:
    element, style = box.element, box.style
    width, height = _upright_size(box)
    turn = f"translateX({width}px) rotate(90deg)" if is_clockwise else f"translateY({height}px) rotate(-90deg)"
    display = "flex" if "flex" in style["display"] else "block"
    size = f"width: {height}px; height: {width}px; margin: 0 {width - height}px 0 0"
    inner = Element(
        "kitgen-turned", style=f"display: {display}; {_KEPT}; {size}; transform: {turn}; transform-origin: 0 0"
    )
    inner.text, element.text = element.text, None
    inner[:], element[:] = list(element), [inner]
    outer = {"display": "inline-block" if "inline" in style["display"] else "block", "box-sizing": "content-box"}
    outer |= {"width": f"{width}px", "height": f"{height}px"}
    overrides = "".join(f";{key}:{value}!important" for key, value in outer.items())
    element.set("style", element.get("style", "") + overrides)


def _upright_size(box: Any) -> tuple[float, float]:
    """A side that is not given is as long as the text, or as thick as its lines."""
    lines = [inner for inner in descendants(box) if isinstance(inner, boxes.LineBox)] or [box]
    length = sum(line.width for line in lines) + 0.3 * box.style["font_size"] * (len(lines) - 1) + 0.1
    height = box.height if _is_given(box, "height", "top", "bottom") else length
    thickness = max(line.height for line in lines) * math.ceil(length / max(height, 1))
    return box.width if _is_given(box, "width", "left", "right") else thickness, height


def _is_given(box: Any, side: str, start: str, end: str) -> bool:
    is_pinned = box.is_absolutely_positioned() and "auto" not in (box.style[start], box.style[end])
    return bool(is_pinned or box.style[side] != "auto")
