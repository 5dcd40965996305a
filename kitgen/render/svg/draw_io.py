"""What a drawing from draw.io needs before resvg can draw it as a browser does."""

import re
import textwrap
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement

_COLOUR = r"(?:[^(),]|\((?:[^()]|\([^()]*\))*\))+"
_LIGHT_AND_DARK = re.compile(rf"light-dark\(({_COLOUR}),{_COLOUR}\)")
# A link to this page stands in for the labels, in programs that cannot draw HTML.
_NOTICE = "/svg-export-text-problems"
# As shares of the font's size.
LETTER_WIDTH, LINE_HEIGHT, BASELINE = 0.5, 1.2, 0.95
_SHARES = {"flex-start": 0.0, "center": 0.5, "flex-end": 1.0}
_ANCHORS = {0.0: "start", 0.5: "middle", 1.0: "end"}


def adapt(svg: Element) -> None:
    """Choose the colours for a light page, write out each label, and hide the notice about labels."""
    for element in svg.iter():
        element.attrib |= {key: _LIGHT_AND_DARK.sub(r"\1", value) for key, value in element.items()}
        if any(_NOTICE in value for key, value in element.items() if key.endswith("href")):
            element.set("display", "none")
    for switch in svg.findall(".//{*}switch"):
        html, text = switch.find("{*}foreignObject/{*}div"), switch.find("{*}text")
        if html is not None and text is not None and "padding-top" in html.get("style", ""):
            _write_label(html, text)
            switch[:] = [text]


def _write_label(html: Element, text: Element) -> None:
    """Copy an HTML label's words and their place into the `text` beside it, which draw.io cuts short."""
    box = _style_of(html)
    size, width = _pixels(text.get("font-size", "")) or 12, _pixels(box.get("width", ""))
    lines = [" ".join(line.split()) for line in "".join(_words_of(html)).split("\n") if line.strip()]
    if width > size:
        letters = round(width / size / LETTER_WIDTH)
        lines = [piece for line in lines for piece in textwrap.wrap(line, letters, break_long_words=False)]
    across, down = (
        _SHARES.get(box.get(key, "").removeprefix("unsafe "), 0.5) for key in ("justify-content", "align-items")
    )
    x = _pixels(box.get("margin-left", "")) + across * width
    top = _pixels(box.get("padding-top", "")) - down * len(lines) * LINE_HEIGHT * size
    colours = [colour for element in html.iter() if (colour := _style_of(element).get("color", element.get("color")))]
    text[:], text.text = [], ""
    text.attrib |= {"text-anchor": _ANCHORS[across], "fill": colours[-1] if colours else text.get("fill", "black")}
    for number, line in enumerate(lines):
        y = top + (number * LINE_HEIGHT + BASELINE) * size
        SubElement(text, text.tag.removesuffix("text") + "tspan", x=str(x), y=str(y)).text = line


def _words_of(html: Element) -> Iterator[str]:
    """Its text in pieces, with a newline at each break."""
    style = _style_of(html)
    if style.get("display") == "none" or style.get("visibility") == "hidden":
        return
    edge = "\n" if re.search(r"\b(?:br|div|p|li|tr|h\d)$", html.tag) else ""
    yield edge + (html.text or "").replace("\n", " ")
    for child in html:
        yield from _words_of(child)
        yield (child.tail or "").replace("\n", " ")
    yield edge


def _style_of(element: Element) -> dict[str, str]:
    declarations = (declaration.partition(":") for declaration in element.get("style", "").split(";"))
    return {name.strip(): value.strip() for name, _, value in declarations}


def _pixels(length: str) -> float:
    found = re.match(r"-?\d+(?:\.\d+)?", length)
    return float(found[0]) if found else 0
