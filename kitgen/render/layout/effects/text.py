"""Text with an outline, shadows or a gradient, and bold and italic that its font lacks. It stays real text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from tinycss2.color4 import parse_color
from weasyprint import draw
from weasyprint.matrix import Matrix

from kitgen.render.layout.effects import outlines
from kitgen.render.layout.effects.shadows import draw_blurred
from kitgen.render.layout.effects.values import Shadow

# As Chromium has them: the slant, and the thickening as a share of the font size.
SLANT, EMBOLDENING = 0.25, 1 / 28
# PDF's ways of painting letters.
STROKE, FILL_AND_STROKE = b"1 Tr", b"2 Tr"
_BLACK = parse_color("black")


@dataclass(frozen=True)
class TextPaint:
    """How one text box is painted. `ground` is a background that shows through its letters."""

    fill: Any
    shadows: Sequence[Shadow] = ()
    stroke_width: float = 0
    stroke_colour: Any = None
    is_stroke_under: bool = False
    ground: Any = None
    is_emboldened: bool = False
    is_slanted: bool = False


def paint_text(stream: Any, box: Any, paint: TextPaint, draw_plainly: Callable[[], None]) -> None:
    """`draw_plainly` is WeasyPrint's own drawing of the box."""
    style = box.style
    with stream.stacked():
        if paint.is_slanted:
            stream.transform(c=-SLANT, e=SLANT * (box.position_y + box.baseline))
        thickening = EMBOLDENING * style["font_size"] if paint.is_emboldened else 0.0
        if paint.shadows or (paint.stroke_width and paint.is_stroke_under):
            _paint_under(stream, outlines.of_text(box, stream), paint, thickening)
        box.style = style.copy()
        box.style["color"] = _BLACK if paint.ground else paint.fill
        # WeasyPrint does not set a colour that it believes is set, so a pattern that comes after this one stays.
        stream.set_color(box.style["color"])
        pattern = _fill_with(stream, paint.ground) if paint.ground else None
        if paint.stroke_width and not paint.is_stroke_under:
            stream.set_color(paint.stroke_colour, stroke=True)
            _stroke_letters(stream, paint.stroke_width + thickening, is_filled=bool(pattern or paint.fill.alpha))
        elif thickening and not pattern:
            stream.set_color(paint.fill, stroke=True)
            _stroke_letters(stream, thickening, is_filled=True)
        draw_plainly()
        box.style = style


def _stroke_letters(stream: Any, width: float, *, is_filled: bool) -> None:
    stream.set_line_width(width)
    stream.set_miter_limit(4)
    stream.stream.append(FILL_AND_STROKE if is_filled else STROKE)


def _paint_under(stream: Any, letters: outlines.Outline, paint: TextPaint, thickening: float) -> None:
    """The shadows, and an outline that lies under the letters. They are shapes, so a search finds the text once."""
    extent = outlines.extent(letters)
    if extent is None:
        return
    width = paint.stroke_width + thickening
    is_hollow = bool(paint.stroke_width and not paint.ground and not paint.fill.alpha)
    extent = extent.grown(2 * width + 1)
    shape = None
    for shadow in reversed(paint.shadows):
        if shadow.sigma:
            pen = f'fill="{"none" if is_hollow else "black"}" stroke="black" stroke-width="{width}"'
            draw_blurred(stream, f'<path d="{outlines.path_data(letters)}" {pen}/>', extent, shadow)
            continue
        if shape is None:
            shape = stream.add_group(extent.left, extent.top, extent.width, extent.height)
            outlines.trace(letters, shape)
            shape.set_line_width(width)
            if is_hollow:
                shape.stroke()
            elif width:
                shape.fill_and_stroke()
            else:
                shape.fill()
        with stream.stacked():
            stream.set_color(shadow.colour)
            stream.set_color(shadow.colour, stroke=True)
            stream.transform(e=shadow.x, f=shadow.y)
            stream.draw_x_object(shape.id)
    if paint.stroke_width and paint.is_stroke_under:
        with stream.stacked():
            stream.set_color(paint.stroke_colour, stroke=True)
            stream.set_line_width(width)
            stream.set_miter_limit(4)
            outlines.trace(letters, stream)
            stream.stroke()


def _fill_with(stream: Any, background: Any) -> Any:
    """Make a background the colour that is filled with."""
    x, y, width, height = background.layers[-1].painting_area
    # One tile is so large that no other is near the text.
    pattern = stream.add_pattern(x, y, width or 1, height or 1, width + 2000, height + 2000, Matrix() @ stream.ctm)
    group = pattern.add_group(x, y, width, height)
    draw.draw_background(group, background, clip_box=False)
    pattern.draw_x_object(group.id)
    stream.set_color_space("Pattern")
    stream.set_color_special(pattern.id)
    return pattern
