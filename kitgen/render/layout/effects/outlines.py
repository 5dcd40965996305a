"""The outlines of boxes, of clip paths and of letters, as steps that any pen can draw. Lengths are CSS pixels."""

import io
import math
from collections.abc import Sequence
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.pens.boundsPen import ControlBoundsPen
from fontTools.pens.recordingPen import DecomposingRecordingPen, RecordingPen, replayRecording
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTFont
from weasyprint.text.ffi import FROM_UNITS, ffi

from kitgen.base.geometry.rectangles import Rect
from kitgen.render.layout.effects.values import Unsupported, arguments_of, length, split_at

Outline = list[tuple[str, tuple[Any, ...]]]
# How far a Bézier curve's handles fall short of the corner, to draw a quarter circle.
_SHORT = 1 - 0.5523
_SHARES = {"left": 0, "top": 0, "center": 0.5, "right": 1, "bottom": 1}
_glyph_sets: dict[str, tuple[Any, list[str], int]] = {}


class _StreamPen(BasePen):  # type: ignore[misc]
    def __init__(self, stream: Any) -> None:
        super().__init__()
        self._stream = stream

    def _moveTo(self, point: Any) -> None:
        self._stream.move_to(*point)

    def _lineTo(self, point: Any) -> None:
        self._stream.line_to(*point)

    def _curveToOne(self, first: Any, second: Any, end: Any) -> None:
        self._stream.curve_to(*first, *second, *end)

    def _closePath(self) -> None:
        self._stream.close()


def trace(outline: Outline, stream: Any) -> None:
    """Add an outline to the path of a PDF stream."""
    replayRecording(outline, _StreamPen(stream))


def path_data(outline: Outline) -> str:
    """An outline as SVG has it."""
    replayRecording(outline, pen := SVGPathPen(None, lambda number: f"{number:.2f}"))
    return str(pen.getCommands())


def extent(outline: Outline) -> Rect | None:
    """A rectangle that holds the outline. None if that is empty."""
    replayRecording(outline, pen := ControlBoundsPen(None))
    return Rect(*pen.bounds) if pen.bounds else None


def transformed(outline: Outline, values: Sequence[float]) -> Outline:
    """The outline after a matrix of six values."""
    replayRecording(outline, TransformPen(pen := RecordingPen(), values))
    return list(pen.value)


def rounded(box: Sequence[Any]) -> Outline:
    """A box as WeasyPrint gives it: x, y, width, height, and two radii for each corner from the top left."""
    x, y, width, height, *radii = box
    corners = (x, y, 0, 1), (x + width, y, -1, 0), (x + width, y + height, 0, -1), (x, y + height, 1, 0)
    steps: Outline = []
    for (corner_x, corner_y, back_x, back_y), (across, down) in zip(corners, radii, strict=True):
        before, after = (back_x * across, back_y * down), (back_y * across, -back_x * down)
        points = (before, [offset * _SHORT for offset in before], [offset * _SHORT for offset in after], after)
        start, *curve = ((corner_x + dx, corner_y + dy) for dx, dy in points)
        steps += [("lineTo" if steps else "moveTo", (start,)), ("curveTo", tuple(curve))]
    return [*steps, ("closePath", ())]


def of_clip_path(tokens: Sequence[Any], box: Any) -> tuple[Outline, bool]:
    """The outline, and whether it is filled by the even-odd rule. Raises Unsupported."""
    if len(tokens) != 1 or tokens[0].type != "function" or tokens[0].lower_name not in _SHAPES:
        raise Unsupported
    arguments = arguments_of(tokens[0])
    rule = getattr(arguments[0], "lower_value", "") if arguments else ""
    arguments = arguments[2:] if rule in ("evenodd", "nonzero") else arguments
    try:
        outline = _SHAPES[tokens[0].lower_name](arguments, box.style, box.border_width(), box.border_height())
    except (ValueError, IndexError, AttributeError):
        raise Unsupported from None
    return transformed(outline, (1, 0, 0, 1, box.border_box_x(), box.border_box_y())), rule == "evenodd"


def _polygon(arguments: Sequence[Any], style: Any, width: float, height: float) -> Outline:
    first, *rest = ((length(x, style, width), length(y, style, height)) for x, y in split_at(arguments, ","))
    return [("moveTo", (first,)), *(("lineTo", (corner,)) for corner in rest), ("closePath", ())]


