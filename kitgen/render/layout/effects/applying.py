"""Marking the finished boxes of a page with the effects that their styles ask for."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from weasyprint.formatting_structure import boxes

from kitgen.render.layout.effects import outlines, values
from kitgen.render.layout.effects.painting import BoxPaint
from kitgen.render.layout.effects.text import TextPaint
from kitgen.render.layout.engine.boxes import children_of, descendants
from kitgen.render.layout.faces import Fault
from kitgen.render.pictures.filters import Filter

BLENDS = (
    *("multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn", "hard-light", "soft-light"),
    *("difference", "exclusion", "hue", "saturation", "color", "luminosity"),
)
# What the stacking code takes for a transformation. The box's own matrix is settled by now, and stays as it is.
_OWN_LAYER = (("scale", (1, 1)),)


class Effects:
    """Marks one page. Each box that shows a picture gets the `filters` that apply to it."""

    def __init__(self, faults: list[Fault]) -> None:
        self._faults = faults

    def mark(self, box: Any, ground: Any = None, filters: tuple[Filter, ...] = ()) -> None:
        if isinstance(box, boxes.TextBox):
            self._mark_text(box, ground)
            return
        if box.element is not None and not isinstance(box, boxes.LineBox):
            if box.background and values.own_tokens(box.style, "background-clip"):
                ground, box.background = box.background, None
            filters = (*self._mark_box(box), *filters)
        box.filters = filters
        for child in children_of(box):
            self.mark(child, ground, filters)

    @contextmanager
    def _reading(self, style: Any, name: str, *, is_inherited: bool) -> Iterator[list[Any]]:
        """The tokens of a property. If the block cannot draw them, that is reported and it has no effect."""
        tokens = (values.tokens_of if is_inherited else values.own_tokens)(style, name)
        try:
            yield tokens
        except values.Unsupported:
            self._warn(f"`{name}: {values.as_written(tokens)}` is not a value that kitgen can draw", name)

    def _warn(self, why: str, name: str) -> None:
        message = f"this CSS has no effect in print: {why}"
        self._faults.append(Fault("warning", "ignored-css", message, shared=True, sought=name))

    def _mark_box(self, box: Any) -> list[Filter]:
        paint, filters = BoxPaint(), list[Filter]()
        with self._reading(box.style, "clip-path", is_inherited=False) as tokens:
            paint = replace(paint, clip=outlines.of_clip_path(tokens, box)) if tokens else paint
        with self._reading(box.style, "mix-blend-mode", is_inherited=False) as tokens:
            if tokens and getattr(tokens[0], "lower_value", "") not in BLENDS:
                raise values.Unsupported
            paint = replace(paint, blend=tokens[0].lower_value.title().replace("-", "")) if tokens else paint
        with self._reading(box.style, "filter", is_inherited=False) as tokens:
            filters, shadows = values.filter_list(tokens, box.style)
            paint = replace(paint, shadows=shadows) if shadows else paint
        if filters and any(map(_is_ink_but_no_picture, descendants(box))):
            self._warn(
                f"`filter: {filters[0][0]}()` changes only the pictures in an element, not its text or colours",
                "filter",
            )
        if paint != BoxPaint():
            box.box_paint, box.as_laid_out, box.style = paint, box, box.style.copy()
            box.style["transform"] = box.style["transform"] or _OWN_LAYER
        return filters

    def _mark_text(self, box: Any, ground: Any) -> None:
        style = box.style
        plain = paint = getattr(box, "text_paint", None) or TextPaint(style["color"])
        with self._reading(style, "text-fill-color", is_inherited=True) as tokens:
            if (fill := values.stroke(tokens, style)[1]) is not None:
                paint = replace(paint, fill=fill)
        with self._reading(style, "text-shadow", is_inherited=True) as tokens:
            paint = replace(paint, shadows=values.text_shadows(tokens, style)) if tokens else paint
        for name in ("text-stroke", "text-stroke-width", "text-stroke-color"):
            with self._reading(style, name, is_inherited=True) as tokens:
                width, ink = values.stroke(tokens, style)
                paint = paint if width is None else replace(paint, stroke_width=max(0, width))
                paint = paint if ink is None else replace(paint, stroke_colour=ink)
        if paint.stroke_width:
            order = values.as_written(values.tokens_of(style, "paint-order"))
            ink = style["color"] if paint.stroke_colour is None else paint.stroke_colour
            paint = replace(paint, stroke_colour=ink, is_stroke_under=order.startswith(("stroke", "markers stroke")))
        if ground and paint.fill.alpha < 1:
            paint = replace(paint, ground=ground)
        if paint is not plain and style["visibility"] == "visible":
            box.text_paint = paint


def _is_ink_but_no_picture(box: Any) -> bool:
    if isinstance(box, boxes.TextBox):
        return bool(box.text.strip())
    has_picture = isinstance(box, boxes.ReplacedBox) or any(kind == "url" for kind, _ in box.style["background_image"])
    return bool(box.background) and not has_picture
