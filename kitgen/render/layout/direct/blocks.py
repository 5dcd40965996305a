"""Read a design's HTML as nested rectangles. Lengths are CSS pixels, from the page's top left."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from html import unescape
from typing import NamedTuple

from kitgen.base.geometry.rectangles import Rect
from kitgen.render.layout.engine.boxes import PIXELS_PER_MM, POINTS_PER_PIXEL, Colour

_TAG = re.compile(r"<([^>]*)>")
_OPENING = re.compile(r'(?:div(?: data-(?:fit|shows)="[^"]*")*|img src="([^"]*)" alt="") style="([^"]*)"')
_PARAGRAPH_GAP = re.compile(r'span style="display:block;height:([\d.]+)mm"')
_LENGTH = re.compile(r"([\d.]+)mm|calc\(([\d.]+)mm \+ (-?\d) \* var\(--bleed\)\)")
_BORDER = re.compile(r"([\d.]+mm) solid (#\w+)")
_FONT = re.compile(r"(italic )?(\d00) ([\d.]+)pt/([\d.]+) '([^']+)'")
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_SPACING = re.compile(r"[\d.]+em")
_EVERY_BOX = {"position": "absolute", "box-sizing": "border-box"}
_EVERY_TEXT = {"font-variant-numeric": "lining-nums", "overflow-wrap": "break-word"}
# How much of a line's spare room comes before it.
_INDENTS = {"start": 0.0, "left": 0.0, "center": 0.5, "right": 1.0}


class NeedsLayout(Exception):
    """The face has something that only WeasyPrint's layout can draw, or judge."""


class Type(NamedTuple):
    """How letters are set. `spacing` is what is added after each."""

    family: str
    size: float
    leading: float
    weight: int
    is_italic: bool
    spacing: float


class Span(NamedTuple):
    """Some text in one type."""

    text: str
    type: Type


class Paragraph(NamedTuple):
    """Text with no forced break in it, and the gap above it."""

    gap: float
    spans: tuple[Span, ...]


class Style(NamedTuple):
    """What a `style` attribute says. `edges` are from the corner of the block round it."""

    edges: Rect
    fill: Colour | None = None
    radius: float = 0
    clips: bool = False
    border: tuple[float, Colour] | None = None
    type: Type | None = None
    ink: Colour = (0, 0, 0)
    indent: float = 0
    is_in_capitals: bool = False


@dataclass
class Block:
    """One element. It has a `drawing`'s address, or `paragraphs`, or `children`."""

    edges: Rect
    style: Style
    drawing: str = ""
    paragraphs: list[Paragraph] = field(default_factory=list)
    children: "list[Block]" = field(default_factory=list)


def blocks_in(html: str, bleed: float) -> list[Block]:
    """The outermost blocks of a face whose bleed is so many millimetres. Raises NeedsLayout."""
    corner = Rect(*[bleed * PIXELS_PER_MM] * 4)
    open_blocks = [Block(corner, Style(corner))]
    parts = _TAG.split(html)
    at = 1
    while at < len(parts):
        if parts[at - 1]:
            raise NeedsLayout
        if parts[at] == "/div" and len(open_blocks) > 1:
            open_blocks.pop()
            at += 2
            continue
        parent = open_blocks[-1]
        block = _block(parts[at], parent, bleed)
        parent.children.append(block)
        if block.style.type and "/div" in parts[at::2]:
            end = at + 2 * parts[at::2].index("/div")
            block.paragraphs = _paragraphs(parts[at + 1 : end], block.style.type, block.style.is_in_capitals)
            at = end
        elif not block.drawing:
            open_blocks.append(block)
        at += 2
    if parts[-1] or len(open_blocks) > 1:
        raise NeedsLayout
    return open_blocks[0].children


def _block(tag: str, parent: Block, bleed: float) -> Block:
    drawing, style = _opened_by(tag, bleed)
    if parent.style.border:
        raise NeedsLayout
    return Block(style.edges.moved(parent.edges.left, parent.edges.top), style, drawing)