def _centre(tokens: Sequence[Any], style: Any, width: float, height: float) -> tuple[float, float]:
    words = [getattr(token, "lower_value", "") for token in tokens]
    given = [*tokens, None, None][:2]
    if len(tokens) > 2:
        raise Unsupported
    if words[:1] in (["top"], ["bottom"]) or words[1:] in (["left"], ["right"]):
        given.reverse()

    def along(token: Any, whole: float) -> float:
        if token is None or token.type == "ident":
            return whole * _SHARES.get(getattr(token, "lower_value", ""), 0.5)
        return length(token, style, whole)

    return along(given[0], width), along(given[1], height)


def _ellipse(arguments: Sequence[Any], style: Any, width: float, height: float, *, is_round: bool = False) -> Outline:
    radii, place = [*split_at(arguments, "at"), []][:2]
    x, y = _centre(place, style, width, height)

    def radius(index: int, whole: float, to_sides: Sequence[float]) -> float:
        word = getattr(radii[index], "lower_value", "") if radii else "closest-side"
        choose = {"closest-side": min, "farthest-side": max}.get(word)
        return choose(map(abs, to_sides)) if choose else length(radii[index], style, whole)

    if is_round:
        across = down = radius(0, math.hypot(width, height) / math.sqrt(2), (x, y, width - x, height - y))
    else:
        across, down = radius(0, width, (x, width - x)), radius(1, height, (y, height - y))
    return rounded((x - across, y - down, 2 * across, 2 * down, *[(across, down)] * 4))


def _four(tokens: Sequence[Any]) -> list[Any]:
    """One to four values, as CSS spreads them over the sides or the corners."""
    return [tokens[index] for index in ((0, 0, 0, 0), (0, 1, 0, 1), (0, 1, 2, 1), (0, 1, 2, 3))[len(tokens) - 1]]


def _inset(arguments: Sequence[Any], style: Any, width: float, height: float) -> Outline:
    sides, corners = [*split_at(arguments, "round"), []][:2]
    top, right, bottom, left = map(length, _four(sides), [style] * 4, (height, width) * 2)
    inner = max(0, width - left - right), max(0, height - top - bottom)
    radii = (
        [(length(radius, style, width), length(radius, style, height)) for radius in _four(corners)] if corners else []
    )
    kept = [(min(x, inner[0] / 2), min(y, inner[1] / 2)) for x, y in radii or [(0, 0)] * 4]
    return rounded((left, top, *inner, *kept))


def _path(arguments: Sequence[Any], style: Any, width: float, height: float) -> Outline:
    parse_path(arguments[0].value, pen := RecordingPen())
    return list(pen.value)


_SHAPES: dict[str, Any] = {
    "polygon": _polygon,
    "ellipse": _ellipse,
    "circle": lambda *given: _ellipse(*given, is_round=True),
    "inset": _inset,
    "path": _path,
}


def of_text(box: Any, stream: Any) -> Outline:
    """The letters of a text box, where WeasyPrint prints them."""
    x, y, outline = box.position_x, box.position_y + box.baseline, RecordingPen()
    box.pango_layout.reactivate(box.style)
    run = box.pango_layout.get_first_line()[0].runs
    while run != ffi.NULL:
        font, size = stream.add_font(run.data.item.analysis.font)
        glyphs, names, units = _glyph_set(font)
        for glyph in run.data.glyphs.glyphs[0 : run.data.glyphs.num_glyphs]:
            if glyph.glyph < len(names):
                left, base = x + glyph.geometry.x_offset * FROM_UNITS, y + glyph.geometry.y_offset * FROM_UNITS
                glyphs[names[glyph.glyph]].draw(letter := DecomposingRecordingPen(glyphs))
                letter.replay(TransformPen(outline, (size / units, 0, 0, -size / units, left, base)))
            x += glyph.geometry.width * FROM_UNITS
        run = run.next
    box.pango_layout.deactivate()
    return list(outline.value)


def _glyph_set(font: Any) -> tuple[Any, list[str], int]:
    key = f"{font.hash} {len(font.file_content)}"
    if key not in _glyph_sets:
        file = TTFont(io.BytesIO(font.file_content), fontNumber=font.index, lazy=True)
        if not any(table in file for table in ("glyf", "CFF ", "CFF2")):
            return {}, [], 1
        location = {"wght": font.weight} | font.variations if "fvar" in file else None
        _glyph_sets[key] = file.getGlyphSet(location=location), file.getGlyphOrder(), file["head"].unitsPerEm
    return _glyph_sets[key]
