"""Wrap three of WeasyPrint's drawing functions to draw effects. A box with no effects is drawn as usual."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from weasyprint import draw

from kitgen.base.geometry.rectangles import Rect
from kitgen.render.layout.checks.value_pictures import tagging

_draw_text, _draw_box_shadow, _draw_stacking_context = draw.draw_text, draw._draw_box_shadow, draw.draw_stacking_context


@dataclass(frozen=True)
class BoxPaint:
    """How a box and all that is in it are painted. `clip` is an outline, and whether the even-odd rule fills it."""

    clip: tuple[Any, bool] | None = None
    blend: str = ""
    shadows: Sequence[Any] = ()


def patches() -> Iterator[tuple[dict[str, Any], str, Any]]:
    """Each namespace, a name in it, and what takes its place."""
    yield vars(draw), "draw_text", _text
    yield vars(draw), "_draw_box_shadow", _box_shadow
    yield vars(draw), "draw_stacking_context", _stacking_context


def _text(stream: Any, box: Any, *more: Any) -> None:
    if (paint := getattr(box, "text_paint", None)) is None:
        _draw_text(stream, box, *more)
        return
    from kitgen.render.layout.effects.text import paint_text

    paint_text(stream, box, paint, partial(_draw_text, stream, box, *more))


def _box_shadow(stream: Any, box: Any, style: Any, *given: Any) -> None:
    """WeasyPrint pieces a blur together from gradients, whose seams show."""
    x, y, blur, spread, colour, is_inset = given
    if not blur:
        _draw_box_shadow(stream, box, style, *given)
        return
    from kitgen.render.layout.effects import outlines
    from kitgen.render.layout.effects.shadows import draw_blurred
    from kitgen.render.layout.effects.values import Shadow

    edge, shape = outlines.rounded(box), outlines.rounded(draw._spread_box(box, spread, 0, 0))
    extent = Rect(box[0], box[1], box[0] + box[2], box[1] + box[3]).grown(abs(spread))
    beyond = extent.grown(abs(x) + abs(y) + 2 * blur + 2)
    all_round = outlines.rounded((beyond.left, beyond.top, beyond.width, beyond.height, *[(0, 0)] * 4))
    outlines.trace(edge if is_inset else all_round + edge, stream)
    stream.clip(even_odd=True)
    stream.end()
    path = f'<path fill-rule="evenodd" d="{outlines.path_data(all_round + shape if is_inset else shape)}"/>'
    draw_blurred(stream, path, beyond if is_inset else extent, Shadow(x, y, blur / 2, colour))


def _stacking_context(stream: Any, context: Any) -> None:
    with tagging(stream, context.box):
        _with_effects(stream, context)


def _with_effects(stream: Any, context: Any) -> None:
    if (paint := getattr(context.box, "box_paint", None)) is None:
        _draw_stacking_context(stream, context)
        return
    from kitgen.render.layout.effects import outlines, silhouettes

    with stream.stacked():
        if paint.clip:
            outline, matrix = paint.clip[0], context.box.transformation_matrix
            outlines.trace(outlines.transformed(outline, matrix.values) if matrix else outline, stream)
            stream.clip(even_odd=paint.clip[1])
            stream.end()
        for shadow in reversed(paint.shadows):
            silhouettes.draw_shadow_of(context.box.as_laid_out, stream, shadow)
        if not paint.blend:
            _draw_stacking_context(stream, context)
            return
        group = stream.add_group(*stream.page_rectangle)
        _draw_stacking_context(group, context)
        stream.set_blend_mode(paint.blend)
        stream.draw_x_object(group.id)
