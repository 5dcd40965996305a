"""What is done to a page's finished boxes before they are painted: pictures, stand-in bold and italic, and layers."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from weasyprint.formatting_structure import boxes
from weasyprint.images import SVGImage
from weasyprint.layout.replaced import replacedbox_layout

from kitgen.base.geometry.rectangles import Quad
from kitgen.base.problems import quoted
from kitgen.render.layout.engine.boxes import Contents, PictureBox, children_of, padding_edge, scale_of
from kitgen.render.layout.engine.font_set import FontSet
from kitgen.render.layout.faces import Fault
from kitgen.render.layout.pictures import svg_as_pixels
from kitgen.render.layout.pictures.decoding_last import CSS_DPI, Picture, PictureCache
from kitgen.render.layout.pictures.tinting import bitmap_tint, tinted
from kitgen.render.layout.rewriting.css_and_html import PREFIX
from kitgen.render.svg.pixels import words_in
from kitgen.render.svg.text_visibility import hidden_texts


@dataclass(frozen=True)
class Bitmap:
    """A bitmap as it is placed. `stretch` is how many times wider or taller than its own shape it is drawn."""

    name: str
    pixels: int
    dpi: float
    quad: Quad
    stretch: float
    is_pixel_art: bool
    has_no_size: bool
    allowed: frozenset[str]


def place_pictures(contents: Contents, picture_cache: PictureCache, fonts: FontSet) -> list[Bitmap]:
    """Tell each picture its size on paper, and swap in those that are filtered or that WeasyPrint cannot draw."""
    bitmaps: list[Bitmap] = []
    for where in contents.picture_boxes:
        box = where.box
        layers = box.background.layers if getattr(box, "background", None) else []
        for index, layer in enumerate(layers):
            if layer.image:
                layers[index] = layer._replace(image=_placed(layer.image, layer.size, where, picture_cache, fonts))
                bitmaps += _bitmap(layers[index].image, layer.size, where, is_background=True)
        if isinstance(box, boxes.ReplacedBox):
            size = replacedbox_layout(box)[:2]
            if box.element_tag.endswith("svg"):
                _inherit_from_page(box)
            else:
                box.replacement = tinted(box)
            if where.casts_a_shadow and isinstance(box.replacement, SVGImage) and all(size):
                box.silhouette = _in_pixels(box.replacement, size, (), where, picture_cache, fonts)
            box.replacement = _placed(box.replacement, size, where, picture_cache, fonts)
            bitmaps += _bitmap(box.replacement, size, where, is_background=False)
    return bitmaps


def _inherit_from_page(box: Any) -> None:
    """WeasyPrint does not hand the text's colour and font to inline SVG, so `currentColor` would always be black."""
    red, green, blue = (round(255 * (channel or 0)) for channel in box.style["color"].to("srgb").coordinates)
    inherited = {"color": f"rgb({red},{green},{blue})"}
    if len(box.element) > 1 or "".join(box.element.itertext()).strip():
        inherited["font-family"] = ",".join(f"'{family}'" for family in box.style["font_family"])
        inherited |= {"font-size": f"{box.style['font_size']}", "font-weight": f"{box.style['font_weight']}"}
    for attributes in (box.replacement._svg.tree.attrib, box.element.attrib):
        attributes.update(inherited | attributes)


def _placed(
    image: Any, size: tuple[float, float], where: PictureBox, picture_cache: PictureCache, fonts: FontSet
) -> Any:
    """The picture to draw in place of `image`, once its filters and its size on paper are known."""
    if min(size) <= 0:
        return image
    asked = (*(bitmap_tint(where.box) if isinstance(image, Picture) else ()), *getattr(where.box, "filters", ()))
    filters = tuple((name, round(amount / size[0], 4) if name == "blur" else amount) for name, amount in asked)
    if isinstance(image, SVGImage) and (filters or _needs_pixels(image)):
        image = _in_pixels(image, size, filters, where, picture_cache, fonts)
    elif isinstance(image, Picture) and filters:
        image = picture_cache.picture(image.original, filters)
    if isinstance(image, Picture):
        image.note_placed(*(side * scale_of(where.matrix) for side in size))
    return image


