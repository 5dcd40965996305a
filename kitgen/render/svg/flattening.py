"""An SVG file reduced to a picture of itself, so that nothing is left of what it does not show."""

import re
from collections.abc import Callable
from urllib.request import DataHandler, Request
from xml.etree.ElementTree import Element, ParseError, fromstring

from PIL import Image

from kitgen.base.problems import quoted
from kitgen.render.pictures.decoding import UnusablePicture
from kitgen.render.pictures.encoding import data_address, encoded, for_the_web
from kitgen.render.svg import pixels
from kitgen.render.svg.fonts import font_files, needs_other_fonts
from kitgen.render.svg.pixels import SVG

# In CSS pixels.
_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 16}
_DEFAULT_WIDTH, _DEFAULT_HEIGHT = 300, 150
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_LARGEST_SIDE = 1e9


def flattened(file: bytes, longest: int) -> bytes:
    """An SVG that holds only a bitmap, `longest` pixels long, and takes the same room on a page as the file does.

    Raises UnusablePicture.
    """
    svg = _parsed(file)
    width, height = _size_of(svg)
    has_a_size = _length(svg, "width") or _length(svg, "height")
    if not _view_box(svg):
        svg.set("viewBox", f"0 0 {width} {height}")
    png = encoded(_pixels_of(svg, (width, height), longest), "PNG", compress_level=1)
    address = data_address(*for_the_web(png, longest, square=False))
    size = f'width="{width:.3f}" height="{height:.3f}"'
    image = f'<image {size} preserveAspectRatio="none" href="{address}"/>'
    frame = f'{size if has_a_size else ""} viewBox="0 0 {width:.3f} {height:.3f}"'
    return f'<svg xmlns="{SVG}" {frame}>{image}</svg>'.encode()


def _parsed(file: bytes) -> Element:
    try:
        svg = fromstring(file)
    except ParseError as error:
        raise UnusablePicture("bad-picture", f"is damaged at its line {error.position[0]}; save it again") from None
    except (LookupError, ValueError):
        raise UnusablePicture("bad-picture", "is in an encoding that cannot be read; save it as UTF-8") from None
    if pixels.local_name(svg) != "svg":
        raise UnusablePicture("bad-picture", "is not a drawing; save it as SVG or PNG")
    if pixels.has_endless_filters(svg):
        raise UnusablePicture("past-limit", "has filters that would take too long; save it as PNG")
    return svg


def _pixels_of(svg: Element, size: tuple[float, float], longest: int) -> Image.Image:
    """Draw an SVG. A picture that it links to is never read: that is an error, unless the picture would not show."""
    linked: list[str] = []

    def draw(stand_in: str) -> Image.Image:
        try:
            own = pixels.ready_to_draw(svg, size, _embedder(linked, stand_in))
            document = pixels.framed(own, size, pixels.pixels_for(size, longest))
        except RecursionError:
            raise UnusablePicture("past-limit", "has too many groups inside groups; save it as PNG") from None
        # In a switch, HTML has something to stand in for it.
        for switch in own.findall(".//{*}switch[{*}foreignObject]"):
            switch.clear()
        if pixels.has_html(own):
            raise UnusablePicture("bad-picture", "has words written as HTML (foreignObject); save it as PNG")
        with font_files(svg) as fonts:
            return pixels.drawn(document, fonts, borrows_fonts=needs_other_fonts(pixels.words_in(svg)))

    image = draw(stand_in="")
    if linked and draw(data_address(encoded(Image.new("RGB", (9, 9), "magenta"), "PNG"), "png")) != image:
        name = quoted(re.split(r"[\\/]", linked[0])[-1])
        raise UnusablePicture("bad-picture", f"only links to the picture {name}; embed that, or save it all as PNG")
    return image


def _embedder(linked: list[str], stand_in: str) -> Callable[[str], str]:
    """What gives an address for each picture in a drawing. It adds those that are elsewhere to `linked`."""

    def embed(address: str) -> str:
        if not address.startswith("data:"):
            linked.append(address)
            return stand_in if address and not address.startswith("#") else ""
        try:
            return pixels.embedded(DataHandler().data_open(Request(address)).read())
        except ValueError:
            raise UnusablePicture("bad-picture", "has a damaged picture in it; save it again") from None

    return embed


def _size_of(svg: Element) -> tuple[float, float]:
    """Its size in CSS pixels. What it does not state follows from its `viewBox`."""
    width, height = _length(svg, "width"), _length(svg, "height")
    across, down = _view_box(svg) or (width or _DEFAULT_WIDTH, height or _DEFAULT_HEIGHT)
    width = width or (height * across / down if height else _DEFAULT_WIDTH)
    return width, height or width * down / across


def _length(svg: Element, name: str) -> float:
    """The drawing's width or height in CSS pixels. Zero if it is not given, or is a percentage."""
    found = re.fullmatch(rf"({_NUMBER})\s*([a-z]*)", svg.get(name, "").strip())
    length = float(found[1]) * _UNITS.get(found[2], 0) if found else 0
    return length if _is_a_side(length) else 0


def _view_box(svg: Element) -> tuple[float, float] | None:
    """The width and height of its `viewBox`."""
    sides = [float(number) for number in re.findall(_NUMBER, svg.get("viewBox", ""))][2:]
    return (sides[0], sides[1]) if len(sides) == 2 and all(map(_is_a_side, sides)) else None


def _is_a_side(length: float) -> bool:
    return 1 / _LARGEST_SIDE < length < _LARGEST_SIDE
