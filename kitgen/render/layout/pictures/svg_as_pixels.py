"""Draw with resvg the SVG that WeasyPrint would draw wrongly. resvg is given no files but the kit's."""

import re
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urljoin
from xml.etree.ElementTree import Element, tostring

from PIL import Image

from kitgen.render.layout.engine.file_access import Fetcher, Refused
from kitgen.render.layout.faces import Fault
from kitgen.render.layout.pictures.decoding_last import Original
from kitgen.render.layout.rewriting.css_and_html import RIGHT_TO_LEFT
from kitgen.render.pictures.decoding import Pixels, UnusablePicture
from kitgen.render.svg.pixels import (
    drawn,
    embedded,
    framed,
    has_endless_filters,
    has_html,
    local_name,
    ready_to_draw,
    words_in,
)

FONT_SIZE = 16
_TAGS = {"filter", "mask", "textPath", "pattern", "switch"}
_PROPERTIES = re.compile(r"paint-order|mix-blend-mode|spreadMethod|writing-mode|filter *[:=]")


def own_properties(root: Element) -> set[str]:
    """The CSS properties that are used inside a page's inline drawings. WeasyPrint warns wrongly about most of them."""
    inside = (element for svg in root.iterfind(".//{*}svg") for child in svg for element in child.iter())
    styles = (
        f"{element.get('style', '')};{element.text if local_name(element) == 'style' else ''}" for element in inside
    )
    return set(re.findall(r"([\w-]+)\s*:", " ".join(styles)))


def needs_pixels(svg: Element) -> bool:
    """Whether a drawing has anything that WeasyPrint does not draw as a browser does."""
    for element in svg.iter():
        name = local_name(element)
        if name == "path" and not element.attrib.keys() - {"d", "fill", "transform"}:
            continue
        said = " ".join(f"{key}={value}" for key, value in element.attrib.items() if key not in ("d", "href"))
        if name in _TAGS or _PROPERTIES.search(f"{said} {element.text if name == 'style' else ''}"):
            return True
        # Drawing programs put this rule on every path, but it counts only in a clipping one.
        if name == "clipPath" and any("clip-rule" in str(inner.attrib) for inner in element.iter()):
            return True
        if name in ("text", "tspan") and RIGHT_TO_LEFT.search("".join(element.itertext())):
            return True
    return False


def name_of(url: str) -> str:
    """What to call the drawing at an address, in a message."""
    is_a_file = url.startswith("file:") and not url.endswith("/")
    return f'"{unquote(url).rpartition("/")[2]}"' if is_a_file else "written into the page"


def with_view_box(svg: Element, image: Any) -> Element:
    """Give a drawing that has only a size a `viewBox` too, so that it can be scaled. `image` is WeasyPrint's for it."""
    width, height, _ = image.get_intrinsic_size(1, FONT_SIZE)
    if not svg.get("viewBox") and width and height:
        svg.set("viewBox", f"0 0 {width} {height}")
    return svg


def original_of(
    own: Element, name: str, size: tuple[float, float], fetcher: Fetcher, fonts: Sequence[Path]
) -> Original:
    """The source of pixels for a `self_contained` drawing that is placed at this size, in CSS pixels."""
    fonts = fonts if words_in(own) else ()
    text = tostring(own, encoding="unicode")

    def pixels_at(pixels: Pixels) -> Image.Image:
        return drawn(framed(own, size, pixels), fonts)

    # A font's file is named for its rule, not its content, so a kit's own fonts are told by their sizes.
    digest = sha256(f"{text} {[font.stat().st_size for font in fonts]}".encode()).hexdigest()
    return Original(name, digest, pixels_at, fetcher.faults)


def self_contained(svg: Element, url: str, size: tuple[float, float], fetcher: Fetcher) -> Element:
    """A copy of this size, with each picture that it names written into it, and no other reference to a file."""
    own = ready_to_draw(svg, size, lambda address: _written_in(urljoin(url, address), fetcher))
    if has_endless_filters(own):
        message = "a drawing has filters that would take too long; save it as PNG"
        fetcher.faults.append(Fault("error", "past-limit", message, shared=True))
        own[:] = []
    if has_html(own):
        message = "HTML inside a drawing (foreignObject) is not printed; use the drawing's own text"
        fetcher.faults.append(Fault("warning", "ignored-css", message, shared=True))
    return own


def _written_in(url: str, fetcher: Fetcher) -> str:
    try:
        return embedded(fetcher.fetch(url).read())
    except Refused:
        return ""
    except UnusablePicture as error:
        fetcher.faults.append(Fault("error", error.code, f"a picture in a drawing {error}", shared=True))
        return ""