def _needs_pixels(image: Any) -> bool:
    if not hasattr(image, "needs_pixels"):
        image.needs_pixels = svg_as_pixels.needs_pixels(image._svg.tree._etree_node)
    return bool(image.needs_pixels)


def _in_pixels(
    image: Any, size: tuple[float, float], filters: Any, where: PictureBox, picture_cache: PictureCache, fonts: FontSet
) -> Picture:
    box, tree, url = where.box, image._svg.tree._etree_node, image._base_url or ""
    if tree is not box.element:
        svg_as_pixels.with_view_box(tree, image)
    own = svg_as_pixels.self_contained(tree, url, size, picture_cache.fetcher)
    if tree is box.element and words_in(own) and "hidden-text" not in picture_cache.fetcher.frame.allowed:
        for words in hidden_texts(own, size, fonts.every_file):
            message = f"{quoted(words)} cannot all be seen: it is covered, cut off, or longer than its path"
            picture_cache.fetcher.faults.append(Fault("error", "hidden-text", message, allowed=where.allowed))
    original = svg_as_pixels.original_of(own, svg_as_pixels.name_of(url), size, picture_cache.fetcher, fonts.every_file)
    return picture_cache.picture(original, filters, image)


def _bitmap(image: Any, size: tuple[float, float], where: PictureBox, *, is_background: bool) -> Iterator[Bitmap]:
    (width, height), style = size, where.box.style
    if isinstance(image, Picture) and image.original.header and min(size) > 0 and image.width > 1:
        down = image.height / height if image.height > 1 else math.inf
        stretch = width / height / image.ratio if not is_background and min(image.width, image.height) > 50 else 1
        is_soft = any(name == "blur" for name, _ in image.filters)
        yield Bitmap(
            name=image.original.name.replace("written into the page", "here"),
            pixels=image.width,
            dpi=min(image.width / width, down) * CSS_DPI / scale_of(where.matrix),
            quad=padding_edge(where.box).quad(where.matrix),
            stretch=max(stretch, 1 / stretch),
            is_pixel_art=style["image_rendering"] != "auto" or is_soft,
            has_no_size=not is_background and (width, height) == (image.width, image.height),
            allowed=where.allowed,
        )


def stand_in_for_missing_cuts(contents: Contents, fonts: FontSet) -> None:
    """Mark the text that is bold or italic in a font that has no such cut, unless `font-synthesis` forbids it."""
    for box in contents.text_boxes:
        style = box.style
        if style["font_weight"] < 600 and style["font_style"] == "normal":
            continue
        lacks_bold, lacks_italic = fonts.lacks(style["font_family"], style["font_weight"], style["font_style"])
        if lacks_bold or lacks_italic:
            from kitgen.render.layout.effects.text import TextPaint

            allowed = [
                getattr(token, "lower_value", "") for token in style[f"{PREFIX}font-synthesis".replace("-", "_")]
            ]
            is_emboldened = lacks_bold and (not allowed or "weight" in allowed)
            is_slanted = lacks_italic and (not allowed or "style" in allowed)
            if is_emboldened or is_slanted:
                box.text_paint = TextPaint(style["color"], is_emboldened=is_emboldened, is_slanted=is_slanted)


def lower_backdrops(box: Any) -> bool:
    """Move the `full-bleed` elements at the start of a box behind everything else.

    Returns False on meeting any other text or paint, which ends the search.
    """
    for child in children_of(box):
        if child.element is not None and "full-bleed" in child.element.get("class", "").split():
            if child.style["z_index"] == "auto" and child.style["position"] != "static":
                child.style = child.style.copy()
                child.style["z_index"] = -1
        elif isinstance(child, boxes.TextBox):
            if child.text.strip():
                return False
        elif child.background or isinstance(child, boxes.ReplacedBox) or not lower_backdrops(child):
            return False
    return True