@lru_cache(maxsize=1024)
def _opened_by(tag: str, bleed: float) -> tuple[str, Style]:
    """The address of an opening tag's drawing, if it has one, and its style."""
    drawing, css = _matched(_OPENING, tag).groups("")
    rules = dict(rule.partition(":")[::2] for rule in css.split(";") if rule)
    _take(rules, _EVERY_BOX)
    left, top, width, height = (_length(rules.pop(name, ""), bleed) for name in ("left", "top", "width", "height"))
    edges = Rect(left, top, left + width, top + height)
    if drawing:
        _take(rules, {"object-fit": "cover"})
        style = Style(edges, clips=True)
    else:
        style = _style_of_text(rules, edges) if "font" in rules else _style_of_a_box(rules, edges)
    if rules or not edges.area:
        raise NeedsLayout
    return drawing, style


def _style_of_a_box(rules: dict[str, str], edges: Rect) -> Style:
    style = Style(edges, radius=min(_length(rules.pop("border-radius", "0mm")), edges.width / 2, edges.height / 2))
    if "background" in rules:
        style = style._replace(fill=_colour(rules.pop("background")))
    if "overflow" in rules:
        _take(rules, {"overflow": "hidden"})
        style = style._replace(clips=True)
    if "border" in rules:
        width, colour = _matched(_BORDER, rules.pop("border")).groups()
        style = style._replace(border=(_length(width), _colour(colour)))
    return style


def _style_of_text(rules: dict[str, str], edges: Rect) -> Style:
    _take(rules, _EVERY_TEXT)
    italic, weight, points, leading, family = _matched(_FONT, rules.pop("font")).groups()
    size, alignment = float(points) / POINTS_PER_PIXEL, rules.pop("text-align", "")
    spacing = size * float(_matched(_SPACING, rules.pop("letter-spacing", "0em"))[0].removesuffix("em"))
    if is_in_capitals := "text-transform" in rules:
        _take(rules, {"text-transform": "uppercase"})
    if alignment not in _INDENTS or not size:
        raise NeedsLayout
    return Style(
        edges,
        type=Type(family, size, float(leading), int(weight), bool(italic), spacing),
        ink=_colour(rules.pop("color", "")),
        indent=_INDENTS[alignment],
        is_in_capitals=is_in_capitals,
    )


def _paragraphs(parts: list[str], usual: Type, is_in_capitals: bool) -> list[Paragraph]:
    """Read a block's text. Every second one of `parts` is a tag."""
    paragraphs: list[Paragraph] = []
    spans: list[Span] = []
    types, gap = [usual], 0.0
    for text, tag in zip(parts[::2], [*parts[1::2], "end"], strict=True):
        letters = re.sub(r"[ \t\n]+", " ", unescape(text))
        if not spans or spans[-1].text.endswith(" "):
            letters = letters.lstrip(" ")
        if letters:
            spans.append(Span(letters.upper() if is_in_capitals else letters, types[-1]))
        if tag == "b":
            types.append(types[-1]._replace(weight=700 if types[-1].weight < 600 else 900))
        elif tag == "i":
            types.append(types[-1]._replace(is_italic=True))
        elif tag in ("/b", "/i") and len(types) > 1:
            types.pop()
        elif tag != "/span":
            if spans or tag == "br":
                paragraphs.append(Paragraph(gap, tuple(spans)))
                spans, gap = [], 0
            if tag not in ("br", "end"):
                gap += float(_matched(_PARAGRAPH_GAP, tag)[1]) * PIXELS_PER_MM
    if len(types) > 1:
        raise NeedsLayout
    return paragraphs


def _take(rules: dict[str, str], expected: dict[str, str]) -> None:
    """Remove rules that must have just these values."""
    if any(rules.pop(name, "") != value for name, value in expected.items()):
        raise NeedsLayout


def _length(css: str, bleed: float = 0) -> float:
    plain, base, bleeds = _matched(_LENGTH, css).groups()
    return (float(plain) if plain else float(base) + int(bleeds) * bleed) * PIXELS_PER_MM


def _colour(css: str) -> Colour:
    red, green, blue = bytes.fromhex(_matched(_COLOUR, css)[0][1:])
    return red / 255, green / 255, blue / 255


def _matched(pattern: re.Pattern[str], text: str) -> re.Match[str]:
    if found := pattern.fullmatch(text):
        return found
    raise NeedsLayout
